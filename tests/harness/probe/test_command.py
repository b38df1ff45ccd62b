import json
import shlex
from pathlib import Path

import pytest

from tests.command import certify, tilecert

MODELS = Path(__file__).with_name("models.py")
TENSOR_CORE = "order=aligned size=32 bits=13 rounding=toward-zero"


def arguments(options):
    return [f"{MODELS}:Model", *(word for option in options.split() for word in ("-O", option))]


@pytest.mark.slow
def test_prints_findings_and_a_command_and_writes_json(tmp_path):
    path = tmp_path / "probe.json"
    done = tilecert(
        "probe", *arguments(TENSOR_CORE), "--type", "e4m3,E5M2", "--shape", "16X16X40", "--json", path
    )
    assert done.returncode == 0, done.stderr
    report = json.loads(path.read_text())
    assert [each["findings"]["order"]["value"] for each in report["types"]] == ["blocks-of-32"] * 2
    assert "E4M3, E5M2 (TMATMUL, M×N×K = 16×16×40)" in done.stdout
    assert "undetermined: these products fit in 13 fraction bits" in done.stdout
    assert shlex.split(done.stdout.splitlines()[-1]) == [
        *("tilecert", "certify", *arguments(TENSOR_CORE)),
        *("--level", "portable", "--accumulator-bits", "13", "--support", "support.yaml"),
    ]
    assert "refuses some products that it does not declare" in done.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "dtype", "tighter"),
    [
        ("", "FP32", None),
        ("fused=no", "FP32", "--level strict"),
        ("order=lanes size=4 c=last", "FP32", "--level strict"),
        (TENSOR_CORE, "E4M3", "--level portable --accumulator-bits 14"),
        ("order=aligned size=16 extra=2 rounding=toward-zero", "FP16", "--level strict"),
        ("bits=10 rounding=up flush=inputs,results", "BF16", "--level portable --accumulator-bits 10"),
    ],
)
def test_the_advice_gets_the_model_through_core_and_less_does_not(tmp_path, options, dtype, tighter):
    written = "--write-support", tmp_path / "support.yaml"
    done = tilecert("probe", *arguments(options), "--type", dtype, "--shape", "16x16x48", *written)
    assert done.returncode == 0, done.stdout + done.stderr
    sample = "--shard", "1/17", "-k", "matmul/*/TMATMUL or matmul/codes/ or gemm/*/values/"
    code, report = certify(tmp_path, *shlex.split(done.stdout.splitlines()[-1])[2:], *sample)
    assert (code, report["failures"]) == (0, [])
    assert report["counts"]["passed"] > 500
    if tighter:
        assert certify(tmp_path, *arguments(options), *tighter.split(), *sample, "-x")[1]["counts"]["failed"]


@pytest.mark.parametrize(
    ("given", "code", "message"),
    [
        (["simulator", "--type", "S8"], 2, "S8 is no floating-point input"),
        ([f"{MODELS}:Broken"], 1, "the board is on fire"),
    ],
)
@pytest.mark.slow
def test_what_goes_wrong_is_one_message(given, code, message):
    done = tilecert("probe", *given)
    assert (done.returncode, done.stdout) == (code, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.slow
def test_failed_trials_exit_with_1():
    done = tilecert("probe", f"{MODELS}:LosesNan", "--type", "FP32", "--shape", "8x8x8")
    assert done.returncode == 1
    assert "Expect failures" in done.stdout
