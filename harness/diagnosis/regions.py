"""Where the wrong elements lie, in words that hold for results of many sizes."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, Self

from ...conformance.suite.excerpt import Excerpt

_BLOCKS = (2, 4, 6, 8, 12, 16, 32, 64, 128, 256)
_CANDIDATES = 8
_LEAST_FILLED = 0.4
"""A wrong computation may still give some right elements, so not every failure fills its region."""
_LEAST_BITS = 16


class WrongLines(NamedTuple):
    """A result as the backend computed it, with a bit for each wrong row and each wrong column."""

    shape: tuple[int, int]
    row_bits: int
    column_bits: int

    @classmethod
    def of(cls, excerpt: Excerpt, sent: tuple[int, int]) -> Self:
        """Padding is not judged, so it is taken to be as wrong as the last line before it."""
        rows, columns = (
            bits | _span(size, padded) if bits.bit_length() == size else bits
            for bits, size, padded in zip(
                (excerpt.row_bits, excerpt.column_bits), excerpt.shape, sent, strict=True
            )
        )
        return cls(sent, rows, columns)


class _Form(Enum):
    FROM = auto()
    SPAN = auto()
    LAST = auto()
    TAIL = auto()
    OF_EACH = auto()


@dataclass(frozen=True)
class Region:
    """Some of the rows, or some of the columns."""

    axis: int
    form: _Form
    first: int = 0
    stop: int = 0
    block: int = 0

    def __str__(self) -> str:
        line, first, last = ("row", "column")[self.axis], self.first, self.stop - 1
        span = f"{line} {first}" if first == last else f"{line}s {first} to {last}"
        match self.form:
            case _Form.FROM:
                return f"all but {line} 0" if first == 1 else f"{line}s from {first} on"
            case _Form.SPAN:
                return span
            case _Form.LAST:
                return f"the last {line}" if self.stop == 1 else f"the last {self.stop} {line}s"
            case _Form.TAIL:
                return f"the {line}s after the last whole block of {self.block}"
            case _Form.OF_EACH if self.block == 2:
                return f"the {'odd' if first else 'even'} {line}s"
            case _Form.OF_EACH:
                return f"{f'the last {line}' if first == self.block - 1 else span} of each {self.block}"

    def holds(self, result: WrongLines) -> bool:
        return not _wrong(result, self.axis) & ~_lines(self, result.shape[self.axis])


def _wrong(result: WrongLines, axis: int) -> int:
    return result.column_bits if axis else result.row_bits


def _span(first: int, stop: int) -> int:
    return (1 << stop) - (1 << first) if first < stop else 0


@lru_cache(maxsize=1 << 14)
def _lines(region: Region, size: int) -> int:
    """Mark, as bits, the region's lines among so many."""
    match region.form:
        case _Form.FROM:
            return _span(region.first, size)
        case _Form.SPAN:
            return _span(region.first, min(region.stop, size))
        case _Form.LAST:
            return _span(max(0, size - region.stop), size)
        case _Form.TAIL:
            return _span(size - size % region.block, size)
        case _Form.OF_EACH:
            one = _span(region.first, region.stop)
            return sum(one << start for start in range(0, size, region.block)) & _span(0, size)


def _guesses(axis: int, wrong: int, size: int) -> Iterator[Region]:
    first = (wrong & -wrong).bit_length() - 1
    stop = first + (~wrong >> first & -(~wrong >> first)).bit_length() - 1
    yield Region(axis, _Form.FROM, first)
    yield Region(axis, _Form.LAST, stop=size - first)
    yield from (Region(axis, _Form.TAIL, block=block) for block in _BLOCKS)
    yield Region(axis, _Form.SPAN, first, stop)
    yield from (Region(axis, _Form.OF_EACH, first, stop, block) for block in _BLOCKS if stop <= block)


@lru_cache(maxsize=1 << 12)
def _filled(axis: int, wrong: int, size: int) -> tuple[Region, ...]:
    """Give the regions that are just these lines, unless they are all the lines."""
    if wrong.bit_count() == size:
        return ()
    return tuple(region for region in _guesses(axis, wrong, size) if _lines(region, size) == wrong)


def _surprise(region: Region, inside: Sequence[WrongLines]) -> float:
    """In bits: how unlikely it is that lines drawn at random all lie in the region."""
    sizes = {its.shape[region.axis]: _wrong(its, region.axis).bit_count() for its in inside}
    return sum(wrong * math.log2(size / _lines(region, size).bit_count()) for size, wrong in sizes.items())


def best_region(results: Sequence[WrongLines], axis: int) -> tuple[Region, int] | None:
    """Give the region that the most failures fill, with the number that lie inside it."""
    filled = Counter(
        region for its in results for region in _filled(axis, _wrong(its, axis), its.shape[axis])
    )
    for region, count in filled.most_common(_CANDIDATES):
        inside = [its for its in results if region.holds(its)]
        # A result that lies wholly inside the region shows nothing either way.
        partly = sum(_lines(region, its.shape[axis]).bit_count() < its.shape[axis] for its in inside)
        if count >= _LEAST_FILLED * partly and count + _surprise(region, inside) >= _LEAST_BITS:
            return region, len(inside)
    return None


def where(results: Sequence[WrongLines]) -> list[Region]:
    """Give the rows and the columns to which all the wrong elements keep, if they do."""
    found = filter(None, (best_region(results, axis) for axis in (0, 1)))
    return [region for region, inside in found if inside == len(results)]
