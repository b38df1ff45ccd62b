"""Judging a Tensix case: refusal, violations, the stream, C and the traffic."""

import reprlib
from collections.abc import Sequence
from itertools import chain

from msgspec.structs import astuple, replace

from ...suite.outcome import PASSED, Level, Outcome, Status, fingerprint, malformed
from ..common import is_counts, is_words
from ..spec.messages import Program, ProgramResult, Traffic
from . import contract
from .cases import Refusal, Run, TensixCase
from .wording import c_problem, stream_problem

TRAFFIC_TABLE = "Tensix traffic"
_STREAM, _TRAFFIC = "the tile-pair stream", "read, barrier and byte counts"
SHOWN_BY = {
    **dict.fromkeys(("wrong tile", "too few tiles", "too many tiles"), _STREAM),
    **dict.fromkeys(("wasteful traffic", "impossible traffic"), _TRAFFIC),
}
_COUNTS = ("reads", "barriers", "bytes")
_UNCOUNTED = "did not show their traffic, which only --level portable can do without"


def judge(case: TensixCase, answer: object, level: Level) -> Outcome:
    if not isinstance(answer, ProgramResult):
        return malformed(f"run_program returned {reprlib.repr(answer)}, not a ProgramResult")
    if problem := _misshapen(case.program, answer):
        return malformed(problem)
    if not contract.handed_non_divisor(case.program):
        return _judge(case, answer, level)
    if level is Level.PORTABLE:
        return Outcome(Status.UNJUDGED)
    outcome = _judge(case, answer, level)
    if outcome.status is Status.PASSED:
        return outcome
    note = (
        f"The reader was handed depth {case.program.depth}, which does not divide Kt = {case.program.kt}, "
        "and must fall back to depth 1. --level portable does not judge this case."
    )
    return replace(outcome, message=f"{outcome.message}\n{note}")


def _is_bytes(value: object) -> bool:
    return isinstance(value, bytes | bytearray)


def _misshapen(program: Program, answer: ProgramResult) -> str | None:
    stream, traffic = answer.stream, answer.traffic
    if answer.refused is not True and answer.refused is not False:
        return f"refused is {reprlib.repr(answer.refused)}, not True or False"
    if answer.violation is not None and not is_words(answer.violation):
        return f"violation is {reprlib.repr(answer.violation)}, not words or None"
    if answer.c is None:
        if not answer.refused and answer.violation is None:
            return "the result has no C, no refusal and no violation"
    elif not _is_bytes(answer.c):
        return f"c is {reprlib.repr(answer.c)}, not bytes"
    elif len(answer.c) != len(program.c.data):
        return f"c has {len(answer.c)} bytes, and C's buffer has {len(program.c.data)}"
    if stream is not None and not (
        isinstance(stream, Sequence)
        and all(isinstance(p, tuple | list) and len(p) == 2 and all(map(_is_bytes, p)) for p in stream)
    ):
        return "stream is not a sequence of pairs of bytes"
    if traffic is not None and not is_counts(traffic, Traffic):
        return f"traffic is {reprlib.repr(traffic)}, not a Traffic of three counts"
    return None


def _failed(kind: str, message: str, *output: bytes) -> Outcome:
    return Outcome(Status.FAILED, kind, message, fingerprint(kind.encode(), *output))


def _judge(case: TensixCase, answer: ProgramResult, level: Level) -> Outcome:
    expected = case.expected
    if isinstance(expected, Refusal):
        if not answer.refused:
            return _failed("not refused", f"the host ran a program that it must refuse: {expected.reason}")
        if answer.c is not None and answer.c != case.program.c.data:
            return _failed("C changed", "the host refused the program but changed C", answer.c)
    if answer.violation is not None:
        failed = _failed("violation", answer.violation, answer.violation.encode(errors="replace"))
        return replace(failed, finding=answer.violation)
    if isinstance(expected, Refusal):
        return PASSED
    if answer.refused:
        return _failed("wrongly refused", "the host refused a program with no zero dimension, whose CBs fit")
    outcome = _judge_data(case.program, expected, answer)
    shown = {_STREAM: answer.stream, _TRAFFIC: answer.traffic}
    if outcome.status is Status.PASSED and answer.traffic is not None:
        outcome = _judge_shortage(case.program, answer.traffic)
        if outcome.status is Status.PASSED and level is Level.STRICT:
            outcome = _judge_waste(case.program, expected.traffic, answer.traffic)
    return replace(
        outcome,
        not_exercised=tuple(name for name, value in shown.items() if value is None),
        unseen=(_UNCOUNTED,) if answer.traffic is None and level is Level.STRICT else (),
        tallies=_tallies(case.program, expected.traffic, answer.traffic) if answer.traffic else {},
    )


def _judge_data(program: Program, run: Run, answer: ProgramResult) -> Outcome:
    assert answer.c is not None
    problem = None if answer.stream is None else stream_problem(program, run, answer.stream)
    if problem is None and answer.c == run.c:
        return PASSED
    message, picture = c_problem(program, run.c, answer.c) if answer.c != run.c else ("", ())
    kind, message = problem or ("wrong C", message)
    # A right stream adds nothing to C, so a backend that cannot show it gets the same fingerprint.
    pages = chain.from_iterable(answer.stream or ()) if problem else ()
    return replace(_failed(kind, message, answer.c, *pages), picture=picture)


def _judge_shortage(program: Program, got: Traffic) -> Outcome:
    """A reader may keep tiles in L1 and use them again, but it must read each of them once."""
    least = contract.least_traffic(program)
    short = [
        f"{count} {name} where A and B need at least {limit}"
        for name, count, limit in zip(_COUNTS, astuple(got), astuple(least), strict=True)
        if count < limit
    ]
    if not short:
        return PASSED
    message = (
        f"{', '.join(short)}\nNo reader can deliver tiles that it has not read, so the counts are wrong. "
        "A backend that cannot count them gives no traffic."
    )
    return _failed("impossible traffic", message, *(b"%d" % count for count in astuple(got)))


def _judge_waste(program: Program, allowed: Traffic, got: Traffic) -> Outcome:
    excess = [
        f"{count} {name} where the contract has {limit}"
        for name, count, limit in zip(_COUNTS, astuple(got), astuple(allowed), strict=True)
        if count > limit
    ]
    if not excess:
        return PASSED
    message = f"{', '.join(excess)} ({_row(program)})\nThe data is right, so --level portable accepts this."
    return _failed("wasteful traffic", message, *(b"%d" % count for count in astuple(got)))


def _row(program: Program) -> str:
    return f"{contract.layout_name(program.n_major)}, depth {contract.block_pairs(program)}"


def _tallies(program: Program, allowed: Traffic, got: Traffic) -> dict[tuple[str, str, str], int]:
    row = _row(program)
    return {
        (TRAFFIC_TABLE, row, column): int(value)
        for name, count, limit in zip(_COUNTS, astuple(got), astuple(allowed), strict=True)
        for column, value in ((name, count), (f"contract {name}", limit))
    }
