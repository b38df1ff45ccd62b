"""Which catalogued faults give a backend's wrong output, and what its failures share.

It needs only a run's record: each failure's fingerprint, and which cases passed. A fault is named only if
the simulator, with that fault planted, gives the backend's bits on most sampled failures where the fault
makes a difference, alone or with one other, and fails no sampled case that the backend passed.
"""

import pickle
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice, zip_longest
from typing import TypeVar

from ...adapters.catalogue import CATALOGUE, Bug, Faulty
from ...conformance.errors import InputError
from ...conformance.outcome import OTHER_ARITHMETIC, Status
from ...conformance.registry import suite_of
from ...conformance.rng import Stream
from ...conformance.store.vectorset import VectorSet
from ...conformance.suite import Case
from ..results.report import Diagnosis, Failure, Report
from ..results.run_results import RunResults
from ..results.statuses import FAILING, LETTERS
from ..run.case_runner import CaseRunner
from .common_traits import what_is_shared

T = TypeVar("T")
SECONDS = 9.0
"""Of processor time, so that a busy machine gives the same diagnosis."""
_LOADING_SECONDS, _REFUTING_SECONDS = 2.0, 0.3
_FAILING_GROUPS, _OTHER_GROUPS = 10, 6
_FAILURES, _DESCRIBED, _LIKE = 40, 1200, 200
_MOST_FAULTS, _MOST_RIVALS, _SCREEN = 5, 4, 8
_LARGE_BYTES, _HUGE_BYTES = 20_000, 1_000_000


@dataclass
class _Sample:
    failures: list[tuple[Case, Failure]] = field(default_factory=list)
    passes: list[Case] = field(default_factory=list)
    described: dict[str, list[tuple[Case, frozenset[str]]]] = field(default_factory=dict)
    """By suite, some of the passes with their traits."""

    def shared(self, suite: str, common: Iterable[str], failures: int) -> str:
        return what_is_shared(common, failures, [traits for _, traits in self.described.get(suite, ())])


@dataclass
class _Trial:
    fault: Bug
    outputs: dict[int, str]
    hits: list[int] = field(default_factory=list)
    """The sampled failures on which the fault gives the backend's bits."""
    misses: list[int] = field(default_factory=list)
    """Those on which it makes a difference, but not that one."""


def _size(case: Case) -> int:
    """A measure of the time that it takes to simulate the case."""
    return len(pickle.dumps(case))


def _shuffled(items: Sequence[T]) -> list[T]:
    return [items[index] for index in Stream("diagnosis", 0).permutation(len(items))]


def _dealt(piles: Sequence[Sequence[T]]) -> Iterator[T]:
    """One from each pile in turn, so that small piles are heard too."""
    return (item for item in chain(*zip_longest(*piles)) if item is not None)


def _by_family(groups: Sequence[str]) -> list[str]:
    families: dict[str, list[str]] = {}
    for group in _shuffled(groups):
        families.setdefault(group.rpartition("/")[0], []).append(group)
    return list(_dealt(list(families.values())))


def _sample(results: RunResults, vectors: VectorSet) -> _Sample:
    passed, deadline = LETTERS[Status.PASSED], time.process_time() + _LOADING_SECONDS
    failing = _by_family(
        [g for g in results.groups if any(LETTERS[status] in results.letters(g) for status in FAILING)]
    )
    suites = {suite_of(group).name for group in failing}
    others = _by_family(
        [
            g
            for g in results.groups
            if g not in failing and suite_of(g).name in suites and passed in results.letters(g)
        ]
    )
    piles: dict[tuple[str, str], list[tuple[Case, Failure]]] = {}
    passes = []
    # A custom set has a group for each case, so the limits on groups would leave out too much.
    scale = 20 if results.conditions.tier == "custom" else 1
    for group in _dealt([failing[: _FAILING_GROUPS * scale], others[: _OTHER_GROUPS * scale]]):
        cases = vectors.load(group)
        by_id = {case.id: case for case in cases}
        drawn = _shuffled([its for its in results.failures([group]) if its.output])[:_FAILURES]
        for failure in sorted(drawn, key=lambda its: _size(by_id[its.id]) > _LARGE_BYTES):
            piles.setdefault((group, failure.kind), []).append((by_id[failure.id], failure))
        passes.append(
            _shuffled(
                [case for case, letter in zip(cases, results.letters(group), strict=True) if letter == passed]
            )
        )
        if time.process_time() > deadline:
            break
    failures = list(islice(_dealt(list(piles.values())), _FAILURES))
    # One huge case would use up the time of the whole search.
    sample = _Sample(
        [its for its in failures if _size(its[0]) < _HUGE_BYTES] or failures, list(_dealt(passes))
    )
    for name in suites:
        own = (case for case in sample.passes if suite_of(case.id).name == name)
        sample.described[name] = [(case, suite_of(name).traits(case)) for case in islice(own, _DESCRIBED)]
    return sample


class _Search:
    def __init__(self, report: Report, sample: _Sample, suspects: Sequence[Bug], deadline: float) -> None:
        self.report, self.sample, self.suspects, self.deadline = report, sample, suspects, deadline
        self.slowest = 0.0
        """The longest that one case has taken; none is started with less time left."""
        self.chosen: list[str] = []
        self.outputs = dict.fromkeys(range(len(sample.failures)), "")
        """For each failure that is still unexplained, the output of the simulator with the chosen faults."""

    def _model(self, *faults: Bug) -> CaseRunner:
        report = self.report
        adapter = Faulty(",".join([*self.chosen, *(fault.name for fault in faults)]), report.arithmetic)
        support = report.backend.support
        relaxed = {"accumulator_bits": support.accumulator_bits, "flush_subnormals": support.flush_subnormals}
        return CaseRunner(adapter, report.level, report.arithmetic, relaxed)

    def _output(self, model: CaseRunner, case: Case) -> str:
        start = time.process_time()
        if start + self.slowest > self.deadline:
            raise TimeoutError
        (outcome,) = model.outcomes(suite_of(case.id), [case])
        self.slowest = max(self.slowest, time.process_time() - start)
        return outcome.output

    def _trial(self, fault: Bug, screen: list[int]) -> _Trial:
        model, trial = self._model(fault), _Trial(fault, dict(self.outputs))
        for place, index in enumerate([*screen, *(index for index in self.outputs if index not in screen)]):
            if (place >= len(screen) and not trial.hits) or len(trial.misses) > 5 + len(trial.hits):
                break
            case, failure = self.sample.failures[index]
            if suite_of(case.id).name in fault.suites:
                output = trial.outputs[index] = self._output(model, case)
                trial.hits += [index] * (output == failure.output)
                trial.misses += [index] * (output not in (failure.output, self.outputs[index]))
        return trial

    def _mostly_right(self, trial: _Trial, others: Sequence[_Trial]) -> bool:
        """Where two faults meet in a case, neither gives its bits alone: try misses with a second."""
        if len(trial.hits) > len(trial.misses):
            return True
        missed = [self.sample.failures[index] for index in trial.misses]
        for other in islice((its for its in others if set(its.hits).isdisjoint(trial.hits)), _MOST_RIVALS):
            model = self._model(trial.fault, other.fault)
            if all(self._output(model, case) == failure.output for case, failure in missed):
                return True
        return False

    def _refuted(self, fault: Bug, hits: list[int]) -> bool:
        """Tell whether the fault fails a case that the backend passed. Each suite gets an equal time."""
        model = self._model(fault)
        traits = [
            suite_of(case.id).traits(case) for case, _ in (self.sample.failures[index] for index in hits)
        ]
        for suite in fault.suites:
            # A fault that is too broad shows soonest on cases like the failures that it explains.
            likeness = Counter(trait for its in traits for trait in its)
            known = sorted(
                self.sample.described.get(suite, ()), key=lambda its: -sum(likeness[t] for t in its[1])
            )
            rest = (case for case in self.sample.passes if suite_of(case.id).name == suite)
            until = time.process_time() + _REFUTING_SECONDS
            for case in chain((case for case, _ in known[:_LIKE]), rest):
                if _size(case) < _HUGE_BYTES and self._output(model, case):
                    return True
                if time.process_time() > until:
                    break
        return False

    def findings(self) -> Iterator[Diagnosis]:
        """Try all the suspects on a few failures at a time, and those that match on all the rest."""
        screened: set[int] = set()
        while screen := [index for index in self.outputs if index not in screened][:_SCREEN]:
            if found := self._best(screen):
                yield found
            else:
                screened.update(screen)

    def _best(self, screen: list[int]) -> Diagnosis | None:
        trials = [self._trial(fault, screen) for fault in self.suspects if fault.name not in self.chosen]
        ranked = sorted((trial for trial in trials if trial.hits), key=lambda trial: -len(trial.hits))
        for place, trial in enumerate(ranked):
            fault, hits = trial.fault, trial.hits
            if not self._mostly_right(trial, ranked) or self._refuted(fault, hits):
                continue
            rivals = [
                other.fault
                for other in ranked[place + 1 :]
                if other.hits == hits and len(other.misses) <= max(len(trial.misses), len(hits) - 1)
            ][:_MOST_RIVALS]
            alternatives = []
            for rival in rivals:
                try:
                    alternatives += [] if self._refuted(rival, hits) else [rival.name]
                except TimeoutError:
                    alternatives.append(rival.name)
            self.chosen.append(fault.name)
            self.outputs = {index: output for index, output in trial.outputs.items() if index not in hits}
            cases = [self.sample.failures[index][0] for index in hits]
            suite = suite_of(cases[0].id)
            common = frozenset.intersection(*(suite_of(case.id).traits(case) for case in cases))
            return Diagnosis(
                name=fault.name,
                summary=fault.summary,
                reproduced=len(hits),
                sampled=len(self.sample.failures),
                example=min((case.id for case in cases), key=len),
                shared=self.sample.shared(suite.name, common, len(cases)),
                alternatives=tuple(alternatives),
            )
        return None


def diagnose(report: Report, results: RunResults, vectors: VectorSet, seconds: float = SECONDS) -> None:
    """Fill in the report's diagnoses, its note on them, and what each group of failures shares."""
    if not report.failure_groups:
        return
    deadline = time.process_time() + seconds
    try:
        sample = _sample(results, vectors)
    except InputError as error:
        report.diagnosis_note = f"No diagnosis: {error}"
        return
    for group in report.failure_groups:
        group.shared = sample.shared(group.suite, group.traits, group.count)
    only_sums = all(group.kind == OTHER_ARITHMETIC for group in report.failure_groups)
    suspects = [
        fault for fault in CATALOGUE if not only_sums or fault.permitted or fault.area == "arithmetic"
    ]
    search, late = _Search(report, sample, suspects, deadline), False
    try:
        for found in islice(search.findings(), _MOST_FAULTS):
            report.diagnoses.append(found)
    except TimeoutError:
        late = True
    rest = f"{len(search.outputs)} of {len(sample.failures)} sampled failures"
    if not sample.failures:
        report.diagnosis_note = "The failures have no output to compare with the catalogued faults."
    elif late:
        report.diagnosis_note = f"Time ran out with {rest} unexplained; narrow the run with -k."
    elif search.outputs:
        report.diagnosis_note = (
            f"No {'further ' * bool(report.diagnoses)}catalogued fault matches: {rest} are unexplained."
        )
    if only_sums:
        advice = "--level portable accepts every failure; `tilecert probe` finds how the backend sums."
        report.diagnosis_note = f"{report.diagnosis_note} {advice}".strip()
    elif any(suite_of(sample.failures[index][0].id).name == "matmul" for index in search.outputs):
        report.diagnosis_note += (
            " `tilecert shrink` reduces one; `tilecert probe` finds how the backend sums."
        )
