"""A vector before it has data, and the plain data that most vectors start from."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from ....numerics.formats import Codes
from ....numerics.rng import Stream
from ....numerics.rounding import round_to
from ....numerics.sums import Arithmetic
from ....product.datatypes import FORMATS
from ....product.product import Operands
from ...matmul.generators.data import plain
from ...matmul.generators.exact import exact
from ...spec.messages import DataType
from ..cases.case import PostCase, build, by_rows
from ..cases.setup import Setup
from ..cases.sums import carrier_form
from ..messages import PostFields
from ..rules import words
from ..rules.elements import convert
from ..rules.modes import MODES, PostRules
from ..rules.result import Destination, Inputs

Data = tuple[Operands, Inputs]
Make = Callable[[Setup, Stream], Data]
ALIGNED = 16
"""Many backends take only sizes that are multiples of this, or of one of its factors."""


@dataclass(frozen=True)
class PostRecipe:
    """Recipes depend on no seed, so neither do IDs."""

    setup: Setup
    tag: str
    note: str
    make: Make
    part: str = ""
    """Tells apart the vectors of one tag and setup."""

    @property
    def _label(self) -> str:
        return f"{self.tag}.{self.part}" if self.part else self.tag

    def id(self, group: str) -> str:
        return self.setup.id(group, self._label)

    def build(self, group: str, seed: int, made: dict[Hashable, Data]) -> PostCase:
        """Vectors that differ only in RMode and Sat have the same data, which `made` keeps for them."""
        common = replace(self.setup, fields=replace(self.setup.fields, rounding=0, saturate=False))
        if (key := (common, self._label)) not in made:
            made[key] = self.make(self.setup, Stream(common.id(group, self._label), seed))
        return build(self.id(group), self.tag, self.note, self.setup, *made[key])


def carried(rules: PostRules, fields: PostFields, accumulator: DataType, m: int, n: int, k: int = 1) -> Setup:
    return Setup(carrier_form(rules.revision, accumulator, m, n, k), fields)


def enabled(fields: PostFields, row: bool, init: bool, group_code: int, max_abs: bool = False) -> PostFields:
    """The fields with these maxima."""
    switches = row, group_code > 0, init, max_abs
    return PostFields(fields.mode, fields.relu, group_code, *switches, fields.rounding, fields.saturate)


def plain_inputs(setup: Setup) -> Inputs:
    """Valid words that make most elements inexact, so that an instruction that runs also raises a flag."""
    quant = np.resize(words.quant_words(setup.rule, 0.3), (1, setup.quant_count))
    slope = np.resize(words.slope_words(0.1), (1, setup.slope_count))
    initial = np.zeros((setup.form.m, 1), FORMATS[setup.type_of(Destination.ROW_MAX)].code_dtype)
    return Inputs(
        quant if quant.size else None,
        slope if slope.size else None,
        initial if setup.fields.row_max_init else None,
    )


def plain_data(setup: Setup, _: Stream | None = None) -> Data:
    return plain(setup.form), plain_inputs(setup)


def fitted_inputs(setup: Setup, p: Codes, rng: Stream) -> Inputs:
    """Words that spread P over D's range and a little beyond, different for each column and each PE."""
    if setup.fields.mode not in MODES or setup.accumulator not in setup.rule.accumulators:
        return plain_inputs(setup)
    values, number = FORMATS[setup.accumulator].decode(p), FORMATS[setup.type_of(Destination.D)]
    unit = min(number.largest, 2.0**15) / (np.abs(values[np.isfinite(values)]).max(initial=0) or 1)
    unit = min(max(unit, 2.0**-120), 2.0**120)
    pes, quant, slope, initial = len(setup.active_rows), None, None, None
    if count := setup.quant_count:
        reach = (1 << setup.rule.offset_bits) // 16
        sizes = unit * np.ldexp(
            1 + rng.uniform((pes, count)), rng.integers(-3, 0, (pes, count)).astype(np.int32)
        )
        quant = words.quant_words(setup.rule, sizes, rng.integers(-reach, reach, (pes, count)))
    if count := setup.slope_count:
        slope = words.slope_words((unit if setup.quant_count else 1) * (0.05 + rng.uniform((pes, count)) / 2))
    if setup.fields.row_max_init:
        if setup.rules.maxima_of_d:
            rows = by_rows(setup, Inputs(quant, slope))
            values = number.decode(convert(p, setup.accumulator, setup.fields, rows.quant, rows.slope).codes)
        # About half of these win.
        near = np.nan_to_num(values, posinf=0, neginf=0).max(axis=1, keepdims=True)
        near *= 0.5 + rng.uniform(near.shape)
        initial = round_to(FORMATS[setup.type_of(Destination.ROW_MAX)], near, saturate=True).codes
    return Inputs(quant, slope, initial)


def exact_data(setup: Setup, rng: Stream) -> Data:
    """A real product, exact in any order, in which every element and scale changes the result."""
    operands = exact(setup.form, rng)
    return operands, fitted_inputs(setup, setup.form.product(operands).result(Arithmetic.PTO), rng)
