"""Integer backends whose failures depend on their options, their environment or what ran before."""

import os
import shutil

from tilecert.adapters import BackendError, MatmulAdapter, Support


class Right(MatmulAdapter):
    support = Support(types=["S8"], functions=["TMATMUL"])

    def __init__(self, **options):
        self.options = options

    def matmul(self, op):
        return op.a_values @ op.b_values


class Talkative(Right):
    def identity(self):
        return f"unit with {self.options}"

    def matmul(self, op):
        raise BackendError(f"refused {self.options}")


class Breaking(Right):
    def matmul(self, op):
        raise BackendError(self.options["words"])


class Dispatching(Right):
    """Wrong only with this variable and this option."""

    def matmul(self, op):
        narrow = os.environ.get("ONEDNN_MAX_CPU_ISA") == "AVX2"
        return super().matmul(op) + int(narrow and self.options["note"] == os.environ["EXPECTED_NOTE"])


class Stale(Right):
    """Its first call leaves state. After it, one shape gives a wrong sum and all others an error."""

    calls = 0

    def matmul(self, op):
        self.calls += 1
        if self.calls == 1:
            return super().matmul(op)
        if op.a.shape[1] % 2:
            return super().matmul(op) + 1
        raise BackendError("the queue is stuck")


class Tidying(Right):
    def close(self):
        shutil.rmtree(self.options["folder"], ignore_errors=True)
