"""PTO's questions on the wire: the payload of each, and the reading of its reply."""

import struct
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...suite.method import WireForm
from ...suite.payload import WORD, Fields, Malformed, Message, counted, named, words
from ..spec.messages import (
    DataType,
    Decoded,
    DecodeQuery,
    Fault,
    Instruction,
    Operation,
    PeResult,
    Request,
    Role,
    Scale,
    Tile,
)

_EXECUTE, _DECODE, _MATMUL, _EXECUTE_REVISION = 2, 3, 4, 6
_FIRST_REVISION = "0.58.4"
"""The one that EXECUTE means, whichever is the default."""
_OMITTED = 255
_INSTRUCTION = struct.Struct("<10I")
_TILE = struct.Struct("<6I")
_PITCHED_TILE = struct.Struct("<7I")
_FAULTS = {0: None} | {fault.value: fault for fault in Fault}
_WIDE_CODES = dict.fromkeys((DataType.FP32, DataType.TF32, DataType.HF32), "<u4") | dict.fromkeys(
    (DataType.FP16, DataType.BF16, DataType.S16, DataType.U16), "<u2"
)


def write_instruction(revision: str, i: Instruction) -> bytes:
    right = _OMITTED if i.right is None else i.right
    numbers = words(i.function, i.left, right, i.m, i.n, i.k, i.trans_a, i.trans_b, i.cscale, i.cctrl)
    return counted(revision.encode()) + numbers


def write_tiles(tiles: Sequence[Tile]) -> bytes:
    return WORD.pack(len(tiles)) + b"".join(map(_write_tile, tiles))


def _write_tile(t: Tile) -> bytes:
    return _PITCHED_TILE.pack(t.register, t.dtype, t.rows, t.columns, t.layout, t.pitch, t.capacity) + t.data


def write_array(values: NDArray[Any] | None, dtype: str) -> bytes:
    if values is None:
        return words(0, 0)
    stored = np.ascontiguousarray(values, dtype)
    return words(stored.itemsize, stored.nbytes) + stored.data


def _write_later_request(request: Request) -> Message:
    parts = [write_instruction(request.revision, request.instruction), write_tiles(request.shared)]
    parts.append(words(len(request.pes)))
    for pe in request.pes:
        parts += write_tiles(pe.sources), _write_tile(pe.destination)
    most = sum(2 * pe.destination.capacity for pe in request.pes)
    return Message(_EXECUTE_REVISION, b"".join(parts), most)


def _write_request(request: Request) -> Message:
    if request.revision != _FIRST_REVISION:
        return _write_later_request(request)
    # A run sends a million tiles, so this is written flat.
    i, tile_head, count = request.instruction, _TILE.pack, WORD.pack
    right = _OMITTED if i.right is None else i.right
    parts = [
        _INSTRUCTION.pack(
            i.function, i.left, right, i.m, i.n, i.k, i.trans_a, i.trans_b, i.cscale, len(request.shared)
        )
    ]
    for t in request.shared:
        parts += tile_head(t.register, t.dtype, t.rows, t.columns, t.layout, t.capacity), t.data
    parts.append(count(len(request.pes)))
    most = 0
    for pe in request.pes:
        parts.append(count(len(pe.sources)))
        for t in (*pe.sources, pe.destination):
            parts += tile_head(t.register, t.dtype, t.rows, t.columns, t.layout, t.capacity), t.data
        most += 2 * pe.destination.capacity
    return Message(_EXECUTE, b"".join(parts), most)


def _read_results(request: Request, fields: Fields) -> tuple[PeResult, ...]:
    results = []
    for pe in request.pes:
        # Nearly every result is a fault or none, all of D and no mask, which one call can read.
        capacity = pe.destination.capacity
        fault, size, d, mask = fields.peek(_usual_result(capacity)) or (0, 0, b"", 1)
        if size == capacity and not mask and fault in _FAULTS:
            fields.at += capacity + 12
            results.append(PeResult(_FAULTS[fault], d))
        else:
            fault, d = fields.word(), fields.sized(capacity, "D")
            unknown = fields.sized(len(d or b""), "the mask of D")
            results.append(PeResult(named(Fault, fault) if fault else None, d, unknown))
    return tuple(results)


@cache
def _usual_result(capacity: int) -> struct.Struct:
    return struct.Struct(f"<II{capacity}sI")


def _write_query(query: DecodeQuery) -> Message:
    return Message(_DECODE, words(query.function, query.left, query.right, query.shared_count, query.k), 0)


def _read_scale(fields: Fields) -> Scale | None:
    carrier, group_size, groups = fields.word(), fields.word(), fields.word()
    return Scale(named(DataType, carrier), group_size, groups) if carrier or group_size or groups else None


def _read_order(fields: Fields) -> tuple[Role, ...]:
    return tuple(fields.member(Role) for _ in range(fields.word()))


def _read_decoded(_: DecodeQuery, fields: Fields) -> Decoded:
    return Decoded(
        source_count=fields.word(),
        local_source_count=fields.word(),
        result_type=fields.member(DataType),
        cscale_allowed=fields.flag(),
        left_scale=_read_scale(fields),
        right_scale=_read_scale(fields),
        shared_order=_read_order(fields),
        local_order=_read_order(fields),
    )


def _result_dtype(op: Operation) -> str:
    return {"S": "<i4", "U": "<u4"}.get(op.left.name[0], "<f4")


def _write_operation(op: Operation) -> Message:
    (m, k), n = op.a.shape, op.b.shape[1]
    parts = (
        words(op.function, op.left, op.right, m, n, k),
        write_array(op.a, _WIDE_CODES.get(op.left, "u1")),
        write_array(op.b, _WIDE_CODES.get(op.right, "u1")),
        write_array(op.a_scale, "<u4" if op.left is DataType.HiF4X2 else "u1"),
        write_array(op.b_scale, "<u4" if op.right is DataType.HiF4X2 else "u1"),
        write_array(op.bias, _result_dtype(op)),
        write_array(op.c, _result_dtype(op)),
        write_array(op.c_scale, "u1"),
        write_array(op.a_values, "<f8"),
        write_array(op.b_values, "<f8"),
    )
    return Message(_MATMUL, b"".join(parts), 4 * m * n)


def _read_product(op: Operation, fields: Fields) -> NDArray[Any]:
    m, n = op.a.shape[0], op.b.shape[1]
    if (data := fields.sized(4 * m * n, "D")) is None:
        raise Malformed("no bytes for D")
    return np.frombuffer(data, _result_dtype(op)).reshape(m, n)


EXECUTE = WireForm(0, _write_request, _read_results)
DECODE = WireForm(1, _write_query, _read_decoded)
MATMUL = WireForm(2, _write_operation, _read_product)
