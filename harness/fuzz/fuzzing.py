"""Judging fresh cases, and reducing their failures to one small case for each cluster."""

import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ...conformance.registry import SUITES, suite_of
from ...conformance.store.vectorset import open_set
from ...conformance.suite.edition import Edition
from ...conformance.suite.outcome import Outcome, Status
from ...conformance.suite.record import Case
from ...conformance.suite.support import Support
from ..diagnosis.analysis import Analysis, Found
from ..diagnosis.budget import SECOND
from ..diagnosis.evidence import Asking, Evidence, Failed, Observed, grouped
from ..probe.scope import find_scope
from ..probe.target import PRODUCT_METHODS, Target
from ..results.findings import failure_of
from ..results.known import KnownFailures
from ..results.report import Cluster, KnownEntry
from ..results.statuses import FAILING
from ..run.backend import Backend
from ..run.settings import Settings
from .fresh_cases import fresh_cases
from .shrinking import shrink

_SHRINK_SECONDS = 30.0
_KEPT_FAILURES, _KEPT_PASSES, _KEPT_WORK = 2000, 3000, 4 * SECOND
"""Bounds on what is held for diagnosis. Work stands for the size of the cases."""
_REFUSALS_OF_CELL, _REFUSALS_OF_SUITE, _MOST_WASTED_IN_A_ROW = 3, 200, 3000
_KNOWN_OF_A_REASON = 12


@dataclass(frozen=True)
class FuzzFinding:
    cluster: Cluster
    known: bool
    case: Case
    outcome: Outcome
    """The smallest case and how it fails; shrunk, unless it is known."""


class Fuzzer:
    def __init__(self, backend: Backend, settings: Settings, edition: Edition) -> None:
        self._backend, self._settings, self._edition = backend, settings, edition
        self._record = backend.open()
        self.counts: Counter[Status] = Counter()
        self.learnt: Support | None = None
        """The products that the backend turned out to take, once it has refused one."""
        self._answered: set[object] = set()
        self._refused: Counter[object] = Counter()
        self._failures: dict[Failed, Outcome] = {}
        self._passes: dict[str, list[Observed]] = {}
        self._held: Counter[object] = Counter()
        self._not_exercised: set[str | None] = set()
        judging = settings.level, settings.arithmetic, edition.revision
        self._asking = Asking(self._record, *judging, self._not_exercised, fell_back=True)

    def run(self, suites: Sequence[str], seed: int, most: int | None, seconds: float) -> None:
        deadline, left, wasted = time.monotonic() + seconds, list(suites), 0
        for case in fresh_cases(left, seed, self._support, self._edition):
            ran = self.counts.total() - self.counts[Status.UNSUPPORTED]
            if ran == most or wasted == _MOST_WASTED_IN_A_ROW or time.monotonic() > deadline:
                return
            suite = suite_of(case.id)
            wasted = 0 if self._is_worth_asking(case) and self._judge(case) else wasted + 1
            if self._is_refused(suite.name, _REFUSALS_OF_SUITE) and suite.name in left:
                left.remove(suite.name)

    def _support(self, suite: str) -> Support:
        learnt = SUITES[suite].methods & PRODUCT_METHODS and self.learnt
        return learnt or self._record.support

    def _is_refused(self, what: object, times: int) -> bool:
        return self._refused[what] >= times and what not in self._answered

    def _is_worth_asking(self, case: Case) -> bool:
        suite = suite_of(case.id)
        sort = suite.name, suite.cell(case), bool(suite.shape(case))
        if suite.scope(case, self._support(suite.name)) and not self._is_refused(sort, _REFUSALS_OF_CELL):
            return True
        self._refused[suite.name] += 1
        return False

    def _judge(self, case: Case) -> bool:
        suite, outcome = suite_of(case.id), self._backend.judge(case)
        sorts = suite.name, (suite.name, suite.cell(case), bool(suite.shape(case)))
        self.counts[outcome.status] += 1
        if outcome.status is Status.UNSUPPORTED:
            self._refused.update(sorts)
            if not self.learnt and suite.shape(case) and suite.methods & PRODUCT_METHODS:
                target = Target.of(self._backend, self._record, self._edition.revision)
                self.learnt = find_scope(target) or self._record.support
            return False
        self._answered.update(sorts)
        self._not_exercised.update(outcome.not_exercised)
        if outcome.status in FAILING:
            if self._has_room(outcome.kind, seen := self._failed(case, outcome), _KEPT_FAILURES):
                self._failures[seen] = outcome
        elif outcome.status is Status.PASSED:
            passed = Observed(case, suite, f"{suite.name}/fuzz", self._asking)
            if self._has_room(passed.group, passed, _KEPT_PASSES):
                self._passes.setdefault(passed.group, []).append(passed)
        return True

    def _failed(self, case: Case, outcome: Outcome) -> Failed:
        suite, failure = suite_of(case.id), failure_of(case, outcome)
        return Failed(case, suite, f"{suite.name}/fuzz", self._asking, failure)

    def _has_room(self, sort: str, seen: Observed, most: int) -> bool:
        self._held[sort] += max(seen.work, _KEPT_WORK // most)
        return self._held[sort] - seen.work <= _KEPT_WORK

    def _listed(self, known: Mapping[str, KnownEntry]) -> Iterator[Failed]:
        """Run a few listed vectors of each reason, to learn how the known bugs fail."""
        vectors = open_set(self._settings.vectors, self._settings.tier, self._edition.revision)
        for entries in grouped(known.values(), lambda entry: entry.reason):
            listed = KnownFailures({entry.id: entry for entry in entries})
            groups = [group for group in vectors.groups if listed.may_match(group)]
            groups = groups[:: 1 + len(groups) // _KNOWN_OF_A_REASON]
            for group in groups:
                cases = [case for case in vectors.load(group) if listed.matching(case.id)]
                for case in cases[:: 1 + len(cases) * len(groups) // _KNOWN_OF_A_REASON]:
                    outcome = self._backend.judge(case)
                    if outcome.status in FAILING and listed.excuses(listed.matching(case.id), outcome):
                        yield self._failed(case, outcome)

    def findings(self) -> Iterator[FuzzFinding]:
        """Give one for each cluster. A cluster is known if a listed vector falls into it."""
        if not self._failures:
            return
        settings, known = self._settings, KnownFailures(self._settings.known)
        listed = list(self._listed(settings.known))
        analysis = Analysis(self._asking, Evidence([*self._failures, *listed], self._passes))
        for found in analysis.clusters():
            fresh = [seen for seen in found.members if seen in self._failures]
            if not fresh:
                continue
            new = [
                seen
                for seen in fresh
                if not known.excuses(known.matching(seen.case.id), self._failures[seen])
            ]
            is_known = not new or (found.cluster.explained and len(fresh) < len(found.members))
            found.cluster.count, smallest = len(fresh), min(new or fresh, key=lambda seen: seen.size)
            case, outcome = smallest.case, self._failures[smallest]
            if not is_known:
                case, outcome = self._shrunk(analysis, found, case, outcome)
            yield FuzzFinding(found.cluster, is_known, case, outcome)

    def _shrunk(self, analysis: Analysis, found: Found, case: Case, outcome: Outcome) -> tuple[Case, Outcome]:
        def same_bug(variant: Case, result: Outcome) -> bool:
            return analysis.cause_of(self._failed(variant, result)) == found.suspect

        return shrink(self._backend, case, outcome, _SHRINK_SECONDS, same_bug)
