"""Right backends of every usual design pass `portable`, and reported wrong ones fail at both levels."""

import re
from collections import Counter

import numpy as np
import pytest

from tests.command import certify
from tests.conformance.pto.gemm import backends
from tilecert.conformance.registry import suite_of
from tilecert.conformance.store.vectorset import open_set
from tilecert.conformance.suite.outcome import Criteria, Level, Status

LOGICAL = frozenset({"matmul"})


def asked(wanted, every=1):
    """Give the cases of `core` whose group matches a pattern and whose ID has the words after it."""
    vectors = open_set()
    for group in vectors.groups:
        if re.match(wanted[0], group):
            suite = suite_of(group)
            for case in [case for case in vectors.load(group) if all(word in case.id for word in wanted[1:])][
                ::every
            ]:
                if questions := suite.questions(case, LOGICAL):
                    yield suite, case, questions


@pytest.mark.parametrize(
    ("wanted", "every"),
    [
        (("gemm/mx/mixed/BF16",), 1),
        (("matmul/pairs/TMATMUL_MX$", "BF16", "/specials/"), 1),
        pytest.param(("gemm/mx/HiF4X2-HiF4X2/",), 3, marks=pytest.mark.slow),
        pytest.param(("gemm/.*/values",), 7, marks=pytest.mark.slow),
        pytest.param(("gemm/.*/mixed/",), 4, marks=pytest.mark.slow),
        pytest.param(("matmul/",), 11, marks=pytest.mark.slow),
    ],
    ids=str,
)
def test_right_backends_pass_portable(wanted, every):
    counts = Counter()
    for suite, case, questions in asked(wanted, every):
        with np.errstate(all="ignore"):
            answered = [(case, questions, [backend(questions[0])]) for backend in backends.RIGHT]
        for backend, outcome in zip(
            backends.RIGHT, suite.judge.outcomes(answered, Criteria(Level.PORTABLE)), strict=True
        ):
            assert outcome.status not in (Status.FAILED, Status.ERROR), (backend, case.id, outcome.message)
            counts[outcome.status] += 1
    assert counts[Status.PASSED] > 0.8 * counts.total() > 0


def fails(bug, wanted, level):
    """The backend has the oracle's bits wherever the bug does not strike."""
    for suite, case, questions in asked(wanted):
        right = case.words("pto").view(np.float32 if case.is_float else np.int32)
        with np.errstate(all="ignore"):
            answer = bug(right, questions[0])
        if (
            answer is not right
            and suite.outcome(case, questions, [answer], Criteria(level)).status is Status.FAILED
        ):
            return True
    return False


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("pair", ["plain/FP16-FP16", "plain/S8-S8", "mx/E2M1X2-E2M1X2"])
@pytest.mark.parametrize(
    ("bug", "where"),
    [
        (backends.zeros_beyond_8x8, "edges"),
        (backends.columns_rotated_beyond_16x16, "edges"),
        (backends.a_row_stride_of_32, "edges"),
        (backends.bf16_between_long_blocks, "k4163"),
        (backends.first_column_block_reused, "n4133"),
    ],
)
def test_a_backend_of_one_pair_that_is_wrong_only_when_large_fails(bug, where, pair, level):
    assert fails(bug, (f"gemm/{pair}/", where), level)


@pytest.mark.slow
@pytest.mark.parametrize("level", Level)
def test_scales_that_are_seldom_a_neighbours_fail(level):
    assert fails(backends.NeighboursScales(), ("matmul/.*/TMATMUL_MX",), level)


HANGING = """
import time
from tilecert.adapters import MatmulAdapter
from tilecert.conformance import golden

class Hanging(MatmulAdapter):
    def matmul(self, op):
        if op.c is not None and min(*op.a.shape, *op.b.shape) >= 32:
            time.sleep(600)
        return golden(op.function, op.left, a=op.a, b=op.b, c=op.c)
"""


@pytest.mark.slow
@pytest.mark.parametrize("level", Level)
def test_a_large_acc_that_never_finishes_fails(tmp_path, level):
    (tmp_path / "hanging.py").write_text(HANGING)
    chosen = "gemm/plain/FP16-FP16/addends/TMATMUL_ACC/exact/m64n64k64"
    options = "--suite", "gemm", "-k", chosen, "--level", level, "--timeout", "1", "-j", "1"
    code, report = certify(tmp_path, f"{tmp_path}/hanging.py:Hanging", *options)
    assert (code, report["verdict"], report["counts"]["error"]) == (1, "failed", 1)
