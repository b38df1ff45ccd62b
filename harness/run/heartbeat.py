"""Shared memory in which a worker says what it is waiting for. It can be read after the worker's death."""

import itertools
import mmap
import struct
from typing import NamedTuple

IDLE = -1
_LAYOUT = struct.Struct("qqd")
SIZE = _LAYOUT.size


class Beat(NamedTuple):
    position: int
    """That of the case whose answer is awaited, or IDLE."""
    number: int
    seconds: float
    """How long the answer may take."""


class Heartbeat:
    def __init__(self, file: int | None = None) -> None:
        """With no file, nobody is watching."""
        self._memory = bytearray(SIZE) if file is None else mmap.mmap(file, SIZE)
        self._numbers = itertools.count()

    def waiting(self, position: int, seconds: float) -> None:
        self._memory[:] = _LAYOUT.pack(position, next(self._numbers), seconds)

    def idle(self) -> None:
        self.waiting(IDLE, 0.0)

    def read(self) -> Beat:
        return Beat(*_LAYOUT.unpack_from(self._memory))
