"""Asking the simulator, with some bugs planted, just what the backend was asked."""

import hashlib
import pickle
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ...adapters.catalogue import CATALOGUE, Bug
from ...adapters.catalogue.tracing import Tracer, plant_on_side, term_sizes
from ...adapters.simulator import Simulator
from ...conformance.numerics.formats import Values
from ...conformance.suite.excerpt import Elements
from ...conformance.suite.method import Question
from ...conformance.suite.outcome import OTHER_ARITHMETIC, PASSED, Level, Outcome, Status
from .budget import Budget, simulating
from .evidence import Failed, Observed
from .matching import Match, decoded, differs, match, slack, telling_elements, wrong_elements
from .traits import Phrases, plain_traits

_ORDER = {bug.name: place for place, bug in enumerate(CATALOGUE)}
_BROKE = Outcome(Status.ERROR, "the simulator broke")
_PLANTING = 15


class Suspect(NamedTuple):
    """A catalogued bug, which may be confined to one side or to the cases that have some traits."""

    bug: Bug
    side: str = ""
    scope: Phrases = frozenset()

    def reaches(self, seen: Observed) -> bool:
        return seen.suite.name in self.bug.suites and (not self.scope or self.scope <= plain_traits(seen))


Suspects = frozenset[Suspect]


def in_order(suspects: Iterable[Suspect]) -> list[Suspect]:
    return sorted(suspects, key=lambda each: (_ORDER[each.bug.name], each.side, sorted(each.scope)))


def planted(suspects: Suspects, arithmetic: str = "pto") -> Simulator:
    simulator = Simulator(arithmetic)
    for bug, side in dict.fromkeys(suspect[:2] for suspect in in_order(suspects)):
        plant_on_side(bug, side, simulator)
    return simulator


def _reaching(suspects: Suspects, seen: Observed) -> Suspects:
    return frozenset(suspect for suspect in suspects if suspect.reaches(seen))


def _work(suspects: Suspects, seen: Observed) -> int:
    step_by_step = any(suspect.bug.area == "arithmetic" for suspect in suspects)
    return simulating(seen.shape, seen.suite.judge.overhead, step_by_step)


def _replaying(seen: Observed) -> int:
    """The work of trying one bug on a trace."""
    return 15 + seen.work // 8


def screening(seen: Observed, suspects: int) -> int:
    """Give about the work of `Simulation.with_each`, where one suspect in eight acts on the case."""
    return suspects * (_replaying(seen) + (seen.work + seen.judging // 2) // 8)


def _result(seen: Observed, elements: Elements) -> Values:
    return decoded(seen.values.number, np.frombuffer(elements.got, np.uint32)).reshape(elements.shape)


class _Asked(NamedTuple):
    questions: Sequence[Question]
    judged: dict[bytes, Outcome]
    """By a digest of the answers. Most bugs change nothing in a case, and judging is the dearer part."""


class Simulation:
    def __init__(self, arithmetic: str, budget: Budget) -> None:
        self.budget, self._arithmetic = budget, arithmetic
        self._asked = lru_cache(maxsize=8)(self._ask)
        self._tracer = lru_cache(maxsize=4)(lambda suspects: Tracer(self._planted(suspects)))
        self._planted = lru_cache(maxsize=64)(self._plant)

    def outcome(self, suspects: Suspects, seen: Observed) -> Outcome:
        return self._outcome(suspects, seen, seen.methods) or PASSED

    def with_each(self, known: Suspects, bugs: Sequence[Bug], seen: Failed) -> dict[Suspect, Outcome]:
        """Give the outcome with each bug added to those known, but for bugs that leave the case alone."""
        known = _reaching(known, seen)
        self.budget.spend(_work(known, seen) + len(bugs) * _replaying(seen))
        acting = self._tracer(known).acting(bugs, self._asked(seen, seen.methods).questions)
        return {suspect: self.outcome(known | {suspect}, seen) for suspect in map(Suspect, acting)}

    def match(
        self, suspects: Suspects, seen: Failed, outcome: Outcome | None = None, free: bool = False
    ) -> Match:
        """`outcome` is theirs, if it is at hand. Without `free`, no work goes into telling FREE from NONE."""
        if not _reaching(suspects, seen):
            return Match.NONE
        outcome, failure = outcome or self.outcome(suspects, seen), seen.failure
        if failure.output and outcome.output == failure.output:
            return Match.EXACT
        if not (seen.has_wrong_result and failure.excerpt):
            return Match.NONE
        if failure.kind == OTHER_ARITHMETIC:  # then only the very bits tell one way of summing from another
            any_nan = free and any(suspect.bug.any_nan for suspect in suspects)
            return Match.FREE if any_nan and np.isnan(wrong_elements(seen)[1]).all() else Match.NONE
        elements = outcome.elements
        if not elements or outcome.kind == OTHER_ARITHMETIC:
            return Match.NONE
        if not elements.shape == failure.excerpt.shape == seen.values.right.shape:
            return Match.NONE
        result = _result(seen, elements)
        if not (free or telling_elements(seen, result).any()):
            return Match.NONE
        room = self._slack(suspects, seen, result)
        return match(seen, result, room, elements.mask & differs(result, seen.values.right, room))

    def gives(self, suspects: Suspects, seen: Failed, outcome: Outcome | None = None) -> bool:
        return self.match(suspects, seen, outcome) >= Match.CLOSE

    def fails(self, suspects: Suspects, passed: Observed) -> bool:
        """Tell whether a backend with these bugs would have failed a case that this one passed."""
        if not _reaching(suspects, passed):
            return False
        own = sorted(passed.suite.methods & passed.methods)
        # A report does not say which method passed a case. After a fallback it may be any.
        left_out = own if passed.asking.fell_back and len(own) > 1 else [""]
        outcomes = [self._outcome(suspects, passed, passed.methods - {method}) for method in left_out]
        return any(outcomes) and all(self._is_sure(suspects, passed, each) for each in outcomes if each)

    def _is_sure(self, suspects: Suspects, passed: Observed, outcome: Outcome) -> bool:
        """Tell whether the backend would have shown this failure, however it sums."""
        if not outcome.output or passed.suite.judge.shown_by.get(outcome.kind) in passed.asking.not_exercised:
            return False
        if not (outcome.elements and passed.can_vary and passed.values.sum_error):
            return True
        result, right = _result(passed, outcome.elements), passed.values.right
        room = self._slack(suspects, passed, result)
        sure = differs(result, right, room) if passed.asking.level is Level.PORTABLE else np.isfinite(room)
        if any(suspect.bug.any_nan for suspect in suspects):
            sure &= ~(np.isnan(result) & np.isnan(right))
        return bool((sure & outcome.elements.mask).any())

    def _slack(self, suspects: Suspects, seen: Observed, result: Values) -> Values:
        if not seen.values.sum_error:
            return np.zeros(result.shape)
        suspects = _reaching(suspects, seen)
        self.budget.spend(_work(suspects, seen) + seen.judging // 2)
        sizes = term_sizes(self._planted(suspects), self._asked(seen, seen.methods).questions)
        sizes = sizes[: len(result), : result.shape[1]]
        return slack(seen, result, sizes if sizes.shape == result.shape else seen.values.term_sizes)

    def _outcome(self, suspects: Suspects, seen: Observed, methods: frozenset[str]) -> Outcome | None:
        suspects = _reaching(suspects, seen)
        self.budget.spend(_work(suspects, seen))
        questions, judged = self._asked(seen, methods)
        if not questions:
            return None
        answers = list(self._planted(suspects).answer(questions))
        if any(isinstance(answer, BaseException) for answer in answers):
            return _BROKE
        key = hashlib.sha256(pickle.dumps(answers)).digest()
        if key not in judged:
            judged[key] = seen.suite.outcome(seen.case, questions, answers, seen.criteria)
            self.budget.spent += seen.judging // (1 if judged[key].output else 4)
        return judged[key]

    def _ask(self, seen: Observed, methods: frozenset[str]) -> _Asked:
        self.budget.spend(seen.judging // 2)
        return _Asked(seen.suite.questions(seen.case, methods, seen.support) if seen.support else (), {})

    def _plant(self, suspects: Suspects) -> Simulator:
        self.budget.spent += _PLANTING * len(suspects)
        return planted(suspects, self._arithmetic)
