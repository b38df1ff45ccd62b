import ml_dtypes
import numpy as np
import pytest
from hypothesis import given, settings

from tests.conformance.pto import rational
from tests.conformance.pto.strategies import function_of, keywords, places, products, type_names
from tilecert.conformance import golden
from tilecert.conformance.product.datatypes import FORMATS
from tilecert.conformance.pto.matmul.generators import plan
from tilecert.conformance.pto.spec.messages import DataType, Function
from tilecert.conformance.pto.spec.rules import MX_INPUTS, ORDINARY_INPUTS
from tilecert.conformance.suite.edition import Edition


def u8(*rows):
    return np.array(rows, np.uint8)


def f32(*rows):
    return np.array(rows, np.float32)


def bits(result):
    return result.view(np.uint32).tolist()


def agrees_with_fractions(product):
    for arithmetic in ("pto", "pto-unfused"):
        operands = keywords(product)
        result = golden(function_of(product), *type_names(product), arithmetic=arithmetic, **operands)
        for at in places(product):
            expected = rational.element(*type_names(product), *at, arithmetic == "pto", **operands)
            assert int(result.view(np.uint32)[at]) == expected, (product, arithmetic, at)


@settings(max_examples=400)
@given(products())
def test_golden_equals_rational_arithmetic(product):
    agrees_with_fractions(product)


@pytest.mark.parametrize("group", ["patterns/TMATMUL_ACC", "patterns/TGEMV_BIAS", "patterns/TMATMUL_MX"])
def test_hard_patterns_equal_rational_arithmetic(group):
    for case in plan.build(f"matmul/{group}", Edition()):
        agrees_with_fractions(case.product)


@pytest.mark.parametrize("dtype", sorted({*ORDINARY_INPUTS, *MX_INPUTS}), ids=lambda dtype: dtype.name)
def test_every_narrow_code_decodes_as_the_specification_says(dtype):
    number = FORMATS[dtype]
    if number.bits == 32:
        codes = (np.arange(0, 2**32, 2**32 // 4099) & ~number.zero_bits).astype(np.uint32)
    else:
        codes = number.all_codes[:: 1 if number.bits <= 8 else 13]
    expected = np.array([float(rational.decode(dtype.name, code)) for code in codes.tolist()])
    got = number.decode(codes)
    np.testing.assert_array_equal(got, expected)
    assert (np.signbit(got) == np.signbit(expected))[~np.isnan(got)].all()


@pytest.mark.parametrize(
    ("name", "low", "high"), [("FP32", -3, 3), ("FP32", -70, -60), ("BF16", -3, 3), ("BF16", -75, -65)]
)
@pytest.mark.parametrize("arithmetic", ["pto", "pto-unfused"])
def test_large_products_take_the_same_steps_as_small_ones(name, low, high, arithmetic):
    rng, number = np.random.default_rng(1), FORMATS[DataType[name]]
    a, b = (
        number.nearest(np.ldexp(rng.normal(size=shape), rng.integers(low, high, shape)))
        for shape in ((70, 40), (40, 600))
    )
    result = golden("TMATMUL", name, name, a=a, b=b, arithmetic=arithmetic).view(np.uint32)
    for at in [(0, 0), (69, 599), *zip(rng.integers(70, size=20), rng.integers(600, size=20), strict=True)]:
        assert result[at] == rational.element(name, name, *at, arithmetic == "pto", a=a, b=b)


def test_one_rounding_a_step_where_float64_would_round_twice():
    a, b, c = f32([1 + 2**-23]), f32([1 - 2**-23]), f32([2**24 + 2])
    assert golden("TMATMUL_ACC", "FP32", "FP32", a=a, b=b, c=c) == 2**24 + 2
    assert np.float32(float(c[0, 0]) + float(a[0, 0]) * float(b[0, 0])) == 2**24 + 4


def test_the_specifications_own_vector():
    a, b = np.ones((1, 33), ml_dtypes.float8_e4m3fn), np.ones((33, 1), ml_dtypes.float8_e5m2)
    result = golden(
        "TMATMUL_MX", "E4M3", "E5M2", a=a, b=b, a_scale=u8([0x7F, 0x80]), b_scale=u8([0x7F], [0x81])
    )
    assert result.tolist() == [[40]]


@pytest.mark.parametrize(
    ("left", "code", "scales", "expected"),
    [
        ("E4M3", 0x7F, (0x7F, 0x7F), 0x7FC00000),
        ("E5M2", 0x7C, (0x7F, 0x7F), 0x7F800000),
        ("E4M3", 0x38, (0xFF, 0x00), 0x7FC00000),
        ("E4M3", 0x38, (0x00, 0x7F), 0x00400000),
    ],
)
def test_mx_inputs_that_shipped_simulators_got_wrong(left, code, scales, expected):
    operands = {"a": u8([code]), "b": u8([0x38]), "a_scale": u8([scales[0]]), "b_scale": u8([scales[1]])}
    assert bits(golden("TMATMUL_MX", left, "E4M3", **operands)) == [[expected]]


def test_other_inputs_that_shipped_simulators_got_wrong():
    one = np.ones((1, 1), ml_dtypes.bfloat16)
    assert golden("TMATMUL", "BF16", "BF16", a=one, b=one) == 1
    assert golden("TMATMUL_ACC", "FP32", "FP32", a=f32([1, 1]), b=f32([1], [1]), c=f32([2**24])) == 2**24
    assert bits(golden("TMATMUL_ACC", "FP32", "FP32", a=f32([-0.0]), b=f32([1]), c=f32([-0.0]))) == [
        [0x80000000]
    ]
    ones = np.ones((1, 64), ml_dtypes.float4_e2m1fn)
    assert golden("TMATMUL", "E2M1X2", "E2M1X2", a=ones, b=ones.T) == 64
    with pytest.raises(ValueError, match="TGEMV needs M = 1"):
        golden("TGEMV", "FP32", "FP32", a=f32([1], [1]), b=f32([1]))


def test_integers_wrap_and_keep_their_dtype():
    a = np.full((1, 3), -32768, np.int16)
    signed = golden(Function.TMATMUL_BIAS, 18, "s16", a=a, b=a.T, bias=np.array([5], np.int32))
    assert (signed.dtype, signed.tolist()) == (np.int32, [[-(2**30) + 5]])
    unsigned = golden(
        "tmatmul", "U16", "U16", a=np.full((1, 2), 65535, np.uint16), b=np.full((2, 1), 65535, np.uint16)
    )
    assert (unsigned.dtype, unsigned.tolist()) == (np.uint32, [[2 * 65535**2 % 2**32]])


@pytest.mark.parametrize(
    ("arguments", "operands", "message"),
    [
        (("TMATMUL", "TF32", "TF32"), {"a": f32([0.1]), "b": f32([1])}, "no valid TF32 code"),
        (("TMATMUL", "E3M2", "E3M2"), {"a": u8([0x40]), "b": u8([1])}, "no valid E3M2 code"),
        (("TMATMUL", "E2M1X2", "E2M1X2"), {"a": u8([0x10]), "b": u8([1])}, "no valid E2M1X2 code"),
        (("TMATMUL", "FP16", "FP16"), {"a": f32([1]), "b": f32([1])}, "a is float32"),
        (("TMATMUL", "S8", "U8"), {"a": u8([1]), "b": u8([1])}, "one class"),
        (("TMATMUL_MX", "E4M3", "FP16"), {"a": u8([1]), "b": u8([1])}, "needs a_scale"),
        (("TMATMUL", "U8", "U8"), {"a": u8([1]), "b": u8([1]), "c": u8([1])}, "takes no c"),
        (("TMATMUL", "U8", "U8"), {"a": u8([1, 2]), "b": u8([1])}, r"b has shape \(1, 1\)"),
        (("TMATMULL", "U8", "U8"), {"a": u8([1]), "b": u8([1])}, "did you mean TMATMUL"),
    ],
)
def test_bad_operands_are_refused(arguments, operands, message):
    with pytest.raises(ValueError, match=message):
        golden(*arguments, **operands)
