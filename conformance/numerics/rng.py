"""Random numbers that are the same on every platform and numpy release.

numpy promises to keep a BitGenerator's raw output but not the methods of `Generator`, so everything here
is integer arithmetic, or exact float arithmetic, on that raw output.
"""

import hashlib
import math
from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")
Shape = tuple[int, ...]


def _hash(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:16], "little")


def spread(options: Sequence[T], *key: object) -> T:
    """Pick by `key` alone. Parameters chosen so do not move with the seed or when cases are added."""
    return options[_hash("/".join(map(str, key))) % len(options)]


class Stream:
    """The random numbers of one case, fixed by its ID and the seed."""

    def __init__(self, case_id: str, seed: int) -> None:
        self._bits = np.random.PCG64(_hash(f"{seed}:{case_id}"))

    def integers(self, low: int, high: int, shape: Shape) -> NDArray[np.int64]:
        """Integers from `low` to `high`, both included."""
        raw = self._bits.random_raw(math.prod(shape))
        return (raw % np.uint64(high - low + 1)).astype(np.int64).reshape(shape) + low

    def integer(self, low: int, high: int) -> int:
        """One integer from `low` to `high`, both included."""
        return low + int(self._bits.random_raw()) % (high - low + 1)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.integer(0, len(options) - 1)]

    def uniform(self, shape: Shape) -> NDArray[np.float64]:
        """Multiples of 2^-32 in [0, 1)."""
        return self.integers(0, 2**32 - 1, shape) / 2.0**32

    def signs(self, shape: Shape) -> NDArray[np.int64]:
        return 2 * self.integers(0, 1, shape) - 1

    def permutation(self, count: int) -> NDArray[np.intp]:
        return np.argsort(self._bits.random_raw(count), kind="stable")
