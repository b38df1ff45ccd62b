"""The Python adapters and the case file in examples/."""

from pathlib import Path

import pytest

from tests.command import certify, tilecert

EXAMPLES = Path(__file__).parents[1] / "examples"


def test_the_five_line_adapter(tmp_path):
    code, report = certify(
        tmp_path, f"{EXAMPLES}/adapters/blas.py:Blas", "--level", "portable", "-k", "matmul/values/"
    )
    assert (code, report["verdict"], report["suites"]) == (0, "partial", ["matmul", "gemm"])
    assert report["counts"]["passed"] > 200


@pytest.mark.slow
def test_the_full_contract_adapter(tmp_path):
    code, report = certify(
        tmp_path, f"{EXAMPLES}/adapters/s8_unit.py:S8Unit", "-k", "legality/TMATMUL/ or matmul/*/TMATMUL/"
    )
    assert (code, report["verdict"]) == (0, "partial")
    assert report["counts"]["passed"] > 15


@pytest.mark.slow
def test_the_case_file(tmp_path):
    cases, folder = EXAMPLES / "cases/my.yaml", tmp_path / "set"
    assert tilecert("generate", "--cases", cases, "-o", folder).returncode == 0
    assert tilecert("generate", "--cases", cases, "-o", folder, "--check").returncode == 0
    code, report = certify(tmp_path, "simulator", "--vectors", folder)
    assert (code, report["verdict"], report["counts"]["passed"]) == (0, "partial", 6)


@pytest.mark.slow
def test_the_kernel_with_four_bit_weights_is_certified(tmp_path):
    code, report = certify(tmp_path, f"{EXAMPLES}/adapters/four_bit_weights.py:FourBitWeights")
    assert (code, report["verdict"], report["suites"]) == (0, "certified", ["gemm-call"])
