"""From a stream of cases to the files of an export."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from ...adapters.offline.hexfile import write_hex
from ...adapters.offline.index import EXPECTED, INDEX, LEGALITY, STIMULUS, Header
from ...conformance.errors import InputError
from ...conformance.registry import METHODS, suite_of
from ...conformance.store.manifest import Manifest
from ...conformance.suite.edition import DEFAULT_REVISION
from ...conformance.suite.offline.forms import ExportedCase, ExportedRow, TableKeys
from ...conformance.suite.offline.text import EXPECTED_MARK, line
from ...conformance.suite.record import Case
from .folder import replacing_export

_NUMBERS = (
    "# Numbers are decimal. `offset` counts bytes in stimulus/NAME.hex or .bin, and `end` closes a case."
)
FORMATS = ("hex", "bin")


@dataclass(frozen=True)
class Style:
    format: str = "hex"
    word_bits: int = 32
    arithmetic: str = "pto"
    expected: bool = True
    """Write the expected results too."""


def _text(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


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
        self._records.append("\n".join(["", head, *(f"  {part}" for part in record.lines), "end"]))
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
        if self._style.expected:
            rows = (row.expected for row in self._rows)
            self._write(f"{EXPECTED}/{LEGALITY}", _text([EXPECTED_MARK, keys.expected, *rows]))

    def finish(self, source: Manifest) -> None:
        style = self._style
        if self._rows:
            self._write_table(self._rows[0].keys)
        origin, counts = (source.tier, source.seed, source.digest), (len(self._records), len(self._rows))
        arithmetic = style.arithmetic if style.expected else None
        version = max(self._version, 1 if source.revision == DEFAULT_REVISION else 2)
        header = Header(version, style.format, style.word_bits, *origin, arithmetic, *counts, source.revision)
        forms = (method.offline for method in METHODS.values() if method.offline)
        keys = [form.key for form in forms if form.version <= version]
        # The index comes last, so an export that was cut short cannot be taken for a whole one.
        self._write(INDEX, _text([*header.lines(), *keys, _NUMBERS, *self._records]))

    def _image(self, stem: str, data: bytes) -> None:
        form = self._style.format
        self._write(f"{stem}.{form}", write_hex(data, self._style.word_bits) if form == "hex" else data)


def write_export(folder: Path, cases: Iterator[Case], source: Manifest, style: Style) -> Counter[str]:
    """Replace the folder's export, and count the cases of each suite."""
    first = next(cases, None)
    if first is None:
        raise InputError("no case was selected, so nothing was written")
    counts: Counter[str] = Counter()
    with replacing_export(folder) as write:
        export = _Export(write, style)
        for case in chain([first], cases):
            export.add(case)
            counts[suite_of(case.id).name] += 1
        export.finish(source)
    return counts
