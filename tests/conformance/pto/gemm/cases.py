"""Gemm cases from the keys of a case file, and their judging."""

from pathlib import Path

from tilecert.conformance.pto.gemm.suite import SUITE
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.outcome import Criteria
from tilecert.conformance.suite.support import UNLIMITED

STRICT = Criteria()


def case(function="TMATMUL", left="FP32", **entry):
    return SUITE.entries.read("test", {"function": function, "left": left, **entry}, Path(), Edition())


def judged(its, backend, by=STRICT, support=UNLIMITED):
    """`backend` is an answer, or a function that gives one for an operation."""
    questions = SUITE.questions(its, SUITE.methods, support)
    return SUITE.outcome(its, questions, [backend(questions[0]) if callable(backend) else backend], by)
