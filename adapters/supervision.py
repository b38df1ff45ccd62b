"""A process and all that it starts, which must not outlive whoever supervises them."""

import contextlib
import os
import signal
import subprocess

import psutil

from .contract import BackendError

# The guard's input ends when the supervisor does, even by SIGKILL, and it needs nothing of the process.
_GUARD = 'read line; kill -s KILL -- "-$0"'


class Crash(BackendError):
    """The process that runs the cases died on this one, and has to be started again."""


class Hang(BackendError):
    """The process that runs the cases gave no answer to this one in time."""


class Session:
    """Watches a process that was started with `start_new_session`."""

    def __init__(self, leader: "subprocess.Popen[bytes]") -> None:
        self._leader, nothing = leader, subprocess.DEVNULL
        self._guard = subprocess.Popen(
            ["/bin/sh", "-c", _GUARD, str(leader.pid)],
            stdin=subprocess.PIPE,
            stdout=nothing,
            stderr=nothing,
            start_new_session=True,
        )

    def kill(self) -> int:
        """End the process and its descendants at once, and give its exit status."""
        for target in (*_family(self._leader.pid), -self._leader.pid):
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.kill(target, signal.SIGKILL)
        self._guard.kill()
        self._guard.communicate()
        return self._leader.wait()


def ending(status: int) -> str:
    """Say how a process ended, in words that follow its name."""
    if status < 0:
        return f"died of signal {-status} ({signal.strsignal(-status)})"
    return f"exited with status {status}"


def _family(leader: int) -> set[int]:
    """Find the leader's session and its descendants, which may have left the process group."""
    family: set[int] = set()
    for pid in psutil.pids():
        with contextlib.suppress(OSError, psutil.Error):
            if pid not in family and os.getsid(pid) == leader:
                family.add(pid)
                family.update(child.pid for child in psutil.Process(pid).children(recursive=True))
    return family
