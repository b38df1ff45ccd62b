"""A case's stimulus as lines of the index and a memory image, or as a row of the legality table."""

from functools import cache

from ...adapters.offline.index import PTO, TENSIX
from ...adapters.offline.naming import buffers, instruction_fields, program_fields, tile_fields
from ...conformance.pto.messages import Request, Tile
from ...conformance.tensix.messages import Program

ALIGNMENT = 128
"""Each part of an image starts a word of any width."""

INDEX_KEY = f"""\
# {PTO} NAME function left right m n k trans_a trans_b cscale shared pes bytes ID
#   shared|local|d pe register type rows columns layout capacity offset
# {TENSIX} NAME mt kt nt depth shrink_depth n_major b_format bytes ID
#   a|b|c x y address cb size offset
# Numbers are decimal. `offset` counts bytes in stimulus/NAME.hex or .bin, and `end` closes a case."""
LEGALITY_KEY = """\
# function left right shared NAME ID local, then `register type rows columns layout capacity` of each Shared
# tile, of each Local tile of PE 0, and of its D. M is 1, N and K are 2, and every source holds zeros."""


def words(*fields: object) -> str:
    return " ".join(map(str, fields))


def request_record(request: Request, name: str, case_id: str) -> tuple[list[str], bytes]:
    tiles = [("shared", 0, tile) for tile in request.shared]
    for pe, its in enumerate(request.pes):
        tiles += [*(("local", pe, tile) for tile in its.sources), ("d", pe, its.destination)]
    lines, image = [], bytearray()
    for kind, pe, tile in tiles:
        fields = words(kind, pe, *tile_fields(tile), _append(image, tile.data))
        lines.append(f"  {fields:<40} # {tile.dtype.name} {tile.rows}x{tile.columns} {tile.layout.name}")
    return [words(PTO, name, *instruction_fields(request), len(image), case_id), *lines, "end"], bytes(image)


def program_record(program: Program, name: str, case_id: str) -> tuple[list[str], bytes]:
    image = bytearray()
    lines = [
        f"  {words(kind, *fields, _append(image, data))}"
        for kind, (fields, data) in zip("abc", buffers(program), strict=True)
    ]
    return [words(TENSIX, name, *program_fields(program), len(image), case_id), *lines, "end"], bytes(image)


def _append(image: bytearray, data: bytes) -> int:
    offset = len(image)
    image += data + bytes(-len(data) % ALIGNMENT)
    return offset


@cache
def _descriptor(tile: Tile) -> str:
    return words(*tile_fields(tile))


def legality_row(request: Request, name: str, case_id: str) -> str:
    op, first = request.instruction, request.pes[0]
    head = words(op.function, op.left, op.right, len(request.shared), name, case_id, len(first.sources))
    return "  ".join([head, *map(_descriptor, (*request.shared, *first.sources, first.destination))])
