"""Backends that would pass by showing nothing, and right ones with unusual habits."""

import os

import numpy as np
from msgspec.structs import replace

from tilecert.adapters import (
    EpilogueAdapter,
    MatmulAdapter,
    PtoAdapter,
    Spills,
    Support,
    TensixGemmAdapter,
    TensixGemmResult,
    TileFormat,
    Unsupported,
)
from tilecert.adapters.simulator import Simulator


class NoFlags(Simulator):
    def postprocess(self, request):
        return replace(super().postprocess(request), flags=None)


class NoTraffic(Simulator):
    def run_program(self, program):
        return replace(super().run_program(program), traffic=None)


class CoarseZeros(TensixGemmAdapter):
    def run_gemm(self, gemm):
        return TensixGemmResult(c=bytes(len(gemm.c)), spills=Spills(1, TileFormat.Bfp4_b))


class Breaks(PtoAdapter):
    def __init__(self, how):
        self.how = how

    def execute(self, request):
        if self.how == "abort":
            os.abort()
        raise ValueError("no such case")


class BindsLate(MatmulAdapter):
    def open(self, worker):
        self.execute = Simulator().execute

    def matmul(self, op):
        return Simulator().matmul(op)


class Tires(MatmulAdapter):
    answered = 0

    def matmul(self, op):
        self.answered += 1
        if self.answered > 2:
            raise Unsupported("the device is gone")
        return Simulator().matmul(op)


class TwoForms(PtoAdapter, MatmulAdapter):
    support = Support(functions=["TMATMUL"])

    def execute(self, request):
        raise Unsupported("not yet")

    def matmul(self, op):
        return Simulator().matmul(op)


class DecodesOnly(PtoAdapter):
    def execute(self, request):
        raise Unsupported("not yet")

    def decode(self, query):
        return replace(Simulator().decode(query), source_count=9)


class FussyEpilogue(EpilogueAdapter):
    """Of a case's PEs it refuses one, and gives zeros for the others."""

    def __init__(self, refused):
        self.asked, self.refused = 0, int(refused)

    def epilogue(self, op):
        self.asked += 1
        if self.asked == self.refused:
            raise Unsupported("busy")
        return np.zeros(op.p.shape)


class OneBuffer(EpilogueAdapter):
    def __init__(self):
        self.buffers = {}

    def epilogue(self, op):
        result = Simulator().epilogue(op)
        d = np.asarray(result.d)
        buffer = self.buffers.setdefault((d.shape, d.dtype), d.copy())
        buffer[...] = d
        return replace(result, d=buffer)


class Raises(MatmulAdapter):
    def open(self, worker):
        np.seterr(all="raise")

    def matmul(self, op):
        with np.errstate(all="ignore"):
            return Simulator().matmul(op)


class Mxfp4(MatmulAdapter):
    """BF16 by MXFP4, with one of the faults that such kernels have shipped."""

    support = Support(functions=["TMATMUL_MX"], pairs=[("BF16", "E2M1X2")])

    def __init__(self, fault, declares="yes"):
        self.fault = fault
        self.support = self.support if declares == "yes" else Support()

    def matmul(self, op):
        if (op.function.name, op.left.name, op.right.name) != ("TMATMUL_MX", "BF16", "E2M1X2"):
            raise Unsupported("only BF16 by MXFP4")
        a, b = op.a_values, op.b_values
        if self.fault == "k":
            a, b = a[:, :1024], b[:1024]
        if self.fault == "scale":
            b = np.where(op.b_scale.repeat(32, axis=0)[: len(b)] == 0, 0, b)
        d = np.einsum("mk,kn->mn", a, b) if not np.isfinite(a).all() or not np.isfinite(b).all() else a @ b
        rows, columns = d.shape
        if self.fault == "rows":
            d[128:] = 0
        if self.fault == "columns":
            d[:, 256:] = 0
        if self.fault == "one-row" and rows == 1 and len(b) >= 1024:
            d[:, columns // 64 * 64 :] = 0
        if self.fault == "second-wave":
            d[(np.arange(rows)[:, None] // 128 * -(-columns // 128) + np.arange(columns) // 128) >= 264] = 0
        return d
