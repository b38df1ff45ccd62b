"""The C backends through the command."""

import shutil
from pathlib import Path

import pytest

from tests.command import certify, tilecert
from tilecert.conformance.registry import REVISIONS

ROOT = Path(__file__).parents[3]
WRAPPER = ROOT / "examples" / "gemm_wrapper"


@pytest.mark.slow
@pytest.mark.parametrize("revision", REVISIONS)
def test_the_bundled_kernels_are_certified(tmp_path, revision):
    status, report = certify(tmp_path, "c", "--revision", revision, "--suite", "legality,matmul,postprocess")
    assert (status, report["verdict"], report["level"]) == (0, "certified", "strict")


@pytest.mark.slow
def test_the_bundled_kernels_can_round_each_product(tmp_path):
    unfused = "--arithmetic", "pto-unfused", "-O", "arithmetic=pto-unfused"
    status, report = certify(tmp_path, "c", "-k", "matmul/*/TMATMUL_ACC/ and not matmul/tiles/", *unfused)
    assert (status, report["level"]) == (0, "strict")
    assert report["counts"]["passed"] > 1000


EPILOGUE_ONLY = """
from tilecert.adapters.c.adapter import CKernels

class EpilogueOnly(CKernels):
    def offers(self, method):
        return method == "epilogue"
"""


@pytest.mark.slow
@pytest.mark.parametrize("revision", REVISIONS)
def test_the_bundled_epilogue_passes_by_itself(tmp_path, revision):
    (tmp_path / "only.py").write_text(EPILOGUE_ONLY)
    chosen = "--revision", revision, "-k", "postprocess/maxima/ or postprocess/elements/VREQ"
    status, report = certify(tmp_path, "only.py:EpilogueOnly", *chosen, cwd=tmp_path)
    assert (status, report["verdict"]) == (0, "partial")
    assert report["counts"]["passed"] > 100


@pytest.mark.slow
def test_an_edit_to_the_copied_kernels_is_what_runs(tmp_path):
    done = tilecert("sources", "mine", cwd=tmp_path)
    assert done.returncode == 0
    assert "mine/kernels/: " in done.stdout
    formats = tmp_path / "mine" / "kernels" / "formats.c"
    formats.write_text(formats.read_text().replace("(code & 0x7F) == 0x7F ? NAN : ", ""))
    status, report = certify(tmp_path, "c:mine/kernels", "-k", "matmul/codes/", "-x", cwd=tmp_path)
    assert (status, report["verdict"], report["counts"]["error"]) == (1, "failed", 0)
    assert "E4M3" in report["failures"][0]["id"]


def wrapped(tmp_path, folder):
    options = (
        "-O",
        "sources=gemm.c",
        "--level",
        "portable",
        "-x",
        "-k",
        "matmul/*/TMATMUL/ or gemm/plain/S8-S8/edges/",
    )
    return certify(tmp_path, "c:wrapper.c", *options, cwd=folder)


def test_a_forgotten_source_file_is_asked_for():
    done = tilecert("certify", "c:wrapper.c", cwd=WRAPPER)
    assert (done.returncode, "-O sources=FILE" in done.stdout) == (1, True)
    assert "legality" not in done.stdout


@pytest.mark.slow
def test_a_wrapped_gemm_passes_and_earns_no_certificate(tmp_path):
    status, report = wrapped(tmp_path, WRAPPER)
    assert (status, report["verdict"]) == (0, "partial")
    assert report["counts"]["passed"] > 10


@pytest.mark.slow
def test_a_wrapped_gemm_with_a_fault_fails(tmp_path):
    gemm = shutil.copytree(WRAPPER, tmp_path / "copy") / "gemm.c"
    gemm.write_text(gemm.read_text().replace("b[p * n + j]", "b[j * k + p]"))
    status, report = wrapped(tmp_path, gemm.parent)
    assert (status, report["verdict"]) == (1, "failed")
