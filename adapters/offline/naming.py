"""The name of a stimulus: a digest of all that a backend sees. Exports in users' hands pin its definition."""

import hashlib
import struct
from functools import lru_cache

from ...conformance.pto.messages import PeTiles, Request, Tile
from ...conformance.tensix.messages import Program

NAME_DIGITS = 16
OMITTED = -1
"""Stands for B's type where the instruction omits it."""


def instruction_fields(request: Request) -> tuple[int, ...]:
    op = request.instruction
    right = OMITTED if op.right is None else op.right
    flags = int(op.trans_a), int(op.trans_b), int(op.cscale)
    return op.function, op.left, right, op.m, op.n, op.k, *flags, len(request.shared), len(request.pes)


def tile_fields(tile: Tile) -> tuple[int, ...]:
    return tile.register, int(tile.dtype), tile.rows, tile.columns, int(tile.layout), tile.capacity


def program_fields(program: Program) -> tuple[int, ...]:
    flags = int(program.shrink_depth), int(program.n_major)
    return program.mt, program.kt, program.nt, program.depth, *flags, int(program.b_format)


def buffers(program: Program) -> list[tuple[tuple[int, ...], bytes]]:
    """The fields and the bytes of A, B and C."""
    cbs = program.a_cb, program.b_cb, program.c_cb
    return [
        ((buffer.x, buffer.y, buffer.address, cb, len(buffer.data)), buffer.data)
        for buffer, cb in zip((program.a, program.b, program.c), cbs, strict=True)
    ]


def _digest(fields: tuple[int, ...], *parts: bytes) -> bytes:
    return hashlib.sha256(b"".join([struct.pack(f"<{len(fields)}q", *fields), *parts])).digest()


# A hundred thousand legality cases share their tiles.
@lru_cache(maxsize=256)
def _tile(tile: Tile) -> bytes:
    return _digest(tile_fields(tile), tile.data)


@lru_cache(maxsize=256)
def _pe(pe: PeTiles) -> bytes:
    return _digest((len(pe.sources),), *map(_tile, pe.sources), _tile(pe.destination))


def name_of(stimulus: Request | Program) -> str:
    if isinstance(stimulus, Request):
        digest = _digest(instruction_fields(stimulus), *map(_tile, stimulus.shared), *map(_pe, stimulus.pes))
    else:
        digest = _digest(program_fields(stimulus), *(_digest(*buffer) for buffer in buffers(stimulus)))
    return digest.hex()[:NAME_DIGITS]
