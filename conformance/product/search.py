"""Smaller sizes and plainer values for shrinking, and fresh sizes for fuzzing."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ..numerics.formats import Codes

if TYPE_CHECKING:
    from hypothesis.strategies import DrawFn

WRITTEN_OUT = 4096
"""The most elements that a drawn case may have if it is to be shrunk value by value."""
_BLOCKS = (1, 4, 6, 8, 14, 16, 24, 32, 48, 64, 96, 128, 168, 256, 384, 512, 1024, 2048, 4096)
_FUZZ_PRODUCTS = 2**25
_FUZZ_ELEMENTS = 2**20


def smaller_sizes(sizes: Mapping[str, int]) -> Iterator[tuple[str, int]]:
    """Take ever less off each size, so that repeating this finds the least size that fails by bisection."""
    for halvings in range(max(sizes.values()).bit_length()):
        for axis in "knm":
            if (step := (sizes[axis] - 1) >> halvings) > 0:
                yield axis, sizes[axis] - step


def cuts(size: int, anywhere: bool) -> Iterator[NDArray[np.intp]]:
    """The indices to keep: a half, then all but a smaller and smaller piece."""
    every = np.arange(size)
    piece = size // 2
    while piece:
        if not anywhere:
            yield every[:-piece]
        for start in sorted({0, size - piece, *range(0, size, piece)[:8]}) if anywhere else ():
            yield np.delete(every, slice(start, start + piece))
        piece //= 2


def plainer_values(codes: Codes, plainest: int, zero_too: bool) -> Iterator[Codes]:
    """Move elements to the plainest code or, failing that, to zero: all at once, then in smaller runs."""
    for target in (plainest, 0) if zero_too else (plainest,):
        odd = np.flatnonzero((codes != plainest) & (codes != target))
        piece = len(odd)
        while piece and len(odd) <= 16 * piece:
            for start in range(0, len(odd), piece):
                changed = codes.copy()
                changed.flat[odd[start : start + piece]] = target
                yield changed
            piece //= 2


def draw_sizes(draw: "DrawFn", limits: Mapping[str, int | None]) -> tuple[int, int, int]:
    """M, N and K, each near a few of the blocks that libraries use."""
    from hypothesis import strategies as st

    sizes = dict.fromkeys("mnk", 1)
    for axis in draw(st.permutations("mnk")):
        m, n, k = sizes.values()
        most = min(_FUZZ_PRODUCTS // (m * n * k), _FUZZ_ELEMENTS // max(m, n, k), limits[axis] or 2**14)
        block = draw(st.sampled_from([size for size in _BLOCKS if size <= most]))
        rest = draw(st.sampled_from([0, 1, -1]) | st.integers(0, block - 1))
        sizes[axis] = min(max(block * draw(st.integers(1, 3)) + rest, 1), most)
    return sizes["m"], sizes["n"], sizes["k"]
