"""The `tensix-gemm` suite: C = A·B for tiled tensors in DRAM, by any program on any number of cores."""
