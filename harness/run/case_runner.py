"""Putting cases to an open adapter and judging its answers, for every way of running a case."""

import contextlib
import itertools
import math
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from ...adapters.contract import Adapter, BackendUnavailable, Unsupported
from ...adapters.elf.contract import ProgramBackend, through_programs
from ...adapters.loading import runs_foreign_code
from ...conformance.errors import InputError
from ...conformance.numerics.environment import in_default_environment
from ...conformance.registry import METHODS, SUITES
from ...conformance.suite.method import NO_ANSWER, Question
from ...conformance.suite.outcome import Criteria, Level, Outcome, Status, malformed
from ...conformance.suite.record import Answered, AnySuite, Case
from ...conformance.suite.support import Support
from ..results.statuses import FAILING, NOT_LOADABLE, OUT_OF_SCOPE
from .answers import answers, clean, described
from .declaration import checked
from .health import Health
from .heartbeat import Heartbeat
from .trial import Trial

_OUTSIDE = Outcome(Status.UNSUPPORTED, message=OUT_OF_SCOPE)
_WITHDRAWN = Outcome(Status.OPEN, message="withdrawn, since no machine can be given it")
_TWO_FORMS = "To have such cases asked in logical form instead, declare refuses_tiles."
_BATCH_CASES, _BATCH_ELEMENTS = 4096, 2**19
"""A batch of questions ends at either, so that few large cases are in memory at once."""
_JUDGED_CASES, _JUDGED_SECONDS = 256, 0.25
"""Answers wait to be judged together until there are this many, or the first is this old."""
_JUDGING_SECONDS = 600.0


class CaseRunner:
    def __init__(
        self,
        adapter: Adapter,
        level: Level,
        arithmetic: str,
        declared: Mapping[str, Any],
        heartbeat: Heartbeat | None = None,
        time_limit: Callable[[int], float] | None = None,
        health: Health | None = None,
    ) -> None:
        """`time_limit` gives the seconds for so many multiply-adds. With none, the adapter's own stand."""
        self.adapter, self._heartbeat, self._time_limit = adapter, heartbeat or Heartbeat(), time_limit
        self._health = health
        self.methods = frozenset(filter(adapter.offers, METHODS))
        self.support = support = checked(replace(checked(adapter.support), **declared))
        self._level, self._arithmetic = level, arithmetic
        self._scoped, self._foreign = support.limits_scope, runs_foreign_code(adapter)
        offered = (suite.methods & self.methods for suite in SUITES.values())
        self._replaceable = {method for methods in offered if len(methods) > 1 for method in methods}
        self._witness: tuple[AnySuite, Trial] | None = None
        """The smallest case that has passed, with which to see whether the backend still answers."""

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
        if isinstance(self.adapter, ProgramBackend):
            suite = through_programs(suite, partial(Criteria.of, self._level, self._arithmetic))
        batch, elements = list[Trial](), 0
        for position, case in cases:
            trial = Trial(position, case)
            if self._prepare(suite, trial, self.methods):
                batch.append(trial)
                elements += trial.elements
            else:
                yield trial
            if batch and (singly or len(batch) == _BATCH_CASES or elements >= _BATCH_ELEMENTS):
                yield from self._run_batch(suite, batch)
                batch, elements = [], 0
        yield from self._run_batch(suite, batch)

    def answers(self, questions: Sequence[Question]) -> Generator[object, None, None]:
        ask = partial(answers, self.adapter, lazy=self._foreign)
        return self._health.answers(ask, questions) if self._health else ask(questions)

    def check_health(self) -> None:
        if self._health:
            self._health.check()

    def _prepare(self, suite: AnySuite, trial: Trial, methods: frozenset[str]) -> bool:
        """Give the trial its questions or, if there is nothing to ask, its outcome."""
        scope = suite.scope(trial.case, self.support) if self._scoped else self.support
        if self.support.loads_tiles and suite.judge.needs_injection(trial.case):
            trial.outcome = NOT_LOADABLE
        elif scope is None:
            trial.outcome = _OUTSIDE
        elif suite.judge.withdrawn(trial.case):
            trial.outcome = _WITHDRAWN
        elif suite.methods & methods:
            trial.scope, trial.questions = scope, _questions(suite, trial.case, methods, scope)
            if shape := suite.shape(trial.case):
                trial.shape = scope.padded(*shape)
        if not (trial.questions or trial.outcome.message):
            trial.take_unasked(suite, methods)
        return bool(trial.questions)

    def _may_refuse(self, suite: AnySuite, trial: Trial) -> bool:
        if suite.judge.always_scoped:
            return False
        second_form = trial.questions[0].method in self._replaceable and not trial.refused_by
        return not self._scoped or (second_form and self.support.refuses_tiles)

    def _run_batch(self, suite: AnySuite, batch: list[Trial]) -> Iterator[Trial]:
        """Refusals are held back until the backend has shown that it still answers."""
        refused = list[Trial]()
        while batch:
            again = []
            for trial in self._judged(suite, batch):
                status, method = trial.outcome.status, trial.questions[0].method
                if status is Status.PASSED and (
                    not self._witness or trial.elements < self._witness[1].elements
                ):
                    self._witness = (
                        suite,
                        Trial(0, trial.case, shape=trial.shape, refused_by=trial.refused_by),
                    )
                if status is not Status.UNSUPPORTED:
                    yield trial
                    continue
                other = Trial(trial.position, trial.case, refused_by=method)
                if not trial.refused_by and self._prepare(suite, other, self.methods - {method}):
                    again.append(other)
                else:
                    trial.questions, trial.answers = (), ()
                    refused.append(trial)
            batch = again
        if refused:
            self._confirm_alive(refused[-1].position)
        yield from refused

    def _confirm_alive(self, position: int) -> None:
        if self._witness is None:
            return
        suite, earlier = self._witness
        trial = Trial(position, earlier.case, refused_by=earlier.refused_by)
        self._prepare(suite, trial, self.methods - {earlier.refused_by})
        if next(self._judged(suite, [trial])).outcome.status is not Status.PASSED:
            raise BackendUnavailable(
                f"the backend has begun to refuse cases, and no longer passes {trial.case.id}, "
                f"which it passed before: {trial.outcome.message}"
            )

    def _judged(self, suite: AnySuite, batch: list[Trial]) -> Iterator[Trial]:
        # Where a later case could kill this process, a wrong answer is reported before the next is asked.
        together = not self._foreign and suite.judge.batches
        limits = [self._seconds(trial) for trial in batch]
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
                    self.check_health()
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

    def _seconds(self, trial: Trial) -> float:
        return self._time_limit(math.prod(trial.shape)) if self._time_limit else self.adapter.timeout

    @in_default_environment
    def _judge(self, suite: AnySuite, trials: list[Trial]) -> list[Trial]:
        if self._foreign and trials:
            # An answer may be any object, and reading it may still run the backend's code.
            self._heartbeat.waiting(trials[0].position, self.adapter.timeout + _JUDGING_SECONDS)
        else:
            self._heartbeat.idle()
        missing = {id(trial) for trial in trials if any(isinstance(x, BaseException) for x in trial.answers)}
        answered = [trial for trial in trials if id(trial) not in missing]
        for by, group in itertools.groupby(answered, self._criteria):
            alike = list(group)
            cases = [(trial.case, trial.questions, trial.answers) for trial in alike]
            for trial, outcome in zip(alike, _outcomes(suite, cases, by), strict=True):
                trial.outcome = outcome
        for trial in trials:
            if id(trial) in missing and not trial.take_error():
                self._judge_around_refusals(suite, trial)
            if (outcome := trial.outcome).status in FAILING:
                trial.outcome = replace(
                    outcome, message=clean(outcome.message), method=trial.questions[0].method
                )
        self._heartbeat.idle()
        return trials

    def _criteria(self, trial: Trial) -> Criteria:
        return Criteria.of(self._level, self._arithmetic, trial.scope)

    def _judge_around_refusals(self, suite: AnySuite, trial: Trial) -> None:
        """Every answer that was given is judged, whatever else was refused."""
        answers = [NO_ANSWER if isinstance(answer, Unsupported) else answer for answer in trial.answers]
        if any(answer is not NO_ANSWER for answer in answers):
            (trial.outcome,) = _outcomes(
                suite, [(trial.case, trial.questions, answers)], self._criteria(trial)
            )
        if trial.outcome.status not in FAILING and (refusal := trial.refusal):
            trial.take_refusal(refusal, self._may_refuse(suite, trial))
            if trial.outcome.status is Status.FAILED and trial.questions[0].method in self._replaceable:
                trial.outcome = replace(trial.outcome, message=f"{trial.outcome.message}\n{_TWO_FORMS}")


def _outcomes(suite: AnySuite, answered: list[Answered[Case]], by: Criteria) -> list[Outcome]:
    try:
        return suite.judge.outcomes(answered, by)
    except InputError:
        raise  # damaged vectors
    except Exception as error:
        if len(answered) > 1:
            return [outcome for one in answered for outcome in _outcomes(suite, [one], by)]
        return [malformed(f"the answer could not be read: {described(error)}")]


@in_default_environment
def _questions(suite: AnySuite, case: Case, methods: frozenset[str], scope: Support) -> Sequence[Question]:
    return suite.questions(case, methods, scope)
