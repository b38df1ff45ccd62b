"""The agent lays a call's operands out as they were sent, and reports what the call did to memory."""

import platform
import shlex
from pathlib import Path

import numpy as np
import pytest

from tests.adapters.c.dots import T, opened
from tests.adapters.hardware.targets import EMULATED, STRICT, agent_command
from tests.command import certify
from tests.harness import driving
from tilecert.adapters import BackendError, Contract
from tilecert.adapters.build.compiler import build
from tilecert.adapters.c.adapter import build_agent
from tilecert.adapters.c.files import AGENT, INCLUDE
from tilecert.adapters.hardware import Hardware
from tilecert.adapters.supervision import Crash
from tilecert.conformance.gemm_call.messages import (
    GUARD_PAGES,
    GemmQuestion,
    Harm,
    SideEffect,
    StridedOperand,
)

CARELESS = Path(__file__).with_name("careless.c")
CONTRACT = Contract(name="sgemm", a="FP32", b="FP32", a_order="either", b_order="either", d_order="either")
DTYPES = {T.FP32: "f4", T.S32: "i4", T.S16: "i2", T.S8: "i1"}
A, B = np.arange(24).reshape(2, 3, 4) - 9, np.arange(20).reshape(1, 4, 5) - 7
FAR = 2**30 + 4096


def call(a=(20, 6, 1), b=(0, 1, 4), d=(30, 7, 1), types=(T.FP32,) * 3, slack=0):
    operands = {}
    for name, values, strides, dtype in zip("abd", (A, B, A @ B * 0), (a, b, d), types, strict=True):
        typed = values.astype(DTYPES[dtype])
        codes, poison = typed.view(f"u{typed.itemsize}"), 0x5B5A5958 % 256**typed.itemsize
        operands[name] = StridedOperand(dtype, codes, strides, slack, poison, sparse=max(strides) >= FAR)
    return GemmQuestion(
        contract=CONTRACT, m=3, n=5, k=4, batch=2, alpha=1, beta=0, relu=False, operands=operands
    )


DENSE = [
    call(),
    call(a=(1, 2, 9), b=(0, 10, 2), d=(20, 1, 4), slack=12),
    call(types=(T.S8, T.S16, T.S32), slack=4),
    call(a=(1, 2, 9), types=(T.S16, T.S8, T.S32)),
]
SPARSE = [call(a=(8, FAR, 1)), call(b=(0, 1, FAR)), call(d=(2 * FAR, 7, 1))]


def ask(command, *questions):
    with opened(Hardware(command)) as adapter:
        return list(adapter.answer(questions))


def is_right(question, answer):
    d = answer.d.view(DTYPES[question.operands["d"].dtype])
    return (d == A @ B).all() and answer.side_effects == ()


@pytest.fixture(scope="module")
def agent():
    return shlex.quote(str(build_agent([CARELESS], STRICT)))


@pytest.fixture(scope="module")
def board():
    """With neither mmap nor fesetenv."""
    return shlex.quote(str(build([AGENT, CARELESS], [*STRICT, f"-I{INCLUDE}", "-DTILECERT_MMAP=0", "-lm"])))


def test_any_strides_and_widths(agent):
    answers = ask(agent, *DENSE, *SPARSE)
    assert all(map(is_right, DENSE + SPARSE, answers))
    assert {answer.unchecked for answer in answers} == {()}


@pytest.mark.slow
@pytest.mark.parametrize("target", ["host", *EMULATED])
def test_under_sanitizers_and_on_other_machines(target):
    command = agent_command(target, [CARELESS])
    assert all(map(is_right, DENSE + SPARSE, ask(command, *DENSE, *SPARSE)))
    assert ask(f"{command} reads-past-b", call())[0].side_effects == (
        SideEffect(Harm.GUARD_TOUCHED, "b", 80),
    )
    assert ask(f"{command} rounding", call())[0].side_effects == (SideEffect(Harm.ROUNDING_CHANGED),)


@pytest.mark.parametrize(
    ("fault", "question", "effect"),
    [
        ("reads-past-b", call(), SideEffect(Harm.GUARD_TOUCHED, "b", 80)),
        ("writes-a", call(), SideEffect(Harm.INPUT_CHANGED, "a", 35 * 4 + 2)),
        ("writes-gap", call(), SideEffect(Harm.POISON_CHANGED, "d", 20)),
        ("writes-gap", call(d=(8, FAR, 1)), SideEffect(Harm.POISON_CHANGED, "d", 20)),
        ("writes-before", call(), SideEffect(Harm.POISON_CHANGED, "d", -4)),
        ("writes-after", call(), SideEffect(Harm.GUARD_TOUCHED, "d", 196)),
        ("writes-after", call(slack=4), SideEffect(Harm.POISON_CHANGED, "d", 196)),
        ("offsets-in-32-bits", SPARSE[0], SideEffect(Harm.GUARD_TOUCHED, "a", 4 * (2 * FAR - 2**32))),
        ("rounding", call(), SideEffect(Harm.ROUNDING_CHANGED)),
        ("flushing", call(), SideEffect(Harm.FLUSHING_CHANGED)),
    ],
)
def test_harm_is_located_each_time(agent, fault, question, effect):
    if fault == "flushing" and platform.machine() not in ("x86_64", "aarch64"):
        pytest.skip("careless.c cannot turn flushing on here")
    assert [answer.side_effects for answer in ask(f"{agent} {fault}", question, question)] == [(effect,)] * 2


def test_a_read_within_the_slack_is_allowed(agent):
    assert ask(f"{agent} reads-past-b", call(slack=4))[0].side_effects == ()


def test_a_fault_elsewhere_is_a_crash(agent):
    (answer,) = ask(f"{agent} null", call())
    assert type(answer) is Crash
    assert "signal 11" in str(answer)


def test_a_board_says_what_it_cannot_show(board):
    *answers, sparse = ask(board, *DENSE, SPARSE[0])
    assert all(map(is_right, DENSE, answers))
    assert ({answer.unchecked for answer in answers}, sparse.d) == ({(GUARD_PAGES,)}, None)
    assert ask(f"{board} writes-after", call())[0].side_effects == (
        SideEffect(Harm.POISON_CHANGED, "d", 196),
    )


def test_a_board_that_cannot_restore_the_rounding_mode_answers_no_more(board):
    first, second = ask(f"{board} rounding", call(), call())
    assert type(first) is type(second) is BackendError
    assert ("left the rounding mode changed" in str(first), "must be restarted" in str(second)) == (
        True,
        True,
    )


@pytest.mark.slow
def test_verdicts(tmp_path, agent, board):
    assert certify(tmp_path, f"hardware:{agent}")[1]["verdict"] == "certified"
    code, report = certify(tmp_path, f"hardware:{board}")
    assert (code, report["verdict"]) == (0, "partial")
    assert GUARD_PAGES in str(report)


@pytest.mark.slow
@pytest.mark.parametrize(
    "fault", ["k-for-lda", "aligned-load", "reads-past-b", "offsets-in-32-bits", "rounding"]
)
def test_a_default_run_finds(tmp_path, agent, fault):
    run = driving.certify(tmp_path, f"hardware:{agent} {fault}", "-x")
    assert (run.code, run.report["failures"][0]["status"]) == (1, "failed")
