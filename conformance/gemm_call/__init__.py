"""The gemm-call suite: a GEMM as it is called, in cases built for the contracts that a backend lists."""
