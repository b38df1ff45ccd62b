"""Finding the catalogued bugs that, planted together, give a backend's failures and none of its passes.

Failures are taken from the smallest up, where separate bugs are met apart. One that the bugs found so far do
not give is screened: it is simulated with each other bug in turn.
"""

import contextlib
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain, islice

import numpy as np

from ...adapters.catalogue import Bug
from ...conformance.suite.outcome import Outcome
from .budget import SECOND, OutOfWork
from .evidence import Evidence, Failed, Observed, fair_order, grouped, interleaved, parent, without
from .likeness import Lookalikes, NearbyPasses
from .matching import Match
from .simulation import Simulation, Suspect, Suspects, in_order, screening
from .traits import scope_of

_FIRST_WAVE, _LONGEST_WAVE = 48, 768
_SAMPLE, _MOST_PARTNERS, _MOST_CONFINED = 32, 2, 2
_FRUITLESS_SHARE, _PASSES_SHARE = 0.35, 0.3
"""Of the budget: for screening that finds nothing, and for trying the bugs found on more passes."""
_TRYING = SECOND // 6
"""The work of trying a candidate on the passes that are most like its failures."""


def _likeness(seen: Failed) -> list[Hashable]:
    shared = "", parent(seen.group), seen.group, len(seen.words) < 2 and seen.answer, *enumerate(seen.cell)
    return [(seen.failure.kind, each) for each in shared]


def _agreement(outcome: Outcome, seen: Failed) -> int:
    """Count the wrong elements in the report that the simulator gives too."""
    elements, excerpt = outcome.elements, seen.failure.excerpt
    if not (elements and excerpt and elements.shape == excerpt.shape):
        return 0
    return int((np.frombuffer(elements.got, np.uint32)[list(excerpt.places)] == excerpt.words).sum())


class BugSearch:
    def __init__(
        self, simulation: Simulation, evidence: Evidence, nearby: NearbyPasses, bugs: Sequence[Bug]
    ) -> None:
        self.simulation, self.evidence, self._nearby, self._bugs = simulation, evidence, nearby, bugs
        self.found: Suspects = frozenset()
        self.causes: dict[Failed, Suspect] = {}
        """The failures that the bugs give, each with the one that does most to give it."""
        self.exact: set[Failed] = set()
        self.unmatched: list[Failed] = []
        self.rivals: dict[Suspect, list[Suspect]] = {}
        """The other bugs that gave the failure from which this one was found."""
        self.cut_short = False
        self._patience = 1 + simulation.budget.limit // (5 * SECOND)
        self._screened: dict[Failed, Suspects] = {}
        self._fruitless, self._hopeless = Counter[Hashable](), Counter[Hashable]()
        """Screenings that found nothing: all of them, and those since the last bug was found."""
        self._fruitless_work = self._passes_work = 0
        self._usual: dict[Hashable, Suspect] = {}
        self._refuting: dict[Observed, None] = {}
        self._untried: Iterator[Observed] | None = None
        self._failures = Lookalikes(evidence.failures)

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
                progress = min(1, 0.12 + max(start / len(failures), budget.spent / max(budget.limit, 1)))
                self._settle(progress, progress / 3)
        except OutOfWork:
            self.cut_short = True
        self._untried = None
        with contextlib.suppress(OutOfWork):
            self._settle(1, 1)

    def given_by(self, suspect: Suspect) -> list[Failed]:
        return [seen for seen, cause in self.causes.items() if cause == suspect]

    def drop(self, suspect: Suspect) -> list[Failed]:
        freed = self.given_by(suspect)
        self.found -= {suspect}
        self.causes = {seen: cause for seen, cause in self.causes.items() if cause != suspect}
        return freed

    def refuting(self, new: Suspects, together: Suspects, hits: Sequence[Failed]) -> Iterator[Observed]:
        """Give passes that the bugs fail together: any that ruled out others, then those like the hits."""
        budget, work = self.simulation.budget, max(_TRYING, 16 * hits[0].work)
        until, known = budget.spent + work, list(self._refuting)

        def refutes(passed: Observed) -> bool:
            """A pass that the others fail anyway speaks against one of those."""
            return self.simulation.fails(together, passed) and not self.simulation.fails(
                together - new, passed
            )

        yield from filter(refutes, known)
        suites = (suite for suspect in in_order(new) for suite in suspect.bug.suites)
        for passed in without(self._nearby.of(hits, suites, budget), known):
            if budget.spent > until:
                return
            if passed.work <= work // 8 and refutes(passed):
                self._refuting[passed] = None
                yield passed

    def _check(self, seen: Failed) -> None:
        found = frozenset(suspect for suspect in self.found if suspect.reaches(seen))
        keys = (seen.group, seen.failure.kind, seen.cell), (seen.group, seen.failure.kind)
        usual = frozenset([self._usual[key] for key in keys if self._usual.get(key) in found][:1])
        for tried in dict.fromkeys(filter(None, [usual, found])):
            match = self.simulation.match(tried, seen)
            if match is Match.EXACT or (match is Match.CLOSE and tried == found):
                self.causes[seen] = cause = self.main_cause(tried, seen)
                self._usual.update(dict.fromkeys(keys, cause))
                (self.exact.add if match is Match.EXACT else self.exact.discard)(seen)
                return
        self.unmatched.append(seen)

    def main_cause(self, suspects: Suspects, seen: Failed) -> Suspect:
        """One that gives the failure alone or, where several meet, the gravest that it needs."""
        ranked, gives = sorted(in_order(suspects), key=lambda each: each.bug.permitted), self.simulation.gives
        alone = (each for each in ranked if len(ranked) == 1 or gives(frozenset([each]), seen))
        return next(chain(alone, (each for each in ranked if not gives(suspects - {each}, seen))), ranked[0])

    def _recheck(self, first: Iterable[Failed]) -> None:
        """Those that the budget does not reach are left unexamined."""
        again, self.unmatched = dict.fromkeys([*first, *self.unmatched]), []
        self._untried = None
        for seen in again:
            self._check(seen)

    def _settle(self, screening_due: float, passes_due: float) -> None:
        """Screen failures and try passes, with as much of their shares as has come due."""
        budget = self.simulation.budget
        while True:
            while seen := self._next_to_screen(screening_due * _FRUITLESS_SHARE * budget.limit):
                before, self._screened[seen] = budget.spent, self.found
                if not self._screen(seen):
                    self._fruitless.update(_likeness(seen))
                    self._hopeless.update(_likeness(seen))
                    self._fruitless_work += budget.spent - before
            if not self._drop_refuted(passes_due * _PASSES_SHARE * budget.limit):
                return

    def _next_to_screen(self, allowance: float) -> Failed | None:
        """Take a cheap one that is unlike those on which screening found nothing."""
        left = min(allowance - self._fruitless_work, self.simulation.budget.left)
        counts = Counter(suite for bug in self._bugs for suite in bug.suites)
        due = [
            seen
            for seen in self.unmatched
            if self._screened.get(seen) != self.found and 0 < screening(seen, counts[seen.suite.name]) <= left
            # Where several that are alike in every way led nowhere, the bug is not in the catalogue.
            if any(self._hopeless[key] < self._patience for key in _likeness(seen))
        ]

        def cost(seen: Failed) -> int:
            tried = sum(self._fruitless[key] for key in _likeness(seen)) + 4 * (seen in self._screened)
            return (1 + tried) ** 2 * seen.work

        return min(due, key=cost, default=None)

    def _screen(self, seen: Failed) -> bool:
        simulation, found, gives = self.simulation, self.found, self.simulation.gives
        known = {each.bug for each in found if each.reaches(seen) and not each.side}
        bugs = [bug for bug in self._bugs if seen.suite.name in bug.suites and bug not in known]
        base, outcomes = simulation.outcome(found, seen), simulation.with_each(found, bugs, seen)
        fitting = [each for each, outcome in outcomes.items() if gives(found | {each}, seen, outcome)]
        if base.output and not fitting:
            # A bug that was named from earlier failures may be the wrong one, and spoil the right one here.
            alone = simulation.with_each(frozenset(), bugs, seen).items()
            fitting = [each for each, outcome in alone if gives(frozenset([each]), seen, outcome)]
        if self._choose([frozenset([each]) for each in fitting], seen):
            return True
        # Two bugs together can give almost any one word.
        acting = [each for each in outcomes if outcomes[each].output != base.output and len(seen.words) > 1]
        gain = {each: _agreement(outcomes[each], seen) for each in without(acting, fitting)}
        best = sorted(gain, key=lambda each: -gain[each])[:_MOST_PARTNERS]
        partners = (each for each in best if gain[each] > _agreement(base, seen))
        pairs = dict.fromkeys(frozenset([one, other]) for one in partners for other in without(gain, [one]))
        return self._choose([pair for pair in pairs if gives(found | pair, seen)], seen)

    def _choose(self, candidates: list[Suspects], seen: Failed) -> bool:
        """Add the candidate that gives the most failures, of those that no pass refutes."""
        if not candidates:
            return False
        alike = without(self._failures.of([seen], self.simulation.budget), self.causes)
        others = fair_order(grouped(self.unmatched, lambda other: (other.suite.name, other.failure.kind)))
        mixed = dict.fromkeys([seen, *interleaved([alike, others])])
        near, match = [each for each in mixed if each.work <= 8 * seen.work], self.simulation.match
        scores = {new: sum(match(self.found | new, each) for each in near[:_SAMPLE]) for new in candidates}
        ranked = sorted(candidates, key=lambda new: -scores[new])
        singles = [suspect for new in ranked if len(new) == 1 for suspect in new]
        confined = (each for suspect in singles[:_MOST_CONFINED] for each in self._confined(suspect, near))
        for new in chain(ranked, confined):
            together = self._without_replaced(new) | new
            hits = [each for each in near[:_SAMPLE] if self.simulation.gives(together, each)]
            if seen in hits and not any(self.refuting(new, together, hits)) and self._keeps_causes(together):
                self._adopt(new, together, hits, singles)
                return True
        return False

    def _confined(self, suspect: Suspect, near: list[Failed]) -> Iterator[Suspects]:
        """Give the bug on one side alone, and then in a scope that leaves out the passes that it fails."""
        simulation, together = self.simulation, self.found | {suspect}
        sides = [suspect._replace(side=side) for side in "AB"]
        if len(giving := [each for each in sides if simulation.gives(self.found | {each}, near[0])]) == 1:
            yield frozenset(giving)
        # A refusal says too little: in some scope, any bug that refuses would give it.
        sample = [seen for seen in near[: 3 * _SAMPLE] if seen.words]
        hits = [seen for seen in sample if simulation.gives(together, seen)]
        contrary = list(islice(self.refuting(frozenset([suspect]), together, hits), _SAMPLE)) if hits else []
        if contrary and (scope := scope_of(hits, contrary)):
            scoped = suspect._replace(scope=scope)
            inside, outcome = filter(scoped.reaches, without(sample, hits)), simulation.outcome
            missed = sum(
                outcome(together, seen).output != outcome(self.found, seen).output for seen in inside
            )
            # It must give the failures of its scope, but for the few in which it meets another bug.
            if 4 * missed <= len(hits):
                yield frozenset([scoped])

    def _without_replaced(self, new: Suspects) -> Suspects:
        """Leave out each bug whose failures the new ones give without it."""
        kept = self.found
        for suspect in in_order(self.found):
            own, others = self.given_by(suspect), kept - {suspect} | new
            if all(self.simulation.gives(others, seen) for seen in own[:: 1 + len(own) // _SAMPLE]):
                kept -= {suspect}
        return kept

    def _keeps_causes(self, together: Suspects) -> bool:
        earlier = islice(interleaved(grouped(self.causes, self.causes.get)), _SAMPLE)
        return all(self.simulation.gives(together, seen) for seen in earlier if seen.work <= _TRYING // 25)

    def _adopt(self, new: Suspects, together: Suspects, hits: list[Failed], rivals: list[Suspect]) -> None:
        freed = [seen for suspect in in_order(self.found - together) for seen in self.drop(suspect)]
        self.found = together
        self._hopeless.clear()
        self.rivals |= {each: [rival for rival in rivals if rival.bug != each.bug] for each in new}
        self._recheck([*without(hits, self.causes), *freed])
        for suspect in in_order(new):
            # A bug that shows only where it meets another gets the failures that need it.
            for seen in [] if self.given_by(suspect) else hits:
                needs_it = seen in self.causes and not self.simulation.gives(self.found - {suspect}, seen)
                if needs_it and len(self.given_by(self.causes[seen])) > 1:
                    self.causes[seen] = suspect

    def _drop_refuted(self, allowance: float) -> bool:
        """Go on through the passes, until one rules out a bug."""
        simulation, budget, found = self.simulation, self.simulation.budget, in_order(self.found)
        if self._untried is None:
            near = [list(self._nearby.of(self.given_by(each), each.bug.suites, budget)) for each in found]
            rest = (self.evidence.passes(suite) for each in found for suite in each.bug.suites)
            self._untried = iter(dict.fromkeys(chain(interleaved(near), interleaved(rest))))
        while self._passes_work < allowance and (passed := next(self._untried, None)):
            before = budget.spent
            failed = 8 * passed.work <= allowance - self._passes_work and simulation.fails(self.found, passed)
            self._passes_work += budget.spent - before
            if failed and (guilty := [each for each in found if simulation.fails(frozenset([each]), passed)]):
                self._refuting[passed] = None
                self._recheck([seen for suspect in guilty for seen in self.drop(suspect)])
                return True
        return False
