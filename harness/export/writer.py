"""From a stream of cases to the files of an export."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from ...adapters.offline.hexfile import write_hex
from ...adapters.offline.index import EXPECTED, INDEX, LEGALITY, STIMULUS, Header
from ...adapters.offline.naming import name_of
from ...conformance.errors import InputError
from ...conformance.pto.legality.cases import LegalityCase
from ...conformance.pto.legality.stimulus import request_for
from ...conformance.pto.matmul.case import MatmulCase
from ...conformance.registry import suite_of
from ...conformance.store.manifest import Manifest
from ...conformance.suite import Case
from ...conformance.tensix.reader.cases import TensixCase
from . import expected, stimulus
from .folder import replacing_export

FORMATS = ("hex", "bin")


@dataclass(frozen=True)
class Style:
    format: str = "hex"
    word_bits: int = 32
    arithmetic: str | None = "pto"
    """That of the expected results; None leaves them out."""


def _text(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


class _Export:
    def __init__(self, write: Callable[[str, bytes], None], style: Style) -> None:
        self._write, self._style = write, style
        self._written: set[str] = set()
        self._records: list[str] = []
        self._rows: list[str] = []
        self._expected_rows: list[str] = []

    def add(self, case: Case) -> None:
        arithmetic = self._style.arithmetic
        match case:
            case LegalityCase():
                request = request_for(case)
                self._rows.append(stimulus.legality_row(request, name_of(request), case.id))
                self._expected_rows.append(expected.legality_row(case))
                return
            case MatmulCase():
                name = name_of(case.request)
                lines, image = stimulus.request_record(case.request, name, case.id)
                expectation = expected.of_matmul(case, arithmetic) if arithmetic else None
            case TensixCase():
                name = name_of(case.program)
                lines, image = stimulus.program_record(case.program, name, case.id)
                expectation = expected.of_tensix(case) if arithmetic else None
            case _:
                raise InputError(f"the {suite_of(case.id).name} suite has no exported form")
        self._records.append("\n".join(["", *lines]))
        if name in self._written:
            return
        self._written.add(name)
        self._image(f"{STIMULUS}/{name}", image)
        if expectation:
            status, images = expectation
            self._write(f"{EXPECTED}/{name}.txt", _text(status))
            for part, data in images.items():
                self._image(f"{EXPECTED}/{name}.{part}", data)

    def finish(self, source: Manifest) -> None:
        style = self._style
        if self._rows:
            self._write(LEGALITY, _text([stimulus.LEGALITY_KEY, *self._rows]))
        if self._rows and style.arithmetic:
            self._write(f"{EXPECTED}/{LEGALITY}", _text([expected.LEGALITY_KEY, *self._expected_rows]))
        origin, counts = (source.tier, source.seed, source.digest), (len(self._records), len(self._rows))
        header = Header(style.format, style.word_bits, *origin, style.arithmetic, *counts)
        # The index comes last, so an export that was cut short cannot be taken for a whole one.
        self._write(INDEX, _text([*header.lines(), stimulus.INDEX_KEY, *self._records]))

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
