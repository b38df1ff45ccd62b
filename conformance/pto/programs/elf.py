"""A finished program, and its ELF file."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import msgspec

from ...errors import InputError
from .assembler import Assembler, Label
from .machine import ADDRESS_LIMIT, SEGMENT_ALIGNMENT, TargetMachine

_MAX_FLAT_BYTES = 16 * 2**20
_IDENT = b"\x7fELF\x02\x01\x01".ljust(16, b"\0")  # 64 bits, little-endian, version 1
_ET_EXEC, _EM_PTO = 2, 233
_PT_LOAD, _PT_NOTE = 1, 4
_PF_R, _PF_RX, _PF_RW = 4, 5, 6
_PROGBITS, _SYMTAB, _STRTAB, _NOTE = 1, 2, 3, 7
_SHF_A, _SHF_WA, _SHF_AX = 2, 3, 6
_SHN_ABS, _GLOBAL = 0xFFF1, 0x10
_HEADER, _SEGMENT = struct.Struct("<16sHHIQQQIHHHHHH"), struct.Struct("<IIQQQQQQ")
_SECTION, _SYMBOL = struct.Struct("<IIQQQQIIQQ"), struct.Struct("<IBBHQQ")
_SECTIONS = (".text", ".note.pto.isa", ".data", ".results", ".symtab", ".strtab")
_SYMBOLS = ("_start", "cross_model_stop", "cross_model_result", "cross_model_result_size")
_STRINGS = "\0".join(["", *_SECTIONS, *_SYMBOLS, ""]).encode()
_STRING_AT = {name: _STRINGS.index(f"\0{name}\0".encode()) + 1 for name in (*_SECTIONS, *_SYMBOLS)}


class NoRoom(InputError):
    """A program does not fit between its machine's addresses."""


class Segment(NamedTuple):
    address: int
    content: bytes

    @property
    def end(self) -> int:
        return self.address + len(self.content)


@dataclass(frozen=True)
class ElfProgram:
    code: Segment
    """It is entered at its start."""
    data: Segment
    """It starts with the note."""
    results: Segment
    note_bytes: int
    stop: int
    pes: int
    offsets: Sequence[int]
    """Where each case's part of the results starts."""

    def flat(self) -> Segment:
        """All segments as one, with zeros between them."""
        segments = self.code, self.data, self.results
        start = min(segments).address
        if (size := max(segments).end - start) > _MAX_FLAT_BYTES:
            raise InputError(f"the machine's addresses lie too far apart for a flat image: {size:,} bytes")
        image = bytearray(size)
        for segment in segments:
            image[segment.address - start : segment.end - start] = segment.content
        return Segment(start, bytes(image))

    def file(self) -> bytes:
        code, data, results = self.code, self.data, self.results
        body = bytearray(_HEADER.size + 4 * _SEGMENT.size)

        def add(content: bytes, alignment: int = SEGMENT_ALIGNMENT) -> int:
            body.extend(bytes(-len(body) % alignment) + content)
            return len(body) - len(content)

        at = {segment.address: add(segment.content) for segment in (code, data, results)}
        values = (1, code.address), (1, self.stop), (4, results.address), (_SHN_ABS, len(results.content))
        symbols = bytes(_SYMBOL.size) + b"".join(
            _SYMBOL.pack(_STRING_AT[name], _GLOBAL, 0, *value, 0)
            for name, value in zip(_SYMBOLS, values, strict=True)
        )
        note, start = self.note_bytes, at[data.address]
        sections = (  # type, flags, address, offset, size, link, info, alignment, size of an entry
            (_PROGBITS, _SHF_AX, code.address, at[code.address], len(code.content), 0, 0, 2, 0),
            (_NOTE, _SHF_A, data.address, start, note, 0, 0, 4, 0),
            (_PROGBITS, _SHF_WA, data.address + note, start + note, len(data.content) - note, 0, 0, 4, 0),
            (_PROGBITS, _SHF_WA, results.address, at[results.address], len(results.content), 0, 0, 4, 0),
            (_SYMTAB, 0, 0, add(symbols, 8), len(symbols), len(_SECTIONS), 1, 8, _SYMBOL.size),
            (_STRTAB, 0, 0, add(_STRINGS, 1), len(_STRINGS), 0, 0, 1, 0),
        )
        section_table = add(bytes(_SECTION.size), 8)
        for name, fields in zip(_SECTIONS, sections, strict=True):
            body += _SECTION.pack(_STRING_AT[name], *fields)

        segments = [
            (
                _PT_LOAD,
                _PF_RX if address == code.address else _PF_RW,
                address,
                len(content),
                SEGMENT_ALIGNMENT,
            )
            for address, content in sorted((code, data, results))
        ]
        segments.append((_PT_NOTE, _PF_R, data.address, note, 4))
        counts = _SEGMENT.size, len(segments), _SECTION.size, len(sections) + 1, len(sections)
        places = code.address, _HEADER.size, section_table
        head = _HEADER.pack(_IDENT, _ET_EXEC, _EM_PTO, 1, *places, 0, _HEADER.size, *counts)
        for kind, flags, address, size, alignment in segments:
            head += _SEGMENT.pack(kind, flags, at[address], address, address, size, size, alignment)
        return head + body[len(head) :]


@lru_cache(maxsize=8)
def _note(release: str, digest: str) -> bytes:
    abi = f"pto-isa-{release}-mode-function-v1"
    text = msgspec.json.encode(
        {"encoding_abi": abi, "encoding_projection_sha256": digest, "release": release}
    )
    return struct.pack("<III4s", 4, len(text), 1, b"PTO") + text + bytes(-len(text) % 4)


def _after(end: int) -> int:
    return end + -end % SEGMENT_ALIGNMENT


def linked(
    asm: Assembler, machine: TargetMachine, revision: str, stop: Label, pes: int, offsets: Sequence[int]
) -> ElfProgram:
    note = _note(*machine.identity(revision))
    asm.code.address = machine.code
    start = _after(asm.code.end().address) if machine.data is None else machine.data
    asm.table.address = start + len(note)
    asm.data.address = _after(asm.table.end().address)
    asm.results.address = _after(asm.data.end().address) if machine.results is None else machine.results

    spans = [
        (machine.code, asm.code.end().address, "code"),
        (start, asm.data.end().address, "data"),
        (asm.results.address, asm.results.end().address, "results"),
        (ADDRESS_LIMIT, ADDRESS_LIMIT, "the limit of 2 GiB"),
    ]
    if machine.finisher != "none":
        spans.append((machine.finisher, machine.finisher + 4, "the finisher"))
    for (first, end, name), (following, _, other) in pairwise(sorted(spans)):
        if end > following:
            raise NoRoom(
                f"the machine's addresses leave too little room: {end - first:,} bytes of {name} "
                f"at {first:#x} reach {other} at {following:#x}"
            )
    asm.link()
    data = (note + asm.table.content).ljust(asm.data.address - start, b"\0") + asm.data.content
    code, results = (Segment(part.address, bytes(part.content)) for part in (asm.code, asm.results))
    return ElfProgram(code, Segment(start, data), results, len(note), stop.address, pes, offsets)
