"""The Tensix messages of the adapter contract. Plain data: backends may share all of it."""

from collections.abc import Sequence
from enum import IntEnum
from typing import ClassVar

from msgspec import Struct


class TileFormat(IntEnum):
    Float32 = 0
    Float16_b = 1
    Bfp8_b = 2
    Bfp4_b = 3


class Buffer(Struct, frozen=True):
    """An operand in DRAM: the bank's NoC coordinates, the base address and the tiles' bytes."""

    x: int
    y: int
    address: int
    data: bytes


class Program(Struct, frozen=True):
    """One tiled matmul for the host to set up and run, or to refuse. The answer is a ProgramResult."""

    method: ClassVar[str] = "run_program"

    mt: int
    kt: int
    nt: int
    depth: int
    """The depth requested."""
    shrink_depth: bool
    """True: the host shrinks the depth to a divisor of Kt. False: the reader is handed it as it is."""
    n_major: bool
    b_format: TileFormat
    a: Buffer
    b: Buffer
    c: Buffer
    """Where C goes, with the bytes that lie there before the run."""
    a_cb: int = 0
    b_cb: int = 1
    c_cb: int = 16
    """Indices of the circular buffers, which lie in L1 in this order whatever their indices."""


class Traffic(Struct, frozen=True):
    """What the reader issued: read calls, read barriers and bytes read."""

    reads: int
    barriers: int
    bytes_read: int


class ProgramResult(Struct, frozen=True, kw_only=True):
    refused: bool = False
    """The host refused the configuration and ran nothing."""
    c: bytes | None = None
    """C's buffer after the run."""
    stream: Sequence[tuple[bytes, bytes]] | None = None
    """The A page and B page of each pair that compute consumed, in order. None if it cannot be seen."""
    traffic: Traffic | None = None
    """None if it cannot be counted."""
    violation: str | None = None
    """A rule of data movement that the backend saw broken, in words. It fails the case."""
