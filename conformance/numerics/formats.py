"""Number formats: from codes to exact values and back.

Every value of every input format is exact in float64, and so is the product of any two, scales included.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

Codes = NDArray[np.unsignedinteger[Any]]
Values = NDArray[np.float64]

# Prefix of bits 6:0, the least size of E that it stands for, and the number of further bits of that size.
_HIF8_PREFIXES = (("001", 1, 0), ("01", 2, 1), ("10", 4, 2), ("11", 8, 3))


def _hif8(code: int) -> float:
    sign, bits = (-1.0 if code & 0x80 else 1.0), f"{code & 0x7F:07b}"
    if code & 0x7F == 0:
        return np.nan if code else 0.0
    if code & 0x7F == 0x6F:
        return sign * np.inf
    if bits.startswith("0000"):
        return sign * 2.0 ** (int(bits, 2) - 23)
    if bits.startswith("0001"):
        return sign * int(bits, 2) / 8
    prefix, least, width = next(row for row in _HIF8_PREFIXES if bits.startswith(row[0]))
    negative, rest = bits[len(prefix)] == "1", bits[len(prefix) + 1 :]
    size, fraction = least + int("0" + rest[:width], 2), rest[width:]
    return sign * int("1" + fraction, 2) * 2.0 ** ((-size if negative else size) - len(fraction))


def _quarters(code: int) -> float:
    return (-0.25 if code & 8 else 0.25) * (code & 7)


@dataclass(frozen=True)
class Format:
    bits: int
    """Width in storage."""
    dtype_name: str = ""
    """That of the numpy or ml_dtypes type with the same codes, if there is one."""
    precision: int = 0
    """Bits of the significand, the leading one included. Zero for integers."""
    bias: int = 0
    signed: bool = True
    has_subnormals: bool = True
    has_infinity: bool = False
    has_nan: bool = False
    zero_bits: int = 0
    """Bits that are clear in every valid code."""
    taper: tuple[int, ...] = ()
    """The sizes of exponent from which the significand has one bit fewer, for a format such as HiF8."""
    rule: Callable[[int], float] | None = None
    """A code's value, where the fields above do not give it."""

    @cached_property
    def native(self) -> Any:
        """numpy's own type, or None. Nothing here imports ml_dtypes, which takes longer than a short run."""
        return getattr(np, self.dtype_name, None)

    def holds_values(self, array: NDArray[Any]) -> bool:
        """Tell whether the array has the format's own dtype."""
        return array.dtype.name == self.dtype_name

    @cached_property
    def code_dtype(self) -> np.dtype[Any]:
        return np.dtype(f"u{max(1, self.bits // 8)}")

    @property
    def is_integer(self) -> bool:
        return self.precision == 0

    @property
    def min_exponent(self) -> int:
        """The exponent of the lowest binade. Below it, values are as far apart as within it."""
        return 1 - self.bias if self.has_subnormals else -self.bias

    @property
    def min_normal(self) -> float:
        """Nonzero magnitudes below this are subnormal. Zero for integers."""
        if self.is_integer:
            return 0.0
        # A tapered format calls the binades with no fraction bit subnormal.
        return 2.0 ** (1 - self.taper[-1] if self.taper else self.min_exponent)

    @cached_property
    def all_codes(self) -> Codes:
        """Every valid code, for formats of at most 16 bits."""
        codes = np.arange(1 << self.bits).astype(self.code_dtype)
        return codes[self.valid(codes)]

    @cached_property
    def _table(self) -> Values:
        if self.rule:
            return np.array([self.rule(int(code)) for code in self.all_codes])
        if self.native:
            return self._widen(self.all_codes)
        codes = self.all_codes.astype(np.int64)
        if self.is_integer:
            return np.asarray(codes - (codes & self.sign_bit) * 2, np.float64)
        if self.bits == 16:  # the upper half of an FP32, whose NaN payloads it keeps
            return FP32.decode((codes << 16).astype(np.uint32))
        return self._from_fields(codes)

    @property
    def sign_bit(self) -> int:
        """The highest bit of a valid code, or 0 if the format has no sign."""
        return 1 << ((1 << self.bits) - 1 & ~self.zero_bits).bit_length() - 1 if self.signed else 0

    def _from_fields(self, codes: NDArray[np.int64]) -> Values:
        width, sizes = self.precision - 1, codes & ~self.sign_bit
        exponent, fraction = sizes >> width, sizes % (1 << width)
        significand = np.where((exponent == 0) & self.has_subnormals, fraction, fraction + (1 << width))
        values = significand * 2.0 ** (np.maximum(exponent - self.bias, self.min_exponent) - width)
        if self.has_infinity:
            values = np.where(exponent < exponent.max(), values, np.where(fraction, np.nan, np.inf))
        elif self.has_nan:
            values[sizes == sizes.max()] = np.nan
        return np.asarray(np.where(codes & self.sign_bit, -values, values))

    def _widen(self, codes: Codes) -> Values:
        with np.errstate(invalid="ignore"):  # signalling NaNs
            return np.asarray(codes.view(self.native), np.float64)

    @cached_property
    def _ladder(self) -> tuple[Values, Codes]:
        """The finite values in rising order, with +0 as the only zero, and their codes."""
        keep = np.isfinite(self._table) & ~((self._table == 0) & np.signbit(self._table))
        order = np.argsort(self._table[keep], kind="stable")
        return self._table[keep][order], self.all_codes[keep][order]

    @cached_property
    def largest(self) -> float:
        return float(self.decode(self.nearest(np.array([2.0**200])))[0])

    @property
    def lowest(self) -> float:
        """The least finite value."""
        if self.signed:
            return -self.largest - 1 if self.is_integer else -self.largest
        return 0.0 if self.is_integer else self.smallest

    @cached_property
    def smallest(self) -> float:
        """The least positive value."""
        if self.bits == 32:
            return float(self.decode(np.array([self.zero_bits + 1], np.uint32))[0])
        return float(self._table[self._table > 0].min())

    def valid(self, codes: NDArray[Any]) -> NDArray[np.bool_]:
        wide = codes.astype(np.uint64)
        return np.asarray((wide < 2**self.bits) & (wide & np.uint64(self.zero_bits) == 0))

    def decode(self, codes: Codes) -> Values:
        """The values of valid codes, with NaN, infinities and −0 as they are."""
        return self._table[codes] if self.bits <= 16 else self._widen(codes)

    def nearest(self, values: Values) -> Codes:
        """Codes of finite values close to these, saturating. For making stimuli, not a rounding mode."""
        if self.bits <= 16:
            ladder, codes = self._ladder
            above = np.minimum(np.searchsorted(ladder, values), len(ladder) - 1)
            below = np.maximum(above - 1, 0)
            return codes[np.where(values - ladder[below] < ladder[above] - values, below, above)]
        limits = np.iinfo(self.native) if self.is_integer else np.finfo(self.native)
        narrow = np.clip(values, float(limits.min), float(limits.max)).astype(self.native).view(np.uint32)
        return np.asarray(narrow & np.uint32(0xFFFFFFFF ^ self.zero_bits))

    def encode(self, values: Values) -> tuple[Codes, NDArray[np.bool_]]:
        """Codes for values, and which of them the format holds. With no −0 in the format, −0 is held as 0."""
        codes = self.nearest(np.where(np.isfinite(values), values, 0.0))
        held = self.decode(codes) == values
        for value, code in self._specials:
            same = (
                np.isnan(values)
                if np.isnan(value)
                else (values == value) & (np.signbit(values) == np.signbit(value))
            )
            codes[same] = code
            held |= same
        return codes, held

    @cached_property
    def _specials(self) -> list[tuple[float, int]]:
        """Those of NaN, the infinities and −0 that the format has, with a code for each."""
        if self.is_integer:
            return []
        codes = self.all_codes if self.bits <= 16 else np.arange(0, 2**32, 2**22).astype(np.uint32)
        values = self.decode(codes)
        kinds = (np.isnan(values), values == np.inf, values == -np.inf, (values == 0) & np.signbit(values))
        return [(float(values[kind][0]), int(codes[kind][0])) for kind in kinds if kind.any()]


_ieee = partial(Format, has_infinity=True, has_nan=True)

FP64 = _ieee(64, "float64", precision=53, bias=1023)
FP32 = _ieee(32, "float32", precision=24, bias=127)
TF32 = _ieee(32, "float32", precision=11, bias=127, zero_bits=0x1FFF)
HF32 = _ieee(32, "float32", precision=12, bias=127, zero_bits=0xFFF)
FP16 = _ieee(16, "float16", precision=11, bias=15)
BF16 = _ieee(16, "bfloat16", precision=8, bias=127)
E5M2 = _ieee(8, "float8_e5m2", precision=3, bias=15)
HIF8 = Format(8, precision=4, bias=23, has_infinity=True, has_nan=True, taper=(4, 8, 16), rule=_hif8)
E4M3 = Format(8, "float8_e4m3fn", precision=4, bias=7, has_nan=True)
E3M2 = Format(8, "float6_e3m2fn", precision=3, bias=3, zero_bits=0xC0)
E2M3 = Format(8, "float6_e2m3fn", precision=4, bias=1, zero_bits=0xC0)
E2M1 = Format(4, "float4_e2m1fn", precision=2, bias=1)
E1M2 = Format(4, precision=3, bias=1, rule=_quarters)
E8M0 = Format(8, "float8_e8m0fnu", precision=1, bias=127, signed=False, has_subnormals=False, has_nan=True)
S64 = Format(64, "int64")
S32 = Format(32, "int32")
S16 = Format(16, "int16")
S8 = Format(8, "int8")
S4 = Format(4, "int4")
U64 = Format(64, "uint64", signed=False)
U32 = Format(32, "uint32", signed=False)
U16 = Format(16, "uint16", signed=False)
U8 = Format(8, "uint8", signed=False)
U4 = Format(4, "uint4", signed=False)


def quantum(values: Values) -> Values:
    """The largest power of two that divides each value; infinity for zeros and for what is not finite."""
    ordinary = np.isfinite(values) & (values != 0)
    fraction, exponent = np.frexp(np.where(ordinary, values, 1.0))
    significand = (fraction * 2.0**53).astype(np.int64)
    return np.where(
        ordinary, np.ldexp((significand & -significand).astype(np.float64), exponent - 53), np.inf
    )
