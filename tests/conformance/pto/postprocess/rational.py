"""Post-processing one element at a time, in rationals, step by step as the specification has it."""

import functools
import math
from fractions import Fraction

import numpy as np

from tests.conformance.numerics.scalar_rounding import round_unbounded, value_of
from tilecert.conformance.numerics import formats
from tilecert.conformance.numerics.rounding import Rounding

NV, OF, UF, NX = 1, 4, 8, 16
RMODES = [Rounding.TIES_TO_EVEN, *Rounding]
_OUTPUTS = {
    formats.FP16: (1, 4, 5, 32, 33),
    formats.BF16: (16, 34, 35, 36, 39),
    formats.E4M3: (26, 37),
    formats.HIF8: (25, 28),
    formats.FP32: (27, 38),
    formats.S8: (2, 3, 23, 24),
    formats.S4: (17, 18),
    formats.S16: (12, 13, 19, 20),
}
# NaN, +∞, −∞, the largest value and −0.
_SPECIALS = {
    formats.FP32: (0x7FC00000, 0x7F800000, 0xFF800000, 0x7F7FFFFF, 0x80000000),
    formats.FP16: (0x7E00, 0x7C00, 0xFC00, 0x7BFF, 0x8000),
    formats.BF16: (0x7FC0, 0x7F80, 0xFF80, 0x7F7F, 0x8000),
    formats.E4M3: (0x7F, 0x7F, 0x7F, 0x7E, 0x80),
    formats.HIF8: (0x80, 0x6F, 0xEF, 0x6E, 0x00),
}


def output_format(mode, source):
    return next((fmt for fmt, modes in _OUTPUTS.items() if mode in modes), source)


def _fp19(field):
    return Fraction(value_of(formats.FP32, (field & 0x7FFFF) << 13))


def _signalling(fmt, code):
    return math.isnan(value_of(fmt, code)) and not code & _SPECIALS[fmt][0] & ~_SPECIALS[fmt][1]


@functools.cache
def element(code, source, mode, relu, rmode, sat, quant, slope):
    """An element's code in D, and its flags."""
    x, out = value_of(source, code), output_format(mode, source)
    if mode == 0 and relu == 0:
        return code, 0
    if mode in (12, 13):
        shifted = int(x) >> (quant >> 32) + 1
        clamped = min(max(shifted, -32768), 32767)
        return clamped % 65536, 0 if clamped == shifted else OF | NX
    multiplier = 1 if mode in (0, 1, 16) else _fp19(quant >> 13)
    if relu and not math.isnan(x) and math.copysign(1, x) < 0:
        multiplier = 0 if relu == 1 else _fp19(slope)
    if multiplier == 0:
        x = 0.0
    if not math.isfinite(x):
        return _not_finite(x, out, sat, _signalling(source, code))
    y = Fraction(x) * multiplier
    rounding = Rounding.TIES_TO_POSITIVE if out is formats.HIF8 else RMODES[rmode]
    if out.is_integer:
        return _integer(y, out, rounding, sat, quant if mode else None)
    if y == 0:
        return _SPECIALS[out][4] if math.copysign(1, x) < 0 else 0, 0
    rounded = round_unbounded(out, y, rounding)
    if abs(y if out.bits == 8 else rounded) > out.largest:
        return _not_finite(math.copysign(math.inf, y), out, sat, False)[0], OF | NX
    flags = 0 if rounded == y else NX | UF if abs(y) < out.min_normal else NX
    if rounded == 0:
        return _SPECIALS[out][4] if y < 0 and out.bits > 8 else 0, flags
    return int(out.encode(np.array([float(rounded)]))[0][0]), flags


def _not_finite(x, out, sat, signalling):
    if out.is_integer:
        if not sat or math.isnan(x):
            return 0 if sat else 1 << out.bits - 1, NV
        return (1 << out.bits - 1) - (x > 0), OF | NX
    nan, plus, minus, largest, _ = _SPECIALS[out]
    if math.isnan(x):
        return 0 if sat else nan, NV if signalling else 0
    if sat:
        return largest | (x < 0) << out.bits - 1, OF | NX
    return plus if x > 0 else minus, OF | NX if out is formats.E4M3 else 0


def _integer(y, out, rounding, sat, quant):
    whole = int(round_unbounded(formats.S64, y, rounding))
    flags = 0 if whole == y else NX
    if quant is not None:
        half = 1 << out.bits  # an offset has one bit more than D
        if not -half <= whole < half:
            whole, flags = min(max(whole, -half), half - 1), OF | NX
        whole += ((quant >> 37) + half) % (2 * half) - half
    if not out.lowest <= whole <= out.largest:
        flags = OF | NX
        if sat:
            whole = int(min(max(whole, out.lowest), out.largest))
    return whole % 2**out.bits, flags


def maximum(codes, fmt, max_abs):
    if len(codes) == 1 and not max_abs:
        return codes[0], 0
    if fmt.is_integer:
        best = max(abs(int(value_of(fmt, code))) if max_abs else int(value_of(fmt, code)) for code in codes)
        return (best - 1, OF) if best > fmt.largest else (best % 2**32, 0)
    flags = NV if any(_signalling(fmt, code) for code in codes) else 0
    if max_abs:
        codes = [code % 2 ** (fmt.bits - 1) for code in codes]
    numbers = [code for code in codes if not math.isnan(value_of(fmt, code))]
    return max(numbers, key=lambda code: (value_of(fmt, code), -code), default=_SPECIALS[fmt][0]), flags
