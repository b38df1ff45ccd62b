"""Tenstorrent's Tensix core: its tile formats, its messages and its suites."""
