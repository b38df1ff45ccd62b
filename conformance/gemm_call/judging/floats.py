"""The sums that a contract with a float D admits. docs/levels.md extends the bound's proof to them."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...numerics.bound import (
    Accumulator,
    Envelope,
    Losses,
    alignment_sizes,
    enclose,
    flushed_products,
    no_losses,
)
from ...numerics.formats import Values, quantum
from ...numerics.terms import Mask, Terms, add_terms, finite_part, gather
from ..form import CallForm
from ..kernel import SIDES, Working, accumulator_of, is_quantised, operand_format
from ..values import SideValues, paired_parts

_CUTS_A_FACTOR = 4
"""It is cut as it is converted, and so is each product with it. Either costs as much as two cuts."""
_MARGIN = 1 + 2.0**-40  # for the rounding of float64


@dataclass(frozen=True)
class Lanes:
    """What the bound needs to know of one side. Arrays of one dimension have an entry for each lane."""

    form: CallForm
    side: str
    values: SideValues

    @cached_property
    def parts(self) -> list[Values]:
        """α goes with A."""
        parts = self.values.parts
        return (
            [part * self.form.alpha for part in parts] if self.side == "a" and self.form.alpha != 1 else parts
        )

    @cached_property
    def working(self) -> Working:
        return Working.of(self.form.contract, self.side)

    @property
    def is_multiplied(self) -> bool:
        return self.form.alpha != 1 or is_quantised(self.form.contract, self.side)

    @property
    def scales(self) -> Values:
        return np.ones((len(self.values.elements), 1)) if self.values.scales is None else self.values.scales

    @cached_property
    def least_normal(self) -> list[Values]:
        """For each part, the size under which it is subnormal in some type through which it may pass."""
        least = operand_format(self.form.contract, self.side).min_normal * self.scales
        if self.is_multiplied:
            through = self.working.min_normal * np.maximum(self.scales, 1) / min(abs(self.form.alpha), 1)
            least = np.maximum(least, through)
        least = least * (abs(self.form.alpha) if self.side == "a" else 1)
        return [np.broadcast_to(least, part.shape) for part in self.parts]

    @property
    def flushable(self) -> list[Mask]:
        by_scale: Mask | bool = False
        if self.values.scales is not None:
            by_scale = self.scales < operand_format(self.form.contract, f"{self.side}_scale").min_normal
        pairs = zip(self.parts, self.least_normal, strict=True)
        return [((np.abs(part) < least) | by_scale) & (part != 0) for part, least in pairs]

    @cached_property
    def sizes(self) -> Values:
        """Of each element and its zero point together, unscaled; 0 for one that is not finite."""
        sizes = np.abs(finite_part(self.values.elements))
        return sizes if self.values.zero_points is None else sizes + np.abs(self.values.zero_points)

    @cached_property
    def quanta(self) -> Values:
        quanta = quantum(self.values.elements)
        return (
            quanta
            if self.values.zero_points is None
            else np.minimum(quanta, quantum(self.values.zero_points))
        )

    @cached_property
    def scale_quanta(self) -> Values:
        return quantum(self.scales)

    @cached_property
    def finest(self) -> Values:
        """A power of two that divides each element, whichever of its factors it has been multiplied by."""
        return self.quanta * np.minimum(self.scale_quanta, 1) * min(_quantum_of(self.form.alpha), 1)

    @cached_property
    def most(self) -> Values:
        """The most that each element can be, whichever of its factors it has been multiplied by."""
        return self.sizes * np.maximum(self.scales, 1) * max(abs(self.form.alpha), 1)

    @cached_property
    def errors(self) -> Values | None:
        """By how much each element may be off if a kernel multiplies it by its factors; None if by 0."""
        if not self.is_multiplied:
            return None
        alpha, working = abs(self.form.alpha), self.working
        scaled = self.sizes * self.scales * alpha
        units = scaled / (self.quanta * self.scale_quanta * _quantum_of(alpha))
        inexact = (units > 2.0 ** (working.bits + 1)) | (self.finest < working.floor)
        if not inexact.any():
            return None
        cuts = 1 + 2 * (alpha != 1) + 2 * (self.values.scales is not None) + (len(self.parts) - 1)
        growth = Accumulator(working.bits).growth(cuts)
        near_zero = 2 * cuts * working.floor * np.maximum(self.scales, 1) * max(alpha, 1) * (1 + growth)
        return np.where(inexact, (scaled * growth + near_zero) * _MARGIN, 0.0)

    @property
    def _most_rounded(self) -> Values:
        return (
            self.most if self.errors is None else self.most * (1 + Accumulator(self.working.bits).growth(6))
        )

    @property
    def overflows(self) -> Mask:
        """An element may overflow as it is multiplied."""
        if not self.is_multiplied:
            return np.zeros(len(self.values.elements), bool)
        return np.asarray(self._most_rounded.max(axis=1, initial=0) > self.working.largest)

    @property
    def largest_sums(self) -> Values:
        """The most that the sum of a lane can be, which the other side's zero points multiply."""
        accumulator = accumulator_of(self.form.contract)
        sums, finest = self._most_rounded.sum(axis=1), self.finest.min(axis=1, initial=np.inf)
        growth = accumulator.growth(2 * np.count_nonzero(self.sizes, axis=1) + 4 * _CUTS_A_FACTOR)
        return np.asarray(sums * (1 + np.where(sums < finest * 2 / accumulator.unit, 0, growth)))

    def has(self, test: np.ufunc) -> Mask:
        return np.asarray(test(self.values.elements).any(axis=1))

    def extreme(self, pick: np.ufunc, values: Values) -> Values:
        """The least or the greatest of each lane's values and 1."""
        return np.asarray(pick.reduce(values, axis=1, initial=1.0))


def _quantum_of(factor: float) -> float:
    return float(quantum(np.array(factor)))


def float_envelope(a: Lanes, b: Lanes, addends: dict[str, Values]) -> tuple[Envelope, Values]:
    """Bound the sums before ReLU and D's rounding, and give the exact ones. α is not 0."""
    form, accumulator = a.form, accumulator_of(a.form.contract)
    left, right = paired_parts(a.parts, b.parts)
    terms = Terms(*gather(left, right))
    added = {name: addend * (form.beta if name == "d" else 1) for name, addend in addends.items()}
    for addend in added.values():
        add_terms(terms, addend)
    factors = _factor_count(form)
    least = paired_parts(a.least_normal, b.least_normal)
    alignment = alignment_sizes(left, right, *least, terms.quantum / accumulator.unit)
    if not factors and alignment is None and not accumulator.flushes_subnormals:
        return enclose(terms, None, accumulator), terms.positive - terms.negative + terms.special
    losses = Losses(*no_losses(terms.positive.shape))
    losses.alignment[...] = 0 if alignment is None else alignment
    if accumulator.flushes_subnormals:
        small_a, small_b = paired_parts(a.flushable, b.flushable)
        if small_a.any() or small_b.any():
            losses.flushed[...] = flushed_products(left, right, small_a, small_b)
        for name, addend in addends.items():
            subnormal = np.abs(addend) < operand_format(form.contract, name).min_normal
            losses.flushed[...] += np.where(subnormal, np.abs(added[name]), 0)
    if factors:
        losses.cuts[...] = _CUTS_A_FACTOR * factors
        losses.underflow[...] = _element_losses(a, b) + _underflow(a, b, terms, addends, accumulator)
    bound = enclose(terms, losses, accumulator)
    if factors:
        bound = replace(bound, order_dependent=bound.order_dependent | _at_risk(a, b, terms, bound))
    return bound, terms.positive - terms.negative + terms.special


def _factor_count(form: CallForm) -> int:
    """By how many things a kernel may multiply a partial sum."""
    return (form.alpha != 1) + (form.beta not in (0, 1)) + sum("_" in name for name in form.operands)


def _element_losses(a: Lanes, b: Lanes) -> Values | float:
    """What the terms lose where a kernel scales the elements, and those cannot be held."""
    if a.errors is None and b.errors is None:
        return 0.0
    of_a, of_b = (np.zeros(side.sizes.shape) if side.errors is None else side.errors for side in (a, b))
    sizes_a, sizes_b = a.sizes * a.scales, b.sizes * b.scales
    left, right = np.hstack([of_a, sizes_a + of_a / abs(a.form.alpha)]), np.hstack([sizes_b, of_b])
    return Terms(*gather(left, right.T)).positive * _MARGIN


def _underflow(
    a: Lanes, b: Lanes, terms: Terms, addends: dict[str, Values], accumulator: Accumulator
) -> Values:
    """What cuts near zero can lose before a sum, or D, has been multiplied by all of its factors."""
    form = a.form
    finest = np.multiply.outer(*(side.finest.min(axis=1, initial=np.inf) for side in (a, b)))
    gains = (
        side.extreme(np.maximum, side.scales)
        * (
            1
            if side.values.zero_points is None
            else side.extreme(np.maximum, np.abs(side.values.zero_points))
        )
        for side in (a, b)
    )
    gain = np.multiply.outer(*gains) * max(abs(form.alpha), 1)
    lost = np.where(finest < accumulator.floor, (3 + _factor_count(form)) * terms.nonzero * gain, 0)
    if "d" in addends:
        lost += np.where(quantum(addends["d"]) < accumulator.floor, abs(form.beta), 0)
    return np.asarray(lost * accumulator.floor)


def _at_risk(a: Lanes, b: Lanes, terms: Terms, bound: Envelope) -> Mask:
    """Mark the elements for which where a kernel multiplies decides between numbers, infinities and NaN."""
    form, contract = a.form, a.form.contract
    alpha, working = abs(form.alpha), [Working.of(contract, side) for side in SIDES]

    def factors(pick: np.ufunc, of_a: Values, of_b: Values, of_alpha: float) -> Values:
        return np.asarray(np.multiply.outer(a.extreme(pick, of_a), b.extreme(pick, of_b)) * pick(of_alpha, 1))

    # The factors may be multiplied together first.
    least, most = (factors(pick, a.scales, b.scales, alpha) for pick in (np.minimum, np.maximum))
    finest = factors(np.minimum, a.scale_quanta, b.scale_quanta, _quantum_of(alpha))
    risky = (finest < max(kind.floor for kind in working)) & (
        least < max(kind.min_normal for kind in working)
    )
    risky |= most > 0.875 * min(kind.largest for kind in working)
    # A sum is larger before its factors below 1 are applied.
    peak = np.maximum(terms.positive, terms.negative)
    reach = peak + np.where(terms.special == 0, (bound.high - bound.low) / 2, peak)
    least = np.minimum(least, abs(form.beta) or 1)
    risky |= (least < 1) & ~(reach <= accumulator_of(contract).largest * least)
    if contract.accumulator == "S32":
        scales = np.multiply.outer(*(side.scales.min(axis=1, initial=np.inf) for side in (a, b)))
        risky |= ~(reach < 2**31 * alpha * scales)
    risky |= np.logical_or.outer(a.overflows, b.overflows)
    risky |= _meet_badly(a, b) | _meet_badly(b, a).T | (np.isneginf(bound.low) & np.isposinf(bound.high))
    return np.asarray(risky & ~np.logical_or.outer(a.has(np.isnan), b.has(np.isnan)))


def _meet_badly(own: Lanes, other: Lanes) -> Mask:
    """Mark where an infinity of the other side may meet a zero point, or an element that has become zero."""
    unsure = np.full(len(own.values.elements), own.values.zero_points is not None)
    if own.errors is not None:
        unsure |= own.errors.any(axis=1)
    found = np.logical_and.outer(unsure, other.has(np.isinf))
    if own.values.zero_points is not None:  # the other lane's sum may be scaled before it meets them
        reach = np.multiply.outer(own.extreme(np.maximum, own.scales), other.largest_sums)
        found |= reach > accumulator_of(own.form.contract).largest
    return np.asarray(found)
