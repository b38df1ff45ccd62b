"""The gemm suite: logical products larger than any tile."""
