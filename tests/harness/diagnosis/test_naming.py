"""Which names diagnosis gives and withholds, where bugs meet or one is not in the catalogue."""

import pytest

from tests.harness.diagnosis.runs import diagnosed, groups_in, run
from tilecert.adapters.catalogue import Faulty


@pytest.mark.parametrize(
    ("wide", "narrow", "groups"),
    [
        ("skips-local-shape-check", "accepts-any-bias-shape", ["matmul/reject/TMATMUL_BIAS/"]),
        ("float-output-never-saturates", "saturation-keeps-infinity", ["postprocess/flags/float/"]),
    ],
)
def test_a_special_case_of_an_unknown_bug_is_only_a_near_miss(wide, narrow, groups):
    report = diagnosed(run(Faulty(wide), groups_in(*groups)), without=[wide])
    assert report.diagnoses == []
    assert any(f"{narrow} gives" in its.note for its in report.clusters)


@pytest.mark.slow
def test_a_bug_is_refuted_by_passes_in_a_group_that_has_no_failure():
    results = run(Faulty("rejects-hif4-under-tgemv"), groups_in("matmul/reject/"))
    assert diagnosed(results, without=["rejects-hif4-under-tgemv"]).diagnoses == []


@pytest.mark.slow
def test_a_bug_is_refuted_by_large_passes_that_share_only_some_sizes_with_its_one_failure():
    results = run(Faulty("shared-tiles-use-local-pool"), groups_in("matmul/"))
    assert diagnosed(results, without=["shared-tiles-use-local-pool"]).diagnoses == []


@pytest.mark.slow
def test_a_rare_bug_keeps_its_name_beside_a_common_one_that_is_unknown():
    groups = groups_in("matmul/codes/TMATMUL/", "matmul/pairs/TMATMUL/")
    results = run(Faulty("e4m3-nan-is-480,bf16-read-as-fp16"), groups)
    report = diagnosed(results, without=["bf16-read-as-fp16"])
    counts = {its.bug: its.count for its in reversed(report.clusters)}
    assert [its.name for its in report.diagnoses] == ["e4m3-nan-is-480"]
    assert counts["e4m3-nan-is-480"] < counts[""]


def test_a_bug_that_only_ever_fails_together_with_another_is_named():
    bugs = {"skips-cscale-check", "idle-pe-checks-cscale"}
    report = diagnosed(run(Faulty(",".join(bugs)), groups_in("matmul/reject/TMATMUL_ACC/")))
    assert {its.name for its in report.diagnoses} == bugs


@pytest.mark.slow
def test_two_bugs_of_storing_are_both_named():
    bugs = {"corner-tile-unwritten", "d-odd-last-column-unwritten"}
    report = diagnosed(
        run(Faulty(",".join(bugs)), groups_in("matmul/tiles/TMATMUL/"), lambda at, _: at % 3 == 0)
    )
    assert {its.name for its in report.diagnoses} == bugs
