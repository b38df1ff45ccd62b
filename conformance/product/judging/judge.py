"""Judging every element of a product's result."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from ...numerics.bound import Accumulator, Envelope
from ...numerics.environment import in_default_environment
from ...numerics.formats import Format
from ...numerics.terms import Mask
from ...pto.exchange.answers import open_tally
from ...suite.outcome import PASSED, Criteria, Level, Outcome, Status
from .admitted import admitted, bound_of
from .failure import failure
from .narrow import declared_format, expected_words
from .result import Result, is_nan

_PORTABLE = "Elements at the portable level"
_ELEMENTS_AT_ONCE = 1 << 15


class _Class(IntEnum):
    """How an element is judged."""

    EQUAL = 0
    BOUNDED = 1
    TOO_WIDE = 2
    ORDER_DEPENDENT = 3
    OPEN_AGREES = 4
    OPEN_DIFFERS = 5


_ROWS = {
    _Class.ORDER_DEPENDENT: "not judged: overflow depends on the order",
    _Class.TOO_WIDE: "bound too wide to mean anything",
    _Class.EQUAL: "must be equal",
    _Class.BOUNDED: "held to the bound",
}


@in_default_environment
def judge_results(results: Sequence[Result | Outcome], by: Criteria) -> list[Outcome]:
    """Judge each result. An outcome, which stands for an answer that held none, is passed on."""
    outcomes: dict[int, Outcome] = {}
    bounded: dict[Format | None, dict[int, Result]] = {}
    for place, result in enumerate(results):
        if isinstance(result, Outcome):
            outcomes[place] = result
        elif by.level is Level.PORTABLE and result.case.is_float:
            bounded.setdefault(declared_format(result, by), {})[place] = result
        else:
            outcomes[place] = _judge_bits(result, by)
    for number, alike in bounded.items():
        for batch in _batches(alike):
            outcomes.update(zip(batch, _judge_values(list(batch.values()), number, by), strict=True))
    return [outcomes[place] for place in range(len(results))]


def _batches(results: dict[int, Result]) -> Iterator[dict[int, Result]]:
    batch: dict[int, Result] = {}
    size = 0
    for place, result in results.items():
        batch[place] = result
        size += result.got.size
        if size >= _ELEMENTS_AT_ONCE:
            yield batch
            batch, size = {}, 0
    if batch:
        yield batch


def _judge_bits(result: Result, by: Criteria) -> Outcome:
    expected, got = expected_words(result, by), result.got
    if not result.case.open_elements and result.undriven is None and got.tobytes() == expected.tobytes():
        return replace(PASSED, not_exercised=result.not_exercised) if result.not_exercised else PASSED
    wrong = got != expected
    if by.any_nan and result.case.is_float:
        wrong &= ~(is_nan(got) & is_nan(expected))
    return _outcome(result, wrong, np.zeros(got.shape, np.uint8), None, by)


def _judge_values(results: Sequence[Result], number: Format | None, by: Criteria) -> Iterator[Outcome]:
    """The bound's formulas cost as much for one small result as for hundreds, so they share one pass."""
    accumulator = Accumulator(by.accumulator_bits, by.flush_subnormals)
    bound = bound_of((result.case.product for result in results), accumulator, number)
    wrong = ~admitted([result.got for result in results], bound, number)
    classes = (bound.low < bound.high).astype(np.uint8)
    classes[bound.too_wide] = _Class.TOO_WIDE
    classes[bound.order_dependent] = _Class.ORDER_DEPENDENT
    first = 0
    for result in results:
        own, shape = slice(first, first + result.got.size), result.got.shape
        first = own.stop
        yield _outcome(result, wrong[own].reshape(shape), classes[own].reshape(shape), (bound, own), by)


def _outcome(
    result: Result,
    wrong: Mask,
    classes: NDArray[np.uint8],
    bound: tuple[Envelope, slice] | None,
    by: Criteria,
) -> Outcome:
    """`bound` is that of a whole batch, with this result's place in it."""
    case = result.case
    tallies: dict[tuple[str, str, str], int] = {}
    if result.undriven is not None:
        wrong |= result.undriven
    if case.open_elements:
        undecided = case.open_mask()
        classes[undecided] = np.where(wrong[undecided], _Class.OPEN_DIFFERS, _Class.OPEN_AGREES)
        wrong &= ~undecided
    counts = np.bincount(classes.ravel(), minlength=len(_Class)).tolist()
    if case.open_elements:
        point = f"{case.element_point} (elements)"
        tallies |= open_tally(point, True, counts[_Class.OPEN_AGREES])
        tallies |= open_tally(point, False, counts[_Class.OPEN_DIFFERS])
    if bound:
        tallies |= {(_PORTABLE, row, "elements"): counts[its] for its, row in _ROWS.items() if counts[its]}
    if np.count_nonzero(wrong):
        own = bound and bound[0].part(bound[1], wrong.shape)
        outcome = failure(result, wrong, classes <= _Class.BOUNDED, own, by)
        return replace(outcome, tallies=tallies, not_exercised=result.not_exercised)
    status = Status.PASSED
    if not counts[_Class.EQUAL] + counts[_Class.BOUNDED]:
        status = Status.UNJUDGED if counts[_Class.TOO_WIDE] + counts[_Class.ORDER_DEPENDENT] else Status.OPEN
    return Outcome(status, tallies=tallies, not_exercised=result.not_exercised)
