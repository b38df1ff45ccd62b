"""Runs in this process, on a share of the vectors, judged and diagnosed by the code that `certify` uses."""

from functools import cache

import numpy as np

from tilecert.adapters.catalogue import CATALOGUE
from tilecert.conformance.registry import suite_of
from tilecert.conformance.store.vectorset import VectorSet, open_set
from tilecert.conformance.suite.outcome import Level
from tilecert.harness.diagnosis.diagnosis import diagnose
from tilecert.harness.options import Options
from tilecert.harness.results.findings import Findings
from tilecert.harness.results.report import BackendRecord
from tilecert.harness.results.statuses import FILTERED
from tilecert.harness.results.verdict import conclude
from tilecert.harness.run.case_runner import CaseRunner
from tilecert.harness.run.schedule import new_results
from tilecert.harness.run.settings import make_settings


@cache
def cases_of(group):
    return open_set().load(group)


class _Loaded(VectorSet):
    def load(self, group):
        return cases_of(group)


def groups_in(*starts):
    return [group for group in open_set().groups if f"{group}/".startswith(starts)]


def run(adapter, groups, chosen=lambda position, case: True, level=Level.STRICT):
    runner = CaseRunner(adapter, level, "pto", {})
    suites = list(dict.fromkeys(suite_of(group).name for group in groups))
    record = BackendRecord(
        name="model",
        options={},
        identity="model",
        methods=tuple(sorted(runner.methods)),
        support=runner.support,
    )
    results = new_results(make_settings(Options("model", suites=suites, level=level)), open_set(), record)
    for group in groups:
        suite, findings = suite_of(group), Findings(group, 0)
        asked = [(position, case) for position, case in enumerate(cases_of(group)) if chosen(position, case)]
        with np.errstate(all="ignore"):
            outcomes = list(runner.outcomes(suite, [case for _, case in asked]))
        for (position, case), outcome in zip(asked, outcomes, strict=True):
            findings.marks += FILTERED * (position - len(findings.marks))
            findings.add(suite, case, outcome, None)
        results.add(findings)
    return results


def diagnosed(results, without=(), effort=1):
    report, catalogue = conclude(results), [bug for bug in CATALOGUE if bug.name not in without]
    diagnose(report, results, lambda: _Loaded(open_set().manifest, None), effort, catalogue)
    return report
