"""Putting cases to an open adapter and judging its answers, for every way of running a case."""

import contextlib
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from ...adapters.contract import Adapter, BackendError, BackendUnavailable, Unsupported
from ...adapters.loading import runs_foreign_code
from ...adapters.supervision import Crash, Hang
from ...conformance.errors import InputError
from ...conformance.numerics.environment import in_default_environment
from ...conformance.registry import METHODS, SUITES
from ...conformance.suite.method import Question
from ...conformance.suite.outcome import Criteria, Level, Outcome, Status, malformed
from ...conformance.suite.record import AnySuite, Case
from ...conformance.suite.support import Support
from ..results.sizes import REFUSED, SMALL
from ..results.statuses import FAILING, NOT_LOADABLE
from .answers import answers, clean, described
from .declaration import checked
from .heartbeat import Heartbeat

_OUTSIDE = Outcome(Status.UNSUPPORTED, message="outside the declared support")
_UNASKED = Outcome(Status.UNSUPPORTED, message="the adapter has no method that takes the case")
_BATCH_CASES, _BATCH_ELEMENTS = 4096, 2**19
"""A batch of questions ends at either, so that few large cases are in memory at once."""
_JUDGED_CASES, _JUDGED_SECONDS = 256, 0.25
"""Answers wait to be judged together until there are this many, or the first is this old."""
_JUDGING_SECONDS = 600.0


@dataclass(slots=True)
class Trial:
    """One putting of a case to the backend."""

    position: int
    case: Case
    outcome: Outcome = _UNASKED
    questions: Sequence[Question] = ()
    answers: Sequence[object] = ()
    refused_by: str = ""
    """The method that said Unsupported, if another was asked in its place."""
    restart: str = ""
    """The kind, "crash" or "timeout", if the backend's process had to be replaced."""


def _left_open(case: Case, how: str) -> Outcome:
    """A case on an open point must not cost a backend its certificate, whatever became of it."""
    return Outcome(Status.OPEN, tallies={("Open points", f"{case.open_point} (cases)", how): 1})


def unanswered(case: Case, kind: str, message: str) -> Outcome:
    """The outcome of a case on which the backend gave no answer."""
    return _left_open(case, "backend broke") if case.open_point else Outcome(Status.ERROR, kind, message)


class CaseRunner:
    def __init__(
        self,
        adapter: Adapter,
        level: Level,
        arithmetic: str,
        declared: Mapping[str, Any],
        heartbeat: Heartbeat | None = None,
        time_limit: Callable[[int], float] | None = None,
    ) -> None:
        """`time_limit` gives the seconds for so many multiply-adds. With none, the adapter's own stand."""
        self.adapter, self._heartbeat, self._time_limit = adapter, heartbeat or Heartbeat(), time_limit
        self.methods = frozenset(filter(adapter.offers, METHODS))
        self.support = support = checked(replace(checked(adapter.support), **declared))
        relaxed = support.accumulator_bits, support.flush_subnormals, support.any_nan, support.result_type
        self.criteria = Criteria(level, arithmetic, *relaxed)
        self._scoped, self._foreign = support.limits_scope, runs_foreign_code(adapter)
        offered = (suite.methods & self.methods for suite in SUITES.values())
        self._replaceable = {method for methods in offered if len(methods) > 1 for method in methods}

    def outcomes(self, suite: AnySuite, cases: Sequence[Case]) -> Generator[Outcome, None, None]:
        """Judge the cases, and give their outcomes in order."""
        done, due = dict[int, Outcome](), 0
        with contextlib.closing(self.trials(suite, enumerate(cases))) as trials:
            for trial in trials:
                done[trial.position] = trial.outcome
                while due in done:
                    yield done.pop(due)
                    due += 1

    def trials(
        self, suite: AnySuite, cases: Iterable[tuple[int, Case]], singly: bool = False
    ) -> Generator[Trial, None, None]:
        """Judge the cases, each as soon as it can be. The backend is asked in their order."""
        batch, elements = list[Trial](), 0
        for position, case in cases:
            trial = Trial(position, case)
            if self._prepare(suite, trial, self.methods):
                batch.append(trial)
                m, n, k = suite.shape(case) or (0, 0, 0)
                elements += m * k + k * n + m * n
            else:
                yield trial
            if batch and (singly or len(batch) == _BATCH_CASES or elements >= _BATCH_ELEMENTS):
                yield from self._run_batch(suite, batch)
                batch, elements = [], 0
        yield from self._run_batch(suite, batch)

    def answers(self, questions: Sequence[Question]) -> Generator[object, None, None]:
        return answers(self.adapter, questions, lazy=self._foreign)

    def _prepare(self, suite: AnySuite, trial: Trial, methods: frozenset[str]) -> bool:
        """Give the trial its questions or, if there is nothing to ask, its outcome."""
        scope = suite.scope(trial.case, self.support) if self._scoped else self.support
        if self.support.loads_tiles and suite.judge.needs_injection(trial.case):
            trial.outcome = NOT_LOADABLE
        elif scope is None:
            trial.outcome = _OUTSIDE
        elif suite.methods & methods:
            trial.questions = _questions(suite, trial.case, methods, scope)
        return bool(trial.questions)

    def _run_batch(self, suite: AnySuite, batch: list[Trial]) -> Iterator[Trial]:
        again = []
        for trial in self._judged(suite, batch):
            method, refusal = trial.questions[0].method, trial.answers[0]
            if not (isinstance(refusal, Unsupported) and method in self._replaceable):
                yield trial
            elif self._prepare(suite, other := Trial(trial.position, trial.case), self.methods - {method}):
                other.refused_by = method
                again.append(other)
            else:
                if not trial.case.open_point:
                    trial.outcome = _unsupported(refusal)
                yield trial
        yield from self._judged(suite, again)

    def _judged(self, suite: AnySuite, batch: list[Trial]) -> Iterator[Trial]:
        # Where a later case could kill this process, a wrong answer is reported before the next is asked.
        together = not self._foreign and suite.judge.batches
        limits = [self._seconds(suite, trial.case) for trial in batch]
        if limits:
            self.adapter.timeout = max(limits)
        waiting, due = list[Trial](), 0.0
        with contextlib.closing(
            self.answers([asked for trial in batch for asked in trial.questions])
        ) as stream:
            for trial, limit in zip(batch, limits, strict=True):
                self._heartbeat.waiting(
                    trial.position, self.adapter.timeout if self.adapter.keeps_time else limit
                )
                try:
                    trial.answers = [next(stream) for _ in trial.questions]
                except BackendUnavailable:
                    yield from self._judge(suite, waiting)
                    raise
                if not waiting:
                    due = time.monotonic() + _JUDGED_SECONDS
                waiting.append(trial)
                if not together or len(waiting) == _JUDGED_CASES or time.monotonic() > due:
                    yield from self._judge(suite, waiting)
                    waiting = []
        yield from self._judge(suite, waiting)

    def _seconds(self, suite: AnySuite, case: Case) -> float:
        if self._time_limit is None:
            return self.adapter.timeout
        m, n, k = suite.shape(case) or (0, 0, 0)
        return self._time_limit(m * n * k)

    @in_default_environment
    def _judge(self, suite: AnySuite, trials: list[Trial]) -> list[Trial]:
        if self._foreign and trials:
            # An answer may be any object, and reading it may still run the backend's code.
            self._heartbeat.waiting(trials[0].position, self.adapter.timeout + _JUDGING_SECONDS)
        else:
            self._heartbeat.idle()
        answered = [trial for trial in trials if self._has_answers(suite, trial)]
        for trial, outcome in zip(answered, self._outcomes(suite, answered), strict=True):
            trial.outcome = outcome
        for trial in trials:
            if (outcome := trial.outcome).status in FAILING:
                trial.outcome = replace(
                    outcome, message=clean(outcome.message), method=trial.questions[0].method
                )
        self._heartbeat.idle()
        return trials

    def _outcomes(self, suite: AnySuite, trials: list[Trial]) -> list[Outcome]:
        if not trials:
            return []
        try:
            return suite.judge.outcomes(
                [(trial.case, trial.questions, trial.answers) for trial in trials], self.criteria
            )
        except InputError:
            raise  # damaged vectors
        except Exception as error:
            if len(trials) > 1:
                return [outcome for trial in trials for outcome in self._outcomes(suite, [trial])]
            return [malformed(f"the answer could not be read: {described(error)}")]

    def _has_answers(self, suite: AnySuite, trial: Trial) -> bool:
        """Tell whether the suite is to judge the trial. If not, give it its outcome."""
        if not any(isinstance(answer, BaseException) for answer in trial.answers):
            return True
        if isinstance(trial.answers[0], Unsupported):
            trial.outcome = self._refusal(suite, trial.case, trial.answers[0])
            return False
        # Only the first question is compulsory, but every answer that is given is judged.
        kept = [
            pair
            for pair in zip(trial.questions, trial.answers, strict=True)
            if not isinstance(pair[1], Unsupported)
        ]
        trial.questions, trial.answers = zip(*kept, strict=True)
        for error in trial.answers:
            if isinstance(error, BaseException):
                kind = "backend error" if isinstance(error, BackendError) else "exception"
                trial.outcome = unanswered(trial.case, kind, described(error))
                if isinstance(error, Crash | Hang):
                    trial.restart = "crash" if isinstance(error, Crash) else "timeout"
                return False
        return True

    def _refusal(self, suite: AnySuite, case: Case, refusal: Unsupported) -> Outcome:
        if case.open_point:
            return _left_open(case, "unsupported")
        if not self._scoped:
            return _unsupported(refusal)
        message = f"the backend refused a case inside its declared support: {described(refusal)}"
        if (shape := suite.shape(case)) and max(shape) > SMALL:
            message += "\nIf the case is too large for it, declare max_m, max_n and max_k."
        return Outcome(Status.FAILED, REFUSED, message)


def _unsupported(refusal: Unsupported) -> Outcome:
    return Outcome(Status.UNSUPPORTED, message=described(refusal) or "refused by the backend")


@in_default_environment
def _questions(suite: AnySuite, case: Case, methods: frozenset[str], scope: Support) -> Sequence[Question]:
    return suite.questions(case, methods, scope)
