"""Judging a matmul vector: the faults, and then every element of D."""

from collections.abc import Sequence
from typing import cast

import numpy as np
from msgspec.structs import replace

from ...numerics.formats import Values
from ...numerics.sums import CANONICAL_NAN, Arithmetic
from ...outcome import OTHER_ARITHMETIC, PASSED, Criteria, Level, Outcome, Status, fingerprint, malformed
from ..answers import judge_untouched, misshapen, open_tally, wrong_faults
from ..bound import Envelope, Mask, envelope
from ..datatypes import FORMATS
from ..messages import PeResult, Role
from ..poison import DESTINATION_POISON
from ..product import Words
from .case import WIDE_INPUT_POINT, MatmulCase
from .logical import result_words
from .tiles import contents

_SHOWN = 4
_PICTURE_COLUMNS = 128
_POISON_WORD = DESTINATION_POISON * 0x01010101
_LOGICAL = ("layouts and operand streams", "rejection of illegal instructions")
_PORTABLE = "Elements at the portable level"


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
    outcome = _judge_words(case, got, undriven, by)
    return replace(outcome, not_exercised=untouched.not_exercised) if untouched.not_exercised else outcome


def judge_logical(case: MatmulCase, answer: object, by: Criteria) -> Outcome:
    got = result_words(case.form, answer)
    if isinstance(got, str):
        return malformed(got)
    return replace(_judge_words(case, got, None, by), not_exercised=_LOGICAL)


def _values(words: Words) -> Values:
    with np.errstate(invalid="ignore"):
        return words.view(np.float32).astype(np.float64)


def _judge_words(case: MatmulCase, got: Words, undriven: Mask | None, by: Criteria) -> Outcome:
    expected = case.words(by.arithmetic)
    bounded = by.level is Level.PORTABLE and case.form.is_float
    if not (bounded or case.open_elements) and undriven is None and got.tobytes() == expected.tobytes():
        return PASSED
    undecided = case.open_mask()
    bound = envelope(case.product, by.accumulator_bits, by.flush_subnormals) if bounded else None
    wrong = ~bound.admits(_values(got)) if bound else got != expected
    if undriven is not None:
        wrong |= undriven
    point = f"{case.open_point or WIDE_INPUT_POINT} (elements)"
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
        shown = np.where(np.isnan(_values(shown)), np.uint32(CANONICAL_NAN), shown * (shown != 0x80000000))
    kind, hint = _reading(case, got, wrong, undriven, by)
    message = "\n".join([*_differences(case, expected, got, wrong, undriven, bound), *filter(None, [hint])])
    output = fingerprint(wrong.tobytes(), shown.astype("<u4").tobytes())
    return Outcome(Status.FAILED, kind, message, output, _picture(wrong, judged), tallies=tallies)


def word_text(case: MatmulCase, word: int) -> str:
    value = np.array(word, np.uint32).view(FORMATS[case.form.type_of(Role.C)].native)[()]
    return f"0x{word:08X} ({value!s})"


def _differences(
    case: MatmulCase, expected: Words, got: Words, wrong: Mask, undriven: Mask | None, bound: Envelope | None
) -> list[str]:
    lines = []
    places = np.argwhere(wrong)
    for row, column in places[:_SHOWN].tolist():
        at = row, column
        wanted = word_text(case, int(expected[at]))
        if bound and bound.low[at] < bound.high[at]:
            wanted += f" or any value from {bound.low[at]:.9g} to {bound.high[at]:.9g}"
        seen = "x or z bits" if undriven is not None and undriven[at] else word_text(case, int(got[at]))
        pes = case.form.pe_rows
        where = f" on PE {next(pe for pe, rows in enumerate(pes) if row in rows)}" if len(pes) > 1 else ""
        lines.append(f"D[{row},{column}]{where}: expected {wanted}, got {seen}")
    return [f"{len(places)} of {wrong.size} elements wrong; {lines[0]}", *lines[1:]]


def _reading(
    case: MatmulCase, got: Words, wrong: Mask, undriven: Mask | None, by: Criteria
) -> tuple[str, str]:
    """Name the sort of failure, with a hint where there is one to give."""
    if undriven is not None and (undriven & wrong).any():
        return "unknown bits", ""
    if (got[wrong] == _POISON_WORD).all():
        return "element not written", "These elements still hold what D held before the run."
    if by.level is Level.STRICT and case.form.is_float:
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
