"""Sorting failures into clusters: by catalogued bug, then by hypothesis, and the rest by what they share."""

import contextlib
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ...adapters.catalogue import CATALOGUE, Bug
from ...conformance.numerics.environment import in_default_environment
from ...conformance.suite.outcome import OTHER_ARITHMETIC, Level
from ..results.report import Behaviour, Cluster, Experiment
from .budget import SECOND, Budget, OutOfWork
from .coincidence import confirmed
from .evidence import WRONG_RESULT, Asking, Evidence, Failed, grouped, smallest, without
from .fitting import Fit, Fitting, reproduces
from .likeness import NearbyPasses
from .placing import message_of
from .search import BugSearch
from .sentences import NO_PATTERN, UNSTEADY, permitted_difference, sentences
from .simulation import Simulation, Suspect
from .traits import SharedTraits, only_with, plain_traits

Try = Callable[[Failed, Callable[[Failed], bool]], Experiment | None]
"""Experiments on a failure, given a test of whether a further one may have the same cause."""
_SEARCHING, _CONFIRMING, _DESCRIBING, _FITTING = 10, 1.5, 2, 3
"""The work of each step at an effort of 1, in units of SECOND."""
_MOST_ROUNDS, _MOST_WORDINGS, _MOST_EXAMINED = 10, 6, 3000
_PARTICULARS = re.compile(r"\b(?:\w*\d\w*(?:,\d+)*|[A-Z_]{4,})\b")


class Found(NamedTuple):
    cluster: Cluster
    members: list[Failed]
    """Those that were examined."""
    suspect: Suspect | None = None
    fit: Fit | None = None


def _lies_beyond(experiment: Experiment, seen: Failed) -> bool:
    """Tell whether the failure has the sizes and features that the shrunk case could not do without."""
    sizes = zip(seen.shape_sent or (), experiment.passing_sizes, strict=False)
    has_all = all(size > passing for size, passing in sizes if passing)
    return seen.case.id == experiment.origin or (has_all and plain_traits(seen) >= set(experiment.features))


class Analysis:
    def __init__(
        self,
        asking: Asking,
        evidence: Evidence,
        effort: float = 1,
        catalogue: Sequence[Bug] = CATALOGUE,
        unsteady: Mapping[str, Behaviour] | None = None,
        experiment: Try | None = None,
        stored: Sequence[Experiment] = (),
    ) -> None:
        """`unsteady` has the kinds of failure that come and go, whose outputs and traits prove nothing."""
        self._unit, self._unsteady, nearby = max(effort, 1) * SECOND, unsteady or {}, NearbyPasses(evidence)
        # What the level permits is never the cause.
        causes = (bug for bug in catalogue if not (bug.permitted and asking.level is Level.PORTABLE))
        bugs = [bug for bug in causes if asking.revision in bug.revisions]
        simulation = Simulation(asking.arithmetic, Budget(int(_SEARCHING * effort * SECOND)))
        self.search = BugSearch(simulation, evidence, nearby, bugs)
        self.alternatives: dict[Suspect, list[Suspect]] = {}
        self.traits = SharedTraits(evidence, self._budget(_DESCRIBING))
        self.fitting = Fitting(nearby, self._budget(_FITTING))
        self._try, self.experiments = experiment, {each.origin: each for each in stored}

    @in_default_environment
    def clusters(self) -> list[Found]:
        search, failures = self.search, self.search.evidence.failures
        steady = (seen for seen in failures if seen.failure.kind not in self._unsteady)
        comparable = [seen for seen in steady if seen.failure.output]
        with np.errstate(all="ignore"):
            search.run(comparable)
            search.simulation.budget = self._budget(_CONFIRMING)
            self.alternatives = confirmed(search)
            found = [self._named(suspect) for suspect in self.alternatives if search.given_by(suspect)]
            # Those that the search did not reach may well have one of its bugs.
            named = {seen.failure.kind for seen in search.causes}
            unreached = [seen for seen in without(comparable, search.unmatched) if seen.failure.kind in named]
            sorts = grouped(without(failures, unreached), self._sort)
            for members in sorted(sorts, key=lambda each: (each[0].failure.status == "error", -len(each))):
                found += self._unnamed(members[:_MOST_EXAMINED])
        return found

    def cause_of(self, seen: Failed) -> Suspect | None:
        """Name the bug found that gives a further failure."""
        search = self.search
        search.simulation.budget = Budget(SECOND)
        with contextlib.suppress(OutOfWork), np.errstate(all="ignore"):
            if search.simulation.gives(search.found, seen):
                return search.main_cause(search.found, seen)
        return None

    def _budget(self, seconds: float) -> Budget:
        return Budget(int(seconds * self._unit))

    def _sort(self, seen: Failed) -> tuple[str, bool]:
        """Hypotheses on a product say nothing of a result that is none."""
        sort = seen.failure.kind if seen.failure.kind in self._unsteady else seen.sort
        return sort, sort == WRONG_RESULT and not seen.suite.shape(seen.case)

    def _named(self, suspect: Suspect) -> Found:
        members, bug = self.search.given_by(suspect), suspect.bug
        confined = [*([f"only in {suspect.side}"] if suspect.side else []), only_with(suspect.scope)]
        cluster = self._cluster(members, ", ".join(filter(None, [bug.summary, *confined])), suspect.scope)
        cluster.bug, cluster.permitted = bug.name, bug.permitted
        return Found(cluster, members, suspect)

    def _unnamed(self, failures: list[Failed]) -> Iterator[Found]:
        kind = failures[0].failure.kind
        if behaviour := self._unsteady.get(kind):
            cluster = self._cluster(failures, UNSTEADY[behaviour])
            cluster.shared, cluster.steady = "", False
            yield Found(cluster, failures)
        elif kind == OTHER_ARITHMETIC:
            for members in grouped(failures, permitted_difference):
                cluster = self._cluster(members, permitted_difference(members[0]))
                cluster.permitted = True
                yield Found(cluster, members)
        elif failures[0].sort == WRONG_RESULT:
            yield from self._investigated(failures)
        else:
            # Without a result to read, the message is the explanation. Its numbers and types may vary.
            worded = grouped(failures, lambda seen: _PARTICULARS.sub("", message_of(seen.failure)))
            for members in worded if len(worded) <= _MOST_WORDINGS else [failures]:
                yield from self._investigated(members)

    def _investigated(self, rest: list[Failed]) -> list[Found]:
        """Take the largest part each time. What its explanation does not cover is parted again."""
        found: dict[object, Found] = {}
        for _ in range(_MOST_ROUNDS if any(seen.can_vary for seen in rest) else 0):
            part = self.traits.parts(rest)[0]
            fit = self.fitting.best(part, rest, None) if part[0].sort == WRONG_RESULT else None
            members = fit.reproduced if fit else part
            experiment = self._experiment(members, fit)
            if experiment and experiment.varies:
                fit = None
            if experiment and experiment.misread and not (fit and fit.hypothesis.complete):
                fit = self.fitting.best(members, rest, experiment.misread) or fit
                members = fit.reproduced if fit else part
                if all(seen.case.id != experiment.origin for seen in members):
                    experiment = None
            key: object = len(found)
            if experiment and not (fit and fit.hypothesis.complete):
                members = [seen for seen in members if _lies_beyond(experiment, seen)]
                key = experiment.boundary if re.search("passes at|, fails with", experiment.boundary) else key
            rest = without(rest, [*members, *set(fit.untried if fit else ()).intersection(part)])
            if key in found:  # two parts that come to the same boundary are one
                members, fit = found[key].members + members, None
            found[key] = self._explained(members, fit, experiment)
            if not rest:
                return list(found.values())
        return [*found.values(), self._explained(rest, None, None)]

    def _experiment(self, members: list[Failed], fit: Fit | None) -> Experiment | None:
        def is_alike(seen: Failed) -> bool:
            return not self.cause_of(seen) and (not fit or reproduces(fit.hypothesis, seen))

        if stored := [seen for seen in members if seen.case.id in self.experiments]:
            return self.experiments[smallest(stored).case.id]
        origins = [seen for seen in members if seen.can_vary]
        if self._try and origins and (done := self._try(smallest(origins), is_alike)):
            return self.experiments.setdefault(done.origin, done)
        return None

    def _explained(self, members: list[Failed], fit: Fit | None, experiment: Experiment | None) -> Found:
        explanation = " ".join(sentences(members, fit, experiment))
        boundary = experiment.boundary if experiment else ""
        cluster = self._cluster(members, explanation or NO_PATTERN, fit.scope if fit else (), boundary)
        cluster.explained = bool(explanation)
        if experiment:
            cluster.shrunk, cluster.note = experiment.shrunk, f"Shrunk: {experiment.message}"
        return Found(cluster, members, fit=fit)

    def _cluster(
        self, members: list[Failed], explanation: str, scope: Iterable[str] = (), boundary: str = ""
    ) -> Cluster:
        example, shared = smallest(members).failure.id, only_with(scope or self.traits.of(members, boundary))
        return Cluster(explanation=explanation, shared=shared, example=example, examined=len(members))
