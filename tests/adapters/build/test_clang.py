"""Each route that builds code, with clang in place of gcc. A warning in our own sources is an error."""

import ctypes
import os
import subprocess

import pytest

from tests.command import certify
from tests.needs import program
from tilecert.conformance.numerics import compiled, native

pytestmark = pytest.mark.tools
IN_CXX = """
#include <vector>
#include "tilecert.h"

static int matmul(tilecert_operation *op)
{
    std::vector<double> sums(size_t(op->m) * op->n);
    for (size_t at = 0; at < sums.size(); at++) {
        for (size_t p = 0; p < op->k; p++)
            sums[at] += op->a_values[at / op->n * op->k + p] * op->b_values[p * op->n + at % op->n];
        static_cast<int32_t *>(op->d)[at] = int32_t(sums[at]);
    }
    return TILECERT_OK;
}

int tilecert_open(tilecert_backend *backend, int, char **)
{
    backend->abi = TILECERT_ABI, backend->identity = __VERSION__, backend->matmul = matmul;
    backend->support = R"({"functions": ["TMATMUL"], "types": ["S8"]})";
    return TILECERT_OK;
}
"""


@pytest.fixture
def clang():
    return {**os.environ, "CC": program("clang"), "CXX": program("clang++")}


@pytest.mark.parametrize(
    "arguments",
    [
        ("c", "-k", "matmul/values/TMATMUL_ACC/ or postprocess/maxima/"),
        ("tensix", "-k", "tensix/cb-indices/"),
        ("metalium:reuse_mcast", "-k", "tensix-gemm/shapes/"),
    ],
    ids=lambda arguments: arguments[0],
)
def test_the_bundled_code_passes(tmp_path, clang, arguments):
    code, report = certify(tmp_path, *arguments, env=clang)
    assert (code, report["errors"]) == (0, [])
    assert report["counts"]["passed"] > 0


def test_a_backend_in_cxx_with_warnings_as_errors(tmp_path, clang):
    (tmp_path / "mine.cpp").write_text(IN_CXX)
    options = "-O", "cflags=-std=c++17 -Wall -Wextra -Werror", "-k", "matmul/pairs/TMATMUL/"
    code, report = certify(tmp_path, "c:mine.cpp", *options, cwd=tmp_path, env=clang)
    assert (code, report["errors"]) == (0, [])
    assert report["counts"]["passed"] > 0
    assert "Clang" in report["backend"]["identity"]


def test_the_oracles_loops_are_right(tmp_path):
    flags = *native.COMMAND[1:], "-Wall", "-Wextra", "-Werror"
    subprocess.run(
        [program("clang"), *flags, compiled.SOURCE, "-o", tmp_path / "loops.so", "-lm"], check=True
    )
    assert compiled._keeps_to_ieee(compiled._loops(ctypes.CDLL(tmp_path / "loops.so")))
