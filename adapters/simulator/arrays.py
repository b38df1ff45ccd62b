"""The kinds of array that pass between stages, and looking one up in another."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Codes = NDArray[np.unsignedinteger[Any]]
Index = NDArray[np.intp]
Values = NDArray[np.float64]
Words = NDArray[np.uint32]
Mask = NDArray[np.bool_]
_Entry = TypeVar("_Entry", bound=np.generic)


def look_up(table: NDArray[_Entry], index: Codes | Index) -> NDArray[_Entry]:
    """Give the table's entry for each index, wrapping at its end."""
    # `take` would first copy a transposed index into row-major order, which costs more than the rest.
    if index.ndim == 2 and index.strides[0] < index.strides[1]:
        return table.take(index.T, mode="wrap").T
    return np.asarray(table.take(index, mode="wrap"))
