"""From a stream of cases to the files of an export."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

import msgspec

from ...adapters.elf.export import KEY, ProgramStyle, write_programs
from ...adapters.offline.hexfile import write_hex
from ...adapters.offline.index import (
    DECLARED,
    ELF,
    EXPECTED,
    INDEX,
    LEGALITY,
    LEGALITY_WORDS,
    STIMULUS,
    Header,
)
from ...conformance.errors import InputError
from ...conformance.registry import METHODS, suite_of
from ...conformance.store.manifest import Manifest
from ...conformance.suite.edition import DEFAULT_REVISION
from ...conformance.suite.offline.forms import ExportedCase, ExportedRow, TableKeys
from ...conformance.suite.offline.text import EXPECTED_MARK, line
from ...conformance.suite.record import Case
from ...conformance.suite.support import Support
from .folder import replacing_export

_NUMBERS = (
    "# Numbers are decimal. `offset` counts bytes in stimulus/NAME.hex or .bin, and `end` closes a case."
)
_WORDS_KEY = "#   words count, then each word of the instruction in hex"
_TABLE_WORDS_KEY = "# function left right shared count, then each word of the instruction in hex"
_TABLE_KEY_FIELDS = 4
FORMATS = ("hex", "bin", ELF)


@dataclass(frozen=True)
class Style:
    format: str = "hex"
    word_bits: int = 32
    arithmetic: str = "pto"
    expected: bool = True
    """Write the expected results too."""
    programs: ProgramStyle = field(default_factory=ProgramStyle)

    @property
    def expected_arithmetic(self) -> str | None:
        return self.arithmetic if self.expected else None


def _text(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def _words(words: Sequence[int]) -> str:
    return line(len(words), *(f"{word:08X}" for word in words))


def _header(source: Manifest, style: Style, version: int, cases: int, rows: int = 0) -> list[str]:
    origin = source.tier, source.seed, source.digest, style.expected_arithmetic
    return Header(version, style.format, style.word_bits, *origin, cases, rows, source.revision).lines()


class _Export:
    def __init__(self, write: Callable[[str, bytes], None], style: Style) -> None:
        self._write, self._style = write, style
        self._written: set[str] = set()
        self._records: list[str] = []
        self._rows: list[ExportedRow] = []
        self._version = 1

    def add(self, case: Case) -> None:
        exported = suite_of(case.id).exporter.exported(case, self._style.arithmetic)
        if isinstance(exported, ExportedRow):
            self._rows.append(exported)
        else:
            self._add_files(case.id, exported)

    def _add_files(self, case_id: str, exported: ExportedCase) -> None:
        form = METHODS[exported.question.method].offline
        assert form is not None
        name, record = form.name(exported.question), form.record(exported.question)
        self._version = max(self._version, form.version)
        head = line(form.keyword, name, *record.fields, len(record.image), case_id)
        parts = [*record.lines, f"words {_words(exported.words)}"] if exported.words else record.lines
        self._records.append("\n".join(["", head, *(f"  {part}" for part in parts), "end"]))
        if name in self._written:
            return
        self._written.add(name)
        self._image(f"{STIMULUS}/{name}", bytes(record.image))
        if self._style.expected:
            self._write(f"{EXPECTED}/{name}.txt", _text([EXPECTED_MARK, *exported.status]))
            for part, data in exported.images.items():
                self._image(f"{EXPECTED}/{name}.{part}", data)

    def _write_table(self, keys: TableKeys) -> None:
        self._write(LEGALITY, _text([keys.stimulus, *(row.stimulus for row in self._rows)]))
        words = (line(*row.stimulus.split()[:_TABLE_KEY_FIELDS], _words(row.words)) for row in self._rows)
        self._write(LEGALITY_WORDS, _text([_TABLE_WORDS_KEY, *words]))
        if self._style.expected:
            rows = (row.expected for row in self._rows)
            self._write(f"{EXPECTED}/{LEGALITY}", _text([EXPECTED_MARK, keys.expected, *rows]))

    def finish(self, source: Manifest) -> None:
        if self._rows:
            self._write_table(self._rows[0].keys)
        version = max(self._version, 1 if source.revision == DEFAULT_REVISION else 2)
        header = _header(source, self._style, version, len(self._records), len(self._rows))
        forms = (method.offline for method in METHODS.values() if method.offline)
        keys = [form.key for form in forms if form.version <= version]
        # The index comes last, so an export that was cut short cannot be taken for a whole one.
        self._write(INDEX, _text([*header, *keys, _WORDS_KEY, _NUMBERS, *self._records]))

    def _image(self, stem: str, data: bytes) -> None:
        form = self._style.format
        self._write(f"{stem}.{form}", write_hex(data, self._style.word_bits) if form == "hex" else data)


def write_export(
    folder: Path, cases: Iterator[Case], source: Manifest, style: Style, declared: Support | None = None
) -> Counter[str]:
    """Replace the folder's export, and count the cases of each suite. `declared` has added cases."""
    first = next(cases, None)
    if first is None:
        raise InputError("no case was selected, so nothing was written")
    counts: Counter[str] = Counter()

    def counted() -> Iterator[Case]:
        for case in chain([first], cases):
            counts[suite_of(case.id).name] += 1
            yield case

    with replacing_export(folder) as write:
        if declared:
            write(DECLARED, msgspec.json.encode(declared))
        if style.format == ELF:
            how = style.programs, style.expected_arithmetic, style.word_bits
            records = list(write_programs(write, counted(), *how))
            write(INDEX, _text([*_header(source, style, 3, counts.total()), KEY, *records]))
        else:
            export = _Export(write, style)
            for case in counted():
                export.add(case)
            export.finish(source)
    return counts
