"""Trying bugs on the cases that the backend passed. A bug that fails one is not the backend's."""

from collections import Counter
from collections.abc import Callable, Iterable

from .budget import SECOND
from .evidence import Evidence, Failed, Observed, dealt
from .likeness import Lookalikes
from .simulation import Bugs, Simulation, in_order

TRYING = SECOND // 6
"""The work of trying a candidate on passes like the failures that it gives."""
_LOOKALIKES, _INDEXING = 600, 6


def _suites(bugs: Bugs) -> Iterable[str]:
    return dict.fromkeys(suite for bug in in_order(bugs) for suite in bug.suites)


class Passes:
    def __init__(self, simulation: Simulation, evidence: Evidence) -> None:
        self._simulation, self._evidence = simulation, evidence
        self._refuting: dict[Observed, None] = {}
        self._alike: dict[str, Lookalikes] = {}
        self._work: Counter[str] = Counter()
        self._met: Counter[str] = Counter()
        self._tried: Counter[str] = Counter()

    @property
    def swept(self) -> int:
        """The work that `sweep` has taken."""
        return self._work.total()

    def refutes(self, passed: Observed, model: Bugs) -> bool:
        if failed := self._simulation.fails(model, passed):
            self._refuting[passed] = None
        return failed

    def refute_again(self, model: Bugs) -> bool:
        """Try only the passes that have ruled out other bugs."""
        return any(self._simulation.fails(model, passed) for passed in self._refuting)

    def refute(self, new: Bugs, model: Bugs, hits: list[Failed]) -> bool:
        """Look for a pass that the model fails. A bug that is too broad shows soonest beside its hits."""
        cells, groups = {seen.cell for seen in hits}, dict.fromkeys(seen.group for seen in hits)
        near = list(dealt(map(self._evidence.passes_in, groups)))
        others = list(dealt(self._evidence.passes(suite)[:2000] for suite in _suites(new)))
        same = [seen for seen in (*near, *others) if seen.cell in cells]
        alike = list(dealt(self.like(hits, suite) for suite in _suites(new)))
        budget, work = self._simulation.budget, max(TRYING, 16 * hits[0].work)
        until = budget.spent + work
        for passed in dict.fromkeys(dealt([alike, same, near, others])):
            if budget.spent > until:
                break
            if passed.work <= work // 8 and self.refutes(passed, model):
                return True
        return False

    def like(self, hits: list[Failed], suite: str) -> list[Observed]:
        passes, budget = self._evidence.passes(suite), self._simulation.budget
        if suite not in self._alike:
            self._alike[suite] = Lookalikes(passes)
            budget.spent += _INDEXING * len(passes)
        budget.spent += len(passes)
        return self._alike[suite].of([seen for seen in hits if seen.suite.name == suite], _LOOKALIKES)

    def sweep(self, bugs: Bugs, allowance: float, stops: Callable[[Observed], bool]) -> bool:
        """Go on from where the last sweep ended, until a pass `stops` it or all have met these bugs."""
        budget, suites = self._simulation.budget, _suites(bugs)
        passes = {suite: self._evidence.passes(suite) for suite in suites}
        while suites := [its for its in suites if self._met[its] < len(passes[its])]:
            suite = min(suites, key=lambda its: self._work[its])
            passed = passes[suite][self._tried[suite] % len(passes[suite])]
            if self.swept + passed.work > allowance:
                break
            before = budget.spent
            self._tried[suite] += 1
            self._met[suite] += 1
            stopped = stops(passed)
            self._work[suite] += budget.spent - before
            if stopped:
                return True
        return False

    def start_over(self) -> None:
        """A bug was added, which no pass has met yet."""
        self._met.clear()
