"""A right backend always passes, a wrong one never does, and the verdict says how much was shown."""

import shlex

import pytest

from tests.command import certify, tilecert
from tilecert.conformance.registry import SUITES
from tilecert.conformance.store.generate import Generation
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.record import Tier

GEMV = ("-k", "matmul/pairs/TGEMV/S")
MARKED = "matmul/pairs/TGEMV/S8-S16/exact/"


@pytest.mark.slow
def test_the_simulator_is_certified(tmp_path):
    code, report = certify(tmp_path, "simulator", "--require-complete")
    assert (code, report["verdict"], report["level"], report["failures"]) == (0, "certified", "strict", [])
    assert report["suites"] == [name for name in SUITES if name not in ("gemm-call", "tensix-gemm")]
    counts = report["counts"]
    assert counts["passed"] + counts["open"] == sum(counts.values()) > 120_000
    assert sum(report["counts_by_suite"][name]["open"] for name in ("legality", "matmul", "tensix")) < 300


@pytest.mark.slow
def test_the_simulator_is_certified_on_the_other_revision(tmp_path):
    code, report = certify(
        tmp_path, "simulator", "--revision", "0.59", "--suite", "legality,matmul,postprocess"
    )
    assert (code, report["verdict"], report["revision"]) == (0, "certified", "0.59")


@pytest.mark.slow
def test_the_simulator_passes_at_portable_and_in_the_other_arithmetic(tmp_path):
    for flags in (["--level", "portable"], ["--arithmetic", "pto-unfused", "-O", "arithmetic=pto-unfused"]):
        code, report = certify(tmp_path, "simulator", "--suite", "matmul", "--shard", "1/5", *flags)
        assert (code, report["failures"]) == (0, [])
        assert report["counts"]["passed"] > 4000


@pytest.mark.slow
def test_one_wrong_legality_row_fails_and_no_catalogued_fault_is_blamed(tmp_path, backend):
    code, report = certify(tmp_path, backend("WrongRow"), "-k", "legality/TGEMV")
    assert (code, report["verdict"], report["diagnoses"]) == (1, "failed", [])
    (failure,) = report["failures"]
    assert failure["id"] == "legality/TGEMV/S8-U8/s0"
    assert failure["message"].startswith("expected TileLegality, got no fault: S8 sums in S32 and U8 in U32")
    assert [its["count"] for its in report["clusters"] if "S8 sums in S32" in its["explanation"]] == [1]


def test_one_wrong_last_bit_fails_and_its_command_reruns_it_alone(tmp_path, backend):
    done = tilecert("certify", backend("Unruly"), "-O", "act=last-bit", *GEMV)
    assert done.returncode == 1
    assert f"FAILED {MARKED}" in done.stdout
    (command,) = (line.removeprefix("  rerun: ") for line in done.stdout.splitlines() if "rerun: " in line)
    code, report = certify(tmp_path, *shlex.split(command.partition("tilecert certify ")[2]))
    assert (code, report["counts"]["failed"], report["counts"]["passed"]) == (1, 1, 0)


@pytest.mark.slow
@pytest.mark.parametrize(("way", "shard"), [("float64", "1/5"), ("float32", "2/5"), ("reversed", "3/5")])
def test_other_ways_of_summing_pass_portable_and_fail_strict(tmp_path, backend, way, shard):
    arguments = backend("Summing"), "-O", f"way={way}", "--suite", "matmul", "--shard", shard
    code, report = certify(tmp_path, *arguments, "--level", "portable")
    assert (code, report["verdict"]) == (0, "partial")
    assert "the adapter takes only logical products" in report["reasons"]
    assert "layouts and operand streams" in report["not_exercised"]
    code, report = certify(tmp_path, *arguments, "-x")
    assert code == 1
    assert "--level portable would accept" in report["failures"][0]["message"]
    assert "tilecert probe" in report["diagnosis_note"]


def test_declared_support_is_not_asked_beyond_and_is_held_to(tmp_path, backend):
    selection = "-k", "matmul/pairs/TGEMV/"
    code, report = certify(tmp_path, backend("Unruly"), "-O", "act=refuses", *selection)
    assert (code, report["verdict"], report["unsupported"]) == (0, "partial", {"not today": 1})
    code, report = certify(tmp_path, backend("Declaring"), "-O", "act=refuses", *selection)
    assert (code, report["counts"]["passed"], report["counts"]["unsupported"]) == (1, 11, 486 - 12)
    assert report["failures"][0]["kind"] == "refused"
    assert report["backend"]["support"] == {"functions": ["TGEMV"], "types": ["S8", "S16"]}


@pytest.mark.slow
def test_a_support_file_limits_any_backend(tmp_path):
    (tmp_path / "support.yaml").write_bytes(b"\xef\xbb\xbfPairs: [[s8, u8], [s8, s16]]\r\nmax-k: 0x8\r\n")
    arguments = "simulator", "--support", tmp_path / "support.yaml"
    code, report = certify(tmp_path, *arguments, *GEMV)
    assert (code, report["verdict"], report["counts"]["passed"]) == (0, "partial", 2)
    assert certify(tmp_path, *arguments, *GEMV, "--require-complete")[0] == 1
    assert certify(tmp_path, *arguments, "-k", "matmul/pairs/TGEMV/FP32")[0] == 2


@pytest.mark.slow
def test_a_declared_relaxation_is_at_best_partial(tmp_path):
    code, report = certify(
        tmp_path, "simulator", "--suite", "tensix", "--level", "portable", "--accumulator-bits", "13"
    )
    assert (code, report["reasons"]) == (
        0,
        ["the backend declares a narrower accumulator or flushed subnormals"],
    )


@pytest.mark.slow
def test_only_a_generated_set_certifies(tmp_path, monkeypatch):
    suite, folder = SUITES["tensix"], tmp_path / "set"
    Generation(["tensix"], Tier.CORE, Edition(5)).write_set(folder)
    report = certify(tmp_path, "simulator", "--vectors", folder)[1]
    assert (report["verdict"], report["seed"]) == ("certified", 5)

    # A vendor drops a case from each group and recomputes every digest.
    build = suite.generator.build
    monkeypatch.setitem(
        vars(suite.generator), "build", lambda group, seed: (cases := build(group, seed))[1:] or cases
    )
    Generation(["tensix"], Tier.CORE, Edition(5)).write_set(folder)
    report = certify(tmp_path, "simulator", "--vectors", folder)[1]
    assert (report["verdict"], report["reasons"]) == (
        "partial",
        ["the vectors are not an unmodified generated set"],
    )
