"""Rounding: from exact values to the codes of a format."""

from enum import Enum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .formats import Codes, Format, Values

Mask = NDArray[np.bool_]


class Rounding(Enum):
    TIES_TO_EVEN = "to nearest, ties to even"
    TOWARD_ZERO = "toward zero"
    TOWARD_NEGATIVE = "toward −∞"
    TOWARD_POSITIVE = "toward +∞"
    TIES_AWAY = "to nearest, ties away from zero"
    TO_ODD = "to the odd neighbour"
    TIES_TO_POSITIVE = "to nearest, ties toward +∞"


class Rounded(NamedTuple):
    codes: Codes
    unbounded: Values
    """What the values would round to if the format's range had no end."""
    overflow: Mask
    """Where that is out of the format's range. An infinity that stays one does not overflow."""


def round_to(
    fmt: Format, values: ArrayLike, rounding: Rounding = Rounding.TIES_TO_EVEN, saturate: bool = False
) -> Rounded:
    """Round once, keeping subnormals, to a format of at most 32 bits that has a zero.

    With `saturate`, whatever is out of range becomes the nearest finite value. Without it, integers wrap,
    and floats overflow as IEEE 754 says, with NaN for infinity in a format that has only that. An infinity
    that can neither wrap nor be shown saturates. NaN becomes the format's positive quiet NaN, or else zero.
    """
    if fmt.bits > 32 or not fmt.has_subnormals:
        raise ValueError("only a format of at most 32 bits that has a zero can be rounded to")
    with np.errstate(invalid="ignore", over="ignore"):
        exact = np.asarray(values, np.float64)
        unbounded = _to_neighbour(fmt, exact, rounding)
    overflow = (unbounded > fmt.largest) | (unbounded < fmt.lowest)
    clamped = np.clip(unbounded, fmt.lowest, fmt.largest)
    if saturate:
        result = clamped
    elif fmt.is_integer:
        result = np.where(np.isinf(exact), clamped, unbounded)
    elif fmt.has_nan:
        infinite = np.isinf(exact) | (overflow & _overflows_to_infinity(rounding, exact < 0))
        result = np.where(infinite, np.copysign(np.inf, exact) if fmt.has_infinity else np.nan, clamped)
        if fmt.has_infinity:
            overflow &= np.isfinite(exact)
    else:
        result = clamped
    return Rounded(_codes(fmt, result), unbounded, overflow)


def _to_neighbour(fmt: Format, exact: Values, rounding: Rounding) -> Values:
    """Choose between the two values of the format around each. Every step is exact in float64."""
    size, negative = np.abs(exact), exact < 0
    spacing = _spacing_exponents(fmt, size)
    steps = np.ldexp(size, -spacing)
    below = np.floor(steps)
    rest = steps - below

    def odd() -> Mask:
        parity = np.fmod(below, 2) == 1
        if fmt.taper:  # with no fraction bit, a code's last bit is its exponent's
            return np.asarray(np.where(below == 1, (spacing + fmt.bias) % 2 == 1, parity))
        return np.asarray(parity)

    match rounding:
        case Rounding.TIES_TO_EVEN:
            up = (rest > 0.5) | ((rest == 0.5) & odd())
        case Rounding.TOWARD_ZERO:
            up = np.zeros_like(negative)
        case Rounding.TOWARD_NEGATIVE:
            up = (rest > 0) & negative
        case Rounding.TOWARD_POSITIVE:
            up = (rest > 0) & ~negative
        case Rounding.TIES_AWAY:
            up = rest >= 0.5
        case Rounding.TO_ODD:
            up = (rest > 0) & ~odd()
        case Rounding.TIES_TO_POSITIVE:
            up = (rest > 0.5) | ((rest == 0.5) & ~negative)
    return np.asarray(np.copysign(np.ldexp(below + up, spacing), exact))


def _spacing_exponents(fmt: Format, size: Values) -> NDArray[Any]:
    """log2 of the distance between the format's values at each size."""
    if fmt.is_integer:
        return np.zeros(size.shape, np.int32)
    exponent = np.maximum(np.frexp(size)[1] - 1, fmt.min_exponent)
    spacing = exponent - (fmt.precision - 1)
    for start in fmt.taper:
        spacing += np.abs(exponent) >= start
    return np.asarray(spacing)


def _overflows_to_infinity(rounding: Rounding, negative: Mask) -> Mask | bool:
    if rounding is Rounding.TOWARD_NEGATIVE:
        return negative
    if rounding is Rounding.TOWARD_POSITIVE:
        return ~negative
    return rounding not in (Rounding.TOWARD_ZERO, Rounding.TO_ODD)


def _codes(fmt: Format, held: Values) -> Codes:
    held = np.where(np.isnan(held), np.nan if fmt.has_nan else 0.0, held)
    if fmt.is_integer:
        return np.asarray(np.mod(held, 2.0**fmt.bits)).astype(fmt.code_dtype)
    if fmt.native:
        return held.astype(fmt.native).view(fmt.code_dtype)
    if fmt.bits == 16:  # the upper half of an FP32
        return (held.astype(np.float32).view(np.uint32) >> 16).astype(np.uint16)
    return fmt.encode(held.ravel())[0].reshape(held.shape)
