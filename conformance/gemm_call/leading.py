"""A matrix's strides as BLAS states them."""

from collections.abc import Sequence


def leading_dimension(shape: Sequence[int], strides: Sequence[int]) -> tuple[bool, int]:
    """Tell whether the matrix is stored by columns, and give the stride between its rows or its columns.

    Both strides of a single row or column may be 1. The leading dimension must still hold a whole line.
    """
    (_, columns), (down, across) = shape, strides
    by_columns = down < across or (down == across and columns > 1)
    return by_columns, across if by_columns else down
