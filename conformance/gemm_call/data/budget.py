"""How large and how many the terms of an element may be, if every sum of them is to be exact.

All terms are multiples of one unit. Sizes here are counted in that unit, and those of a side in its own.
"""

import math
from dataclasses import dataclass

from ...numerics.formats import FP16
from ...product.messages import DataType
from ..form import CallForm
from ..kernel import SIDES, Working, accumulator_of, element_range, is_quantised, operand_format

USUAL_UNIT = -10
"""Its exponent. With it, the largest sum that FP32 holds exactly is inside FP16's range."""
_LARGE_UNIT = -2
_SCALED_ELEMENTS = -3
_MOST_UNITS = 4096
_ADDEND_SHARE = 16
_RICH_ELEMENTS = 7  # what rich scales must leave to the elements
# Lean scales and rich ones. The first of each is what a tensor with one scale gets.
_POWERS = (2, 1, 4), (2, 1, 4, 8)
_MULTIPLES = (3, 1, 2), (3, 2, 4, 5, 6, 7)


def factor_units(form: CallForm, factor: float) -> int:
    """By how much α or β multiplies the units that a sum needs. An inexact one is left to the bound."""
    if not form.is_float:
        return max(int(abs(factor)), 1)
    numerator = abs(float(factor).as_integer_ratio()[0]) or 1
    return min(numerator // (numerator & -numerator), 7)


def factor_unit(form: CallForm, factor: float) -> float:
    return abs(factor) / factor_units(form, factor) if factor else 1.0


@dataclass(frozen=True)
class SideBudget:
    exponent: int
    """Of the elements' unit."""
    scale_exponent: int
    scales: tuple[tuple[int, ...], tuple[int, ...]]
    """The lean choice and the rich one."""
    spread: int
    """2 with zero points, which a kernel may multiply apart from the elements."""
    least: int
    most: int
    """The least and the most that the largest element can usefully be."""
    working: float
    """The most that an element can be once it is scaled, in the types in which a kernel may scale it."""

    @classmethod
    def of(cls, form: CallForm, side: str, wanted: int) -> "SideBudget":
        contract, number = form.contract, operand_format(form.contract, side)
        scaled, spread = getattr(contract, f"{side}_scale"), 2 if getattr(contract, f"{side}_zero") else 1
        if number.is_integer:
            low, high = element_range(contract, side)
            exponent, most = 0, max(-low, high)
            least = 1 if low < 0 < high and spread == 1 else min(max(low, -high, 1) + 1, most)
        else:
            smallest = number.min_normal if contract.flush_subnormals else number.smallest
            exponent = max(_SCALED_ELEMENTS if scaled else wanted, math.frexp(smallest)[1] - 1)
            least, most = 1, int(min(math.ldexp(number.largest, -exponent), _MOST_UNITS))
        scales: tuple[tuple[int, ...], tuple[int, ...]] = (1,), (1,)
        if scaled:
            scales = _POWERS if form.type_of(f"{side}_scale") is DataType.E8M0 else _MULTIPLES
        working = math.inf
        if form.is_float and (form.alpha != 1 or is_quantised(contract, side)):
            working = 2 ** (Working.of(contract, side).bits + 1) / factor_units(form, form.alpha) - 1
        return cls(exponent, wanted - exponent if scaled else 0, scales, spread, least, most, working)

    def weight(self, rich: bool) -> int:
        """By how much scales and zero points multiply the units of an element."""
        return max(self.scales[rich]) * self.spread


@dataclass(frozen=True)
class ExactBudget:
    sides: dict[str, SideBudget]
    unit: float
    terms: int
    """How many products of an element are not zero."""
    per_term: int
    """The units that each may have, before α."""
    addend: int
    """The units that β·D may have, and so may the bias."""
    thinned: tuple[str, ...]
    """The sides that may have zeros, where `terms` is less than K."""
    clears_zero_points: bool
    """A's are 0, since a kernel that multiplies them apart would otherwise meet no zero term."""

    @classmethod
    def of(cls, form: CallForm) -> "ExactBudget":
        wanted = _unit_exponent(form)
        sides = {
            "a": SideBudget.of(form, "a", wanted // 2),
            "b": SideBudget.of(form, "b", wanted - wanted // 2),
        }
        exponent = sum(side.exponent + side.scale_exponent for side in sides.values())
        unit = math.ldexp(factor_unit(form, form.alpha), exponent)
        in_sums = in_result = _accumulator_units(form, unit)
        if form.family == "sparse":
            in_result = min(in_sums, 2 ** operand_format(form.contract, "d").precision - 1)
        sums, result = (
            (units - 2 * (units // _ADDEND_SHARE)) // factor_units(form, form.alpha)
            for units in (in_sums, in_result)
        )
        leanest = math.prod(side.least * side.weight(False) for side in sides.values())
        crowded = form.k * leanest > sums
        thinned, clears = thinnable(form, apart=crowded)
        terms = min(max(result // leanest, 1), form.k) if thinned else form.k
        per_term = min(sums // (terms if crowded else form.k), result // terms)
        return cls(sides, unit, terms, per_term, in_result // _ADDEND_SHARE, thinned, clears)

    def shares(self) -> tuple[bool, dict[str, int]]:
        """Tell whether the scales are rich, and give the units of each side's largest element."""
        a, b = self.sides.values()
        rich = self.per_term >= a.weight(True) * b.weight(True) * _RICH_ELEMENTS**2 and all(
            side.weight(True) * side.least <= side.working for side in (a, b)
        )
        room = self.per_term // (a.weight(rich) * b.weight(rich))

        def within(side: SideBudget, units: int) -> int:
            return max(side.least, int(min(units, side.most, side.working / side.weight(rich))))

        of_b = within(b, room // within(a, min(math.isqrt(room), room // b.least)))
        return rich, {"a": within(a, room // of_b), "b": of_b}


def _unit_exponent(form: CallForm) -> int:
    if form.family == "least":
        floor = max(accumulator_of(form.contract).floor, operand_format(form.contract, "d").smallest)
        return math.frexp(floor)[1] - 1
    return _LARGE_UNIT if form.family == "large" else USUAL_UNIT


def _accumulator_units(form: CallForm, unit: float) -> int:
    contract = form.contract
    if not form.is_float:
        return 2**62 if contract.overflow == "wrap" and not form.relu else 2**31 - 1
    units: int = 2 ** (accumulator_of(contract).fraction_bits + 1) - 1
    if "FP16" in (contract.d, contract.accumulator) and form.family != "large":
        return min(units, int(FP16.largest / unit))
    return units


def thinnable(form: CallForm, apart: bool) -> tuple[tuple[str, ...], bool]:
    """Give the sides that can make a term zero, and tell whether A's zero points must be 0 for that.

    `apart` asks that the term stay zero if a kernel multiplies the zero points apart from the elements.
    """
    contract = form.contract
    has_zero = {
        side: not operand_format(contract, side).is_integer or math.prod(element_range(contract, side)) <= 0
        for side in SIDES
    }
    sides = tuple(
        side for side in SIDES if (not apart if getattr(contract, f"{side}_zero") else has_zero[side])
    )
    return (("a",), True) if not sides and has_zero["a"] else (sides, False)


def grid(form: CallForm, terms: int, thinned: tuple[str, ...]) -> tuple[int, int, int]:
    """Over how many rows, columns and cases K is shared out, so that no element has more terms than this."""
    cells = -(-form.k // terms)
    most_rows, most_columns = (
        size if side in thinned else 1 for side, size in zip(SIDES, form.sizes, strict=False)
    )
    columns = min(most_columns, -(-cells // min(most_rows, math.isqrt(cells))))
    rows = min(most_rows, -(-cells // columns))
    return rows, columns, -(-cells // (rows * columns))
