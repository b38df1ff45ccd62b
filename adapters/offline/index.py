"""The names of an export's files, and the part of its index that says what was exported."""

from dataclasses import dataclass
from pathlib import Path

from ...conformance.errors import InputError
from .hexfile import WORD_BITS
from .text import Malformed, count, decoded

MAGIC, VERSION = "tilecert-export", 1
INDEX, LEGALITY = "index.txt", "legality.txt"
STIMULUS, EXPECTED, RESULTS = "stimulus", "expected", "results"
EXPECTED_MARK = "tilecert-expected"
"""The first word of every exported expectation, so that none can be handed in as a result."""
PTO, TENSIX = "pto", "tensix"
_NAME_COLUMN = 4


@dataclass(frozen=True)
class Header:
    format: str
    word_bits: int
    tier: str
    seed: int
    digest: str
    arithmetic: str | None
    """That of the expected results; None if there are none."""
    cases: int
    legality_rows: int

    def lines(self) -> list[str]:
        return [
            f"{MAGIC} {VERSION}",
            f"format {self.format} {self.word_bits}",
            f"vectors {self.tier} {self.seed} {self.digest}",
            f"expected {self.arithmetic or 'none'}",
            f"cases {self.cases} {self.legality_rows}",
        ]


@dataclass(frozen=True)
class Index:
    header: Header
    names: frozenset[str]
    """The stimuli that have files of their own."""
    legality_names: frozenset[str]


def read_index(folder: Path) -> Index:
    path = folder / INDEX
    try:
        lines = _lines(path)
        header = _header(path, lines)
        names = [words[1] for words in lines if words[0] in (PTO, TENSIX) and words[1:]]
        _check_count(names, header.cases)
        path = folder / LEGALITY
        table = _lines(path) if header.legality_rows else []
        legality = [words[_NAME_COLUMN] for words in table if words[_NAME_COLUMN:]]
        _check_count(legality, header.legality_rows)
    except OSError as error:
        raise InputError(
            f"{path}: {error.strerror}; results:DIR takes the folder that `tilecert export` wrote, "
            "and -O results=DIR a folder of results that lies elsewhere"
        ) from None
    except Malformed as error:
        raise InputError(f"{path} is not as `tilecert export` wrote it: {error}") from None
    return Index(header, frozenset(names), frozenset(legality))


def _lines(path: Path) -> list[list[str]]:
    split = (line.split(maxsplit=_NAME_COLUMN + 1) for line in decoded(path.read_bytes()).splitlines())
    return [words for words in split if words and not words[0].startswith("#")]


def _header(path: Path, lines: list[list[str]]) -> Header:
    if not lines or len(lines[0]) != 2 or lines[0][0] != MAGIC:
        raise Malformed(f"it does not start with `{MAGIC} {VERSION}`")
    if count(lines[0][1]) != VERSION:
        raise InputError(f"{path} has format version {lines[0][1]}, not {VERSION}; upgrade tilecert")
    match lines[1:5]:
        case [
            ["format", form, bits],
            ["vectors", tier, seed, digest],
            ["expected", arithmetic],
            ["cases", cases, legality],
        ] if count(bits) in WORD_BITS:
            named = None if arithmetic == "none" else arithmetic
            return Header(form, count(bits), tier, count(seed), digest, named, count(cases), count(legality))
    raise Malformed("its header is damaged")


def _check_count(names: list[str], promised: int) -> None:
    if len(names) != promised:
        raise Malformed(f"it lists {len(names)} cases, not {promised}")
