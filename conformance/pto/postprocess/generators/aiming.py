"""Choosing P so that its elements, once multiplied, land on chosen values or just beside them."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ....numerics.formats import Codes, Format, Values
from ....numerics.rounding import Rounding, round_to
from ....product.datatypes import FORMATS
from ...spec.messages import DataType
from ..cases.setup import Setup
from ..cases.sums import carrying
from ..rules import words
from ..rules.elements import multipliers
from ..rules.result import Inputs
from .recipe import Data

_LARGEST_FP32 = 0x7F7FFFFF


def next_above(number: Format, sizes: ArrayLike) -> Values:
    """The value that follows each of the format's own, even its largest."""
    return round_to(number, np.nextafter(sizes, np.inf), Rounding.TOWARD_POSITIVE).unbounded


def values_and_ties(number: Format, sizes: ArrayLike) -> Values:
    """The format's value at or below each size and the tie above that, with both signs."""
    below = round_to(number, sizes, Rounding.TOWARD_ZERO).unbounded
    both = np.concatenate([below, (below + next_above(number, below)) / 2])
    return np.concatenate([both, -both]) + 0.0


def exponent_for(accumulator: DataType, top: float) -> int:
    """log2 of a multiplier with which P reaches `top` and has as many bits below it as it can."""
    exponent = math.frexp(top)[1]
    return exponent // 2 - 1 if accumulator is DataType.FP32 else max(exponent - 30, -126)


def inputs_for(setup: Setup, scale: ArrayLike, offset: ArrayLike = 0, slope: ArrayLike = 1) -> Inputs:
    """Each parameter is one value or a pattern to repeat along the columns."""
    quant = slopes = None
    if count := setup.quant_count:
        quant = words.quant_words(setup.rule, np.resize(scale, (1, count)), np.resize(offset, (1, count)))
    if count := setup.slope_count:
        slopes = words.slope_words(np.resize(slope, (1, count)))
    return Inputs(quant, slopes)


def aimed(setup: Setup, inputs: Inputs, targets: Values, steps: NDArray[np.int64] | int = 0) -> Data:
    """Make P·multiplier come nearest to each target, then move P by `steps` of its own last place."""
    multiplier = multipliers(targets, setup.fields, inputs.quant, inputs.slope)
    wanted = targets / np.where(multiplier == 0, 1, multiplier)
    return carrying(setup.form, _beside(FORMATS[setup.accumulator], wanted, steps)), inputs


def _beside(number: Format, values: Values, steps: NDArray[np.int64] | int) -> Codes:
    if number.is_integer:
        return round_to(number, values + steps, saturate=True).codes
    codes = round_to(number, values, saturate=True).codes.astype(np.int64)
    sizes = np.clip((codes & 0x7FFFFFFF) + steps, 0, _LARGEST_FP32)
    moved = np.where(sizes > 0, codes & 0x80000000 | sizes, 0).astype(np.uint32)
    # Zeros, infinities and NaNs are meant as they are.
    special = ~np.isfinite(values) | ((values == 0) & np.signbit(values))
    return np.where(special, round_to(number, values).codes, moved)
