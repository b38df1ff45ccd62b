"""What the host settles before it starts the kernels."""

from msgspec import Struct

from ....conformance.tensix.spec.messages import Program, TileFormat
from .tiles import TILE_BYTES

CB_BASE = 0x26000
CB_LIMIT = 0x170000
A_BYTES = C_BYTES = TILE_BYTES[TileFormat.Float16_b]


class L1Area(Struct, frozen=True):
    """A circular buffer's place in L1."""

    index: int
    base: int
    page_bytes: int
    pages: int

    @property
    def limit(self) -> int:
        return self.base + self.page_bytes * self.pages


Areas = tuple[L1Area, L1Area, L1Area]
"""A's, B's and C's."""


def accepts(program: Program) -> bool:
    return min(program.mt, program.kt, program.nt) > 0 and program.b_format is not TileFormat.Float32


def depth(program: Program) -> int:
    """Return the depth that the reader is handed."""
    if not program.shrink_depth:
        return program.depth
    return next((size for size in range(min(program.depth, program.kt), 0, -1) if program.kt % size == 0), 1)


def pages(handed: int) -> int:
    return 2 * max(1, handed)


def allocate(program: Program, input_pages: int) -> Areas:
    # Every tile size is a multiple of 64, so buffers laid end to end are aligned.
    a = L1Area(program.a_cb, CB_BASE, A_BYTES, input_pages)
    b = L1Area(program.b_cb, a.limit, TILE_BYTES[program.b_format], input_pages)
    return a, b, L1Area(program.c_cb, b.limit, C_BYTES, 2)


def fits(program: Program, areas: Areas) -> bool:
    return areas[-1].limit <= CB_LIMIT
