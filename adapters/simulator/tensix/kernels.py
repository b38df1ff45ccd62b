"""The decisions of the reader, compute and the writer."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec import Struct

from ....conformance.tensix.spec.messages import Program
from ..arrays import Values
from .host import A_BYTES, C_BYTES
from .memory import Ring, Transfer
from .tiles import TILE_BYTES

Batches = list[list[Transfer]]
"""Transfers in the order of issue. A barrier lies between each list and the next."""


class Block(Struct, frozen=True):
    """`size` tile pairs of the output tile (mt, nt), from `kt` on."""

    mt: int
    nt: int
    kt: int
    size: int


def block_size(program: Program, handed: int) -> int:
    return handed if handed > 0 and program.kt % handed == 0 else 1


def blocks(program: Program, size: int) -> Iterator[Block]:
    for mt in range(program.mt):
        for nt in range(program.nt):
            for kt in range(0, program.kt, size):
                yield Block(mt, nt, kt, size)


def input_cbs(program: Program) -> tuple[int, int]:
    return program.a_cb, program.b_cb


def a_reads(program: Program, block: Block, l1: int) -> list[Transfer]:
    a, first = program.a, block.mt * program.kt + block.kt
    return [Transfer(a.x, a.y, a.address + first * A_BYTES, l1, block.size * A_BYTES)]


def b_reads(program: Program, block: Block, l1: int) -> list[Transfer]:
    b, size = program.b, TILE_BYTES[program.b_format]
    if program.n_major:
        first = block.nt * program.kt + block.kt
        return [Transfer(b.x, b.y, b.address + first * size, l1, block.size * size)]
    return [
        Transfer(
            b.x, b.y, b.address + ((block.kt + step) * program.nt + block.nt) * size, l1 + step * size, size
        )
        for step in range(block.size)
    ]


def issue_reads(a: list[Transfer], b: list[Transfer]) -> Batches:
    return [a + b, []]


def multiply(program: Program, previous: Values, pairs: Sequence[tuple[Values, Values]]) -> Values:
    """Return one output tile. `previous` is what the last one left in the accumulator."""
    total = np.zeros_like(previous)
    for a, b in pairs:
        total += a @ b
    return total


def c_write(program: Program, number: int, ring: Ring) -> Transfer:
    c = program.c
    return Transfer(c.x, c.y, c.address + number * C_BYTES, ring.read_pointer, C_BYTES)


def issue_write(write: Transfer) -> Batches:
    return [[write], []]
