"""One putting of a case to the backend, and what becomes of it when an answer is missing."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...adapters.contract import BackendError, Unsupported
from ...adapters.supervision import Crash, Hang
from ...conformance.suite.method import Question
from ...conformance.suite.outcome import Outcome, Status
from ...conformance.suite.record import AnySuite, Case, Shape
from ...conformance.suite.support import UNLIMITED, Support
from ..results.sizes import REFUSED, SMALL
from .answers import described


@dataclass(slots=True)
class Trial:
    position: int
    case: Case
    outcome: Outcome = Outcome(Status.UNSUPPORTED)  # noqa: RUF009
    scope: Support = UNLIMITED
    """The declaration that holds for the case."""
    shape: Shape = (0, 0, 0)
    """The sizes that the backend sees, padding included."""
    questions: Sequence[Question] = ()
    answers: Sequence[object] = ()
    refused_by: str = ""
    """The method that said Unsupported, if another was asked in its place."""
    restart: str = ""
    """The kind, "crash" or "timeout", if the backend's process had to be replaced."""

    @property
    def elements(self) -> int:
        m, n, k = self.shape
        return m * k + k * n + m * n

    @property
    def refusal(self) -> Unsupported | None:
        """The first refusal by the method that the case needs. Any other method only adds to that one."""
        pairs = zip(self.questions, self.answers, strict=True)
        needed = (answer for asked, answer in pairs if asked.method == self.questions[0].method)
        return next((answer for answer in needed if isinstance(answer, Unsupported)), None)

    def take_unasked(self, suite: AnySuite, methods: frozenset[str]) -> None:
        """Say what the case needed, when the suite has no question for these methods and this declaration."""
        whole, _ = suite.judge.incomplete_without or (None, None)
        if not suite.methods & methods:
            need = f"the adapter method {' or '.join(f'`{name}`' for name in sorted(suite.methods))}"
        elif whole and whole not in methods:
            need = f"the adapter method `{whole}`, the only one that can be given an illegal instruction"
        elif self.shape != suite.shape(self.case) and self.scope.multiples != (1, 1, 1):
            need = "sizes that are not the declared multiples, and its tiles cannot be padded"
        elif self.scope.relaxes_arithmetic:
            need = "sums that are exact only in a full accumulator that keeps subnormals"
        else:
            need = f"more than can be put to {' or '.join(sorted(suite.methods & methods))}"
        self.outcome = Outcome(Status.UNSUPPORTED, message=f"the case needs {need}")

    def take_error(self) -> bool:
        """If the backend broke on any question, make that the outcome. An open point is no excuse."""
        for error in self.answers:
            if isinstance(error, BaseException) and not isinstance(error, Unsupported):
                kind = "backend error" if isinstance(error, BackendError) else "exception"
                self.outcome = Outcome(Status.ERROR, kind, described(error))
                if isinstance(error, Crash | Hang):
                    self.restart = "crash" if isinstance(error, Crash) else "timeout"
                return True
        return False

    def take_refusal(self, refusal: Unsupported, allowed: bool) -> None:
        if point := self.case.open_point:
            self.outcome = Outcome(
                Status.OPEN, tallies={("Open points", f"{point} (cases)", "unsupported"): 1}
            )
        elif allowed:
            self.outcome = Outcome(Status.UNSUPPORTED, message=described(refusal) or "refused by the backend")
        else:
            message = f"the backend refused a case inside its declared support: {described(refusal)}"
            if max(self.shape) > SMALL:
                message += "\nIf the case is too large for it, declare max_m, max_n and max_k."
            self.outcome = Outcome(Status.FAILED, REFUSED, message)
