"""A child process that can neither block its parent nor outlive it."""

import contextlib
import os
import selectors
import subprocess
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

import psutil

from .contract import BackendUnavailable
from .identity import loaded_code
from .supervision import Session, ending

TAIL_BYTES = 4096
_CHUNK = 1 << 16
# The pipes stay open after the child's death if a descendant holds them, so the child is polled too.
_POLL_SECONDS = 0.1


class Child:
    """Runs `command` in a session of its own. Deadlines are values of `time.monotonic`."""

    def __init__(self, command: Sequence[str], environment: Mapping[str, str] | None = None) -> None:
        """Start the child, with `environment` added to ours, or raise BackendUnavailable."""
        pipe = subprocess.PIPE
        try:
            self._process = subprocess.Popen(
                command,
                stdin=pipe,
                stdout=pipe,
                stderr=pipe,
                bufsize=0,
                env={**os.environ, **(environment or {})},
                start_new_session=True,
            )
        except OSError as error:
            raise BackendUnavailable(f"cannot run {command[0]}: {error.strerror}") from None
        self._session = Session(self._process)
        streams = self._process.stdin, self._process.stdout, self._process.stderr
        self._stdin, self._stdout, self._stderr = filter(None, streams)
        for stream in filter(None, streams):
            os.set_blocking(stream.fileno(), False)
        self._selector = selectors.PollSelector()
        self._selector.register(self._stdout, selectors.EVENT_READ)
        self._selector.register(self._stderr, selectors.EVENT_READ)
        self._outgoing = bytearray()
        self._tail = b""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    @property
    def unsent(self) -> int:
        """The number of bytes that the child has yet to take."""
        return len(self._outgoing)

    def libraries(self) -> set[Path]:
        """The files other than its program from which the child has loaded code."""
        try:
            return set(map(Path, loaded_code(self._process.pid) - {psutil.Process(self._process.pid).exe()}))
        except psutil.Error:
            return set()

    def send(self, data: bytes) -> None:
        """Queue bytes for the child's input. They move while `receive` waits."""
        if data and not self._outgoing:
            self._selector.register(self._stdin, selectors.EVENT_WRITE)
        self._outgoing += data

    def receive(self, deadline: float) -> bytes:
        """Return the next bytes of output, or none at its end. Raise TimeoutError at the deadline."""
        while True:
            ended = self._process.poll() is not None
            wait = 0.0 if ended else min(max(deadline - time.monotonic(), 0.0), _POLL_SECONDS)
            ready = [key.fileobj for key, _ in self._selector.select(wait)]
            if self._stdin in ready:
                self._write()
            if self._stderr in ready:
                self._read_stderr()
            if self._stdout in ready:
                return os.read(self._stdout.fileno(), _CHUNK)
            if ended:
                return b""
            if time.monotonic() >= deadline:
                raise TimeoutError

    def last_words(self) -> str:
        """Return the end of what the child wrote to standard error."""
        return self._tail.decode(errors="replace").strip()

    def wait(self, deadline: float) -> int | None:
        """Close the child's input, and give its exit status. None if it has not ended by the deadline."""
        self._drop_outgoing()
        self._stdin.close()
        while self._process.poll() is None and time.monotonic() < deadline:
            with contextlib.suppress(TimeoutError):
                if not self.receive(deadline):
                    self._read_stderr()
                    time.sleep(0.002)
        return self._process.poll()

    def finish(self, grace: float = 1.0) -> str:
        """Give the child `grace` seconds to end, kill it, and say how it ended."""
        status = self.wait(time.monotonic() + grace)
        self.kill()
        return "kept running and was killed" if status is None else ending(status)

    def kill(self) -> None:
        """End the child and its descendants at once. A second call does nothing."""
        if self._stdout.closed:
            return
        self._session.kill()
        self._read_stderr()
        self._selector.close()
        for stream in (self._stdin, self._stdout, self._stderr):
            stream.close()

    def _write(self) -> None:
        try:
            del self._outgoing[: os.write(self._stdin.fileno(), self._outgoing[:_CHUNK])]
        except BlockingIOError:
            return
        except BrokenPipeError:
            self._outgoing.clear()
        if not self._outgoing:
            self._selector.unregister(self._stdin)

    def _drop_outgoing(self) -> None:
        if self._outgoing:
            self._outgoing.clear()
            self._selector.unregister(self._stdin)

    def _read_stderr(self) -> None:
        with contextlib.suppress(BlockingIOError):
            data = os.read(self._stderr.fileno(), _CHUNK)
            self._tail = (self._tail + data)[-TAIL_BYTES:]
            if not data and self._stderr in self._selector.get_map():
                self._selector.unregister(self._stderr)
