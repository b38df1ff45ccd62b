"""A product's result, element by element: what the `matmul` and `gemm` suites share."""
