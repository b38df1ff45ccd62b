"""A matmul group's files: a YAML line for each vector, and its tiles and results in a few flat arrays.

docs/vectors.md describes the arrays.
"""

from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from ...deferred import Arrays
from ..messages import DataType, Fault, Function, Instruction, Layout, PeTiles, Request, Tile
from ..rules import Placement
from .case import MatmulCase
from .form import Form

_SHARED = -1
_OMITTED = -1
_NO_FAULT = "none"
_TYPES = {int(dtype): dtype for dtype in DataType}
_LAYOUTS = tuple(Layout)


class _CaseColumn(NamedTuple):
    """A column of the array `cases`. The last four count the case's entries in the arrays of those names."""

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


class Line(Struct, forbid_unknown_fields=True, omit_defaults=True):
    id: str
    """What follows the group's name."""
    left: str
    right: str
    shape: tuple[int, int, int]
    """M, N and K."""
    tag: str
    """A key of the file's notes."""
    function: str | None = None
    """Where it is not the file's."""
    placement: Placement = Placement.LOCAL
    layout: str | None = None
    trans_a: bool = False
    trans_b: bool = False
    cscale: bool = False
    omit_right: bool = False
    extra_rows: int = 0
    spare: int = 0
    faults: tuple[str, ...] = ()
    open_point: str | None = None


class Document(Struct, forbid_unknown_fields=True):
    function: str
    notes: dict[str, str]
    cases: list[Line]


def _line(group: str, function: Function, case: MatmulCase) -> Line:
    form = case.form
    return Line(
        case.id.removeprefix(f"{group}/"),
        form.left.name,
        form.right.name,
        (form.m, form.n, form.k),
        case.tag,
        None if form.function is function else form.function.name,
        form.placement,
        form.layout.name if form.layout else None,
        form.trans_a,
        form.trans_b,
        form.cscale,
        form.omit_right,
        form.extra_rows,
        form.spare,
        tuple(fault.name if fault else _NO_FAULT for fault in case.faults),
        case.open_point,
    )


def encode(group: str, cases: Sequence[MatmulCase]) -> tuple[Document, Arrays]:
    blobs: dict[bytes, int] = {}
    rows, tiles = [], []
    for case in cases:
        request, op = case.request, case.request.instruction
        held = [(_SHARED, tile) for tile in request.shared]
        held += [(pe, tile) for pe, own in enumerate(request.pes) for tile in (*own.sources, own.destination)]
        for holder, tile in held:
            distance = len(blobs) - blobs.setdefault(tile.data, len(blobs))
            tiles.append(
                _TileColumn(holder, tile.register, tile.dtype, tile.rows, tile.columns, tile.layout, distance)
            )
        right = _OMITTED if op.right is None else op.right
        flags = op.trans_a, op.trans_b, op.cscale
        sizes = len(held), len(case.expected) // 4, len(case.unfused) // 4, len(case.open_elements)
        rows.append(_CaseColumn(op.function, op.left, right, op.m, op.n, op.k, *flags, *sizes))
    function = cases[0].form.function
    document = Document(
        function.name, {c.tag: c.note for c in cases}, [_line(group, function, c) for c in cases]
    )
    return document, {
        "cases": np.array(rows, "<i4").T.copy(),
        "tiles": np.array(tiles, "<i4").T.copy(),
        "capacities": np.array([len(blob) for blob in blobs], "<u4"),
        "bytes": np.frombuffer(b"".join(blobs), np.uint8),
        "expected": np.frombuffer(b"".join(case.expected for case in cases), "<u4"),
        "unfused": np.frombuffer(b"".join(case.unfused for case in cases), "<u4"),
        "open": np.frombuffer(b"".join(case.open_elements for case in cases), np.uint8),
    }


def _cut(data: bytes, sizes: Sequence[int]) -> list[bytes]:
    return [data[end - size : end] for size, end in zip(sizes, accumulate(sizes), strict=True)]


def decode(group: str, document: Document, arrays: Arrays) -> list[MatmulCase]:
    blobs, seen = _cut(arrays["bytes"].tobytes(), arrays["capacities"].tolist()), 0
    tiles = []
    for tile in map(_TileColumn._make, arrays["tiles"].T.tolist()):
        data = blobs[seen - tile.distance]
        seen += tile.distance == 0
        shape = tile.rows, tile.columns, _LAYOUTS[tile.layout]
        tiles.append((tile.pe, Tile(tile.register, _TYPES[tile.dtype], *shape, len(data), data)))
    columns = list(map(_CaseColumn._make, arrays["cases"].T.tolist()))
    results = [
        _cut(arrays[name].tobytes(), [getattr(column, name) * arrays[name].itemsize for column in columns])
        for name in ("expected", "unfused", "open")
    ]
    cases, first = [], 0
    for line, column, expected, unfused, undecided in zip(document.cases, columns, *results, strict=True):
        right = None if column.right == _OMITTED else column.right
        flags = bool(column.trans_a), bool(column.trans_b), bool(column.cscale)
        instruction = Instruction(column.function, column.left, right, column.m, column.n, column.k, *flags)
        held = {
            pe: tuple(tile for _, tile in some)
            for pe, some in groupby(tiles[first : first + column.tiles], lambda pair: pair[0])
        }
        first += column.tiles
        shared = held.pop(_SHARED, ())
        request = Request(instruction, shared, tuple(PeTiles(own[:-1], own[-1]) for own in held.values()))
        faults = tuple(None if name == _NO_FAULT else Fault[name] for name in line.faults)
        described = f"{group}/{line.id}", line.tag, document.notes[line.tag], _form(document, line)
        cases.append(MatmulCase(*described, request, faults, expected, unfused, undecided, line.open_point))
    return cases


def _form(document: Document, line: Line) -> Form:
    return Form(
        Function[line.function or document.function],
        DataType[line.left],
        DataType[line.right],
        *line.shape,
        line.placement,
        Layout[line.layout] if line.layout else None,
        line.trans_a,
        line.trans_b,
        line.cscale,
        line.omit_right,
        line.extra_rows,
        line.spare,
    )
