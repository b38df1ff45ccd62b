"""A wrong result in words and as a picture. Both stay small, however large the result."""

import numpy as np

from ...numerics.bound import Accumulator, Envelope
from ...numerics.formats import Format
from ...numerics.sums import CANONICAL_NAN, Arithmetic
from ...numerics.terms import Mask
from ...suite.excerpt import Elements
from ...suite.outcome import OTHER_ARITHMETIC, Criteria, Level, Outcome, Status, fingerprint
from ..datatypes import FORMATS
from ..product import Words
from .admitted import admitted, bound_of
from .narrow import declared_format, expected_words, holds
from .result import ProductCase, ProductResult, is_nan, values_of

_SHOWN = 4
_PICTURE_COLUMNS = 128
_PICTURE_MARKS = 4096
_BOUNDED_WHOLE = 1024  # elements of a result that is cheap to bound
_NEGATIVE_ZERO = 0x80000000


def failure(
    result: ProductResult, wrong: Mask, judged: Mask, bound: Envelope | None, by: Criteria
) -> Outcome:
    shown, expected = result.got[wrong], expected_words(result, by)
    # What the level leaves free must not tell two backends with the same bug apart.
    if bound or (by.any_nan and result.case.is_float):
        shown[is_nan(shown)] = CANONICAL_NAN
    if bound:
        shown[shown == _NEGATIVE_ZERO] = 0
    kind, hint = _reading(result, wrong, by)
    padding = result.padded_to and f"It was sent padded to {'×'.join(map(str, result.padded_to))}."
    message = "\n".join([*_differences(result, expected, wrong, bound), *filter(None, [padding, hint])])
    output = fingerprint(wrong.tobytes(), shown.astype("<u4").tobytes())
    elements = Elements.of(wrong, result.got, expected, result.case.is_float)
    return Outcome(Status.FAILED, kind, message, output, picture(wrong, judged), elements=elements)


def _word_text(case: ProductCase, word: int) -> str:
    value = np.array(word, np.uint32).view(FORMATS[case.result_type].native)[()]
    return f"0x{word:08X} ({value!s})"


def _differences(result: ProductResult, expected: Words, wrong: Mask, bound: Envelope | None) -> list[str]:
    case, places = result.case, np.flatnonzero(wrong)
    lines = []
    for place in places[:_SHOWN].tolist():
        at = row, column = divmod(place, wrong.shape[1])
        wanted = _word_text(case, int(expected[at]))
        if bound and bound.low[at] < bound.high[at]:
            wanted += f" or any value from {bound.low[at]:.9g} to {bound.high[at]:.9g}"
        undriven = result.undriven is not None and result.undriven[at]
        seen = "x or z bits" if undriven else _word_text(case, int(result.got[at]))
        lines.append(f"D[{row},{column}]{case.place_of(row)}: expected {wanted}, got {seen}")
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
