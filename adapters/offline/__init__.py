"""Offline runs: the files of an export, and the backend that judges a folder of results."""
