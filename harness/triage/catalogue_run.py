"""Running the fault catalogue against a vector set, to measure what the set catches."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from msgspec import Struct

from ...adapters.catalogue import CATALOGUE, Bug
from ...conformance.edition import Edition
from ...conformance.numerics.sums import Arithmetic
from ...conformance.outcome import Level, Status
from ...conformance.registry import suite_of
from ...conformance.store.parallel import Progress, each_group
from ...conformance.store.vectorset import VectorSet
from ...conformance.suite import Case
from ..run.case_runner import CaseRunner
from .usual_practice import usual_practice_catches

# Most faults fall to a thin sample of every group, so the set is walked in ever finer strides.
_STRIDES: tuple[Callable[[int], bool], ...] = (
    lambda position: position % 61 == 0,
    lambda position: position % 61 != 0 and position % 7 == 0,
    lambda position: position % 61 != 0 and position % 7 != 0,
)


class Trial(Struct):
    name: str
    area: str
    summary: str
    permitted: bool
    """The level allows what the fault does, so no vector may catch it."""
    caught_by: str | None = None
    catches: int = 0
    """At most 1, unless all are counted."""
    usual_practice_catches: bool = False

    @property
    def as_it_should_be(self) -> bool:
        return (self.caught_by is None) == self.permitted


class _BugRun:
    def __init__(self, fault: Bug, level: Level) -> None:
        self.fault, simulator = fault, fault.build()
        self.trial = Trial(fault.name, fault.area, fault.summary, fault.permitted and level is Level.PORTABLE)
        self.trial.usual_practice_catches = usual_practice_catches(simulator, fault.suites, Edition())
        # What passes `strict` passes `portable`, which takes longer to judge.
        levels = dict.fromkeys([Level.STRICT, level])
        self.runners = [CaseRunner(simulator, its, Arithmetic.PTO, {}) for its in levels]

    def run(self, cases: Sequence[Case], count_all: bool) -> None:
        first, *further = self.runners
        suite = suite_of(cases[0].id)
        for case, outcome in zip(cases, first.outcomes(suite, cases), strict=True):
            for runner in further if outcome.status is Status.FAILED else ():
                (outcome,) = runner.outcomes(suite, [case])
            if outcome.status is Status.FAILED:
                self.trial.caught_by = self.trial.caught_by or case.id
                self.trial.catches += 1
                if not count_all:
                    return


def _run_bugs(vectors: VectorSet, level: Level, count_all: bool, names: str) -> list[Trial]:
    runs = [_BugRun(fault, level) for fault in CATALOGUE if fault.name in names.split()]
    streamed = count_all or vectors.manifest.tier == "full"
    load = vectors.load if streamed else cache(vectors.load)
    for chosen in (lambda _: True,) if streamed else _STRIDES:
        for group in vectors.groups:
            cases = None
            for run in runs:
                wanted = count_all or not (run.trial.caught_by or run.trial.permitted)
                if wanted and suite_of(group).name in run.fault.suites:
                    cases = cases or [case for position, case in enumerate(load(group)) if chosen(position)]
                    if cases:
                        run.run(cases, count_all)
    return [run.trial for run in runs]


def try_faults(
    names: Sequence[str], vectors: VectorSet, level: Level, count_all: bool, jobs: int, progress: Progress
) -> list[Trial]:
    """Plant each fault in turn. Permitted ones are run only when all catches are counted."""
    shares = [" ".join(names[first::jobs]) for first in range(min(jobs, len(names)))]
    done = each_group(partial(_run_bugs, vectors, level, count_all), shares, jobs, progress)
    trials = {trial.name: trial for _, some in done for trial in some}
    return [trials[name] for name in names]
