"""Tensix tiled matmul: the `tensix` suite."""
