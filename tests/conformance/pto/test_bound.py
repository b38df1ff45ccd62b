"""The portable bound: it admits every way of summing that it claims to, and little else."""

import math
import random
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.conformance.pto import rational
from tests.conformance.pto.strategies import keywords, places, products, type_names
from tilecert.conformance.numerics.bound import Accumulator
from tilecert.conformance.numerics.sums import Arithmetic
from tilecert.conformance.product.bound import envelope, joint_envelope
from tilecert.conformance.product.datatypes import FORMATS
from tilecert.conformance.pto.matmul.form import Form
from tilecert.conformance.pto.spec.messages import DataType, Function, Role
from tilecert.conformance.pto.spec.rules import MX_INPUTS


def some_sum(terms, bits, flush, chance):
    """Add the terms in a random tree, each step fused or not, wide or not, and rounded any way."""

    def cut(x, width):
        x = rational.rounded(x, width, chance.choice([round, math.floor, math.ceil]))
        return 0.0 if flush and abs(x) < Fraction(2) ** -126 and chance.random() < 0.7 else x

    pending = [cut(term, bits) if chance.random() < 0.5 else term for term in terms]
    chained = chance.random() < 0.5
    chance.shuffle(pending)
    while len(pending) > 1:
        x, y = pending.pop(), pending.pop(-1 if chained else chance.randrange(len(pending)))
        pending.append(cut(rational.add(x, y), chance.choice([bits, bits, bits + 8])))
    return float(cut(pending[0], 23))


@settings(max_examples=300)
@given(products(floats_only=True), st.sampled_from([23, 23, 13, 7]), st.booleans(), st.integers(0, 1000))
def test_any_order_grouping_and_rounding_is_admitted(product, bits, flush, seed):
    bound, chance = envelope(product, bits, flush), random.Random(seed)
    for _ in range(3):
        results = np.zeros(bound.low.shape)
        for at in places(product):
            terms, start, bias = rational.terms(*type_names(product), *at, **keywords(product))
            results[at] = some_sum(
                [term for term in (*terms, start, bias) if term is not None], bits, flush, chance
            )
        assert bound.admits(results).all()


@settings(max_examples=200)
@given(products(floats_only=True), st.sampled_from(Arithmetic))
def test_both_strict_results_are_admitted(product, arithmetic):
    values = FORMATS[DataType.FP32].decode(product.result(arithmetic))
    assert envelope(product, 23, False).admits(values).all()


def block_scaled_sum(product, at, bits, flush, chance):
    """Sum each group's products as they stand, scale that sum in one step, and add up the groups."""
    (row, column), operands = at, product.operands
    names = type_names(product)
    scales = keywords(product).get("a_scale"), keywords(product).get("b_scale")
    groups = {}
    for k in range(len(operands[Role.B])):
        x = rational.decode(names[0], int(operands[Role.A][row, k]))
        y = rational.decode(names[1], int(operands[Role.B][k, column]))
        factor = Fraction(1)
        if scales[0] is not None:
            factor = rational.multiply(factor, rational.scale(names[0], scales[0][row], k))
        if scales[1] is not None:
            factor = rational.multiply(factor, rational.scale(names[1], scales[1][:, column], k))
        groups.setdefault((k // 32, factor), []).append(rational.multiply(x, y))
    sums = []
    for (_, factor), terms in groups.items():
        total = some_sum(terms, bits, flush, chance)
        sums.append(rational.multiply(Fraction(total) if total and math.isfinite(total) else total, factor))
    return some_sum(sums, bits, flush, chance)


@st.composite
def scaled_products(draw):
    """Half have a BF16 side, whose values lie at one end of its range while the scales make up for that."""
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    scaled = draw(st.sampled_from([dtype for dtype, rule in MX_INPUTS.items() if rule]))
    other = draw(st.just(DataType.BF16) | st.sampled_from(list(MX_INPUTS)))
    k, end = draw(st.sampled_from([1, 2, 5, 34, 70])), draw(st.sampled_from([-130, -122, 120, 126]))
    sign = draw(st.sampled_from([np.abs, np.positive]))
    sides = []
    for dtype in (scaled, other):
        number, rule = FORMATS[dtype], MX_INPUTS[dtype]
        centre = end if dtype is DataType.BF16 else 0
        values = np.ldexp(sign(rng.normal(size=(2, k))), centre + rng.integers(-9, 3, (2, k)) // 2)
        scale = None
        if rule and rule.carrier is DataType.E8M0:
            scale = (127 - end // 3 + rng.integers(-3, 4, (2, rule.groups(k)))).astype(np.uint8)
        elif rule:
            lanes = rng.integers(0, 2**24, (2, rule.groups(k))) << 8
            scale = (lanes + (230 if end < 0 else 100) + rng.integers(0, 16, lanes.shape)).astype(np.uint32)
        sides.append((dtype, number.nearest(values), scale))
    (left, a, a_scale), (right, b, b_scale) = sides if draw(st.booleans()) else sides[::-1]
    operands = {
        Role.A: a,
        Role.B: b.T,
        Role.A_SCALE: a_scale,
        Role.B_SCALE: b_scale if b_scale is None else b_scale.T,
    }
    return Form(Function.TMATMUL_MX, left, right).product(
        {role: x for role, x in operands.items() if x is not None}
    )


@settings(max_examples=150)
@given(scaled_products(), st.sampled_from([23, 23, 13, 7]), st.booleans(), st.integers(0, 1000))
def test_summing_a_group_before_scaling_it_is_admitted(product, bits, flush, seed):
    chance = random.Random(seed)
    results = [block_scaled_sum(product, at, bits, flush, chance) for at in places(product)]
    assert envelope(product, bits, flush).admits(np.reshape(results, (2, 2))).all()


@settings(max_examples=15)
@given(st.lists(products(floats_only=True) | scaled_products(), min_size=2, max_size=5), st.booleans())
def test_products_are_bounded_together_as_they_are_apart(several, flush):
    together = joint_envelope(several, Accumulator(23, flush))
    for name, field in vars(together).items():
        apart = [getattr(envelope(product, 23, flush), name).ravel() for product in several]
        np.testing.assert_array_equal(field, np.concatenate(apart))


def dot(a, b, c=None, dtype=DataType.FP32):
    def codes(values, its_type):
        encoded, held = FORMATS[its_type].encode(np.array(values, np.float64))
        assert held.all()
        return encoded

    operands = {Role.A: codes(a, dtype)[None], Role.B: codes(b, dtype)[:, None]}
    if c is not None:
        operands[Role.C] = codes([[c]], DataType.FP32)
    return Form(Function.TMATMUL_ACC if c is not None else Function.TMATMUL, dtype, dtype).product(operands)


def admitted(product, value, bits=23, flush=False):
    return bool(envelope(product, bits, flush).admits(np.array([[value]], np.float64)))


def test_a_sum_that_cannot_round_must_be_equal():
    product = dot([1000, 3, -7], [1000, 1, 1])
    assert [admitted(product, 999_996 + step) for step in (-(2**-4), 0, 2**-4)] == [False, True, False]
    assert admitted(product, 999_936, bits=13)


def test_a_sum_that_rounds_is_held_within_a_few_ulps():
    product = dot([2**24, 1, 1], [1, 1, 1])
    assert [admitted(product, 2**24 + step) for step in (0, 2, 4, 32)] == [True, True, True, False]


def test_specials_are_judged_by_value():
    assert admitted(dot([0], [-1]), -0.0)
    assert admitted(dot([np.inf, 1], [0, 1]), np.nan)
    assert not admitted(dot([np.inf, 1], [0, 1]), 1)
    assert not admitted(dot([np.inf, 1], [1, 1]), np.finfo(np.float32).max)
    assert not admitted(dot([1], [1]), np.nan)


def test_overflow_is_unjudged_only_where_order_decides():
    big = 2.0**127
    assert envelope(dot([big, big, -big], [1, 1, 1]), 23, False).order_dependent
    assert admitted(dot([big, big, big], [1, 1, 1]), np.inf)
    assert not admitted(dot([big, big, big], [1, 1, 1]), big)


def bf16_by_e4m3(a, b, scale):
    operands = {
        Role.A: FORMATS[DataType.BF16].nearest(np.array([a], np.float64)),
        Role.B: FORMATS[DataType.E4M3].nearest(np.array([b], np.float64)).T,
        Role.B_SCALE: np.array([[127 + scale]], np.uint8),
    }
    return Form(Function.TMATMUL_MX, DataType.BF16, DataType.E4M3).product(operands)


def test_an_unscaled_sum_that_overflows_may_be_infinite_or_stop_at_the_top():
    product = bf16_by_e4m3([2.0**127, 2.0**127], [2, 1], -126)  # 6, or 4 less an ulp if it stops
    good, bad = (6, np.inf, 4 - 2**-22), (3.99, 6.01, 1e38, -np.inf, np.nan)
    assert [admitted(product, value) for value in (*good, *bad)] == [True] * len(good) + [False] * len(bad)
    assert envelope(bf16_by_e4m3([2.0**127, -(2.0**127)], [2, 3], -126), 23, False).order_dependent


def test_an_unscaled_sum_that_stays_in_range_widens_nothing():
    for product, exact in (
        (bf16_by_e4m3([2.0**126] * 2, [2, 1], -126), 3),
        (bf16_by_e4m3([2.0**-133], [2**-9], 127), 2**-15),
    ):
        values = (exact, exact * (1 + 2**-23), exact * (1 - 2**-23), np.inf)
        assert [admitted(product, value) for value in values] == [True, False, False, False]


def test_an_unscaled_product_may_be_flushed_only_when_declared():
    product = bf16_by_e4m3([2.0**-126], [0.5], 126)
    assert (admitted(product, 0), admitted(product, 0, flush=True)) == (False, True)


def test_flushing_is_admitted_only_when_declared():
    for product in (dot([2**-70], [2**-70]), dot([2**-20], [1], dtype=DataType.FP16)):
        assert (admitted(product, 0), admitted(product, 0, flush=True)) == (False, True)
    assert not admitted(dot([2**-60], [2**-60]), 0, flush=True)


def test_a_bound_as_wide_as_the_sum_is_marked():
    product = dot([1.1875] * 200, [1.1875] * 200)
    assert [bool(envelope(product, bits, False).too_wide) for bits in (23, 7)] == [False, True]


@pytest.mark.external
@pytest.mark.parametrize(
    ("name", "bits", "all_admitted"),
    [
        ("V100_FP16", 23, True),
        ("A100_BF16", 23, True),
        ("A100_TF32", 23, True),
        ("H100_FP16", 23, True),
        ("B200_E4M3", 23, True),
        ("H100_E4M3", 23, False),
        ("H100_E4M3", 13, True),
    ],
)
def test_recordings_of_real_tensor_cores(external, name, bits, all_admitted):
    with np.load(external / "data" / "gpu_dot_products.npz") as recordings:
        rows = list(zip(*(recordings[f"{name}__{part}"] for part in "abcd"), strict=True))
    dtype = DataType[name.split("_")[1]]
    bounds = [(envelope(dot(a, b, c, dtype), bits, False), d) for a, b, c, d in rows]
    assert not any(bound.too_wide or bound.order_dependent for bound, _ in bounds)
    assert all(bound.admits(np.float64(d)) for bound, d in bounds) == all_admitted
