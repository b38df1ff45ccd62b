"""An export in its folder: which files there are the export's, and may be replaced.

A journal lists each file with its checksum, so a file that someone has edited since is theirs.
"""

import contextlib
import itertools
import os
import re
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from ...adapters.offline.index import (
    DECLARED,
    EXPECTED,
    INDEX,
    JOURNAL,
    LEGALITY,
    LEGALITY_WORDS,
    MADE,
    RESULTS,
    STIMULUS,
)
from ...conformance.errors import InputError
from ...conformance.store.folder import Contents
from ...conformance.suite.offline.forms import NAME_DIGITS

_JOURNAL_HEAD = "# The files that `tilecert export` wrote here, and may replace.\n"
_TABLES = (DECLARED, INDEX, LEGALITY, LEGALITY_WORDS, f"{EXPECTED}/{LEGALITY}")
_CASE_FILE = re.compile(rf"[0-9a-f]{{{NAME_DIGITS}}}(\.[a-z][\w-]*)?\.(hex|bin|txt)")
_PROGRAM_FILE = re.compile(rf"[0-9a-f]{{{NAME_DIGITS}}}\.(elf|hex|bin)")


def _entry(name: str, content: bytes) -> str:
    return f"{zlib.crc32(content):08x} {name}"


def _in_the_way(path: Path) -> InputError:
    return InputError(
        f"{path} is in the way, and is not as tilecert wrote it; move it, or export to another folder"
    )


def _entries(folder: Path) -> list[str]:
    journal = folder / JOURNAL
    if not os.path.lexists(journal):
        return []
    text = journal.read_text(errors="replace")
    if journal.is_symlink() or not text.startswith(_JOURNAL_HEAD):
        raise _in_the_way(journal)
    return text.splitlines()[1:]


def _is_export_file(name: str) -> bool:
    part, _, file = name.partition("/")
    in_part = part in (STIMULUS, EXPECTED) and _CASE_FILE.fullmatch(file)
    return bool(name in _TABLES or in_part or _PROGRAM_FILE.fullmatch(name))


def _listed(folder: Path) -> list[str]:
    return list(filter(_is_export_file, (entry.partition(" ")[2] for entry in _entries(folder))))


_EXPORT = Contents(JOURNAL, JOURNAL, _listed)


def _refuse_foreign(folder: Path) -> None:
    """Every file that a new export could collide with must be as an earlier one wrote it."""
    entries = set(_entries(folder))
    names = [name for name in _TABLES if os.path.lexists(folder / name)]
    names += filter(_PROGRAM_FILE.fullmatch, os.listdir(folder) if folder.is_dir() else ())
    for part in (STIMULUS, EXPECTED, RESULTS):
        if os.path.lexists(folder / part) and not (folder / part).is_dir():
            raise _in_the_way(folder / part)
        if part != RESULTS and (folder / part).is_dir():
            names += [f"{part}/{name}" for name in os.listdir(folder / part) if _CASE_FILE.fullmatch(name)]
    for name in names:
        path = folder / name
        if path.is_symlink() or not path.is_file() or _entry(name, path.read_bytes()) not in entries:
            raise _in_the_way(path)


def _set_aside(results: Path) -> None:
    """An earlier run's results would pass for the next one's."""
    if results.is_dir() and any(results.iterdir()):
        places = (results.with_name(f"{RESULTS}.{number}") for number in itertools.count(1))
        results.rename(next(place for place in places if not os.path.lexists(place)))


@contextlib.contextmanager
def replacing_export(folder: Path) -> Iterator[Callable[[str, bytes], None]]:
    """Give the function that writes a file of the new export, which replaces the old one at the end."""
    with _EXPORT.staging(folder) as staged:
        _refuse_foreign(folder)
        entries, began = [], staged.stat().st_mtime_ns

        def write(name: str, content: bytes) -> None:
            entries.append(f"{_entry(name, content)}\n")
            (staged / name).parent.mkdir(exist_ok=True)
            (staged / name).write_bytes(content)

        yield write
        (staged / JOURNAL).write_text("".join([_JOURNAL_HEAD, f"{MADE}{began}\n", *entries]))
        _set_aside(folder / RESULTS)
        _EXPORT.commit(staged)
        (folder / RESULTS).mkdir(exist_ok=True)  # Verilog cannot make a folder
