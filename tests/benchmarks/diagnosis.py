"""How often the diagnosis names a planted fault first: python -m tests.benchmarks.diagnosis [FAULT]...

A whole run for each fault would take hours. So each fault gets one case in 23 of its suites, and all of the
smallest group that catches it. That is judged and diagnosed by the code that `certify` uses.
"""

import sys
import time
from functools import cache

from tilecert.adapters.catalogue import CATALOGUE
from tilecert.conformance.outcome import Level
from tilecert.conformance.registry import suite_of
from tilecert.conformance.store.parallel import each_group
from tilecert.conformance.store.vectorset import VectorSet, open_set
from tilecert.harness.results.findings import Findings
from tilecert.harness.results.statuses import FILTERED
from tilecert.harness.results.verdict import conclude
from tilecert.harness.run.case_runner import CaseRunner
from tilecert.harness.run.schedule import new_results, unknown_backend
from tilecert.harness.run.settings import job_count, make_settings
from tilecert.harness.triage.diagnosis import SECONDS, diagnose

STRIDE = 23


@cache
def _cases(group):
    return open_set().load(group)


class _Loaded(VectorSet):
    def load(self, group):
        return _cases(group)


def _run(runner, group, first, stride):
    suite, cases, findings = suite_of(group), _cases(group), Findings(group, 0)
    chosen = range(first, len(cases), stride)
    for position, outcome in zip(chosen, runner.outcomes(suite, cases[first::stride]), strict=True):
        findings.letters += FILTERED * (position - len(findings.letters))
        findings.add(suite, cases[position], outcome, None)
    return findings


def diagnosed(name, seconds=SECONDS):
    """Give the report on a backend with this fault, and the processor time that its diagnosis took."""
    fault = next(its for its in CATALOGUE if its.name == name)
    settings, vectors = make_settings(name, suites=fault.suites), _Loaded(open_set().manifest, None)
    results = new_results(settings, vectors, unknown_backend(settings))
    runner = CaseRunner(fault.build(), Level.STRICT, "pto", {})
    runs = {group: _run(runner, group, 0, STRIDE) for group in results.groups}
    likely = sorted(runs, key=lambda group: (not runs[group].failures, len(_cases(group))))
    for group in likely:
        runs[group] = _run(runner, group, 0, 1)
        if runs[group].failures:
            break
    for findings in runs.values():
        results.add(findings)
    report, start = conclude(results), time.process_time()
    diagnose(report, results, vectors, seconds)
    return report, time.process_time() - start


def main():
    names, right, slowest = sys.argv[1:] or [fault.name for fault in CATALOGUE], 0, 0.0
    for name, (report, seconds) in each_group(diagnosed, names, job_count(None), lambda *_: None):
        found = [(its.name, *its.alternatives) for its in report.diagnoses]
        slowest = max(slowest, seconds)
        if found and found[0][0] == name:
            right += 1
        else:
            print(f"{name}: {found} {report.diagnosis_note}")
    print(f"named first: {right} of {len(names)}; the slowest diagnosis took {slowest:.1f} s")


if __name__ == "__main__":
    main()
