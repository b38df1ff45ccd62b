"""Rounding to the types that D may have, and their codes."""

from collections.abc import Callable
from functools import cache

import numpy as np
from msgspec import Struct

from ....conformance.pto.postprocess.messages import RMode
from ....conformance.pto.spec.messages import DataType as T
from ..arrays import Codes, Index, Values
from ..pto.formats import SIGNED, value_table
from ..pto.storage import BITS


def _to_odd(x: Values) -> Values:
    below = np.floor(x)
    return np.where((below == x) | (below % 2 == 1), below, below + 1)


TO_INTEGER: dict[RMode, Callable[[Values], Values]] = {
    RMode.RNE: np.rint,
    RMode.RTZ: np.trunc,
    RMode.RTM: np.floor,
    RMode.RTP: np.ceil,
    # What is rounded has at most 43 significant bits, so adding a half never rounds across an integer.
    RMode.RNA: lambda x: np.trunc(x + np.copysign(0.5, x)),
    RMode.RTO: _to_odd,
    RMode.RHB: lambda x: np.floor(x + 0.5),
}


class FloatType(Struct, frozen=True):
    fraction_bits: int
    least_exponent: int
    """Of a normal number."""
    largest: float
    nan: int


FLOATS = {
    T.FP32: FloatType(23, -126, (2 - 2.0**-23) * 2.0**127, 0x7FC00000),
    T.FP16: FloatType(10, -14, 65504, 0x7E00),
    T.BF16: FloatType(7, -126, (2 - 2.0**-7) * 2.0**127, 0x7FC0),
    T.E4M3: FloatType(3, -6, 448, 0x7F),
    T.HiF8: FloatType(3, -15, 32768, 0x80),
}


def _last_place(dtype: T, exponents: Index) -> Index:
    """Return the exponent of the last bit that a number with each of these exponents keeps."""
    if dtype is T.HiF8:
        # The fraction has 3, 2, 1 and then no bits as the exponent moves away from zero.
        lost = np.searchsorted([4, 8, 16], np.abs(exponents), side="right")
        return np.asarray(np.maximum(exponents - 3 + lost, -22))
    return np.maximum(exponents, FLOATS[dtype].least_exponent) - FLOATS[dtype].fraction_bits


def round_float(dtype: T, rounding: RMode, y: Values) -> Values:
    """Round with no upper limit on the exponent. A zero keeps y's sign."""
    place = _last_place(dtype, (np.frexp(y)[1] - 1).astype(np.intp)).astype(np.intc)
    return np.asarray(np.copysign(np.ldexp(TO_INTEGER[rounding](np.ldexp(y, -place)), place), y))


@cache
def _by_size(dtype: T) -> tuple[Values, Codes]:
    codes = np.argsort(value_table(dtype)[:0x80]).astype(np.uint32)
    return value_table(dtype)[codes], codes


def float_codes(dtype: T, values: Values) -> Codes:
    """Encode values that the type holds. An infinity that it does not hold becomes NaN."""
    codes: Codes
    if dtype is T.FP16:
        codes = values.astype(np.float16).view(np.uint16).astype(np.uint32)
    elif BITS[dtype] > 8:
        codes = values.astype(np.float32).view(np.uint32) >> np.uint32(32 - BITS[dtype])
    else:
        sizes, by_size = _by_size(dtype)
        codes = by_size.take(np.searchsorted(sizes, np.abs(values)), mode="clip")
        # HiF8's 80 is NaN and not −0, and E4M3's NaN is written without a sign.
        signless = codes == (0 if dtype is T.HiF8 else FLOATS[dtype].nan)
        codes = np.where(np.signbit(values) & ~signless, codes | 0x80, codes)
    return np.where(np.isnan(values), np.uint32(FLOATS[dtype].nan), codes)


def integer_range(dtype: T) -> tuple[int, int]:
    half = 1 << (BITS[dtype] - 1)
    return (-half, half - 1) if dtype in SIGNED else (0, 2 * half - 1)


def integer_codes(dtype: T, values: Values) -> Codes:
    """Encode integers of any size, wrapping them."""
    return np.mod(values, 2.0 ** BITS[dtype]).astype(np.uint32)


def codes_of(dtype: T, values: Values) -> Codes:
    return float_codes(dtype, values) if dtype in FLOATS else integer_codes(dtype, values)
