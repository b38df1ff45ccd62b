"""A Program on the wire: its payload, and the reading of its reply."""

from ...suite.method import WireForm
from ...suite.payload import Fields, Malformed, Message, words
from ..spec.messages import Program, ProgramResult, Traffic

_RUN_PROGRAM = 5
_LARGEST_PAGE = 4096


def _write_program(p: Program) -> Message:
    parts = [words(p.mt, p.kt, p.nt, p.depth, p.shrink_depth, p.n_major, p.b_format, p.a_cb, p.b_cb, p.c_cb)]
    for buffer in (p.a, p.b, p.c):
        parts += words(buffer.x, buffer.y, buffer.address, len(buffer.data)), buffer.data
    return Message(_RUN_PROGRAM, b"".join(parts), len(p.c.data) + p.mt * p.kt * p.nt * 2 * _LARGEST_PAGE)


def _read_stream(fields: Fields) -> list[tuple[bytes, bytes]] | None:
    seen, a_size, b_size, pages = fields.flag(), fields.word(), fields.word(), fields.counted()
    if not pages:
        return [] if seen else None
    pair = a_size + b_size
    if not (seen and a_size and b_size) or len(pages) % pair:
        raise Malformed(
            f"a stream of {len(pages)} bytes, with pages of {a_size} and {b_size} and seen={seen:d}"
        )
    return [(pages[at : at + a_size], pages[at + a_size : at + pair]) for at in range(0, len(pages), pair)]


def _read_program_result(program: Program, fields: Fields) -> ProgramResult:
    refused, violation, c = fields.flag(), fields.text(), fields.sized(len(program.c.data), "C")
    known, traffic = fields.flag(), Traffic(fields.long(), fields.long(), fields.long())
    return ProgramResult(
        refused=refused,
        c=c,
        stream=_read_stream(fields),
        traffic=traffic if known else None,
        violation=violation or None,
    )


RUN_PROGRAM = WireForm(3, _write_program, _read_program_result)
