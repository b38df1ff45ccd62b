"""A PTO instruction in an export."""

from functools import lru_cache

from ...suite.edition import DEFAULT_REVISION
from ...suite.offline.forms import OfflineForm, Record, digest_of
from ...suite.offline.text import line
from ..spec.messages import PeTiles, Request, Tile
from .replay import replay

OMITTED = -1
"""Stands for B's type where the instruction omits it."""
_KEY = """\
# pto NAME function left right m n k trans_a trans_b cscale shared pes bytes ID
#   shared|local|d pe register type rows columns layout capacity offset"""


def _instruction_fields(request: Request) -> tuple[int, ...]:
    op = request.instruction
    right = OMITTED if op.right is None else op.right
    flags = int(op.trans_a), int(op.trans_b), int(op.cscale)
    return op.function, op.left, right, op.m, op.n, op.k, *flags, len(request.shared), len(request.pes)


def tile_fields(tile: Tile) -> tuple[int, ...]:
    return tile.register, int(tile.dtype), tile.rows, tile.columns, int(tile.layout), tile.capacity


# A hundred thousand legality cases share their tiles.
@lru_cache(maxsize=256)
def tile_digest(tile: Tile) -> bytes:
    return digest_of((*tile_fields(tile), tile.pitch) if tile.pitch else tile_fields(tile), tile.data)


@lru_cache(maxsize=256)
def _pe_digest(pe: PeTiles) -> bytes:
    return digest_of((len(pe.sources),), *map(tile_digest, pe.sources), tile_digest(pe.destination))


def _digest(request: Request) -> bytes:
    parts = *map(tile_digest, request.shared), *map(_pe_digest, request.pes)
    if request.revision != DEFAULT_REVISION or request.instruction.cctrl:
        return digest_of(
            (*_instruction_fields(request), request.instruction.cctrl), request.revision.encode(), *parts
        )
    return digest_of(_instruction_fields(request), *parts)


def add_tile(record: Record, kind: str, pe: int, tile: Tile) -> None:
    fields = line(kind, pe, *tile_fields(tile), record.append(tile.data))
    record.lines.append(f"{fields:<40} # {tile.dtype.name} {tile.rows}x{tile.columns} {tile.layout.name}")
    if tile.pitch:
        record.lines.append(line("pitch", tile.pitch))


def _record(request: Request) -> Record:
    record = Record(_instruction_fields(request))
    if request.instruction.cctrl:
        record.lines.append(line("cctrl", request.instruction.cctrl))
    for tile in request.shared:
        add_tile(record, "shared", 0, tile)
    for pe, tiles in enumerate(request.pes):
        for tile in tiles.sources:
            add_tile(record, "local", pe, tile)
        add_tile(record, "d", pe, tiles.destination)
    return record


INSTRUCTION = OfflineForm("pto", _KEY, _digest, _record, replay)
