"""Cases of the legality, matmul and postprocess suites as programs that a PTO machine runs."""
