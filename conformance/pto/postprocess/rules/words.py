"""Parameter words: 64 bits that hold a scale and an offset, a shift, or a slope."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ....numerics.formats import TF32, Values
from ....numerics.rounding import round_to
from .modes import ModeRule, Parameter

ParameterWords = NDArray[np.uint64]
Integers = NDArray[np.int64]

SCALE_AT, SHIFT_AT, OFFSET_AT = 13, 32, 37
"""The lowest bit of each field. A slope starts at bit 0."""
_FP19_MASK = 0x7FFFF


def _field(words: ParameterWords, at: int, bits: int) -> Integers:
    return (words >> np.uint64(at) & np.uint64((1 << bits) - 1)).astype(np.int64)


def _fp19_values(fields: Integers) -> Values:
    return TF32.decode((fields << SCALE_AT).astype(np.uint32))


def _positive_normal(fields: Integers) -> NDArray[np.bool_]:
    return np.asarray((fields >= 1 << 10) & (fields < 255 << 10))


def quant_mask(rule: ModeRule) -> int:
    """The bits of a quantisation word that belong to a field."""
    if rule.parameter is Parameter.SHIFT:
        return 0xF << SHIFT_AT
    return _FP19_MASK << SCALE_AT | ((1 << rule.offset_bits) - 1) << OFFSET_AT


def valid_quant(rule: ModeRule, words: ParameterWords) -> NDArray[np.bool_]:
    clean = words & ~np.uint64(quant_mask(rule)) == 0
    if rule.parameter is Parameter.SHIFT:
        return np.asarray(clean)
    return np.asarray(clean & _positive_normal(_field(words, SCALE_AT, 19)))


def valid_slopes(words: ParameterWords) -> NDArray[np.bool_]:
    return np.asarray((words == 0) | ((words <= _FP19_MASK) & _positive_normal(_field(words, 0, 19))))


def scales(words: ParameterWords) -> Values:
    return _fp19_values(_field(words, SCALE_AT, 19))


def offsets(rule: ModeRule, words: ParameterWords) -> Integers:
    sign = (1 << rule.offset_bits) >> 1
    return (_field(words, OFFSET_AT, rule.offset_bits) ^ sign) - sign


def shifts(words: ParameterWords) -> Integers:
    return _field(words, SHIFT_AT, 4) + 1


def slopes(words: ParameterWords) -> Values:
    return _fp19_values(_field(words, 0, 19))


def slope_words(values: ArrayLike) -> ParameterWords:
    """The words of the FP19 numbers nearest to these."""
    return (round_to(TF32, np.atleast_1d(values), saturate=True).codes >> SCALE_AT).astype(np.uint64)


def quant_words(rule: ModeRule, multipliers: ArrayLike, offset: ArrayLike = 0) -> ParameterWords:
    """The words that come nearest to multiplying by these. A shift multiplies by 2^−distance."""
    if rule.parameter is Parameter.SHIFT:
        distances = np.clip(1 - np.frexp(np.atleast_1d(multipliers))[1], 1, 16)
        return np.asarray((distances.astype(np.int64) - 1) << SHIFT_AT, np.uint64)
    field = (np.asarray(offset, np.int64) & (1 << rule.offset_bits) - 1).astype(np.uint64)
    return np.asarray(slope_words(multipliers) << np.uint64(SCALE_AT) | field << np.uint64(OFFSET_AT))
