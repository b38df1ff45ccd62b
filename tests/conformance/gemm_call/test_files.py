"""Case files, stored sets, shrinking and fuzzing."""

import math

import pytest
from hypothesis import given, settings

from tilecert.adapters import Contract, Support
from tilecert.conformance.errors import InputError
from tilecert.conformance.gemm_call.contracts import checked_contract
from tilecert.conformance.gemm_call.suite import SUITE
from tilecert.conformance.store.casefile import cases_text, read_case_file
from tilecert.conformance.store.generate import generate_custom
from tilecert.conformance.store.vectorset import open_set
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.outcome import Status

from .kernels import CONTRACTS, GEMM, cases, in_float64, narrow, outcome
from .test_faults import FP32, k_for_lda, powers_of_two, written


def shrunk(kernel, case):
    while smaller := next(
        (each for each in SUITE.search.simpler(case) if outcome(kernel, each).status is Status.FAILED), None
    ):
        case = smaller
    return case


@pytest.mark.parametrize("name", ["everything", "w4-bf16", "u8s8"])
def test_cases_survive_a_case_file_and_a_stored_set(name, tmp_path):
    drawn = list(cases(CONTRACTS[name], "degenerate", "far", "values", most=1500))[::16]
    written_out = [
        next((each for each in SUITE.search.simpler(case) if each.form.family == "given"), case)
        for case in drawn
    ]
    named = {f"c{number}": case for number, case in enumerate(drawn + written_out)}
    (tmp_path / "cases.yaml").write_text(cases_text(named))
    read = read_case_file(tmp_path / "cases.yaml")
    generate_custom(tmp_path / "set", read.cases, read.edition)
    stored = open_set(tmp_path / "set")
    for case, group in zip(named.values(), read.cases, strict=True):
        (loaded,) = stored.load(group)
        assert (loaded.form, loaded.data) == (case.form, case.data)
        assert outcome(in_float64, loaded).status is Status.PASSED
        assert f"Contract {name}: " in SUITE.description.explain(loaded)


def test_shrinking_keeps_only_the_features_and_sizes_that_the_fault_needs():
    planned = cases(CONTRACTS["sgemm"], "small-pairs")
    case = next(case for case in planned if outcome(k_for_lda, case).status is Status.FAILED)
    assert shrunk(k_for_lda, case).form.label == "given/rrr_a-gap1/m2n1k1"


def test_shrinking_keeps_each_scale_with_its_block():
    small = shrunk(powers_of_two, next(cases(CONTRACTS["nvfp4"], "small-pairs")))
    assert (small.form.sizes, small.operands["b_scale"].shape) == ((1, 1, 16), (1, 1, 1))


@pytest.mark.slow
@settings(max_examples=60)
@given(SUITE.search.fresh(Support(contracts=list(CONTRACTS.values())), Edition()))
def test_a_right_kernel_fails_no_fresh_case(case):
    if math.prod(case.shape) < 2**21:
        assert outcome(narrow, case).status in (Status.PASSED, Status.UNJUDGED)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"shape": [1, 1, 1], "alpha": 2}, "the call needs alpha, which the contract does not take"),
        ({"shape": [1, 1, 1], "alpha": "two"}, "alpha takes a number"),
        ({"shape": [1, 1, 1], "b_layout": {"order": "columns"}}, "the contract's b_order does not allow"),
        ({"shape": [1, 1, 1], "a_layout": {"gaps": 1}}, "a_layout: unknown key 'gaps'"),
        ({"shape": [1, 1, 1], "b_scale": 1}, "the call has b_scale, but the contract has none"),
        ({"shape": [1, 1, 1], "a": 1}, "b is missing"),
        ({"shape": [2, 1, 1], "a": [1, 2, 3], "b": 1}, r"a has shape \(3,\)"),
        ({"a": 1, "b": 1}, "the key 'shape' is missing"),
        ({"shape": [4096, 4096, 4096]}, "the limits are"),
        ({"shape": [1, 1, 1], "family": "extremes"}, "unknown family for this contract"),
    ],
)
def test_a_bad_entry_is_refused_with_its_cause(entry, message):
    with pytest.raises(InputError, match=message):
        written(contract=FP32, **entry)


def test_a_case_from_a_file_goes_to_a_contract_that_has_its_operands_and_takes_it():
    case = written(contract=FP32 | {"takes": "alpha"}, shape=[2, 2, 2], alpha=2)
    plain = checked_contract(Contract(name="plain", **FP32))
    (asked,) = SUITE.questions(case, GEMM, Support(contracts=[CONTRACTS["addmm"], plain, CONTRACTS["sgemm"]]))
    assert asked.contract == CONTRACTS["sgemm"]
    assert not SUITE.questions(case, GEMM, Support(contracts=[CONTRACTS["addmm"], plain]))
