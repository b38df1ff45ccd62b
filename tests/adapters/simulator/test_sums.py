"""Every shortcut against the sum that it stands for: one product at a time, rounded once."""

import numpy as np
import pytest

from tests.adapters.simulator.requests import bits, operation, request, result
from tilecert.adapters.simulator import Simulator
from tilecert.adapters.simulator.pto.sums import exact_product, fp32, ordered_product, sticky_sum

SPECIALS = [0.0, -0.0, np.inf, -np.inf, np.nan, 2.0**-149, 2.0**127]


def plainly(first, a, b, fused):
    for x, y in zip(a.T, b.T, strict=True):
        product = np.outer(x, y)
        first = fp32(sticky_sum(first, product if fused else fp32(product)))
    return first


def same(got, expected):
    return np.array_equal(*(np.where(np.isnan(sums), 1, bits(sums)) for sums in (got, expected)))


@pytest.mark.parametrize("shape", [(1, 1, 2500), (2, 3, 400), (40, 3, 30), (50, 60, 20), (70, 520, 3)])
@pytest.mark.parametrize("width", [2, 10, 12, 13, 24])
def test_shortcuts_give_the_ordered_sum(shape, width):
    m, n, k = shape
    rng = np.random.default_rng([*shape, width])
    for exponent, specials, fused in (
        (0, 0, True),
        (0, 3, True),
        (-76, 0, True),
        (52, 0, True),
        (0, 0, False),
        (130, 0, True),
    ):
        a, b = (rng.integers(1 - 2**width, 2**width, (rows, k)).astype(float) for rows in (m, n))
        a, b = a * 2.0**exponent, b * 2.0 ** (exponent if exponent < 100 else -exponent)
        first = rng.choice([0.0, -0.0, 2.0**24 if exponent == 0 else 0.0], (m, n))
        for operand in (a, b, first):
            operand.put(rng.integers(0, operand.size, specials), rng.choice(SPECIALS, specials))
        with np.errstate(all="ignore"):
            assert same(ordered_product(first, a, b, fused), plainly(first, a, b, fused)), (exponent, fused)


@pytest.mark.parametrize("shape", [(1, 1, 3000), (4, 4, 4), (20, 20, 20), (60, 60, 2)])
def test_a_sum_of_negative_zeros_is_negative(shape):
    m, n, k = shape
    with np.errstate(all="ignore"):
        sums = ordered_product(np.full((m, n), -0.0), np.zeros((m, k)), np.full((n, k), -1.0), True)
    assert (bits(sums) == 1 << 31).all()


@pytest.mark.parametrize(
    ("a", "b", "proven"),
    [
        ([2.0**24 - 1, 1], [1, -1], True),
        ([2.0**24, 1], [1, 1], False),
        ([2.0**-100, 2.0**-100], [2.0**-49, 2.0**-48], True),
        ([2.0**-100, 2.0**-100], [2.0**-50, 2.0**-50], False),
        ([2.0**64, 2.0**64], [2.0**63, -(2.0**63)], False),
        ([0, 1], [np.inf, 1], False),
    ],
)
def test_blas_is_trusted_only_where_no_step_can_round(a, b, proven):
    with np.errstate(all="ignore"):
        assert exact_product(np.zeros((1, 1)), np.array([a], float), np.array([b], float))[1][0, 0] == proven


def test_a_long_fused_sum_rounds_once_on_a_float64_tie():
    a, b = np.zeros((9, 300)), np.zeros((9, 300))
    a[:, 200], b[:, 200] = 1 + 2**-23, 2**-24 - 2**-47
    with np.errstate(all="ignore"):
        assert (ordered_product(np.full((9, 9), 1 + 2**-23), a, b, True) == 1 + 2**-23).all()


@pytest.mark.parametrize(("left", "right"), [("E2M1X2", "HiF4X2"), ("E1M2X2", "FP16")])
def test_a_logical_product_is_that_of_the_instruction(left, right):
    rng = np.random.default_rng(0)
    a, b, c = rng.integers(0, 16, (5, 71)), rng.integers(0, 16, (71, 3)), bits(rng.standard_normal((5, 3)))
    rest = {"a_scale": rng.integers(120, 130, (5, 3)), "c": c, "c_scale": rng.integers(0, 9, 5)}
    if right == "HiF4X2":
        rest["b_scale"] = rng.integers(0, 2**24, (2, 3)) << 8 | 0xC1
    logical = Simulator().matmul(operation("TMATMUL_MX_ACC", left, right, a, b, **rest))
    assert np.array_equal(
        bits(logical), result(Simulator(), request("TMATMUL_MX_ACC", left, right, a, b, **rest))
    )
