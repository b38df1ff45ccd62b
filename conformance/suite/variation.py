"""The part of a suite with which diagnosis tests explanations, and tries a failure in other forms."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from ..numerics.formats import Format, Values
from .outcome import Criteria

C = TypeVar("C")


@dataclass(frozen=True, kw_only=True, eq=False)
class CaseValues:
    """A case's right result in plain numbers, and the product that gives it, if one does."""

    number: Format
    """That of the words in a failure's excerpt."""
    right: Values
    """Those of a batch lie one below another."""
    a: Values | None = None
    b: Values | None = None
    """M×K and K×N, with every scale applied. Either may have a batch axis in front."""
    addend: Values | float = 0.0
    addend_name: str = ""
    relu: bool = False
    unwritten: float | None = None
    """What the result held before the call, if the case says."""
    sum_error: float = 0.0
    result_error: float = 0.0
    """The share of a value by which one step of the sum, and the last rounding, may move it."""

    @cached_property
    def term_sizes(self) -> Values:
        """For each element, the sum of the sizes of its finite terms."""
        if self.a is None or self.b is None:
            return np.zeros(self.right.shape)
        a, b, addend = (np.nan_to_num(np.abs(each), posinf=0) for each in (self.a, self.b, self.addend))
        return np.asarray(a @ b + addend).reshape(self.right.shape)


class OperandValues(NamedTuple):
    values: Values
    plain: float
    """The value that hides nothing and adds nothing: 1 in a factor, 0 in an addend."""


@dataclass(frozen=True, kw_only=True)
class Variation(Generic[C]):
    """Only cases that compute something are passed in. Each case that comes out has its own right result."""

    kernel_traits: Callable[[C], frozenset[str]]
    """What a backend may choose a kernel by, sizes apart: function, types and features. It needs no data."""
    values: Callable[[C, Criteria], CaseValues]
    other_kinds: frozenset[str] = frozenset()
    """Kinds of failure whose elements are of some other result than the one in `values`."""
    redrawn: Callable[[C, tuple[int, int, int], int], C | None]
    """The case at another M, N and K, with dense data from a seed that is exact in any order, if legal."""
    without: Callable[[C], Iterator[tuple[str, C]]]
    """Each feature that the case can do without, as one of its kernel traits, and the case without it."""
    siblings: Callable[[C], Iterator[tuple[str, C]]] = lambda _: iter(())
    """The case with other types, or another function, mode or β, and words to follow "passes with"."""
    operands: Callable[[C], dict[str, OperandValues]]
    """Matrices, by the names that messages give them. Those of a product are "A" and "B"."""
    given: Callable[[C, Mapping[str, Values]], C | None]
    """The case with these operands in place of its own, each rounded to its type."""
