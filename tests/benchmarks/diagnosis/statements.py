"""Checking what a cluster says against inputs that diagnosis never saw, in a backend that is started anew."""

import re
import tempfile
from functools import cache
from pathlib import Path

import msgspec
import numpy as np

from tilecert.conformance.registry import suite_of
from tilecert.conformance.store.casefile import read_case_file
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.outcome import Status
from tilecert.conformance.suite.support import Support
from tilecert.harness.diagnosis.budget import SECOND, Budget
from tilecert.harness.diagnosis.evidence import Failed, Observed, shuffled
from tilecert.harness.diagnosis.fitting import acts, reproduces
from tilecert.harness.diagnosis.simulation import Simulation
from tilecert.harness.diagnosis.traits import plain_traits
from tilecert.harness.experiments.laboratory import Laboratory
from tilecert.harness.experiments.misreads import MisreadSearch
from tilecert.harness.results.findings import failure_of
from tilecert.harness.results.statuses import FAILING

SEEDS, GROUPS, CASES, MOST_WORK = range(1000, 1005), 2, 30, SECOND // 100


def is_actionable(cluster):
    experiment = r"passes (at|with) |fails only with |In the shrunk case| is read |products are"
    return bool(cluster.bug or (cluster.shrunk and re.search(experiment, cluster.explanation)))


def false_statements(found, report, ask):
    with np.errstate(all="ignore"):
        if found.suspect or found.fit:
            yield from _of_reproduction(found, ask)
        if found.cluster.shrunk:
            experiment = next(each for each in report.experiments if each.shrunk == found.cluster.shrunk)
            yield from _of_experiment(found, experiment, ask)


@cache
def _with_other_data(group, support):
    return suite_of(group).generator.build(
        group, Edition(seed=SEEDS[0], support=msgspec.json.decode(support, type=Support))
    )


def _of_reproduction(found, ask):
    """With other data, it must fail no case that passes, and still give the failures of the cluster's cases.

    A name may miss some of those, since a mutant can do more than one catalogued bug.
    """
    members, suspects = {seen.case.id for seen in found.members}, frozenset([found.suspect])
    simulation, asking, given = Simulation("pto", Budget(1000 * SECOND)), found.members[0].asking, []
    for group in list(dict.fromkeys(seen.group for seen in found.members))[:GROUPS]:
        fresh = [
            Observed(case, suite_of(group), group, asking)
            for case in shuffled(_with_other_data(group, msgspec.json.encode(asking.backend.support)))
        ]
        fresh = [seen for seen in fresh if seen.support and seen.judging <= MOST_WORK]
        own, others = (
            [seen for seen in fresh if (seen.case.id in members) is side] for side in (True, False)
        )
        for seen in own[:CASES] + others[:CASES]:
            outcome = ask(seen.case)
            if outcome.status is Status.PASSED and _should_fail(found, simulation, seen):
                yield f"{found.cluster.headline}; but {seen.case.id} passes"
                return
            if outcome.status in FAILING and seen in own:
                failed = Failed(seen.case, seen.suite, group, asking, failure_of(seen.case, outcome))
                given.append(
                    simulation.match(suspects, failed, free=True)
                    if found.suspect
                    else failed.has_wrong_result and reproduces(found.fit.hypothesis, failed)
                )
    if given and not (any if found.suspect else all)(given):
        yield f"{found.cluster.headline}; but it gives {sum(map(bool, given))} of {len(given)} fresh failures"


def _should_fail(found, simulation, seen):
    if found.suspect:
        return simulation.fails(frozenset([found.suspect]), seen)
    hypothesis, is_inside = found.fit.hypothesis, seen.can_vary and found.fit.scope <= plain_traits(seen)
    is_rule = hypothesis.complete and "only for the cases here" not in found.cluster.explanation
    return is_rule and is_inside and acts(hypothesis, seen)


def _of_experiment(found, experiment, ask):
    """It goes by the words that a user reads, and by the case file."""
    text, origin = found.cluster.explanation, found.members[0]
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "shrunk.yaml")).write_text(found.cluster.shrunk)
        (case,) = read_case_file(path).cases.values()
    variation, shape = suite_of(case.id).variation, suite_of(case.id).extent(case)

    def fresh(like, axis=0, size=None):
        sizes = tuple(size if size is not None and place == axis else own for place, own in enumerate(shape))
        return [variation.redrawn(like, sizes, seed) for seed in SEEDS]

    passing = {}
    for name, size in re.findall(r"passes at ([MNK]) = (\d+)", text):
        passing[f"passes at {name} = {size}"] = fresh(case, "MNK".index(name), int(size))
    for feature, variant in variation.without(case):
        if feature in experiment.features:
            passing[f"fails only with {feature}"] = [variant, *fresh(variant)]
    for words, sibling in variation.siblings(case):
        if f"passes with {words}" in text:
            passing[f"passes with {words}"] = fresh(sibling)
    for name, row, column, value in re.findall(r"passes with (.+?)\[(\d+),(\d+)\] = (\S+),", text):
        values = variation.operands(case)[name].values.copy()
        values[int(row), int(column)] = float(value)
        passing[f"passes with {name} = {value}"] = [variation.given(case, {name: values})]
    yield from (
        claim
        for claim, cases in passing.items()
        if any(each and ask(each).status in FAILING for each in cases)
    )
    if "may pass" not in text and ask(case).status not in FAILING:
        yield "the shrunk case does not fail"
    if "fails at" in text and not any(each and ask(each).status in FAILING for each in fresh(case)):
        yield "fresh data of the shrunk shape does not fail"
    if "In the shrunk case" in text:
        lab = Laboratory(
            ask, next(seen for seen in [*found.members, origin] if seen.suite is suite_of(case.id)), bool
        )
        lab.budget = Budget(1000 * SECOND)
        if not MisreadSearch(lab, case).holds(experiment.misread, range(SEEDS[0], SEEDS[0] + 10)):
            yield experiment.misread.words
