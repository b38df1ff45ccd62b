"""Stale state and races are told from steady bugs, and the command that is printed brings them back."""

import shlex

import pytest

from tests.harness.driving import certify, field_backend
from tilecert.harness.results.statuses import expand


def again(folder, rerun):
    words = shlex.split(rerun.partition("tilecert certify ")[2])
    return {failure["id"] for failure in certify(folder, *words).report["failures"]}


def test_an_uncleared_split_k_workspace_passes_alone_and_fails_when_repeated(tmp_path):
    run = certify(tmp_path, field_backend("UnclearedWorkspace"), "-k", "gemm/plain/S8-S8/edges/", "-x")
    (retry,), (failure,) = run.report["retries"], run.report["failures"]
    assert (retry["behaviour"], retry["repeat"], retry["rerun"]) == ("passes alone", 2, failure["rerun"])
    assert "passes alone in a fresh backend" in run.text
    assert again(tmp_path, failure["rerun"]) == {failure["id"]}


@pytest.mark.slow
def test_a_case_that_needs_another_before_it_is_rerun_with_its_group(tmp_path):
    run = certify(
        tmp_path, field_backend("StaleShape"), "-k", "gemm/plain/S8-S8/edges/", "--shuffle", 3, "-x"
    )
    (retry,) = run.report["retries"]
    assert (retry["behaviour"], retry["failed"]) == ("passes alone", 0)
    assert retry["id"] in again(tmp_path, retry["rerun"])


@pytest.mark.slow
@pytest.mark.parametrize(("rate", "rows", "repeat"), [(0.015, "24,32", 300), (0.1, "2,1000", 50)])
def test_a_race_on_scales_is_found_by_repeats_and_said_to_vary(tmp_path, rate, rows, repeat):
    options = "-O", f"rate={rate}", "-O", f"rows={rows}", "--repeat", repeat
    run = certify(
        tmp_path, field_backend("Racing"), *options, "-k", "matmul/tiles/TMATMUL_MX/ and /m32n", "-x"
    )
    (retry,), (failure,) = run.report["retries"], run.report["failures"]
    assert f"of {repeat} times" in failure["message"]
    assert (retry["behaviour"], "Suspect a race" in run.text) == ("varies", True)
    assert (1 - rate) ** retry["repeat"] < 1e-3
    assert again(tmp_path, failure["rerun"]) == {failure["id"]}


def test_a_steady_failure_gets_no_remark(tmp_path, backend):
    run = certify(tmp_path, backend("Unruly"), "-O", "act=last-bit", "-k", "matmul/pairs/TGEMV/S8-S16/")
    assert [its["behaviour"] for its in run.report["retries"]] == ["steady"]
    assert "Suspect" not in run.text


def test_a_shuffle_changes_only_the_order_and_a_repeat_only_the_number_of_calls(tmp_path):
    def asked(name, *flags):
        selection = "-k", "matmul/pairs/TGEMV/ or gemm/plain/S8-S8/values/"
        run = certify(tmp_path, field_backend("Watching"), "-O", f"log={tmp_path / name}", *selection, *flags)
        return (tmp_path / name).read_text().splitlines(), run.report["statuses"]

    plain, statuses = asked("plain")
    shuffled, same = asked("shuffled", "--shuffle", 1, "--repeat", 2)
    assert len(plain) == "".join(map(expand, statuses.values())).count("p") > 8
    assert same == statuses
    plain, shuffled = ([line.split()[:3] for line in lines] for lines in (plain, shuffled))
    assert shuffled[::2] == shuffled[1::2] != plain
    assert sorted(shuffled[::2]) == sorted(plain)
