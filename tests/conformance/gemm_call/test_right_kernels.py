"""Right kernels pass every planned case, and the cases that they pass leave nothing unjudged."""

from collections import defaultdict

import numpy as np
import pytest
from msgspec.structs import replace

from tests.command import certify
from tilecert.adapters import Contract, Support
from tilecert.conformance.gemm_call.contracts import checked_contract
from tilecert.conformance.gemm_call.evidence import unjudged
from tilecert.conformance.gemm_call.form import plain_form
from tilecert.conformance.gemm_call.judging.admitted import call_envelope
from tilecert.conformance.gemm_call.values import ordered_result
from tilecert.conformance.product.datatypes import FORMATS
from tilecert.conformance.suite.outcome import Status

from . import kernels
from .kernels import CONTRACTS, DTYPES, cases, dequantised, in_float64, narrow, outcome


def passed(kernel, case):
    result = outcome(kernel, case)
    assert result.status is Status.PASSED, (case.id, result.message, result.tallies)
    return result


@pytest.mark.parametrize("name", CONTRACTS)
def test_a_sample_of_small_cases_passes(name):
    for number, case in enumerate(
        cases(CONTRACTS[name], "small-pairs", "degenerate", "values", "far", most=20_000)
    ):
        if number % 19 == 0:
            passed(narrow if number % 2 else in_float64, case)
            bound, _ = call_envelope(case.form, case.operands) if not case.form.is_empty else (None, None)
            expected = FORMATS[case.form.type_of("d")].decode(case.data.arrays["expected"])
            assert bound is None or bound.admits(expected.reshape(bound.low.shape)).all(), case.id


@pytest.mark.slow
@pytest.mark.parametrize("name", ["hgemm", "fp8-blocks", "never", "gemv"])
def test_a_kernel_that_scales_and_sums_as_narrowly_as_it_declares_is_certified(name, tmp_path):
    code, report = certify(
        tmp_path, f"{kernels.__file__}:Adapter", "-O", f"contracts={name}", "-O", "kernel=narrow"
    )
    assert (code, report["verdict"], report["counts"]["unjudged"]) == (0, "certified", 0), report["reasons"]


def test_no_planned_sum_can_overflow_where_the_caller_must_avoid_it():
    for case in cases(CONTRACTS["never"], "values", "codes", most=3 * 10**6):
        assert not call_envelope(case.form, case.operands)[0].order_dependent.any(), case.id


@pytest.mark.slow
@pytest.mark.parametrize(
    ("bits", "verdict", "reasons"),
    [(7, "certified", []), (1, "partial", ["the contract tiny leaves no judged case with"])],
)
def test_a_feature_that_the_accumulator_leaves_no_room_for_costs_the_certificate(
    bits, verdict, reasons, tmp_path
):
    (tmp_path / "support.yaml").write_text(
        f"contracts:\n  - {{name: tiny, a: FP32, b: FP32, accumulator_bits: {bits}, takes: beta,\n"
        "     max_m: 4, max_n: 4, max_k: 4, b_scale: {type: FP32, block: [all, all]}}\n"
    )
    _, report = certify(tmp_path, f"{kernels.__file__}:Adapter", "--support", tmp_path / "support.yaml")
    assert (report["verdict"], [reason.partition(":")[0] for reason in report["reasons"]]) == (
        verdict,
        reasons,
    )


def test_multiples_too_large_for_a_case_leave_the_contract_unjudged():
    contract = checked_contract(Contract(a="S8", b="S8", multiple_m=4096, multiple_n=4096, multiple_k=4096))
    assert not list(cases(contract))
    assert "large M, large N, large K" in next(unjudged(Support(contracts=[contract]), {}))


@pytest.mark.parametrize("name", ["addmm", "hgemm", "bf16-sums", "w4-bf16", "w8-half-sums", "gemv"])
def test_each_k_of_a_long_sum_shows_in_some_element_when_sums_or_results_have_16_bits(name):
    shown = defaultdict(set)
    for case in cases(CONTRACTS[name], "long"):
        form, seen = case.form, {}
        if form.k != 4163:
            continue

        def record(call, seen=seen):
            seen.update(a=dequantised(call, "a").reshape(-1, call.a.shape[-1]), b=dequantised(call, "b"))
            in_float64(call)

        passed(record, case)
        a, b = seen["a"], seen["b"].reshape(form.k, -1)
        bound, sums = call_envelope(form, case.operands)
        assert (bound.low == bound.high).all()
        rows, columns, ks = (a != 0).argmax(axis=0), (b != 0).argmax(axis=1), np.arange(form.k)
        without = sums[rows, columns] - a[rows, ks] * b[ks, columns]
        rounded = without.astype(DTYPES[form.contract.d]).astype(np.float64)
        shown[form.sizes] |= set(ks[rounded != bound.low[rows, columns]].tolist())
    assert len(next(iter(shown.values()))) == 4163  # later sizes are there for their features


@pytest.mark.parametrize("n", [1, 64])
def test_the_stored_result_is_summed_by_rising_k_whatever_the_shape(n):
    form = replace(plain_form(checked_contract(Contract(a="FP32", b="FP32"))), m=1, n=n, k=100)
    a = np.float32([1, 2**60, -(2**60), *[0] * 96, 3]).view(np.uint32).reshape(1, 1, 100)
    ones, d = np.ones((1, 100, n), np.float32).view(np.uint32), np.zeros((1, 1, n), np.uint32)
    assert ordered_result(form, {"a": a, "b": ones, "d": d}).view(np.float32).tolist() == [[[3] * n]]
