"""The kinds of array that pass between stages."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Codes = NDArray[np.unsignedinteger[Any]]
Index = NDArray[np.intp]
Values = NDArray[np.float64]
Words = NDArray[np.uint32]
Mask = NDArray[np.bool_]
