"""The stages of a Tensix matmul, and the core that runs them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from ....conformance.tensix.spec.messages import Program, ProgramResult, TileFormat, Traffic
from ..arrays import Values
from . import host, kernels, memory, tiles
from .host import Areas
from .kernels import Batches, Block
from .memory import L1, Ring, Transfer, Violation

_MOST_UNPACKED = 4096


@dataclass(frozen=True, slots=True)
class TensixStages:
    """The stages in the order in which they run. None calls another, so each can be replaced alone."""

    accepts: Callable[[Program], bool] = host.accepts
    depth: Callable[[Program], int] = host.depth
    pages: Callable[[int], int] = host.pages
    allocate: Callable[[Program, int], Areas] = host.allocate
    fits: Callable[[Program, Areas], bool] = host.fits
    input_cbs: Callable[[Program], tuple[int, int]] = kernels.input_cbs
    block_size: Callable[[Program, int], int] = kernels.block_size
    blocks: Callable[[Program, int], Iterable[Block]] = kernels.blocks
    free_pages: Callable[[Ring], int] = memory.free_pages
    a_reads: Callable[[Program, Block, int], list[Transfer]] = kernels.a_reads
    b_reads: Callable[[Program, Block, int], list[Transfer]] = kernels.b_reads
    issue_reads: Callable[[list[Transfer], list[Transfer]], Batches] = kernels.issue_reads
    fetch: Callable[[Program, Transfer], bytes] = memory.fetch
    unpack: Callable[[TileFormat, bytes], Values] = tiles.unpack
    multiply: Callable[[Program, Values, Sequence[tuple[Values, Values]]], Values] = kernels.multiply
    pack: Callable[[Values], bytes] = tiles.pack
    c_write: Callable[[Program, int, Ring], Transfer] = kernels.c_write
    issue_write: Callable[[Transfer], Batches] = kernels.issue_write


def run(stages: TensixStages, program: Program) -> ProgramResult:
    if not stages.accepts(program):
        return ProgramResult(refused=True)
    handed = stages.depth(program)
    areas = stages.allocate(program, stages.pages(handed))
    if not stages.fits(program, areas):
        return ProgramResult(refused=True)
    core, violation = _Core(stages, program, areas), None
    try:
        with np.errstate(all="ignore"):
            core.run(handed)
    except Violation as error:
        violation = str(error)
    traffic = Traffic(core.reads, core.barriers, core.bytes_read)
    return ProgramResult(c=bytes(core.c), stream=core.stream, traffic=traffic, violation=violation)


class _Core:
    """A transfer lands only at a barrier, and compute runs only when the reader has to wait for it."""

    def __init__(self, stages: TensixStages, program: Program, areas: Areas) -> None:
        self.stages, self.program = stages, program
        self.l1 = L1(areas[-1].limit)
        self.a_ring, self.b_ring, self.c_ring = (Ring(area, area.base, area.base) for area in areas)
        self.reading: list[Transfer] = []
        self.writing: list[Transfer] = []
        self.reads = self.barriers = self.bytes_read = self.tiles_written = 0
        self.stream: list[tuple[bytes, bytes]] = []
        self.accumulator: Values = np.zeros((32, 32))
        self.c = bytearray(program.c.data)
        # The same tiles come round many times; each is kept and unpacked once.
        self.pages: dict[bytes, bytes] = {}
        self.unpacked: dict[tuple[TileFormat, bytes], Values] = {}

    def run(self, handed: int) -> None:
        stages, program = self.stages, self.program
        a, b = map(self._ring, stages.input_cbs(program))
        for block in stages.blocks(program, stages.block_size(program, handed)):
            while min(stages.free_pages(a), stages.free_pages(b)) < block.size:
                if not self._consume():
                    raise Violation(f"deadlock: the reader waits for {block.size} free pages")
            a_reads = stages.a_reads(program, block, a.write_pointer)
            b_reads = stages.b_reads(program, block, b.write_pointer)
            self._read(stages.issue_reads(a_reads, b_reads))
            a.push(block.size)
            b.push(block.size)
        while self._consume():
            pass
        if self.reading or self.writing:
            kernel = "reader" if self.reading else "writer"
            self._land_writes()
            raise Violation(f"the {kernel} returned with a transfer outstanding")

    def _ring(self, index: int) -> Ring:
        for ring in (self.a_ring, self.b_ring):
            if ring.area.index == index:
                return ring
        raise Violation(f"the reader uses CB {index}, which is no input")

    def _read(self, batches: Batches) -> None:
        for position, batch in enumerate(batches):
            if position:
                self.barriers += 1
                for read in self.reading:
                    data = self.stages.fetch(self.program, read)
                    self.l1.at(read.l1, len(data))[:] = data
                self.reading = []
            self.reading += batch
            self.reads += len(batch)
            self.bytes_read += sum(read.size for read in batch)

    def _consume(self) -> bool:
        """Let compute take one pair of pages, if there is one."""
        if not (self.a_ring.filled and self.b_ring.filled):
            return False
        self.stream.append((self._pop(self.a_ring), self._pop(self.b_ring)))
        program = self.program
        if len(self.stream) % program.kt == 0:
            pairs = [
                (self._unpack(TileFormat.Float16_b, a), self._unpack(program.b_format, b))
                for a, b in self.stream[-program.kt :]
            ]
            self.accumulator = self.stages.multiply(program, self.accumulator, pairs)
            self._write(self.stages.pack(self.accumulator))
        return True

    def _pop(self, ring: Ring) -> bytes:
        page = bytes(self.l1.at(ring.read_pointer, ring.area.page_bytes))
        ring.pop()
        return self.pages.setdefault(page, page)

    def _unpack(self, tile_format: TileFormat, page: bytes) -> Values:
        key = (tile_format, page)
        if key not in self.unpacked:
            if len(self.unpacked) == _MOST_UNPACKED:
                self.unpacked.clear()
            self.unpacked[key] = self.stages.unpack(tile_format, page)
        return self.unpacked[key]

    def _write(self, tile: bytes) -> None:
        ring = self.c_ring
        self.l1.at(ring.write_pointer, len(tile))[:] = tile
        ring.push(1)
        write = self.stages.c_write(self.program, self.tiles_written, ring)
        for position, batch in enumerate(self.stages.issue_write(write)):
            if position:
                self._land_writes()
            self.writing += batch
        ring.pop()
        self.tiles_written += 1

    def _land_writes(self) -> None:
        c = self.program.c
        for write in self.writing:
            offset = write.address - c.address
            if (write.x, write.y) == (c.x, c.y) and 0 <= offset <= len(self.c) - write.size:
                self.c[offset : offset + write.size] = self.l1.at(write.l1, write.size)
        self.writing = []
