"""The wrappers in examples/gemm_call."""

import ctypes.util
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.adapters.c.dots import kernels
from tests.harness.driving import certify
from tests.needs import lacking, program
from tilecert.adapters.build.compiler import build, source_digest
from tilecert.adapters.c.adapter import CKernels
from tilecert.conformance.errors import InputError

EXAMPLES = Path(__file__).parents[3] / "examples" / "gemm_call"


@pytest.mark.slow
@pytest.mark.tools
def test_onednn_is_certified(tmp_path):
    if not ctypes.util.find_library("dnnl"):
        lacking("oneDNN is not installed")
    run = certify(tmp_path, f"c:{EXAMPLES / 'onednn.c'}", "-O", "cflags=-ldnnl -Wall -Wextra -Werror")
    assert (run.code, run.report["verdict"]) == (0, "certified"), run.text


@pytest.mark.slow
def test_the_4_bit_weights_are_certified(tmp_path):
    run = certify(tmp_path, f"c:{EXAMPLES / 'w4a16.c'}", "-O", "cflags=-std=c99 -Wall -Wextra -Werror")
    assert (run.code, run.report["verdict"]) == (0, "certified"), run.text


@pytest.mark.slow
@pytest.mark.parametrize(
    "edit", [(" - zeros[at]", " - zeros[j]"), ("p < k && p <", "first + GROUP <= k && p <")]
)
def test_4_bit_weights_with_a_fault_fail(tmp_path, edit):
    copy = Path(shutil.copy(EXAMPLES / "w4a16.c", tmp_path))
    copy.write_text(copy.read_text().replace(*edit))
    run = certify(tmp_path, f"c:{copy}", "-x")
    assert (run.code, run.report["failures"][0]["status"]) == (1, "failed")


@pytest.mark.slow
@pytest.mark.tools
def test_the_cuda_example_builds_and_opens():
    """No GPU is needed, and none is used."""
    program("nvcc")
    with kernels(EXAMPLES / "sgemm.cu", cflags="-std=c99 -Wall", nvccflags="-arch=sm_80") as adapter:
        assert (adapter.offers("gemm"), adapter.workers) == (True, 1)
        assert adapter.identity().startswith("a plain CUDA sgemm, built from sgemm.cu (digest ")


@pytest.mark.slow
@pytest.mark.tools
def test_what_only_the_device_code_includes_is_in_the_build(tmp_path, monkeypatch):
    program("nvcc")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (source := tmp_path / "k.cu").write_text(
        '#ifdef __CUDA_ARCH__\n#include "value.h"\n__global__ void k(int *x) { *x = VALUE; }\n'
        "#else\n__global__ void k(int *x) {}\n#endif\nint main() { return STATUS; }\n"
    )
    digests = []
    for value, objects in ((1, 1), (1, 1), (2, 2)):
        (tmp_path / "value.h").write_text(f"#define VALUE {value}\n")
        digests.append(source_digest([source], ["-D", "STATUS=3"]))
        assert len(list(tmp_path.glob("cache/**/*.o"))) == objects
    assert digests[0] == digests[1] != digests[2]
    assert subprocess.run([build([source], ["-D", "STATUS=3"])]).returncode == 3


def test_a_missing_cuda_compiler_is_named(monkeypatch):
    monkeypatch.setenv("NVCC", "no-such-nvcc")
    with pytest.raises(InputError, match="no-such-nvcc is not on PATH; set NVCC"):
        CKernels(str(EXAMPLES / "sgemm.cu")).open(0)
