"""Running the catalogue against a vector set, to measure what the set catches."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

import numpy as np
from msgspec import Struct

from ...adapters.catalogue import CATALOGUE, Bug
from ...conformance.registry import METHODS, SUITES
from ...conformance.store.parallel import Progress, each_group
from ...conformance.store.vectorset import VectorSet
from ...conformance.suite.method import Question
from ...conformance.suite.outcome import Criteria, Level, Status
from ..diagnosis.evidence import CostedCase, fair_order, grouped, shuffled, size_class
from ..diagnosis.simulation import Suspect, planted

_CASES_AT_ONCE = 40_000
_BY_NAME = {bug.name: bug for bug in CATALOGUE}
_planted = lru_cache(maxsize=1024)(planted)


class BugTrial(Struct):
    name: str
    area: str
    summary: str
    permitted: bool
    """The level allows what the bug does, so no vector may catch it."""
    caught_by: str | None = None
    catches: int = 0
    """At most 1, unless all are counted."""
    skipped: str | None = None
    """What this machine lacks to run it."""

    @property
    def as_it_should_be(self) -> bool:
        return bool(self.skipped) or (self.caught_by is None) == self.permitted


def _cases(vectors: VectorSet, suite: str) -> Iterator[CostedCase]:
    """Give the small cases first and every group its turn, with a bounded number in memory."""
    groups = list(vectors.manifest.suites[suite].groups)
    while groups:
        loaded: list[CostedCase] = []
        while groups and len(loaded) < _CASES_AT_ONCE:
            group = groups.pop(0)
            loaded += [CostedCase(case, SUITES[suite], group) for case in shuffled(vectors.load(group))]
        loaded = fair_order(grouped(loaded, lambda each: (each.group, size_class(each))))[::-1]
        while loaded:
            yield loaded.pop()


def _fails(bugs: Sequence[Bug], seen: CostedCase, questions: Sequence[Question], level: Level) -> bool:
    with np.errstate(all="ignore"):
        answers = list(_planted(frozenset(map(Suspect, bugs))).answer(questions))
        if any(isinstance(answer, BaseException) for answer in answers):
            return len(bugs) > 1  # bugs may clash, but an exception is no catch
        # What passes `strict` passes `portable`, which takes longer to judge.
        return all(
            seen.suite.outcome(seen.case, questions, answers, Criteria(each)).status is Status.FAILED
            for each in dict.fromkeys([Level.STRICT, level])
        )


def _caught(bugs: Sequence[Bug], seen: CostedCase, questions: Sequence[Question], level: Level) -> list[Bug]:
    """Most cases catch none of the bugs that are left, and one run with them all planted shows that."""
    if not _fails(bugs, seen, questions, level):
        return []
    if len(bugs) == 1:
        return list(bugs)
    halves = bugs[: len(bugs) // 2], bugs[len(bugs) // 2 :]
    return [bug for half in halves for bug in _caught(half, seen, questions, level)]


def _sweep(
    vectors: VectorSet, level: Level, count_all: bool, together: bool, task: str
) -> dict[str, list[str]]:
    """`task` is a suite's name and then those of some bugs. Give the IDs of the cases that catch each."""
    suite, *names = task.split()
    left, catches = [_BY_NAME[name] for name in names], dict[str, list[str]]()
    for seen in _cases(vectors, suite):
        questions = seen.suite.questions(seen.case, frozenset(METHODS))
        for some in [left] if together else [[bug] for bug in left]:
            for bug in _caught(some, seen, questions, level):
                catches.setdefault(bug.name, []).append(seen.case.id)
        if not count_all and not (left := [bug for bug in left if bug.name not in catches]):
            break
    return catches


def try_bugs(
    bugs: Sequence[Bug], vectors: VectorSet, level: Level, count_all: bool, jobs: int, progress: Progress
) -> list[BugTrial]:
    """Find a case that catches each bug alone. Permitted ones are run only when all catches are counted."""
    trials = {
        bug.name: BugTrial(bug.name, bug.area, bug.summary, bug.permitted and level is Level.PORTABLE)
        for bug in bugs
    }

    def sweep(suites: slice, together: bool) -> None:
        by_suite: dict[str, list[str]] = {}
        for bug in bugs:
            if count_all or not (trials[bug.name].caught_by or trials[bug.name].permitted):
                for suite in [name for name in bug.suites if name in vectors.manifest.suites][suites]:
                    by_suite.setdefault(suite, []).append(bug.name)
        step = 1 if together else jobs
        tasks = [
            " ".join([suite, *names[first::step]])
            for suite, names in by_suite.items()
            for first in range(min(step, len(names)))
        ]
        done = dict(each_group(partial(_sweep, vectors, level, count_all, together), tasks, jobs, progress))
        for name, ids in (pair for task in tasks for pair in done[task].items()):
            trials[name].caught_by = trials[name].caught_by or ids[0]
            trials[name].catches = trials[name].catches + len(ids) if count_all else 1

    if not count_all:
        sweep(slice(1), together=True)
        # One bug may hide another, so the few that are left get the likeliest suite again, and the next.
        sweep(slice(2), together=True)
    sweep(slice(None), together=False)
    return list(trials.values())
