"""The process in which an adapter lives, so that nothing it does can take the run down with it."""

import contextlib
import itertools
import mmap
import os
import pickle
import sys
import time
from collections.abc import Iterator, Sequence
from multiprocessing.connection import Connection

import numpy as np

from ...adapters.contract import Adapter, BackendError, Unsupported
from ...adapters.loading import load
from ...conformance.errors import InputError
from ...conformance.outcome import Outcome
from ...conformance.registry import suite_of
from ...conformance.store.manifest import Manifest
from ...conformance.suite import Case
from ..results.findings import Findings
from ..results.known import KnownFailures
from ..results.report import BackendRecord
from ..results.statuses import FILTERED
from .case_runner import CaseRunner, breakdown, clean, described
from .messages import HEARTBEAT, IDLE, Ask, Close, Judge, Loaded, Open, Opened, RunGroup, Stopped
from .selection import Keywords
from .settings import Settings

_FLUSH_SECONDS = 0.25


class Worker:
    def __init__(self, settings: Settings, heartbeat: mmap.mmap) -> None:
        self.settings, self.heartbeat, self.ticks = settings, heartbeat, itertools.count()
        self.known = KnownFailures(settings.known) if settings.known else None
        self.adapter = load(settings.backend, settings.options)
        self.adapter.timeout = settings.timeout

    def loaded(self) -> Loaded:
        adapter = self.adapter
        if adapter.workers is not None and not (isinstance(adapter.workers, int) and adapter.workers >= 1):
            raise InputError(f"an adapter's `workers` is None or at least 1, not {adapter.workers!r}")
        return Loaded(adapter.workers, bool(adapter.keeps_time), type(adapter).answer is not Adapter.answer)

    def handle(self, message: object) -> Iterator[object]:
        settings = self.settings
        match message:
            case Open(slot):
                self.adapter.open(slot)
                self.runner = CaseRunner(self.adapter, settings.level, settings.arithmetic, settings.declared)
                record = BackendRecord(
                    name=clean(settings.backend),
                    options={clean(key): clean(value) for key, value in settings.options.items()},
                    identity=clean(str(self.adapter.identity())),
                    methods=tuple(sorted(self.runner.methods)),
                    support=self.runner.support,
                )
                yield Opened(record)
            case RunGroup():
                yield from self._run(message)
                yield None
            case Judge(case):
                yield from self.runner.outcomes(suite_of(case.id), [case], self._waiting)
            case Ask(questions):
                answers = []
                self._waiting(0)
                for answer in self.runner.answers(questions):
                    answers.append(_portable(answer))
                    self._waiting(0)
                self._waiting(None)
                yield answers

    def _waiting(self, position: int | None) -> None:
        self.heartbeat[:] = HEARTBEAT.pack(IDLE if position is None else position, next(self.ticks))

    def _refuse_other_vectors(self, manifest: Manifest) -> None:
        """The cases that two seeds share would pass, and the rest would only count as unsupported."""
        recorded = self.adapter._recorded_from
        if recorded and recorded != (manifest.tier, manifest.seed):
            raise InputError(
                f"these results are for other vectors ({recorded[0]}, seed {recorded[1]}) than this run's "
                f"({manifest.tier}, seed {manifest.seed}); give the --vectors or --tier that the export had"
            )

    def _run(self, task: RunGroup) -> Iterator[Findings]:
        self._refuse_other_vectors(task.vectors.manifest)
        suite, cases = suite_of(task.group), task.vectors.load(task.group)
        keywords, shard = Keywords(task.keywords), self.settings.shard
        chosen = [
            position
            for position in range(task.start, len(cases))
            if shard.holds(task.offset + position)
            and (not task.keywords or keywords.selects(cases[position].id))
        ]
        findings = Findings(
            task.group, task.start, generated=task.start > 0 or task.vectors.is_generated(task.group)
        )
        flushed, failed = time.monotonic(), False
        for position, outcome in self._outcomes(task, cases, chosen):
            findings.letters += FILTERED * (position - findings.start - len(findings.letters))
            findings.add(suite, cases[position], outcome, self.known)
            if findings.failures and self.settings.stop_at_first:
                yield findings
                return
            # A failure must not be lost to a later crash, and then pass on a second try.
            if (
                (findings.failures and not failed)
                or position in task.broken
                or time.monotonic() > flushed + _FLUSH_SECONDS
            ):
                failed = failed or bool(findings.failures)
                yield findings
                findings, flushed = Findings(task.group, position + 1), time.monotonic()
        findings.letters += FILTERED * (len(cases) - findings.start - len(findings.letters))
        yield findings

    def _outcomes(
        self, task: RunGroup, cases: Sequence[Case], chosen: list[int]
    ) -> Iterator[tuple[int, Outcome]]:
        suite = suite_of(task.group)
        asked = [position for position in chosen if position not in task.broken]

        def judged(positions: list[int]) -> Iterator[Outcome]:
            def waiting(index: int | None) -> None:
                self._waiting(None if index is None else positions[index])

            return self.runner.outcomes(suite, [cases[position] for position in positions], waiting)

        outcomes = (
            outcome
            for batch in ([[p] for p in asked] if task.singly else [asked])
            for outcome in judged(batch)
        )
        with contextlib.closing(outcomes):
            for position in chosen:
                broken = task.broken.get(position)
                yield position, breakdown(cases[position], *broken) if broken else next(outcomes)


def _portable(answer: object) -> object:
    """The answer in a form that the harness can unpickle without the adapter's own classes."""
    if isinstance(answer, BaseException):
        return (
            Unsupported(str(answer)) if isinstance(answer, Unsupported) else BackendError(described(answer))
        )
    return np.asarray(answer) if hasattr(answer, "__array__") else answer


def main() -> None:
    channel, shared = map(int, sys.argv[1:])
    os.set_inheritable(channel, False)
    connection, heartbeat = Connection(channel), mmap.mmap(shared, HEARTBEAT.size)
    np.seterr(all="ignore")  # vectors overflow on purpose
    settings, path = connection.recv()
    sys.path += [entry for entry in path if entry not in sys.path]
    try:
        worker = Worker(settings, heartbeat)
        connection.send(worker.loaded())
        with contextlib.ExitStack() as stack:
            while not isinstance(message := connection.recv(), Close):
                for reply in worker.handle(message):
                    connection.send_bytes(pickle.dumps(reply))
                if isinstance(message, Open):
                    stack.callback(worker.adapter.close)
    except BaseException as error:
        with contextlib.suppress(OSError):
            connection.send(Stopped(described(error), isinstance(error, InputError)))


if __name__ == "__main__":
    main()
