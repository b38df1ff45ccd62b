"""The `matmul` suite: executed vectors over shapes, layouts and values, and vectors that must be rejected."""
