"""The releases' case files, known failures, exports and C backends, each run again."""

import pytest

from tests.stored.workspace import RELEASES, frozen, read_runs, slow_but

RUNS = [
    (release, run)
    for release in RELEASES
    for run, words in read_runs(release).items()
    if not words[0].startswith("wire/")
]


@pytest.mark.parametrize(
    ("release", "run"), slow_but({"export-bin", "export-custom", "c-library-gemm"}, RUNS)
)
def test_a_run_ends_as_it_did(works, release, run):
    assert works[release].outcome(run) == frozen(release, "outcomes.json")[run]


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES)
def test_the_case_file_gives_the_same_set(works, release, tmp_path):
    assert works[release].tilecert("generate", "--cases", "cases.yaml", "-o", tmp_path).returncode == 0
    done = works[release].tilecert("diff", "custom", tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.slow
def test_an_export_lacks_nothing_for_the_cases_that_were_added_since(work):
    code, report = work.certify("results:export-grown", "-k", "matmul/reject/TMATMUL_ACC/")
    exported = (work.folder / "export-grown/index.txt").read_text().count("\npto ")
    counts = report["counts"]
    assert (code, report["release"], report["generated"]) == (0, 1, True)
    assert (counts["passed"] + counts["open"], counts["unsupported"]) == (exported, 0)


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
