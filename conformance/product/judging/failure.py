"""A wrong result in words and as a picture. Both stay small, however large the result."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from ...numerics.bound import Accumulator, Envelope
from ...numerics.formats import Format
from ...numerics.sums import CANONICAL_NAN, Arithmetic
from ...numerics.terms import Mask
from ...suite.excerpt import Elements
from ...suite.outcome import OTHER_ARITHMETIC, Criteria, Level, Outcome, Status, fingerprint
from ..datatypes import FORMATS
from ..messages import DataType
from ..product import Words
from .admitted import admitted, bound_of
from .narrow import declared_format, expected_words, holds
from .result import ProductResult, is_nan, values_of

_SHOWN = 4
_PICTURE_COLUMNS = 128
_PICTURE_MARKS = 4096
_BOUNDED_WHOLE = 1024  # elements of a result that is cheap to bound
_NEGATIVE_ZERO = 0x80000000


class Comparison(NamedTuple):
    """A result beside the right one, as FP32 or 32-bit integers."""

    got: Words
    expected: Words
    wrong: Mask
    judged: Mask
    dtype: DataType
    bound: Envelope | None
    place_of: Callable[[int], str]
    """Words that follow the index of an element in this row."""
    undriven: Mask | None = None


def wrong_result(compared: Comparison, any_nan: bool) -> Outcome:
    got, wrong, is_float = compared.got, compared.wrong, compared.dtype is DataType.FP32
    shown = got[wrong]
    # What the level leaves free must not tell two backends with the same bug apart.
    if is_float and (compared.bound or any_nan):
        shown[is_nan(shown)] = CANONICAL_NAN
    if is_float and compared.bound:
        shown[shown == _NEGATIVE_ZERO] = 0
    output = fingerprint(wrong.tobytes(), shown.astype("<u4").tobytes())
    message, marks = "\n".join(_differences(compared)), picture(wrong, compared.judged)
    elements = Elements.of(wrong, got, compared.expected, is_float)
    return Outcome(Status.FAILED, "wrong value", message, output, marks, elements=elements)


def failure(
    result: ProductResult, wrong: Mask, judged: Mask, bound: Envelope | None, by: Criteria
) -> Outcome:
    case, expected = result.case, expected_words(result, by)
    compared = Comparison(
        result.got, expected, wrong, judged, case.result_type, bound, case.place_of, result.undriven
    )
    outcome, (kind, hint) = wrong_result(compared, by.any_nan), _reading(result, wrong, by)
    padding = result.padded_to and f"It was sent padded to {'×'.join(map(str, result.padded_to))}."
    return replace(outcome, kind=kind, message="\n".join(filter(None, [outcome.message, padding, hint])))


def _differences(compared: Comparison) -> list[str]:
    def word_text(word: int) -> str:
        return f"0x{word:08X} ({np.array(word, np.uint32).view(FORMATS[compared.dtype].native)[()]!s})"

    wrong, bound = compared.wrong, compared.bound
    places, lines = np.flatnonzero(wrong), []
    for place in places[:_SHOWN].tolist():
        at = row, column = divmod(place, wrong.shape[1])
        wanted = word_text(int(compared.expected[at]))
        if bound and bound.low[at] < bound.high[at]:
            wanted += f" or any value from {bound.low[at]:.9g} to {bound.high[at]:.9g}"
        undriven = compared.undriven is not None and compared.undriven[at]
        seen = "x or z bits" if undriven else word_text(int(compared.got[at]))
        lines.append(f"D[{row},{column}]{compared.place_of(row)}: expected {wanted}, got {seen}")
    return [f"{len(places)} of {wrong.size} elements wrong; {lines[0]}", *lines[1:]]


def _reading(result: ProductResult, wrong: Mask, by: Criteria) -> tuple[str, str]:
    """Name the sort of failure, with a hint where there is one to give."""
    case, got, narrow = result.case, result.got, declared_format(result, by)
    if result.undriven is not None and (result.undriven & wrong).any():
        return "unknown bits", ""
    if not result.logical and (got[wrong] == case.prior_word).all():
        return "element not written", "These elements still hold what D held before the run."
    if narrow and not holds(narrow, values_of(got[wrong])).all():
        return (
            "wrong value",
            f"The backend declares {by.result_type} results, but that type cannot hold these.",
        )
    if by.level is Level.STRICT and case.is_float:
        if (is_nan(got) & is_nan(case.words(by.arithmetic)))[wrong].all():
            hint = "--level portable would accept this result, and so would --any-nan: only NaNs differ."
            return OTHER_ARITHMETIC, hint
        if _would_be_admitted(result, wrong, narrow, by):
            other = next(name for name in Arithmetic if name != by.arithmetic)
            same = (expected_words(result, by, other) == got).all()
            matches = f", and --arithmetic {other} gives these bits" if same else ""
            return OTHER_ARITHMETIC, f"--level portable would accept this result{matches}."
    return "wrong value", ""


def _would_be_admitted(result: ProductResult, wrong: Mask, narrow: Format | None, by: Criteria) -> bool:
    product, accumulator = result.case.product, Accumulator(by.accumulator_bits)
    if wrong.size > _BOUNDED_WHOLE:
        # One element nearly always gives a real bug away, for a small part of the cost.
        row, column = divmod(int(wrong.argmax()), wrong.shape[1])
        bound = bound_of([product.element(row, column)], accumulator, narrow)
        if not admitted([result.got[row, column : column + 1]], bound, narrow).all():
            return False
    return bool(admitted([result.got], bound_of([product], accumulator, narrow), narrow)[wrong.ravel()].all())


def picture(wrong: Mask, judged: Mask) -> tuple[str, ...]:
    """A large result is drawn with several columns, and then several rows, to a mark."""
    marks = np.where(wrong, np.uint8(2), ~judged)
    columns = np.arange(0, wrong.shape[1], -(-wrong.shape[1] // _PICTURE_COLUMNS))
    rows = np.arange(0, len(wrong), -(-len(wrong) // min(_PICTURE_MARKS // len(columns), _PICTURE_COLUMNS)))
    worst = np.maximum.reduceat(np.maximum.reduceat(marks, rows, axis=0), columns, axis=1)
    return tuple(row.tobytes().decode() for row in np.frombuffer(b".?x", np.uint8)[worst])
