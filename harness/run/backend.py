"""A backend as the harness holds it: a worker process that is watched, and replaced when it breaks down."""

import contextlib
import mmap
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from multiprocessing import Pipe
from typing import Any, Self

from ...adapters.contract import BackendError, BackendUnavailable
from ...adapters.supervision import Session, ending
from ...conformance.errors import InputError
from ...conformance.method import Question
from ...conformance.outcome import Outcome
from ...conformance.suite import Case
from ..results.findings import Findings
from ..results.report import BackendRecord
from .case_runner import breakdown
from .messages import HEARTBEAT, IDLE, Ask, Close, Judge, Loaded, Open, RunGroup, Stopped
from .settings import Settings

_POLL_SECONDS = 0.05
_START_SECONDS = 120.0
_CLOSE_SECONDS = 5.0
_MAX_BREAKDOWNS = 10
"""This many breakdowns with no answer before or between them end the run."""


class Cancelled(Exception):
    """The run was stopped from outside."""


class _Breakdown(Exception):
    def __init__(self, position: int, kind: str, message: str) -> None:
        self.position, self.kind, self.message = position, kind, message


class Backend:
    """Raises InputError for a bad BACKEND or option, and BackendUnavailable if the backend cannot go on."""

    def __init__(self, settings: Settings, cancel: threading.Event | None = None) -> None:
        self._settings, self._cancel = settings, cancel or threading.Event()
        self._process: subprocess.Popen[bytes] | None = None
        self._loaded: Loaded | None = None
        self._slot, self._is_open, self._answered, self._breakdowns = 0, False, False, 0
        self.errors: list[str] = []
        """Breakdowns that no single case could be blamed for."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def load(self) -> Loaded:
        """Start the worker and make the adapter, without opening it."""
        if self._process is None or self._loaded is None:
            self._connection, theirs = Pipe()
            with theirs, tempfile.TemporaryFile() as shared:
                shared.write(HEARTBEAT.pack(IDLE, 0))
                shared.flush()
                self._heartbeat = mmap.mmap(shared.fileno(), HEARTBEAT.size)
                handles = theirs.fileno(), shared.fileno()
                self._process = subprocess.Popen(
                    [sys.executable, "-P", "-u", "-m", f"{__package__}.worker", *map(str, handles)],
                    stdin=subprocess.DEVNULL,
                    stdout=2,  # an adapter's prints must not mix with our output
                    pass_fds=handles,
                    cwd=self._settings.folder,
                    env={"OPENBLAS_NUM_THREADS": "1", **os.environ},
                    start_new_session=True,
                )
            self._session = Session(self._process)
            self._loaded = self._starting((self._settings, sys.path))
        return self._loaded

    def open(self, slot: int | None = None) -> BackendRecord:
        if not self._is_open:
            self._slot = self._slot if slot is None else slot
            self.load()
            self._record: BackendRecord = self._starting(Open(self._slot)).record
            self._is_open = True
        return self._record

    def run(self, task: RunGroup) -> Iterator[Findings]:
        """Run a group. A hang or a crash costs the case that caused it."""
        unblamed = None
        while True:
            self.open()
            try:
                self._send(task)
                while (findings := self._receive()) is not None:
                    end = findings.start + len(findings.letters)
                    self._answered |= bool(findings.letters.strip("-eou"))
                    task = replace(task, start=end)
                    yield findings
            except _Breakdown as broke:
                self._breakdowns += 1
                if broke.position == IDLE or (self._breakdowns >= _MAX_BREAKDOWNS and not self._answered):
                    raise BackendUnavailable(f"giving up in {task.group}: {broke.message}") from None
                if self.load().batches and not task.singly:
                    # Any case of the batch may be the cause, or a slow batch may be no fault at all.
                    task, unblamed = replace(task, singly=True), broke if broke.kind == "crash" else None
                else:
                    task = replace(task, broken=task.broken | {broke.position: (broke.kind, broke.message)})
            else:
                if unblamed and not task.broken:
                    self.errors.append(f"in {task.group}, {unblamed.message}, though no case does that alone")
                return

    def judge(self, case: Case) -> Outcome:
        try:
            outcome: Outcome = self._call(Judge(case))
        except _Breakdown as broke:
            return breakdown(case, broke.kind, broke.message)
        return outcome

    def ask(self, questions: Sequence[Question]) -> list[object]:
        """Give each question's raw answer, or the Unsupported or BackendError that stands for it."""
        try:
            return list(self._call(Ask(questions)))
        except _Breakdown as broke:
            return [BackendError(broke.message)] * len(questions)

    def close(self) -> None:
        """Let the adapter close, if it is listening, and leave no process behind."""
        if self._process is not None:
            self._send(Close())
            deadline = time.monotonic() + (
                1.0 if self._cancel.is_set() else max(_CLOSE_SECONDS, self._settings.timeout)
            )
            with contextlib.suppress(EOFError, OSError):
                while self._process.poll() is None and time.monotonic() < deadline:
                    if self._connection.poll(0.01) and isinstance(last := self._connection.recv(), Stopped):
                        self.errors.append(f"the backend could not close: {last.message}")
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(max(0, deadline - time.monotonic()))
            self._kill()

    def _call(self, message: object) -> Any:
        self.open()
        self._send(message)
        return self._receive()

    def _starting(self, message: object) -> Any:
        self._send(message)
        try:
            return self._receive(starting=True)
        except _Breakdown as broke:
            raise BackendUnavailable(f"the backend did not start: {broke.message}") from None

    def _send(self, message: object) -> None:
        with contextlib.suppress(OSError):  # a dead worker is found out by `_receive`
            self._connection.send(message)

    def _receive(self, starting: bool = False) -> Any:
        assert self._process is not None
        timeout = self._settings.timeout
        limit = 10 * timeout + _START_SECONDS if self._loaded and self._loaded.keeps_time else timeout
        if starting:
            limit = max(limit, _START_SECONDS)
        seen, since = None, 0.0
        with contextlib.suppress(EOFError, OSError):
            while not self._cancel.is_set():
                ended = self._process.poll() is not None
                if self._connection.poll(0 if ended else _POLL_SECONDS):
                    message = self._connection.recv()
                    if not isinstance(message, Stopped):
                        return message
                    self._kill()
                    raise (InputError if message.users_fault else BackendUnavailable)(message.message)
                if ended:
                    break
                # Time counts from when we saw the heartbeat change, so no stale reading cuts a case short.
                now, heartbeat = time.monotonic(), HEARTBEAT.unpack_from(self._heartbeat)
                if heartbeat != seen:
                    seen, since = heartbeat, now
                if now > since + limit and (heartbeat[0] != IDLE or starting):
                    self._kill()
                    raise _Breakdown(heartbeat[0], "timeout", f"no answer within {limit:g} s")
        if self._cancel.is_set():
            raise Cancelled
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        position, status = HEARTBEAT.unpack_from(self._heartbeat)[0], self._kill()
        raise _Breakdown(position, "crash", f"the backend's process {ending(status)}")

    def _kill(self) -> int:
        self._process, self._is_open = None, False
        self._connection.close()
        return self._session.kill()
