"""The gemm-call suite through the commands and pytest."""

from pathlib import Path

import numpy as np
import pytest

from .driving import certify, command, under_pytest
from .gemm_backends import HasHelper

BACKENDS = Path(__file__).with_name("gemm_backends.py")
RIGHT, WRONG = f"{BACKENDS}:Right", f"{BACKENDS}:IgnoresBeta"
SUPPORT = "contracts:\n  - {name: small, a: S8, b: S8, max_m: 1, max_n: 1, max_k: 1}\n"


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("whole")
    return certify(folder, RIGHT, "--html", folder / "page.html"), folder / "page.html"


def test_a_right_backend_is_certified_for_its_contracts_with_what_they_leave_out(whole):
    run, page = whole
    assert (run.code, run.report["verdict"], list(run.report["counts_by_suite"])) == (
        0,
        "certified",
        ["gemm-call"],
    )
    assert run.report["backend"]["support"]["contracts"][0]["d"] == "S32"
    for text in (run.text, page.read_text()):
        assert "small: S8 × S8 → S32, summed in S32, which wraps. Takes any β" in text
        assert "Leaves out α, leading dimensions" in text
        assert "M over 3" in text


@pytest.mark.slow
def test_shards_merge_to_the_whole_run(whole, tmp_path):
    for shard in (1, 2):
        command("certify", "-j", 1, RIGHT, "--shard", f"{shard}/2", report=tmp_path / f"{shard}.json")
    merged = command("merge", tmp_path / "1.json", tmp_path / "2.json", report=tmp_path / "all.json").report
    for key in ("verdict", "counts", "statuses", "tables", "vector_digest"):
        assert merged[key] == whole[0].report[key]


@pytest.mark.slow
def test_pytest_gives_the_same_certificate(whole, tmp_path):
    run = under_pytest(tmp_path, "--tilecert-backend", RIGHT)
    for key in ("verdict", "counts", "vector_digest"):
        assert run.report[key] == whole[0].report[key], run.text


@pytest.mark.slow
def test_a_failure_can_be_explained_shrunk_and_run_again_from_its_file(tmp_path):
    failure = certify(tmp_path, WRONG, "-k", "small-pairs").report["failures"][0]["id"]
    assert "Contract small: S8 × S8" in command("explain", failure, "--backend", WRONG).text
    assert "--backend" in command("explain", failure).text
    assert command("shrink", WRONG, failure, "-o", tmp_path / "small.yaml").code == 0
    assert "shape: [1, 1, 1]" in (tmp_path / "small.yaml").read_text()
    assert command("generate", "--cases", tmp_path / "small.yaml", "-o", tmp_path / "set").code == 0
    counts = [
        certify(tmp_path, backend, "--vectors", tmp_path / "set").report["counts"]
        for backend in (WRONG, RIGHT)
    ]
    assert (counts[0]["failed"], counts[1]["passed"]) == (1, 1)


@pytest.mark.slow
def test_fuzzing_finds_the_fault(tmp_path):
    assert command("fuzz", WRONG, "--seed", 1, "--count", 20, "-o", tmp_path).code == 1
    assert "suite: gemm-call" in next(tmp_path.glob("*.yaml")).read_text()


@pytest.mark.slow
def test_generate_writes_the_cases_of_a_support_file_for_numpy(tmp_path):
    (tmp_path / "support.yaml").write_text(SUPPORT)
    run = command(
        "generate", "--support", tmp_path / "support.yaml", "--arrays", "-j", 1, "-o", tmp_path / "set"
    )
    assert run.code == 0, run.text
    with np.load(tmp_path / "set/gemm-call/small/edges.npz") as arrays:
        a, b = (arrays[f"0.{side}"].view(np.int8).astype(np.int32) for side in "ab")
        assert (a @ b == arrays["0.expected"].view(np.int32)).all()
    counts = certify(tmp_path, RIGHT, "--vectors", tmp_path / "set").report["counts"]
    assert counts["passed"] == sum(counts.values()) > 10


@pytest.mark.slow
def test_refusing_a_call_that_the_contract_takes_is_a_failure(tmp_path):
    run = certify(tmp_path, f"{BACKENDS}:Refuses", "-k", "small-pairs")
    assert {failure["kind"] for failure in run.report["failures"]} == {"refused"}


@pytest.mark.slow
def test_a_crash_says_how_the_pointers_were_aligned(tmp_path):
    run = certify(tmp_path, f"{BACKENDS}:AlignedLoad", "-k", "codes/every-code-of-a/")
    assert (
        "past a multiple of 16. If the kernel needs aligned pointers" in run.report["failures"][0]["message"]
    )


@pytest.mark.slow
def test_a_backend_must_list_its_contracts(tmp_path):
    run = certify(tmp_path, f"{BACKENDS}:Undeclared")
    assert (run.code, "none is declared" in run.text) == (2, True)
    assert "this one has none" in certify(tmp_path, "simulator", "--suite", "gemm-call").text


def test_a_helper_named_gemm_is_no_offer_to_take_the_suite():
    assert not HasHelper().offers("gemm")
