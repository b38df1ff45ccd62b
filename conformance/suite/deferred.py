"""Arrays too large to ship: a case keeps their digest, and builds them when they are first needed."""

import hashlib
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from ..errors import InputError

Arrays = dict[str, NDArray[Any]]
_DIGEST_DIGITS = 32


def digest(*parts: bytes) -> str:
    whole = hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts))
    return whole.hexdigest()[:_DIGEST_DIGITS]


def arrays_digest(arrays: Arrays) -> str:
    """Of the content, not of compressed bytes, which vary with the compressor."""
    parts = []
    for name, array in sorted(arrays.items()):
        parts += [f"{name} {array.dtype.str} {array.shape}".encode(), np.asarray(array).tobytes()]
    return digest(*parts)


class Deferred:
    """`source` gives little-endian arrays, and must survive pickling. Two are equal if their digests are."""

    def __init__(self, case_id: str, source: Callable[[], Arrays], stored_digest: str | None = None) -> None:
        self._case_id, self.source, self.stored_digest = case_id, source, stored_digest

    @cached_property
    def arrays(self) -> Arrays:
        arrays = self.source()
        if self.stored_digest and arrays_digest(arrays) != self.stored_digest:
            raise InputError(f"the data of {self._case_id} does not match its stored digest")
        return arrays

    @cached_property
    def digest(self) -> str:
        return self.stored_digest or arrays_digest(self.arrays)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deferred) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)


def stored_only(case_id: str, stored_digest: str) -> Deferred:
    """For arrays that no family can build. The store puts its npz file in place of the source."""
    return Deferred(case_id, partial(_missing, case_id), stored_digest)


def _missing(case_id: str) -> NoReturn:
    raise InputError(f"the set does not hold the arrays of {case_id}, and no family can build them")
