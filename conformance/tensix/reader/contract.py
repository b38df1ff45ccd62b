"""What the host and the reader must do with a program: the rules behind every expectation."""

import numpy as np
from numpy.typing import NDArray

from ..spec.messages import Program, TileFormat, Traffic
from ..spec.tiles import TILE_BYTES

REVISION = "Foundry matmul reader contract on Blackhole; tile bytes of ttnn 0.81.1"
B_FORMATS = (TileFormat.Float16_b, TileFormat.Bfp8_b, TileFormat.Bfp4_b)
A_FORMAT = C_FORMAT = TileFormat.Float16_b
A_BYTES = C_BYTES = TILE_BYTES[A_FORMAT]
CB_START, CB_END = 0x26000, 0x170000
CB_COUNT = 64
C_PAGES = 2
COUNTER_PERIOD = 2**16
BURST_BYTES = 16_384
BANK_BYTES = 4_278_190_080
READ_ALIGNMENT, WRITE_ALIGNMENT = 64, 16


def layout_name(n_major: bool) -> str:
    return "N-major" if n_major else "K-major"


def handed_depth(program: Program) -> int:
    """The reader's depth argument."""
    if not program.shrink_depth:
        return program.depth
    return max((d for d in range(1, min(program.kt, program.depth) + 1) if program.kt % d == 0), default=1)


def handed_non_divisor(program: Program) -> bool:
    """Tell whether the host errs by handing the reader a depth that it cannot use."""
    return not program.shrink_depth and program.depth > 0 and program.kt % program.depth != 0


def block_pairs(program: Program) -> int:
    """The depth that the reader works at."""
    return 1 if handed_non_divisor(program) else max(1, handed_depth(program))


def input_pages(program: Program) -> int:
    return 2 * max(1, handed_depth(program))


def buffers_end(pages: int, b_format: TileFormat) -> int:
    """Where the three CBs end in L1. Every tile size is a multiple of 64, so they need no padding."""
    return CB_START + pages * (A_BYTES + TILE_BYTES[b_format]) + C_PAGES * C_BYTES


def deepest(b_format: TileFormat) -> int:
    """The largest depth whose CBs fit in L1."""
    return (CB_END - buffers_end(0, b_format)) // (2 * (A_BYTES + TILE_BYTES[b_format]))


def refusal(program: Program) -> str | None:
    """Say why the host must refuse the program, if it must."""
    for name, size in (("Mt", program.mt), ("Kt", program.kt), ("Nt", program.nt)):
        if size == 0:
            return f"{name} is zero"
    end = buffers_end(input_pages(program), program.b_format)
    return f"the CBs would end at {end:#x}, past {CB_END:#x}" if end > CB_END else None


def compile_time_arguments(program: Program) -> tuple[int, ...]:
    return program.a_cb, program.b_cb, A_BYTES, TILE_BYTES[program.b_format]


def runtime_arguments(program: Program) -> tuple[int, ...]:
    a, b = program.a, program.b
    places = (a.x, a.y, a.address, b.x, b.y, b.address)
    return program.mt, program.kt, program.nt, *places, handed_depth(program), int(program.n_major)


def pair_order(mt: int, kt: int, nt: int, n_major: bool) -> NDArray[np.uint32]:
    """For each pair in consumption order, the index of its tile in A's image and in B's."""
    m, n, k = np.indices((mt, nt, kt)).reshape(3, -1)
    return np.stack([m * kt + k, n * kt + k if n_major else k * nt + n], axis=1).astype("<u4")


def traffic(program: Program) -> Traffic:
    pairs, depth = program.mt * program.kt * program.nt, block_pairs(program)
    blocks = pairs // depth
    reads = blocks * (2 if program.n_major else depth + 1)
    return Traffic(reads, blocks, pairs * (A_BYTES + TILE_BYTES[program.b_format]))


def least_traffic(program: Program) -> Traffic:
    """What even a reader that keeps every tile in L1 issues. One read can take both operands of a bank."""
    a, b = program.a, program.b
    return Traffic(len({(a.x, a.y), (b.x, b.y)}), 0, len(a.data) + len(b.data))
