"""The PTO matrix unit."""
