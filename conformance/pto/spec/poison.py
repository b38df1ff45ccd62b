"""The bytes that fill what a backend must not read. They are constant, so that vector files stay small."""

from .messages import DataType

DESTINATION_POISON = 0xCD
"""Reads as a large, ordinary number. A NaN would let an unwritten element pass for a NaN result."""
NAN_POISON = 0xFF
"""For vectors with no NaN in their result: shows a backend that adds 0 × the old D."""


def source_poison(dtype: DataType) -> int:
    """A NaN in every format that has one, so that it shows even when multiplied by zero."""
    return 0x80 if dtype is DataType.HiF8 else 0xFF
