from fractions import Fraction
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from msgspec.structs import replace

from tilecert.adapters import Fault, PeResult
from tilecert.adapters.simulator import Simulator
from tilecert.conformance.registry import SUITES
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.outcome import Criteria, Level, Status

SUITE = SUITES["matmul"]
STRICT, PORTABLE = Criteria(), Criteria(Level.PORTABLE)


def case(function="TMATMUL", left="FP32", **entry):
    return SUITE.entries.read("test", {"function": function, "left": left, **entry}, Path(), Edition())


def by_tiles(its, change, by=STRICT):
    return SUITE.outcome(its, [its.request], [change(list(Simulator().execute(its.request)))], by)


def logically(its, answer, by=STRICT):
    return SUITE.outcome(its, SUITE.questions(its, frozenset({"matmul"})), [answer], by)


def flipped(result, at):
    return replace(result, d=result.d[:at] + bytes([result.d[at] ^ 1]) + result.d[at + 1 :])


def test_one_wrong_last_bit_fails_and_is_shown_as_bits_and_values():
    its = case(a=[[1, 2]], b=[[3, 4], [5, 6]])
    outcome = by_tiles(its, lambda results: [flipped(results[0], 4)])
    assert (
        outcome.message
        == "1 of 2 elements wrong; D[0,1]: expected 0x41800000 (16.0), got 0x41800001 (16.000002)"
    )
    assert (outcome.status, outcome.picture) == (Status.FAILED, (".x",))
    assert by_tiles(its, lambda results: [flipped(results[0], 4)], PORTABLE).status is Status.FAILED


def test_padding_is_free_but_unknown_bits_in_an_element_are_not():
    its = case(m=1, n=1, k=1)
    assert by_tiles(its, lambda results: [flipped(results[0], 4)]).status is Status.PASSED
    for at, status in ((4, Status.PASSED), (0, Status.FAILED)):
        unknown = bytes(at) + b"\1" + bytes(127 - at)
        assert by_tiles(its, lambda results, u=unknown: [replace(results[0], unknown=u)]).status is status


def test_an_idle_pe_must_touch_nothing_and_an_active_one_must_write():
    its = case(m=17, n=2, k=2, placement="shared-b")
    assert (
        by_tiles(its, lambda results: [*results[:3], flipped(results[3], 0)]).kind
        == "D written on an idle PE"
    )
    unwritten = PeResult(None, its.request.pes[1].destination.data)
    outcome = by_tiles(its, lambda results: [results[0], unwritten, *results[2:]])
    assert (outcome.kind, outcome.message[:40]) == (
        "element not written",
        "2 of 34 elements wrong; D[16,0] on PE 1:",
    )


@pytest.mark.parametrize(
    "answer", [None, 3, [], [None], [PeResult(None, None)], [PeResult(None, b"")], [PeResult("x", None)]]
)
def test_an_answer_outside_the_contract_is_an_error(answer):
    assert by_tiles(case(m=1, n=1, k=1), lambda _: answer).status is Status.ERROR


@pytest.mark.parametrize(
    "answer", [None, "1", [1, 1], [[1], [1, 1]], [[None]], np.ones((1, 1), bool), np.ones((1, 1), complex)]
)
def test_a_logical_answer_that_is_no_matrix_never_passes(answer):
    assert logically(case(a=[[1]], b=[[1]]), answer).status is Status.ERROR
    assert logically(case(a=[["nan"]], b=[[1]]), answer).status is Status.ERROR
    assert logically(case(left="S8", a=[[1]], b=[[1]]), answer).status is Status.ERROR


def test_a_logical_answer_is_rounded_or_wrapped():
    for answer in (
        [[1 + 2**-40]],
        [[Fraction(1)]],
        np.ones((1, 1), ml_dtypes.bfloat16),
        np.ones((1, 1), ">f4"),
    ):
        assert logically(case(a=[[1]], b=[[1]]), answer).status is Status.PASSED
    minus_one = case(left="S8", a=[[-1]], b=[[1]])
    for answer in ([[-1]], [[2**32 - 1.0]], [[2**80 - 1]]):
        assert logically(minus_one, answer).status is Status.PASSED
    assert logically(minus_one, [[-1.25]]).status is Status.ERROR


def test_strict_wants_the_canonical_nan_and_the_right_zero_and_says_that_portable_does_not():
    for its, answer in (
        (case(a=[["nan"]], b=[[1]]), -np.float32("nan")),
        (case(a=[[0]], b=[[-1]]), np.float32(-0.0)),
    ):
        assert "--level portable would accept" in logically(its, np.full((1, 1), answer)).message
        assert logically(its, np.full((1, 1), answer), PORTABLE).status is Status.PASSED


def test_the_other_arithmetic_is_named_when_it_gives_the_bits():
    its = case("TMATMUL_ACC", a=[["0x3F800001"]], b=[[1.5]], c=[[-1.5]])
    unfused = its.words("pto-unfused").view(np.float32)
    assert "--arithmetic pto-unfused gives these bits" in logically(its, unfused).message
    assert logically(its, unfused, Criteria(arithmetic="pto-unfused")).status is Status.PASSED


def test_an_open_element_changes_no_verdict_and_its_neighbour_still_binds():
    its = case("TMATMUL_MX", "E4M3", a=[[4], [1]], a_scale="0xFE", b=[[1]], b_scale="0x01")
    outcome = logically(its, [[np.inf], [2]])
    assert outcome.status is Status.PASSED
    assert outcome.tallies == {
        ("Open points", "a scaled input that FP32 cannot hold (elements)", "otherwise"): 1
    }
    assert logically(its, [[8], [3]]).picture == ("?", "x")


def test_an_open_rejection_may_go_either_way():
    its = case("TMATMUL_ACC", m=1, n=1, k=1, defect="d-is-c")
    for fault in (None, Fault.TileLegality):
        assert by_tiles(its, lambda _, fault=fault: [PeResult(fault, None)]).status is Status.OPEN


def test_a_case_that_portable_cannot_judge_is_not_counted_as_passed():
    its = case(a=[["0x1p127"] * 3], b=[[1], [1], [-1]])
    assert logically(its, [[5]], PORTABLE).status is Status.UNJUDGED
