from fractions import Fraction

import numpy as np
import pytest

from tests.adapters.simulator.requests import bits, request, result
from tilecert.adapters import Layout
from tilecert.adapters.simulator import Simulator
from tilecert.conformance.errors import InputError

NAN, ONE, HALF_ONE = 0x7FC00000, 0x3F800000, 0x3C00


def dot(function, left, right, a, b, arithmetic="pto", **rest):
    asked = request(function, left, right, [a], np.array([b]).T, **rest)
    return int(result(Simulator(arithmetic), asked)[0, 0])


@pytest.mark.parametrize(
    ("arguments", "rest", "expected"),
    [
        (("TMATMUL_MX", "E4M3", "FP16", [0x7F], [HALF_ONE]), {}, NAN),
        (("TMATMUL_MX", "E5M2", "FP16", [0x7C], [HALF_ONE]), {}, 0x7F800000),
        (("TMATMUL_MX", "E4M3", "E4M3", [0x38], [0x38]), {"a_scale": 0xFF, "b_scale": 0}, NAN),
        (("TMATMUL_MX", "E4M3", "E4M3", [0x38], [0x38]), {"a_scale": 0xFE, "b_scale": 0}, ONE),
        (("TMATMUL_MX", "E4M3", "E4M3", [0], [0x38]), {"a_scale": 0xFF}, NAN),
        (("TMATMUL_MX", "E4M3", "E4M3", [0x7E], [0x38]), {"a_scale": 0xFE, "b_scale": 0}, bits(448)),
        (("TMATMUL", "BF16", "BF16", [0x3F80], [0x3F80]), {}, ONE),
        (("TMATMUL_ACC", "FP32", "FP32", [ONE] * 2, [ONE] * 2), {"c": bits(2**24)}, bits(2**24)),
        (("TMATMUL_BIAS", "FP32", "FP32", [ONE] * 2, [ONE] * 2), {"bias": bits(2**24)}, bits(2**24 + 2)),
        (("TMATMUL_ACC", "FP32", "FP32", [1 << 31], [ONE]), {"c": 1 << 31}, 1 << 31),
        (("TMATMUL", "FP32", "FP32", [1 << 31], [ONE]), {}, 0),
        (("TMATMUL_ACC", "FP32", "FP32", [0], [ONE]), {"c": 0xFF812345}, NAN),
        (("TMATMUL_ACC", "FP32", "FP32", [1], [ONE]), {"c": 6, "c_scale": [2]}, 3),
        (("TMATMUL", "E2M1X2", "E2M1X2", [2] * 64, [2] * 64), {}, bits(64)),
        (("TMATMUL_ACC", "S16", "S4X2", [0x8000], [8]), {"c": 0x7FFFFFFF}, 0x8003FFFF),
        (("TGEMV_BIAS", "U16", "U16", [0xFFFF] * 2, [0xFFFF] * 2), {"bias": 1}, 0xFFFC0003),
        (
            ("TMATMUL_MX", "E4M3", "E5M2", [0x38] * 33, [0x3C] * 33),
            {"a_scale": [[0x7F, 0x80]], "b_scale": [[0x7F], [0x81]]},
            bits(40),
        ),
        (
            ("TGEMV_MX", "HiF4X2", "FP16", [4] * 65, [HALF_ONE] * 65),
            {"a_scale": [[0x000101C0, 0x000100C1]]},
            bits(4 * 4 + 4 * 2 + 56 + 2.5),
        ),
    ],
)
def test_known_dot_products(arguments, rest, expected):
    assert dot(*arguments, **rest) == expected


def test_a_step_rounds_once():
    # The product is 2^-24 - 2^-70. In float64 the sum would land on a tie and then round up to even.
    a, b, c = bits([1 + 2**-23]), bits([2**-24 - 2**-47]), ONE + 1
    assert dot("TMATMUL_ACC", "FP32", "FP32", a, b, c=c) == c
    assert dot("TMATMUL_ACC", "FP32", "FP32", a, b, c=c, arithmetic="pto-unfused") == c + 1


def test_an_unknown_arithmetic_is_bad_input():
    with pytest.raises(InputError, match="did you mean pto-unfused"):
        Simulator("pto-unfuzed")


def nearest(exact):
    size = abs(exact)
    exponent = size.numerator.bit_length() - size.denominator.bit_length()
    exponent -= size < Fraction(2) ** exponent
    unit = Fraction(2) ** (max(exponent, -126) - 23)
    return round(exact / unit) * unit


@pytest.mark.parametrize(("k", "scale"), [(1, 1), (7, 2.0**-68), (40, 2.0**30), (600, 1)])
def test_fp32_sums_match_rational_arithmetic(k, scale):
    rng = np.random.default_rng(k)
    a, b = ((rng.standard_normal(shape) * scale).astype(np.float32) for shape in ((2, k), (k, 3)))
    got = result(Simulator(), request("TMATMUL", "FP32", "FP32", bits(a), bits(b)))
    for m, n in np.ndindex(2, 3):
        total = Fraction(0)
        for x, y in zip(a[m].tolist(), b[:, n].tolist(), strict=True):
            total = nearest(total + Fraction(x) * Fraction(y))
        assert got[m, n] == bits(float(total))


@pytest.mark.parametrize(
    ("m", "how"),
    [
        (5, {}),
        (5, {"layout": Layout.CUBE_M32}),
        (32, {}),
        (17, {"shared": "b", "extra_rows": 3}),
        (64, {"shared": "b", "trans_b": True, "layout": Layout.CUBE_M32}),
        (70, {"shared": "ab", "extra_rows": 1}),
        (128, {"shared": "ab", "trans_a": True, "trans_b": True}),
        (5, {"revision": "0.59"}),
        (70, {"shared": "ab", "revision": "0.59"}),
        (70, {"shared": "ab", "trans_a": True, "trans_b": True, "revision": "0.59"}),
    ],
)
@pytest.mark.parametrize("function", ["TMATMUL_MX_BIAS", "TMATMUL_MX_ACC"])
def test_every_placement_gives_the_same_product(function, m, how):
    rng = np.random.default_rng(m)
    n, k = 16, 64
    a, b = rng.integers(0, 8, (m, k)), rng.integers(0, 8, (k, n))
    a_scale, b_scale = rng.integers(126, 129, (m, 2)), rng.integers(126, 129, (2, n))
    scaled_a = a / 4 * 2.0 ** (a_scale - 127).repeat(32, axis=1)
    scaled_b = b / 4 * 2.0 ** (b_scale - 127).repeat(32, axis=0)
    if function.endswith("ACC"):
        c, c_scale = rng.integers(-9, 9, (m, n)), rng.integers(0, 3, m)
        added, rest = c * 2.0 ** -c_scale[:, None], {"c": bits(c), "c_scale": c_scale}
    else:
        added = rng.integers(-9, 9, n)
        rest = {"bias": bits(added)}
    asked = request(function, "E1M2X2", "E1M2X2", a, b, a_scale=a_scale, b_scale=b_scale, **rest, **how)
    assert np.array_equal(result(Simulator(), asked), bits(scaled_a @ scaled_b + added))
