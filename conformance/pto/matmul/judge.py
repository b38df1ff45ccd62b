"""Judging a matmul vector: the faults, and then every element of D."""

from collections.abc import Sequence
from typing import cast

import numpy as np

from ...product.judging.result import ProductResult
from ...product.product import Words
from ...suite.outcome import PASSED, Criteria, Outcome, Status, malformed, open_tally
from ..exchange.answers import judge_untouched, misshapen, same_faults, wrong_faults
from ..spec.messages import PeResult
from .case import MatmulCase
from .legality import NO_SUCH_TILE_POINT
from .tiles import contents


def tiles_result(case: MatmulCase, answer: object, by: Criteria) -> ProductResult | Outcome:
    """Give D, for its elements to be judged; or the outcome, if all else in the answer settles it."""
    request = case.request
    if problem := misshapen(request, answer):
        return malformed(problem)
    results = cast(Sequence[PeResult], answer)
    expected = case.faults or (None,) * len(results)
    as_expected = same_faults(expected, [result.fault for result in results], by)
    if case.open_point and (case.faults or not as_expected or case.open_point == NO_SUCH_TILE_POINT):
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
    return ProductResult(case, got, undriven, not_exercised=untouched.not_exercised)
