"""The memory in which a Python kernel is called, and the checks on it afterwards."""
