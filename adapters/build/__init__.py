"""Compiling C and C++, and keeping what was built."""
