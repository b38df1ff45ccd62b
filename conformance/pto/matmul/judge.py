"""Judging a matmul vector: the faults, and then every element of D."""

from collections.abc import Sequence
from typing import cast

import numpy as np
from msgspec.structs import replace

from ...outcome import PASSED, Criteria, Outcome, Status, malformed
from ..answers import judge_untouched, misshapen, open_tally, wrong_faults
from ..elements.judge import judge_words
from ..elements.logical import result_words
from ..messages import PeResult
from ..product import Words
from .case import MatmulCase
from .tiles import contents

_LOGICAL = ("layouts and operand streams", "rejection of illegal instructions")


def judge_tiles(case: MatmulCase, answer: object, by: Criteria) -> Outcome:
    request = case.request
    if problem := misshapen(request, answer):
        return malformed(problem)
    results = cast(Sequence[PeResult], answer)
    expected = case.faults or (None,) * len(results)
    as_expected = tuple(result.fault for result in results) == expected
    if case.open_point and (case.faults or not as_expected):
        return Outcome(Status.OPEN, tallies=open_tally(f"{case.open_point} (cases)", as_expected))
    if not as_expected:
        return wrong_faults(expected, results, case.note if case.faults else "the instruction is legal")
    if case.faults:
        return judge_untouched(request, results, range(len(results)), "after a fault")

    idle = [pe for pe, tiles in enumerate(request.pes) if not tiles.destination.rows]
    untouched = judge_untouched(request, results, idle, "on an idle PE") if idle else PASSED
    if untouched.status is not Status.PASSED:
        return untouched
    parts, unknown = [], []
    for tiles, result in zip(request.pes, results, strict=True):
        if tiles.destination.rows:
            if result.d is None:
                return malformed("execute returned neither a fault nor D")
            parts.append(contents(tiles.destination, result.d))
            unknown.append(contents(tiles.destination, result.unknown) != 0 if result.unknown else None)
    got = cast(Words, np.concatenate(parts))
    undriven = None
    if any(mask is not None for mask in unknown):
        undriven = np.concatenate(
            [np.zeros(p.shape, bool) if u is None else u for p, u in zip(parts, unknown, strict=True)]
        )
    outcome = judge_words(case, got, undriven, by)
    return replace(outcome, not_exercised=untouched.not_exercised) if untouched.not_exercised else outcome


def judge_logical(case: MatmulCase, answer: object, by: Criteria) -> Outcome:
    got = result_words(answer, (case.form.m, case.form.n), case.form.is_float)
    if isinstance(got, str):
        return malformed(got)
    return replace(judge_words(case, got, None, by), not_exercised=_LOGICAL)
