"""Saying what failures share, where passing cases show that it matters."""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice

from ...conformance.suite.record import Shape
from .budget import Budget
from .evidence import Evidence, Failed, Observed, dealt, piles, shuffled
from .simulation import Asking

_MOST = 3
_FAILURES, _PASSES, _LIKE_PASSES = 60, 400, 120
_CHANCE = 0.002
_EDGES = (1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 2048, 4096)
_BLOCKS = (4, 8, 16, 32, 64)
_OF_SIZE = re.compile(r"^(?:odd |even )?([MNK])(?: |$)")
_OF_TYPE = re.compile(r"^[AB] in | on a side$")


@cache
def _size_traits(shape: Shape) -> frozenset[str]:
    found = set()
    for name, size in zip("MNK", shape, strict=True):
        found.add(f"{'odd' if size % 2 else 'even'} {name}")
        found |= {f"{name} > {edge}" for edge in _EDGES if size > edge}
        found |= {f"{name} {'no' if size % block else 'a'} multiple of {block}" for block in _BLOCKS}
        if size == 1:
            found.add(f"{name} = 1")
    return frozenset(found)


def telling(common: Mapping[str, int], passes: Sequence[frozenset[str]]) -> list[str]:
    """Pick the traits that best tell failures from passes.

    `common` has those true of all the failures, each with the number of separate chances that it had to be
    false. A thousand failures at one K are one chance for "even K".
    """
    chosen: list[str] = []
    rest = list(passes)
    while rest and len(chosen) < _MOST:
        # One more pass is taken to have each trait, so that a handful of passes prove nothing.
        shares = {trait: (sum(trait in its for its in rest) + 1) / (len(rest) + 1) for trait in common}
        sound = [
            its for its, share in shares.items() if share <= 0.8 and share ** (common[its] - 1) <= _CHANCE
        ]
        if not sound:
            break
        # Of two that rule out the same passes, a type's name says most and a size least.
        chosen.append(
            min(
                sound,
                key=lambda its: (
                    shares[its],
                    bool(_OF_SIZE.match(its)),
                    not _OF_TYPE.search(its),
                    len(its),
                    its,
                ),
            )
        )
        rest = [its for its in rest if chosen[-1] in its]

    def left(traits: Sequence[str]) -> int:
        return sum(its.issuperset(traits) for its in passes)

    for trait in list(chosen):
        if left([its for its in chosen if its != trait]) == left(chosen):
            chosen.remove(trait)
    return chosen


def listed(phrases: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


class Traits:
    """The traits of cases, as far as the backend could see them."""

    def __init__(self, asking: Asking, evidence: Evidence, budget: Budget) -> None:
        self._asking, self._evidence, self._budget = asking, evidence, budget
        self._known: dict[Observed, frozenset[str]] = {}

    def shared(self, failures: Sequence[Failed]) -> str:
        """Give words such as "only with a 4-bit B and odd K", or none."""
        chosen = telling(self._common(failures), self._passes(failures))
        return f"only with {listed(chosen)}" if chosen else ""

    def passing_share(self, failures: Sequence[Failed]) -> float:
        """Give the share of passes that have all that the failures have in common."""
        common, passes = self._common(failures), self._passes(failures, like=0)
        return sum(its.issuperset(common) for its in passes) / len(passes) if passes else 1.0

    def lie_apart(self, failures: Sequence[Failed], others: Sequence[Failed]) -> bool:
        """Tell whether most of the failures lack something that sets the others apart from passes."""
        needed = telling(self._common(others), self._passes(others))
        described = list(self._described(shuffled(failures), _FAILURES))
        return 2 * sum(not its.issuperset(needed) for its in described) > len(described)

    def _described(self, cases: Sequence[Observed], most: int) -> Iterator[frozenset[str]]:
        for seen in islice(cases, most):
            if seen not in self._known and seen.judging <= self._budget.left // 50:
                self._budget.spent += seen.judging
                own = (its for its in seen.suite.description.traits(seen.case) if not _OF_SIZE.match(its))
                self._known[seen] = frozenset(own).union(
                    _size_traits(seen.shape_sent) if seen.shape_sent else ()
                )
            if seen in self._known:
                yield self._known[seen]

    def _common(self, failures: Sequence[Failed]) -> dict[str, int]:
        varied = list(
            dealt(piles(dealt(piles(shuffled(failures), lambda its: its.group)), lambda its: its.cell[1:]))
        )
        described = list(self._described(varied, _FAILURES))
        if len(described) < min(len(failures), _FAILURES // 4):
            return {}
        ways = {(its.suite, self._asking.methods(its)) for its in failures}
        shapes = {its.shape_sent for its in failures}
        common = {}
        for trait in sorted(frozenset.intersection(*described)):
            if not all(suite.description.is_visible(trait, methods) for suite, methods in ways):
                continue
            chances: set[Hashable] = {(its.cell, its.shape) for its in varied[:_FAILURES]}
            if size := _OF_SIZE.match(trait):
                if not all(shape and trait in _size_traits(shape) for shape in shapes):
                    continue
                chances = {shape["MNK".index(size[1])] for shape in shapes if shape}
            common[trait] = len(chances)
        return common

    def _passes(self, failures: Sequence[Failed], like: int = _LIKE_PASSES) -> list[frozenset[str]]:
        """A case that computes nothing is no evidence on one that does."""
        computes, cells = {bool(its.shape) for its in failures}, {its.cell for its in failures}
        suites = dict.fromkeys(its.suite.name for its in failures)
        passes = [its for its in dealt(map(self._evidence.passes, suites)) if bool(its.shape) in computes]
        alike = [its for its in passes[_PASSES:] if its.cell in cells]
        return [*self._described(passes, _PASSES), *self._described(alike, like)]
