"""The memory that all PEs share."""

import mmap

import numpy as np
from numpy.typing import NDArray

from ....conformance.errors import InputError
from .events import End, ProgramEnded


class Ram:
    def __init__(self, start: int, size: int) -> None:
        if start % 8 or size % 8 or not 0 <= start < start + size < 2**63:
            raise InputError("RAM's start and size must be multiples of 8, and it must end below 2^63")
        self.start, self.size = start, size
        try:
            # Only the pages that are touched cost anything.
            self.data = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE)
        except OSError as error:
            raise InputError(f"cannot have {size:,} bytes of RAM: {error.strerror}") from None

    def __str__(self) -> str:
        return f"RAM, which is {self.start:#x} to {self.start + self.size:#x}"

    def holds(self, address: int, size: int) -> bool:
        return self.start <= address <= address + size <= self.start + self.size

    def offset(self, address: int, size: int, alignment: int) -> int:
        if not self.holds(address, size):
            raise ProgramEnded(End.CRASHED, f"{size} bytes at {address:#x} are outside {self}")
        if address % alignment:
            raise ProgramEnded(End.CRASHED, f"{address:#x} is not aligned to {alignment} bytes")
        return address - self.start

    def load(self, address: int, size: int, signed: bool = False) -> int:
        at = self.offset(address, size, size)
        return int.from_bytes(self.data[at : at + size], "little", signed=signed)

    def store(self, address: int, size: int, value: int) -> None:
        at = self.offset(address, size, size)
        self.data[at : at + size] = value.to_bytes(size, "little")

    def rows(self, address: int, stride: int, count: int, length: int, alignment: int) -> NDArray[np.uint8]:
        """Return a view of `count` rows of `length` bytes."""
        stride = stride if count > 1 else 0
        if stride % alignment:
            raise ProgramEnded(End.CRASHED, f"a row stride of {stride} is not aligned to {alignment} bytes")
        at = self.offset(address, (count - 1) * stride + length, alignment)
        return np.ndarray((count, length), np.uint8, self.data, at, (stride, 1))
