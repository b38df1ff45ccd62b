"""Ordered FP32 sums, and the shortcuts that provably give their bits.

Values travel as float64, which holds every element and every product exactly. Matrices are M×K and N×K.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ..arrays import Mask, Values

_CACHED_ELEMENTS = 1 << 15
"""How many values a temporary array may hold and still stay in the processor's cache."""
_FEW_PRODUCTS = 1 << 11
"""Up to here, looking for a shortcut takes longer than the sum."""


def fp32(x: Values) -> Values:
    return x.astype(np.float32).astype(np.float64)


def sticky_sum(x: Values, y: Values) -> Values:
    """Add, rounding to odd. The result rounds to any narrower format as the exact sum would."""
    total = x + y
    from_y = total - x
    lost = (x - (total - from_y)) + (y - from_y)
    # An infinite or NaN sum loses NaN, which compares false.
    nudge = (np.abs(lost) > 0) & ((total.view(np.int64) & 1) == 0)
    return np.where(nudge, np.nextafter(total, lost * np.inf), total)


def products(a: Values, b: Values) -> Values:
    """Return all K×M×N products."""
    return np.multiply(a.T[:, :, None], b.T[:, None, :], order="C")


def fused_sum(terms: Values) -> Values:
    """Add exact terms in order along the first axis, with one rounding to FP32 after each."""
    total = fp32(terms[0])
    length = max(1, min(256, _CACHED_ELEMENTS // max(1, total.size)))
    for first in range(1, len(terms), length):
        total = _add_block(total, terms[first : first + length])
    return total


def _add_block(total: Values, terms: Values) -> Values:
    trail = np.concatenate([total[None], terms], dtype=np.float32)
    if not (np.abs(trail[1:] - terms) > 0).any():
        # FP32 holds every term, so its own addition is the fused one.
        return _fp32_chain(trail)
    # Rounding to float64 first is one call a step. It misleads only where it lands on a tie of FP32, which
    # leaves the low 28 bits clear, and checking all such steps at once is cheap.
    for before, term, after in zip(trail, terms, trail[1:], strict=False):
        np.add(before, term, out=after)
    wide = trail[:-1] + terms
    ties = (wide.view(np.int64) & (2**28 - 1) == 0) & (wide != trail[1:])
    once = fp32(sticky_sum(trail[:-1][ties].astype(np.float64), terms[ties]))
    if ((once == trail[1:][ties]) | np.isnan(once)).all():
        return np.asarray(trail[-1], np.float64)
    for term in terms:
        total = fp32(sticky_sum(total, term))
    return total


def _fp32_chain(terms: NDArray[np.float32]) -> Values:
    # numpy reduces in order along any axis but the fastest, where it adds pairwise. −0 is the neutral start.
    if terms[0].size > 8 and terms.flags.c_contiguous:
        return np.asarray(np.add.reduce(terms, initial=-0.0), np.float64)
    return np.asarray(np.add.accumulate(terms)[-1], np.float64)


def ordered_product(first: Values, a: Values, b: Values, fused: bool) -> Values:
    """Add the products to `first` in order of k. Unless `fused`, each is rounded to FP32 beforehand."""
    (m, n), k = first.shape, a.shape[1]
    if m * n * k <= _FEW_PRODUCTS:
        terms = products(a, b)
        return _add_block(fp32(first), terms if fused else fp32(terms))
    first = fp32(first)
    if m * n < 24 * (m + n):
        # The proof takes a few passes over A and B, which a thin product does not repay.
        return _step_by_step(first, a, b, fused)
    total, proven = exact_product(first, a, b)
    # One infinity or NaN reaches a whole row or column, and no more.
    rows = proven.mean(axis=1) < 0.5
    columns = ~proven[~rows].all(axis=0)
    if rows.any():
        total[rows] = _step_by_step(first[rows], a[rows], b, fused)
    if columns.any():
        rest = np.ix_(~rows, columns)
        total[rest] = _step_by_step(first[rest], a[~rows], b[columns], fused)
    return total


def exact_product(first: Values, a: Values, b: Values) -> tuple[Values, Mask]:
    """Sum with BLAS, and say where that is proven to give the ordered sum's bits.

    If every term of a sum is a multiple of a unit, and their sizes add up to at most 2^24 units, then every
    partial sum in any order is such a multiple too. Inside FP32's range, no step rounds.
    """
    row_units, column_units = (_units(side).min(axis=1, initial=np.inf) for side in (a, b))
    unit = np.minimum(np.outer(row_units, column_units), _units(first))
    sizes = np.abs(a) @ np.abs(b).T + np.abs(first)
    proven = (sizes <= unit * 2.0**24) & (unit >= 2.0**-149) & (sizes < 2.0**128)
    # A zero sum is +0 unless all its terms are −0, which BLAS does not tell.
    proven &= (sizes > 0) | ~np.signbit(first)
    # A BLAS may skip zeros, and so miss 0 × ∞.
    proven &= np.outer(np.isfinite(a).all(axis=1), np.isfinite(b).all(axis=1))
    return a @ b.T + first + 0.0, proven


def _units(x: Values) -> Values:
    """Return the value of each element's lowest set bit, or infinity for a zero."""
    size = np.abs(x)
    bits = size.view(np.int64)
    # A power of two has no fraction bit to clear, so it is its own unit.
    rest = (bits & (bits - 1)) * (bits & (2**52 - 1) != 0)
    units: Values = size - rest.view(np.float64)
    units[bits == 0] = np.inf
    return units


def _extent(x: Values) -> tuple[int, int, int]:
    """Bound the finite elements: their significant bits, and the exponents of their last bit and size."""
    fraction = int(np.bitwise_or.reduce(x.view(np.int64), axis=None)) | 2**52
    width = 54 - (fraction & -fraction).bit_length()
    exponents = np.frexp(x)[1]
    return width, int(exponents.min()) - width, int(exponents.max())


def _fp32_holds(width: int, last: int, top: int) -> bool:
    return width <= 24 and last >= -149 and top <= 128


def _step_by_step(first: Values, a: Values, b: Values, fused: bool) -> Values:
    if len(a) > len(b):
        # numpy's inner loop runs along a row, so rows should be long.
        return _step_by_step(first.T, b, a, fused).T
    left, right = _extent(a), _extent(b)
    product = (x + y for x, y in zip(left, right, strict=True))
    narrow = _fp32_holds(*left) and _fp32_holds(*right) and (not fused or _fp32_holds(*product))
    a_by_k, b_by_k = (np.ascontiguousarray(side.T, np.float32 if narrow else np.float64) for side in (a, b))
    total = np.empty(first.shape)
    for rows in slices(len(a), _CACHED_ELEMENTS // 8 // len(b)):
        part = first[rows]
        length = max(1, min(1024, _CACHED_ELEMENTS * (4 if narrow else 1) // part.size))
        trail = np.empty((length + 1, *part.shape), a_by_k.dtype)
        for ks in slices(len(a_by_k), length):
            x, y = a_by_k[ks, rows, None], b_by_k[ks, None]
            terms = np.multiply(x, y, out=trail[1 : len(x) + 1])
            if narrow:
                trail[0] = part
                part = _fp32_chain(trail[: len(x) + 1])
            else:
                part = _add_block(part, terms if fused else fp32(terms))
        total[rows] = part
    return total


def slices(count: int, length: int) -> Iterator[slice]:
    length = max(1, length)
    return (slice(start, start + length) for start in range(0, count, length))
