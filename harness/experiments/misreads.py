"""Finding which element the backend really used, from one-hot and index-coded operands.

With one product left in the sum, and every other operand plain, an element of the result shows one element of
the operand under test. That operand then holds one bit of each element's index at a time.
"""

from bisect import bisect_left
from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from ...conformance.numerics.formats import Values
from ...conformance.suite.record import Case
from ..results.report import Misread
from .laboratory import Laboratory

_OTHER_SIDE = {"A": "B", "B": "A"}
_SEEDS = range(1, 5)


class MisreadSearch:
    def __init__(self, laboratory: Laboratory, case: Case) -> None:
        """The case has dense random data, and fails."""
        self._lab, self._case, self._shape = laboratory, case, laboratory.shape(case)
        self._operands = laboratory.variation.operands(case)

    def find(self) -> Misread | None:
        """An element that is misread leaves out a product too, so it is looked for first."""
        miscounted = None
        steps = {
            side: self._first_wrong_step(_OTHER_SIDE[side]) for side in self._operands.keys() & _OTHER_SIDE
        }
        for name in self._operands:
            for misread in self._seen(name, steps.get(name, steps.get("B", 0))):
                if (misread.times == 1 or not miscounted) and self.holds(misread, _SEEDS):
                    if misread.times == 1:
                        return misread
                    miscounted = misread
        return self._widened(miscounted) if miscounted and miscounted.operand in _OTHER_SIDE else miscounted

    def _widened(self, misread: Misread) -> Misread:
        """Take in the following products that are lost or doubled too."""
        longer = [replace(misread, steps=steps) for steps in range(2, self._shape[2] - misread.k + 1)]
        count = bisect_left(longer, True, key=lambda run: not self.holds(run, _SEEDS))
        return longer[count - 1] if count else misread

    def _steps(self, side: str) -> Values:
        """Each element's k."""
        return np.asarray(np.indices(self._operands[side].values.shape)[int(side == "A")])

    def _first_wrong_step(self, side: str) -> int:
        def fails(k: int) -> bool:
            kept = np.where(self._steps(side) <= k, self._operands[side].values, 0)
            return self._lab.fails(self._lab.variation.given(self._case, {side: kept})) is not False

        return bisect_left(range(self._shape[2] - 1), True, key=fails)

    def _results(self, name: str, k: int, values: Values, steps: int = 1) -> tuple[Values, Values]:
        given = {
            other: np.full(each.values.shape, each.plain, float) for other, each in self._operands.items()
        }
        for side in given.keys() & _OTHER_SIDE:
            given[side] = np.isin(self._steps(side), range(k, k + steps)) * float(
                self._operands[name].plain
            )  # none beside an addend
        return self._lab.results(self._lab.variation.given(self._case, given | {name: values}))

    def _seen(self, name: str, k: int) -> Iterator[Misread]:
        shape, plain = self._operands[name].values.shape, self._operands[name].plain
        index, low = np.arange(np.prod(shape)).reshape(shape), 0.0 if name in _OTHER_SIDE else plain
        # The first of each pair is the backend's, and the second the right one.
        base, top = (np.array(self._results(name, k, np.full(shape, low + bit, float))) for bit in (0, 1))
        read = np.zeros(np.broadcast_shapes(base.shape, top.shape))
        for bit in range((index.size - 1).bit_length()):
            digit = (np.array(self._results(name, k, low + (index >> bit & 1))) - base) / (top - base)
            read = read + np.where((digit == 0) | (digit == 1), digit, np.nan) * 2**bit
        (used, wanted), times = read, (top - base)[0] / (top - base)[1]
        elsewhere = (times == 1) & (used != wanted) & (used < index.size)
        miscounted = (low == 0) & ((times == 0) | ((times == 2) & (used == wanted)))
        for found in (elsewhere, miscounted):
            for row, column in np.argwhere(found & (wanted < index.size))[:1].tolist():
                own = divmod(int(wanted[row, column]), shape[1])
                source = divmod(int(used[row, column]), shape[1]) if found is elsewhere else own
                yield Misread(self._shape, (row, column), k, name, own, source, int(times[row, column]))

    def holds(self, misread: Misread, seeds: range) -> bool:
        """Try it on fresh values: the result must be the right one for operands in which that happened."""
        name, at, shown = misread.operand, misread.element, False
        for seed in seeds:
            if not (fresh := self._lab.redrawn(self._case, self._shape, seed)):
                return False
            values = self._lab.variation.operands(fresh)[name].values
            altered = values.copy()
            altered[misread.wanted] = values[misread.used]
            (got, right), (_, predicted) = (
                self._results(name, misread.k, each, misread.steps) for each in (values, altered)
            )
            if (
                got.shape != predicted.shape
                or np.isnan(got).all()
                or got[at] != misread.times * predicted[at]
            ):
                return False
            shown |= got[at] != right[at]
        return shown
