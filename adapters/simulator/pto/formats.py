"""From raw codes to exact values. float64 holds every element, scaled element and product exactly."""

from functools import cache
from typing import Literal

import numpy as np

from ....conformance.pto.spec.messages import DataType as T
from ....conformance.pto.spec.messages import Role
from ..arrays import Codes, Index, Values, look_up
from .job import Job
from .storage import BITS

Specials = Literal["ieee", "one-nan", "none"]

_MINIFLOATS: dict[T, tuple[int, int, int, Specials]] = {
    T.FP16: (5, 10, 15, "ieee"),
    T.BF16: (8, 7, 127, "ieee"),
    T.E5M2: (5, 2, 15, "ieee"),
    T.E4M3: (4, 3, 7, "one-nan"),
    T.E3M2: (3, 2, 3, "none"),
    T.E2M3: (2, 3, 1, "none"),
    T.E2M1X2: (2, 1, 1, "none"),
    T.E1M2X2: (1, 2, 1, "none"),
    T.HiF4X2: (1, 2, 1, "none"),
}
SIGNED = (T.S4X2, T.S8, T.S16, T.S32, T.S64)
UNSIGNED = (T.U4X2, T.U8, T.U16, T.U32, T.U64)


def minifloat(codes: Index, exponent_bits: int, width: int, bias: int, specials: Specials) -> Values:
    top, full = (1 << exponent_bits) - 1, (1 << width) - 1
    exponent, fraction = (codes >> width) & top, codes & full
    size = np.where(exponent > 0, fraction + full + 1, fraction) * 2.0 ** (
        np.maximum(exponent, 1) - bias - width
    )
    if specials == "ieee":
        size = np.where(exponent == top, np.where(fraction == 0, np.inf, np.nan), size)
    elif specials == "one-nan":
        size = np.where((exponent == top) & (fraction == full), np.nan, size)
    signed: Values = np.where((codes >> (exponent_bits + width)) & 1, -size, size)
    return signed


def _hif8(code: int) -> float:
    sign, rest = -1.0 if code & 0x80 else 1.0, code & 0x7F
    if rest == 0:
        return np.nan if code else 0.0
    if rest == 0x6F:
        return sign * np.inf
    if rest < 0x08:
        return sign * 2.0 ** (rest - 23)
    if rest < 0x10:
        return sign * (1 + (rest & 7) / 8)
    # The prefix gives the widths of the fraction and of the exponent, whose leading one is implied.
    width, exponent_bits = ((3, 0), (3, 1), (2, 2), (1, 3))[rest >> 5]
    exponent = (1 << exponent_bits) + (rest >> width) % (1 << exponent_bits)
    if (rest >> (width + exponent_bits)) & 1:
        exponent = -exponent
    return sign * (1 + rest % (1 << width) / (1 << width)) * 2.0**exponent


@cache
def value_table(dtype: T) -> Values:
    """Return the value of every code of a type of at most 16 bits. The array is shared, so read-only."""
    count = 1 << BITS[dtype]
    codes = np.arange(count)
    table: Values
    if dtype in _MINIFLOATS:
        table = minifloat(codes, *_MINIFLOATS[dtype])
    elif dtype is T.HiF8:
        table = np.array([_hif8(code) for code in range(count)])
    elif dtype is T.E8M0:
        table = np.where(codes == 0xFF, np.nan, 2.0 ** (codes - 127))
    else:
        table = np.where((codes >= count // 2) & (dtype in SIGNED), codes - count, codes).astype(np.float64)
    table.flags.writeable = False
    return table


def values_of(dtype: T, codes: Codes) -> Values:
    if BITS[dtype] <= 16:
        return look_up(value_table(dtype), codes)
    kind = "i" if dtype in SIGNED else "u" if dtype in UNSIGNED else "f"
    return codes.view(f"<{kind}{BITS[dtype] // 8}").astype(np.float64)


_HIF4_BASES = np.array([(1 + low % 4 / 4) * 2.0 ** (low // 4 - 48) for low in range(255)] + [np.nan])


def hif4_base(words: Codes) -> Values:
    return _HIF4_BASES.take(words & 0xFF)


def hif4_scale(words: Codes, lanes: Index) -> Values:
    coarse, fine = (8 + lanes // 8).astype(np.uint32), (16 + lanes // 4).astype(np.uint32)
    scale: Values = hif4_base(words) * (1 << (words >> coarse & 1) + (words >> fine & 1))
    return scale


def values(job: Job, role: Role, codes: Codes) -> Values:
    return values_of(job.dtype(role), codes)


def groups(job: Job, role: Role) -> Index:
    """Return the scale group of each k."""
    return np.arange(job.instruction.k) // job.scaling(role).group_size


def factors(job: Job, role: Role, codes: Codes) -> Values:
    """Return each element's scale, given the scale code of its group."""
    if job.dtype(role) is T.U32:
        return hif4_scale(codes, np.arange(job.instruction.k) % 64)
    return values_of(job.dtype(role), codes)


def scale(job: Job, role: Role, unscaled: Values, by: Values) -> Values:
    return unscaled * by
