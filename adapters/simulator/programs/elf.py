"""Reading a PTO program from an ELF file."""

import struct
from collections.abc import Iterator

import msgspec
from msgspec import Struct

from ....conformance.errors import InputError

_HEADER = struct.Struct("<16xHH4xQQQ6xHHHH2x")
_SEGMENT = struct.Struct("<I4xQ8xQQQ8x")
_SECTION = struct.Struct("<4xI16xQQI20x")
_SYMBOL = struct.Struct("<I4xQ8x")
_NOTE = struct.Struct("<III")
_ET_EXEC, _EM_PTO, _PT_LOAD, _PT_NOTE, _SHT_SYMTAB = 2, 233, 1, 4, 2


class LoadSegment(Struct, frozen=True):
    address: int
    size: int
    """In memory, where zeros follow the data."""
    data: bytes


class Executable(Struct, frozen=True):
    entry: int
    segments: tuple[LoadSegment, ...]
    release: str | None
    """None if the file has no PTO note."""
    symbols: dict[str, int]


class _IsaNote(Struct, forbid_unknown_fields=True):
    encoding_abi: str
    encoding_projection_sha256: str
    release: str


def read_elf(file: bytes) -> Executable:
    if not file.startswith(b"\x7fELF"):
        raise InputError("not an ELF file")
    if not file.startswith(b"\x7fELF\x02\x01"):
        raise InputError("not a 64-bit little-endian ELF file")
    kind, machine, entry, phoff, shoff, phsize, phnum, shsize, shnum = _HEADER.unpack(
        _part(file, 0, _HEADER.size)
    )
    if machine != _EM_PTO:
        raise InputError(f"not a PTO program: its e_machine is {machine}, not {_EM_PTO}")
    if kind != _ET_EXEC:
        raise InputError(f"not an executable: its e_type is {kind}, not {_ET_EXEC}")
    segments, releases = [], list[str]()
    for kind, offset, address, stored, size in _table(file, _SEGMENT, phoff, phsize, phnum):
        if kind == _PT_LOAD:
            if stored > size:
                raise InputError(f"the segment at {address:#x} has more bytes in the file than in memory")
            segments.append(LoadSegment(address, size, _part(file, offset, stored)))
        elif kind == _PT_NOTE:
            releases += _releases(_part(file, offset, stored))
    if len(releases) > 1:
        raise InputError(f"it has {len(releases)} PTO notes, not one")
    symbols = dict(_symbols(file, _table(file, _SECTION, shoff, shsize, shnum)))
    return Executable(entry, tuple(segments), releases[0] if releases else None, symbols)


def _part(data: bytes, offset: int, size: int) -> bytes:
    if size and offset + size > len(data):
        raise InputError("the ELF file is cut short or damaged")
    return data[offset : offset + size]


def _table(file: bytes, entry: struct.Struct, offset: int, size: int, count: int) -> list[tuple[int, ...]]:
    if count and size != entry.size:
        raise InputError(f"the ELF file is damaged: a table has entries of {size} bytes, not {entry.size}")
    return list(entry.iter_unpack(_part(file, offset, size * count)))


def _releases(notes: bytes) -> Iterator[str]:
    offset = 0
    while offset < len(notes):
        owner_size, text_size, kind = _NOTE.unpack(_part(notes, offset, _NOTE.size))
        text_at = offset + _NOTE.size + owner_size + -owner_size % 4
        if (_part(notes, offset + _NOTE.size, owner_size), kind) == (b"PTO\0", 1):
            yield _release(_part(notes, text_at, text_size))
        offset = text_at + text_size + -text_size % 4


def _release(text: bytes) -> str:
    try:
        note = msgspec.json.decode(text, type=_IsaNote)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InputError(f"its PTO note cannot be read: {error}") from None
    if note.encoding_abi != f"pto-isa-{note.release}-mode-function-v1":
        raise InputError(f"its PTO note has release {note.release}, but the ABI {note.encoding_abi}")
    return note.release


def _symbols(file: bytes, sections: list[tuple[int, ...]]) -> Iterator[tuple[str, int]]:
    for kind, offset, size, link in sections:
        if kind == _SHT_SYMTAB and link < len(sections):
            names = _part(file, *sections[link][1:3])
            for start, value in _table(file, _SYMBOL, offset, _SYMBOL.size, size // _SYMBOL.size):
                yield names[start : names.find(b"\0", start)].decode(errors="replace"), value
