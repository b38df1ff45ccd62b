"""Element codes given the wrong value."""

from collections.abc import Callable, Mapping

import numpy as np

from ...conformance.pto.spec.messages import DataType as T
from ...conformance.pto.spec.messages import Role
from ..simulator.arrays import Codes, Values
from ..simulator.pto.formats import Specials, minifloat, values_of
from ..simulator.pto.job import Job
from .planting import PRODUCTS, Area, Condition, Plant, Stage, always, pto
from .specials import with_payloads

bug = Area("decoding", PRODUCTS)


def _misreads(dtype: T, wrong: Callable[[Codes, Values], Values], when: Condition = always) -> Plant:
    """Pass each matrix of this type through `wrong`, as codes and as the values that they should have."""

    def values(right: Stage, job: Job, role: Role, codes: Codes) -> Values:
        return wrong(codes, right(job, role, codes))

    return pto(
        "values",
        values,
        lambda job, role, codes: role in (Role.A, Role.B) and job.dtype(role) is dtype and when(job, role),
    )


def _codes(dtype: T, table: Mapping[int, float], when: Condition = always) -> Plant:
    def wrong(codes: Codes, values: Values) -> Values:
        return np.select([codes == code for code in table], list(table.values()), values)

    return _misreads(dtype, wrong, when)


def _read_as(dtype: T, other: T, when: Condition = always) -> Plant:
    return _misreads(dtype, lambda codes, _: with_payloads(other, codes, values_of(other, codes)), when)


def _fields(dtype: T, exponent_bits: int, width: int, bias: int, specials: Specials) -> Plant:
    return _misreads(
        dtype, lambda codes, _: minifloat(codes.astype(np.intp), exponent_bits, width, bias, specials)
    )


def _flushes(dtype: T, least_normal: float, when: Condition = always) -> Plant:
    return _misreads(
        dtype, lambda _, values: np.where(np.abs(values) < least_normal, values * 0, values), when
    )


def _drops_bits(dtype: T, count: int, when: Condition = always) -> Plant:
    def wrong(codes: Codes, values: Values) -> Values:
        return np.where(np.isnan(values), values, values_of(T.FP32, codes & np.uint32(2**32 - 2**count)))

    return _misreads(dtype, wrong, when)


def _on_a(job: Job, role: Role) -> bool:
    return role is Role.A


def _on_b(job: Job, role: Role) -> bool:
    return role is Role.B


BUGS = (
    bug(
        "e4m3-nan-is-480",
        "E4M3 codes 7F and FF are read as ±480, not NaN",
        _codes(T.E4M3, {0x7F: 480, 0xFF: -480}),
    ),
    bug(
        "e4m3-has-infinity",
        "E4M3's top exponent is read as infinity or NaN, so 256 to 448 are lost",
        _fields(T.E4M3, 4, 3, 7, "ieee"),
    ),
    bug("e4m3-bias-is-8", "E4M3 is decoded with a bias of 8", _fields(T.E4M3, 4, 3, 8, "one-nan")),
    bug("e4m3-negative-zero-is-nan", "E4M3 code 80 is read as NaN", _codes(T.E4M3, {0x80: np.nan})),
    bug("e4m3-subnormals-flushed", "E4M3 subnormals are read as zero", _flushes(T.E4M3, 2.0**-6)),
    bug(
        "e5m2-infinity-is-65536",
        "E5M2's top exponent is read as finite, so code 7C is 65536",
        _fields(T.E5M2, 5, 2, 15, "none"),
    ),
    bug(
        "e5m2-signalling-nan-is-infinity",
        "E5M2 codes 7D and FD are read as infinities, not NaN",
        _codes(T.E5M2, {0x7D: np.inf, 0xFD: -np.inf}),
    ),
    bug(
        "e5m2-subnormals-halved",
        "E5M2 subnormals take the exponent −15, not −14",
        _misreads(T.E5M2, lambda codes, values: np.where(codes & 0x7C, values, values / 2)),
    ),
    bug("e3m2-read-as-e2m3", "E3M2 is decoded as E2M3", _read_as(T.E3M2, T.E2M3)),
    bug(
        "e3m2-has-infinity",
        "E3M2's top exponent is read as infinity or NaN",
        _fields(T.E3M2, 3, 2, 3, "ieee"),
    ),
    bug(
        "e2m3-sign-from-bit-7",
        "E2M3 takes its sign from bit 7, so no element is negative",
        _misreads(T.E2M3, lambda _, values: np.abs(values)),
    ),
    bug(
        "e2m3-b-read-as-e3m2-with-hif8-a",
        "In the one pair HiF8 × E2M3, B is decoded as E3M2",
        _read_as(T.E2M3, T.E3M2, lambda job, role: job.form.left is T.HiF8),
    ),
    bug(
        "e2m1-subnormal-is-normal",
        "E2M1 codes 1 and 9 get an implied one, and are read as ±0.75",
        _codes(T.E2M1X2, {1: 0.75, 9: -0.75}),
    ),
    bug(
        "e1m2-doubled",
        "E1M2 is decoded with a bias of 0, which doubles it",
        _fields(T.E1M2X2, 1, 2, 0, "none"),
    ),
    bug("hif4-read-as-e2m1", "HiF4 nibbles are decoded as E2M1", _read_as(T.HiF4X2, T.E2M1X2)),
    bug(
        "hif4-is-twos-complement",
        "HiF4 nibbles are read as two's complement, not as sign and magnitude",
        _misreads(T.HiF4X2, lambda codes, _: values_of(T.S4X2, codes) / 4),
    ),
    bug("hif8-nan-is-zero", "HiF8 code 80 is read as −0, not NaN", _codes(T.HiF8, {0x80: -0.0})),
    bug(
        "hif8-infinity-is-49152",
        "HiF8 codes 6F and EF are read as ±49152, not infinities",
        _codes(T.HiF8, {0x6F: 49152, 0xEF: -49152}),
    ),
    bug(
        "hif8-denormals-doubled",
        "HiF8 denormals are read as 2^(m−22), not 2^(m−23)",
        _misreads(T.HiF8, lambda codes, values: np.where(codes & 0x78, values, values * 2)),
    ),
    bug(
        "hif8-code-db-loses-sign",
        "The one HiF8 code DB is read as positive, in B only",
        _codes(T.HiF8, {0xDB: 1.75 * 2.0**-6}, _on_b),
    ),
    bug("fp16-subnormals-flushed", "FP16 subnormals are read as zero", _flushes(T.FP16, 2.0**-14)),
    bug(
        "fp16-infinity-is-65504",
        "FP16 infinities are read as ±65504",
        _codes(T.FP16, {0x7C00: 65504, 0xFC00: -65504}),
    ),
    bug("bf16-read-as-fp16", "BF16 is decoded as FP16", _read_as(T.BF16, T.FP16)),
    bug(
        "bf16-subnormals-flushed", "BF16 subnormals in A and B are read as zero", _flushes(T.BF16, 2.0**-126)
    ),
    bug(
        "bf16-subnormals-flushed-in-a",
        "BF16 subnormals are read as zero, in A only",
        _flushes(T.BF16, 2.0**-126, _on_a),
    ),
    bug(
        "bf16-subnormals-flushed-in-b",
        "BF16 subnormals are read as zero, in B only",
        _flushes(T.BF16, 2.0**-126, _on_b),
    ),
    bug(
        "fp32-subnormals-flushed", "FP32 subnormals in A and B are read as zero", _flushes(T.FP32, 2.0**-126)
    ),
    bug("fp32-truncated-to-tf32", "FP32 inputs are cut to TF32's 10 fraction bits", _drops_bits(T.FP32, 13)),
    bug("fp32-a-loses-last-bit", "An FP32 A loses its last fraction bit", _drops_bits(T.FP32, 1, _on_a)),
    bug("hf32-truncated-to-tf32", "HF32 loses its eleventh fraction bit", _drops_bits(T.HF32, 13)),
    bug("tf32-truncated-to-bf16", "TF32 is cut to BF16's 7 fraction bits", _drops_bits(T.TF32, 16)),
    bug("s4-read-as-unsigned", "S4 nibbles are not sign-extended", _read_as(T.S4X2, T.U4X2)),
    bug("s8-minimum-is-minus-127", "S8 −128 is read as −127, in A only", _codes(T.S8, {0x80: -127}, _on_a)),
    bug("u8-b-read-as-signed", "A U8 B is sign-extended", _read_as(T.U8, T.S8, _on_b)),
    bug("u16-read-as-signed", "U16 is sign-extended", _read_as(T.U16, T.S16)),
)
