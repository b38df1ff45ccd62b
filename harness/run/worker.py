"""The process in which an adapter lives, so that nothing it does can take the run down with it."""

import contextlib
import os
import pickle
import sys
from collections.abc import Iterator
from multiprocessing.connection import Connection

import numpy as np

from ...adapters.contract import Adapter, BackendError, Unsupported
from ...adapters.loading import identity_of, load, names_itself, runs_foreign_code
from ...adapters.offline.index import Index
from ...adapters.wire.device import Device
from ...conformance.errors import InputError
from ...conformance.registry import suite_of
from ..masking import hide
from ..results.known import KnownFailures
from ..results.report import BackendRecord
from .answers import clean, described
from .case_runner import CaseRunner
from .group_run import GroupRun
from .health import Health, WorkerSpent
from .heartbeat import Heartbeat
from .machine import this_machine
from .messages import Ask, Close, JudgeCase, Loaded, Open, Opened, RunGroup, Spent, Stopped
from .settings import Settings


class Worker:
    def __init__(self, settings: Settings, heartbeat: Heartbeat) -> None:
        self.settings, self.heartbeat = settings, heartbeat
        hide(settings.backend, settings.options)
        self.known = KnownFailures(settings.known) if settings.known else None
        self.adapter = load(settings.backend, settings.options)
        self.adapter.timeout = settings.time_limit(0)

    def loaded(self) -> Loaded:
        adapter = self.adapter
        if adapter.workers is not None and not (isinstance(adapter.workers, int) and adapter.workers >= 1):
            raise InputError(f"an adapter's `workers` is None or at least 1, not {adapter.workers!r}")
        return Loaded(
            workers=adapter.workers,
            keeps_time=bool(adapter.keeps_time),
            batches=getattr(adapter.answer, "__func__", None) is not Adapter.answer,
            names_itself=names_itself(adapter),
            export=index if isinstance(index := getattr(adapter, "index", None), Index) else None,
        )

    def handle(self, message: object) -> Iterator[object]:
        settings = self.settings
        match message:
            case Open(slot, history):
                self.adapter.open(slot)
                judging = settings.level, settings.arithmetic, settings.declared
                name, options = settings.recorded
                watched = runs_foreign_code(self.adapter) or isinstance(self.adapter, Device)
                health = Health(history, self.loaded().batches) if watched else None
                self.runner = CaseRunner(self.adapter, *judging, self.heartbeat, settings.time_limit, health)
                record = BackendRecord(
                    name=name,
                    options=options,
                    identity=clean(identity_of(self.adapter)),
                    methods=tuple(sorted(self.runner.methods)),
                    support=self.runner.support,
                    machines=(this_machine(),),
                )
                yield Opened(record)
            case RunGroup():
                yield from GroupRun(message, settings, self.runner, self.known).progress()
                yield None
            case JudgeCase(case):
                (trial,) = self.runner.trials(suite_of(case.id), [(0, case)])
                yield trial.outcome
            case Ask(questions):
                self.runner.check_health()
                answers = []
                self.adapter.timeout = seconds = settings.time_limit(0)
                self.heartbeat.waiting(0, seconds)
                for answer in self.runner.answers(questions):
                    answers.append(_portable(answer))
                    self.heartbeat.waiting(0, seconds)
                self.heartbeat.idle()
                yield answers


def _portable(answer: object) -> object:
    """The answer in a form that the harness can unpickle without the adapter's own classes."""
    if isinstance(answer, BaseException):
        return (Unsupported if isinstance(answer, Unsupported) else BackendError)(described(answer))
    return answer


def main() -> None:
    channel, shared = map(int, sys.argv[1:])
    os.set_inheritable(channel, False)
    connection, heartbeat = Connection(channel), Heartbeat(shared)
    np.seterr(all="ignore")  # vectors overflow on purpose
    settings, path = connection.recv()
    sys.path += [entry for entry in path if entry not in sys.path]
    try:
        worker = Worker(settings, heartbeat)
        connection.send(worker.loaded())
        with contextlib.ExitStack() as stack:
            while not isinstance(message := connection.recv(), Close):
                try:
                    for reply in worker.handle(message):
                        connection.send_bytes(pickle.dumps(reply))
                except WorkerSpent as spent:
                    connection.send(Spent(spent.history))
                if isinstance(message, Open):
                    stack.callback(worker.adapter.close)
        connection.send(Close())
    except BaseException as error:
        with contextlib.suppress(OSError):
            connection.send(Stopped(described(error), isinstance(error, InputError)))


if __name__ == "__main__":
    main()
