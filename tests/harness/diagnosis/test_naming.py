"""Which names diagnosis gives and withholds, where bugs meet or one is not in the catalogue."""

import numpy as np
import pytest

from tests.harness.diagnosis.backends import Altered
from tests.harness.diagnosis.runs import diagnosed, groups_in, modest, run
from tilecert.adapters import Fault, PeResult
from tilecert.adapters.catalogue import Faulty
from tilecert.adapters.simulator import Simulator


def test_one_tiny_case_that_many_bugs_would_fit_names_none():
    def is_first(position, case):
        return case.id.endswith("/BF16-BF16/subnormal/s0.omit/m3n4k3")

    backend = Altered(lambda a, b: np.zeros((len(a), b.shape[1])), "BF16")
    report = diagnosed(run(backend, groups_in("matmul/values/TMATMUL/"), is_first))
    assert (report.counts.failed, report.diagnoses) == (1, [])


def test_a_backend_that_answers_zero_to_everything_gets_no_name():
    backend = Altered(lambda a, b: np.zeros((len(a), b.shape[1])), "BF16")
    report = diagnosed(run(backend, groups_in("matmul/values/TMATMUL/", "matmul/codes/TMATMUL/")))
    assert report.diagnoses == []
    assert "hold zero" in report.clusters[0].explanation


@pytest.mark.slow
def test_infinities_name_no_bug_in_a_kernel_that_is_mostly_wrong_for_an_unknown_reason():
    results = run(Faulty("acc-starts-from-old-d"), groups_in("matmul/patterns/TMATMUL_ACC/"), modest)
    assert results.marks("matmul/patterns/TMATMUL_ACC").count("p") > 0
    assert diagnosed(results, without=["acc-starts-from-old-d"]).diagnoses == []


@pytest.mark.slow
def test_a_few_pinned_values_name_no_bug_where_most_cases_fail_for_an_unknown_reason():
    functions = "TMATMUL", "TMATMUL_ACC", "TGEMV_BIAS"
    backend = Altered(lambda a, b: a @ np.resize(a, b.shape), "FP32 TF32 BF16 HF32", functions)
    results = run(backend, groups_in("matmul/"), lambda position, _: position % 7 == 0)
    assert diagnosed(results).diagnoses == []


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
    counts = {each.bug: each.count for each in reversed(report.clusters)}
    # Beside an FP16 A, the unknown bug is just that B is decoded with A's type, and is named in that scope.
    assert [each.name for each in report.diagnoses if "only with" not in each.summary] == ["e4m3-nan-is-480"]
    assert counts["e4m3-nan-is-480"] < counts[""]


def test_a_bug_that_only_ever_fails_together_with_another_is_named():
    bugs = {"skips-cscale-check", "idle-pe-checks-cscale"}
    report = diagnosed(run(Faulty(",".join(bugs)), groups_in("matmul/reject/TMATMUL_ACC/")))
    assert {each.name for each in report.diagnoses} == bugs


@pytest.mark.slow
def test_two_bugs_of_storing_are_both_named():
    bugs = {"corner-tile-unwritten", "d-odd-last-column-unwritten"}
    report = diagnosed(
        run(Faulty(",".join(bugs)), groups_in("matmul/tiles/TMATMUL/"), lambda at, _: at % 3 == 0)
    )
    assert {each.name for each in report.diagnoses} == bugs


@pytest.mark.slow
def test_refusals_name_no_bug_where_more_cases_are_refused_for_no_known_reason():
    results = run(
        Faulty("rejects-cscale,rejects-mixed-types"),
        groups_in("matmul/pairs/TMATMUL_ACC/"),
        lambda at, _: at % 3 == 0,
    )
    assert "rejects-cscale" not in [
        each.name for each in diagnosed(results, ["rejects-mixed-types"]).diagnoses
    ]


class NoSharedTiles(Simulator):
    def execute(self, request):
        if request.shared:
            return [PeResult(Fault.TileLegality, None)] * len(request.pes)
        return super().execute(request)


@pytest.mark.slow
def test_refusals_name_no_bug_where_legal_products_like_them_are_refused_too():
    def chosen(position, case):
        return "/reject/" in case.id or (position % 23 == 0 and modest(position, case))

    results = run(NoSharedTiles(), groups_in("matmul/"), chosen)
    assert diagnosed(results).diagnoses == []
