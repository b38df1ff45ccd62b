"""A run's failures and passes with their cases, in the order in which diagnosis takes them."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, chain, zip_longest
from typing import TypeVar

from msgspec.structs import replace

from ...conformance.numerics.rng import Stream
from ...conformance.registry import suite_of
from ...conformance.store.vectorset import VectorSet
from ...conformance.suite.edition import DEFAULT_REVISION
from ...conformance.suite.outcome import Status
from ...conformance.suite.record import AnySuite, Case, Shape
from ...conformance.suite.support import UNLIMITED, Support
from ..results.report import Failure
from ..results.run_results import RunResults
from ..results.statuses import FAILING, MARKS
from .budget import Budget, judging, simulating

T = TypeVar("T")
_PASSED = MARKS[Status.PASSED]
_SMALLEST_FIRST = 2
_READING, _BUILDING, _WITHOUT_DATA = 270, 800, 12
"""The work of loading one case."""


@dataclass(eq=False)
class Observed:
    """A case that the backend passed."""

    case: Case
    suite: AnySuite
    group: str
    support: Support = field(default=UNLIMITED, kw_only=True)
    """The backend's declaration."""

    @cached_property
    def shape(self) -> Shape | None:
        return self.suite.extent(self.case)

    @cached_property
    def shape_sent(self) -> Shape | None:
        """With the padding that the backend asked for."""
        scope = self.suite.scope(self.case, self.support) or self.support
        shape = self.suite.shape(self.case)
        return shape and scope.padded(*shape)

    @cached_property
    def cell(self) -> tuple[str, str, str]:
        return self.suite.cell(self.case)

    @cached_property
    def work(self) -> int:
        return simulating(self.shape, self.suite.judge.overhead)

    @cached_property
    def judging(self) -> int:
        return judging(self.shape, self.suite.judge.overhead)

    @property
    def size(self) -> tuple[int, int, str]:
        return math.prod(self.shape or (0,)), len(self.case.id), self.case.id


@dataclass(eq=False)
class Failed(Observed):
    failure: Failure

    @property
    def has_symptoms(self) -> bool:
        """Its suite reads what the wrong elements hold. One that does not says so in its messages."""
        return bool(self.failure.excerpt) and bool(self.suite.description.symptoms)


Seen = TypeVar("Seen", bound=Observed)


def shuffled(items: Sequence[T]) -> list[T]:
    return [items[index] for index in Stream("diagnosis", 0).permutation(len(items))]


def piles(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    by_key: dict[Hashable, list[T]] = defaultdict(list)
    for item in items:
        by_key[key(item)].append(item)
    return list(by_key.values())


def dealt(some: Iterable[Sequence[T]]) -> Iterator[T]:
    """One from each pile in turn."""
    return (item for item in chain(*zip_longest(*some)) if item is not None)


def fair_order(some: Iterable[Sequence[Seen]]) -> list[Seen]:
    """Give each pile the same work, so that a few odd cases are reached among thousands of others."""
    due = (zip(accumulate(its.work for its in pile), pile, strict=True) for pile in some)
    return [its for _, its in sorted(chain(*due), key=lambda pair: pair[0])]


def size_class(seen: Observed) -> int:
    return seen.work.bit_length() // 2


def _family(group: str) -> str:
    return group.rpartition("/")[0]


def _by_family(groups: Sequence[str]) -> list[str]:
    return list(dealt(piles(shuffled(groups), _family)))


def _smallest_then_any(pile: list[Failed]) -> list[Failed]:
    """Bugs are met apart in the smallest cases. After those, variety finds more than the next smallest."""
    pile.sort(key=lambda its: its.size)
    return pile[:_SMALLEST_FIRST] + shuffled(pile[_SMALLEST_FIRST:])


class Evidence:
    def __init__(self, failures: Iterable[Failed], passes: dict[str, list[Observed]]) -> None:
        """`passes` are by group."""
        alike = piles(failures, lambda its: (its.group, its.failure.kind, size_class(its)))
        self.failures = fair_order(map(_smallest_then_any, alike))
        self._passes, self._by_suite = passes, dict[str, list[Observed]]()

    def passes_in(self, group: str) -> list[Observed]:
        return self._passes.get(group, [])

    def passes(self, suite: str) -> list[Observed]:
        if suite not in self._by_suite:
            self._complete(suite)
            own = (passes for group, passes in self._passes.items() if suite_of(group).name == suite)
            self._by_suite[suite] = fair_order(pile for passes in own for pile in piles(passes, size_class))
        return self._by_suite[suite]

    def _complete(self, suite: str) -> None:
        """Fetch what more there is of the suite's passes."""


class RunEvidence(Evidence):
    """Loads as many groups as the budget allows: those with failures at once, and others on demand."""

    def __init__(self, results: RunResults, vectors: VectorSet, budget: Budget) -> None:
        self._results, self._vectors, self._budget = results, vectors, budget
        ran = results.conditions
        self._rate = _BUILDING if ran.tier == "full" or ran.revision != DEFAULT_REVISION else _READING
        self._rates: dict[str, int] = {}
        self._passes = {}
        failing = {MARKS[status] for status in FAILING}
        groups = [group for group in results.groups if not failing.isdisjoint(results.marks(group))]
        super().__init__([its for group in _by_family(groups) for its in self._load(group)], self._passes)

    def _load(self, group: str) -> list[Failed]:
        suite, letters = suite_of(group), self._results.marks(group)
        # Each suite gets its first group, whatever that costs.
        if len(letters) * self._rates.get(suite.name, 0) > max(0, self._budget.left):
            return []
        cases = self._vectors.load(group)
        has_data = any(suite.extent(case) for case in cases[:: 1 + len(cases) // 16])
        rate = self._rate if has_data else _WITHOUT_DATA
        self._rates[suite.name] = max(rate, self._rates.get(suite.name, 0))
        self._budget.spent += len(cases) * rate
        passed = [case for case, letter in zip(cases, letters, strict=True) if letter == _PASSED]
        support = self._results.conditions.backend.support
        self._passes[group] = [Observed(case, suite, group, support=support) for case in shuffled(passed)]
        by_id = {case.id: case for case in cases}
        return [
            Failed(by_id[its.id], suite, group, replace(its, picture=(), rerun=""), support=support)
            for its in self._results.failures([group])
            if its.id in by_id
        ]

    def _complete(self, suite: str) -> None:
        own = [group for group in self._results.groups if suite_of(group).name == suite]
        others = [its for its in own if its not in self._passes and _PASSED in self._results.marks(its)]
        failing = {_family(its.group) for its in self.failures}
        apart = (
            _by_family([its for its in others if (_family(its) in failing) is near]) for near in (True, False)
        )
        spared = self._budget.left // 4 if len(own) < len(self._results.groups) else 0  # for other suites
        for group in dealt(apart):
            self._load(group)
            if self._budget.left < spared:
                break
