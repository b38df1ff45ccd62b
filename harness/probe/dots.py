"""Putting single dot products to a backend."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np
from msgspec.structs import replace

from ...conformance.product.datatypes import FORMATS
from ...conformance.product.product import Operands
from ...conformance.pto.matmul.form import Form
from ...conformance.pto.matmul.generators.data import codes_of, exponent_of, plain
from ...conformance.pto.spec.messages import DataType, Role
from ...conformance.pto.spec.rules import FUNCTIONS
from .findings import Undetermined
from .target import Target

ADDEND = -1
"""The position of C or bias among a dot product's terms."""
Dot = Mapping[int, tuple[float, float]]
"""The two factors at each position. All other products are zero."""
_REACH = 30
"""Factors stay within 2^±30: their products span more than any accumulator, and FP32 holds them all."""


def _exponents(dtype: DataType) -> tuple[int, int]:
    """The least and greatest e for which 2^e and 1.5·2^e are normal numbers of the type."""
    number = FORMATS[dtype]
    return max(exponent_of(number.min_normal), -_REACH), min(exponent_of(number.largest / 1.5), _REACH)


@dataclass
class DotProbe:
    """One function, pair of types and shape. A kernel may sum otherwise at another."""

    target: Target
    form: Form
    at_once: int = 1
    """How many dot products lie along one result's diagonal. More than 1 only if those elements sum alike."""
    low: int = field(init=False)
    high: int = field(init=False)
    """The exponents of the least and greatest products in use."""

    @classmethod
    def find(cls, target: Target, wanted: Form, addend: Role | None) -> Self:
        """Find a function with this addend that the backend runs on the wanted types."""
        refusals = []
        for function, rule in FUNCTIONS.items():
            form = replace(wanted, function=function, m=1 if rule.gemv else wanted.m)
            if rule.addend is addend and (placed := target.placed(form)):
                try:
                    target.products(placed, [plain(placed)])
                except Undetermined as refusal:
                    refusals.append(refusal)
                else:
                    return cls(target, placed)
        name = {None: "plain product", Role.C: "function with C"}.get(addend, "function with a bias")
        refusals.append(Undetermined(f"the backend takes no {name} for these types and this shape"))
        raise refusals[0]

    def __post_init__(self) -> None:
        self._left, self._right = _exponents(self.form.left), _exponents(self.form.right)
        self.low, self.high = self._left[0] + self._right[0], self._left[1] + self._right[1]

    @property
    def diagonal(self) -> int:
        return min(len(self.form.pe_rows[0]), self.form.n)

    def term(self, exponent: int, significand: float = 1.0) -> tuple[float, float]:
        """Normal factors of significand·2^exponent."""
        left = max(exponent // 2, self._left[0], exponent - self._right[1])
        left = min(left, self._left[1], exponent - self._right[0])
        return significand * 2.0**left, 2.0 ** (exponent - left)

    def sums(self, dots: Sequence[Dot], at_once: int | None = None) -> list[float]:
        step = at_once or self.at_once
        batches = [dots[first : first + step] for first in range(0, len(dots), step)]
        results = self.target.products(self.form, [self._operands(batch) for batch in batches])
        return [
            float(value)
            for batch, result in zip(batches, results, strict=True)
            for value in result.diagonal()[: len(batch)]
        ]

    def _operands(self, dots: Sequence[Dot]) -> Operands:
        form, addend = self.form, FUNCTIONS[self.form.function].addend
        a, b, extra = np.zeros((form.m, form.k)), np.zeros((form.k, form.n)), np.zeros(form.n)
        for place, dot in enumerate(dots):
            for position, (left, right) in dot.items():
                if position == ADDEND:
                    extra[place] = left * right
                else:
                    a[place, position], b[position, place] = left, right
        values = {Role.A: a, Role.B: b}
        if addend is not None:
            values[addend] = np.broadcast_to(extra, form.shape_of(addend))
        return plain(form) | {role: codes_of(form.type_of(role), each) for role, each in values.items()}


Triple = tuple[int, int, int]
"""The positions of a large term, of its negative, and of a small term."""


def survive(probe: DotProbe, triples: Sequence[Triple], gaps: Sequence[int] | None = None) -> list[bool]:
    """Tell whether each small term comes through whole: the least there is, or 2^−gap of the large one.

    One too small for the accumulator does so only if the large terms have cancelled before it meets them.
    """
    exponents = [probe.high - gap for gap in gaps] if gaps else [probe.low] * len(triples)
    # At a power of two, the negative one would lose a binade to the small term and show one bit too many.
    large, negative = probe.term(probe.high, 1.5), probe.term(probe.high, -1.5)
    dots = [
        {plus: large, minus: negative, small: probe.term(exponent)}
        for (plus, minus, small), exponent in zip(triples, exponents, strict=True)
    ]
    return [got == 2.0**exponent for got, exponent in zip(probe.sums(dots), exponents, strict=True)]
