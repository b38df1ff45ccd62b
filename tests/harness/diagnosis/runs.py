"""Runs in this process, on a share of the vectors, judged and diagnosed by the code that `certify` uses."""

import math
from contextlib import closing
from functools import cache

import numpy as np

from tilecert.adapters.catalogue import CATALOGUE
from tilecert.conformance.registry import suite_of
from tilecert.conformance.store.vectorset import VectorSet, open_set
from tilecert.conformance.suite.outcome import Level
from tilecert.harness.diagnosis.diagnosis import diagnose
from tilecert.harness.experiments.experimenter import Experimenter
from tilecert.harness.options import Options
from tilecert.harness.results.findings import Findings
from tilecert.harness.results.report import BackendRecord
from tilecert.harness.results.statuses import FILTERED
from tilecert.harness.results.verdict import conclude
from tilecert.harness.run.case_runner import CaseRunner
from tilecert.harness.run.schedule import new_results
from tilecert.harness.run.settings import make_settings

_ADDED_TO = {}


def added_groups(adapter):
    """Give the groups of the adapter's contracts, which `run` can then take."""
    runner = CaseRunner(adapter, Level.STRICT, "pto", {})
    vectors = open_set().extended(runner.support, runner.methods, ["gemm-call"])
    _ADDED_TO.update(dict.fromkeys(vectors.added, vectors))
    return [group for group in vectors.groups if group in vectors.added]


@cache
def cases_of(group):
    return (_ADDED_TO.get(group) or open_set()).load(group)


class _Loaded(VectorSet):
    def load(self, group):
        return cases_of(group)


def modest(_, case):
    return math.prod(suite_of(case.id).extent(case) or ()) <= 2**21


def groups_in(*starts):
    return [group for group in open_set().groups if f"{group}/".startswith(starts)]


def run(adapter, groups, chosen=lambda position, case: True, level=Level.STRICT, gives_up=lambda _: False):
    runner = CaseRunner(adapter, level, "pto", {})
    suites = list(dict.fromkeys(suite_of(group).name for group in groups))
    record = BackendRecord(
        name="model",
        options={},
        identity="model",
        methods=tuple(sorted(runner.methods)),
        support=runner.support,
    )
    results = new_results(
        make_settings(Options("model", suites=suites, level=level)),
        _ADDED_TO.get(groups[0]) or open_set(),
        record,
    )
    for group in groups:
        suite, findings = suite_of(group), Findings(group, 0)
        asked = [(position, case) for position, case in enumerate(cases_of(group)) if chosen(position, case)]
        with (
            np.errstate(all="ignore"),
            closing(runner.outcomes(suite, [case for _, case in asked])) as outcomes,
        ):
            for (position, case), outcome in zip(asked, outcomes, strict=True):
                findings.marks += FILTERED * (position - len(findings.marks))
                findings.add(suite, case, outcome, None)
                if gives_up(outcome):
                    results.add(findings)
                    return results
        results.add(findings)
    return results


def asking(adapter, level=Level.STRICT):
    runner = CaseRunner(adapter, level, "pto", {})
    return lambda case: next(runner.outcomes(suite_of(case.id), [case]))


def analysed(results, without=(), effort=1, ask=None):
    """Give the report, and the clusters with their cases."""
    report, catalogue = conclude(results), [bug for bug in CATALOGUE if bug.name not in without]
    return report, diagnose(
        report,
        results,
        lambda: _Loaded(open_set().manifest, None),
        effort,
        ask and Experimenter(ask),
        catalogue,
    )


def diagnosed(results, without=(), effort=1, ask=None):
    return analysed(results, without, effort, ask)[0]


def investigated(adapter, groups, chosen=modest, level=Level.PORTABLE, without=()):
    """Give the clusters of a run whose backend is still there to ask."""
    return diagnosed(run(adapter, groups, chosen, level), without, ask=asking(adapter, level)).clusters
