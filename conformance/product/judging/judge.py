"""Judging every element of a product's result."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from ...numerics.bound import Accumulator, Envelope
from ...numerics.environment import in_default_environment
from ...numerics.formats import Format
from ...numerics.sums import Arithmetic
from ...numerics.terms import Mask
from ...suite.outcome import PASSED, Criteria, Level, Outcome, Status, open_tally
from .admitted import admitted, bound_of
from .failure import failure
from .narrow import declared_format, expected_words
from .result import ProductResult, is_nan, is_zero

_PORTABLE = "Elements at the portable level"
_ZERO_SIGN = "the sign of a zero sum under pto-unfused (elements)"
_ELEMENTS_AT_ONCE = 1 << 15


class Judged(IntEnum):
    """How an element is judged."""

    EQUAL = 0
    BOUNDED = 1
    TOO_WIDE = 2
    ORDER_DEPENDENT = 3
    OPEN_AGREES = 4
    OPEN_DIFFERS = 5


_ROWS = {
    Judged.ORDER_DEPENDENT: "not judged: overflow depends on the order",
    Judged.TOO_WIDE: "bound too wide to mean anything",
    Judged.EQUAL: "must be equal",
    Judged.BOUNDED: "held to the bound",
}


@in_default_environment
def judge_results(results: Sequence[ProductResult | Outcome], by: Criteria) -> list[Outcome]:
    """Judge each result. An outcome, which stands for an answer that held none, is passed on."""
    outcomes: dict[int, Outcome] = {}
    bounded: dict[Format | None, dict[int, ProductResult]] = {}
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


def _batches(results: dict[int, ProductResult]) -> Iterator[dict[int, ProductResult]]:
    batch: dict[int, ProductResult] = {}
    size = 0
    for place, result in results.items():
        batch[place] = result
        size += result.got.size
        if size >= _ELEMENTS_AT_ONCE:
            yield batch
            batch, size = {}, 0
    if batch:
        yield batch


def _judge_bits(result: ProductResult, by: Criteria) -> Outcome:
    expected, got = expected_words(result, by), result.got
    if not result.case.open_elements and result.undriven is None and got.tobytes() == expected.tobytes():
        return replace(PASSED, not_exercised=result.not_exercised) if result.not_exercised else PASSED
    wrong = got != expected
    if by.any_nan and result.case.is_float:
        wrong &= ~(is_nan(got) & is_nan(expected))
    signs = 0
    if by.arithmetic == Arithmetic.PTO_UNFUSED and result.case.is_float:
        only_sign = wrong & is_zero(got) & is_zero(result.case.words(by.arithmetic))
        signs, wrong = int(only_sign.sum()), wrong & ~only_sign
    outcome = _outcome(result, wrong, np.zeros(got.shape, np.uint8), None, by)
    return (
        replace(outcome, tallies={**outcome.tallies, **open_tally(_ZERO_SIGN, False, signs)})
        if signs
        else outcome
    )


def _judge_values(results: Sequence[ProductResult], number: Format | None, by: Criteria) -> Iterator[Outcome]:
    """The bound's formulas cost as much for one small result as for hundreds, so they share one pass."""
    accumulator = Accumulator(by.accumulator_bits, by.flush_subnormals)
    bound = bound_of((result.case.product for result in results), accumulator, number)
    wrong = ~admitted([result.got for result in results], bound, number)
    classes = judged_as(bound)
    first = 0
    for result in results:
        own, shape = slice(first, first + result.got.size), result.got.shape
        first = own.stop
        yield _outcome(result, wrong[own].reshape(shape), classes[own].reshape(shape), (bound, own), by)


def _outcome(
    result: ProductResult,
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
        classes[undecided] = np.where(wrong[undecided], Judged.OPEN_DIFFERS, Judged.OPEN_AGREES)
        wrong &= ~undecided
        point = f"{case.element_point} (elements)"
        tallies |= open_tally(point, True, int(np.count_nonzero(classes == Judged.OPEN_AGREES)))
        tallies |= open_tally(point, False, int(np.count_nonzero(classes == Judged.OPEN_DIFFERS)))
    outcome = tallied(_PORTABLE, classes)
    tallies |= outcome.tallies if bound else {}
    if np.count_nonzero(wrong):
        own = bound and bound[0].part(bound[1], wrong.shape)
        outcome = failure(result, wrong, classes <= Judged.BOUNDED, own, by)
    return replace(outcome, tallies=tallies, not_exercised=result.not_exercised)


def judged_as(bound: Envelope) -> NDArray[np.uint8]:
    classes = (bound.low < bound.high).astype(np.uint8)
    classes[bound.too_wide] = Judged.TOO_WIDE
    classes[bound.order_dependent] = Judged.ORDER_DEPENDENT
    return classes


def tallied(table: str, classes: NDArray[np.uint8]) -> Outcome:
    """The outcome of a result with no wrong element, with how its elements were judged."""
    counts = np.bincount(classes.ravel(), minlength=len(Judged)).tolist()
    status = Status.PASSED
    if not counts[Judged.EQUAL] + counts[Judged.BOUNDED]:
        status = Status.UNJUDGED if counts[Judged.TOO_WIDE] + counts[Judged.ORDER_DEPENDENT] else Status.OPEN
    return Outcome(
        status,
        tallies={(table, row, "elements"): counts[kind] for kind, row in _ROWS.items() if counts[kind]},
    )
