"""Kernels written in C: the bundled PTO implementation, or the user's."""
