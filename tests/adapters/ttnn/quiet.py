"""The ttnn backend without the warnings that the shipped kernels draw, so that `strict` judges C's bits."""

from msgspec.structs import replace

from tilecert.adapters.ttnn.adapter import Ttnn


class Quiet(Ttnn):
    def __init__(self, python, function=None):
        super().__init__(function, python=python)

    def run_gemm(self, gemm):
        return replace(super().run_gemm(gemm), warnings=())
