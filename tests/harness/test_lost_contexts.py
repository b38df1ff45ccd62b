"""An error that leaves a backend unable to answer, as one on a GPU does, costs only its own case."""

import pytest

from tests.harness.driving import certify, command
from tilecert.adapters import BackendError, Unsupported
from tilecert.adapters.supervision import Crash
from tilecert.harness.run.health import Health, History, WorkerSpent

IN_PYTHON = """
from tilecert.adapters import MatmulAdapter, Support

class Card(MatmulAdapter):
    support = Support(functions=["TMATMUL"], types=["S8"])

    def __init__(self, sticky):
        self.sticky, self.lost = sticky == "yes", False

    def matmul(self, op):
        if self.lost or op.a.shape == (2, 3):
            self.lost = self.sticky
            raise RuntimeError("CUDA error: an illegal memory access was encountered")
        return op.a_values @ op.b_values
"""
IN_C = """
#include <string.h>
#include "tilecert.h"

static int sticky, lost;

static int matmul(tilecert_operation *op)
{
    if (lost || (op->m == 2 && op->k == 3))
        return lost = sticky, op->message = "an illegal memory access", TILECERT_ERROR;
    for (size_t at = 0; at < op->m * op->n; at++) {
        int32_t sum = 0;
        for (size_t p = 0; p < op->k; p++)
            sum += op->a_values[at / op->n * op->k + p] * op->b_values[p * op->n + at % op->n];
        ((int32_t *)op->d)[at] = sum;
    }
    return TILECERT_OK;
}

int tilecert_open(tilecert_backend *backend, int argc, char **argv)
{
    sticky = !strcmp(argv[argc - 1], "yes");
    backend->abi = TILECERT_ABI, backend->identity = "a card", backend->matmul = matmul;
    return TILECERT_OK;
}
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "text", "backend", "option"),
    [("card.py", IN_PYTHON, "{}:Card", "sticky"), ("card.c", IN_C, "c:{}", "args")],
    ids=["Python", "C"],
)
def test_a_lost_context_costs_what_a_plain_error_does(tmp_path, file, text, backend, option):
    (tmp_path / file).write_text(text)
    cases = [
        f"  - {{name: case{at}, function: TMATMUL, left: S8, m: {m}, n: 2, k: 3}}"
        for at, m in enumerate((2, 1, 3, 2, 2, 4, 5, 2))
    ]
    (tmp_path / "cases.yaml").write_text("\n".join(["cases:", *cases]))
    assert command("generate", "--cases", tmp_path / "cases.yaml", "-o", tmp_path / "set").code == 0
    arguments = backend.format(tmp_path / file), "--vectors", tmp_path / "set", "-O"
    plain, sticky = (certify(tmp_path, *arguments, f"{option}={way}").report for way in ("no", "yes"))
    assert sticky["statuses"] == plain["statuses"]
    assert (sticky["counts"]["error"], sticky["counts"]["passed"], sticky["errors"]) == (4, 4, [])
    replaced = [["was replaced" in each["message"] for each in run["failures"]] for run in (plain, sticky)]
    assert replaced == [[False] * 4, [False, True, True, True]]


def card(questions, lost):
    """Answers numbers; "bad" is a plain error, "fatal" a lasting one, and "odd" is refused."""
    for question in questions:
        lost += ["fatal"] * (question == "fatal")
        if lost or question == "bad":
            yield BackendError(question)
        else:
            yield Unsupported() if question == "odd" else question


def run(questions, batches):
    """Give the answers, and the number of workers that they took."""
    answers, history, workers = [], History(), 0
    while len(answers) < len(questions):
        health, lost, workers = Health(history, batches), [], workers + 1
        try:
            for answer in health.answers(lambda some: card(some, lost), questions[len(answers) :]):  # noqa: B023
                answers.append(type(answer) if isinstance(answer, Exception) else answer)
                health.check()
        except WorkerSpent as spent:
            history = spent.history
    return answers, workers


@pytest.mark.parametrize("batches", [False, True])
def test_only_a_lasting_error_replaces_the_worker(batches):
    assert run([1, "bad", "odd", "bad", 2, "bad"], batches) == (
        [1, BackendError, Unsupported, BackendError, 2, BackendError],
        1,
    )
    assert run([1, "fatal", "fatal", 2, "odd"], batches) == ([1, Crash, Crash, 2, Unsupported], 3)
    assert run([1, "bad", "fatal", 2], batches)[0][2:] == [Crash, 2]
    assert run(["fatal", 1, 2], batches) == ([BackendError, 1, 2], 2)


@pytest.mark.parametrize("batches", [False, True])
def test_a_backend_that_never_answers_is_started_few_times(batches):
    answers, workers = run(["bad"] * 1000, batches)
    assert answers == [BackendError] * 1000
    assert workers <= 11
