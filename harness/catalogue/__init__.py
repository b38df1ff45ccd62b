"""Trying the catalogue of bugs, to measure what the vectors catch."""
