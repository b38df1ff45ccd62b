"""The C backends through the command."""

import shutil
from pathlib import Path

import pytest

from tests.adapters.c.dots import SANITIZERS
from tests.command import certify, tilecert

ROOT = Path(__file__).parents[3]
WRAPPER = ROOT / "examples" / "gemm_wrapper"


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        ["-O", f"cflags={SANITIZERS}"],
        ["--suite", "matmul", "--arithmetic", "pto-unfused", "-O", "arithmetic=pto-unfused"],
    ],
    ids=["sanitized", "unfused"],
)
def test_the_bundled_kernels_are_certified(tmp_path, options):
    status, report = certify(tmp_path, "c", *options)
    assert (status, report["verdict"], report["level"]) == (0, "certified", "strict")


@pytest.mark.slow
def test_an_edit_to_the_copied_kernels_is_what_runs(tmp_path):
    assert tilecert("sources", "mine", cwd=tmp_path).returncode == 0
    formats = tmp_path / "mine" / "kernels" / "formats.c"
    formats.write_text(formats.read_text().replace("(code & 0x7F) == 0x7F ? NAN : ", ""))
    status, report = certify(tmp_path, "c:mine/kernels", "--suite", "matmul", "-x", cwd=tmp_path)
    assert (status, report["verdict"], report["counts"]["error"]) == (1, "failed", 0)
    assert "E4M3" in report["failures"][0]["id"]


def wrapped(tmp_path, folder):
    return certify(tmp_path, "c:wrapper.c", "-O", "sources=gemm.c", "--level", "portable", "-x", cwd=folder)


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


def test_the_page_shows_the_wrapper_that_is_tested():
    assert (WRAPPER / "wrapper.c").read_text() in (ROOT / "docs" / "c-kernels.md").read_text()
