"""A case that cannot be asked says what it needed."""

import pytest

from tests.harness.field_backends import Integers
from tilecert.adapters.simulator import Simulator
from tilecert.conformance.registry import suite_of
from tilecert.conformance.store.vectorset import open_set
from tilecert.conformance.suite.outcome import Level, Status
from tilecert.harness.run.case_runner import CaseRunner


@pytest.mark.parametrize(
    ("adapter", "declared", "group", "words"),
    [
        (Integers, {}, "matmul/reject/TGEMV", "method `execute`, the only one that can be given an illegal"),
        (Integers, {}, "legality/TGEMV", "needs the adapter method `execute`"),
        (Simulator, {"multiple_k": 7}, "matmul/reject/TGEMV", "sizes that are not the declared multiples"),
    ],
)
def test_the_reason_names_the_need(adapter, declared, group, words):
    runner = CaseRunner(adapter(), Level.PORTABLE, "pto", declared)
    outcomes = runner.outcomes(suite_of(group), open_set().load(group))
    reasons = {outcome.message for outcome in outcomes if outcome.status is Status.UNSUPPORTED}
    (reason,) = reasons - {"outside the declared support"}
    assert words in reason
