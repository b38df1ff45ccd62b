"""`blas:` on Debian's libraries, and on small ones that are built here."""

import subprocess
from pathlib import Path
from signal import SIGSEGV

import numpy as np
import pytest

from tests.adapters.c.dots import opened
from tests.harness.driving import certify
from tests.needs import lacking
from tilecert.adapters.build.compiler import build
from tilecert.adapters.loading import load
from tilecert.conformance.errors import InputError

LIBRARY = """
#include <stdint.h>
#include <string.h>
#define GEMM(name, type, widened) \\
    void name(int order, int ta, int tb, INT m, INT n, INT k, float alpha, const type *a, INT lda, \\
              const type *b, INT ldb, float beta, float *c, INT ldc) { \\
        for (long i = 0; i < m; i++) \\
            for (long j = 0; j < n; j++) { \\
                float sum = 0, *to = c + (order == 101 ? i * ldc + j : j * ldc + i); \\
                for (long p = 0; p < k; p++) \\
                    sum += widened(a[(order == 101) == PLAIN(ta) ? i * lda + p : p * lda + i]) * \\
                           widened(b[(order == 101) == PLAIN(tb) ? p * ldb + j : j * ldb + p]); \\
                *to = alpha * sum + (beta ? beta * *to : 0); \\
            } \\
    }
static float from_bf16(uint32_t code) { float x; code <<= 16; memcpy(&x, &code, 4); return x; }
GEMM(SGEMM, float, )
GEMM(SBGEMM, uint16_t, from_bf16)
"""
USUAL = {"INT": "int", "SGEMM": "cblas_sgemm", "SBGEMM": "cblas_sbgemm", "PLAIN(t)": "(t==111)"}
SMALL = "-k", "/degenerate/ and m5n7"


def library(folder, **changes):
    flags = (f"-D{name}={value}" for name, value in (USUAL | changes).items())
    path = folder / "my blas.so"
    subprocess.run(
        ["cc", "-shared", "-fPIC", *flags, "-x", "c", "-", "-o", path], input=LIBRARY.encode(), check=True
    )
    return f"blas:{path}"


@pytest.mark.parametrize(
    "changes",
    [
        {},
        pytest.param(
            {"INT": "long", "SGEMM": "cblas_sgemm64_", "SBGEMM": "cblas_sbgemm"}, marks=pytest.mark.slow
        ),
    ],
    ids=["32-bit", "64-bit"],
)
def test_both_routines_are_called(tmp_path, changes):
    run = certify(tmp_path, library(tmp_path, **changes), *SMALL)
    assert (run.code, run.report["suites"], run.report["failures"]) == (0, ["gemm-call"], [])
    assert [contract["name"] for contract in run.report["backend"]["support"]["contracts"]] == [
        "sgemm",
        "sbgemm",
    ]
    assert run.report["counts"]["passed"] > 100


@pytest.mark.slow
@pytest.mark.parametrize("mistaken", [112, 113])
def test_both_ways_to_say_transposed_are_used(tmp_path, mistaken):
    assert certify(tmp_path, library(tmp_path, **{"PLAIN(t)": f"(t==111||t=={mistaken})"}), "-x").code == 1


def test_the_identity_follows_the_file(tmp_path):
    identities = set()
    for name in ("cblas_sbgemm", "other"):
        (folder := tmp_path / name).mkdir()
        with opened(load(library(folder, SBGEMM=name), {})) as adapter:
            identities.add(adapter.identity())
    assert len(adapter.support.contracts) == 1
    assert [identity.partition(" (digest ")[0] for identity in identities] == ["my blas.so"] * 2


def test_what_is_no_blas_is_named(tmp_path):
    (text := tmp_path / "notes.so").write_text("INPUT(libblas.so.3)")
    for backend, words in {
        "blas": "is written as blas:LIBRARY",
        "blas:no-such-blas": "no shared library is named no-such-blas",
        "blas:libno-such-blas.so.3": "cannot load the library: libno-such-blas.so.3",
        f"blas:{tmp_path}/absent.so": "absent.so: no such file",
        f"blas:{tmp_path}": "a folder",
        f"blas:{text}": "cannot load the library: .*notes.so",
        "blas:m": "m does not export cblas_sgemm$",
        library(tmp_path, SGEMM="sgemm_"): "it has sgemm_, which is the Fortran interface",
    }.items():
        with pytest.raises(InputError, match=words):
            load(backend, {}).open(0)


@pytest.mark.slow
def test_numpys_own_openblas(tmp_path):
    path = next(Path(np.__file__).parents[1].glob("numpy.libs/*openblas*"), None) or lacking(
        "numpy is no wheel"
    )
    run = certify(tmp_path, f"blas:{path}", *SMALL)
    assert (run.code, "OpenBLAS" in run.report["backend"]["identity"]) == (0, True)


def installed(pattern):
    return next(Path("/usr/lib").glob(f"*/{pattern}"), None) or lacking(f"no library is {pattern}")


def crashes_without_tilecert(path):
    """Give the kinds of failure that a plain C program meets in the library, on this processor."""
    caller = build([Path(__file__).with_name("plain_caller.c")], ["-ldl"])
    kinds = {"B": "read past an input", "C": "access outside an operand", "far": "wild offset"}
    ends = {kind: subprocess.run([caller, path, call]).returncode for call, kind in kinds.items()}
    assert set(ends.values()) <= {0, -SIGSEGV}
    return {kind for kind, code in ends.items() if code}


@pytest.mark.slow
@pytest.mark.tools
@pytest.mark.parametrize(
    ("pattern", "known"),
    [
        ("blas/libblas.so.3", set()),
        ("openblas-*/libopenblas.so.0", {"wild offset"}),  # with AVX-512
        ("blis-*/libblis.so.4", {"read past an input", "access outside an operand"}),  # with AVX2
    ],
)
def test_debians_libraries_are_certified_unless_they_crash_without_tilecert(tmp_path, pattern, known):
    run, crashes = (
        certify(tmp_path, f"blas:{installed(pattern)}"),
        crashes_without_tilecert(installed(pattern)),
    )
    assert {failure["kind"] for failure in run.report["failures"]} == crashes <= known, run.text
    assert run.report["verdict"] == ("failed" if crashes else "certified")


@pytest.mark.slow
@pytest.mark.tools
def test_openblas_is_certified_with_the_kernels_that_every_processor_has(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENBLAS_CORETYPE", "Nehalem")
    run = certify(tmp_path, f"blas:{installed('openblas-*/libopenblas.so.0')}")
    assert (run.code, run.report["verdict"]) == (0, "certified"), run.text
