"""What the machine runs: cores with their CBs and semaphores, kernels, and tensors in DRAM.

The suites have rules of their own for all this. They are not shared, so that each checks the other.
"""

import os
import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ...conformance.tensix.gemm.messages import Fidelity
from ...conformance.tensix.spec.messages import TileFormat

TILE_BYTES = {
    TileFormat.Float32: 4096,
    TileFormat.Float16_b: 2048,
    TileFormat.Bfp8_b: 1088,
    TileFormat.Bfp4_b: 576,
}
DATA_FORMATS = {TileFormat.Float32: 0, TileFormat.Float16_b: 5, TileFormat.Bfp8_b: 6, TileFormat.Bfp4_b: 7}
"""The device's numbers for the formats."""
SEMAPHORE_BASE, FIRST_CB, CB_CEILING = 0x20000, 0x26000, 0x170000
"""Foundry's map of L1, which other programs get too as long as their CBs fit."""
LOW_SEMAPHORE_BASE, LOWEST_CB, L1_BYTES = 0x10000, 0x1B480, 0x180000
"""All that tt-metal offers to CBs. The semaphores then lie below it, where a C pointer can still reach."""
FOUNDRY_FIRMWARE_BYTES, METALIUM_FIRMWARE_BYTES = 37_120, 41_088
GRID_COLUMNS, GRID_ROWS = 14, 10
_BANKS, _NO_NOC = 8, 2


def noc_coordinates(x: int, y: int) -> tuple[int, int]:
    """Where a logical core is on the NoC, whose columns 8 and 9 hold no Tensix core."""
    return x + (1 if x < 7 else 3), y + 2


class CircularBuffer(NamedTuple):
    number: int
    base: int
    page_bytes: int
    pages: int
    tile_format: TileFormat
    direct: bool = False
    """Its tiles are copied into Dst without passing through SrcA."""


class Core(NamedTuple):
    x: int
    y: int
    cbs: Sequence[CircularBuffer]
    semaphores: Sequence[tuple[int, int]] = ()
    """Each one's id and first value."""


class Engine(NamedTuple):
    """How a compute kernel's matrix unit and Dst are set up."""

    fidelity: Fidelity
    fp32: bool
    full_sync: bool = False


class Processor(NamedTuple):
    """One kernel on one core."""

    name: str
    library: Path | None
    """None for the machine's own stand-in for the compute kernel of the reader's contract."""
    core: int
    args: Sequence[int]
    common_args: Sequence[int] = ()
    engine: Engine | None = None
    dedicated_noc: int | None = None
    """The NoC whose counters its barriers read as if no other kernel used it."""


class DramTensor(NamedTuple):
    """Contiguous in the bank at (x, y) or, with `page_bytes`, interleaved over all banks."""

    x: int
    y: int
    address: int
    data: bytes
    page_bytes: int = 0

    def _starts_by_bank(self) -> list[int]:
        size = self.page_bytes
        return [
            start for bank in range(_BANKS) for start in range(bank * size, len(self.data), _BANKS * size)
        ]

    def image(self) -> bytes:
        """The bytes as the machine holds them, bank after bank."""
        if not self.page_bytes:
            return self.data
        return b"".join(self.data[start : start + self.page_bytes] for start in self._starts_by_bank())

    def from_image(self, image: bytes) -> bytes:
        if not self.page_bytes:
            return image
        data, size = bytearray(image), self.page_bytes
        for position, start in enumerate(self._starts_by_bank()):
            data[start : start + size] = image[position * size : (position + 1) * size]
        return bytes(data)


@dataclass(frozen=True)
class Launch:
    cores: Sequence[Core]
    processors: Sequence[Processor]
    """Producers before consumers: schedules take them in this order, and in the reverse."""
    tensors: Sequence[DramTensor]
    """A, B, C and, if there is one, the bias."""
    contract: tuple[int, int, int] = (0, 0, 0)
    """Mt, Kt and Nt, if the kernels are held to the reader's contract."""
    may_read_past: bool = True
    """A read past the end of an input is only a warning."""
    firmware_bytes: int = FOUNDRY_FIRMWARE_BYTES
    semaphore_base: int = SEMAPHORE_BASE

    @cached_property
    def encoded(self) -> bytes:
        """As machine/launch.c reads it, after the schedule."""
        parts = [words([*self.contract, self.may_read_past, self.firmware_bytes, self.semaphore_base])]
        parts += [words([len(self.cores)]), *map(_core, self.cores)]
        parts += [words([len(self.processors)]), *map(_processor, self.processors)]
        parts.append(words([len(self.tensors)]))
        for tensor in self.tensors:
            parts += [words([tensor.x, tensor.y, tensor.address, tensor.page_bytes]), _sized(tensor.image())]
        return b"".join(parts)


def words(values: Iterable[int]) -> bytes:
    listed = list(values)
    return struct.pack(f"={len(listed)}I", *listed)


def _sized(data: bytes) -> bytes:
    return words([len(data)]) + data + bytes(-len(data) % 4)


def _core(core: Core) -> bytes:
    values = [core.x, core.y, *noc_coordinates(core.x, core.y), len(core.cbs)]
    for cb in core.cbs:
        values += [cb.number, cb.base, cb.page_bytes, cb.pages, DATA_FORMATS[cb.tile_format], cb.direct]
    return words([*values, len(core.semaphores), *(word for pair in core.semaphores for word in pair)])


def _processor(processor: Processor) -> bytes:
    name, library, core, args, common_args, engine, noc = processor
    texts = b"".join(_sized(os.fsencode(text) + b"\0") for text in (name, library or ""))
    role = (1, *engine) if engine else (0, 0, 0, 0)
    return texts + words(
        [core, *role, _NO_NOC if noc is None else noc, len(args), *args, len(common_args), *common_args]
    )
