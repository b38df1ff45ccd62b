"""What the Tensix host does with a program before any kernel runs.

The suite has rules of its own for all this. They are not shared, so that each checks the other.
"""

from dataclasses import dataclass
from typing import NamedTuple

from ...conformance.tensix.messages import Program, TileFormat
from ..contract import Unsupported

PAGE_BYTES = {TileFormat.Float16_b: 2048, TileFormat.Bfp8_b: 1088, TileFormat.Bfp4_b: 576}
_FIRST_CB, _CB_CEILING = 0x26000, 0x170000


class CircularBuffer(NamedTuple):
    number: int
    base: int
    page_bytes: int
    pages: int


class Arguments(NamedTuple):
    compile_time: tuple[int, ...]
    runtime: tuple[int, ...]


@dataclass(frozen=True)
class Launch:
    cbs: tuple[CircularBuffer, ...]
    reader: Arguments
    writer: Arguments


def prepare(program: Program) -> Launch | None:
    """Lay out L1 and the kernels' arguments, or give None to refuse the program."""
    if program.b_format not in PAGE_BYTES:
        raise Unsupported(f"B cannot be {program.b_format.name}")
    if 0 in (program.mt, program.kt, program.nt):
        return None
    depth = program.depth
    if program.shrink_depth:
        depth = min(max(depth, 1), program.kt)
        while program.kt % depth:
            depth -= 1

    wide, narrow, pages = PAGE_BYTES[TileFormat.Float16_b], PAGE_BYTES[program.b_format], 2 * max(depth, 1)
    cbs, base = [], _FIRST_CB
    for number, page_bytes, count in (
        (program.a_cb, wide, pages),
        (program.b_cb, narrow, pages),
        (program.c_cb, wide, 2),
    ):
        cbs.append(CircularBuffer(number, base, page_bytes, count))
        base += page_bytes * count
    if base > _CB_CEILING:
        return None

    a, b, c = ((buffer.x, buffer.y, buffer.address) for buffer in (program.a, program.b, program.c))
    return Launch(
        tuple(cbs),
        Arguments(
            (program.a_cb, program.b_cb, wide, narrow),
            (program.mt, program.kt, program.nt, *a, *b, depth, int(program.n_major)),
        ),
        Arguments((program.c_cb, wide), (program.mt * program.nt, *c)),
    )
