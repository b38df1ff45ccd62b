"""The names of an export's files, and the part of its index that says what was exported."""

import contextlib
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import msgspec

from ...conformance.errors import InputError
from ...conformance.registry import METHODS, SUITES
from ...conformance.store.vectorset import VectorSet
from ...conformance.suite.edition import DEFAULT_REVISION
from ...conformance.suite.offline.text import MalformedFile, count, decoded
from ...conformance.suite.support import Support
from .hexfile import WORD_BITS

MAGIC = "tilecert-export"
VERSIONS = (1, 2, 3)
"""An export states the lowest version that holds its cases. Version 2 adds keywords, and 3 programs."""
INDEX, LEGALITY, LEGALITY_WORDS = "index.txt", "legality.txt", "legality-words.txt"
ELF, PROGRAM, CASE = "elf", "program", "case"
"""The format of an export of programs, and the keywords of its index."""
STIMULUS, EXPECTED, RESULTS = "stimulus", "expected", "results"
DECLARED = "added-cases.json"
"""The declaration, if it added cases."""
JOURNAL, MADE = ".tilecert-export", "# made at "
"""The list of an export's files, and its line with the time in nanoseconds, by the folder's own clock."""
_NAME_COLUMN = 4


@dataclass(frozen=True)
class Header:
    version: int
    format: str
    word_bits: int
    tier: str
    seed: int
    digest: str
    arithmetic: str | None
    """That of the expected results; None if there are none."""
    cases: int
    legality_rows: int
    revision: str = DEFAULT_REVISION

    def lines(self) -> list[str]:
        return [
            f"{MAGIC} {self.version}",
            f"format {self.format} {self.word_bits}",
            f"vectors {self.tier} {self.seed} {self.digest}",
            f"expected {self.arithmetic or 'none'}",
            f"cases {self.cases} {self.legality_rows}",
            *([f"revision {self.revision}"] if self.version > 1 else []),
        ]


@dataclass(frozen=True)
class Index:
    header: Header
    names: frozenset[str]
    """The stimuli that have files of their own."""
    table_names: frozenset[str]
    keywords: frozenset[str]
    """The kinds of record that it holds."""
    case_ids: frozenset[str]
    """Of the records."""
    declared: Support | None
    programs: list[list[str]]
    """The lines of its programs and their cases."""


def read_index(folder: Path, keywords: Collection[str]) -> Index:
    path = folder / INDEX
    try:
        lines = _lines(path)
        header = _header(path, lines)
        records = [words for words in lines if words[0] in (*keywords, CASE) and words[1:]]
        names = [words[1] for words in records]
        _check_count(names, header.cases)
        path = folder / LEGALITY
        table = _lines(path) if header.legality_rows else []
        legality = [words[_NAME_COLUMN] for words in table if words[_NAME_COLUMN:]]
        _check_count(legality, header.legality_rows)
        path = folder / DECLARED
        declared = msgspec.json.decode(path.read_bytes(), type=Support) if path.exists() else None
    except OSError as error:
        raise InputError(
            f"{path}: {error.strerror}; results:DIR takes the folder that `tilecert export` wrote, "
            "and -O results=DIR a folder of results that lies elsewhere"
        ) from None
    except (MalformedFile, msgspec.DecodeError) as error:
        raise InputError(f"{path} is not as `tilecert export` wrote it: {error}") from None
    kinds, case_ids = (frozenset(words[at].split()[-1] for words in records) for at in (0, -1))
    programs = [" ".join(words).split() for words in lines if words[0] in (PROGRAM, CASE)]
    return Index(header, frozenset(names), frozenset(legality), kinds, case_ids, declared, programs)


def with_declared(vectors: VectorSet, support: Support) -> VectorSet:
    """Add the cases that a declaration asks for, of the suites that an export can hold."""
    suites = [name for name in vectors.manifest.suites if SUITES[name].export]
    return vectors.extended(support, [name for name in METHODS if METHODS[name].offline], suites)


def made_at(folder: Path) -> int:
    """Give 0 for an export that does not say."""
    with contextlib.suppress(OSError), (folder / JOURNAL).open("rb") as journal:
        if found := re.search(rb"^%b(\d+)" % MADE.encode(), journal.read(256), re.MULTILINE):
            return int(found[1])
    return 0


def _lines(path: Path) -> list[list[str]]:
    split = (line.split(maxsplit=_NAME_COLUMN + 1) for line in decoded(path.read_bytes()).splitlines())
    return [words for words in split if words and not words[0].startswith("#")]


def _header(path: Path, lines: list[list[str]]) -> Header:
    if not lines or len(lines[0]) != 2 or lines[0][0] != MAGIC:
        raise MalformedFile(f"it does not start with `{MAGIC}` and a version")
    if (version := count(lines[0][1])) not in VERSIONS:
        raise InputError(
            f"{path} has format version {version}, and this release reads up to {VERSIONS[-1]}; "
            "upgrade tilecert"
        )
    match lines[5:6]:
        case _ if version == 1:
            revision = DEFAULT_REVISION
        case [["revision", revision]]:
            pass
        case _:
            raise MalformedFile("its header names no revision")
    match lines[1:5]:
        case [
            ["format", form, bits],
            ["vectors", tier, seed, digest],
            ["expected", arithmetic],
            ["cases", cases, legality],
        ] if count(bits) in WORD_BITS:
            named = None if arithmetic == "none" else arithmetic
            origin, counts = (tier, count(seed), digest), (count(cases), count(legality))
            return Header(version, form, count(bits), *origin, named, *counts, revision)
    raise MalformedFile("its header is damaged")


def _check_count(names: list[str], promised: int) -> None:
    if len(names) != promised:
        raise MalformedFile(f"it lists {len(names)} cases, not {promised}")
