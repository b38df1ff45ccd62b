"""The matrix unit of a Blackhole Tensix core, bit for bit.

Dst is held as float64, which is wide enough for every operation here to be exact. Its infinity is 2^128,
since that is how the unit reads it back. docs/tensix-arithmetic.md states the rules.
"""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .tiles import SIDE
from .unpacker import Unpacked

Dst = NDArray[np.float64]
INFINITY = 2.0**128
SMALLEST = 2.0**-126
SIGNIFICANT_BITS = {16: 8, 32: 24}
"""By the width of Dst."""
PHASES = ((0, 0, 0), (0, 1, 5), (1, 0, 7), (1, 1, 12))
"""For each phase: A's piece and B's piece (0 high, 1 low), and how far their product lies below the first."""
_LANES = 8
_ABSENT = -1000
"""The exponent of a zero, so low that its products never set a group's exponent."""
_COLUMNS_AT_ONCE = 2 * SIDE


def rounded_away(values: Dst, bits: int) -> Dst:
    """Round to so many significant bits, ties away from zero."""
    dropped = 53 - bits
    return (values.view(np.int64) + (1 << dropped - 1) & -(1 << dropped)).view(np.float64)


def in_range(values: Dst) -> Dst:
    """Flush what is too small for Dst to +0, and make what is too large infinite."""
    return np.where(np.abs(values) < SMALLEST, 0.0, np.minimum(np.maximum(values, -INFINITY), INFINITY))


def exponent_fields(values: Dst) -> NDArray[np.int64]:
    """The exponent field that each value has in FP32."""
    return np.maximum((values.view(np.int64) >> 52 & 0x7FF) - (1023 - 127), 0)


def pieces(operand: Unpacked, left: bool) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Split significands into the signed high and low pieces that the multipliers take."""
    magnitudes, signs = np.abs(operand.significands), np.sign(operand.significands).astype(np.float32)
    high, low = (magnitudes >> 4, (magnitudes & 15) << 3) if left else (magnitudes >> 6, magnitudes >> 1 & 31)
    return signs * high, signs * low


def accumulate(dst: Dst, a: Unpacked, b: Unpacked, phases: int, dst_bits: int) -> Dst:
    """Give Dst after it has gained A·B, one tile pair after another."""
    result = np.empty_like(dst)
    # A few tiles at a time, so that their products stay in the cache.
    for row, column in product(range(0, dst.shape[0], SIDE), range(0, dst.shape[1], _COLUMNS_AT_ONCE)):
        rows, columns = slice(row, row + SIDE), slice(column, column + _COLUMNS_AT_ONCE)
        sums = dst[rows, columns].copy()
        for k in range(0, a.exponents.shape[1], SIDE):
            sums = _tile_pair(sums, a[rows, k : k + SIDE], b[k : k + SIDE, columns], phases, dst_bits)
        result[rows, columns] = sums
    return result


def _tile_pair(dst: Dst, a: Unpacked, b: Unpacked, phases: int, dst_bits: int) -> Dst:
    # Axes: step, group, lane, row, column.
    def left(matrix: NDArray[Any]) -> NDArray[Any]:
        return np.ascontiguousarray(matrix.T).reshape(2, 2, _LANES, -1, 1)

    def right(matrix: NDArray[Any]) -> NDArray[Any]:
        return matrix.reshape(2, 2, _LANES, 1, -1)

    a_exponents, b_exponents = (np.where(side.exponents == 0, _ABSENT, side.exponents) for side in (a, b))
    exponents = left(a_exponents) + right(b_exponents)
    largest = exponents.max(axis=2, keepdims=True)
    # Each weight is (1 + 2^−13)·2^(exponent − largest). Products have 12 bits, so the first factor moves
    # a tie away from zero and nothing else across one: rint then rounds as the unit does.
    fields = np.maximum(exponents - (largest - 127), 127 - 16).astype(np.int32)
    weights = (fields << 23 | 1 << 10).view(np.float32)
    a_pieces, b_pieces = pieces(a, left=True), pieces(b, left=False)
    for a_piece, b_piece, shift in PHASES[:phases]:
        products = weights * right(b_pieces[b_piece])
        products *= left(a_pieces[a_piece])
        sums = np.rint(products, out=products).sum(axis=2)
        group_exponents = np.maximum(largest[:, :, 0].astype(np.int64) - 127 - shift, 0)
        sums[group_exponents == 0] = 0
        for step in range(2):
            dst = _step(dst, sums[step], group_exponents[step], dst_bits)
    return dst


def _step(dst: Dst, sums: NDArray[np.float32], exponents: NDArray[np.int64], dst_bits: int) -> Dst:
    """Add the sums of two groups of eight products to Dst."""
    common = np.maximum(np.maximum(exponents[0], exponents[1]), exponent_fields(dst))
    groups = np.floor(sums * _power_of_two(exponents - common + 13) + 0.5)
    held = np.floor(np.abs(dst) * _power_of_two(150 - common) + 0.5)
    if dst_bits == 16:
        groups, held = (np.floor(term * 2.0**-13 + 0.5) * 2.0**13 for term in (groups, held))
    total = (groups[0] + groups[1] + np.copysign(held, dst)) * _power_of_two(common - 150)
    return in_range(rounded_away(total, SIGNIFICANT_BITS[dst_bits]))


def _power_of_two(exponents: NDArray[np.int64]) -> NDArray[np.float64]:
    return (exponents + 1023 << 52).view(np.float64)
