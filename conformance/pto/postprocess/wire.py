"""Post-processing's questions on the wire: the payload of each, and the reading of its reply."""

import struct

import numpy as np

from ...numerics.formats import Codes
from ...product.datatypes import FORMATS
from ...suite.method import WireForm
from ...suite.payload import Fields, Malformed, Message, counted, named, words
from ..exchange.wire import write_array, write_instruction, write_tiles
from ..spec.messages import DataType, Fault
from .messages import Epilogue, EpilogueResult, PostFields, PostPeResult, PostRequest, PostResult
from .rules.modes import ACCUMULATORS, MODES, POST_RULES

_POSTPROCESS, _EPILOGUE = 7, 8


def field_numbers(fields: PostFields) -> tuple[int, ...]:
    switches = fields.row_max, fields.group_max, fields.row_max_init, fields.max_abs
    return tuple(
        map(int, (fields.mode, fields.relu, fields.group_code, *switches, fields.rounding, fields.saturate))
    )


def _write_request(request: PostRequest) -> Message:
    parts = [
        write_instruction(request.revision, request.instruction),
        words(*field_numbers(request.fields), request.flags),
        write_tiles(request.shared),
        words(len(request.pes)),
    ]
    for pe in request.pes:
        scalars = struct.pack(f"<I{len(pe.scalars)}Q", len(pe.scalars), *pe.scalars)
        parts += write_tiles(pe.sources), scalars, write_tiles(pe.destinations)
    most = sum(2 * tile.capacity for pe in request.pes for tile in pe.destinations)
    return Message(_POSTPROCESS, b"".join(parts), most)


def _read_flags(fields: Fields) -> int | None:
    shown, flags = fields.flag(), fields.word()
    return flags if shown else None


def _read_result(request: PostRequest, fields: Fields) -> PostResult:
    results = []
    for pe in request.pes:
        fault, images, masks = fields.word(), [], []
        for place, tile in enumerate(pe.destinations):
            images.append(fields.sized(tile.capacity, f"destination {place}"))
            masks.append(fields.sized(len(images[-1] or b""), f"the mask of destination {place}"))
        unknown = tuple(masks) if any(masks) else None
        results.append(PostPeResult(named(Fault, fault) if fault else None, tuple(images), unknown))
    return PostResult(tuple(results), _read_flags(fields))


def _accumulator(op: Epilogue) -> DataType:
    return next(dtype for dtype in ACCUMULATORS if op.p.dtype.type is FORMATS[dtype].native)


def _maxima_type(op: Epilogue) -> DataType:
    return POST_RULES[op.revision].maxima_type(MODES[op.mode], _accumulator(op))


def _stored_as(dtype: DataType) -> str:
    return f"<u{FORMATS[dtype].code_dtype.itemsize}"


def _write_epilogue(op: Epilogue) -> Message:
    parts = (
        counted(op.revision.encode()),
        words(_accumulator(op), op.result_type, *op.p.shape, op.mode, op.relu, op.rounding),
        words(op.saturate, op.row_max, op.max_abs, op.group_width),
        write_array(op.p.view(np.uint32), "<u4"),
        write_array(op.quant, "<u8"),
        write_array(op.slope, "<u8"),
        write_array(op.row_max_in, _stored_as(_maxima_type(op))),
        write_array(op.scales, "<f8"),
        write_array(op.offsets, "<i4"),
        write_array(op.shifts, "<i4"),
        write_array(op.slopes, "<f8"),
    )
    return Message(_EPILOGUE, b"".join(parts), 12 * op.p.size)


def _read_codes(fields: Fields, name: str, dtype: DataType, rows: int, columns: int) -> Codes | None:
    number = FORMATS[dtype]
    data = fields.sized(rows * columns * number.code_dtype.itemsize, name)
    if data is None:
        return None
    codes = np.frombuffer(data, _stored_as(dtype)).reshape(rows, columns)
    return np.asarray(codes & 0xF) if number.bits == 4 else codes


def _read_epilogue(op: Epilogue, fields: Fields) -> EpilogueResult:
    m, n = op.p.shape
    if (d := _read_codes(fields, "D", op.result_type, m, n)) is None:
        raise Malformed("no bytes for D")
    groups = -(-n // op.group_width) if op.group_width else 0
    row_max = _read_codes(fields, "RowMaxOut", _maxima_type(op), m, int(op.row_max))
    group_max = _read_codes(fields, "GroupMaxOut", _maxima_type(op), m, groups)
    return EpilogueResult(d, row_max, group_max, _read_flags(fields))


POSTPROCESS = WireForm(4, _write_request, _read_result)
EPILOGUE = WireForm(5, _write_epilogue, _read_epilogue)
