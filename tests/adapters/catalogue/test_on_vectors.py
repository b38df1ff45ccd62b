"""What only the real vectors can show of the catalogue: post-processing, and the revisions."""

import random
from functools import cache

import pytest
from msgspec.structs import fields

from tests.adapters.catalogue.probes import answer, still_alike
from tilecert.adapters.catalogue import CATALOGUE, Faulty
from tilecert.adapters.simulator import Simulator
from tilecert.adapters.simulator.pto.revisions import REVISIONS, Rules
from tilecert.conformance.registry import suite_of
from tilecert.conformance.store.vectorset import open_set
from tilecert.conformance.suite.outcome import Criteria, Level, Status

pytestmark = pytest.mark.slow

POST_BUGS = [bug for bug in CATALOGUE if bug.suites == ("postprocess",)]
REVISION_GROUPS = (
    *(f"matmul/{family}/TMATMUL_MX_{kind}" for family in ("reject", "shapes") for kind in ("BIAS", "ACC")),
    *(f"postprocess/{family}/" for family in ("rules", "maxima")),
)


@cache
def group_cases(revision, group):
    return open_set(revision=revision).load(group)


def asked(revision, prefixes, *methods):
    """Return cases with their first questions, shuffled so that common bugs show early."""
    groups = [group for group in open_set(revision=revision).groups if group.startswith(prefixes)]
    cases = [case for group in groups for case in group_cases(revision, group)]
    random.Random(0).shuffle(cases)
    pairs = ((case, suite_of(case.id).questions(case, frozenset(methods))) for case in cases)
    return ((case, questions[0]) for case, questions in pairs if questions)


def fails(simulator, case, question):
    by = Criteria(Level.PORTABLE, "pto")
    return (
        suite_of(case.id).outcome(case, [question], [answer(simulator, question)], by).status is Status.FAILED
    )


def test_each_bug_of_post_processing_answers_unlike_every_other():
    assert len(POST_BUGS) >= 50
    both = zip(*(asked(revision, "postprocess/", "postprocess") for revision in REVISIONS), strict=False)
    assert not still_alike(POST_BUGS, (question for pair in both for _, question in pair))


def test_bugs_in_elements_and_maxima_show_through_the_logical_form():
    left = {
        bug.name: bug.build()
        for bug in POST_BUGS
        if bug.area in ("post-processing", "maxima") and "0.58.4" in bug.revisions
    }
    assert len(left) >= 50
    for case, question in asked("0.58.4", ("postprocess/elements/", "postprocess/maxima/"), "epilogue"):
        left = {name: simulator for name, simulator in left.items() if not fails(simulator, case, question)}
    assert not left


@pytest.mark.parametrize("rule", [field.name for field in fields(Rules)])
def test_a_backend_that_keeps_one_rule_of_0_58_fails_0_59(rule):
    def keeps_only_this_rule(simulator):
        kept, right = simulator.pto.rules("0.59"), REVISIONS["0.59"]
        differing = [
            field.name for field in fields(Rules) if getattr(kept, field.name) != getattr(right, field.name)
        ]
        return differing == [rule]

    (bug,) = (
        bug for bug in CATALOGUE if "`--revision 0.58.4`" in bug.summary and keeps_only_this_rule(bug.build())
    )
    simulator = Faulty(bug.name)
    assert simulator.pto.rules("0.58.4") == REVISIONS["0.58.4"]
    groups = tuple(group for group in REVISION_GROUPS if group.startswith(bug.suites[0]))
    caught = next(pair for pair in asked("0.59", groups, "execute", "postprocess") if fails(simulator, *pair))
    assert not fails(Simulator(), *caught)
