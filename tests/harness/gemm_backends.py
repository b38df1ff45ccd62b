"""Small GEMM backends, for runs that take a second."""

import os
import signal

import numpy as np

from tilecert.adapters import Contract, GemmAdapter, MatmulAdapter, Support, Unsupported

SMALL = Contract(name="small", a="S8", b="S8", takes=["beta"], max_m=3, max_n=2, max_k=2)


class Right(GemmAdapter):
    support = Support(contracts=[SMALL])

    def gemm(self, call):
        call.d[...] = call.a.astype(np.int32) @ call.b + call.beta * call.d


class IgnoresBeta(Right):
    def gemm(self, call):
        call.d[...] = call.a.astype(np.int32) @ call.b + bool(call.beta) * call.d


class Refuses(Right):
    def gemm(self, call):
        if call.beta == 4:
            raise Unsupported("no such β")
        super().gemm(call)


class AlignedLoad(Right):
    def gemm(self, call):
        if call.b.ctypes.data % 16:
            os.kill(os.getpid(), signal.SIGSEGV)
        super().gemm(call)


class Undeclared(Right):
    support = Support()


class HasHelper(MatmulAdapter):
    def gemm(self, a, b):
        return a @ b

    def matmul(self, op):
        return self.gemm(op.a_values, op.b_values)
