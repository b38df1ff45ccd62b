"""Judging a legality case: acceptance or the fault and, where the backend can say, how it decodes."""

import reprlib
from collections.abc import Sequence
from enum import Enum
from typing import cast

from msgspec.structs import replace

from ...suite.method import NO_ANSWER
from ...suite.outcome import PASSED, Criteria, Outcome, Status, fingerprint, malformed, open_tally
from ..exchange.answers import judge_untouched, misshapen, same_faults, wrong_faults
from ..spec.messages import Decoded, Fault, PeResult, Request, Scale
from ..spec.reasons import why_rejected
from .cases import LATER_TYPE_POINT, GroupCounts, LegalityCase

DECODING = "decoded counts, operand order and scale groups"
_UNDECODED = Outcome(Status.PASSED, not_exercised=(DECODING,))


def judge(case: LegalityCase, request: Request, answers: Sequence[object], by: Criteria) -> Outcome:
    if answers[0] is NO_ANSWER:
        return _judge_decoding(case, answers[1:])
    if problem := misshapen(request, answers[0]):
        return malformed(problem)
    results = cast(Sequence[PeResult], answers[0])
    faults = [result.fault for result in results]
    if case.open_point:
        return Outcome(Status.OPEN, tallies=open_tally(case.open_point, all(faults)))
    if case.verdict.legal:
        if any(faults):
            return wrong_faults([None], results, "the combination is legal")
        decoded = any(answer is not NO_ANSWER for answer in answers[1:])
        return _judge_decoding(case, answers[1:]) if decoded else _UNDECODED
    if not all(faults) or (case.fault and not same_faults([case.fault] * len(faults), faults, by)):
        why = why_rejected(case.function, case.left, case.right, case.shared_count, case.revision)
        return wrong_faults(
            [case.verdict.fault or Fault.TileLegality],
            results,
            why if case.fault else f"{why}; any fault will do",
        )
    outcome = judge_untouched(request, results, range(len(results)), "after a fault")
    if case.fault is None and case.verdict.fault:
        agrees = faults.count(case.verdict.fault) == len(faults)
        return replace(outcome, tallies=open_tally(LATER_TYPE_POINT, agrees))
    return outcome


def _expected(case: LegalityCase, counts: GroupCounts) -> Decoded:
    verdict = case.verdict
    assert verdict.result_type is not None
    left, right = (
        Scale(rule.carrier, rule.group_size, groups) if rule and groups else None
        for rule, groups in ((verdict.left_scale, counts.left), (verdict.right_scale, counts.right))
    )
    local = len(verdict.local_order)
    orders = verdict.shared_order, verdict.local_order
    return Decoded(
        len(orders[0]) + local, local, *orders, verdict.result_type, verdict.cscale_allowed, left, right
    )


def _judge_decoding(case: LegalityCase, answers: Sequence[object]) -> Outcome:
    for counts, answer in zip(case.group_counts, answers, strict=True):
        if answer is NO_ANSWER:
            continue
        if not isinstance(answer, Decoded):
            return malformed(f"decode returned {reprlib.repr(answer)}, not a Decoded")
        expected = _expected(case, counts)
        got = replace(answer, shared_order=tuple(answer.shared_order), local_order=tuple(answer.local_order))
        if got != expected:
            differences = "; ".join(
                f"{name} is {_text(getattr(got, name))}, expected {_text(getattr(expected, name))}"
                for name in Decoded.__struct_fields__
                if getattr(got, name) != getattr(expected, name)
            )
            message = f"decoding at K = {counts.k}: {differences}"
            return Outcome(Status.FAILED, "wrong decoding", message, fingerprint(message.encode()))
    return PASSED


def _text(value: object) -> str:
    if isinstance(value, Scale):
        return f"{value.groups} × {_text(value.carrier)} in groups of {value.group_size}"
    if isinstance(value, tuple):
        return f"[{', '.join(map(_text, value))}]"
    return value.name if isinstance(value, Enum) else str(value)
