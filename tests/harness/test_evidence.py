"""A verdict rests on what a backend showed, and a right backend's habits cost it nothing."""

from pathlib import Path

import numpy as np
import pytest

from tests.harness.driving import certify
from tilecert.adapters import MatmulAdapter, Support
from tilecert.conformance.registry import SUITES
from tilecert.conformance.store.vectorset import open_set
from tilecert.conformance.suite.outcome import Level
from tilecert.harness.run.case_runner import CaseRunner


def evasive(name):
    return f"{Path(__file__).with_name('evasive_backends.py')}:{name}"


def first(group, wanted):
    return next(case.id for case in open_set().load(group) if wanted(case))


def test_flags_that_are_never_shown_make_the_run_partial(tmp_path):
    report = certify(tmp_path, evasive("NoFlags"), "-k", "postprocess/flags/integer/").report
    assert report["unseen"] == {"did not show their status flags": report["counts"]["passed"]}
    assert any("did not show their status flags" in reason for reason in report["reasons"])


@pytest.mark.parametrize(("level", "verdict"), [("strict", "partial"), ("portable", "certified")])
@pytest.mark.slow
def test_strict_needs_the_traffic_that_it_is_about(tmp_path, level, verdict):
    run = certify(tmp_path, evasive("NoTraffic"), "--suite", "tensix", "--level", level)
    assert run.report["verdict"] == verdict


def test_spills_too_coarse_to_bound_make_the_run_partial(tmp_path):
    report = certify(
        tmp_path, evasive("CoarseZeros"), "--level", "portable", "-k", "tensix-gemm/long-k/"
    ).report
    assert report["counts"]["unjudged"] > 0
    assert report["unseen"] == {
        "went unjudged because the declared spills are so coarse": report["counts"]["unjudged"]
    }


@pytest.mark.parametrize("how", ["abort", "raise"])
def test_an_open_point_does_not_excuse_a_crash(tmp_path, how):
    case_id = first("matmul/shapes/TMATMUL_MX", lambda case: case.open_point)
    run = certify(tmp_path, evasive("Breaks"), "-O", f"how={how}", "-k", case_id)
    assert (run.code, run.report["counts"]["error"], run.report["counts"]["open"]) == (1, 1, 0)


def test_a_method_that_is_bound_on_the_instance_is_asked(tmp_path):
    report = certify(tmp_path, evasive("BindsLate"), "-k", "matmul/reject/TGEMV/").report
    assert report["backend"]["methods"] == ["execute", "matmul"]
    assert (report["counts"]["passed"] > 0, report["counts"]["unsupported"]) == (True, 0)


def test_a_backend_that_stops_answering_fails(tmp_path):
    run = certify(tmp_path, evasive("Tires"), "-k", "matmul/pairs/TGEMV/")
    assert (run.code, run.report["verdict"], run.report["counts"]["unsupported"]) == (1, "failed", 0)
    assert "no longer passes matmul/pairs/TGEMV/" in run.report["errors"][0]


def test_a_refusal_of_tiles_inside_the_scope_must_be_declared(tmp_path):
    arguments = evasive("TwoForms"), "--suite", "matmul", "-k", "matmul/pairs/TMATMUL/S8-S8/"
    run = certify(tmp_path, *arguments)
    assert (run.code, run.report["counts"]["passed"]) == (1, 0)
    assert "declare refuses_tiles" in run.report["failures"][0]["message"]
    (tmp_path / "support.yaml").write_text("refuses_tiles: true")
    run = certify(tmp_path, *arguments, "--support", tmp_path / "support.yaml")
    assert (run.code, sum(run.report["fallbacks"].values())) == (0, run.report["counts"]["passed"])


@pytest.mark.parametrize("refused", [1, 4])
def test_one_refused_pe_does_not_hide_the_wrong_answers_of_others(tmp_path, refused):
    case_id = first("postprocess/whole/TMATMUL", lambda case: len(case.setup.active_rows) == 4)
    run = certify(tmp_path, evasive("FussyEpilogue"), "-O", f"refused={refused}", "-k", case_id)
    assert run.report["counts"]["failed"] == 1


def test_a_refused_instruction_does_not_hide_a_wrong_decoding(tmp_path):
    case_id = first("legality/TGEMV", lambda case: case.verdict.legal)
    (failure,) = certify(tmp_path, evasive("DecodesOnly"), "-k", case_id).report["failures"]
    assert failure["kind"] == "wrong decoding"


@pytest.mark.parametrize(
    ("backend", "cases"),
    [
        ("OneBuffer", "postprocess/whole/TMATMUL/"),
        ("Raises", "matmul/values/TGEMV/ or mx/codes/BF16/BF16-E4M3/"),
    ],
)
def test_a_right_backend_may_reuse_its_buffer_or_trap_on_overflow(tmp_path, backend, cases):
    run = certify(tmp_path, evasive(backend), "-k", cases)
    assert (run.code, run.report["failures"]) == (0, [])


def test_batches_and_time_limits_go_by_padded_sizes():
    batches, works = [], []

    class Padded(MatmulAdapter):
        support = Support(multiple_m=256, multiple_n=256, multiple_k=256)

        def answer(self, questions):
            batches.append(len(questions))
            return super().answer(questions)

        def matmul(self, op):
            return np.zeros((256, 256))

    runner = CaseRunner(Padded(), Level.PORTABLE, "pto", {}, time_limit=lambda work: works.append(work) or 1)
    list(runner.outcomes(SUITES["matmul"], open_set().load("matmul/pairs/TMATMUL")[:12]))
    assert (max(batches), set(works)) == (3, {256**3})
