"""Judging the answer to a call: what it did to memory, and then every element of D."""
