"""Other ways to multiply and add. Many are choices that the portable level permits."""

from collections.abc import Callable

import numpy as np

from ...conformance.pto.messages import DataType as T
from ...conformance.pto.messages import Role
from ..simulator.arrays import Values
from ..simulator.pto.arithmetic import CANONICAL_NAN, fp32, fused_sum, sticky_sum
from ..simulator.pto.job import Job
from .planting import Area, Condition, Plant, Stage, always, pto, then

fault = Area("arithmetic")
Rounding = Callable[[Values], Values]

_LARGEST = float(np.finfo(np.float32).max)


def _is_float(job: Job, *_: object) -> bool:
    return job.form.result is T.FP32


def _gives(result: T) -> Condition:
    return lambda job, *_: job.form.result is result


def _both(*dtypes: T) -> Condition:
    return lambda job, *_: job.form.left in dtypes and job.form.right in dtypes


def _narrow(x: Values, width: int, to_integer: Rounding = np.rint) -> Values:
    """Round to `width` fraction bits, with FP32's subnormals and no overflow."""
    unit = np.maximum(np.frexp(x)[1], -125) - 1 - width
    return np.asarray(np.ldexp(to_integer(np.ldexp(x, -unit)), unit))


def _toward_zero(x: Values) -> Values:
    return np.where(np.isinf(x), x, np.clip(_narrow(x, 23, np.trunc), -_LARGEST, _LARGEST))


def _ties_away(x: Values) -> Values:
    return _narrow(x, 23, lambda scaled: np.trunc(scaled + np.copysign(0.5, scaled)))


def _flush(x: Values) -> Values:
    return np.where(np.abs(x) < 2.0**-126, x * 0, x)


def _steps(step: Callable[[Values, Values], Values], when: Condition = _is_float) -> Plant:
    def add_up(right: Stage, job: Job, terms: Values) -> Values:
        total: Values = terms[0]
        for term in terms[1:]:
            total = fp32(step(total, term))
        return total

    return pto("add_up", add_up, when)


def _rounds(rounding: Rounding, when: Condition = _is_float) -> Plant:
    return _steps(lambda total, term: rounding(sticky_sum(total, term)), when)


def _products(spoil: Rounding, when: Condition = _is_float) -> Plant:
    return pto("multiply", then(spoil), when)


def _sums(spoil: Rounding, when: Condition = _is_float) -> Plant:
    return pto("encode", lambda right, job, sums: right(job, spoil(sums)), when)


def _grouped(products: Values, size: int) -> Values:
    """Cut into runs of `size` along a new second axis. The last is filled with −0, which adds nothing."""
    filler = np.full((-len(products) % size, *products.shape[1:]), -0.0)
    whole = np.concatenate([products, filler])
    return whole.reshape(len(whole) // size, size, *products.shape[1:])


def _block_sums(products: Values, size: int) -> Values:
    return fused_sum(_grouped(products, size).swapaxes(0, 1))


def _tree(products: Values) -> Values:
    while len(products) > 1:
        products = _block_sums(products, 2)
    return products


def _c_last(terms: Values) -> Values:
    return np.concatenate([np.zeros_like(terms[:1]), terms[1:], terms[:1]])


def _bias_first(terms: Values) -> Values:
    return np.concatenate([terms[:1], terms[-1:], terms[1:-1]])


def _has(role: Role) -> Condition:
    return lambda job, *_: role in job.tiles and _is_float(job)


def _skips_zeros_of_a(right: Stage, job: Job, a: Values, b: Values) -> Values:
    products = right(job, a, b)
    return np.where(np.isnan(products) & (right(job, a, np.ones_like(b)) == 0), 0.0, products)


def _bias_each_block(right: Stage, job: Job, first: Values, products: Values, bias: Values) -> object:
    again = np.broadcast_to(bias, ((len(products) - 1) // 256, *first.shape))
    return right(job, first, np.concatenate([products, again]), bias)


BUGS = (
    fault(
        "c-added-last",
        "C is added after the products, not before them",
        pto("order", then(_c_last), _has(Role.C)),
        permitted=True,
    ),
    fault(
        "bias-added-first",
        "Bias is added before the products, not after them",
        pto("order", then(_bias_first), _has(Role.BIAS)),
        permitted=True,
    ),
    fault(
        "unfused-products",
        "Each product is rounded to FP32 before it is added",
        _products(fp32),
        permitted=True,
    ),
    fault(
        "k-descending",
        "The products are added from the last k to the first",
        _products(lambda products: products[::-1]),
        permitted=True,
    ),
    fault("pairwise-sum", "The products are added in a binary tree", _products(_tree), permitted=True),
    fault(
        "sum-in-blocks-of-16",
        "Each run of 16 products is summed apart and then added",
        _products(lambda products: _block_sums(products, 16)),
        permitted=True,
    ),
    fault(
        "sum-in-four-lanes",
        "Every fourth product is summed in a lane of its own, and the lanes are added at the end",
        _products(lambda products: fused_sum(_grouped(products, 4))),
        permitted=True,
    ),
    fault(
        "long-k-split",
        "A K above 1024 is summed in separate runs of 1024",
        _products(lambda products: _block_sums(products, 1024) if len(products) > 1024 else products),
        permitted=True,
    ),
    fault(
        "float64-accumulator",
        "The sum is kept in float64 and rounded to FP32 once, at the end",
        pto("add_up", lambda right, job, terms: fp32(np.add.accumulate(terms)[-1]), _is_float),
        permitted=True,
    ),
    fault(
        "rounds-twice",
        "Each step is added in float64 and then narrowed, which rounds twice",
        _steps(np.add),
        permitted=True,
    ),
    fault("rounds-toward-zero", "Each step rounds toward zero", _rounds(_toward_zero), permitted=True),
    fault("rounds-ties-away", "Each step rounds ties away from zero", _rounds(_ties_away), permitted=True),
    fault(
        "negative-zero-lost",
        "A result of −0 is written as +0",
        _sums(lambda sums: sums + 0.0),
        permitted=True,
    ),
    fault(
        "sum-starts-from-negative-zero",
        "Without C the sum starts from the first product, so products that are all −0 give −0",
        pto("start", then(np.negative), lambda job, c, c_scale: c is None),
        permitted=True,
    ),
    fault(
        "nan-has-sign-set",
        "NaN results are FFC00000, not 7FC00000",
        pto(
            "encode",
            then(lambda words: np.where(words == CANONICAL_NAN, np.uint32(0xFFC00000), words)),
            _is_float,
        ),
        permitted=True,
    ),
    fault("subnormal-results-flushed", "A subnormal result is written as zero", _sums(_flush)),
    fault(
        "subnormal-products-flushed",
        "A product below FP32's normal range is taken as zero",
        _products(_flush),
    ),
    fault(
        "subnormal-c-flushed",
        "A subnormal C is read as zero",
        pto("values", then(_flush), lambda job, role, _: role is Role.C),
    ),
    fault(
        "fp8-accumulator-keeps-13-bits",
        "Sums of E4M3 and E5M2 products are cut to 13 fraction bits at each step",
        _rounds(lambda total: _narrow(total, 13, np.trunc), _both(T.E4M3, T.E5M2)),
    ),
    fault(
        "fp16-accumulator",
        "FP16 × FP16 is summed in FP16",
        _rounds(lambda total: total.astype(np.float16).astype(np.float64), _both(T.FP16)),
    ),
    fault(
        "accumulator-keeps-22-bits",
        "The accumulator has 22 fraction bits, one fewer than FP32",
        _rounds(lambda total: _narrow(total, 22)),
    ),
    fault(
        "bf16-products-rounded-to-bf16",
        "BF16 × BF16 products are rounded to BF16",
        _products(lambda products: _narrow(products, 7), _both(T.BF16)),
    ),
    fault(
        "bias-rounded-to-bf16",
        "An FP32 bias is rounded to BF16",
        pto(
            "values",
            then(lambda bias: _narrow(bias, 7)),
            lambda job, role, _: role is Role.BIAS and _is_float(job),
        ),
    ),
    fault(
        "result-rounded-to-bf16", "An FP32 result is rounded to BF16", _sums(lambda sums: _narrow(sums, 7))
    ),
    fault(
        "result-rounded-to-fp16",
        "An FP32 result is rounded to FP16",
        _sums(lambda sums: sums.astype(np.float16).astype(np.float64)),
    ),
    fault(
        "infinity-saturates",
        "An infinite result is written as the largest finite one",
        _sums(lambda sums: np.clip(sums, -_LARGEST, _LARGEST)),
    ),
    fault(
        "nan-result-is-zero",
        "A NaN result is written as zero",
        _sums(lambda sums: np.where(np.isnan(sums), 0, sums)),
    ),
    fault(
        "zeros-of-a-skipped",
        "A zero in A skips the multiplication, so 0 × ∞ and 0 × NaN give zero",
        pto("multiply", _skips_zeros_of_a, _is_float),
    ),
    fault(
        "infinite-sum-sticks",
        "A sum that is infinite stays so, even after the opposite infinity or a NaN",
        _steps(lambda total, term: np.where(np.isinf(total), total, sticky_sum(total, term))),
    ),
    fault(
        "signed-sum-saturates",
        "An S32 result saturates instead of wrapping",
        _sums(lambda sums: np.clip(sums, -(2**31), 2**31 - 1), _gives(T.S32)),
    ),
    fault(
        "unsigned-sum-saturates",
        "A U32 result saturates instead of wrapping",
        _sums(lambda sums: np.minimum(sums, 2**32 - 1), _gives(T.U32)),
    ),
    fault(
        "integers-summed-in-fp32",
        "Integer products are summed in FP32, which loses bits above 2^24",
        pto("add_up", lambda right, job, terms: fused_sum(terms), lambda job, _: not _is_float(job)),
    ),
    fault(
        "s16-products-keep-16-bits",
        "S16 × S16 products wrap to 16 bits",
        _products(lambda products: (products + 2**15) % 2**16 - 2**15, _both(T.S16)),
    ),
    fault(
        "u8-pairs-saturate-to-16-bits",
        "U8 × U8 products are added in pairs that saturate at 65535",
        _products(lambda products: np.minimum(_grouped(products, 2).sum(axis=1), 65535), _both(T.U8)),
    ),
    fault(
        "k-tail-dropped",
        "With K above 16, the products after the last whole run of 16 are left out",
        _products(lambda products: products[: max(16, len(products) // 16 * 16)], always),
    ),
    fault(
        "k-past-1024-dropped",
        "Only the first 1024 products are added",
        _products(lambda products: products[:1024], always),
    ),
    fault(
        "bias-added-for-each-k-block",
        "Bias is added once for every 256 of K",
        pto(
            "order",
            _bias_each_block,
            lambda job, first, products, bias: bias is not None and len(products) > 256,
        ),
    ),
)
