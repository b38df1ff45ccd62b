"""The agent fails a kernel that writes where it should not, and says where."""

import shlex
from pathlib import Path

import numpy as np
import pytest

from tests.adapters.c.dots import T, epilogue, ones, opened, post_request, request
from tilecert.adapters import BackendError
from tilecert.adapters.c.adapter import build_agent
from tilecert.adapters.hardware import Hardware

STRAY = Path(__file__).with_name("stray.c")
PRODUCT, REQUEST = ones(3, 5, 2), request(T.S8, T.S8, [2], [3])
MAXIMA = epilogue(T.S32, [1, 2], row_max=True)


@pytest.fixture(scope="module")
def ask():
    program = str(build_agent([STRAY]))

    def ask(how, *questions):
        with opened(Hardware(shlex.join([program, how]))) as adapter:
            return list(adapter.answer(questions))

    return ask


def test_a_kernel_that_keeps_to_its_outputs_is_answered(ask):
    answers = ask("none", PRODUCT, REQUEST, post_request(REQUEST), MAXIMA)
    assert not any(isinstance(answer, Exception) for answer in answers)
    assert (answers[0] == 2).all()


@pytest.mark.parametrize(
    ("how", "question", "words"),
    [
        (
            "one-past",
            PRODUCT,
            "past the end of D: it has 3 rows, and what would be row 3, column 0 to row 3,",
        ),
        ("adds-zero", PRODUCT, "row 3, column 1 changed"),
        ("whole-block", PRODUCT, "row 3, column 0 to row 31, column 4 changed (580 bytes)"),
        ("before", PRODUCT, "before the start of D: from 8 to 5 bytes before it"),
        ("into-b", PRODUCT, "into the input B: from row 1, column 2 to row 1, column 2"),
        ("past-a", PRODUCT, "past the end of A"),
        ("into-source", REQUEST, "into the input Local source 1 of PE 0: from byte 5 to byte 5 (1 byte)"),
        ("past-tile", REQUEST, "past the end of D of PE 0: it has 128 bytes"),
        ("into-source", post_request(REQUEST), "into the input Local source 1 of PE 0"),
        ("past-tile", post_request(REQUEST), "past the end of destination 0 of PE 0"),
        ("past-maxima", MAXIMA, "past the end of row_max"),
    ],
)
def test_a_stray_write_is_located(ask, how, question, words):
    for answer in ask(how, question, question):
        assert type(answer) is BackendError
        assert words in str(answer)


def test_a_kernel_that_adds_zero_times_the_old_d_gets_nan(ask):
    assert np.isnan(ask("old-d", PRODUCT)).all()
