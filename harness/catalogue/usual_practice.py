"""The usual practice, for comparison: friendly vectors, and a tolerance of 1e-3 on the result alone."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...adapters.simulator import Simulator
from ...conformance.registry import SUITES
from ...conformance.suite.edition import Edition
from ...conformance.suite.method import Question

TOLERANCE = 1e-3
Result = NDArray[Any] | None


def _results(simulator: Simulator, suite: str, questions: Sequence[Question]) -> Iterator[Result]:
    for question, answer in zip(questions, simulator.answer(questions), strict=True):
        yield None if isinstance(answer, BaseException) else SUITES[suite].numbers(question, answer)


@cache
def _vectors(suite: str, edition: Edition) -> tuple[Sequence[Question], list[Result]]:
    questions = SUITES[suite].friendly_questions(edition)
    return questions, list(_results(Simulator(), suite, questions))


def usual_practice_catches(simulator: Simulator, suites: Sequence[str], edition: Edition) -> bool:
    for suite in suites:
        questions, right = _vectors(suite, edition)
        for got, expected in zip(_results(simulator, suite, questions), right, strict=True):
            assert expected is not None
            if got is None or not np.allclose(got, expected, rtol=TOLERANCE, atol=TOLERANCE):
                return True
    return False
