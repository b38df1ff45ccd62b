"""The values of A and B. Everything is integer or exact float arithmetic, so it is the same everywhere."""

from collections.abc import Callable
from enum import StrEnum
from math import isqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...numerics.rng import Shape, Stream
from ..spec.messages import TileFormat
from ..spec.tiles import FACE, MAGNITUDE_BITS, SIDE
from .messages import Feature

Matrix = NDArray[Any]
Pair = tuple[Matrix, Matrix]
_LARGEST_A, _LARGEST_B, _LARGEST_SUM = 127, 31, 256
"""Integers up to these are exact at every fidelity, and their sums in either Dst."""


class GemmFill(StrEnum):
    SPARSE_A = "sparse-a"
    """Small integers, with one in each row of a tile of A. Nothing rounds, and every element of B counts."""
    SPARSE_B = "sparse-b"
    """The same, with one in each column of a tile of B."""
    INTEGERS = "integers"
    """Dense integers, whose sums only a 32-bit Dst holds exactly."""
    SINGLE = "single"
    """One product of full significands for each element of C, which shows a phase that is left out."""
    SAME_SIGN = "same-sign"
    """Real values, whose products never cancel, so that the bound is narrow beside C."""
    NORMAL = "normal"
    """Bell-shaped real values."""
    SPREAD = "spread"
    """Real values with exponents far apart."""
    EXTREMES = "extremes"
    """Sums that underflow and overflow, and subnormals, infinities and NaN among the inputs."""


EXACT_FILLS = (GemmFill.SPARSE_A, GemmFill.SPARSE_B)
NEED_EXACT_DATA = frozenset({Feature.RAGGED, Feature.BIAS, Feature.RELU})
REAL_FILLS = (GemmFill.SAME_SIGN, GemmFill.NORMAL, GemmFill.SPREAD)
LONGEST_EXTREMES = 2
"""In tiles. Three blocks could add infinities in L1, and what the packer then does is not known."""


class OperandSizes(NamedTuple):
    m: int
    k: int
    n: int
    formats: tuple[TileFormat, TileFormat, TileFormat]
    k_padding: int = 0

    def largest(self, operand: int, limit: int) -> int:
        """The largest integer up to `limit` that the format of A (0), B (1) or C (2) holds beside a 1."""
        kind = self.formats[operand]
        return min(limit, (1 << MAGNITUDE_BITS[kind]) - 1) if kind in MAGNITUDE_BITS else limit


def operands(fill: GemmFill, sizes: OperandSizes, stream: Stream) -> Pair:
    a, b = _FILLS[fill](sizes, stream)
    # Powers of two change no rounding, and give tiles and blocks different exponents.
    return np.ldexp(a, _rows(sizes, stream, -3, 3)), np.ldexp(b, _columns(sizes, stream, -3, 3))


def padded_operands(
    fill: GemmFill, sizes: OperandSizes, stream: Stream, biased: bool
) -> tuple[Matrix, Matrix, Matrix]:
    """Exact A and B with no zero in the padding of K, and a row that can be added to C exactly."""
    limit = sizes.largest(2, _LARGEST_SUM) // (2 if biased else 1)
    a, b, mask = _small_integers(sizes, stream, sizes.m if fill is GemmFill.SPARSE_A else sizes.n, limit)
    # A lane keeps its one element of the last tile, which moves in front of the padding.
    last = mask[:, -SIDE:]
    places = last.argmax(axis=1) % (SIDE - sizes.k_padding)
    last[...] = (places[:, None] == np.arange(SIDE)) & last.any(axis=1, keepdims=True)
    last[:, SIDE - sizes.k_padding :] = True
    a, b = (np.where(mask, a, 0.0), b) if fill is GemmFill.SPARSE_A else (a, np.where(mask.T, b, 0.0))
    return a, b, _signed(stream, limit, (sizes.n,))


def _rows(sizes: OperandSizes, stream: Stream, low: int, high: int) -> NDArray[np.int32]:
    return stream.integers(low, high, (sizes.m, 1)).astype(np.int32)


def _columns(sizes: OperandSizes, stream: Stream, low: int, high: int) -> NDArray[np.int32]:
    """One number for each 16 columns, which may share an exponent."""
    return stream.integers(low, high, (sizes.n // FACE,)).astype(np.int32).repeat(FACE)


def _signed(stream: Stream, largest: int, shape: Shape) -> Matrix:
    return stream.signs(shape) * stream.integers(1, largest, shape).astype(np.float64)


def _small_integers(
    sizes: OperandSizes, stream: Stream, lanes: int, limit: int
) -> tuple[Matrix, Matrix, Matrix]:
    """Give dense A and B, and the lanes × K mask that keeps their sums within the limit."""
    kt = sizes.k // SIDE
    # Past `limit` tiles, each lane takes part in only some of them.
    period = -(-kt // limit)
    largest_product = limit // -(-kt // period)
    largest_b = sizes.largest(1, isqrt(largest_product))
    largest_a = sizes.largest(0, largest_product // largest_b)
    places = np.argsort(stream.integers(0, 2**32, (lanes // SIDE, kt, SIDE)), kind="stable")
    mask = (places[..., None] == np.arange(SIDE)).transpose(0, 2, 1, 3).reshape(lanes, sizes.k)
    mask &= (np.arange(lanes)[:, None] + np.arange(sizes.k) // SIDE) % period == 0
    return (
        _signed(stream, largest_a, (sizes.m, sizes.k)),
        _signed(stream, largest_b, (sizes.k, sizes.n)),
        mask,
    )


def _sparse_a(sizes: OperandSizes, stream: Stream) -> Pair:
    a, b, mask = _small_integers(sizes, stream, sizes.m, sizes.largest(2, _LARGEST_SUM))
    return np.where(mask, a, 0.0), b


def _sparse_b(sizes: OperandSizes, stream: Stream) -> Pair:
    a, b, mask = _small_integers(sizes, stream, sizes.n, sizes.largest(2, _LARGEST_SUM))
    return a, np.where(mask.T, b, 0.0)


def _uncancelled(a: Matrix, b: Matrix, stream: Stream) -> Pair:
    """Give magnitudes mixed signs, such that all the products of an element of C have the same one."""
    inner = stream.signs((len(b),))
    return a * inner * stream.signs((len(a), 1)), b * inner[:, None] * stream.signs((b.shape[1],))


def _integers(sizes: OperandSizes, stream: Stream) -> Pair:
    a = stream.integers(1, sizes.largest(0, _LARGEST_A), (sizes.m, sizes.k))
    b = stream.integers(1, sizes.largest(1, _LARGEST_B), (sizes.k, sizes.n))
    return _uncancelled(a.astype(np.float64), b.astype(np.float64), stream)


def _single(sizes: OperandSizes, stream: Stream) -> Pair:
    a, b = (
        stream.signs(shape) * stream.integers(128, 255, shape) / 128
        for shape in ((sizes.m, sizes.k), (sizes.k, sizes.n))
    )
    tiles = np.arange(sizes.m) % (sizes.k // SIDE)
    places = SIDE * tiles + stream.integers(0, SIDE - 1, (sizes.m,))
    return np.where(places[:, None] == np.arange(sizes.k), a, 0.0), b


def _same_sign(sizes: OperandSizes, stream: Stream) -> Pair:
    return _uncancelled(stream.uniform((sizes.m, sizes.k)), stream.uniform((sizes.k, sizes.n)), stream)


def _normal(sizes: OperandSizes, stream: Stream) -> Pair:
    a, b = (stream.uniform((4, *shape)).sum(axis=0) - 2 for shape in ((sizes.m, sizes.k), (sizes.k, sizes.n)))
    return a, b


def _spread(sizes: OperandSizes, stream: Stream) -> Pair:
    a, b = (np.ldexp(x, stream.integers(-12, 12, x.shape).astype(np.int32)) for x in _normal(sizes, stream))
    return a, b


def _extremes(sizes: OperandSizes, stream: Stream) -> Pair:
    a, b = _same_sign(sizes, stream)
    a = np.ldexp(a, 62 * _rows(sizes, stream, -1, 1))
    b = np.ldexp(b, 62 * ((np.arange(sizes.n, dtype=np.int32) // FACE + 1) % 3 - 1))
    for matrix in (a, b):
        for value in (np.inf, -np.inf, np.nan, -0.0, 2.0**-130):
            matrix.flat[stream.integer(0, matrix.size - 1)] = value
    return a, b


_FILLS: dict[GemmFill, Callable[[OperandSizes, Stream], Pair]] = {
    GemmFill.SPARSE_A: _sparse_a,
    GemmFill.SPARSE_B: _sparse_b,
    GemmFill.INTEGERS: _integers,
    GemmFill.SINGLE: _single,
    GemmFill.SAME_SIGN: _same_sign,
    GemmFill.NORMAL: _normal,
    GemmFill.SPREAD: _spread,
    GemmFill.EXTREMES: _extremes,
}
