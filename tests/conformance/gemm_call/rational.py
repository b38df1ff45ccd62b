"""A kernel in exact rational arithmetic, which makes each choice that a contract leaves it at random.

A number is a Fraction, or a float if it is an infinity or NaN.
"""

import itertools
import math
from fractions import Fraction
from typing import NamedTuple

from tilecert.conformance.product.datatypes import FORMATS

RANGES = {"FP32": (23, -126, 127), "TF32": (10, -126, 127), "FP16": (10, -14, 15), "BF16": (7, -126, 127)}
ROUNDINGS = (round, math.trunc, math.floor, math.ceil)


class Kind(NamedTuple):
    bits: int
    least: int
    most: int


def exponent(value):
    guess = abs(value.numerator).bit_length() - value.denominator.bit_length()
    return guess - (abs(value) < Fraction(2) ** guess)


def rounded(value, kind, rounding=round, flush=False):
    if isinstance(value, float) or not value:
        return value
    if flush and exponent(value) < kind.least:
        return Fraction(0)
    step = Fraction(2) ** (max(exponent(value), kind.least) - kind.bits)
    result, largest = rounding(value / step) * step, (2 - Fraction(1, 2**kind.bits)) * 2**kind.most
    if abs(result) <= largest:
        return result
    return (largest if rounding is math.trunc else math.inf) * (1 if value > 0 else -1)


def times(x, y):
    if isinstance(x, float) or isinstance(y, float):
        return math.prod(v if isinstance(v, float) else float((v > 0) - (v < 0)) for v in (x, y))
    return x * y


def total(values):
    special = [value for value in values if isinstance(value, float)]
    return sum(special) if special else sum(values, Fraction(0))


class Kernel:
    def __init__(self, form, arrays, chance):
        self.form, self.arrays, self.chance, contract = form, arrays, chance, form.contract
        self.sums = Kind(*RANGES.get(contract.accumulator, RANGES["FP32"]))
        self.sums = self.sums._replace(bits=contract.accumulator_bits or 23)
        self.flush = contract.flush_subnormals and chance.random() < 0.8
        self.rounding = chance.choice(ROUNDINGS)
        self.aligns = chance.random() < 0.5
        self.alpha_at = chance.choice(["a", "b", "block", "scales", "end"]) if form.alpha else "end"
        self.scale_at = {side: chance.choice(["elements", "sum"]) for side in "ab"}
        self.zero_at = {side: chance.choice(["first", "elements", "sum"]) for side in "ab"}
        self.working = {}
        for side, other in ("ab", "ba"):
            names = [getattr(contract, side), getattr(contract, other)]
            wide = [Kind(*RANGES[name]) for name in names if name in RANGES]
            self.working[side] = chance.choice(
                [*(wide if side == "b" and contract.b_scale else wide[:1]), self.sums]
            )

    def cut(self, value, kind=None):
        return rounded(value, kind or self.sums, self.rounding, self.flush)

    def read(self, name, matrix, row, column, default=None):
        if name not in self.arrays:
            return default
        if "_" in name:
            block = getattr(self.form.contract, name)["block"]
            row, column = (
                0 if extent == "all" else at // extent
                for at, extent in zip((row, column), block, strict=True)
            )
        number, codes = FORMATS[self.form.type_of(name)], self.arrays[name]
        value = float(number.decode(codes[matrix % len(codes), row, column : column + 1])[0])
        if self.flush and abs(value) < number.min_normal:
            return Fraction(0)
        return Fraction(value) if math.isfinite(value) else value

    def multiplied(self, value, factors, kind=None):
        for factor in factors:
            value = self.cut(times(self.cut(value, kind), self.cut(factor, kind)), kind)
        return value

    def parts(self, side, matrix, places):
        """Give vectors along a block of K, each with the factors that are left for its sum."""
        elements = [self.read(side, matrix, *place) for place in places]
        scale, zero = (self.read(f"{side}_{name}", 0, *places[0]) for name in ("scale", "zero"))
        scales, kind = [] if scale is None else [scale], self.working[side]
        early, late = (scales, []) if self.scale_at[side] == "elements" else ([], scales)
        if self.alpha_at == side and self.form.alpha != 1:
            early = self.chance.sample([*early, Fraction(self.form.alpha)], len(early) + 1)
        if zero is not None and self.zero_at[side] == "first":
            elements, zero = [x - zero for x in elements], None
        elements = [self.multiplied(x, early, kind) for x in elements]
        if zero is None:
            return [(elements, late)]
        if self.zero_at[side] == "elements":
            offset = self.multiplied(-zero, early, kind)
            return [([self.cut(total([x, offset]), kind) for x in elements], late)]
        return [(elements, late), ([Fraction(1)] * len(places), [-zero, *early, *late])]

    def joined(self, terms):
        """Each term comes with its nominal size, to which a tensor core may align the others."""
        terms = list(terms)
        while len(terms) > 1:
            self.chance.shuffle(terms)
            count = self.chance.choice([2, 2, 4, 8, 32])
            step, terms = terms[:count], terms[count:]
            values = [value for value, _ in step]
            sizes = [
                max(abs(value), nominal) for value, nominal in step if isinstance(value, Fraction) and value
            ]
            if self.aligns and sizes:
                unit = Fraction(2) ** (exponent(max(sizes)) - self.sums.bits)
                values = [v if isinstance(v, float) else math.trunc(v / unit) * unit for v in values]
            terms.append((self.cut(total(values)), 0))
        return terms[0][0] if terms else Fraction(0)

    def product(self, x, y, least):
        value = times(x, y)
        if isinstance(value, float) or not value or self.chance.random() < 0.3:
            return self.cut(value), 0
        return value, math.prod(
            Fraction(2) ** exponent(max(abs(v), low)) for v, low in zip((x, y), least, strict=True)
        )

    def least_normal(self, side):
        """Only elements that nothing has touched are still in their own type."""
        contract = self.form.contract
        scaled = getattr(contract, f"{side}_scale") and self.scale_at[side] == "elements"
        if scaled or (self.alpha_at == side and self.form.alpha != 1):
            return Fraction(2) ** self.working[side].least
        return Fraction(FORMATS[self.form.type_of(side)].min_normal)

    def element(self, matrix, row, column):
        form, contract = self.form, self.form.contract
        extents = [
            extent
            for name in form.operands
            if "_" in name and (extent := getattr(contract, name)["block"][name[0] == "a"]) != "all"
        ]
        alpha, blocks = [Fraction(form.alpha)] * (form.alpha != 1), []
        least = [self.least_normal(side) for side in "ab"]
        for _, group in itertools.groupby(range(form.k), lambda k: [k // extent for extent in extents]):
            ks = list(group)
            sides = (
                self.parts("a", matrix, [(row, k) for k in ks]),
                self.parts("b", matrix, [(k, column) for k in ks]),
            )
            for (a, after_a), (b, after_b) in itertools.product(*sides):
                factors = after_a + after_b + (alpha if self.alpha_at in ("block", "scales") else [])
                zero_points = len(sides[0]) + len(sides[1]) > 2
                if self.alpha_at == "scales" and factors and not zero_points:
                    factors = [self.multiplied(factors[0], factors[1:])]
                self.chance.shuffle(factors)
                terms = [self.product(x, y, least) for x, y in zip(a, b, strict=True)]
                blocks.append((self.multiplied(self.joined(terms), factors), 0))
        terms = [(self.multiplied(self.joined(blocks), alpha), 0)] if self.alpha_at == "end" else blocks
        if form.beta:
            terms.append(
                (
                    self.multiplied(
                        self.read("d", matrix, row, column), [Fraction(form.beta)] * (form.beta != 1)
                    ),
                    0,
                )
            )
        if form.bias:
            terms.append((self.read("bias", 0, 0, column), 0))
        result = self.cut(self.joined(terms))
        if form.relu and not result >= 0:
            result = Fraction(0)
        return float(rounded(result, Kind(*RANGES[contract.d]), flush=self.flush))
