"""Models of the tensor cores of two GPUs, as backends."""

import ctypes
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from tilecert.adapters import MatmulAdapter, Support

LEAST_EXPONENT = {"FP16": -14, "BF16": -126, "TF32": -126, "E4M3": -6, "E5M2": -14}
PLAIN = [f"{kind}{addend}" for kind in ("TMATMUL", "TGEMV") for addend in ("", "_BIAS", "_ACC")]


@cache
def _library():
    with tempfile.TemporaryDirectory() as folder:
        source, built = Path(__file__).with_name("tensor_core.c"), f"{folder}/model.so"
        subprocess.run(["cc", "-O3", "-Wall", "-Werror", "-shared", "-fPIC", source, "-o", built], check=True)
        return ctypes.CDLL(built)


def mma(a, b, c, types, design):
    """`design` is the products in a block, the fraction bits after aligning, and those of the sum."""
    sides = [np.ascontiguousarray(np.where(np.isfinite(side), side, 0), np.float64) for side in (a, b.T)]
    exponents = [
        np.where(side == 0, -9999, np.maximum(np.frexp(side)[1] - 1, LEAST_EXPONENT[name])).astype(np.intc)
        for side, name in zip(sides, types, strict=True)
    ]
    d = np.array(c, np.float64, order="C")
    _library().mma(len(a), b.shape[1], len(b), *(array.ctypes for array in (*sides, *exponents, d)), *design)
    for k in np.flatnonzero(~np.isfinite(a).all(axis=0) | ~np.isfinite(b).all(axis=1)):
        products = np.outer(a[:, k], b[k])
        d += np.where(np.isfinite(products), 0, products)
    return d


class A100(MatmulAdapter):
    support = Support(
        functions=PLAIN, cscale=False, pairs=[(name, name) for name in ("FP16", "BF16", "TF32")]
    )

    def design(self, name):
        return 4 if name == "TF32" else 8, 24, 23

    def identity(self):
        return type(self).__name__

    def matmul(self, op):
        c = np.zeros((len(op.a), op.b.shape[1])) if op.c is None else op.c
        with np.errstate(all="ignore"):
            d = mma(op.a_values, op.b_values, c, (op.left.name, op.right.name), self.design(op.left.name))
            return d if op.bias is None else d.astype(np.float32) + op.bias


class H100(A100):
    support = Support(
        functions=PLAIN,
        cscale=False,
        any_of=[Support(pairs=A100.support.pairs), Support(types=["E4M3", "E5M2"], accumulator_bits=13)],
    )

    def design(self, name):
        return (32, 13, 13) if name.startswith("E") else (8 if name == "TF32" else 16, 25, 23)
