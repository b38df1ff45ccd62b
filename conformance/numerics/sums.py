"""Sums of products, bit for bit: by the compiled loops where they can be built, or else in numpy."""

from collections.abc import Callable
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from . import compiled
from .compiled import Step
from .formats import Values, quantum

Floats = NDArray[np.float32]
Words = NDArray[np.uint32]
CANONICAL_NAN = 0x7FC00000
_AT_ONCE = 1 << 17  # products of a small tile that are formed in one array
_EXACT_DEPTH = 1 << 20  # products of 16-bit integers that float64 sums exactly, in any order
_BLOCK_BYTES = 1 << 17  # of sums that a large tile works on at a time, so that they stay in cache


class Arithmetic(StrEnum):
    PTO = "pto"
    PTO_UNFUSED = "pto-unfused"


def scale_accumulator(c: Floats, exponents: NDArray[np.integer]) -> Floats:
    """CScale: c·2^−exponent, rounded once. NaN, infinities and zeros pass through."""
    with np.errstate(all="ignore"):
        return np.ldexp(c.astype(np.float64), -exponents.astype(np.int32)).astype(np.float32)


def accumulate_integers(start: Words, a: Values, b: Values) -> Words:
    """Add the product of two matrices of integers, of at most 16 bits, to `start`, modulo 2^32."""
    if loops := compiled.loops():
        return loops.ordered_sums(start, a, b, Step.WRAPPING)
    total = start.astype(np.int64)
    for first in range(0, len(b), _EXACT_DEPTH):
        total += (a[:, first : first + _EXACT_DEPTH] @ b[first : first + _EXACT_DEPTH]).astype(np.int64)
    return total.astype(np.uint32)


def accumulate(start: Floats, a: Values, b: Values, arithmetic: Arithmetic) -> Floats:
    """Add a[m,k]·b[k,n] to start[m,n] for each k in turn. Each product must be exact in float64."""
    fused = arithmetic == Arithmetic.PTO
    if loops := compiled.loops():
        return loops.ordered_sums(start, a, b, Step.FUSED if fused else Step.UNFUSED)
    with np.errstate(all="ignore"):
        if start.size * len(b) <= _AT_ONCE:
            products = a.T[:, :, None] * b[:, None, :]
            rounded = products.astype(np.float32)
            if not fused or ((rounded == products) | np.isnan(products)).all():
                rounded[0] += start
                return np.asarray(np.add.accumulate(rounded)[-1])
        elif _fit_fp32(a, b):
            return _by_blocks(_add_rounded, start, a.astype(np.float32), b.astype(np.float32))
        return _by_blocks(_add_fused if fused else _add_rounded, start, a, b)


def _fit_fp32(a: Values, b: Values) -> bool:
    """Tell whether FP32 holds all inputs and all products, so that fusing changes nothing."""
    width = top = bottom = 1.0
    for side in (a, b):
        finite = np.where(np.isfinite(side), side, 0.0)
        if (finite.astype(np.float32) != finite).any():
            return False
        sizes = np.abs(np.unique(finite))
        quanta = quantum(sizes)
        width, top, bottom = width * (sizes / quanta).max(), top * sizes.max(), bottom * quanta.min()
    return width <= 2**24 and top < 2.0**128 and bottom >= 2.0**-149


_Matrix = NDArray[np.floating]


def _by_blocks(
    add: Callable[[Floats, _Matrix, _Matrix], None], start: Floats, a: _Matrix, b: _Matrix
) -> Floats:
    sums = np.array(start, order="C")
    b = np.ascontiguousarray(b)
    step = max(1, _BLOCK_BYTES // b[0].nbytes)
    for row in range(0, len(sums), step):
        add(sums[row : row + step], np.ascontiguousarray(a[row : row + step].T)[:, :, None], b)
    return sums


def _add_rounded(sums: Floats, columns: _Matrix, rows: _Matrix) -> None:
    product = np.empty_like(sums)
    for column, row in zip(columns, rows, strict=True):
        np.multiply(column, row, out=product, casting="same_kind")
        sums += product


def _add_fused(sums: Floats, columns: _Matrix, rows: _Matrix) -> None:
    """Add in float64 and narrow, mending the few sums for which that would round twice.

    The second rounding can go wrong only if the first landed exactly between two FP32 numbers, and all
    such float64 values, subnormal ones too, end in 28 zero bits. Where the first rounding was inexact, one
    float64 step towards the exact sum breaks the false tie and crosses no other.
    """
    product, total = np.empty(sums.shape), np.empty(sums.shape)
    bits, tail = total.view(np.uint64), np.empty(sums.shape, np.uint64)
    for column, row in zip(columns, rows, strict=True):
        np.multiply(column, row, out=product)
        total[...] = sums
        total += product
        np.left_shift(bits, np.uint64(64 - 28), out=tail)
        if tail.min() == 0:
            taken = total - sums
            lost = (sums - (total - taken)) + (product - taken)  # Knuth's two-sum: exact
            np.nextafter(total, lost * np.inf, out=total, where=(tail == 0) & (np.abs(lost) > 0))
        sums[...] = total
