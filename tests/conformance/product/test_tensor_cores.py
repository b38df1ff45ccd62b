"""Tensor cores align on nominal exponents, and the portable bound admits that."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.command import certify
from tests.conformance.product import tensor_cores
from tests.conformance.product.tensor_cores import A100, H100, mma
from tilecert.adapters import DataType, Role
from tilecert.conformance.product.bound import envelope
from tilecert.conformance.product.datatypes import FORMATS
from tilecert.conformance.product.product import Product


def dot(name, a, b):
    dtype = DataType[name]
    a, b = (np.array(codes, FORMATS[dtype].code_dtype) for codes in (a, b))
    return Product({Role.A: dtype, Role.B: dtype}, {Role.A: a[None], Role.B: b[:, None]})


def test_a_subnormal_input_may_push_a_small_term_off():
    product = dot("FP16", [0x0001, 0x0200], [0x6400, 0x0200])
    assert mma(product.a, product.b, [[0]], ["FP16"] * 2, H100().design("FP16")) == 2.0**-14
    bound = envelope(product, 23, False)
    assert [bool(bound.admits(np.float64(x))) for x in (2.0**-14, 2.0**-14 + 2.0**-23, 0)] == [
        True,
        False,
        False,
    ]


def test_a_sum_that_no_alignment_cuts_must_still_be_equal():
    bound = envelope(dot("FP16", [0x0001, 0x0003], [0x0005, 0x0200]), 23, False)
    assert bound.low == bound.high == (5 + 3 * 512) * 2.0**-48


@settings(max_examples=400)
@given(st.sampled_from(["FP16", "BF16", "E4M3", "E5M2"]), st.integers(1, 40), st.integers(0, 2**32))
def test_the_models_are_admitted_on_inputs_rich_in_subnormals(name, k, seed):
    number, rng = FORMATS[DataType[name]], np.random.default_rng(seed)
    codes = rng.integers(0, 2**number.bits, (2, k)) >> rng.integers(0, number.bits, (2, k))
    product = dot(name, *(codes | rng.integers(0, 2, (2, k)) << number.bits - 1))
    for design in {H100().design(name), A100().design(name), (2, 23, 23)}:
        with np.errstate(all="ignore"):
            result = mma(product.a, product.b, [[0]], [name] * 2, design)
        assert envelope(product, design[2], False).admits(result).all()


@pytest.mark.external
@pytest.mark.parametrize("name", ["A100_BF16", "A100_TF32", "H100_FP16", "H100_E4M3"])
def test_the_models_give_the_recorded_bits(external, name):
    gpu, dtype = name.split("_")
    design = getattr(tensor_cores, gpu)().design(dtype)
    with np.load(external / "data" / "gpu_dot_products.npz") as recordings:
        for a, b, c, d in zip(*(recordings[f"{name}__{part}"] for part in "abcd"), strict=True):
            assert mma(a[None], b[:, None], [[c]], [dtype] * 2, design) == d


@pytest.mark.slow
@pytest.mark.parametrize("gpu", ["A100", "H100"])
def test_the_models_pass_all_of_core(tmp_path, gpu):
    code, report = certify(tmp_path, f"{tensor_cores.__file__}:{gpu}", "--level", "portable")
    assert (code, report["failures"]) == (0, [])
    assert report["counts"]["passed"] > 10 * report["counts"]["unjudged"]


@pytest.mark.slow
def test_a_narrow_accumulator_holds_only_for_its_own_scope(tmp_path):
    (tmp_path / "narrow.py").write_text(
        f"import runpy\nH100 = runpy.run_path({tensor_cores.__file__!r})['H100']\n"
        "class Narrow(H100):\n    def design(self, name):\n        return 32, 13, 13\n"
    )
    _, report = certify(
        tmp_path, f"{tmp_path}/narrow.py:Narrow", "--level", "portable", "-k", "matmul/pairs/TMATMUL/"
    )
    assert {failure["id"].split("/")[3] for failure in report["failures"]} == {
        "FP16-FP16",
        "BF16-BF16",
        "TF32-TF32",
    }
