"""Matmul cases as people write them."""
