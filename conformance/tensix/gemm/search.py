"""Setups for shrinking and for fuzzing."""

from collections.abc import Iterator
from math import lcm
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from ...suite.support import UNLIMITED, Support
from ..spec.tiles import SIDE
from .case import Setup
from .entries import problem
from .operands import Fill
from .scope import choices

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

_PLAIN = Setup(1, 1, 1)
_SIDES = ("mt", "nt", "kt")


def simpler(setup: Setup) -> Iterator[Setup]:
    """Each variant lowers a number or moves a choice to its plainest, so shrinking ends."""
    variants = dict.fromkeys(replace(setup, **change) for change in _changes(setup))
    return (variant for variant in variants if variant != setup and problem(variant) is None)


def _changes(setup: Setup) -> Iterator[dict[str, Any]]:
    columns, rows = setup.grid
    for most in (1, 2):
        sides = {name: min(getattr(setup, name), most) for name in _SIDES}
        yield {**sides, "grid": (min(columns, most), min(rows, most))}
    for name in _SIDES:
        yield from ({name: size} for size in _below(getattr(setup, name)))
    yield from ({"grid": (fewer, rows)} for fewer in _below(columns))
    yield from ({"grid": (columns, fewer)} for fewer in _below(rows))
    for name in ("a_format", "b_format", "c_format", "fidelity", "dst_bits", "fill", "seed"):
        yield {name: getattr(_PLAIN, name)}


def _below(size: int) -> list[int]:
    # Two less keeps a size even, and programs often take only such sizes.
    return [smaller for smaller in (1, 2, size // 2, size - 2, size - 1) if 0 < smaller < size]


def setups(support: Support) -> "SearchStrategy[Setup]":
    from hypothesis import strategies as st

    def side(most: int, elements: int | None, multiple: int) -> "SearchStrategy[int]":
        step = lcm(multiple, SIDE) // SIDE
        tiles = most if elements is None else min(most, elements // SIDE)
        return st.integers(1, max(1, tiles // step)).map(lambda count: count * step)

    multiple_m, multiple_n, multiple_k = support.multiples
    declared, every = choices(support)._asdict(), choices(UNLIMITED)._asdict()
    return st.builds(
        Setup,
        side(8, support.max_m, multiple_m),
        side(2, support.max_k, multiple_k) | side(12, support.max_k, multiple_k),
        side(8, support.max_n, multiple_n),
        st.tuples(st.integers(1, 10), st.integers(1, 8)),
        fill=st.sampled_from(Fill),
        seed=st.integers(0, 2**32 - 1),
        **{name: st.sampled_from(declared[name] or every[name]) for name in declared},
    ).filter(lambda setup: problem(setup) is None)
