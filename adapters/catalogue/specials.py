"""Zeros, subnormals, infinities and NaNs handled otherwise than the arithmetic asks."""

import dataclasses

import numpy as np

from ...conformance.pto.spec.messages import DataType as T
from ...conformance.pto.spec.messages import Role
from ..simulator.arrays import Codes, Values, Words
from ..simulator.pto.arithmetic import CANONICAL_NAN, Addends, Summation
from ..simulator.pto.job import Job
from ..simulator.pto.storage import BITS
from ..simulator.pto.sums import fp32, sticky_sum
from .arithmetic import LARGEST, alters_sums, regroups, rounds, steps
from .planting import PRODUCTS, Area, Stage, is_float, pto, then, together

bug = Area("arithmetic", PRODUCTS)

_X86_DEFAULT_NAN = 0xFFC00000
_FRACTION_BITS = {T.FP32: 23, T.TF32: 23, T.HF32: 23, T.FP16: 10, T.BF16: 7, T.E5M2: 2}


def flush(x: Values) -> Values:
    return np.where(np.abs(x) < 2.0**-126, x * 0, x)


def skips_zeros_of_a(right: Stage, job: Job, how: Summation, terms: Addends) -> Values:
    sums: Values = right(job, how, terms)
    non_finite = ~np.isfinite(terms.b).all(axis=1)
    meets = (terms.a == 0) & ~np.isfinite(terms.b).all(axis=0)
    for row in np.flatnonzero(meets.any(axis=1)):
        b = np.where(meets[row] & ~np.isfinite(terms.b), 0.0, terms.b)
        last = None if terms.last is None else np.broadcast_to(terms.last, sums.shape)[row, non_finite]
        again = Addends(terms.first[row : row + 1, non_finite], terms.a[row : row + 1], b[non_finite], last)
        sums[row, non_finite] = right(job, how, again)[0]
    return sums


def _nan_of(words: Words) -> Values:
    """Return the quiet NaNs with these FP32 signs and payloads."""
    wide = words.astype(np.uint64)
    return (wide >> 31 << 63 | 0xFFF << 51 | (wide & 0x7FFFFF) << 29).view(np.float64)


def with_payloads(dtype: T, codes: Codes, values: Values) -> Values:
    """Give each NaN its code's sign and payload, unless it has a payload from being read as another type."""
    bare = np.isnan(values)
    if not bare.any():
        return values
    bare &= values.view(np.int64) & (2**51 - 1) == 0
    wide, width = codes.astype(np.uint32), _FRACTION_BITS.get(dtype, 0)
    sign = wide >> (BITS[dtype] - 1) << 31 if dtype is not T.HiF8 else 0
    return np.where(bare, _nan_of(sign | (wide & (2**width - 1)) << (23 - width)), values)


def _decodes_payloads(right: Stage, job: Job, role: Role, codes: Codes) -> Values:
    return with_payloads(job.dtype(role), codes, right(job, role, codes))


def _first_nans(side: Values) -> tuple[Values, Values]:
    """Return where each row has its first NaN, which is infinity if nowhere, and that NaN."""
    is_nan = np.isnan(side)
    k = is_nan.argmax(axis=1)
    return np.where(is_nan.any(axis=1), k, np.inf), side[np.arange(len(side)), k]


def _first_nan_wins(right: Stage, job: Job, how: Summation, terms: Addends) -> Values:
    # Processors differ in which NaN they pass on, so the choice is made here and not left to numpy.
    sums: Values = right(job, how, terms)
    if not (terms.a.size and np.isnan(sums).any()):
        return sums
    (k_of_a, of_a), (k_of_b, of_b) = _first_nans(terms.a), _first_nans(terms.b)
    of_products = np.where(k_of_a[:, None] <= k_of_b, of_a[:, None], of_b)
    nans = _nan_of(np.full(sums.shape, _X86_DEFAULT_NAN, np.uint32))
    for operand in (terms.last, of_products, terms.first):
        if operand is not None:
            nans = np.where(np.isnan(operand), operand, nans)
    return np.where(np.isnan(sums), nans, sums)


def _encodes_payloads(right: Stage, job: Job, sums: Values) -> Words:
    words, wide = right(job, sums), sums.view(np.uint64)
    nans = (wide >> 63 << 31 | CANONICAL_NAN | wide >> 29 & 0x7FFFFF).astype(np.uint32)
    return np.where(np.isnan(words.view(np.float32)), nans, words)


def _overflow_is_nan(products: Values) -> Values:
    return np.where(np.isfinite(products) & np.isinf(fp32(products)), np.nan, products)


BUGS = (
    bug(
        "negative-zero-lost",
        "A result of −0 is written as +0",
        alters_sums(lambda sums: sums + 0.0),
        permitted=True,
    ),
    bug(
        "sum-starts-from-negative-zero",
        "Without C the sum starts from the first product, so products that are all −0 give −0",
        pto("start", then(np.negative), lambda job, c, c_scale: c is None),
        permitted=True,
    ),
    bug(
        "nan-has-sign-set",
        "NaN results are FFC00000, not 7FC00000",
        pto(
            "encode",
            then(lambda words: np.where(words == CANONICAL_NAN, np.uint32(_X86_DEFAULT_NAN), words)),
            is_float,
        ),
        permitted=True,
    ),
    bug("subnormal-results-flushed", "A subnormal result is written as zero", alters_sums(flush)),
    bug(
        "subnormal-products-flushed",
        "A product below FP32's normal range is taken as zero",
        regroups(flush),
    ),
    bug(
        "subnormal-c-flushed",
        "A subnormal C is read as zero",
        pto("values", then(flush), lambda job, role, _: role is Role.C),
    ),
    bug(
        "infinity-saturates",
        "An infinite result is written as the largest finite one",
        alters_sums(lambda sums: np.clip(sums, -LARGEST, LARGEST)),
    ),
    bug(
        "nan-result-is-zero",
        "A NaN result is written as zero",
        alters_sums(lambda sums: np.where(np.isnan(sums), 0, sums)),
    ),
    bug(
        "zeros-of-a-skipped",
        "A zero in A skips the multiplication, so 0 × ∞ and 0 × NaN give zero",
        pto("add_up", skips_zeros_of_a, is_float),
    ),
    bug(
        "infinite-sum-sticks",
        "A sum that is infinite stays so, even after the opposite infinity or a NaN",
        steps(lambda total, term: np.where(np.isinf(total), total, sticky_sum(total, term))),
    ),
    dataclasses.replace(
        bug(
            "nan-payloads-propagate",
            "A NaN result keeps the sign and payload of the first NaN that entered it, "
            "and a new one is FFC00000",
            together(
                pto("values", _decodes_payloads, is_float),
                pto("add_up", _first_nan_wins, is_float),
                pto("encode", _encodes_payloads, is_float),
            ),
            permitted=True,
        ),
        any_nan=True,
    ),
    bug("subnormal-sums-flushed", "A running sum that is subnormal becomes zero at each step", rounds(flush)),
    bug(
        "overflowing-product-is-nan",
        "A product of finite elements that is too large for FP32 gives NaN, not infinity",
        regroups(_overflow_is_nan),
    ),
)
