"""A right backend for the tensix-gemm suite that needs no compiler."""

from tilecert.adapters import TensixGemmAdapter, TensixGemmResult
from tilecert.conformance import tensix_golden


class Golden(TensixGemmAdapter):
    def run_gemm(self, gemm):
        how = gemm.a_format, gemm.b_format, gemm.c_format, gemm.fidelity, gemm.dst_bits
        return TensixGemmResult(c=tensix_golden(gemm.a, gemm.b, (gemm.mt, gemm.kt, gemm.nt), *how))
