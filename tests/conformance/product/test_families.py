"""The data for large products does what its notes say, for every pair of types."""

import ml_dtypes
import numpy as np
import pytest

from tilecert.conformance.numerics.rng import Stream
from tilecert.conformance.product.bound import envelope
from tilecert.conformance.product.data.exact import MAX_K
from tilecert.conformance.product.data.families import FAMILIES
from tilecert.conformance.product.datatypes import FORMATS
from tilecert.conformance.pto.matmul.form import Form
from tilecert.conformance.pto.spec.messages import DataType, Function, Role
from tilecert.conformance.pto.spec.rules import legal_pairs

SIGNATURES = [
    (its, *pair) for its in (Function.TMATMUL_ACC, Function.TMATMUL_MX_ACC) for pair in legal_pairs(its)
]
SAME_TYPE = [signature for signature in SIGNATURES if signature[1] is signature[2]]


def made(family, signature, *sizes):
    form = Form(*signature, *sizes, cscale=not FORMATS[signature[1]].is_integer)
    if not FAMILIES[family].suits(form.outline):
        return None
    operands = FAMILIES[family].make(form.outline, Stream(family, 0))
    assert sorted(operands) == form.roles
    for role, codes in operands.items():
        number = FORMATS[form.type_of(role)]
        assert (codes.shape, codes.dtype) == (form.shape_of(role), number.code_dtype)
        assert codes.flags.c_contiguous
        assert number.valid(codes).all()
    return form.product(operands)


def name(signature):
    return "-".join(part.name for part in signature)


@pytest.mark.parametrize("family", FAMILIES)
def test_every_element_is_judged_at_portable(family):
    for number, signature in enumerate(SIGNATURES):
        product = made(family, signature, *[(1, 1, 1), (9, 5, 70), (3, 17, 700)][number % 3])
        if product and product.is_float:
            bound = envelope(product, 23, False)
            assert not (bound.order_dependent | product.rests_on_wide_inputs()).any(), name(signature)
            assert bound.too_wide.mean() < 0.1, name(signature)
            if family in ("exact", "least", "specials"):
                assert not (bound.low < bound.high).any(), name(signature)
            if family in ("exact", "least"):
                assert product.a.all()
                assert product.b.all()


@pytest.mark.parametrize("dtype", [DataType.E4M3, DataType.HiF4X2])
def test_the_longest_sum_is_exact(dtype):
    bound = envelope(made("exact", (Function.TMATMUL_MX_ACC, dtype, dtype), 1, 1, MAX_K), 23, False)
    assert bound.low == bound.high


@pytest.mark.parametrize("signature", SAME_TYPE, ids=name)
def test_exact_sums_outgrow_16_bits_and_stay_inside_fp16s_range(signature):
    product = made("exact", signature, 8, 8, 4096)
    total = product.a @ product.b
    if product.is_float:
        assert all((total.astype(narrow) != total).any() for narrow in (np.float16, ml_dtypes.bfloat16))
        assert np.abs(total).max() < FORMATS[DataType.FP16].largest
    else:
        assert np.abs(total).max() > 2**16


@pytest.mark.parametrize("signature", [its for its in SAME_TYPE if not FORMATS[its[1]].is_integer], ids=name)
def test_rounding_data_depends_on_the_order(signature):
    product = made("rounding", signature, 8, 8, 256)
    start = np.ldexp(product.decoded(Role.C), -product.operands[Role.C_SCALE].astype(np.int32))
    assert ((start + product.a @ product.b).astype(np.float32).view(np.uint32) != product.result("pto")).any()


def test_specials_reach_every_kind_of_result_and_leave_most_elements_finite():
    result = made("specials", (Function.TMATMUL_ACC, DataType.BF16, DataType.BF16), 64, 64, 64).result("pto")
    assert {0x7FC00000, 0x7F800000, 0xFF800000, 0x80000000} <= set(result.flat)
    assert np.isfinite(result.view(np.float32)).mean() > 0.6
