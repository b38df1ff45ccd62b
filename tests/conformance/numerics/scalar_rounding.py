"""Rounding one rational at a time, by looking at the two values of the format around it."""

import bisect
import functools
import math
from fractions import Fraction

import numpy as np

from tilecert.conformance.numerics.rounding import Rounding


@functools.cache
def _sizes(fmt):
    """A float format's values from zero up, as indices into a sorted sequence, with each one's code."""
    if fmt.bits == 32:
        return range(0, 0x7F800000, fmt.zero_bits + 1)
    values = fmt.decode(fmt.all_codes)
    codes = fmt.all_codes[np.isfinite(values) & ~np.signbit(values)]
    return sorted(map(int, codes), key=lambda code: value_of(fmt, code))


@functools.cache
def value_of(fmt, code):
    return float(fmt.decode(np.array([code], fmt.code_dtype))[0])


def _around(fmt, size):
    """The sizes at or below and above this one, and whether the lower has an odd code."""
    if fmt.is_integer:
        return math.floor(size), math.floor(size) + 1, math.floor(size) % 2 == 1
    codes = _sizes(fmt)
    index = bisect.bisect_right(codes, size, key=lambda code: value_of(fmt, code)) - 1
    low = Fraction(value_of(fmt, codes[index]))
    if index + 1 < len(codes):
        return low, Fraction(value_of(fmt, codes[index + 1])), index % 2 == 1
    # HiF8's largest value opens a binade, whose spacing is twice that of the one below.
    step = (low - Fraction(value_of(fmt, codes[-2]))) * (2 if fmt.taper else 1)
    return low, low + step, index % 2 == 1


def round_unbounded(fmt, exact, rounding):
    """The rounded value. Past the format's range it is only some value that is out of range too."""
    size, negative = abs(exact), exact < 0
    low, high, odd = _around(fmt, size)
    if size >= high:
        return exact
    if size == low:
        up = False
    elif rounding is Rounding.TO_ODD:
        up = not odd
    elif rounding in (Rounding.TOWARD_ZERO, Rounding.TOWARD_NEGATIVE, Rounding.TOWARD_POSITIVE):
        up = rounding is (Rounding.TOWARD_NEGATIVE if negative else Rounding.TOWARD_POSITIVE)
    elif size - low != high - size:
        up = size - low > high - size
    else:
        up = {Rounding.TIES_TO_EVEN: odd, Rounding.TIES_AWAY: True, Rounding.TIES_TO_POSITIVE: not negative}[
            rounding
        ]
    size = high if up else low
    return -size if negative else size


def round_scalar(fmt, value, rounding, saturate):
    """The value that a finite one becomes, and whether it overflowed."""
    rounded = round_unbounded(fmt, Fraction(value), rounding)
    if fmt.lowest <= rounded <= fmt.largest:
        return float(rounded), False
    if fmt.is_integer and not saturate:
        return float((rounded - int(fmt.lowest)) % 2**fmt.bits + int(fmt.lowest)), True
    inward = Rounding.TOWARD_POSITIVE if value < 0 else Rounding.TOWARD_NEGATIVE
    if saturate or not fmt.has_nan or rounding in (inward, Rounding.TOWARD_ZERO, Rounding.TO_ODD):
        return (fmt.lowest if value < 0 else fmt.largest), True
    return (math.copysign(math.inf, value) if fmt.has_infinity else math.nan), True
