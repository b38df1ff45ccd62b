"""Tells whether a process has ended."""

import time


def gone(pid):
    """Wait a while, since a signal takes effect after `kill` returns. A zombie has ended."""
    for _ in range(200):
        try:
            with open(f"/proc/{pid}/stat") as file:
                state = file.read().rpartition(")")[2].split()[0]
        except OSError:
            return True
        if state == "Z":
            return True
        time.sleep(0.05)
    return False
