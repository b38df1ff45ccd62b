"""Shrinking a failure on the live backend, and finding where it starts: at what size, feature or value."""

import math
from collections.abc import Iterator

import numpy as np

from ...conformance.suite.record import Case, Shape
from ..diagnosis.budget import SECOND
from .laboratory import Laboratory

_ROUNDS, _MOST_VALUES, _MOST_HALVINGS, _LARGE = 5, 4, 48, 256
_TRIES, _PROOFS = 2, 10
"""Draws of fresh data: to see whether a shape fails, and before it is said to pass."""


def _with_size(shape: Shape, axis: int, size: int) -> Shape:
    m, n, k = (size if place == axis else own for place, own in enumerate(shape))
    return m, n, k


class Boundaries:
    """Every claim rests on two cases that were run and differ in one thing. Any step may raise OutOfWork."""

    def __init__(self, laboratory: Laboratory) -> None:
        self._lab, self._variation = laboratory, laboratory.variation
        self.case = laboratory.origin.case
        """The plainest that is known to fail."""
        self.claims: list[str] = []
        self.passing_sizes = [0, 0, 0]
        self.features: list[str] = []
        self._drawn: dict[object, bool | None] = {}

    def by_size(self) -> bool:
        """Shrink with dense random data, and tell whether such data fails. If not, the values matter."""
        if not self._try(self.case, self._shape):
            return False
        for _ in range(_ROUNDS):
            before = self.case
            while any(self._try(variant, self._shape) for _, variant in self._variation.without(self.case)):
                pass
            axes = sorted(range(3), key=lambda axis: -self._shape[axis])
            for axis in axes:
                if self._shape[axis] > 1 and self._resized(axis, 1) < self._shape[axis]:
                    self._try(self.case, _with_size(self._shape, axis, 1))
            below = {axis: self._lower(axis) for axis in axes}
            if not self._mostly_fails():
                return False
            if self.case is before and self._prove(below):
                return True
        return False

    def by_value(self) -> None:
        """Shrink with the case's own data, and find the values that the failure needs."""
        lab, search = self._lab, self._lab.origin.suite.search
        while search and (smaller := next(filter(lab.fails, search.simpler(self.case)), None)):
            self.case = smaller
        operands = self._variation.operands(self.case).items()
        odd = [
            (name, at, each)
            for name, each in operands
            for at in zip(*np.nonzero(each.values != each.plain), strict=True)
        ]
        if len(odd) > _MOST_VALUES:
            odd = [(name, at, each) for name, at, each in odd if each.values[at]]
        for name, at, each in odd if len(odd) <= _MOST_VALUES else ():
            if self._bisect_value(name, (int(at[0]), int(at[1])), each.plain):
                break
        passing = (each for each in self._variation.without(self.case) if lab.fails(each[1]) is False)
        # Values as plain as these may hide the bug, so the case must pass with others too.
        self._need(
            [words for words, other in passing if self._try(other, self._shape, _PROOFS, False) is False]
        )
        if self.claims or odd or not operands:
            return
        self.claims.append("fails even where every factor is 1 and every addend 0")
        for words, sibling in self._variation.siblings(self.case):
            own = self._variation.operands(sibling).items()
            plain = {name: np.full_like(each.values, each.plain) for name, each in own}
            if lab.fails(self._variation.given(sibling, plain)) is False and self._passes_with(
                words, sibling
            ):
                return

    def by_kernel(self) -> None:
        """Only for a case that dense random data fails. Small products often have a path of their own."""
        if any(self._passes_with(*each) for each in self._variation.siblings(self.case)):
            return
        for axis, name in enumerate("MNK"):
            size, large = self._shape[axis], self._resized(axis, _LARGE)
            shape = _with_size(self._shape, axis, _LARGE)
            if size < large < math.inf and self._try(self.case, shape, _PROOFS, adopt=False) is False:
                self.claims.append(f"fails at {name} = {size}, passes at {name} = {large}")
                return

    def forget(self) -> None:
        self.claims, self.passing_sizes, self.features = [], [0, 0, 0], []

    def _passes_with(self, words: str, sibling: Case) -> bool:
        if passes := self._try(sibling, self._shape, _PROOFS, adopt=False) is False:
            self.claims.append(f"passes with {words}")
        return passes

    @property
    def _shape(self) -> Shape:
        return self._lab.shape(self.case)

    def _resized(self, axis: int, size: int) -> float:
        """Give the size that the backend would see in place of this one."""
        variant = self._lab.redrawn(self.case, _with_size(self._shape, axis, size), 0)
        return self._lab.shape(variant)[axis] if variant else math.inf

    def _draws(self, like: Case, shape: Shape, count: int) -> Iterator[tuple[Case | None, bool | None]]:
        for seed in range(count):
            if not (variant := self._lab.redrawn(like, shape, seed)):
                yield None, None
                return
            # The ID of a shrunk case need not name its function.
            if (key := (variant.id, self._lab.origin.suite.cell(variant), seed)) not in self._drawn:
                self._drawn[key] = self._lab.fails(variant)
            yield variant, self._drawn[key]
            # In a large case, one draw holds as many chances to fail as all the draws of a small one.
            if self._lab.observed(variant).judging * (seed + 1) > SECOND // 60:
                return

    def _try(self, like: Case, shape: Shape, count: int = _TRIES, adopt: bool = True) -> bool | None:
        """Tell whether any draw fails, and go on from that one; or whether all pass."""
        for variant, fails in self._draws(like, shape, count):
            if variant and fails and adopt:
                self.case = variant
            if fails is not False:
                return fails
        return False

    def _mostly_fails(self) -> bool:
        count = _TRIES if self._lab.origin.failure.status == "error" else _PROOFS
        draws = [bool(fails) for _, fails in self._draws(self.case, self._shape, count)]
        return 4 * sum(draws) >= 3 * len(draws)

    def _lower(self, axis: int) -> int:
        """Find a small size that fails, and give the nearest below it that passes; 0 if there is none."""
        low, high = 0, self._shape[axis]

        def fails(size: int) -> bool | None:
            is_smaller = self._resized(axis, size) < self._shape[axis]
            return self._try(self.case, _with_size(self._shape, axis, size)) if is_smaller else None

        # Going up finds a small boundary before a large one, and meets few crashes.
        for size in sorted({2**power + more for power in range(high.bit_length()) for more in (0, 1)}):
            if size < high and (failed := fails(size)) is not None:
                low, high = (low, size) if failed else (size, high)
        while low and high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if fails(middle) is False else (low, middle)
        return low and int(self._resized(axis, low))

    def _prove(self, below: dict[int, int]) -> bool:
        """Make the claims that more draws bear out. If one finds a smaller failure, give False."""
        case, shape, claims, passing = self.case, self._shape, [], [0, 0, 0]
        for axis, name in enumerate("MNK"):
            other = below[axis] or self._resized(axis, shape[axis] + 1)
            if other == math.inf:
                continue
            if (
                self._try(case, _with_size(shape, axis, int(other)), _PROOFS, adopt=bool(below[axis]))
                is False
            ):
                pair = f"passes at {name} = {other}", f"fails at {name} = {shape[axis]}"
                claims.append(", ".join(pair if below[axis] else pair[::-1]))
                passing[axis] = below[axis]
        needed = [
            words
            for words, other in self._variation.without(case)
            if self._try(other, shape, _PROOFS) is False
        ]
        if self.case is not case:
            return False
        self.claims, self.passing_sizes = claims, passing
        self._need(needed)
        return True

    def _need(self, features: list[str]) -> None:
        self.features = list(dict.fromkeys(features))
        if features:
            self.claims.append(f"fails only with {' and '.join(self.features)}")

    def _bisect_value(self, name: str, at: tuple[int, int], plain: float) -> bool:
        own = self._variation.operands(self.case)[name].values

        def variant(value: float) -> tuple[Case | None, float]:
            values = own.copy()
            values[at] = value
            case = self._variation.given(self.case, {name: values})
            return case, float(self._variation.operands(case)[name].values[at]) if case else value

        good, bad = plain, float(own[at])
        if self._lab.fails(variant(good)[0]) is not False:
            return False
        for _ in range(_MOST_HALVINGS if good * bad and math.isfinite(bad) else 0):
            is_wide = not 0.5 <= bad / good <= 2
            middle = math.copysign(math.sqrt(abs(good * bad)), bad) if is_wide else (good + bad) / 2
            case, middle = variant(-good if good * bad < 0 else middle)
            if middle in (good, bad) or not case or (fails := self._lab.fails(case)) is None:
                break
            good, bad, self.case = (good, middle, case) if fails else (middle, bad, self.case)
        element = f"{name}[{at[0]},{at[1]}]"
        self.claims.append(f"passes with {element} = {good:.10g}, fails with {element} = {bad:.10g}")
        return True
