"""A post-processing vector in an export, and the reading of its results."""

import re
from collections.abc import Hashable
from functools import partial

import numpy as np

from ...numerics.sums import Arithmetic
from ...product.datatypes import FORMATS
from ...suite.offline.forms import ExportedCase, OfflineForm, Record, ResultFiles, digest_of
from ...suite.offline.smoke import Features, Kind
from ...suite.offline.text import MalformedFile, line, quoted, statements
from ..exchange.export import OMITTED, add_tile, tile_digest
from ..exchange.replay import parse_faults
from ..spec.layouts import pack
from ..spec.messages import Fault
from .cases.case import PostCase
from .cases.tiles import WINNING_POISON
from .cases.zero_sums import with_either_zero
from .messages import PostPeResult, PostRequest, PostResult
from .rules.result import Destination
from .wire import field_numbers

_KEY = """\
# post NAME function left right m n k trans_a trans_b cscale cctrl shared pes bytes ID
#   fields mode relu group_code row_max group_max row_max_init max_abs rmode sat flags
#   shared|local|out pe register type rows columns layout capacity offset
#   scalar pe high32 low32"""
_EXECUTED, _REJECTED = Kind("post-processing", 45), Kind("post-processing rejection", 10)
_SMALL_BYTES = 16 * 1024


def _head(request: PostRequest) -> tuple[int, ...]:
    op = request.instruction
    right = OMITTED if op.right is None else op.right
    switches = int(op.trans_a), int(op.trans_b), int(op.cscale), op.cctrl
    return op.function, op.left, right, op.m, op.n, op.k, *switches, len(request.shared), len(request.pes)


def _digest(request: PostRequest) -> bytes:
    parts = [b"post", request.revision.encode(), *map(tile_digest, request.shared)]
    for pe in request.pes:
        counts = len(pe.sources), len(pe.scalars), len(pe.destinations)
        scalars = np.array(pe.scalars, "<u8").tobytes()
        parts.append(digest_of(counts, scalars, *map(tile_digest, (*pe.sources, *pe.destinations))))
    return digest_of((*_head(request), *field_numbers(request.fields), request.flags), *parts)


def _record(request: PostRequest) -> Record:
    record = Record(_head(request))
    record.lines.append(line("fields", *field_numbers(request.fields), request.flags))
    for tile in request.shared:
        add_tile(record, "shared", 0, tile)
    for pe, own in enumerate(request.pes):
        for tile in own.sources:
            add_tile(record, "local", pe, tile)
        # In halves, since a test bench's integers have 32 bits.
        record.lines += (line("scalar", pe, *divmod(word, 2**32), f"# {word:016X}") for word in own.scalars)
        for tile in own.destinations:
            add_tile(record, "out", pe, tile)
    return record


def _status(text: str, pes: int) -> tuple[list[Fault | None], int | None]:
    found = statements(text, "fault", "flags")
    flags = " ".join(found.get("flags", ["0"]))
    if not re.fullmatch("[0-9]{1,10}", flags) or int(flags) > 31:
        raise MalformedFile(f"{quoted(flags)} is no value of the flags: give one decimal number from 0 to 31")
    return parse_faults(found["fault"], pes), int(flags) if "flags" in found else None


def _replay(request: PostRequest, files: ResultFiles) -> PostResult:
    faults, flags = files.status(partial(_status, pes=len(request.pes)))
    results = []
    for pe, (fault, own) in enumerate(zip(faults, request.pes, strict=True)):
        images = [
            files.image(f"out{pe}{place}", tile.capacity, needed=fault is None and tile.rows > 0)
            for place, tile in enumerate(own.destinations)
        ]
        data = tuple(image.data if image else None for image in images)
        results.append(PostPeResult(fault, data, tuple(image.unknown if image else None for image in images)))
    return PostResult(tuple(results), flags)


INSTRUCTION = OfflineForm("post", _KEY, _digest, _record, _replay, version=2)


def exported(case: PostCase, arithmetic: str) -> ExportedCase:
    request = case.request
    faults = case.faults or (None,) * len(request.pes)
    certain = request.flags | case.raised_by_cscale
    status = [
        line("fault", *(int(fault or 0) for fault in faults)),
        line("flags", certain | case.raised),
        line("flags_mask", 31 & ~(case.open_flags & ~certain)),
    ]
    if case.open_point:
        status.append(f"open {case.open_point}")
    if case.faults:
        return ExportedCase(request, status, {})
    images, undecided = {}, case.open_masks()
    for place, (destination, codes) in enumerate(case.outputs().items()):
        left = undecided[destination]
        if arithmetic == Arithmetic.PTO_UNFUSED:
            left = left | np.not_equal(*with_either_zero(case, destination))
        mask = np.where(left, 0, 2 ** FORMATS[case.setup.type_of(destination)].bits - 1)
        for pe, rows in enumerate(case.setup.active_rows):
            tile, own = request.pes[pe].destinations[place], slice(rows.start, rows.stop)
            stored = tile.dtype, tile.layout, tile.capacity
            images[f"out{pe}{place}"] = pack(codes[own], *stored, WINNING_POISON)
            images[f"mask{pe}{place}"] = pack(mask[own].astype(np.uint32), *stored, 0)
    return ExportedCase(request, status, images)


def features(case: PostCase) -> Features:
    setup, fields, pe = case.setup, case.setup.fields, case.request.pes[0]
    size = sum(tile.capacity for tile in (*pe.sources, *pe.destinations)) * len(case.request.pes)
    if case.faults:
        faults: list[Hashable] = [("post-processing", fault) for fault in case.faults if fault]
        return Features(_REJECTED, faults, [("post-processing", case.tag)], size, size <= _SMALL_BYTES)
    needed: list[Hashable] = [("D in", setup.type_of(Destination.D)), ("ReLU", fields.relu)]
    needed += [*setup.outputs, *setup.extras]
    wanted: list[Hashable] = [("mode", fields.mode), ("RMode", fields.rounding), ("Sat", fields.saturate)]
    wanted += [("post-processing", part) for part in (case.tag, setup.form.placement)]
    return Features(_EXECUTED, needed, wanted, size, size <= _SMALL_BYTES)
