"""Diagnosis from a report, and under a budget."""

import json

import pytest

from tests.command import certify, tilecert
from tests.harness.diagnosis.runs import diagnosed, groups_in, run
from tilecert.adapters.catalogue import Faulty

BUGS = ["e4m3-nan-is-480", "e8m0-zero-code-is-zero"]
RUN = (
    "tilecert.adapters.catalogue:Faulty",
    "-O",
    f"fault={','.join(BUGS)}",
    "-k",
    "matmul/codes/TMATMUL_MX/E4M3-E4M3",
)


def findings(report):
    return report["clusters"], report["diagnoses"], [each["cluster"] for each in report["failures"]]


@pytest.mark.slow
def test_certify_merge_and_diagnose_agree(tmp_path):
    whole = certify(tmp_path, *RUN, "-j", 2)[1]
    assert sorted(each["bug"] for each in whole["clusters"]) == BUGS
    shards = [tmp_path / f"{number}.json" for number in (1, 2)]
    for number, path in enumerate(shards, 1):
        tilecert("certify", *RUN, "-j", 1, "--shard", f"{number}/2", "--json", path)
    path = tmp_path / "merged.json"
    tilecert("merge", *shards, "--json", path)
    assert findings(json.loads(path.read_text())) == findings(whole)
    done = tilecert("diagnose", path, "--json", path := tmp_path / "again.json")
    assert (done.returncode, "in 2 clusters" in done.stdout.splitlines()[0]) == (0, True)
    assert findings(json.loads(path.read_text())) == findings(whole)


@pytest.mark.slow
def test_a_report_of_format_1_gets_its_names_and_is_told_what_it_lacks(tmp_path):
    report = certify(tmp_path, *RUN, "-j", 1)[1]
    for failure in report["failures"]:
        del failure["excerpt"], failure["method"], failure["cluster"]
    del report["clusters"]
    (tmp_path / "old.json").write_text(json.dumps(report))
    said = tilecert("diagnose", tmp_path / "old.json").stdout
    assert all(name in said for name in BUGS)
    assert "keeps none of the wrong elements" in said


@pytest.mark.slow
def test_the_budget_may_end_at_any_point_of_the_search():
    results = run(Faulty("e4m3-bias-is-8,s4-read-as-unsigned"), groups_in("matmul/pairs/TGEMV/"))
    for effort in (0.02, 0.025, 0.03, 0.04, 0.05, 0.06):
        report = diagnosed(results, effort=effort)
        assert sum(cluster.count for cluster in report.clusters) == report.counts.failed
        assert {each.name for each in report.diagnoses} <= {"e4m3-bias-is-8", "s4-read-as-unsigned"}


def test_failures_beyond_the_budget_still_get_a_cluster_and_more_effort_examines_them():
    results = run(Faulty("e4m3-bias-is-8"), groups_in("matmul/codes/TMATMUL/", "matmul/pairs/TGEMV/"))
    brief, full = diagnosed(results, effort=0), diagnosed(results)
    assert sum(each.count for each in brief.clusters) == brief.counts.failed
    assert (brief.diagnoses, "tilecert diagnose" in brief.diagnosis_note) == ([], True)
    (cluster,) = full.clusters
    assert (cluster.bug, cluster.examined, full.diagnosis_note) == ("e4m3-bias-is-8", full.counts.failed, "")
