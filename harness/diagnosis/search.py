"""Finding the catalogued bugs that, planted together, give a backend's failures and none of its passes.

Failures are taken from the smallest up, where separate bugs are met apart. One that the bugs found so far do
not give is screened: it is simulated with each other bug in turn.
"""

import contextlib
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import chain, islice

from ...adapters.catalogue import Bug
from ...conformance.suite.outcome import Outcome
from .budget import SECOND, OutOfWork
from .evidence import Evidence, Failed, Observed, dealt, fair_order, piles
from .matching import agreement, same_bits
from .passes import TRYING, Passes
from .simulation import PASSES_ON_NANS, Bugs, Simulation, in_order, screening

_FIRST_WAVE, _LONGEST_WAVE = 48, 768
_RANKED_ON, _REPLACED_ON, _KEPT_ON = 24, 40, 30
_MOST_PARTNERS = 3
_FRUITLESS_SHARE, _PASSES_SHARE = 0.25, 0.1
"""Of the budget: for screening that finds nothing, and for trying the bugs found on passes of any sort."""
_CONFIRMING_SHARE = 0.25
CONVINCING = 8
"""A bug may give fewer failures than this by chance."""


def _likeness(seen: Failed) -> list[Hashable]:
    kind, (function, left, right) = seen.failure.kind, seen.cell
    family = seen.group.rpartition("/")[0]
    return [kind, (kind, family), (kind, seen.group), (kind, function), (kind, left), (kind, right)]


class Search:
    def __init__(self, simulation: Simulation, evidence: Evidence, suspects: Sequence[Bug]) -> None:
        self.simulation, self.evidence, self._suspects = simulation, evidence, suspects
        self.passes = Passes(simulation, evidence)
        self.bugs: Bugs = frozenset()
        self.causes: dict[Failed, Bug] = {}
        """The failures that the bugs give, each with the one that does most to give it."""
        self.exact: set[Failed] = set()
        self.unmatched: list[Failed] = []
        self.rivals: dict[Bug, list[Bug]] = {}
        """Other bugs that fitted the evidence just as well when this one was chosen."""
        self.cut_short = False
        self._patience = 1 + simulation.budget.limit // (6 * SECOND)
        self._screened: dict[Failed, Bugs] = {}
        self._fruitless: Counter[Hashable] = Counter()
        self._fruitless_work = 0
        self._usual: dict[Hashable, Bug] = {}

    def run(self, failures: Sequence[Failed]) -> None:
        start, size, budget = 0, _FIRST_WAVE, self.simulation.budget
        try:
            while start < len(failures):
                for seen in failures[start : start + size]:
                    if 4 * seen.work <= budget.left:
                        self._check(seen)
                    else:
                        self.cut_short = True
                start, size = start + size, min(2 * size, _LONGEST_WAVE)
                used = budget.spent / max(budget.limit, 1)
                self._settle(min(1, 0.12 + max(start / len(failures), used)))
        except OutOfWork:
            self.cut_short = True
            return
        with contextlib.suppress(OutOfWork):
            self._confirm()

    def given_by(self, bug: Bug) -> list[Failed]:
        return [seen for seen, cause in self.causes.items() if cause == bug]

    def drop(self, bug: Bug) -> list[Failed]:
        freed = self.given_by(bug)
        self.bugs -= {bug}
        self.causes = {seen: cause for seen, cause in self.causes.items() if cause != bug}
        return freed

    def explains(self, seen: Failed) -> list[Bug]:
        """Name the bugs found that give a further failure: one that does alone, or else all, or none."""
        alone = ([bug] for bug in in_order(self.bugs) if self.simulation.gives(frozenset([bug]), seen))
        return next(alone, in_order(self.bugs) if self.simulation.gives(self.bugs, seen) else [])

    def _check(self, seen: Failed) -> None:
        bugs = frozenset(bug for bug in self.bugs if seen.suite.name in bug.suites)
        keys = (seen.group, seen.failure.kind, seen.cell), (seen.group, seen.failure.kind)
        usual = next((self._usual[key] for key in keys if self._usual.get(key) in bugs), None)
        for tried in dict.fromkeys(filter(None, [frozenset([usual] if usual else []), bugs])):
            outcome = self.simulation.outcome(tried, seen)
            exact = same_bits(outcome, seen.failure)
            if exact or (tried == bugs and self.simulation.gives(bugs, seen, outcome)):
                self.causes[seen] = cause = self._main_cause(tried, seen, outcome.output)
                self._usual.update(dict.fromkeys(keys, cause))
                if exact:
                    self.exact.add(seen)
                return
        self.unmatched.append(seen)

    def _main_cause(self, bugs: Bugs, seen: Failed, output: str) -> Bug:
        """One that gives the output alone or, where several meet, the gravest that it needs."""
        ranked = sorted(in_order(bugs), key=lambda bug: bug.permitted)
        if len(ranked) == 1:
            return ranked[0]
        if not output:
            return next(bug for bug in ranked if bug.name == PASSES_ON_NANS)
        alone = (bug for bug in ranked if self.simulation.outcome(frozenset([bug]), seen).output == output)
        needed = (bug for bug in ranked if self.simulation.outcome(bugs - {bug}, seen).output != output)
        return next(chain(alone, needed), ranked[0])

    def _recheck(self, freed: Iterable[Failed] = ()) -> None:
        again, self.unmatched = [*self.unmatched, *freed], []
        for seen in again:
            self.exact.discard(seen)
            self._check(seen)

    def _settle(self, progress: float) -> None:
        """Screen failures and try passes, with as much of their shares as has come due."""
        budget = self.simulation.budget
        while True:
            while seen := self._next_to_screen(progress * _FRUITLESS_SHARE * budget.limit):
                before, self._screened[seen] = budget.spent, self.bugs
                if not self._screen(seen):
                    self._fruitless.update(_likeness(seen))
                    self._fruitless_work += budget.spent - before
            if not self._drop_refuted(progress * _PASSES_SHARE * budget.limit):
                return

    def _next_to_screen(self, allowance: float) -> Failed | None:
        """Take a cheap one that is unlike those on which screening found nothing."""
        left = min(allowance - self._fruitless_work, self.simulation.budget.left)
        suspects = Counter(suite for bug in self._suspects for suite in bug.suites)
        due = [
            seen
            for seen in self.unmatched
            if self._screened.get(seen) != self.bugs and screening(seen, suspects[seen.suite.name]) <= left
        ]

        def worth(seen: Failed) -> int:
            tried = sum(self._fruitless[key] for key in _likeness(seen)) + 4 * (seen in self._screened)
            return (1 + tried) ** 2 * seen.work

        def has_hope(seen: Failed) -> bool:
            """Where several that are alike in every way led nowhere, the bug is not in the catalogue."""
            return any(self._fruitless[key] < self._patience for key in _likeness(seen))

        return min(filter(has_hope, due), key=worth, default=None)

    def _screen(self, seen: Failed) -> bool:
        suspects = [bug for bug in self._suspects if seen.suite.name in bug.suites and bug not in self.bugs]
        base = self.simulation.outcome(self.bugs, seen)
        outcomes = self.simulation.with_each(self.bugs, suspects, seen)
        if self._choose_one(self.bugs, outcomes, seen):
            return True
        # A bug that was named from earlier failures may be the wrong one, and spoil the right one here.
        if base.output and self._choose_one(
            frozenset(), self.simulation.with_each(frozenset(), suspects, seen), seen
        ):
            return True
        acting = [bug for bug in suspects if outcomes[bug].output != base.output]
        gain = {bug: agreement(outcomes[bug], seen.failure) - agreement(base, seen.failure) for bug in acting}
        partners = sorted((bug for bug in acting if gain[bug] > 0), key=lambda bug: -gain[bug])
        pairs = (
            frozenset([one, other]) for one in partners[:_MOST_PARTNERS] for other in acting if other != one
        )
        return self._choose(
            [its for its in dict.fromkeys(pairs) if self.simulation.gives(self.bugs | its, seen)], seen
        )

    def _choose_one(self, beside: Bugs, outcomes: Mapping[Bug, Outcome], seen: Failed) -> bool:
        fitting = (bug for bug, its in outcomes.items() if self.simulation.gives(beside | {bug}, seen, its))
        return self._choose([frozenset([bug]) for bug in fitting], seen)

    def _choose(self, candidates: list[Bugs], seen: Failed) -> bool:
        """Add the candidate that gives the most failures, of those that no evidence refutes."""
        if not candidates:
            return False
        alike = piles(self.unmatched, lambda its: (its.suite.name, its.failure.kind))
        sample = [its for its in fair_order(alike) if its.work <= 8 * seen.work][:_RANKED_ON]
        models = {its: self._without_replaced(its) | its for its in candidates}
        hits = {
            its: [seen, *(other for other in sample if self.simulation.gives(model, other))]
            for its, model in models.items()
            if self.simulation.gives(model, seen) and not self.passes.refute_again(model)
        }
        ranked = sorted(hits, key=lambda its: (-len(hits[its]), len(models[its])))
        sound = (its for its in ranked if self._is_sound(its, models[its], hits[its]))
        if (best := next(sound, None)) is None:
            return False
        tied = [its for its in ranked[ranked.index(best) + 1 :] if hits[its] == hits[best] and len(its) == 1]
        freed = [its for bug in in_order(self.bugs - models[best]) for its in self.drop(bug)]
        self.bugs = models[best]
        for bug in best:
            self.rivals[bug] = [rival for its in tied for rival in its]
        self.passes.start_over()
        self._fruitless.clear()
        self._recheck(freed)
        for bug in in_order(best):
            self._credit(bug, hits[best])
        return True

    def _credit(self, bug: Bug, hits: list[Failed]) -> None:
        """Give a bug that shows only where it meets another the failures that need it."""
        if self.given_by(bug):
            return
        for seen in hits:
            needs_it = seen in self.causes and not self.simulation.gives(self.bugs - {bug}, seen)
            if needs_it and len(self.given_by(self.causes[seen])) > 1:
                self.causes[seen] = bug

    def _without_replaced(self, new: Bugs) -> Bugs:
        """Leave out each bug whose failures the new ones give without it."""
        kept = self.bugs
        for bug in in_order(self.bugs):
            own = self.given_by(bug)
            sample = own[:: 1 + len(own) // _REPLACED_ON]
            if all(self.simulation.gives(kept - {bug} | new, seen) for seen in sample):
                kept -= {bug}
        return kept

    def _is_sound(self, new: Bugs, model: Bugs, hits: list[Failed]) -> bool:
        if not any(same_bits(self.simulation.outcome(model, seen), seen.failure) for seen in hits):
            return False
        if self.passes.refute(new, model, hits):
            return False
        earlier = dealt(piles(self.causes, lambda its: self.causes[its]))
        return all(
            self.simulation.gives(model, seen)
            for seen in islice(earlier, _KEPT_ON)
            if seen.work <= TRYING // 25
        )

    def _confirm(self) -> None:
        """Spend some of what is left on more passes, beginning with those most like each bug's failures."""
        budget = self.simulation.budget
        is_weak = any(len(self.given_by(bug)) < CONVINCING for bug in self.bugs)
        until = budget.spent + min(budget.left, int(budget.limit * (1 if is_weak else _CONFIRMING_SHARE)))
        while True:
            near = dealt(
                self.passes.like(self.given_by(bug), suite)
                for bug in in_order(self.bugs)
                for suite in bug.suites
            )
            halfway = (budget.spent + until) // 2
            affordable = (its for its in dict.fromkeys(near) if budget.spent + 4 * its.work <= halfway)
            if not (
                any(map(self._drop_if_refuted, affordable))
                or self._drop_refuted(self.passes.swept + until - budget.spent)
            ):
                return
            self._settle(1)

    def _drop_refuted(self, allowance: float) -> bool:
        return self.passes.sweep(self.bugs, allowance, self._drop_if_refuted)

    def _drop_if_refuted(self, passed: Observed) -> bool:
        if not self.passes.refutes(passed, self.bugs):
            return False
        guilty = [bug for bug in in_order(self.bugs) if self.simulation.fails(frozenset([bug]), passed)]
        self._recheck([its for bug in guilty for its in self.drop(bug)])
        return bool(guilty)
