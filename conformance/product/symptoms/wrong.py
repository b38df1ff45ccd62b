"""The wrong elements of an excerpt, beside the right result."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ...numerics.formats import Values
from ...numerics.terms import Mask
from ...suite.excerpt import Excerpt
from ...suite.outcome import Criteria
from ..datatypes import FORMATS
from ..judging.result import ProductCase
from ..product import Words


@dataclass(frozen=True)
class Wrong:
    case: ProductCase
    rows: NDArray[np.intp]
    columns: NDArray[np.intp]
    words: Words
    got: Values
    result: Values
    """The whole right result."""
    slack: float
    """The share of a value by which summing in another order, or rounding as declared, may move it."""

    @classmethod
    def of(cls, case: ProductCase, excerpt: Excerpt, by: Criteria) -> Self | None:
        right, native = case.words(by.arithmetic), FORMATS[case.result_type].native
        if right.shape != excerpt.shape:
            return None
        words = np.array(excerpt.words, np.uint32)
        got, result = (bits.view(native).astype(np.float64) for bits in (words, right))
        rows, columns = np.divmod(np.array(excerpt.places), right.shape[1])
        slack = 2.0 ** -min(by.accumulator_bits - 6, 7 if by.result_type else 17) if case.is_float else 0.0
        return cls(case, rows, columns, words, got, result, slack)

    @property
    def right(self) -> Values:
        return self.result[self.rows, self.columns]

    @property
    def is_finite(self) -> bool:
        return bool(np.isfinite(self.got).all() and np.isfinite(self.right).all())

    def matches(self, guesses: Values) -> Mask:
        """Mark the guesses, an element to a last index, that account for nearly all of the error."""
        if not self.case.is_float:
            return np.asarray((guesses - self.got) % 2.0**32 == 0)
        room = np.minimum(self.slack * np.abs(self.got), np.abs(self.got - self.right) / 16)
        return np.asarray(
            (guesses == self.got) | (np.isfinite(self.got) & (np.abs(guesses - self.got) <= room))
        )

    def are(self, guess: Values) -> bool:
        return bool(self.matches(guess).all())
