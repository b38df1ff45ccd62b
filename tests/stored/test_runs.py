"""The release's sets, files, exports and backends, each run again for the outcome that the release gave."""

import shutil

import pytest

from tests.stored.workspace import EXHAUSTIVE, RELEASE, frozen, read_runs, slow_but

OUTCOMES = frozen("outcomes.json")
QUICK = {"core-sample", "export-bin", "python-pto", "c-library-kernels"}
# The rest take long, or repeat what test_wire.py shows with the transcripts of the same runs.
ONLY_EXHAUSTIVE = {"matmul-7", "core-tensix", "gemm", "tensix_model", "unfinished"}
RUNS = [run for run in read_runs(RELEASE) if EXHAUSTIVE or run not in ONLY_EXHAUSTIVE]


@pytest.mark.parametrize("run", slow_but(QUICK, RUNS))
def test_a_run_ends_as_it_did(work, run):
    assert work.outcome(run) == OUTCOMES[run]


@pytest.mark.slow
def test_a_set_with_a_relabelled_seed_is_not_generated(work, tmp_path):
    """Counting old sets as generated must not mean believing any old manifest."""
    work.provide("core")
    forged = shutil.copytree(work.folder / "core", tmp_path / "forged")
    shutil.copy(work.folder / "relabelled-manifest.yaml", forged / "manifest.yaml")
    _, report = work.certify("simulator", "--vectors", str(forged), "-k", "tensix/cb-indices/")
    assert (report["generated"], report["counts"]["passed"]) == (False, 16)


@pytest.mark.slow
def test_the_case_file_gives_the_same_set(work, tmp_path):
    assert work.tilecert("generate", "--cases", "cases.yaml", "-o", tmp_path).returncode == 0
    done = work.tilecert("diff", "custom", tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr


def records(path, known=None):
    rows = [words for line in path.read_text().splitlines() if (words := line.partition("#")[0].split())]
    return [words for words in rows if known is None or words[0] in known]


@pytest.mark.parametrize("form", slow_but({"bin"}, ["bin", "hex"]))
def test_a_test_bench_is_given_the_same_files(work, tmp_path, form):
    old = work.folder / f"export-{form}"
    done = work.tilecert("export", "-o", tmp_path, "--format", form, *work.runs[old.name][1:])
    assert done.returncode == 0, done.stderr
    # A bench skips lines whose first word it does not know, and the set's digest changes as the set grows.
    known = {words[0] for words in records(old / "index.txt")} - {"vectors"}
    assert records(tmp_path / "index.txt", known) == records(old / "index.txt", known)
    assert records(tmp_path / "legality.txt") == records(old / "legality.txt")
    images = [*old.glob(f"stimulus/*.{form}"), *old.glob(f"expected/*.{form}")]
    assert images
    for image in images:
        assert (tmp_path / image.relative_to(old)).read_bytes() == image.read_bytes(), image.name
