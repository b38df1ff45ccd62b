"""Running a few failures again, alone in a fresh backend, to see which come of stale state or a race."""

import contextlib
import math
import shlex
import threading
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ...adapters.contract import BackendUnavailable
from ...conformance.errors import InputError
from ...conformance.registry import suite_of
from ...conformance.store.vectorset import VectorSet
from ...conformance.suite.outcome import Outcome
from ...conformance.suite.record import Case
from ..results.known import failure_fingerprint
from ..results.report import Behaviour, Failure, Retry
from ..results.run_results import rerun_command
from ..results.statuses import FAILING, NOT_RUN, group_of
from .backend import Backend, Cancelled
from .messages import RunGroup
from .schedule import offsets
from .settings import Settings

FAILURES = 3
_STEADY_TRIES = 3
_MOST_TRIES, _MOST_SECONDS, _ENOUGH_FAILURES = 2000, 5.0, 8
_MISS_CHANCE = 1e-6
_ORDER = "share", "shuffle", "repeat"
"""The options, apart from -k, that decide which cases the backend meets before another."""
_SLOW_KINDS = ("timeout", "backend error")
"""Kinds that could cost a whole timeout again, and so are tried only as a cluster's example."""


def samples(failures: Iterable[Failure]) -> list[Failure]:
    """Pick the first failure of each of a few kinds."""
    firsts: dict[tuple[str, str], Failure] = {}
    for failure in failures:
        if failure.kind not in _SLOW_KINDS and len(firsts) < FAILURES:
            firsts.setdefault((suite_of(failure.id).name, failure.kind), failure)
    return list(firsts.values())


def _repeats_needed(failed: int, tries: int) -> int:
    """Enough to fail all but surely, even if the true rate is half of what was seen."""
    return math.ceil(math.log(_MISS_CHANCE) / math.log(1 - failed / tries / 2))


@dataclass(frozen=True)
class Retrier:
    """No other backend of the run may be open, since there may be only one device."""

    settings: Settings
    vectors: VectorSet
    cancel: threading.Event | None = None
    slot: int = 0

    def retry(self, failures: Sequence[Failure]) -> list[Retry]:
        retries: list[Retry] = []
        # The run has failed already, and nothing that goes wrong here may cost its report.
        with contextlib.suppress(BackendUnavailable, Cancelled, InputError):
            for failure in failures:
                # Only in a backend of its own does a case meet no state that another has left.
                with self._fresh() as backend:
                    if backend.load().export:
                        break
                    backend.open(self.slot)
                    case = self.vectors.find(failure.id)
                    outcomes = self._tries(backend, case, 1 if failure.status == "error" else _STEADY_TRIES)
                    steady = all(failure_fingerprint(outcome) == failure.fingerprint for outcome in outcomes)
                    outcomes = outcomes if steady else self._until_it_fails(backend, case, outcomes)
                rerun, tries = rerun_command(self.settings.rerun, failure.id), len(outcomes)
                retries.append(
                    Retry(failure.id, Behaviour.STEADY, tries, tries, rerun)
                    if steady
                    else self._unsteady(failure, outcomes)
                )
        return retries

    def _fresh(self) -> Backend:
        return Backend(replace(self.settings, stop_at_first=False, known={}), self.cancel)

    def _tries(self, backend: Backend, case: Case, count: int) -> list[Outcome]:
        return [backend.judge(case) for _ in range(count)]

    def _until_it_fails(self, backend: Backend, case: Case, outcomes: list[Outcome]) -> list[Outcome]:
        failed, deadline = (
            sum(outcome.status in FAILING for outcome in outcomes),
            time.monotonic() + _MOST_SECONDS,
        )
        while failed < _ENOUGH_FAILURES and len(outcomes) < _MOST_TRIES and time.monotonic() < deadline:
            outcomes += self._tries(backend, case, 1)
            failed += outcomes[-1].status in FAILING
        return outcomes

    def _unsteady(self, failure: Failure, outcomes: list[Outcome]) -> Retry:
        fails = [outcome.status in FAILING for outcome in outcomes]
        failed, tries = sum(fails), len(fails)
        if not failed:
            return self._after_others(failure, tries)
        if failed == tries:
            behaviour, repeat = Behaviour.VARIES, 1
        elif not fails[0] and all(fails[1:]):
            behaviour, repeat = Behaviour.PASSES_ALONE, 2
        else:
            behaviour, repeat = Behaviour.VARIES, _repeats_needed(failed, tries)
        rerun = rerun_command(self.settings.rerun, failure.id, repeat)
        return Retry(failure.id, behaviour, tries, failed, rerun, repeat)

    def _after_others(self, failure: Failure, tries: int) -> Retry:
        """Only other cases make it fail. See whether those of its own group do."""
        settings, group = self.settings, group_of(failure.id, self.vectors.groups)
        keywords = f"{group}/ and ({settings.keywords})" if settings.keywords else f"{group}/"
        marks = NOT_RUN * self.vectors.groups[group].count
        task = RunGroup(self.vectors, group, offsets(self.vectors)[group], keywords, marks)
        with self._fresh() as backend:
            backend.open(self.slot)
            failing = [failed.id for findings in backend.run(task) for failed in findings.failures]
        if failure.id in failing:
            command = [keywords, *settings.words(*_ORDER)]
            return Retry(
                failure.id, Behaviour.PASSES_ALONE, tries, 0, f"{settings.rerun} {shlex.join(command)}"
            )
        command = [settings.keywords, *settings.words(*_ORDER), "-j", "1"]
        return Retry(
            failure.id, Behaviour.NOT_REPRODUCED, tries, 0, f"{settings.rerun} {shlex.join(command)}"
        )
