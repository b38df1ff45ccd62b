"""Asking the simulator, with some bugs planted, just what the backend was asked."""

import hashlib
import pickle
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ...adapters.catalogue import CATALOGUE, Bug
from ...adapters.catalogue.tracing import Tracer
from ...adapters.simulator import Simulator
from ...conformance.suite.method import Question
from ...conformance.suite.outcome import PASSED, Criteria, Level, Outcome, Status, Symptom
from ..results.report import BackendRecord
from .budget import Budget, simulating
from .evidence import Failed, Observed
from .matching import fits, fits_with_any_nan, wrong_but_for_nans

Bugs = frozenset[Bug]
_ORDER = {bug.name: place for place, bug in enumerate(CATALOGUE)}
_BROKE = Outcome(Status.ERROR, "the simulator broke")
_PLANTING = 15
PASSES_ON_NANS = "nan-payloads-propagate"
"""Which of two NaNs a backend passes on is its compiler's choice, so this bug stands for any such choice."""


def in_order(bugs: Iterable[Bug]) -> list[Bug]:
    return sorted(bugs, key=lambda bug: _ORDER[bug.name])


def _any_nan(bugs: Bugs) -> bool:
    return any(bug.name == PASSES_ON_NANS for bug in bugs)


def _work(bugs: Bugs, seen: Observed) -> int:
    return simulating(seen.shape, seen.suite.judge.overhead, any(bug.area == "arithmetic" for bug in bugs))


def _replaying(seen: Observed) -> int:
    """The work of trying one bug on a trace."""
    return 15 + seen.work // 8


def screening(seen: Observed, suspects: int) -> int:
    """Give about the work of `Simulation.with_each`, where one suspect in eight acts on the case."""
    return suspects * (_replaying(seen) + (seen.work + seen.judging // 2) // 8)


def planted(bugs: Bugs, arithmetic: str = "pto") -> Simulator:
    simulator = Simulator(arithmetic)
    for bug in in_order(bugs):
        bug.plant(simulator)
    return simulator


@dataclass(frozen=True)
class Asking:
    """How the backend was asked, and how its answers were judged."""

    backend: BackendRecord
    level: Level
    arithmetic: str
    not_exercised: Container[str | None]
    fell_back: bool
    """Some case that one method refused was put to another."""

    @property
    def criteria(self) -> Criteria:
        its = self.backend.support
        relaxed = its.accumulator_bits, its.flush_subnormals, its.any_nan, its.result_type
        return Criteria(self.level, self.arithmetic, *relaxed)

    def methods(self, seen: Observed) -> frozenset[str]:
        """Give the methods through which the case was asked, as far as that is known."""
        offered = frozenset(self.backend.methods)
        if isinstance(seen, Failed) and seen.failure.method:
            return offered - (seen.suite.methods - {seen.failure.method})
        return offered


class _Asked(NamedTuple):
    questions: Sequence[Question]
    judged: dict[bytes, Outcome]
    """By a digest of the answers. Most bugs change nothing in a case, and judging is the dearer part."""


class Simulation:
    def __init__(self, asking: Asking, budget: Budget) -> None:
        self.budget, self._asking, self._criteria = budget, asking, asking.criteria
        self._asked = lru_cache(maxsize=8)(self._ask)
        self._tracer = lru_cache(maxsize=4)(lambda bugs: Tracer(self._planted(bugs)))
        self._planted = lru_cache(maxsize=64)(self._plant)

    def outcome(self, bugs: Bugs, seen: Observed) -> Outcome:
        return self._outcome(bugs, seen, self._asking.methods(seen)) or PASSED

    def with_each(self, bugs: Bugs, suspects: Sequence[Bug], seen: Failed) -> dict[Bug, Outcome]:
        """Give the outcome with each suspect added to the bugs."""
        base, own = self.outcome(bugs, seen), frozenset(bug for bug in bugs if seen.suite.name in bug.suites)
        self.budget.spend(_work(own, seen) + len(suspects) * _replaying(seen))
        with np.errstate(all="ignore"):
            questions = self._asked(seen, self._asking.methods(seen)).questions
            acting = set(self._tracer(own).acting(suspects, questions))
        return {bug: self.outcome(bugs | {bug}, seen) if bug in acting else base for bug in suspects}

    def gives(self, bugs: Bugs, seen: Failed, outcome: Outcome | None = None) -> bool:
        """Tell whether the bugs account for the failure. `outcome` is theirs, if it is at hand."""
        if not bugs:
            return False
        outcome = outcome or self.outcome(bugs, seen)
        return fits(outcome, seen.failure) or (_any_nan(bugs) and fits_with_any_nan(outcome, seen.failure))

    def fails(self, bugs: Bugs, passed: Observed) -> bool:
        """Tell whether a backend with these bugs would have failed a case that this one passed."""
        suite, offered = passed.suite, frozenset(self._asking.backend.methods)
        own = sorted(suite.methods & offered)
        # A report does not say which method passed a case. After a fallback it may be any.
        ways = [offered - {its} for its in own] if self._asking.fell_back and len(own) > 1 else [offered]
        failed = False
        for outcome in filter(None, (self._outcome(bugs, passed, methods) for methods in ways)):
            if not outcome.output or suite.judge.shown_by.get(outcome.kind) in self._asking.not_exercised:
                return False
            if _any_nan(bugs) and outcome.elements and not wrong_but_for_nans(outcome.elements).any():
                return False
            failed = True
        return failed

    def symptoms(self, seen: Failed) -> Sequence[Symptom]:
        if not (seen.failure.excerpt and seen.suite.description.symptoms):
            return ()
        self.budget.spend(2 * seen.judging)
        return seen.suite.description.symptoms(seen.case, seen.failure.excerpt, self._criteria)

    def _outcome(self, bugs: Bugs, seen: Observed, methods: frozenset[str]) -> Outcome | None:
        bugs = frozenset(bug for bug in bugs if seen.suite.name in bug.suites)
        self.budget.spend(_work(bugs, seen))
        questions, judged = self._asked(seen, methods)
        if not questions:
            return None
        with np.errstate(all="ignore"):
            answers = list(self._planted(bugs).answer(questions))
            if any(isinstance(answer, BaseException) for answer in answers):
                return _BROKE
            key = hashlib.sha256(pickle.dumps(answers)).digest()
            if key not in judged:
                judged[key] = seen.suite.outcome(seen.case, questions, answers, self._criteria)
                self.budget.spent += seen.judging // (1 if judged[key].output else 4)
        return judged[key]

    def _ask(self, seen: Observed, methods: frozenset[str]) -> _Asked:
        self.budget.spend(seen.judging // 2)
        scope = seen.suite.scope(seen.case, self._asking.backend.support)
        return _Asked(seen.suite.questions(seen.case, methods, scope) if scope else (), {})

    def _plant(self, bugs: Bugs) -> Simulator:
        self.budget.spent += _PLANTING * len(bugs)
        return planted(bugs, self._asking.arithmetic)
