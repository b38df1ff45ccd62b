"""A postprocess group's files: a YAML line for each vector, and all else in a few flat arrays.

docs/postprocess.md describes the arrays.
"""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import accumulate, islice
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from ...suite.deferred import Arrays
from ..spec.messages import DataType, Fault, Instruction, Layout, Tile
from ..spec.revisions import Revision
from .cases.case import PostCase
from .cases.setup import Setup
from .messages import PostPe, PostRequest

_NO_FAULT = "none"


class PostLine(Struct, forbid_unknown_fields=True, omit_defaults=True):
    id: str
    """What follows the group's name."""
    faults: tuple[str, ...] = ()
    open_point: str | None = None


class PostDocument(Struct, forbid_unknown_fields=True):
    cases: list[PostLine]


class _Record(Struct, forbid_unknown_fields=True):
    tag: str
    note: str
    setup: Setup
    instruction: Instruction
    shared: int
    pes: list[tuple[int, tuple[int, ...], int]]
    """Each PE's number of sources, its scalar words and its number of destinations."""
    elements: int
    any_open: bool
    flags: tuple[int, int, int]
    """Raised by post-processing, raised by CScale, and open."""


def _sparse(value: object) -> Any:
    """Leave out each field that has its default, so that a field added later changes no digest.

    The revision is the set's.
    """
    if not isinstance(value, Struct):
        return value
    given = ((field, getattr(value, field.name)) for field in msgspec.structs.fields(value))
    return {
        field.name: _sparse(own) for field, own in given if own != field.default and field.name != "revision"
    }


def encode(group: str, cases: Sequence[PostCase]) -> tuple[PostDocument, Arrays]:
    blobs: dict[bytes, int] = {}
    lines, records, tiles = [], [], []
    for case in cases:
        request = case.request
        faults = tuple(fault.name if fault else _NO_FAULT for fault in case.faults)
        lines.append(PostLine(case.id.removeprefix(f"{group}/"), faults, case.open_point))
        pes = [(len(pe.sources), pe.scalars, len(pe.destinations)) for pe in request.pes]
        described = case.tag, case.note, case.setup, request.instruction, len(request.shared), pes
        flags = case.raised, case.raised_by_cscale, case.open_flags
        records.append(_sparse(_Record(*described, len(case.expected) // 4, bool(case.open_elements), flags)))
        for t in (*request.shared, *(tile for pe in request.pes for tile in (*pe.sources, *pe.destinations))):
            blob = blobs.setdefault(t.data, len(blobs))
            tiles.append((t.register, t.dtype, t.rows, t.columns, t.layout, t.pitch, blob))
    expected = np.frombuffer(b"".join(case.expected for case in cases), np.uint8)
    return PostDocument(lines), {
        "records": np.frombuffer(msgspec.json.encode(records), np.uint8),
        "tiles": np.array(tiles, "<i4").T.copy(),
        "capacities": np.array([len(blob) for blob in blobs], "<u4"),
        "bytes": np.frombuffer(b"".join(blobs), np.uint8),
        # Most codes are narrow, so their upper bytes compress to nothing if they lie together.
        "expected": expected.reshape(-1, 4).T.copy(),
        "open": np.frombuffer(b"".join(case.open_elements for case in cases), np.uint8),
    }


def _tiles(arrays: Arrays) -> Iterator[Tile]:
    data, sizes = arrays["bytes"].tobytes(), arrays["capacities"].tolist()
    blobs = [data[end - size : end] for size, end in zip(sizes, accumulate(sizes), strict=True)]
    for register, dtype, rows, columns, layout, pitch, blob in arrays["tiles"].T.tolist():
        yield Tile(register, DataType(dtype), rows, columns, Layout(layout), sizes[blob], blobs[blob], pitch)


def decode(group: str, document: PostDocument, arrays: Arrays, revision: Revision) -> list[PostCase]:
    records = msgspec.json.decode(arrays["records"].tobytes(), type=list[_Record])
    tiles, cases = _tiles(arrays), []
    expected, undecided = BytesIO(arrays["expected"].T.tobytes()), BytesIO(arrays["open"].tobytes())
    for line, record in zip(document.cases, records, strict=True):
        setup = replace(record.setup, form=replace(record.setup.form, revision=revision))
        shared = tuple(islice(tiles, record.shared))
        pes = tuple(
            PostPe(tuple(islice(tiles, sources)), scalars, tuple(islice(tiles, destinations)))
            for sources, scalars, destinations in record.pes
        )
        request = PostRequest(record.instruction, setup.fields, shared, pes, setup.flags, setup.rules.name)
        faults = tuple(None if name == _NO_FAULT else Fault[name] for name in line.faults)
        results = (
            expected.read(4 * record.elements),
            undecided.read(record.elements if record.any_open else 0),
        )
        described = f"{group}/{line.id}", record.tag, record.note, setup, request
        cases.append(PostCase(*described, faults, *results, *record.flags, line.open_point))
    return cases
