"""Declared narrow results and NaNs, padding, batches and large failures."""

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.conformance.pto.gemm.cases import SUITE, case, judged
from tests.conformance.pto.strategies import products
from tilecert.conformance import golden
from tilecert.conformance.numerics.sums import Arithmetic
from tilecert.conformance.product.bound import envelope
from tilecert.conformance.product.judging.judge import judge_results
from tilecert.conformance.product.judging.result import ProductResult
from tilecert.conformance.product.padding import padded
from tilecert.conformance.suite.outcome import Criteria, Level, Status
from tilecert.conformance.suite.support import Support

NARROW = {"FP16": np.float16, "BF16": ml_dtypes.bfloat16}


def right(op):
    operands = {name: getattr(op, name) for name in ("a", "b", "a_scale", "b_scale", "bias", "c", "c_scale")}
    return golden(op.function, op.left, op.right, **operands)


def passes(its, answer, **criteria):
    return judged(its, answer, Criteria(**criteria)).status is Status.PASSED


def words(*codes):
    return np.array([codes], np.uint32).view(np.float32)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("name", NARROW)
@pytest.mark.parametrize("family", ["exact", "rounding", "specials", "codes-of-a"])
def test_a_rounded_result_passes_only_once_it_is_declared(family, name, level):
    its = case(shape=[9, 20, 40], family=family)
    with np.errstate(all="ignore"):
        narrow = its.words("pto").view(np.float32).astype(NARROW[name])
    assert passes(its, narrow, level=level, result_type=name)
    assert passes(its, narrow.astype(np.float32), level=level, result_type=name)
    assert not passes(its, narrow, level=level)
    unrounded = judged(its, right, Criteria(level, result_type=name))
    assert unrounded.message.endswith(f"declares {name} results, but that type cannot hold these.")


@pytest.mark.parametrize("name", NARROW)
@pytest.mark.parametrize(
    "terms",
    [
        [2049, 2**-20, 3, -3],
        [257, 2**-20, 3, -3],
        [2049],
        [257],
        [2**24, 1, 2**-3, -(2**24), 1000],
        [65519, 1, 2**-20],
        [2**-25, 2**-60],
    ],
    ids=str,
)
def test_portable_admits_just_the_roundings_of_the_admitted_fp32_results(terms, name):
    its = case(a=[[float(term).hex() for term in terms]], b=1, n=1)
    bound, narrow = envelope(its.product, 23, False), NARROW[name]
    centre = int(its.words("pto")[0, 0])
    near = words(*range(centre - 400_000, centre + 400_000))
    with np.errstate(over="ignore"):
        reached = set(near[bound.admits(near.astype(np.float64))].astype(narrow).view(np.uint16).tolist())
    for code in range(max(min(reached) - 2, 0), max(reached) + 3):
        answer = np.array([[code]], np.uint16).view(narrow)
        assert passes(its, answer, level=Level.PORTABLE, result_type=name) == (code in reached), hex(code)


def test_a_narrow_result_is_declared_only_for_logical_float_products():
    by = Criteria(result_type="BF16")
    assert judged(case(left="S8", shape=[3, 3, 99]), right, by).status is Status.PASSED
    its = case(shape=[3, 3, 99])
    assert judge_results([ProductResult(its, its.words("pto"))], by)[0].status is Status.PASSED


def test_any_nan_frees_a_nans_sign_and_payload_and_nothing_else():
    its = case("TMATMUL_ACC", a=[[1]], b=[["nan", "-0", "inf"]], c="-0")
    other_nan = words(0xFFC02000, 0x80000000, 0x7F800000)
    assert "--any-nan" in judged(its, other_nan).message
    assert passes(its, other_nan, any_nan=True)
    for wrong in (
        (0x7F800000, 0x80000000, 0x7F800000),
        (0x7FC00000, 0, 0x7F800000),
        (0x7FC00000, 0x80000000, 0x7F800001),
    ):
        assert not passes(its, words(*wrong), any_nan=True)
    like_nans = case("TMATMUL_BIAS", "U8", a=[[0]], b=[[0]], bias="0x7FC00000")
    assert not passes(like_nans, np.array([[0x7FC00001]], np.uint32), any_nan=True)


@settings(max_examples=150)
@given(products(), st.tuples(*[st.sampled_from([1, 3, 16, 64, 100])] * 3))
def test_padding_changes_no_bit(product, multiples):
    m, n, _ = product.sizes
    sizes = tuple(size + -size % step for size, step in zip(product.sizes, multiples, strict=True))
    whole = padded(product, *sizes)
    assert whole.sizes == sizes
    for arithmetic in Arithmetic:
        np.testing.assert_array_equal(whole.result(arithmetic)[:m, :n], product.result(arithmetic))


@pytest.mark.parametrize("left", ["FP32", "HiF8", "E2M1X2"])
@pytest.mark.parametrize("right_type", ["FP16", "HiF8"])
def test_padding_keeps_a_negative_zero(left, right_type):
    its = case("TGEMV_ACC", left, right=right_type, a=[[0]], b=[[-1]], c="-0")
    assert its.words("pto") == 0x80000000
    assert (
        judged(its, right, support=Support(multiple_m=16, multiple_n=8, multiple_k=16)).status
        is Status.PASSED
    )


def test_a_padded_answer_has_the_padded_shape_and_only_its_corner_counts():
    its, support = case(shape=[3, 5, 7]), Support(multiple_m=4, multiple_n=8)
    answer = np.full((4, 8), np.nan, np.float32)
    answer[:3, :5] = its.words("pto").view(np.float32)
    assert judged(its, answer, support=support).status is Status.PASSED
    assert judged(its, answer[:3, :5], support=support).message == "matmul returned shape (3, 5), not (4, 8)"


@pytest.mark.parametrize("level", Level)
def test_a_batch_is_judged_as_its_cases_are_one_by_one(level):
    cases = [
        case(shape=[size, 5, 9], family=family)
        for size in (1, 7000, 3)
        for family in ("rounding", "specials")
    ]
    cases += [
        case(left="S8", shape=[2, 2, 2]),
        case("TMATMUL_MX", "E4M3", a=[[1], [256]], a_scale="0xFE", b=[[1]], b_scale="0x00"),
    ]
    answered = []
    for its in cases:
        questions = SUITE.questions(its, SUITE.methods)
        answered += [
            (its, questions, [answer]) for answer in (right(questions[0]), None, right(questions[0]) + 1)
        ]
    outcomes = SUITE.judge.outcomes(answered, Criteria(level))
    assert outcomes == [SUITE.outcome(*each, Criteria(level)) for each in answered]
    assert [outcome.status for outcome in outcomes] == [Status.PASSED, Status.ERROR, Status.FAILED] * len(
        cases
    )


def test_a_large_strict_failure_is_other_arithmetic_only_if_every_element_is_within_the_bound():
    its = case("TMATMUL_MX_ACC", "E5M2", right="HiF4X2", shape=[40, 50, 200], family="rounding", cscale=True)
    answer = its.words("pto").copy()
    answer[7:, 9:] += 1
    assert judged(its, answer.view(np.float32)).kind == "other arithmetic"
    for place in ((39, 49), (7, 9)):
        answer[place] = 0x7F000000
        assert judged(its, answer.view(np.float32)).kind == "wrong value"


def test_a_large_failure_is_told_in_little_room():
    its = case(shape=[1000, 700, 2])
    answer = its.words("pto").view(np.float32).copy()
    answer[999:, 350:] = np.nan
    outcome = judged(its, answer)
    assert outcome.message.startswith("350 of 700000 elements wrong; D[999,350]: expected")
    assert len(outcome.message) + len("".join(outcome.picture)) < 5000
    assert set("".join(outcome.picture[:-1])) == {"."}
    assert outcome.picture[-1] == "." * 58 + "x" * 59
