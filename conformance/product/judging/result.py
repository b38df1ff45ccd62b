"""A result to be judged, and what judging needs of its case."""

from typing import NamedTuple, Protocol

import numpy as np

from ...numerics.formats import Values
from ...numerics.terms import Mask
from ..messages import DataType
from ..product import Product, Words


class ProductCase(Protocol):
    """A case, as far as its result goes. `product` may cost something, and a pass at `strict` needs none."""

    @property
    def product(self) -> Product: ...

    @property
    def result_type(self) -> DataType: ...

    @property
    def is_float(self) -> bool: ...

    @property
    def prior_word(self) -> int | None:
        """What each element of D held before the run, if the case says."""

    @property
    def open_elements(self) -> bytes:
        """M×N flags for the elements that rest on an open point; empty if none does."""

    @property
    def element_point(self) -> str:
        """That open point."""

    def words(self, arithmetic: str) -> Words: ...

    def open_mask(self) -> Mask: ...

    def place_of(self, row: int) -> str:
        """Words that follow an element's index, such as " on PE 2"."""


class ProductResult(NamedTuple):
    """A well-formed answer to a case."""

    case: ProductCase
    got: Words
    """M×N."""
    undriven: Mask | None = None
    """The elements with x or z bits."""
    logical: bool = False
    """It came from the `matmul` method, the only one whose result may be declared narrow."""
    not_exercised: tuple[str, ...] = ()
    padded_to: tuple[int, int, int] | None = None
    """M, N and K as they were sent, if the backend asked for padding."""


def values_of(words: Words) -> Values:
    with np.errstate(invalid="ignore"):
        return words.view(np.float32).astype(np.float64)


def is_zero(words: Words) -> Mask:
    return np.asarray(words & 0x7FFFFFFF == 0)


def is_nan(words: Words) -> Mask:
    return np.asarray(words & 0x7FFFFFFF > 0x7F800000)
