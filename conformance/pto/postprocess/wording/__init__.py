"""Vectors and their failures in words."""
