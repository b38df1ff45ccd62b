"""Faults of the Tensix reader, compute and writer."""

from collections.abc import Callable, Iterator

import numpy as np
from msgspec.structs import replace

from ...conformance.tensix.spec.messages import Program, TileFormat
from ..simulator.tensix.host import A_BYTES, C_BYTES
from ..simulator.tensix.kernels import Block
from ..simulator.tensix.memory import Transfer
from ..simulator.tensix.tiles import EXPONENT_BYTES, TILE_BYTES
from .planting import Area, Condition, Plant, Stage, always, tensix, then

fault = Area("tensix kernels", ("tensix",))


def _believes(stage: str, wrong: Callable[[Program], Program], when: Condition = always) -> Plant:
    """Let one stage see a program that differs from the real one."""
    return tensix(stage, lambda right, program, *rest: right(wrong(program), *rest), when)


def _b_tile_size(tile_format: TileFormat, wrong: int) -> Plant:
    size = TILE_BYTES[tile_format]

    def b_reads(right: Stage, program: Program, block: Block, l1: int) -> list[Transfer]:
        base = program.b.address
        return [
            replace(
                read, address=base + (read.address - base) // size * wrong, size=read.size // size * wrong
            )
            for read in right(program, block, l1)
        ]

    return tensix("b_reads", b_reads, lambda program, *_: program.b_format is tile_format)


def _fetches(wrong: Callable[[Transfer], Transfer]) -> Plant:
    return tensix("fetch", lambda right, program, read: right(program, wrong(read)))


def _tile_by_tile(stage: str) -> Plant:
    def reads(right: Stage, program: Program, block: Block, l1: int) -> list[Transfer]:
        size = A_BYTES if stage == "a_reads" else TILE_BYTES[program.b_format]
        steps = [(replace(block, kt=block.kt + step, size=1), l1 + step * size) for step in range(block.size)]
        return [read for step in steps for read in right(program, *step)]

    return tensix(stage, reads)


def _one_read(reads: list[Transfer]) -> list[Transfer]:
    return [replace(reads[0], size=sum(read.size for read in reads))]


def _ragged(right: Stage, program: Program, size: int) -> Iterator[Block]:
    for block in right(program, size if program.shrink_depth else max(1, program.depth)):
        yield replace(block, size=min(block.size, program.kt - block.kt))


def _needs_shrinking(program: Program, handed: int) -> bool:
    return program.shrink_depth and handed != program.depth


def _nibbles_swapped(page: bytes) -> bytes:
    data = np.frombuffer(page, np.uint8, offset=EXPONENT_BYTES)
    return page[:EXPONENT_BYTES] + (data >> 4 | data << 4).astype(np.uint8).tobytes()


def _pages(tile_format: TileFormat, alter: Callable[[bytes], bytes]) -> Plant:
    return tensix(
        "unpack", lambda right, given, page: right(given, alter(page)), lambda given, _: given is tile_format
    )


BUGS = (
    fault(
        "cb-indices-hard-coded",
        "The reader always uses circular buffers 0 and 1",
        tensix("input_cbs", lambda *_: (0, 1)),
    ),
    fault(
        "n-major-flag-ignored",
        "B is read K-major even when it is stored N-major",
        _believes("b_reads", lambda program: replace(program, n_major=False)),
    ),
    fault(
        "k-major-b-read-n-major",
        "B is read N-major even when it is stored K-major",
        _believes("b_reads", lambda program: replace(program, n_major=True)),
    ),
    fault(
        "k-major-stride-is-mt",
        "The rows of a K-major B are taken to be Mt tiles apart, not Nt",
        _believes("b_reads", lambda program: replace(program, nt=program.mt)),
    ),
    fault(
        "n-major-stride-is-nt",
        "The columns of an N-major B are taken to be Nt tiles apart, not Kt",
        _believes("b_reads", lambda program: replace(program, kt=program.nt)),
    ),
    fault(
        "a-stride-is-nt",
        "The rows of A are taken to be Nt tiles apart, not Kt",
        _believes("a_reads", lambda program: replace(program, kt=program.nt)),
    ),
    fault(
        "b-read-from-bank-of-a",
        "B is read from A's DRAM bank",
        _believes(
            "b_reads", lambda program: replace(program, b=replace(program.b, x=program.a.x, y=program.a.y))
        ),
    ),
    fault(
        "k-major-block-in-one-read",
        "A block of K-major B tiles is fetched in one read, as if they were consecutive",
        tensix("b_reads", then(_one_read)),
    ),
    fault(
        "k-major-block-lands-on-one-page",
        "Every tile of a K-major B block is read into the block's first page",
        tensix("b_reads", then(lambda reads: [replace(read, l1=reads[0].l1) for read in reads])),
    ),
    fault(
        "output-tiles-in-column-order",
        "The reader walks the output tiles by columns, but compute and the writer go by rows",
        tensix("blocks", then(lambda blocks: sorted(blocks, key=lambda block: block.nt))),
    ),
    fault(
        "last-block-not-read",
        "When there are several blocks, the reader stops before the last",
        tensix("blocks", then(lambda blocks: (every := list(blocks))[:-1] or every)),
    ),
    fault(
        "bfp8-size-leaves-out-exponents",
        "The reader takes a Bfp8_b tile to be 1024 bytes",
        _b_tile_size(TileFormat.Bfp8_b, 1024),
    ),
    fault(
        "bfp4-size-leaves-out-exponents",
        "The reader takes a Bfp4_b tile to be 512 bytes",
        _b_tile_size(TileFormat.Bfp4_b, 512),
    ),
    fault(
        "dram-address-keeps-31-bits",
        "Reads lose bit 31 of the DRAM address",
        _fetches(lambda read: replace(read, address=read.address % 2**31)),
    ),
    fault(
        "long-read-stops-after-one-burst",
        "A read of more than 16,384 bytes delivers only its first burst",
        _fetches(lambda read: replace(read, size=min(read.size, 16384))),
    ),
    fault(
        "missing-read-barrier",
        "The reader takes no read barrier",
        tensix("issue_reads", lambda right, a, b: [a + b]),
    ),
    fault(
        "read-barrier-before-b",
        "The reader takes its barrier before it issues B's reads",
        tensix("issue_reads", lambda right, a, b: [a, b]),
    ),
    fault(
        "reserve-returns-one-page-early",
        "Reserve returns when one page too few is free",
        tensix("free_pages", then(lambda free: free + 1)),
    ),
    fault(
        "reserve-ignores-counter-wrap",
        "Reserve returns early once the 16-bit page counter has wrapped",
        tensix("free_pages", lambda right, ring: ring.area.pages - (ring.received - ring.acknowledged)),
    ),
    fault(
        "reserve-compares-8-bit-counters",
        "Reserve compares only the low 8 bits of the page counters, and returns early when they wrap",
        tensix(
            "free_pages",
            lambda right, ring: ring.area.pages - (ring.received % 256 - ring.acknowledged % 256),
        ),
    ),
    fault(
        "bfp4-nibbles-swapped",
        "Compute takes the even Bfp4_b datum from the high nibble",
        _pages(TileFormat.Bfp4_b, _nibbles_swapped),
    ),
    fault(
        "bfp8-one-exponent-a-face",
        "Compute applies the first exponent of each Bfp8_b face to all of its rows",
        _pages(TileFormat.Bfp8_b, lambda page: bytes(page[at - at % 16] for at in range(64)) + page[64:]),
    ),
    fault(
        "n-major-tiles-transposed",
        "Compute transposes each tile of an N-major B",
        tensix(
            "multiply",
            lambda right, program, previous, pairs: right(program, previous, [(a, b.T) for a, b in pairs]),
            lambda program, *_: program.n_major,
        ),
    ),
    fault(
        "accumulator-not-cleared",
        "Compute does not clear its accumulator between output tiles",
        tensix(
            "multiply", lambda right, program, previous, pairs: previous + right(program, previous, pairs)
        ),
    ),
    fault(
        "only-last-pair-kept",
        "Compute overwrites its accumulator with each pair instead of adding",
        tensix("multiply", lambda right, program, previous, pairs: right(program, previous, pairs[-1:])),
    ),
    fault(
        "constant-output", "Every element of C is zero", tensix("pack", then(lambda tile: bytes(len(tile))))
    ),
    fault(
        "writer-uses-write-pointer",
        "The writer sends from its circular buffer's write pointer, not its read pointer",
        tensix(
            "c_write",
            lambda right, program, number, ring: replace(right(program, number, ring), l1=ring.write_pointer),
        ),
    ),
    fault(
        "c-written-n-major",
        "The writer stores C's tile grid by columns",
        tensix(
            "c_write",
            lambda right, program, number, ring: right(
                program, number % program.nt * program.mt + number // program.nt, ring
            ),
        ),
    ),
    fault(
        "writer-sends-half-a-tile",
        "The writer counts elements as bytes, and sends half of each tile",
        tensix("c_write", then(lambda write: replace(write, size=C_BYTES // 2))),
    ),
    fault(
        "missing-write-barrier",
        "The writer takes no write barrier",
        tensix("issue_write", lambda right, write: [[write]]),
    ),
    fault(
        "depth-ignored",
        "The reader takes a barrier for every pair, whatever the depth",
        tensix("block_size", lambda *_: 1),
        permitted=True,
    ),
    fault(
        "non-divisor-depth-falls-to-1",
        "A depth that does not divide Kt becomes 1, where the host should shrink it to the largest divisor",
        tensix("block_size", lambda *_: 1, _needs_shrinking),
        permitted=True,
    ),
    fault(
        "ragged-last-block",
        "A reader that is handed a non-divisor of Kt keeps that depth, and ends on a short block",
        tensix("blocks", _ragged),
        permitted=True,
    ),
    fault(
        "a-read-tile-by-tile", "A block of A takes one read a tile", _tile_by_tile("a_reads"), permitted=True
    ),
    fault(
        "n-major-b-read-tile-by-tile",
        "A block of N-major B takes one read a tile",
        _tile_by_tile("b_reads"),
        permitted=True,
    ),
    fault(
        "barrier-for-each-operand",
        "The reader takes one barrier after A's reads and another after B's",
        tensix("issue_reads", lambda right, a, b: [a, *right([], b)]),
        permitted=True,
    ),
    fault(
        "a-read-twice",
        "Each block of A is read twice",
        tensix("a_reads", then(lambda reads: reads * 2)),
        permitted=True,
    ),
)
