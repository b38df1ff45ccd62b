"""The `tensix` backend: data-movement kernels in C, run on a model of one Tensix core."""
