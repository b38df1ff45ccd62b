"""The results that summing terms in any order can give. docs/levels.md derives the bound."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .formats import FP32, Format, Values
from .terms import Mask, Terms, finite_part, gather, meet

_SCREENED_K = 32


@dataclass(frozen=True)
class Accumulator:
    fraction_bits: int
    flushes_subnormals: bool = False
    exponents: Format = FP32
    """The format whose range of exponents it has."""

    @property
    def unit(self) -> float:
        """A cut moves a value by less than this part of the largest value in its step."""
        return 2.0**-self.fraction_bits

    @property
    def floor(self) -> float:
        """What a cut near zero can lose."""
        return self.exponents.min_normal * (1 if self.flushes_subnormals else self.unit)

    @property
    def largest(self) -> float:
        return (2 - self.unit) * 2.0**self.exponents.bias

    def growth(self, cuts: Values | int) -> Values:
        """The relative error after so many cuts."""
        return np.asarray(np.expm1(cuts * np.log1p(self.unit)))


class Losses(NamedTuple):
    """What an element can lose besides the cuts of summing its terms. Each field has one entry an element."""

    cuts: Values
    """Further cuts, made in scaling sums by a number that is no power of two."""
    flushed: Values
    """The total size of the terms that a flushed input turns into zero, or from infinite to NaN."""
    alignment: Values
    """The largest nominal size of a product with a subnormal input, to which an adder may align the rest."""
    underflow: Values
    """What cuts near zero can lose before scaling."""
    positive: Values
    negative: Values
    """What sums of each sign that overflow before scaling lose, if they stop at the largest finite number."""


def no_losses(shape: tuple[int, ...]) -> Values:
    """Room for the fields of Losses."""
    return np.zeros((len(Losses._fields), *shape))


@dataclass(frozen=True, eq=False)
class Envelope:
    low: Values
    high: Values
    """The closed range of admitted values. Both are NaN where the result must be a NaN."""
    infinity: Values
    """An infinity that is admitted as well, though not the numbers up to it; NaN where none is."""
    order_dependent: Mask
    """Overflow lets the order of summation decide between numbers, infinities and NaN: all is admitted."""
    too_wide: Mask
    """The bound is as large as the sum it guards, so staying inside it shows nothing."""

    def part(self, elements: slice, shape: tuple[int, ...]) -> "Envelope":
        return Envelope(*(field[elements].reshape(shape) for field in vars(self).values()))

    def admits(self, values: Values) -> Mask:
        inside = (self.low <= values) & (values <= self.high) | (values == self.infinity)
        return np.asarray(inside | (np.isnan(self.low) & np.isnan(values)) | self.order_dependent)


def flushed_products(a: Values, b: Values, small_a: Mask, small_b: Mask) -> Values:
    """The total size of each element's products with a marked input; infinite if one of them is."""
    left, right = np.abs(finite_part(a)), np.abs(finite_part(b))
    lost = np.where(small_a, left, 0.0) @ right + np.where(small_a, 0.0, left) @ np.where(small_b, right, 0.0)
    return np.where(meet(small_a, np.isinf(b)) | meet(np.isinf(a), small_b), np.inf, lost)


def nominal_sizes(values: Values, least: Values | float) -> Values:
    """The least power of two that is not below each value's leading bit or `least`; 0 if it adds nothing."""
    fraction, exponent = np.frexp(least)
    at_least = np.ldexp(1.0, exponent - (fraction == 0.5))
    sizes = np.maximum(np.ldexp(0.5, np.frexp(values)[1]), at_least)
    return np.where(np.isfinite(values) & (values != 0), sizes, 0.0)


def largest_products(a: Values, b: Values) -> Values:
    """Each element's largest product, for matrices that hold only zeros and powers of two."""
    return 1 / Terms(*gather(finite_part(1 / a), finite_part(1 / b))).quantum


def alignment_sizes(
    a: Values, b: Values, least_a: Values | float, least_b: Values | float, harmless: Values
) -> Values | None:
    """Give `Losses.alignment` for inputs that are subnormal under these sizes; None if it is nowhere above
    `harmless`, up to which it cuts no term."""
    small_a, small_b = (np.abs(a) < least_a) & (a != 0), (np.abs(b) < least_b) & (b != 0)
    if not (small_a.any() or small_b.any()):
        return None
    a, b = nominal_sizes(a, least_a), nominal_sizes(b, least_b)
    a, b = np.hstack([a * small_a, a]), np.vstack([b, b * small_b])
    # The maxima of short stretches of K give an upper limit for a fraction of the work.
    starts = np.arange(0, len(b), _SCREENED_K)
    screened = largest_products(np.maximum.reduceat(a, starts, 1), np.maximum.reduceat(b, starts, 0))
    return None if (screened <= harmless).all() else largest_products(a, b)


def add_block_losses(
    losses: Losses, a: Values, b: Values, least_scale: Values, most_scale: Values, accumulator: Accumulator
) -> None:
    """Add what one block of products can lose by being summed first and scaled afterwards.

    `a` and `b` are scaled. Each element's sum is scaled in the end by a factor between the two given.
    """
    terms = Terms(*gather(a, b))
    growth = 1 + accumulator.growth(2 * terms.nonzero + 1)
    least_scale, most_scale = finite_part(least_scale), finite_part(most_scale)
    underflows = terms.quantum < accumulator.floor * most_scale
    lost = np.where(underflows, (3 * terms.nonzero - 2) * accumulator.floor * most_scale, 0.0)
    losses.underflow[...] += lost
    error = np.maximum(terms.positive, terms.negative) * (growth - 1) + lost * growth
    error[_is_exact(terms, accumulator) & ~underflows] = 0
    for total, excess in ((terms.positive, losses.positive), (terms.negative, losses.negative)):
        excess += np.where(total > 0, np.maximum(total + error - accumulator.largest * least_scale, 0), 0)


def enclose(terms: Terms, losses: Losses | None, accumulator: Accumulator) -> Envelope:
    """Bound each element. The fields of both arguments may have any one shape."""
    with np.errstate(all="ignore"):
        peak, total = np.maximum(terms.positive, terms.negative), terms.positive - terms.negative
        error = _error(terms, losses, peak, accumulator)
        low, high, reach = total - error, total + error, error
        infinity = np.full(peak.shape, np.nan)
        undecided = np.zeros(peak.shape, bool)
        if losses is not None:
            rises, falls = losses.positive > 0, losses.negative > 0
            low, high = low - losses.positive, high + losses.negative
            reach = error + np.maximum(losses.positive, losses.negative)
            infinity[rises], infinity[falls] = np.inf, -np.inf
            undecided = (rises | (terms.special > 0)) & (falls | (terms.special < 0)) | np.isinf(
                losses.flushed
            )
        finite, largest = terms.special == 0, accumulator.largest
        too_wide = finite & (reach >= peak) & (reach > 0)
        up, down = terms.positive + error > largest, terms.negative + error > largest
        if up.any() or down.any():
            # Terms of one sign overflow alike in every order: to infinity or, truncating, to the top.
            low = np.where(down, -np.inf, np.where(up, np.minimum(low, largest), low))
            high = np.where(up, np.inf, np.where(down, np.maximum(high, -largest), high))
            has_positive = (terms.positive > 0) | (terms.special > 0)
            has_negative = (terms.negative > 0) | (terms.special < 0)
            undecided |= up & (terms.positive > 0) & has_negative | down & (terms.negative > 0) & has_positive
        if not finite.all():
            low, high = np.where(finite, low, terms.special), np.where(finite, high, terms.special)
            infinity[~finite] = np.nan
            undecided &= ~np.isnan(terms.special)
    return Envelope(low, high, infinity, undecided, too_wide)


def _is_exact(terms: Terms, accumulator: Accumulator) -> Mask:
    """Tell whether the accumulator's bits hold every partial sum, in every order."""
    return np.asarray(np.maximum(terms.positive, terms.negative) < terms.quantum * (2 / accumulator.unit))


def _error(terms: Terms, losses: Losses | None, peak: Values, accumulator: Accumulator) -> Values:
    """The most by which any admitted way of summing the finite terms misses their exact sum."""
    floor = (
        accumulator.floor
        if losses is None
        else np.maximum(accumulator.floor, accumulator.unit * losses.alignment)
    )
    underflows = terms.quantum < floor
    exact = _is_exact(terms, accumulator) & ~underflows
    if losses is None and exact.all():
        return np.zeros(peak.shape)
    alone = terms.nonzero == 1
    cuts = np.where(alone, 1, 2 * terms.nonzero + 1)
    lost = np.where(underflows, np.where(alone, 1, 3 * terms.nonzero) * floor, 0)
    if losses is not None:
        cuts, lost = cuts + losses.cuts, lost + losses.underflow
        exact &= losses.underflow + losses.positive + losses.negative == 0
    growth = accumulator.growth(cuts)
    error = peak * growth + lost * (1 + growth)
    # Our own float64 sums err too: by less than 2^-52 of the peak a term, and a few ulps in the lines above.
    error = np.where(exact, 0.0, error * (1 + 2.0**-40) + peak * (terms.nonzero + 2) * 2.0**-51)
    return error if losses is None else error + finite_part(losses.flushed)
