"""Judging every element of a product's result."""

from typing import Protocol

import numpy as np

from ...numerics.formats import Values
from ...numerics.sums import CANONICAL_NAN, Arithmetic
from ...outcome import OTHER_ARITHMETIC, PASSED, Criteria, Level, Outcome, Status, fingerprint
from ..answers import open_tally
from ..bound import Envelope, Mask, envelope
from ..datatypes import FORMATS
from ..messages import DataType
from ..product import Product, Words

_SHOWN = 4
_PICTURE_COLUMNS = 128
_PORTABLE = "Elements at the portable level"


class Expected(Protocol):
    """A case, as far as its result goes. `product` may cost something, and a pass at `strict` needs none."""

    @property
    def product(self) -> Product: ...

    @property
    def result_type(self) -> DataType: ...

    @property
    def is_float(self) -> bool: ...

    @property
    def prior_word(self) -> int:
        """What each element of D held before the run."""

    @property
    def open_elements(self) -> bytes:
        """M×N flags for the elements that rest on an open point; empty if none does."""

    @property
    def element_point(self) -> str:
        """That open point."""

    def words(self, arithmetic: str) -> Words: ...

    def open_mask(self) -> Mask: ...

    def place_of(self, row: int) -> str:
        """Words that follow an element's index, such as " on PE 2"."""


def _values(words: Words) -> Values:
    with np.errstate(invalid="ignore"):
        return words.view(np.float32).astype(np.float64)


def judge_words(case: Expected, got: Words, undriven: Mask | None, by: Criteria) -> Outcome:
    expected = case.words(by.arithmetic)
    bounded = by.level is Level.PORTABLE and case.is_float
    if not (bounded or case.open_elements) and undriven is None and got.tobytes() == expected.tobytes():
        return PASSED
    undecided = case.open_mask()
    bound = envelope(case.product, by.accumulator_bits, by.flush_subnormals) if bounded else None
    wrong = ~bound.admits(_values(got)) if bound else got != expected
    if undriven is not None:
        wrong |= undriven
    point = f"{case.element_point} (elements)"
    tallies = open_tally(point, True, int((undecided & ~wrong).sum()))
    tallies |= open_tally(point, False, int((undecided & wrong).sum()))
    wrong &= ~undecided
    judged = ~undecided
    if bound:
        for row, mask in (
            ("not judged: overflow depends on the order", bound.order_dependent),
            ("bound too wide to mean anything", bound.too_wide),
            ("must be equal", ~(bound.low < bound.high)),
            ("held to the bound", judged),
        ):
            if count := int((mask & judged).sum()):
                tallies[_PORTABLE, row, "elements"] = count
            judged = judged & ~mask
        judged = ~(undecided | bound.order_dependent | bound.too_wide)
    if not wrong.any():
        status = Status.PASSED if judged.any() else Status.OPEN if undecided.all() else Status.UNJUDGED
        return Outcome(status, tallies=tallies)

    shown = got[wrong]
    if bound:
        # What the level leaves free must not tell two backends with the same fault apart.
        shown = np.where(
            np.isnan(_values(shown)), np.uint32(CANONICAL_NAN), np.where(shown == 0x80000000, 0, shown)
        )
    kind, hint = _reading(case, got, wrong, undriven, by)
    message = "\n".join([*_differences(case, expected, got, wrong, undriven, bound), *filter(None, [hint])])
    output = fingerprint(wrong.tobytes(), shown.astype("<u4").tobytes())
    return Outcome(Status.FAILED, kind, message, output, _picture(wrong, judged), tallies=tallies)


def _word_text(case: Expected, word: int) -> str:
    value = np.array(word, np.uint32).view(FORMATS[case.result_type].native)[()]
    return f"0x{word:08X} ({value!s})"


def _differences(
    case: Expected, expected: Words, got: Words, wrong: Mask, undriven: Mask | None, bound: Envelope | None
) -> list[str]:
    lines = []
    places = np.argwhere(wrong)
    for row, column in places[:_SHOWN].tolist():
        at = row, column
        wanted = _word_text(case, int(expected[at]))
        if bound and bound.low[at] < bound.high[at]:
            wanted += f" or any value from {bound.low[at]:.9g} to {bound.high[at]:.9g}"
        seen = "x or z bits" if undriven is not None and undriven[at] else _word_text(case, int(got[at]))
        lines.append(f"D[{row},{column}]{case.place_of(row)}: expected {wanted}, got {seen}")
    return [f"{len(places)} of {wrong.size} elements wrong; {lines[0]}", *lines[1:]]


def _reading(case: Expected, got: Words, wrong: Mask, undriven: Mask | None, by: Criteria) -> tuple[str, str]:
    """Name the sort of failure, with a hint where there is one to give."""
    if undriven is not None and (undriven & wrong).any():
        return "unknown bits", ""
    if (got[wrong] == case.prior_word).all():
        return "element not written", "These elements still hold what D held before the run."
    if by.level is Level.STRICT and case.is_float:
        other = next(name for name in Arithmetic if name != by.arithmetic)
        matches = f", and --arithmetic {other} gives these bits" if (case.words(other) == got).all() else ""
        if envelope(case.product, by.accumulator_bits, False).admits(_values(got))[wrong].all():
            return OTHER_ARITHMETIC, f"--level portable would accept this result{matches}."
    return "wrong value", ""


def _picture(wrong: Mask, judged: Mask) -> tuple[str, ...]:
    """A wide tile is drawn with several columns to a mark."""
    marks = np.where(wrong, 2, ~judged)
    starts = np.arange(0, wrong.shape[1], -(-wrong.shape[1] // _PICTURE_COLUMNS))
    text = np.frombuffer(b".?x", np.uint8)[np.maximum.reduceat(marks, starts, axis=1)]
    return tuple(row.tobytes().decode() for row in text)
