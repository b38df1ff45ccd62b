"""Wrong tiles in words: which tile came instead, and what mistake would bring it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..spec.messages import Program, TileFormat
from ..spec.tiles import EXPONENT_BYTES, MAGNITUDE_BITS, SIDE, TILE_BYTES, split_tiles, unpack_tiles
from . import contract
from .cases import Run

Pairs = Sequence[tuple[bytes, bytes]]


@dataclass(frozen=True)
class TileImage:
    """An operand's tiles in the order of DRAM."""

    operand: str
    data: bytes
    format: TileFormat
    rows: int
    columns: int
    by_columns: bool = False

    @cached_property
    def tiles(self) -> list[bytes]:
        return split_tiles(self.data, self.format)

    def name(self, index: int) -> str:
        row, column = divmod(index, self.rows)[::-1] if self.by_columns else divmod(index, self.columns)
        return f"{self.operand}[{row}][{column}]"

    def find(self, page: bytes) -> str | None:
        return self.name(self.tiles.index(page)) if page in self.tiles else None


def input_images(program: Program) -> tuple[TileImage, TileImage]:
    return (
        TileImage("A", program.a.data, contract.A_FORMAT, program.mt, program.kt),
        TileImage("B", program.b.data, program.b_format, program.kt, program.nt, program.n_major),
    )


def stream_problem(program: Program, run: Run, stream: Pairs) -> tuple[str, str] | None:
    """Give the kind and the words of the first thing wrong with the pairs that compute consumed."""
    images = input_images(program)
    a, b = (image.tiles for image in images)
    order = run.pairs.tolist()
    wrong = [
        number
        for number, ((a_page, b_page), (a_index, b_index)) in enumerate(zip(stream, order, strict=False))
        if a_page != a[a_index] or b_page != b[b_index]
    ]
    if wrong:
        number = wrong[0]
        side = 0 if stream[number][0] != a[order[number][0]] else 1
        image, index = images[side], order[number][side]
        output = "({},{})".format(*divmod(number // program.kt, program.nt))
        got = _what_came(stream[number][side], image, index, images)
        hint = _layout_hint(program, image, [page for _, page in stream]) if side else ""
        return "wrong tile", (
            f"pair {number} for output {output}: expected {image.name(index)}, got {got}{hint}\n"
            f"{len(wrong)} of {len(order)} pairs are wrong."
        )
    if len(stream) != len(order):
        kind = "too few tiles" if len(stream) < len(order) else "too many tiles"
        return kind, f"{kind}: compute got {len(stream)} pairs, and Mt·Kt·Nt is {len(order)}"
    return None


def c_problem(program: Program, right: bytes, got: bytes) -> tuple[str, tuple[str, ...]]:
    """Describe the first wrong tile of C, and draw it."""
    image = TileImage("C", right, contract.C_FORMAT, program.mt, program.nt)
    tiles = split_tiles(got, image.format)
    wrong = [index for index, tile in enumerate(tiles) if tile != image.tiles[index]]
    index = wrong[0]
    wanted, found = (unpack_tiles(t[index], image.format, (SIDE, SIDE)) for t in (image.tiles, tiles))
    differs = wanted.view(np.uint32) != found.view(np.uint32)
    if tiles[index] == split_tiles(program.c.data, image.format)[index]:
        words = "was never written"
    elif other := image.find(tiles[index]):
        words = f"holds what belongs in {other}"
    else:
        row, column = np.argwhere(differs)[0]
        words = (
            f"has {differs.sum()} of {differs.size} elements wrong: at ({row},{column}), "
            f"expected {wanted[row, column]:g}, got {found[row, column]:g}"
        )
    message = f"{image.name(index)} {words}\n{len(wrong)} of {len(tiles)} tiles of C are wrong."
    return message, tuple("".join(row) for row in np.where(differs, "x", "."))


def _what_came(page: bytes, image: TileImage, index: int, images: Sequence[TileImage]) -> str:
    right, size = image.tiles[index], TILE_BYTES[image.format]
    exponents = f"; a {image.format.name} tile has {EXPONENT_BYTES} bytes of exponents besides its data"
    if image.format not in MAGNITUDE_BITS:
        exponents = ""
    if len(page) != size:
        hint = exponents if len(page) == size - EXPONENT_BYTES else ""
        return f"a page of {len(page)} bytes, not {size}{hint}"
    for candidate in images:
        if name := candidate.find(page):
            return name
    offset = image.data.find(page)
    # A page of zeros, say, can occur in many places, and then its place tells nothing.
    if offset >= 0 and offset == image.data.rfind(page):
        hint = exponents if offset == index * (size - EXPONENT_BYTES) else ""
        return f"the bytes from offset {offset} of {image.operand}, where the tile is at {index * size}{hint}"
    differing = np.flatnonzero(np.frombuffer(page, np.uint8) != np.frombuffer(right, np.uint8))
    first, last = differing[0], differing[-1]
    if first < EXPONENT_BYTES and last >= size - EXPONENT_BYTES:
        return "bytes that are no tile of A or B"
    hint = exponents if first >= size - EXPONENT_BYTES else ""
    return f"it with bytes {first} to {last} of {size} wrong{hint}"


def _layout_hint(program: Program, b: TileImage, pages: Sequence[bytes]) -> str:
    """Blame the layout only if it accounts for every page."""
    other = contract.pair_order(program.mt, program.kt, program.nt, not program.n_major)[:, 1].tolist()
    if any(page != b.tiles[index] for page, index in zip(pages, other, strict=False)):
        return ""
    read, stored = contract.layout_name(not program.n_major), contract.layout_name(program.n_major)
    return f"; B was read {read} but is stored {stored}"
