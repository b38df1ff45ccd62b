"""DRAM, L1 and circular buffers. Memory that nothing wrote is poison."""

from dataclasses import dataclass

from msgspec import Struct

from ....conformance.tensix.spec.messages import Program
from .host import CB_BASE, L1Area

L1_BYTES = 1_572_864
COUNTER_RANGE = 1 << 16
_POISON = b"\x4b"


class Violation(Exception):
    """A rule of data movement was broken, and the run cannot go on."""


class Transfer(Struct, frozen=True):
    """One read or write over the NoC."""

    x: int
    y: int
    address: int
    l1: int
    size: int


def fetch(program: Program, read: Transfer) -> bytes:
    """Return what a DRAM read delivers."""
    # The NoC moves 64-byte lines and cannot shift them, so the destination supplies the low address bits.
    start = read.address - read.address % 64 + read.l1 % 64
    data = bytearray(_POISON * read.size)
    for buffer in (program.a, program.b, program.c):
        low, high = max(start, buffer.address), min(start + read.size, buffer.address + len(buffer.data))
        if (buffer.x, buffer.y) == (read.x, read.y) and low < high:
            data[low - start : high - start] = buffer.data[low - buffer.address : high - buffer.address]
    return bytes(data)


class L1:
    """The part of L1 from the first circular buffer to `end`."""

    def __init__(self, end: int) -> None:
        self._bytes = memoryview(bytearray(_POISON) * (min(end, L1_BYTES) - CB_BASE))

    def at(self, address: int, size: int) -> memoryview:
        offset = address - CB_BASE
        if offset < 0 or offset + size > len(self._bytes):
            raise Violation(f"{size} bytes at L1 address {address:#x} lie outside the circular buffers")
        return self._bytes[offset : offset + size]


@dataclass(slots=True)
class Ring:
    """A circular buffer's pointers and its two wrapping page counters."""

    area: L1Area
    write_pointer: int
    read_pointer: int
    received: int = 0
    acknowledged: int = 0

    @property
    def filled(self) -> int:
        return (self.received - self.acknowledged) % COUNTER_RANGE

    def push(self, pages: int) -> None:
        self.write_pointer = self._advance(self.write_pointer, pages)
        self.received = (self.received + pages) % COUNTER_RANGE

    def pop(self) -> None:
        self.read_pointer = self._advance(self.read_pointer, 1)
        self.acknowledged = (self.acknowledged + 1) % COUNTER_RANGE

    def _advance(self, pointer: int, pages: int) -> int:
        pointer += pages * self.area.page_bytes
        limit = self.area.limit
        if pointer > limit:
            raise Violation(f"a pointer of CB {self.area.index} passed its limit")
        return self.area.base if pointer == limit else pointer


def free_pages(ring: Ring) -> int:
    return ring.area.pages - ring.filled
