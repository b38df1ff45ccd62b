"""What both Tensix suites do alike: sizes in tiles, C's bytes before a run, and the checks of an answer."""

import numbers
from math import lcm
from typing import TYPE_CHECKING, Protocol

from msgspec import Struct
from msgspec.structs import astuple

from ..suite.record import Shape
from ..suite.support import Support
from .spec.tiles import SIDE

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


class Tiled(Protocol):
    @property
    def mt(self) -> int: ...
    @property
    def kt(self) -> int: ...
    @property
    def nt(self) -> int: ...


def shape_of(product: Tiled) -> Shape:
    return SIDE * product.mt, SIDE * product.nt, SIDE * product.kt


def has_declared_sizes(product: Tiled, support: Support) -> bool:
    shape = shape_of(product)
    return support.fits(*shape) and support.padded(*shape) == shape


def tile_counts(most: int, largest: int | None, multiple: int) -> "SearchStrategy[int]":
    """Sides of up to `most` tiles. The other two are a declaration's limits, in elements."""
    from hypothesis import strategies as st

    step = lcm(multiple, SIDE) // SIDE
    tiles = most if largest is None else min(most, largest // SIDE)
    return st.integers(1, max(1, tiles // step)).map(lambda count: count * step)


def prior_c(size: int) -> bytes:
    """What C holds before a run: huge values in every format, which no bounded product gives."""
    return b"\xad\xde" * (size // 2)


def is_words(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


def is_counts(value: object, kind: type[Struct]) -> bool:
    return isinstance(value, kind) and all(
        isinstance(count, numbers.Integral) and int(count) >= 0 for count in astuple(value)
    )
