"""The results that the `portable` level admits for each element. docs/levels.md derives the bound."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..numerics.formats import Values, quantum
from .datatypes import FORMATS
from .messages import Role
from .product import Product

Mask = NDArray[np.bool_]
_MIN_NORMAL = 2.0**-126
_TERMS_AT_ONCE = 1 << 18


@dataclass(frozen=True, eq=False)
class Envelope:
    low: Values
    high: Values
    """The closed range of admitted values. Both are NaN where the result must be a NaN."""
    order_dependent: Mask
    """Overflow lets the order of summation decide between numbers, infinities and NaN: all is admitted."""
    too_wide: Mask
    """The bound is as large as the sum it guards, so staying inside it shows nothing."""

    def admits(self, values: Values) -> Mask:
        inside = (self.low <= values) & (values <= self.high)
        return np.where(np.isnan(self.low), np.isnan(values), inside) | self.order_dependent


class _Terms:
    """What the bound needs to know of each element's terms, gathered a batch of terms at a time."""

    def __init__(self, shape: tuple[int, int]) -> None:
        self.positive, self.negative, self.count = np.zeros(shape), np.zeros(shape), np.zeros(shape)
        self.quantum = np.full(shape, np.inf)
        self.special = np.zeros(shape)
        """The sum of the terms that are not finite: 0, an infinity or NaN."""
        self.flushable = np.zeros(shape)
        """The total size of the terms that a flushed input would turn into zero, or from infinite to NaN."""

    def add(self, terms: Values, flushable: Mask | None) -> None:
        finite = np.where(np.isfinite(terms), terms, 0.0)
        self.positive += np.maximum(finite, 0).sum(axis=0)
        self.negative += np.maximum(-finite, 0).sum(axis=0)
        self.count += np.count_nonzero(finite, axis=0)
        self.quantum = np.minimum(self.quantum, quantum(finite).min(axis=0))
        self.special += (terms - finite).sum(axis=0)
        if flushable is not None:
            self.flushable += np.where(flushable, np.abs(terms), 0.0).sum(axis=0)


def _subnormal(product: Product, matrix: Role, scaled: Values) -> Mask:
    """Mark inputs that are subnormal in their own format, in FP32 once scaled, or through their scale."""
    small = np.abs(product.decoded(matrix)) < FORMATS[product.type_of(matrix)].min_normal
    scales = product.scales(matrix)
    if scales is not None:
        small |= (scales < _MIN_NORMAL) | (np.abs(scaled) < _MIN_NORMAL)
    return np.asarray(small & (scaled != 0))


def _batches(product: Product, flush: bool) -> Iterator[tuple[Values, Mask | None]]:
    a, b = product.a.T[:, :, None], product.b[:, None, :]
    if flush:
        small_a = _subnormal(product, Role.A, product.a).T[:, :, None]
        small_b = _subnormal(product, Role.B, product.b)[:, None, :]
    step = max(1, _TERMS_AT_ONCE // (a.shape[1] * b.shape[2]))
    for first in range(0, len(a), step):
        ks = slice(first, first + step)
        yield a[ks] * b[ks], (small_a[ks] | small_b[ks]) if flush else None
    if Role.C in product.operands:
        shift = product.operands[Role.C_SCALE].astype(np.int32) if Role.C_SCALE in product.operands else 0
        yield np.ldexp(product.decoded(Role.C), -shift)[None], None
    if Role.BIAS in product.operands:
        yield product.decoded(Role.BIAS)[None], None


def envelope(product: Product, accumulator_bits: int, flush_subnormals: bool) -> Envelope:
    """Bound a float product for an accumulator with this many fraction bits and FP32's exponent range."""
    with np.errstate(all="ignore"):
        terms = _Terms((len(product.a), product.b.shape[1]))
        for batch, flushable in _batches(product, flush_subnormals):
            terms.add(batch, flushable)
        peak = np.maximum(terms.positive, terms.negative)
        error = _error(terms, peak, accumulator_bits, flush_subnormals)
        total = terms.positive - terms.negative
        low, high = total - error, total + error

        finite = terms.special == 0
        too_wide = finite & (error >= peak) & (error > 0)
        largest = (2 - 2.0**-accumulator_bits) * 2.0**127
        up, down = terms.positive + error > largest, terms.negative + error > largest
        # With terms of one sign, every order overflows the same way: to infinity or, truncating, to the top.
        low, high = (
            np.where(up, np.minimum(low, largest), low),
            np.where(down, np.maximum(high, -largest), high),
        )
        low, high = np.where(down, -np.inf, low), np.where(up, np.inf, high)
        has_positive = (terms.positive > 0) | (terms.special > 0)
        has_negative = (terms.negative > 0) | (terms.special < 0)
        clash = (up & (terms.positive > 0) & has_negative) | (down & (terms.negative > 0) & has_positive)
        order_dependent = (clash | np.isinf(terms.flushable)) & ~np.isnan(terms.special)
        low, high = np.where(finite, low, terms.special), np.where(finite, high, terms.special)
    return Envelope(low, high, order_dependent, too_wide)


def _error(terms: _Terms, peak: Values, bits: int, flush: bool) -> Values:
    """The most by which any admitted way of summing the finite terms misses their exact sum."""
    unit = 2.0**-bits
    floor = _MIN_NORMAL if flush else _MIN_NORMAL * unit
    underflows = terms.quantum < floor
    exact = (peak < terms.quantum * 2 / unit) & ~underflows
    alone = terms.count == 1
    growth = np.expm1(np.where(alone, 1, 2 * terms.count + 1) * np.log1p(unit))
    error = peak * growth + np.where(
        underflows, np.where(alone, 1, 3 * terms.count) * floor * (1 + growth), 0
    )
    # Our own float64 sums err too: by less than 2^-52 of the peak a term, and a few ulps in the lines above.
    error = error * (1 + 2.0**-40) + peak * (terms.count + 2) * 2.0**-51
    return np.where(exact, 0.0, error) + np.where(np.isfinite(terms.flushable), terms.flushable, 0.0)
