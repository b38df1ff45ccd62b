"""A vector's tiles and results, and those of many vectors as the flat arrays of docs/vectors.md."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from ...suite.deferred import Arrays
from ..spec.messages import DataType, Instruction, Layout, PeTiles, Request, Tile

_SHARED = -1
_OMITTED = -1
_TYPES = {int(dtype): dtype for dtype in DataType}
_LAYOUTS = tuple(Layout)
_COUNTED = ("tiles", "expected", "unfused", "open")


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


class Packed:
    """The contents in a group's arrays. Each is unpacked only if a run selects its case."""

    def __init__(self, arrays: Arrays, revision: str) -> None:
        self._arrays, self._revision = arrays, revision
        self._first_blobs = np.concatenate([[0], np.cumsum(arrays["capacities"], dtype=np.int64)])
        distances = arrays["tiles"][_TileColumn._fields.index("distance")]
        self._blobs = np.cumsum(distances == 0) - (distances == 0) - distances
        counts = arrays["cases"][[_CaseColumn._fields.index(name) for name in _COUNTED]]
        self._ends = np.cumsum(counts, axis=1)
        held = [arrays[name].shape[-1] for name in (*_COUNTED, "bytes")]
        if [*self._ends[:, -1], self._first_blobs[-1]] != held or self._blobs.min() < 0:
            raise ValueError("the arrays' sizes do not agree")

    def __len__(self) -> int:
        return len(self._ends[0])

    def __getitem__(self, position: int) -> Content:
        arrays = self._arrays
        case = _CaseColumn(*arrays["cases"][:, position].tolist())
        ends = zip(_COUNTED, self._ends[:, position].tolist(), strict=True)
        own = {name: slice(end - getattr(case, name), end) for name, end in ends}
        held: dict[int, list[Tile]] = {}
        blobs = self._blobs[own["tiles"]]
        bounds = self._first_blobs[blobs].tolist(), self._first_blobs[blobs + 1].tolist()
        for numbers, start, end in zip(arrays["tiles"][:, own["tiles"]].T.tolist(), *bounds, strict=True):
            pe, register, dtype, rows, columns, layout, _, *pitch = numbers
            data = arrays["bytes"][start:end].tobytes()
            tile = Tile(register, _TYPES[dtype], rows, columns, _LAYOUTS[layout], len(data), data, *pitch)
            held.setdefault(pe, []).append(tile)
        right = None if case.right == _OMITTED else case.right
        flags = bool(case.trans_a), bool(case.trans_b), bool(case.cscale), case.cctrl
        instruction = Instruction(case.function, case.left, right, case.m, case.n, case.k, *flags)
        shared = tuple(held.pop(_SHARED, ()))
        pes = tuple(PeTiles(tuple(tiles[:-1]), tiles[-1]) for tiles in held.values())
        results = (arrays[name][own[name]].tobytes() for name in _COUNTED[1:])
        return Content(Request(instruction, shared, pes, self._revision), *results)


class PackedContent:
    """Stands for one of those contents, and is equal to it."""

    __slots__ = "_packed", "_position"

    def __init__(self, packed: Packed, position: int) -> None:
        self._packed, self._position = packed, position

    def unpacked(self) -> Content:
        return self._packed[self._position]

    def __eq__(self, other: object) -> bool:
        return other == self.unpacked()

    def __hash__(self) -> int:
        return hash(self.unpacked())

    def __reduce__(self) -> str | tuple[Any, ...]:
        return self.unpacked().__reduce__()
