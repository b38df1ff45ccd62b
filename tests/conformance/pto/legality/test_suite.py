from collections import Counter

import pytest
from msgspec.structs import replace

from tilecert.adapters import Fault, PeResult
from tilecert.adapters.catalogue import Faulty
from tilecert.adapters.simulator import Simulator
from tilecert.conformance.pto.spec.revisions import V0_58_4
from tilecert.conformance.registry import SUITES
from tilecert.conformance.store.vectorset import open_set
from tilecert.conformance.suite.outcome import Criteria, Status
from tilecert.conformance.suite.record import Tier

SUITE = SUITES["legality"]


@pytest.fixture(scope="module")
def cases():
    return {case.id: case for group in SUITE.generator.groups(Tier.CORE) for case in open_set().load(group)}


def test_every_combination_is_there_once(cases):
    named = [case for case in cases.values() if {case.left, case.right} <= V0_58_4.types]
    assert (
        len({(case.function, case.left, case.right, case.shared_count) for case in named})
        == len(named)
        == 100_000
    )
    assert Counter(case.verdict.legal for case in cases.values()) == {True: 2532, False: 97_468 + 12 * 399}
    counts = cases["legality/TMATMUL_MX/E4M3-HiF4X2/s0"].group_counts
    assert {(its.k, its.left, its.right) for its in counts} >= {(64, 2, 1), (65, 3, 2), (65535, 2048, 1024)}


@pytest.mark.parametrize(
    ("check", "reason", "also"),
    [
        ("type-pair", "type-pair", lambda case: case.shared_count == 0),
        ("shared-count", "shared-count", lambda case: True),
        ("function", "unassigned-function", lambda case: case.id.endswith("FP16-FP16/s0")),
        ("left-code", "reserved-left-type", lambda case: "-FP16/" in case.id),
        ("right-code", "reserved-right-type", lambda case: "/FP16-" in case.id),
    ],
)
def test_a_backend_without_one_check_trips_over_no_other(cases, check, reason, also):
    backend = Faulty(f"skips-{check}-check")
    broken = [case for case in cases.values() if case.verdict.reason == reason and also(case)]
    assert len(broken) >= 20
    rejected = [
        case.id
        for case in broken[:: 1 + len(broken) // 1500]
        if backend.execute(*SUITE.questions(case, frozenset()))[0].fault
    ]
    assert rejected == []


def judged(case, change):
    questions = SUITE.questions(case, frozenset({"execute", "decode"}))
    return SUITE.outcome(case, questions, change(list(Simulator().answer(questions))), Criteria())


def test_the_fault_must_be_the_right_one_and_leave_d_alone(cases):
    case = cases["legality/TMATMUL/S8-U8/s0"]
    assert judged(case, lambda answers: answers).status is Status.PASSED
    assert judged(case, lambda _: [[PeResult(Fault.IllegalInstruction, None)]]).kind == "wrong fault"
    assert judged(case, lambda _: [[PeResult(None, bytes(128))]]).kind == "illegal, but accepted"
    assert (
        judged(case, lambda _: [[PeResult(Fault.TileLegality, bytes(128))]]).kind == "D written after a fault"
    )
    assert judged(case, lambda _: [[PeResult(Fault.TileLegality, None)]]).not_exercised == (
        "D after a fault",
    )


def test_a_reserved_code_for_b_may_raise_any_fault_and_code_31_is_open(cases):
    for fault in Fault:
        answer = [[PeResult(fault, None)]]
        assert (
            judged(cases["legality/TMATMUL/FP16-code15/s0"], lambda _, answer=answer: answer).status
            is Status.PASSED
        )
    assert (
        judged(cases["legality/TMATMUL/FP16-code31/s0"], lambda _: [[PeResult(None, None)]]).status
        is Status.OPEN
    )


def test_a_wrong_group_count_at_the_longest_k_fails(cases):
    def spoil(answers):
        return [*answers[:-1], replace(answers[-1], left_scale=replace(answers[-1].left_scale, groups=2047))]

    outcome = judged(cases["legality/TGEMV_MX/E4M3-FP16/s0"], spoil)
    assert outcome.status is Status.FAILED
    assert "K = 65535" in outcome.message
