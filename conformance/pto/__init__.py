"""The PTO matrix instructions: the `legality` and `matmul` suites."""
