"""Sorting failures into clusters: first by catalogued bug, and the rest by what their outputs show."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ...adapters.catalogue import Bug
from ...conformance.suite.outcome import Symptom
from ..results.report import Behaviour, Cluster
from . import clustering, review
from .budget import SECOND, Budget
from .common_traits import Traits, listed
from .evidence import Evidence, Failed, piles
from .search import Search
from .simulation import Asking, Simulation, in_order

_SEARCHING, _REVIEWING, _READING, _DESCRIBING = 12, 2, 2, 2
"""The work of each step at an effort of 1, in units of SECOND."""
_NEAR_MISSES = 3
_NO_PATTERN = "Wrong values that fit no pattern and no catalogued bug. `tilecert shrink` reduces the example."

_MAY_MEET = "The bugs of other clusters may meet in these, so mend those first."


class Found(NamedTuple):
    cluster: Cluster
    members: list[Failed]
    """Those that were examined."""
    bug: Bug | None = None


class Analysis:
    def __init__(
        self,
        asking: Asking,
        evidence: Evidence,
        suspects: Sequence[Bug],
        effort: float,
        unsteady: Mapping[str, Behaviour],
    ) -> None:
        """`unsteady` has the kinds of failure that come and go, whose outputs and traits prove nothing."""
        self._asking, self._unsteady, unit = asking, unsteady, int(max(effort, 1) * SECOND)
        self.traits = Traits(asking, evidence, Budget(_DESCRIBING * unit))
        simulation = Simulation(asking, Budget(int(_SEARCHING * effort * SECOND)))
        self.search = Search(simulation, evidence, suspects)
        self.search.run([its for its in evidence.failures if self._is_comparable(its)])
        self._reading = Budget(_READING * unit + max(0, simulation.budget.left))
        simulation.budget = Budget(_REVIEWING * unit)
        self._withdrawn = review.withdraw_doubtful(self.search, self.traits)

    def clusters(self) -> Iterator[Found]:
        for bug in in_order(self.search.bugs):
            if members := self.search.given_by(bug):
                cluster = self._cluster(members, bug.summary)
                cluster.bug, cluster.permitted = bug.name, bug.permitted
                yield Found(cluster, members, bug)
        rest = self._unnamed()
        symptoms = self._read(rest)
        examined = (its for its in rest if its in symptoms or not its.failure.excerpt)
        for members in piles(examined, lambda its: its.failure.kind):
            yield from self._of_one_kind(members, symptoms)

    def _is_comparable(self, seen: Failed) -> bool:
        return bool(seen.failure.output) and seen.failure.kind not in self._unsteady

    def _unnamed(self) -> list[Failed]:
        """Leave out those that the search did not reach, which may well have one of its bugs."""
        search, unmatched = self.search, set(self.search.unmatched)
        named = {its.failure.kind for its in search.causes}
        return [
            its
            for its in search.evidence.failures
            if its in unmatched or not self._is_comparable(its) or its.failure.kind not in named
        ]

    def _read(self, failures: Sequence[Failed]) -> dict[Failed, Sequence[Symptom]]:
        """Find the symptoms of as many as the budget allows, and of the first of each kind at any cost."""
        found, kinds, by = {}, set(), self._asking.criteria
        for seen in failures:
            excerpt, work = seen.failure.excerpt, 2 * seen.judging
            read = seen.suite.description.symptoms
            if excerpt and (work <= self._reading.left or seen.failure.kind not in kinds):
                self._reading.spent += work
                kinds.add(seen.failure.kind)
                found[seen] = read(seen.case, excerpt, by) if read else ()
        return found

    def _of_one_kind(self, members: list[Failed], symptoms: clustering.Symptoms) -> Iterator[Found]:
        if behaviour := self._unsteady.get(members[0].failure.kind):
            cluster = self._cluster(members, clustering.unsteady(members, symptoms, behaviour))
            cluster.shared, cluster.steady = "", False
            yield Found(cluster, members)
            return
        parts = list(clustering.sort_out(members, symptoms))
        several = len(self.search.bugs) + sum(bool(its.explanation) for its in parts) > 1
        for part in parts:
            cluster = self._cluster(part.members, part.explanation or _NO_PATTERN)
            cluster.explained, cluster.permitted = bool(part.explanation), part.permitted
            if several and not part.explanation:
                cluster.note = _MAY_MEET
            near = Counter(self._withdrawn[its] for its in part.members if its in self._withdrawn)
            if near:
                gives = [f"{bug.name} gives {count:,}" for bug, count in near.most_common(_NEAR_MISSES)]
                cluster.note = f"{listed(gives)} of these, but the other failures point to a wider bug."
            yield Found(cluster, part.members)

    def _cluster(self, members: Sequence[Failed], explanation: str) -> Cluster:
        example, shared = min(members, key=lambda its: its.size).failure.id, self.traits.shared(members)
        return Cluster(explanation=explanation, shared=shared, example=example, examined=len(members))
