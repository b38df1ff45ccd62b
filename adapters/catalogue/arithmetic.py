"""Other ways to multiply and add. Many are choices that the portable level permits."""

from collections.abc import Callable

import numpy as np
from msgspec.structs import replace

from ...conformance.pto.spec.messages import DataType as T
from ...conformance.pto.spec.messages import Role
from ..simulator.arrays import Values
from ..simulator.pto.arithmetic import Addends, Summation
from ..simulator.pto.job import Job
from ..simulator.pto.sums import fp32, fused_sum, sticky_sum
from .planting import PRODUCTS, Area, Condition, Plant, Stage, along_k, is_float, packs, pto, then

bug = Area("arithmetic", PRODUCTS)
Rounding = Callable[[Values], Values]

LARGEST = float(np.finfo(np.float32).max)


def _gives(result: T) -> Condition:
    return lambda job, *_: job.form.result is result


def _both(*dtypes: T) -> Condition:
    return lambda job, *_: job.form.left in dtypes and job.form.right in dtypes


def narrow(x: Values, width: int, to_integer: Rounding = np.rint) -> Values:
    """Round to `width` fraction bits, with FP32's subnormals and no overflow."""
    unit = np.maximum(np.frexp(x)[1], -125) - 1 - width
    return np.asarray(np.ldexp(to_integer(np.ldexp(x, -unit)), unit))


def _toward_zero(x: Values) -> Values:
    return np.where(np.isinf(x), x, np.clip(narrow(x, 23, np.trunc), -LARGEST, LARGEST))


def _ties_away(x: Values) -> Values:
    return narrow(x, 23, lambda scaled: np.trunc(scaled + np.copysign(0.5, scaled)))


def to_fp16(x: Values) -> Values:
    return x.astype(np.float16).astype(np.float64)


def _adds(add: Rounding, when: Condition) -> Plant:
    return pto("summation", then(lambda how: replace(how, add=add)), when)


def steps(step: Callable[[Values, Values], Values], when: Condition = is_float) -> Plant:
    """Add each term to the running sum with `step`."""

    def add(terms: Values) -> Values:
        total: Values = terms[0]
        for term in terms[1:]:
            total = fp32(step(total, term))
        return total

    return _adds(add, when)


def rounds(rounding: Rounding, when: Condition = is_float) -> Plant:
    return steps(lambda total, term: rounding(sticky_sum(total, term)), when)


def regroups(alter: Rounding, when: Condition = is_float) -> Plant:
    """Pass the products, which have k on their first axis, through `alter`."""

    def further(how: Summation) -> Summation:
        earlier = how.regroup
        return replace(how, regroup=(lambda products: alter(earlier(products))) if earlier else alter)

    return pto("summation", then(further), when)


def alters_sums(alter: Rounding, when: Condition = is_float) -> Plant:
    return pto("encode", lambda right, job, sums: right(job, alter(sums)), when)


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


def _c_last(job: Job, terms: Addends) -> Addends:
    return replace(terms, first=np.zeros_like(terms.first), last=terms.first)


def _bias_first(job: Job, terms: Addends) -> Addends:
    return terms if terms.last is None else replace(terms, first=terms.first + terms.last, last=None)


def _has(role: Role) -> Condition:
    return lambda job, *_: role in job.tiles and is_float(job)


def _bias_each_block(job: Job, terms: Addends) -> Addends:
    if terms.last is None:
        return terms
    again = (job.instruction.k - 1) // 256
    bias = np.broadcast_to(terms.last, terms.first.shape)[0]
    a = np.hstack([terms.a, np.ones((len(terms.a), again))])
    return replace(terms, a=a, b=np.hstack([terms.b, np.repeat(bias[:, None], again, axis=1)]))


def _saturating_pairs(products: Values) -> Values:
    return np.asarray(np.clip(_grouped(products, 2).sum(axis=1), -(2**15), 2**15 - 1))


def _offset_saturating_pairs(right: Stage, job: Job, how: Summation, terms: Addends) -> Values:
    offset = replace(terms, a=terms.a + 128, first=terms.first - 128 * terms.b.sum(axis=1))
    sums: Values = right(job, replace(how, regroup=_saturating_pairs), offset)
    return sums


BUGS = (
    bug(
        "c-added-last",
        "C is added after the products, not before them",
        packs(_c_last, _has(Role.C)),
        permitted=True,
    ),
    bug(
        "bias-added-first",
        "Bias is added before the products, not after them",
        packs(_bias_first, _has(Role.BIAS)),
        permitted=True,
    ),
    bug(
        "unfused-products",
        "Each product is rounded to FP32 before it is added",
        pto("summation", then(lambda how: replace(how, fused=False))),
        permitted=True,
    ),
    bug(
        "k-descending",
        "The products are added from the last k to the first",
        packs(lambda job, terms: along_k(terms, slice(None, None, -1)), is_float),
        permitted=True,
    ),
    bug("pairwise-sum", "The products are added in a binary tree", regroups(_tree), permitted=True),
    bug(
        "sum-in-blocks-of-16",
        "Each run of 16 products is summed apart and then added",
        regroups(lambda products: _block_sums(products, 16)),
        permitted=True,
    ),
    bug(
        "sum-in-four-lanes",
        "Every fourth product is summed in a lane of its own, and the lanes are added at the end",
        regroups(lambda products: fused_sum(_grouped(products, 4))),
        permitted=True,
    ),
    bug(
        "long-k-split",
        "A K above 1024 is summed in separate runs of 1024",
        regroups(
            lambda products: _block_sums(products, 1024),
            lambda job: is_float(job) and job.instruction.k > 1024,
        ),
        permitted=True,
    ),
    bug(
        "float64-accumulator",
        "The sum is kept in float64 and rounded to FP32 once, at the end",
        _adds(lambda terms: fp32(np.add.accumulate(terms)[-1]), is_float),
        permitted=True,
    ),
    bug(
        "rounds-twice",
        "Each step is added in float64 and then narrowed, which rounds twice",
        steps(np.add),
        permitted=True,
    ),
    bug("rounds-toward-zero", "Each step rounds toward zero", rounds(_toward_zero), permitted=True),
    bug("rounds-ties-away", "Each step rounds ties away from zero", rounds(_ties_away), permitted=True),
    bug(
        "fp8-accumulator-keeps-13-bits",
        "Sums of E4M3 and E5M2 products are cut to 13 fraction bits at each step",
        rounds(lambda total: narrow(total, 13, np.trunc), _both(T.E4M3, T.E5M2)),
    ),
    bug(
        "fp16-accumulator",
        "FP16 × FP16 is summed in FP16",
        rounds(to_fp16, _both(T.FP16)),
    ),
    bug(
        "accumulator-keeps-22-bits",
        "The accumulator has 22 fraction bits, one fewer than FP32",
        rounds(lambda total: narrow(total, 22)),
    ),
    bug(
        "bf16-products-rounded-to-bf16",
        "BF16 × BF16 products are rounded to BF16",
        regroups(lambda products: narrow(products, 7), _both(T.BF16)),
    ),
    bug(
        "bias-rounded-to-bf16",
        "An FP32 bias is rounded to BF16",
        pto(
            "values",
            then(lambda bias: narrow(bias, 7)),
            lambda job, role, _: role is Role.BIAS and is_float(job),
        ),
    ),
    bug(
        "result-rounded-to-bf16",
        "An FP32 result is rounded to BF16",
        alters_sums(lambda sums: narrow(sums, 7)),
    ),
    bug(
        "result-rounded-to-fp16",
        "An FP32 result is rounded to FP16",
        alters_sums(to_fp16),
    ),
    bug(
        "signed-sum-saturates",
        "An S32 result saturates instead of wrapping",
        alters_sums(lambda sums: np.clip(sums, -(2**31), 2**31 - 1), _gives(T.S32)),
    ),
    bug(
        "unsigned-sum-saturates",
        "A U32 result saturates instead of wrapping",
        alters_sums(lambda sums: np.minimum(sums, 2**32 - 1), _gives(T.U32)),
    ),
    bug(
        "integers-summed-in-fp32",
        "Integer products are summed in FP32, which loses bits above 2^24",
        _adds(fused_sum, lambda job: not is_float(job)),
    ),
    bug(
        "s16-products-keep-16-bits",
        "S16 × S16 products wrap to 16 bits",
        regroups(lambda products: (products + 2**15) % 2**16 - 2**15, _both(T.S16)),
    ),
    bug(
        "u8-pairs-saturate-to-16-bits",
        "U8 × U8 products are added in pairs that saturate at 65535",
        regroups(lambda products: np.minimum(_grouped(products, 2).sum(axis=1), 65535), _both(T.U8)),
    ),
    bug(
        "s8-pairs-saturate-to-16-bits",
        "S8 × S8 products are added in pairs that saturate at 32767",
        regroups(_saturating_pairs, _both(T.S8)),
    ),
    bug(
        "s8-offset-pairs-saturate-to-16-bits",
        "S8 × S8 runs as U8 × S8 with 128 added to A, and pairs of products saturate at 16 bits",
        pto("add_up", _offset_saturating_pairs, _both(T.S8)),
    ),
    bug(
        "k-tail-dropped",
        "With K above 16, the products after the last whole run of 16 are left out",
        packs(lambda job, terms: along_k(terms, slice(max(16, job.instruction.k // 16 * 16)))),
    ),
    bug(
        "k-past-1024-dropped",
        "Only the first 1024 products are added",
        packs(lambda job, terms: along_k(terms, slice(1024))),
    ),
    bug(
        "bias-added-for-each-k-block",
        "Bias is added once for every 256 of K",
        packs(_bias_each_block, lambda job, _: job.instruction.k > 256 and Role.BIAS in job.tiles),
    ),
)
