"""Backends that run PTO cases as ELF programs: on the simulator, on a user's runner, or offline."""
