"""A Tensix program in an export: its record, what must come of it, and the reading of its results."""

from collections.abc import Hashable

from ...suite.offline.forms import ExportedCase, OfflineForm, Record, ResultFiles, digest_of
from ...suite.offline.smoke import Features, Kind
from ...suite.offline.text import MalformedFile, count, line, quoted, statements
from ..spec.messages import Program, ProgramResult, TileFormat, Traffic
from ..spec.tiles import TILE_BYTES, split_tiles
from . import contract
from .cases import Refusal, TensixCase
from .describe import traits

_KEY = """\
# tensix NAME mt kt nt depth shrink_depth n_major b_format bytes ID
#   a|b|c x y address cb size offset"""
_KIND = Kind("reader", 15)
_SMALL_PAIRS = 16


def _fields(program: Program) -> tuple[int, ...]:
    flags = int(program.shrink_depth), int(program.n_major)
    return program.mt, program.kt, program.nt, program.depth, *flags, int(program.b_format)


def _buffers(program: Program) -> list[tuple[tuple[int, ...], bytes]]:
    """The fields and the bytes of A, B and C."""
    cbs = program.a_cb, program.b_cb, program.c_cb
    return [
        ((buffer.x, buffer.y, buffer.address, cb, len(buffer.data)), buffer.data)
        for buffer, cb in zip((program.a, program.b, program.c), cbs, strict=True)
    ]


def _digest(program: Program) -> bytes:
    return digest_of(_fields(program), *(digest_of(*buffer) for buffer in _buffers(program)))


def _record(program: Program) -> Record:
    record = Record(_fields(program))
    for operand, (fields, data) in zip("abc", _buffers(program), strict=True):
        record.lines.append(line(operand, *fields, record.append(data)))
    return record


def exported(case: TensixCase) -> ExportedCase:
    run = case.expected
    if isinstance(run, Refusal):
        return ExportedCase(case.program, [f"refused 1 # {run.reason}"], {})
    traffic = line("traffic", run.traffic.reads, run.traffic.barriers, run.traffic.bytes_read)
    return ExportedCase(case.program, ["refused 0", traffic], {"c": run.c})


def features(case: TensixCase) -> Features:
    program = case.program
    needed: list[Hashable] = ["refused"]
    if not isinstance(case.expected, Refusal):
        form = program.b_format, program.n_major
        needed = [form, ("in blocks", contract.block_pairs(program) > 1)]
        # With one row or column of tiles, both orders of B are the same.
        if program.kt > 1 and program.nt > 1:
            needed.append((form, "a matrix"))
    small = program.mt * program.kt * program.nt <= _SMALL_PAIRS
    return Features(_KIND, needed, [*sorted(traits(case))], sum(case.setup.sizes), small)


def _status(text: str) -> ProgramResult:
    found = statements(text, "refused", "traffic", "violation")
    refused = [word.lstrip("0") or "0" for word in found["refused"]]
    if refused not in (["0"], ["1"]):
        raise MalformedFile(f"`refused` takes 0 or 1, not {quoted(' '.join(found['refused']))}")
    traffic = found.get("traffic")
    if traffic is not None and len(traffic) != 3:
        raise MalformedFile("`traffic` takes three numbers: reads, barriers and bytes")
    if found.get("violation") == []:
        raise MalformedFile("`violation` takes the rule that was broken; leave the line out if none was")
    return ProgramResult(
        refused=refused == ["1"],
        traffic=Traffic(*map(count, traffic)) if traffic else None,
        violation=" ".join(found.get("violation", ())) or None,
    )


def _stream(files: ResultFiles, b_format: TileFormat) -> tuple[list[tuple[bytes, bytes]] | None, str | None]:
    """Give the pairs that compute consumed, and any unknown bits in them."""
    parts = "a-pages", "b-pages"
    if not any(map(files.has_image, parts)):
        return None, None
    sides, unknown = [], None
    for side, part, form in zip("AB", parts, (contract.A_FORMAT, b_format), strict=True):
        image = files.image(part, None, needed=True)
        assert image is not None
        if len(image.data) % TILE_BYTES[form]:
            raise files.malformed(part, f"{len(image.data)} bytes are not pages of {TILE_BYTES[form]}")
        sides.append(split_tiles(image.data, form))
        unknown = unknown or image.unknown_bits(f"the stream of {side}")
    a, b = sides
    if len(a) != len(b):
        raise files.malformed(parts[0], f"{len(a)} pages, but {parts[1]} has {len(b)}")
    return list(zip(a, b, strict=True)), unknown


def _replay(program: Program, files: ResultFiles) -> ProgramResult:
    status = files.status(_status)
    c = files.image("c", len(program.c.data), needed=not (status.refused or status.violation))
    stream, unknown = _stream(files, program.b_format)
    return ProgramResult(
        refused=status.refused,
        c=c.data if c else None,
        stream=stream,
        traffic=status.traffic,
        violation=status.violation or unknown or (c.unknown_bits("C") if c else None),
    )


PROGRAM = OfflineForm("tensix", _KEY, _digest, _record, _replay)
