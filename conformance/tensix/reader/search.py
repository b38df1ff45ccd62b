"""Setups for shrinking and for fuzzing."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from ...suite.support import Support
from ..common import tile_counts
from . import contract
from .cases import Place, ReaderSetup
from .entries import problem
from .operands import LONGEST_KT, ReaderFill
from .plan import BANKS, CB_INDICES

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

_PLAIN = ReaderSetup(1, 1, 1, fill=ReaderFill.DIAGONAL)


def simpler(setup: ReaderSetup) -> Iterator[ReaderSetup]:
    """Each variant lowers a number or moves a choice to its plainest, so shrinking ends."""
    seen = {setup}
    for change in _changes(setup):
        variant = replace(setup, **change)
        if variant not in seen and problem(variant) is None:
            seen.add(variant)
            yield variant


def _changes(setup: ReaderSetup) -> Iterator[dict[str, Any]]:
    sizes = {name: getattr(setup, name) for name in ("mt", "nt", "kt", "depth")}
    yield {name: min(size, 1) for name, size in sizes.items()}
    yield {"a": _PLAIN.a, "b": _PLAIN.b, "c": _PLAIN.c, "cbs": _PLAIN.cbs}
    for lower in (lambda _: 1, lambda _: 2, lambda size: size // 2, lambda size: size - 1):
        smaller = {name: lower(size) for name, size in sizes.items() if 0 < lower(size) < size}
        if {"kt", "depth"} <= smaller.keys():
            yield {"kt": smaller["kt"], "depth": smaller["depth"]}
        yield from ({name: size} for name, size in smaller.items())
    for name in ("a", "b", "c", "cbs", "b_format", "n_major", "shrink_depth", "fill", "seed"):
        yield {name: getattr(_PLAIN, name)}


def setups(support: Support) -> "SearchStrategy[ReaderSetup]":
    from hypothesis import strategies as st

    formats = [
        kind for kind in contract.B_FORMATS if kind.name in (support.formats or ())
    ] or contract.B_FORMATS

    multiple_m, multiple_n, multiple_k = support.multiples

    @st.composite
    def drawn(draw: st.DrawFn) -> ReaderSetup:
        sides = [
            draw(tile_counts(5, support.max_m, multiple_m)),
            draw(tile_counts(12, support.max_k, multiple_k) | tile_counts(64, support.max_k, multiple_k)),
            draw(tile_counts(5, support.max_n, multiple_n)),
        ]
        if (zero := draw(st.integers(0, 39))) >= 37:
            sides[zero - 37] = 0
        mt, kt, nt = sides
        setup = ReaderSetup(
            mt,
            kt,
            nt,
            draw(st.integers(0, kt + 1) | st.integers(0, 300)),
            not draw(st.booleans()),
            draw(st.booleans()),
            draw(st.sampled_from(formats)),
            # A few choices only, since a host builds its kernels anew for each.
            cbs=draw(st.sampled_from((_PLAIN.cbs, *CB_INDICES))),
            fill=draw(st.sampled_from([fill for fill in ReaderFill if kt <= LONGEST_KT[fill]])),
            seed=draw(st.integers(0, 2**32 - 1)),
        )
        step = contract.READ_ALIGNMENT
        slots = [st.integers(0, (contract.BANK_BYTES - size) // step) for size in setup.sizes]
        a, b, c = (
            Place(*bank, step * draw(slot))
            for bank, slot in zip(draw(st.permutations(BANKS)), slots, strict=True)
        )
        return replace(setup, a=a, b=b, c=c)

    return drawn()
