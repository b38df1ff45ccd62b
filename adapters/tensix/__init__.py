"""The `tensix` and `metalium` backends: Tensix kernels, compiled unmodified, on a model of the machine."""
