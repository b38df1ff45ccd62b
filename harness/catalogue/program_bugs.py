"""Running the bugs of whole Tensix programs, which are edits of kernels, on the host model."""

import contextlib
from collections.abc import Generator, Sequence
from functools import partial
from itertools import islice

from ...adapters.catalogue.tensix_planting import ProgramBug
from ...adapters.catalogue.tensix_programs import BUGS
from ...conformance.numerics.sums import Arithmetic
from ...conformance.registry import suite_of
from ...conformance.store.parallel import Progress, each_group
from ...conformance.store.vectorset import VectorSet
from ...conformance.suite.outcome import Level, Status
from ..run.case_runner import CaseRunner
from .run import BugTrial

PROGRAM_BUGS = {bug.name: bug for bug in BUGS}


def catching_cases(bug: ProgramBug, vectors: VectorSet, level: Level) -> Generator[str, None, None]:
    """Yield the ID of each case that fails. Close the iterator to stop early."""
    with bug.opened() as backend:
        runner = CaseRunner(backend, level, Arithmetic.PTO, {})
        vectors = vectors.extended(runner.support, runner.methods, bug.suites)
        # A bug in a feature shows only in the cases that the feature adds.
        for group in sorted(vectors.groups, key=lambda group: group not in vectors.added):
            if (suite := suite_of(group)).name in bug.suites:
                cases = vectors.load(group)
                for case, outcome in zip(cases, runner.outcomes(suite, cases), strict=True):
                    if outcome.status is Status.FAILED:
                        yield case.id


def _trial(vectors: VectorSet, level: Level, count_all: bool, name: str) -> BugTrial:
    bug = PROGRAM_BUGS[name]
    trial = BugTrial(
        name, bug.area, bug.summary, bug.permitted and level is Level.PORTABLE, skipped=bug.lacks()
    )
    if not trial.skipped and (count_all or not trial.permitted):
        with contextlib.closing(catching_cases(bug, vectors, level)) as ids:
            caught = list(islice(ids, None if count_all else 1))
        trial.caught_by, trial.catches = next(iter(caught), None), len(caught)
    return trial


def try_program_bugs(
    names: Sequence[str], vectors: VectorSet, level: Level, count_all: bool, jobs: int, progress: Progress
) -> list[BugTrial]:
    trials = dict(each_group(partial(_trial, vectors, level, count_all), names, jobs, progress))
    return [trials[name] for name in names]
