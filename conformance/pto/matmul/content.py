"""A vector's tiles and results, and those of many vectors as the flat arrays of docs/vectors.md."""

from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from ...suite.deferred import Arrays
from ..spec.messages import DataType, Instruction, Layout, PeTiles, Request, Tile

_SHARED = -1
_OMITTED = -1
_TYPES = {int(dtype): dtype for dtype in DataType}
_LAYOUTS = tuple(Layout)


class Content(Struct, frozen=True):
    request: Request
    expected: bytes = b""
    """D in the `pto` arithmetic: M×N little-endian words."""
    unfused: bytes = b""
    """The same in `pto-unfused`; empty where that is no different."""
    open_elements: bytes = b""
    """M×N flags for the elements that rest on an open point; empty if none does."""


class _CaseColumn(NamedTuple):
    """A column of the array `cases`. `tiles` to `open` count the case's entries in those arrays."""

    function: int
    left: int
    right: int
    m: int
    n: int
    k: int
    trans_a: int
    trans_b: int
    cscale: int
    tiles: int
    expected: int
    unfused: int
    open: int
    cctrl: int = 0


class _TileColumn(NamedTuple):
    """A column of the array `tiles`."""

    pe: int
    register: int
    dtype: int
    rows: int
    columns: int
    layout: int
    distance: int
    """How many distinct contents back its own was first met; 0 if it is new. Unlike an index, it repeats."""
    pitch: int = 0


def _table(columns: Sequence[_CaseColumn | _TileColumn], version: int) -> NDArray[np.int32]:
    table = np.array(columns, "<i4").T
    return (table[:-1] if version == 1 else table).copy()  # version 1 has no CCTRL and no pitch


def to_arrays(contents: Sequence[Content], version: int) -> Arrays:
    blobs: dict[bytes, int] = {}
    cases, tiles = [], []
    for content in contents:
        request, op = content.request, content.request.instruction
        held = [(_SHARED, tile) for tile in request.shared]
        held += [(pe, tile) for pe, own in enumerate(request.pes) for tile in (*own.sources, own.destination)]
        for pe, tile in held:
            distance = len(blobs) - blobs.setdefault(tile.data, len(blobs))
            shape = tile.rows, tile.columns, tile.layout
            tiles.append(_TileColumn(pe, tile.register, tile.dtype, *shape, distance, tile.pitch))
        right = _OMITTED if op.right is None else op.right
        flags = op.trans_a, op.trans_b, op.cscale
        sizes = len(held), len(content.expected) // 4, len(content.unfused) // 4, len(content.open_elements)
        cases.append(_CaseColumn(op.function, op.left, right, op.m, op.n, op.k, *flags, *sizes, op.cctrl))
    return {
        "cases": _table(cases, version),
        "tiles": _table(tiles, version),
        "capacities": np.array([len(blob) for blob in blobs], "<u4"),
        "bytes": np.frombuffer(b"".join(blobs), np.uint8),
        "expected": np.frombuffer(b"".join(content.expected for content in contents), "<u4"),
        "unfused": np.frombuffer(b"".join(content.unfused for content in contents), "<u4"),
        "open": np.frombuffer(b"".join(content.open_elements for content in contents), np.uint8),
    }


def _cut(data: bytes, sizes: Sequence[int]) -> list[bytes]:
    return [data[end - size : end] for size, end in zip(sizes, accumulate(sizes), strict=True)]


def from_arrays(arrays: Arrays, revision: str) -> list[Content]:
    blobs, seen = _cut(arrays["bytes"].tobytes(), arrays["capacities"].tolist()), 0
    tiles = []
    for tile in (_TileColumn(*numbers) for numbers in arrays["tiles"].T.tolist()):
        data = blobs[seen - tile.distance]
        seen += tile.distance == 0
        shape = tile.rows, tile.columns, _LAYOUTS[tile.layout]
        tiles.append((tile.pe, Tile(tile.register, _TYPES[tile.dtype], *shape, len(data), data, tile.pitch)))
    cases = [_CaseColumn(*numbers) for numbers in arrays["cases"].T.tolist()]
    results = [
        _cut(arrays[name].tobytes(), [getattr(case, name) * arrays[name].itemsize for case in cases])
        for name in ("expected", "unfused", "open")
    ]
    contents, first = [], 0
    for case, *own_results in zip(cases, *results, strict=True):
        right = None if case.right == _OMITTED else case.right
        flags = bool(case.trans_a), bool(case.trans_b), bool(case.cscale), case.cctrl
        instruction = Instruction(case.function, case.left, right, case.m, case.n, case.k, *flags)
        held = {
            pe: tuple(tile for _, tile in some)
            for pe, some in groupby(tiles[first : first + case.tiles], lambda pair: pair[0])
        }
        first += case.tiles
        shared = held.pop(_SHARED, ())
        pes = tuple(PeTiles(own[:-1], own[-1]) for own in held.values())
        contents.append(Content(Request(instruction, shared, pes, revision), *own_results))
    return contents
