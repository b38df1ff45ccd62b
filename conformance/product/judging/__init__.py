"""Judging a product's result, element by element."""
