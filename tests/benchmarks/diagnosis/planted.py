"""How well diagnosis names the catalogue's bugs: several at once, or each when it is taken out.

A whole run for each would take hours. So each gets one case in `--stride`, from a seeded start, of the first
suite in which each of its bugs shows, without the cases above `--largest` multiply-adds.
Where an absent bug fails none of those, it gets more.
"""

import math
import random
import time
from functools import partial

from tests.harness.diagnosis.runs import cases_of, diagnosed, groups_in, run
from tilecert.adapters.catalogue import CATALOGUE
from tilecert.conformance.registry import suite_of
from tilecert.conformance.store.parallel import each_group
from tilecert.conformance.suite.edition import DEFAULT_REVISION
from tilecert.conformance.suite.outcome import Level
from tilecert.harness.diagnosis.simulation import Suspect, planted
from tilecert.harness.run.case_runner import CaseRunner
from tilecert.harness.run.settings import job_count

BUGS = {bug.name: bug for bug in CATALOGUE if DEFAULT_REVISION in bug.revisions}


def _run(bugs, seed, options, stride=None, largest=None):
    suites = {suite for bug in bugs for suite in bug.suites[: 2 if bug.suites[0] == "legality" else 1]}
    stride, largest = stride or options.stride, largest or options.largest
    start = random.Random(seed).randrange(stride)

    def chosen(position, case):
        suite = suite_of(case.id)
        shape = suite.extent(case)
        # Vectors that must be rejected are few, cheap and each unlike the rest.
        if shape is None and suite.name != "legality":
            return True
        return position % stride == start and math.prod(shape or ()) <= largest

    return run(planted(frozenset(map(Suspect, bugs))), groups_in(*(f"{suite}/" for suite in suites)), chosen)


def _outputs(bugs, cases):
    runner = CaseRunner(planted(frozenset(map(Suspect, bugs))), Level.STRICT, "pto", {})
    return (next(runner.outcomes(suite_of(case.id), [case])).output for case in cases)


def _failures(results):
    """Give each failing case with the backend's output, in a seeded order."""
    found = []
    for group in results.groups:
        if outputs := {failure.id: failure.output for failure in results.failures([group])}:
            found += [(case, outputs[case.id]) for case in cases_of(group) if case.id in outputs]
    random.Random(0).shuffle(found)
    return found


def _differs(bugs, failures):
    outputs = _outputs(bugs, (case for case, _ in failures))
    return any(ours != theirs for ours, (_, theirs) in zip(outputs, failures, strict=True))


def mixture(options, seed):
    """Give the bugs planted, those without which some failure would differ, the names found and the time."""
    rng = random.Random(f"mixture {seed}")
    bugs = set(rng.sample(list(BUGS.values()), rng.randint(2, 6)))
    results = _run(bugs, seed, options)
    failures = _failures(results)
    causing = {bug.name for bug in bugs if _differs(bugs - {bug}, failures)}
    start = time.process_time()
    found = [(each.name, *each.alternatives) for each in diagnosed(results).diagnoses]
    return {bug.name for bug in bugs}, causing, found, time.process_time() - start


def absent(options, name):
    """Give whether the bug fails a case, and the names given in its place that have other bits in the run.

    Those have the same bits if, planted together, they give every failure, and the run's passes too.
    """
    for denser in ((), (5, math.inf), (1, math.inf)):
        results = _run([BUGS[name]], name, options, *denser)
        if failures := _failures(results):
            break
    found = [BUGS[each.name] for each in diagnosed(results, without=[name]).diagnoses]
    passes = [
        (case, "")
        for group in results.groups
        for case, mark in zip(cases_of(group), results.marks(group), strict=True)
        if found and mark == "p"
    ]
    wrong = found and _differs(found, failures + passes)
    return bool(failures), [bug.name for bug in found], bool(wrong)


def mixtures(options):
    seeds = [str(seed) for seed in range(options.first, options.first + options.count)]
    causing = first = listed = false = 0
    slowest = 0.0
    for seed, (names, causes, found, seconds) in _each(mixture, seeds, options):
        missed = causes - {name for tied in found for name in tied}
        strangers = [tied for tied in found if names.isdisjoint(tied)]
        causing, listed = causing + len(causes), listed + len(causes - missed)
        first += len(causes & {tied[0] for tied in found})
        false, slowest = false + bool(strangers), max(slowest, seconds)
        print(
            f"{seed}: {len(causes)} bugs, {seconds:.1f} s; missed {sorted(missed)}; absent {strangers}",
            flush=True,
        )
    print(f"named {listed} of the {causing} bugs that cause a failure, {listed - first} as an alternative")
    print(f"named an absent bug in {false} of {len(seeds)} runs; the slowest diagnosis took {slowest:.1f} s")


def absences(options):
    names = options.bugs or random.Random(0).sample(list(BUGS), len(BUGS))[options.first :][: options.count]
    failing = renamed = false = 0
    for name, (fails, found, wrong) in _each(absent, names, options):
        failing, renamed, false = failing + fails, renamed + bool(found), false + wrong
        if found:
            print(f"{name}: {found}, with {'OTHER' if wrong else 'the same'} bits", flush=True)
    print(f"{failing} of {len(names)} fail a case; {renamed} got another name, {false} one with other bits")


def _each(work, items, options):
    return each_group(partial(work, options), items, job_count(options.jobs), lambda *_: None)
