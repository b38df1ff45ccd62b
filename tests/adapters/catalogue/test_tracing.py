import random

import numpy as np
import pytest

from tests.harness.diagnosis.runs import cases_of
from tilecert.adapters.catalogue import CATALOGUE, Faulty
from tilecert.adapters.catalogue.tracing import Tracer
from tilecert.adapters.simulator import Simulator
from tilecert.conformance.registry import suite_of

GROUPS = (
    "matmul/pairs/TMATMUL_MX_ACC",
    "matmul/shapes/TMATMUL_BIAS",
    "matmul/reject/TGEMV_MX",
    "postprocess/flags/float",
    "postprocess/rules/operands",
)


@pytest.mark.parametrize("group", GROUPS)
def test_a_bug_that_is_passed_over_changes_no_answer_and_most_are(group):
    suite, right = suite_of(group), Simulator()
    tracer, planted = Tracer(right), {bug: bug.build() for bug in CATALOGUE if suite.name in bug.suites}
    for case in random.Random(0).sample(cases_of(group), 2):
        questions = suite.questions(case, suite.methods)
        with np.errstate(all="ignore"):
            acting, answers = tracer.acting(list(planted), questions), list(right.answer(questions))
            spared = [bug for bug in planted if bug not in acting]
            assert [bug.name for bug in spared if list(planted[bug].answer(questions)) != answers] == []
        assert len(spared) > 2 * len(acting)


def test_a_bug_is_traced_on_top_of_those_already_planted():
    (bug,) = (bug for bug in CATALOGUE if bug.name == "c-added-last")
    case = next(its for its in cases_of("matmul/reject/TMATMUL_ACC") if "FP32-HF32/b-type/" in its.id)
    questions = suite_of(case.id).questions(case, frozenset(["execute"]))
    assert Tracer(Simulator()).acting([bug], questions) == []
    assert Tracer(Faulty("skips-local-type-check")).acting([bug], questions) == [bug]
