"""The release's JSON reports open whole."""

import json

import pytest

from tests.stored.workspace import frozen

WORKED_OUT_ANEW = {"format", "diagnoses", "diagnosis_note"}


def as_far_as(old, new):
    """Cut `new` down to the keys that `old` has, at every depth."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


@pytest.mark.parametrize(
    ("parts", "whole"),
    [
        (["passing"], "passing"),
        pytest.param(["failing"], "failing", marks=pytest.mark.slow),
        pytest.param(["unfinished"], "unfinished", marks=pytest.mark.slow),
        (["shard-2", "shard-1"], "merged"),
    ],
)
def test_merge_keeps_every_field(work, tmp_path, parts, whole):
    path = tmp_path / "merged.json"
    done = work.tilecert("merge", *(f"reports/{part}.json" for part in parts), "--json", path)
    old = frozen(f"reports/{whole}.json")
    assert done.returncode == (old["verdict"] != "certified"), done.stderr
    new = json.loads(path.read_text())
    assert old.keys() <= new.keys()
    assert {its["name"] for its in old["diagnoses"]} <= {its["name"] for its in new["diagnoses"]}
    kept = {key: value for key, value in old.items() if key not in WORKED_OUT_ANEW}
    assert as_far_as(kept, new) == kept


def test_compare_names_the_failures_that_an_unfinished_run_lacks(work):
    some, every = (
        {its["id"] for its in frozen(f"reports/{name}.json")["failures"]}
        for name in ("unfinished", "failing")
    )
    done = work.tilecert("compare", "reports/unfinished.json", "reports/failing.json")
    assert done.returncode == 1, done.stderr
    assert {case_id for case_id in every if case_id in done.stdout} == every - some


@pytest.mark.slow
def test_compare_finds_the_same_failures_in_a_run_of_today(work):
    work.certify("python/units.py:Relay", "--vectors", "custom", "--known-failures", "known.yaml")
    done = work.tilecert("compare", "reports/failing.json", "report.json")
    assert done.returncode == 0, done.stdout + done.stderr
    assert [its["id"] for its in frozen("reports/failing.json")["failures"] if its["id"] in done.stdout] == []
