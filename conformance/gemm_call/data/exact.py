"""Data whose every sum is exact in any order, wherever a kernel applies α, scales and zero points.

It is as dense and as wide as the accumulator allows. Where that cannot hold a sum of K terms, each k is
given to some rows and columns and is zero in the others, so that it still counts in some element.
"""

import math

import numpy as np

from ...numerics.formats import Codes
from ...numerics.rng import Stream
from ...product.data.drawing import random_bits
from ...product.data.exact import multiples, signed_elements
from ...suite.deferred import Arrays
from ..form import CallForm
from ..kernel import element_range, operand_format
from .budget import ExactBudget, factor_unit, factor_units, grid
from .drawing import ROLES, integer_codes, stacked_outline, unlike_neighbours, unstacked, zero_codes


def exact(form: CallForm, rng: Stream) -> Arrays:
    budget, outline = ExactBudget.of(form), stacked_outline(form)
    rich, units = budget.shares()
    signs = random_bits(rng, (form.k,)) & 0x80
    pools = {side: _pool(form, side, budget.sides[side].exponent, units[side]) for side in ROLES}
    arrays = unstacked(
        form, {role: signed_elements(outline, rng, role, pools[side], signs) for side, role in ROLES.items()}
    )
    for side, share in budget.sides.items():
        if (name := f"{side}_scale") in form.operands:
            scales = np.ldexp(np.array(share.scales[rich], np.float64), share.scale_exponent)
            arrays[name] = unlike_neighbours(
                form, rng, name, operand_format(form.contract, name).nearest(scales)
            )
        if f"{side}_zero" in form.operands:
            _add_zero_points(form, rng, arrays, side, units[side], side == "a" and budget.clears_zero_points)
    if budget.terms < form.k:
        thin(form, rng, arrays, budget.terms, budget.thinned)
    largest_term = math.prod(units[side] * share.weight(rich) for side, share in budget.sides.items())
    most = min(budget.addend, largest_term * (math.isqrt(budget.terms) + 1), 2**31 - 1)
    if form.beta:
        counts, unit = most // factor_units(form, form.beta), budget.unit / factor_unit(form, form.beta)
        arrays["d"] = _addend(form, rng, "d", counts, unit)
    if form.bias:
        arrays["bias"] = _addend(form, rng, "bias", most, budget.unit)
    return arrays


def _integers(form: CallForm, side: str, units: int) -> range:
    low, high = element_range(form.contract, side)
    return range(max(low, -units), min(high, units) + 1)


def _pool(form: CallForm, side: str, exponent: int, units: int) -> Codes:
    """A row of positive elements over one of negative ones, as far as the side has both."""
    number = operand_format(form.contract, side)
    if not number.is_integer:
        return multiples(form.type_of(side), exponent, units)
    allowed = _integers(form, side, units)
    values = np.arange(allowed.start, allowed.stop)
    rows = [row for row in (values[values > 0], values[values < 0]) if len(row)]
    return integer_codes(
        number, np.stack([np.resize(row, max(map(len, rows))) for row in (rows[0], rows[-1])])
    )


def _add_zero_points(form: CallForm, rng: Stream, arrays: Arrays, side: str, units: int, clear: bool) -> None:
    """No element is left equal to its zero point."""
    number, allowed, name = operand_format(form.contract, side), _integers(form, side, units), f"{side}_zero"
    values = allowed.start + rng.permutation(len(allowed))
    values = np.roll(values, -1) if values[0] == 0 else values
    arrays[name] = unlike_neighbours(form, rng, name, integer_codes(number, values * (not clear)))
    zeros = zero_codes(form, arrays, side)
    points = number.decode(zeros)
    beside = integer_codes(number, np.where(points < allowed[-1], points + 1, points - 1))
    arrays[side] = np.where(arrays[side] == zeros, beside, arrays[side])


def thin(form: CallForm, rng: Stream, arrays: Arrays, terms: int, thinned: tuple[str, ...]) -> None:
    """Leave each element at most so many products that are not zero, and each k to some element."""
    rows, columns, parts = grid(form, terms, thinned)
    rest, row = np.divmod(rng.permutation(form.k) % (rows * columns * parts), rows)
    part, column = np.divmod(rest, columns)
    here = part == form.part % parts
    kept = {
        "a": (np.arange(form.m)[:, None] % rows == row) & here,
        "b": (np.arange(form.n) % columns == column[:, None]) & here[:, None],
    }
    for side in thinned:
        arrays[side] = np.where(kept[side], arrays[side], zero_codes(form, arrays, side))


def _addend(form: CallForm, rng: Stream, name: str, most: int, unit: float) -> Codes:
    """Multiples of the unit, none of them zero, which their type still holds once β has multiplied them."""
    number, shape = operand_format(form.contract, name), form.shape_of(name)
    counts = rng.integers(1, max(most, 1), shape) * rng.signs(shape)
    if number.is_integer:
        return integer_codes(number, counts * math.ceil(unit))
    spare = np.maximum(np.frexp(counts)[1] - (number.precision - 2), 0)
    return number.nearest((np.sign(counts) * (np.abs(counts) >> spare << spare)) * unit)
