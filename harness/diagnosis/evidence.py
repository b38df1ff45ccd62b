"""A run's failures and passes with their cases, in the order in which diagnosis takes them."""

import math
from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, chain, zip_longest
from typing import TypeVar

from msgspec.structs import replace

from ...conformance.numerics.rng import Stream
from ...conformance.registry import suite_of
from ...conformance.store.vectorset import VectorSet
from ...conformance.suite.edition import DEFAULT_REVISION
from ...conformance.suite.outcome import OTHER_ARITHMETIC, Criteria, Level, Status
from ...conformance.suite.record import AnySuite, Case, Shape
from ...conformance.suite.support import Support
from ...conformance.suite.variation import CaseValues
from ..results.report import BackendRecord, Failure
from ..results.run_results import RunResults
from ..results.statuses import FAILING, MARKS
from .budget import Budget, judging, simulating

T = TypeVar("T")
WRONG_RESULT = "a wrong result"
_PASSED = MARKS[Status.PASSED]
_SMALLEST_FIRST = 2
_READING, _BUILDING, _WITHOUT_DATA = 270, 800, 12
"""The work of loading one case."""


@dataclass(frozen=True)
class Asking:
    """How the backend was asked, and how its answers were judged."""

    backend: BackendRecord
    level: Level
    arithmetic: str
    revision: str
    not_exercised: Container[str | None]
    fell_back: bool
    """Some case that one method refused was put to another."""


class CostedCase:
    def __init__(self, case: Case, suite: AnySuite, group: str) -> None:
        self.case, self.suite, self.group, self.shape = case, suite, group, suite.extent(case)
        self.work, self.judging = (cost(self.shape, suite.judge.overhead) for cost in (simulating, judging))


class Observed(CostedCase):
    """A case that was put to the backend. Unless it is a Failed, it passed."""

    def __init__(self, case: Case, suite: AnySuite, group: str, asking: Asking) -> None:
        super().__init__(case, suite, group)
        self.asking, self.cell, self.can_vary = asking, suite.cell(case), bool(self.shape and suite.variation)
        self.size = math.prod(self.shape or (0,)), len(case.id), case.id
        self.methods = frozenset(asking.backend.methods)
        """Those through which the case may have been asked."""

    @cached_property
    def support(self) -> Support | None:
        """The declaration that holds for the case; None if it lies outside."""
        return self.suite.scope(self.case, self.asking.backend.support)

    @property
    def criteria(self) -> Criteria:
        return Criteria.of(self.asking.level, self.asking.arithmetic, self.support or Support())

    def padded(self, shape: Shape) -> Shape:
        return self.support.padded(*shape) if self.suite.shape(self.case) and self.support else shape

    @cached_property
    def shape_sent(self) -> Shape | None:
        return self.shape and self.padded(self.shape)

    @property
    def values(self) -> CaseValues:
        """Only of a case that can vary."""
        return _values(self)


@lru_cache(maxsize=4)
def _values(seen: Observed) -> CaseValues:
    assert seen.suite.variation
    return seen.suite.variation.values(seen.case, seen.criteria)


class Failed(Observed):
    def __init__(self, case: Case, suite: AnySuite, group: str, asking: Asking, failure: Failure) -> None:
        super().__init__(case, suite, group, asking)
        self.failure, other_kinds = failure, suite.variation.other_kinds if suite.variation else ()
        self.methods -= suite.methods - {failure.method} if failure.method else set()
        is_of_d = self.shape and failure.excerpt and failure.excerpt.shape[1] == self.shape[1]
        self.has_wrong_result = bool(self.can_vary and is_of_d and failure.kind not in other_kinds)
        """Its excerpt is of the result that `values` describes."""
        self.sort = (
            WRONG_RESULT if self.has_wrong_result and failure.kind != OTHER_ARITHMETIC else failure.kind
        )
        """What a suite calls a wrong result may change with the data, so those are all of one sort."""
        self.words = frozenset(failure.excerpt.words if failure.excerpt else ())
        self.answer = self.words if len(self.words) == 1 else failure.output
        """What may well recur in another case: one word in all the wrong elements, or a refusal."""


Seen = TypeVar("Seen", bound=Observed)
Costed = TypeVar("Costed", bound=CostedCase)


def shuffled(items: Sequence[T]) -> list[T]:
    return [items[index] for index in Stream("diagnosis", 0).permutation(len(items))]


def grouped(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    by_key: dict[Hashable, list[T]] = defaultdict(list)
    for item in items:
        by_key[key(item)].append(item)
    return list(by_key.values())


def interleaved(lists: Iterable[Sequence[T]]) -> Iterator[T]:
    return (item for item in chain(*zip_longest(*lists)) if item is not None)


def without(items: Iterable[T], taken: Iterable[T]) -> list[T]:
    gone = set(taken)
    return [item for item in items if item not in gone]


def smallest(cases: Iterable[Seen]) -> Seen:
    return min(cases, key=lambda seen: seen.size)


def fair_order(lists: Iterable[Sequence[Costed]]) -> list[Costed]:
    """Give each list the same work, so that a few odd cases are reached among thousands of others."""
    due = (zip(accumulate(seen.work for seen in cases), cases, strict=True) for cases in lists)
    return [seen for _, seen in sorted(chain(*due), key=lambda pair: pair[0])]


def size_class(seen: CostedCase) -> int:
    return seen.work.bit_length() // 2


def parent(group: str) -> str:
    return group.rpartition("/")[0]


def _spread(groups: Sequence[str]) -> list[str]:
    return list(interleaved(grouped(shuffled(groups), parent)))


def _smallest_then_any(failures: list[Failed]) -> list[Failed]:
    """Bugs are met apart in the smallest cases. After those, variety finds more than the next smallest."""
    failures.sort(key=lambda seen: seen.size)
    return failures[:_SMALLEST_FIRST] + shuffled(failures[_SMALLEST_FIRST:])


class Evidence:
    def __init__(self, failures: Iterable[Failed], passes: dict[str, list[Observed]]) -> None:
        """`passes` are by group."""
        alike = grouped(failures, lambda seen: (seen.group, seen.failure.kind, size_class(seen)))
        self.failures = fair_order(map(_smallest_then_any, alike))
        self._passes, self._by_suite = passes, dict[str, list[Observed]]()

    def passes_in(self, group: str) -> list[Observed]:
        return self._passes.get(group, [])

    def passes(self, suite: str) -> list[Observed]:
        if suite not in self._by_suite:
            self._complete(suite)
            own = (passes for group, passes in self._passes.items() if suite_of(group).name == suite)
            self._by_suite[suite] = fair_order(some for passes in own for some in grouped(passes, size_class))
        return self._by_suite[suite]

    def _complete(self, suite: str) -> None:
        """Fetch what more there is of the suite's passes."""


class RunEvidence(Evidence):
    """Loads as many groups as the budget allows: those with failures at once, and others on demand."""

    def __init__(self, results: RunResults, vectors: VectorSet, asking: Asking, budget: Budget) -> None:
        self._results, self._vectors, self._asking, self._budget = results, vectors, asking, budget
        ran = results.conditions
        self._rate = _BUILDING if ran.tier == "full" or ran.revision != DEFAULT_REVISION else _READING
        self._rates: dict[str, int] = {}
        self._passes = {}
        failing = {MARKS[status] for status in FAILING}
        groups = [group for group in results.groups if not failing.isdisjoint(results.marks(group))]
        super().__init__([seen for group in _spread(groups) for seen in self._load(group)], self._passes)

    def _load(self, group: str) -> list[Failed]:
        suite, marks = suite_of(group), self._results.marks(group)
        # Each suite gets its first group, whatever that costs.
        if len(marks) * self._rates.get(suite.name, 0) > max(0, self._budget.left):
            return []
        cases = self._vectors.load(group)
        has_data = any(suite.extent(case) for case in cases[:: 1 + len(cases) // 16])
        rate = self._rate if has_data else _WITHOUT_DATA
        self._rates[suite.name] = max(rate, self._rates.get(suite.name, 0))
        self._budget.spent += len(cases) * rate
        passed = [case for case, mark in zip(cases, marks, strict=True) if mark == _PASSED]
        self._passes[group] = [Observed(case, suite, group, self._asking) for case in shuffled(passed)]
        by_id = {case.id: case for case in cases}
        return [
            Failed(by_id[failure.id], suite, group, self._asking, replace(failure, picture=(), rerun=""))
            for failure in self._results.failures([group])
            if failure.id in by_id
        ]

    def _complete(self, suite: str) -> None:
        own = [group for group in self._results.groups if suite_of(group).name == suite]
        others = [group for group in without(own, self._passes) if _PASSED in self._results.marks(group)]
        failing = {parent(seen.group) for seen in self.failures}
        near = [group for group in others if parent(group) in failing]
        spared = self._budget.left // 4 if len(own) < len(self._results.groups) else 0  # for other suites
        for group in interleaved([_spread(near), _spread(without(others, near))]):
            self._load(group)
            if self._budget.left < spared:
                break
