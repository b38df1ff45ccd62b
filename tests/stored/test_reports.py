"""The releases' JSON reports open whole."""

import json
import shlex

import pytest

from tests.stored.workspace import frozen, recipe

WORKED_OUT_ANEW = {"format", "diagnoses", "diagnosis_note", "clusters", "reasons", "stale"}


def as_far_as(old, new):
    """Cut `new` down to the stored keys of `old`, at every depth."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(old[key], new[key]) for key in (old.keys() & new.keys()) - WORKED_OUT_ANEW}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


@pytest.mark.parametrize(
    ("release", "parts", "whole"),
    [
        (1, ["passing"], "passing"),
        pytest.param(1, ["failing"], "failing", marks=pytest.mark.slow),
        pytest.param(1, ["unfinished"], "unfinished", marks=pytest.mark.slow),
        (1, ["shard-2", "shard-1"], "merged"),
        (2, ["shard-2", "shard-1"], "merged"),
        *(pytest.param(2, [name], name, marks=pytest.mark.slow) for name in ("passing", "failing", "known")),
    ],
)
def test_merge_keeps_every_field(works, tmp_path, release, parts, whole):
    work, path = works[release], tmp_path / "merged.json"
    done = work.tilecert("merge", *(f"reports/{part}.json" for part in parts), "--json", path)
    old = frozen(release, f"reports/{whole}.json")
    assert done.returncode == (old["verdict"] == "failed"), done.stderr
    new = json.loads(path.read_text())
    assert old.keys() <= new.keys()
    assert as_far_as(old, new) == as_far_as(old, old)


def test_compare_names_the_failures_that_an_unfinished_run_lacks(work):
    some, every = (
        {failure["id"] for failure in frozen(1, f"reports/{name}.json")["failures"]}
        for name in ("unfinished", "failing")
    )
    done = work.tilecert("compare", "reports/unfinished.json", "reports/failing.json")
    assert done.returncode == 1, done.stderr
    assert {case_id for case_id in every if case_id in done.stdout} == every - some


@pytest.mark.slow
def test_compare_finds_the_same_failures_in_a_run_of_today(works):
    work, failures = works[2], frozen(2, "reports/failing.json")["failures"]
    work.certify(*shlex.split(recipe(2)["reports"]["failing"]))
    done = work.tilecert("compare", "reports/failing.json", "report.json")
    assert done.returncode == 0, done.stdout + done.stderr
    assert failures
    assert [failure["id"] for failure in failures if failure["id"] in done.stdout] == []
