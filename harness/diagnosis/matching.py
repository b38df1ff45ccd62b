"""How well a simulated outcome fits a backend's failure."""

import numpy as np

from ...conformance.suite.excerpt import Elements, Excerpt, Mask, Words, bits_of
from ...conformance.suite.outcome import OTHER_ARITHMETIC, Outcome
from ..results.report import Failure

_NOISE = 2.0**-14
"""About the most by which another order of summing moves a value. It only sorts failures, and judges none."""
_SHARE_OF_ERROR = 2.0**-6


def same_bits(outcome: Outcome, failure: Failure) -> bool:
    return bool(failure.output) and outcome.output == failure.output


def fits(outcome: Outcome, failure: Failure) -> bool:
    """The same bits or, for a backend that sums in its own order, the same but for the last few."""
    if same_bits(outcome, failure):
        return True
    elements, excerpt = outcome.elements, failure.excerpt
    if not (elements and excerpt and elements.is_float and elements.shape == excerpt.shape):
        return False
    return OTHER_ARITHMETIC not in (outcome.kind, failure.kind) and _nearly(elements, excerpt)


def _lies_inside(wrong: Mask, excerpt: Excerpt) -> bool:
    rows, columns = (bits_of(np.asarray(wrong.any(axis=axis))) for axis in (1, 0))
    outside = rows & ~excerpt.row_bits or columns & ~excerpt.column_bits
    return not outside and int(wrong.sum()) <= excerpt.count


def _nearly(elements: Elements, excerpt: Excerpt) -> bool:
    with np.errstate(all="ignore"):
        ours, right = (
            np.frombuffer(its, np.float32).astype(float) for its in (elements.got, elements.expected)
        )
        theirs = np.array(excerpt.words, np.uint32).view(np.float32).astype(float)
        scale = np.abs(right[np.isfinite(right)]).max(initial=0)
        far = ~(np.abs(ours - right) <= _NOISE * scale) & elements.mask.ravel()
        far = far.reshape(elements.shape)
        if not _lies_inside(far, excerpt):
            return False
        places = list(excerpt.places)
        ours, right = ours[places], right[places]
        apart, error = np.abs(ours - theirs), np.abs(theirs - right)
        noise = (error <= _NOISE * scale) & (apart <= _NOISE * scale)
        close = apart <= np.minimum(_SHARE_OF_ERROR * error, _NOISE * np.abs(theirs))
        close = (close & np.isfinite(theirs)) | (ours == theirs) | (np.isnan(ours) & np.isnan(theirs))
    return bool((noise | close).all() and not noise.all())


def agreement(outcome: Outcome, failure: Failure) -> int:
    """Count the wrong elements in the report that the simulator gives too."""
    elements, excerpt = outcome.elements, failure.excerpt
    if not (elements and excerpt and elements.shape == excerpt.shape):
        return 0
    return int((np.frombuffer(elements.got, np.uint32)[list(excerpt.places)] == excerpt.words).sum())


def _is_nan(words: Words) -> Mask:
    return np.asarray(words & 0x7FFFFFFF > 0x7F800000)


def wrong_but_for_nans(elements: Elements) -> Mask:
    """Mark the wrong elements, leaving out NaNs that stand where another NaN is right."""
    got, right = (
        np.frombuffer(its, np.uint32).reshape(elements.shape) for its in (elements.got, elements.expected)
    )
    return elements.mask & ~(_is_nan(got) & _is_nan(right)) if elements.is_float else elements.mask


def fits_with_any_nan(outcome: Outcome, failure: Failure) -> bool:
    elements, excerpt = outcome.elements, failure.excerpt
    if not excerpt:
        return False
    theirs = np.array(excerpt.words, np.uint32)
    if not elements:
        return not outcome.output and failure.kind == OTHER_ARITHMETIC and bool(_is_nan(theirs).all())
    if not elements.is_float or elements.shape != excerpt.shape:
        return False
    ours = np.frombuffer(elements.got, np.uint32)[list(excerpt.places)]
    same = (ours == theirs) | (_is_nan(ours) & _is_nan(theirs))
    return bool(same.all() and _is_nan(theirs).any()) and _lies_inside(wrong_but_for_nans(elements), excerpt)
