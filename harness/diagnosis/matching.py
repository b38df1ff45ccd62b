"""The one test of an explanation: does its result have the failure's wrong elements?"""

from enum import IntEnum
from typing import cast

import numpy as np
from numpy.typing import ArrayLike

from ...conformance.numerics.formats import FP32, Format, Values
from ...conformance.suite.excerpt import Excerpt, Mask, bits_of
from ...conformance.suite.record import Shape
from .evidence import Failed, Observed

_SHARE_LEFT = 1 / 16
"""An element tells for an explanation that leaves less than this of its error."""
ENOUGH_ELEMENTS = 8
"""Fewer wrong elements than this may be reproduced by chance."""


class Match(IntEnum):
    NONE = 0
    FREE = 1
    """Nothing speaks against the explanation, and nothing for it: any value would do there."""
    CLOSE = 2
    """The same, but for the order of summing, the sign of a zero or the payload of a NaN."""
    EXACT = 3


def decoded(number: Format, words: ArrayLike) -> Values:
    valid = np.asarray(words, np.uint32) & np.uint32(2**number.bits - 1 & ~number.zero_bits)
    return number.decode(valid.astype(number.code_dtype))


def wrong_elements(seen: Failed) -> tuple[list[int], Values]:
    """Give the places in the excerpt, and what the backend put there."""
    excerpt = cast(Excerpt, seen.failure.excerpt)
    return list(excerpt.places), decoded(seen.values.number, excerpt.words)


def same(one: Values, other: Values) -> Mask:
    return np.asarray((one == other) | (np.isnan(one) & np.isnan(other)))


def slack(seen: Observed, predicted: Values, term_sizes: Values) -> Values:
    """How far two orders of summing may set each element apart; infinite where one may overflow."""
    values, steps = seen.values, cast(Shape, seen.shape)[2] + 2
    sizes = np.nan_to_num(np.abs(predicted), posinf=0)
    error = steps * values.sum_error * (term_sizes + FP32.min_normal) + values.result_error * sizes
    return np.where(term_sizes > FP32.largest, np.inf, error)


def differs(predicted: Values, right: Values, room: Values) -> Mask:
    """Mark the elements that would be wrong in any order of summing."""
    return np.asarray(~(same(predicted, right) | np.isinf(room) | (np.abs(predicted - right) <= 2 * room)))


def telling_elements(seen: Failed, predicted: Values) -> Mask:
    places, theirs = wrong_elements(seen)
    ours, right = predicted.ravel()[places], seen.values.right.ravel()[places]
    close = np.isfinite(theirs) & (np.abs(ours - theirs) <= _SHARE_LEFT * np.abs(theirs - right))
    return np.asarray((same(ours, theirs) | close) & ~same(ours, right))


def match(seen: Failed, predicted: Values, room: Values, wrong: Mask | None) -> Match:
    """`wrong` has the elements that the explanation makes wrong, if it says which."""
    excerpt, (places, theirs) = cast(Excerpt, seen.failure.excerpt), wrong_elements(seen)
    ours, right, allowed = (each.ravel()[places] for each in (predicted, seen.values.right, room))
    if not (same(ours, theirs) | np.isinf(allowed) | (np.abs(ours - theirs) <= allowed)).all():
        return Match.NONE
    if wrong is not None:
        rows, columns = (bits_of(np.asarray(wrong.any(axis=axis))) for axis in (1, 0))
        if rows & ~excerpt.row_bits or columns & ~excerpt.column_bits or wrong.sum() > excerpt.count:
            return Match.NONE
    telling = telling_elements(seen, predicted).sum()
    if telling and 2 * telling >= differs(theirs, right, allowed / 2).sum():
        return Match.CLOSE
    return Match.FREE if (np.isinf(allowed) | same(ours, theirs)).all() else Match.NONE
