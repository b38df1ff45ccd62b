"""From each element of P to its element of D, with the flags that it raises."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ....numerics.formats import Codes, Format, Values
from ....numerics.rounding import Mask, Rounding, round_to
from ....product.datatypes import FORMATS
from ...spec.messages import DataType
from ..messages import PostFields, QuantMode, ReluMode, StatusFlag
from . import words
from .modes import MODES, ModeRule, Parameter
from .words import ParameterWords

Flags = NDArray[np.uint8]
NV, OF, UF, NX = (int(flag) for flag in (StatusFlag.NV, StatusFlag.OF, StatusFlag.UF, StatusFlag.NX))

SHIFT_RELU_POINT = "ReLU in a shift mode"
OVERFLOW_BAND_POINT = "an E4M3 or HiF8 overflow that rounding first would avoid"
NEGATIVE_ZERO_POINT = "a negative value that rounds to zero in E4M3"
TININESS_POINT = "UF for a value that rounds up to the smallest normal"


class Doubt(NamedTuple):
    """The elements that an open point touches, and what it leaves open in them."""

    where: Mask
    bits: bool
    flags: int


@dataclass(frozen=True, eq=False)
class Converted:
    codes: Codes
    flags: Flags
    exact: Values
    """Each element times its multiplier, before any rounding."""
    doubts: dict[str, Doubt] = field(default_factory=dict)


def raised(where: Mask, flags: int) -> Flags:
    return np.where(where, np.uint8(flags), np.uint8(0))


def signalling(number: Format, codes: Codes) -> Mask:
    """Mark the NaNs of an IEEE format whose top fraction bit is clear."""
    return np.asarray(np.isnan(number.decode(codes)) & (codes & 1 << number.precision - 2 == 0))


def multipliers(
    x: Values, fields: PostFields, quant: ParameterWords | None, slope: ParameterWords | None
) -> Values:
    """The scale, which for a negative element ReLU replaces. A shift multiplies by 2^−distance."""
    if quant is not None and MODES[fields.mode].parameter is Parameter.SHIFT:
        return np.broadcast_to(np.ldexp(1.0, -words.shifts(quant).astype(np.int32)), x.shape)
    scale = 1.0 if quant is None else words.scales(quant)
    if fields.relu == ReluMode.NONE:
        return np.broadcast_to(scale, x.shape)
    return np.where(np.signbit(x) & ~np.isnan(x), 0.0 if slope is None else words.slopes(slope), scale)


def convert(
    p: Codes,
    accumulator: DataType,
    fields: PostFields,
    quant: ParameterWords | None,
    slope: ParameterWords | None,
    rounding: Rounding | None = None,
) -> Converted:
    """The fields are legal, and the words valid. These broadcast against P.

    `rounding` replaces the right one, to see what a backend that used it would give.
    """
    rule, source = MODES[fields.mode], FORMATS[accumulator]
    rounding = rounding or rule.rounding(fields.rounding)
    x = source.decode(p)
    if fields.mode == QuantMode.NoQuant and fields.relu == ReluMode.NONE:
        return Converted(p, np.zeros(p.shape, np.uint8), x)
    multiplier = multipliers(x, fields, quant, slope)
    # At most 32 bits times 11, so float64 holds the product. A multiplier of 0 gives +0, even for −∞.
    y = np.where(multiplier == 0, 0.0, x) * multiplier
    if rule.parameter is Parameter.SHIFT:
        shifted = round_to(FORMATS[DataType.S16], y, rounding, saturate=True)
        doubts = {SHIFT_RELU_POINT: Doubt(x < 0, True, OF | NX)} if fields.relu else {}
        return Converted(shifted.codes, raised(shifted.overflow, OF | NX), y, doubts)
    result = rule.result_type(accumulator)
    if FORMATS[result].is_integer:
        return _to_integer(y, FORMATS[result], rule, rounding, fields.saturate, quant)
    converted = _to_float(y, result, rounding, fields.saturate)
    if not source.is_integer:
        converted.flags[signalling(source, p)] = NV
    return converted


def _to_integer(
    y: Values,
    number: Format,
    rule: ModeRule,
    rounding: Rounding,
    saturate: bool,
    quant: ParameterWords | None,
) -> Converted:
    finite = np.isfinite(y)
    whole = round_to(number, np.where(finite, y, 0.0), rounding).unbounded
    flags = raised(whole != y, NX)
    if quant is not None and rule.offset_bits:
        limit = 2.0 ** (rule.offset_bits - 1)
        clamped = np.clip(whole, -limit, limit - 1)
        flags |= raised(clamped != whole, OF | NX)
        whole = clamped + words.offsets(rule, quant)
    # What is not finite takes no offset.
    special = np.where(np.isnan(y), 0.0, y) if saturate else number.lowest
    final = round_to(number, np.where(finite, whole, special), saturate=saturate)
    flags = np.where(finite, flags, np.uint8(NV))
    flags = np.where(final.overflow, np.uint8(OF | NX), flags)
    return Converted(final.codes, flags, y)


def _to_float(y: Values, result: DataType, rounding: Rounding, saturate: bool) -> Converted:
    number, size = FORMATS[result], np.abs(y)
    finite = np.isfinite(y)
    rounded = round_to(number, y, rounding).unbounded
    inexact = finite & (rounded != y)
    tiny = inexact & (size < number.min_normal)
    overflow = finite & (np.abs(rounded) > number.largest)
    doubts = {TININESS_POINT: Doubt(tiny & (np.abs(rounded) == number.min_normal), False, UF)}
    if number.bits == 8:
        # The 8-bit types test for overflow before rounding, and lose the sign of what rounds to zero.
        band = finite & (size > number.largest) & ~overflow
        overflow |= band
        doubts[OVERFLOW_BAND_POINT] = Doubt(band, not saturate, OF | NX)
        vanished = inexact & (rounded == 0)
        if result is DataType.E4M3:
            doubts[NEGATIVE_ZERO_POINT] = Doubt(vanished & (y < 0), True, 0)
        rounded = np.where(vanished, 0.0, rounded)
    # Overflow gives what an infinity does, whichever way the rounding goes.
    rounded = np.where(overflow, np.copysign(np.inf, y), rounded)
    if saturate:
        rounded = np.where(np.isnan(y), 0.0, rounded)
    if saturate or not number.has_infinity:
        overflow |= np.isinf(y)
    flags = np.where(overflow, np.uint8(OF | NX), raised(inexact, NX) | raised(tiny, UF))
    return Converted(round_to(number, rounded, saturate=saturate).codes, flags, y, doubts)
