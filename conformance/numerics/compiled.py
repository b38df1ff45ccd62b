"""The inner loops of compiled.c, built into the user's cache on first use and checked at every load."""

import ctypes
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .environment import in_default_environment
from .formats import Values
from .native import own_library

SOURCE = Path(__file__).with_suffix(".c")


class Step(IntEnum):
    """How a product joins its sum."""

    FUSED = 0
    UNFUSED = 1
    WRAPPING = 2


@dataclass(frozen=True)
class Loops:
    library: ctypes.CDLL
    instructions: int
    """The instruction set that runs: 0 for the one that every processor of this kind has."""

    def ordered_sums(self, start: NDArray[Any], a: Values, b: Values, step: Step) -> NDArray[Any]:
        sums = np.array(start, order="C")
        self._call(self.library.ordered_sums, a, b, sums.ctypes.data, step)
        return sums

    def gather_terms(self, a: Values, b: Values, addend: Values | None) -> Values:
        facts = np.empty((5, len(a), b.shape[1]))
        if addend is not None:
            facts[0] = addend  # each element is read before it is overwritten
        address = facts.ctypes.data
        self._call(self.library.gather_terms, a, b, None if addend is None else address, address)
        return facts

    def _call(self, function: Any, a: Values, b: Values, *rest: object) -> None:
        a, b = np.ascontiguousarray(a, np.float64), np.ascontiguousarray(b, np.float64)
        (m, k), (rows_of_b, n) = a.shape, b.shape
        assert k == rows_of_b
        if function(self.instructions, m, n, k, a.ctypes.data, b.ctypes.data, *rest):
            raise MemoryError


@cache
def loops() -> Loops | None:
    """None where no right build can be had. Callers then use numpy, which gives the same bits."""
    library = own_library(SOURCE, lambda built: _keeps_to_ieee(_loops(built)))
    return _loops(library) if library else None


def _loops(library: ctypes.CDLL) -> Loops:
    product: list[Any] = [ctypes.c_int, *[ctypes.c_size_t] * 3, *[ctypes.c_void_p] * 2]
    library.ordered_sums.argtypes = [*product, ctypes.c_void_p, ctypes.c_int]
    library.gather_terms.argtypes = [*product, ctypes.c_void_p, ctypes.c_void_p]
    return Loops(library, library.best_instructions())


@in_default_environment
def _keeps_to_ieee(built: Loops) -> bool:
    """Try sums that change if a compiler reorders, fuses, rounds twice or assumes finite values."""
    odd, ulp = 1 + 2.0**-12, 2.0**-23
    sums = [  # the start, A's row, B's column, the step, and the sum
        (2**24, [1] * 37, [1] * 37, Step.FUSED, 2**24),
        (2**24, [1] * 37, [1] * 37, Step.UNFUSED, 2**24),
        (-1 - 2**-11, [odd], [odd], Step.FUSED, 2**-24),
        (-1 - 2**-11, [odd], [odd], Step.UNFUSED, 0),
        (2**24 + 2, [1 + ulp], [1 - ulp], Step.FUSED, 2**24 + 2),
        (2**-149, [2**-140], [1], Step.FUSED, 2**-140 + 2**-149),
        (1, [np.inf], [0], Step.FUSED, np.nan),
    ]
    # The second scale takes the inputs out of FP32's range, for which there is another loop.
    for scale in (1, 2.0**200):
        for start, row, column, step, right in sums:
            a, b = np.array([row], float) / scale, np.array([column], float).T * scale
            got = built.ordered_sums(np.full((1, 1), start, np.float32), a, b, step)
            if not np.array_equal(got, [[right]], equal_nan=True):
                return False
    terms = built.gather_terms(np.array([[3, -0.5, np.inf, 0]]), np.array([[2], [1], [-1], [1.0]]), None)
    return terms.ravel().tolist() == [6, 0.5, 2, 0.5, -np.inf]
