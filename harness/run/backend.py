"""A backend as the harness holds it: a worker process that is watched, and replaced after a crash or hang."""

import contextlib
import math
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
from ...conformance.registry import suite_of
from ...conformance.suite.method import Question
from ...conformance.suite.outcome import Outcome, Status
from ...conformance.suite.record import Case
from ..results.findings import Findings
from ..results.giving_up import GIVING_UP, SILENT_GROUPS, Restarts
from ..results.report import BackendRecord
from ..results.statuses import NOT_RUN
from . import heartbeat
from .health import History, WorkerSpent
from .machine import WORKER_DEFAULTS
from .messages import Ask, Close, JudgeCase, Loaded, Open, RunGroup, Spent, Stopped
from .settings import Settings

_POLL_SECONDS = 0.05
_START_SECONDS = 120.0
_CLOSE_SECONDS = 5.0


class Cancelled(Exception):
    """The run was stopped from outside."""


class _WorkerLost(Exception):
    def __init__(self, position: int, kind: str, message: str) -> None:
        self.position, self.kind, self.message = position, kind, message


class Backend:
    """Raises InputError for a bad BACKEND or option, and BackendUnavailable if the backend cannot go on."""

    def __init__(self, settings: Settings, cancel: threading.Event | None = None) -> None:
        self._settings, self._cancel = settings, cancel or threading.Event()
        self._process: subprocess.Popen[bytes] | None = None
        self._loaded: Loaded | None = None
        self._record: BackendRecord | None = None
        self._slot, self._is_open, self._suite, self._restarts = 0, False, "", Restarts()
        self._history = History()
        self.errors: list[str] = []
        """Crashes and hangs that no single case could be blamed for."""
        self.stops: list[str] = []
        """Why groups were given up."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def load(self) -> Loaded:
        """Start the worker and make the adapter, without opening it."""
        if self._process is None or self._loaded is None:
            self._connection, theirs = Pipe()
            with theirs, tempfile.TemporaryFile() as shared:
                shared.truncate(heartbeat.SIZE)
                self._heartbeat = heartbeat.Heartbeat(shared.fileno())
                self._heartbeat.idle()
                handles = theirs.fileno(), shared.fileno()
                self._process = subprocess.Popen(
                    [sys.executable, "-P", "-u", "-m", f"{__package__}.worker", *map(str, handles)],
                    stdin=subprocess.DEVNULL,
                    stdout=2,  # an adapter's prints must not mix with our output
                    pass_fds=handles,
                    cwd=self._settings.folder,
                    env={**WORKER_DEFAULTS, **os.environ},
                    start_new_session=True,
                )
            self._session = Session(self._process)
            self._loaded = self._starting((self._settings, sys.path))
        return self._loaded

    def open(self, slot: int | None = None) -> BackendRecord:
        if not self._is_open or self._record is None:
            before = self._record if slot in (None, self._slot) else None
            self._slot = self._slot if slot is None else slot
            loaded = self.load()
            record: BackendRecord = self._starting(Open(self._slot, self._history)).record
            if before and record.identity != before.identity and not loaded.names_itself:
                raise BackendUnavailable(
                    f"the backend changed during the run: {before.identity} became {record.identity}"
                )
            self._record, self._is_open = record, True
        return self._record

    def run(self, task: RunGroup) -> Iterator[Findings]:
        """Run a group. A hang or a crash costs the case that caused it, and many cost the group."""
        marks, unblamed = list(task.marks), None
        suite = suite_of(task.group).name
        self._restarts, self._suite = self._restarts.next_group(suite == self._suite), suite
        if self._restarts.silent >= SILENT_GROUPS:
            self.stops.append(
                f"{GIVING_UP} the rest of {suite}: no answer in {SILENT_GROUPS} groups in a row"
            )
            return
        while True:
            self.open()
            try:
                self._send(replace(task, marks="".join(marks), restarts=self._restarts))
                while (progress := self._receive()) is not None:
                    self._restarts = progress.restarts
                    for findings in progress.findings:
                        marks[findings.start : findings.start + len(findings.marks)] = findings.marks
                        yield findings
                break
            except WorkerSpent:
                continue
            except _WorkerLost as lost:
                if lost.position == heartbeat.IDLE:
                    self.errors.append(f"in {task.group}, while no case was being asked, {lost.message}")
                    return
                if self.load().batches and not task.singly:
                    # Any case of the batch may be the cause, or a slow batch may be no fault at all.
                    task, unblamed = replace(task, singly=True), lost if lost.kind == "crash" else None
                else:
                    task = replace(task, broken=task.broken | {lost.position: (lost.kind, lost.message)})
        if unblamed and not task.broken:
            self.errors.append(f"in {task.group}, {unblamed.message}, though no case does that alone")
        if self._restarts.too_many and NOT_RUN in marks:
            self.stops.append(f"{GIVING_UP} {task.group} after {self._restarts.too_many}")

    def judge(self, case: Case) -> Outcome:
        try:
            outcome: Outcome = self._call(JudgeCase(case))
        except _WorkerLost as lost:
            return Outcome(Status.ERROR, lost.kind, lost.message)
        return outcome

    def ask(self, questions: Sequence[Question]) -> list[object]:
        """Give each question's raw answer, or the Unsupported or BackendError that stands for it."""
        try:
            return list(self._call(Ask(questions)))
        except _WorkerLost as lost:
            return [BackendError(lost.message)] * len(questions)

    def close(self) -> None:
        """Let the adapter close, if it is listening, and leave no process behind."""
        if self._process is None:
            return
        self._send(Close())
        cancelled = self._cancel.is_set()
        seconds = 1.0 if cancelled else max(_CLOSE_SECONDS, self._settings.time_limit(0))
        deadline, last = time.monotonic() + seconds, None
        with contextlib.suppress(EOFError, OSError):
            while not isinstance(last, Close | Stopped) and time.monotonic() < deadline:
                ended = self._process.poll() is not None
                if self._connection.poll(0.01):
                    last = self._connection.recv()
                elif ended:
                    break
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(max(0, deadline - time.monotonic()))
        hung, was_open, status = self._process.poll() is None, self._is_open, self._kill()
        if isinstance(last, Stopped):
            self.errors.append(f"the backend could not close: {last.message}")
        elif was_open and not (cancelled or isinstance(last, Close)):
            why = f"no answer within {seconds:g} s" if hung else f"its process {ending(status)}"
            self.errors.append(f"the backend could not close: {why}")

    def _call(self, message: object) -> Any:
        while True:
            self.open()
            self._send(message)
            with contextlib.suppress(WorkerSpent):
                return self._receive()

    def _starting(self, message: object) -> Any:
        self._send(message)
        try:
            return self._receive(starting=True)
        except _WorkerLost as lost:
            raise BackendUnavailable(f"the backend did not start: {lost.message}") from None

    def _send(self, message: object) -> None:
        with contextlib.suppress(OSError):  # a dead worker is found out by `_receive`
            self._connection.send(message)

    def _receive(self, starting: bool = False) -> Any:
        assert self._process is not None
        seen, since = None, 0.0
        with contextlib.suppress(EOFError, OSError):
            while not self._cancel.is_set():
                ended = self._process.poll() is not None
                if self._connection.poll(0 if ended else _POLL_SECONDS):
                    message = self._connection.recv()
                    if not isinstance(message, Stopped | Spent):
                        return message
                    self._kill()
                    if isinstance(message, Spent):
                        self._history = message.history
                        raise WorkerSpent(message.history)
                    raise (InputError if message.users_fault else BackendUnavailable)(message.message)
                if ended:
                    break
                # Time counts from when we saw the heartbeat change, so no stale reading cuts a case short.
                now, beat = time.monotonic(), self._heartbeat.read()
                if beat != seen:
                    seen, since = beat, now
                limit = self._limit(beat, starting)
                if now > since + limit:
                    self._kill()
                    raise _WorkerLost(beat.position, "timeout", f"no answer within {limit:g} s")
        if self._cancel.is_set():
            raise Cancelled
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        position, status = self._heartbeat.read().position, self._kill()
        raise _WorkerLost(position, "crash", f"the backend's process {ending(status)}")

    def _limit(self, beat: heartbeat.Beat, starting: bool) -> float:
        if beat.position == heartbeat.IDLE and not starting:
            return math.inf
        seconds = self._settings.time_limit(0) if starting else beat.seconds
        if self._loaded and self._loaded.keeps_time:
            return 10 * seconds + _START_SECONDS
        return max(seconds, _START_SECONDS) if starting else seconds

    def _kill(self) -> int:
        self._process, self._is_open = None, False
        self._connection.close()
        return self._session.kill()
