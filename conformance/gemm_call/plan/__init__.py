"""The calls that a contract gets."""
