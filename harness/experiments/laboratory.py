"""Putting variants of one failing case to the live backend."""

from collections.abc import Callable

import numpy as np

from ...conformance.numerics.formats import Values
from ...conformance.suite.outcome import Outcome, Status
from ...conformance.suite.record import Case, Shape
from ..diagnosis.budget import Budget, OutOfWork
from ..diagnosis.evidence import Failed, Observed
from ..diagnosis.matching import decoded
from ..results.findings import failure_of
from ..results.statuses import FAILING

Ask = Callable[[Case], Outcome]
"""Runs a case on the backend. It raises OutOfWork once the backend can be asked no more."""
_MOST_CRASHES = 16
_UNSETTLING = 29, 31, 61


class Laboratory:
    def __init__(self, ask: Ask, origin: Failed, is_alike: Callable[[Failed], bool]) -> None:
        """`is_alike` tells whether a further failure may have the same cause."""
        assert origin.suite.variation
        self.origin, self.variation, self.budget = origin, origin.suite.variation, Budget(0)
        self._ask, self.is_alike, self._crashes = ask, is_alike, 0

    def observed(self, case: Case) -> Observed:
        return Observed(case, self.origin.suite, self.origin.group, self.origin.asking)

    def shape(self, case: Case) -> Shape:
        return self.observed(case).shape_sent or (0, 0, 0)

    def redrawn(self, case: Case, shape: Shape, seed: int) -> Case | None:
        """Sizes are rounded up to those that the backend would see."""
        return self.variation.redrawn(case, self.observed(case).padded(shape), seed)

    def outcome(self, case: Case | None) -> Outcome | None:
        if case is None or not (seen := self.observed(case)).support:
            return None
        if self._crashes >= _MOST_CRASHES:
            raise OutOfWork
        self.budget.spend(seen.work + 2 * seen.judging)
        outcome = self._ask(case)
        self._crashes += outcome.kind == "crash"
        return outcome

    def fails(self, case: Case | None) -> bool | None:
        """Tell whether the case fails as the first did, or passes. None if it does neither."""
        if (
            case is None
            or not (outcome := self.outcome(case))
            or outcome.status not in (*FAILING, Status.PASSED)
        ):
            return None
        if outcome.status is Status.PASSED:
            return False
        origin = self.origin
        seen = Failed(case, origin.suite, origin.group, origin.asking, failure_of(case, outcome))
        return (seen.sort == origin.sort and self.is_alike(seen)) or None

    def outputs(self, case: Case) -> set[str]:
        """Give the case's wrong answers before and after a larger one, which changes what memory holds."""
        outcomes = [self.outcome(each) for each in (case, self.redrawn(case, _UNSETTLING, 0), case)]
        return {outcome.output for outcome in outcomes[::2] if outcome}

    def results(self, case: Case | None) -> tuple[Values, Values]:
        """Give the backend's result and the right one. NaN stands in for a result that it did not give."""
        outcome, values = self.outcome(case), self.observed(case or self.origin.case).values
        if outcome and outcome.status is Status.PASSED:
            return values.right, values.right
        elements = outcome and outcome.kind not in self.variation.other_kinds and outcome.elements
        if not elements or elements.shape != values.right.shape:
            return np.full((1, 1), np.nan), np.full((1, 1), np.nan)
        got = decoded(values.number, np.frombuffer(elements.got, np.uint32)).reshape(elements.shape)
        return np.where(elements.mask, got, values.right), values.right
