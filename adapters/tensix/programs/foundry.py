"""Foundry's program: a reader, compute and a writer on one core, held to the reader's contract."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ....conformance.tensix.gemm.messages import TensixGemm
from ....conformance.tensix.spec.messages import Buffer, Program, TileFormat
from ...contract import Unsupported
from ..kernel import Build, constants
from ..launch import (
    CB_CEILING,
    FIRST_CB,
    TILE_BYTES,
    CircularBuffer,
    Core,
    DramTensor,
    Engine,
    Launch,
    Processor,
)
from .case import ADDRESSES, CONTIGUOUS_BANKS, Decline, case_of

_WIDE = TileFormat.Float16_b
_GEMM_DEPTH = 4


class FoundryKernel(NamedTuple):
    """A source, with the arguments that follow the contract's."""

    source: Path
    compile_time_args: tuple[int, ...] = ()
    runtime_args: tuple[int, ...] = ()


@dataclass(frozen=True)
class FoundryProgram:
    reader: FoundryKernel
    compute: FoundryKernel | None
    writer: FoundryKernel

    def launch(self, program: Program, engine: Engine, library: Callable[[Build], Path]) -> Launch | None:
        """Lay out L1 and the kernels' arguments, or give None to refuse the program."""
        if program.b_format is TileFormat.Float32:
            raise Unsupported(f"B cannot be {program.b_format.name}")
        shape = program.mt, program.kt, program.nt
        if 0 in shape:
            return None
        depth = _depth(program)
        cbs = a_cb, b_cb, c_cb = _circular_buffers(program, 2 * max(depth, 1))
        if c_cb.base + c_cb.pages * c_cb.page_bytes > CB_CEILING:
            return None

        def processor(
            name: str, kernel: FoundryKernel, noc: int | None, fixed: list[int], args: list[int]
        ) -> Processor:
            risc = {0: "BRISC", 1: "NCRISC", None: "TRISC"}[noc]
            compile_time_args = (*fixed, *kernel.compile_time_args)
            build = Build(name, kernel.source, risc, noc, compile_time_args, constants=constants(cbs, engine))
            own_engine = engine if noc is None else None
            return Processor(name, library(build), 0, (*args, *kernel.runtime_args), engine=own_engine)

        a, b, c = (
            DramTensor(each.x, each.y, each.address, each.data) for each in (program.a, program.b, program.c)
        )
        reader = processor(
            "reader",
            self.reader,
            0,
            [a_cb.number, b_cb.number, a_cb.page_bytes, b_cb.page_bytes],
            [*shape, a.x, a.y, a.address, b.x, b.y, b.address, depth, program.n_major],
        )
        compute = Processor("compute", None, 0, (), engine=engine)
        if self.compute:
            compute = processor("compute kernel", self.compute, None, [cb.number for cb in cbs], [*shape])
        outputs = program.mt * program.nt
        writer = processor(
            "writer", self.writer, 1, [c_cb.number, c_cb.page_bytes], [outputs, c.x, c.y, c.address]
        )
        return Launch([Core(0, 0, cbs)], [reader, compute, writer], (a, b, c), shape)


def as_program(gemm: TensixGemm) -> Program:
    case_of(gemm).decline_features()
    if gemm.a_format is not _WIDE or gemm.c_format is not _WIDE or gemm.b_format is TileFormat.Float32:
        raise Decline("the reader's contract has A and C in Float16_b, and B in Float16_b, Bfp8_b or Bfp4_b")
    places = zip(CONTIGUOUS_BANKS, ADDRESSES, (gemm.a, gemm.b, gemm.c), strict=True)
    a, b, c = (Buffer(x, y, address, data) for (x, y), address, data in places)
    return Program(gemm.mt, gemm.kt, gemm.nt, _GEMM_DEPTH, True, False, gemm.b_format, a, b, c)


def _depth(program: Program) -> int:
    if not program.shrink_depth:
        return program.depth
    return next(
        depth for depth in range(min(max(program.depth, 1), program.kt), 0, -1) if program.kt % depth == 0
    )


def _circular_buffers(program: Program, input_pages: int) -> list[CircularBuffer]:
    cbs, base = [], FIRST_CB
    for number, tile_format, pages in (
        (program.a_cb, _WIDE, input_pages),
        (program.b_cb, program.b_format, input_pages),
        (program.c_cb, _WIDE, 2),
    ):
        cbs.append(CircularBuffer(number, base, TILE_BYTES[tile_format], pages, tile_format))
        base += TILE_BYTES[tile_format] * pages
    return cbs
