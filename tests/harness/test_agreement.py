"""However a run is driven, it has the same verdict, and none passes after a wrong answer or a crash."""

import random

import pytest

from tests.harness.driving import certify, command, field_backend, under_pytest

REJECTS = "matmul/reject/TGEMV/ or matmul/reject/TGEMV_BIAS/ or matmul/reject/TGEMV_ACC/"
FEW = "tensix/cb-indices/"
SAME = ("verdict", "counts", "statuses", "errors", "sizes")


def essence(run):
    failures = [(its["id"], its["kind"], its["output"]) for its in run.report["failures"]]
    return run.code, failures, {key: run.report[key] for key in SAME}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seed", "acts"),
    list(enumerate(["wrong-once refuses", "crashes-once", "close", "wrong raises malformed crashes"])),
)
def test_all_ways_of_running_agree_on_a_backend_that_misbehaves_at_random(tmp_path, monkeypatch, seed, acts):
    draw = random.Random(seed)
    backend, options = field_backend("Erratic"), [f"seed={seed}", f"acts={acts}"]
    arguments = backend, "-O", options[0], "-O", options[1], "-k", REJECTS

    def fresh(name):
        (folder := tmp_path / name).mkdir()
        monkeypatch.setenv("ERRATIC", str(folder))
        return folder

    def checked(folder, run):
        done = {path.name.partition(".")[0] for path in folder.glob("*.log")}
        assert done, "the backend never misbehaved"
        assert run.code == (1 if done - {"refuses"} else 0), run.text
        return essence(run)

    folder = fresh("whole")
    expected = checked(folder, certify(folder, *arguments, "--shuffle", seed))

    folder, count = fresh("shards"), draw.choice([2, 3])
    paths = [folder / f"{index}.json" for index in range(1, count + 1)]
    for index, path in enumerate(paths, 1):
        command("certify", *arguments, "-j", 1, "--shard", f"{index}/{count}", report=path)
    assert checked(folder, command("merge", *paths, report=folder / "merged.json")) == expected

    folder = fresh("resumed")
    monkeypatch.setenv("ERRATIC_UNPLUGGED_AFTER", str(draw.randrange(5, 30)))
    assert certify(folder, *arguments).code == 1
    monkeypatch.delenv("ERRATIC_UNPLUGGED_AFTER")
    assert checked(folder, certify(folder, *arguments, "--resume", folder / "report.json")) == expected

    folder = fresh("pytest")
    words = f"--tilecert-backend={backend}", f"--tilecert-k={REJECTS}"
    run = under_pytest(folder, *words, *(f"--tilecert-option={option}" for option in options))
    assert checked(folder, run) == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("act", "words", "how"), [("raises", "still busy", []), ("dies", "exited with status 5", ["-n1"])]
)
def test_a_backend_that_cannot_close_fails_and_so_does_resuming_its_report(tmp_path, act, words, how):
    backend = field_backend("BadClose")
    run = certify(tmp_path, backend, "-O", f"act={act}", "-k", FEW)
    assert (run.code, run.report["verdict"], words in run.report["errors"][0]) == (1, "failed", True)
    options = f"--tilecert-backend={backend}", f"--tilecert-option=act={act}", f"--tilecert-k={FEW}"
    assert essence(under_pytest(tmp_path, *options, *how)) == essence(run)


@pytest.mark.slow
def test_resuming_a_finished_failed_report_fails_under_pytest(tmp_path, backend):
    row = "legality/TGEMV/S8-U8/s0"
    run = certify(tmp_path, backend("WrongRow"), "-k", row)
    assert (run.code, run.report["finished"]) == (1, True)
    options = (
        f"--tilecert-backend={backend('WrongRow')}",
        f"--tilecert-k={row}",
        "--tilecert-resume=report.json",
    )
    assert essence(under_pytest(tmp_path, *options)) == essence(run)


@pytest.mark.parametrize(
    "arguments",
    [
        pytest.param(["--tilecert-backend=simulator", "-k", "test_own"], marks=pytest.mark.slow),
        ["test_own.py"],
    ],
)
def test_require_complete_fails_a_run_in_which_no_item_ran(tmp_path, arguments):
    run = under_pytest(tmp_path, "--tilecert-require-complete", *arguments)
    assert (run.code, "1 passed" in run.text, "no tilecert item ran" in run.text) == (1, True, True)


@pytest.mark.slow
def test_printed_node_ids_work_as_arguments(tmp_path):
    (tmp_path / "pytest.ini").write_text("[pytest]\ntilecert_backend = simulator\n")
    (inner := tmp_path / "inner").mkdir()
    run = under_pytest(
        inner, "-v", "-v", "../tilecert::tensix/cb-indices", "tilecert::legality/TGEMV/S8-U8/s0"
    )
    assert "../tilecert::tensix/cb-indices PASSED" in run.text
    assert (run.code, run.report["counts"]["passed"], "2 passed" in run.text) == (0, 16 + 1, True)
    run = under_pytest(tmp_path, "tilecert::tensix/cb-indice")
    assert (run.code, "nearest group is tensix/cb-indices" in run.text) == (pytest.ExitCode.USAGE_ERROR, True)


def test_pytests_help_lists_our_options(tmp_path):
    run = under_pytest(tmp_path, "--help")
    assert (run.code, "--tilecert-revision" in run.text) == (0, True)
