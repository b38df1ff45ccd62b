"""The `results:DIR` backend: it answers each question from the files that an offline run left."""

import contextlib
import hashlib
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

from ...conformance.errors import InputError
from ...conformance.registry import METHODS
from ...conformance.suite.edition import DEFAULT_REVISION
from ...conformance.suite.method import Question
from ...conformance.suite.offline.forms import Image
from ...conformance.suite.offline.text import MalformedFile, decoded
from ...conformance.suite.support import Support
from ..contract import Adapter, BackendError, Unsupported
from ..identity import content_digest
from .hexfile import checked_word_bits, read_hex
from .index import EXPECTED, LEGALITY, RESULTS, Header, made_at, read_index
from .table import ResultTable

_FORMS = {name: method.offline for name, method in METHODS.items() if method.offline}
_SUFFIXES = (".txt", ".hex", ".bin")
T = TypeVar("T")


def source_of(header: Header) -> str:
    return f"{header.tier}, seed {header.seed}, digest {header.digest[:12]}"


def _raw(size: int | None, data: bytes) -> Image:
    if size not in (None, len(data)):
        raise MalformedFile(f"it holds {len(data)} bytes, not {size}")
    return Image(data)


class Results(Adapter):
    def __init__(self, folder: str, /, results: str | None = None, word_bits: str | None = None) -> None:
        export = Path(folder).expanduser()
        self.index = read_index(export, {form.keyword for form in _FORMS.values()})
        revision = self.index.header.revision
        self.support = Support(
            revisions=None if revision == DEFAULT_REVISION else (revision,),
            features=self.index.declared.features if self.index.declared else None,
        )
        self.word_bits = None if word_bits is None else checked_word_bits(word_bits, "-O word_bits")
        self.folder = export / RESULTS if results is None else Path(results).expanduser()
        # A new export moves its own results aside, but cannot know of those that lie elsewhere.
        self._made = 0 if results is None else made_at(export)
        if results is not None and not self.folder.is_dir():
            raise InputError(f"-O results={results}: no such folder")
        if self.folder.resolve() == (export / EXPECTED).resolve():
            raise InputError(f"{self.folder} holds the exported expectations, not the results of a run")

    def read(self, path: Path, parse: Callable[[bytes], T]) -> T:
        try:
            if path.stat().st_mtime_ns < self._made:
                raise BackendError(
                    f"{path} is older than the export, and so of an earlier run; run the design again"
                )
            return parse(path.read_bytes())
        except OSError as error:
            raise BackendError(f"{path}: {error.strerror}") from None
        except MalformedFile as error:
            raise BackendError(f"{path}: {error}") from None

    def identity(self) -> str:
        digest = hashlib.sha256(f"{self.word_bits}".encode())
        for path in sorted(self.folder.glob("*")):
            if path.suffix in _SUFFIXES:
                with contextlib.suppress(OSError):  # its case will say so
                    digest.update(os.fsencode(path.name) + content_digest(path))
        export = source_of(self.index.header)
        return f"results in {self.folder} (digest {digest.hexdigest()[:12]}), over an export of {export}"

    def offers(self, method: str) -> bool:
        form = _FORMS.get(method)
        return form is not None and (form.version == 1 or form.keyword in self.index.keywords)

    def _ask(self, question: Question) -> object:
        form = _FORMS[question.method]
        name = form.name(question)
        if name not in self.index.names and name not in self.index.table_names:
            raise Unsupported(f"not exported from {source_of(self.index.header)}")
        return form.replay(question, CaseFiles(self, name))

    @cached_property
    def table(self) -> ResultTable | str:
        """The table, or why there is none: either way it is read once."""
        try:
            return self.read(self.folder / LEGALITY, lambda raw: ResultTable(decoded(raw)))
        except BackendError as error:
            return str(error)


@dataclass(frozen=True)
class CaseFiles:
    results: Results
    name: str

    def _path(self, *parts: str) -> Path:
        return self.results.folder / ".".join(filter(None, [self.name, *parts]))

    def status(self, parse: Callable[[str], T]) -> T:
        return self.results.read(self._path("txt"), lambda raw: parse(decoded(raw)))

    def has_image(self, part: str) -> bool:
        return self._path(part, "hex").exists() or self._path(part, "bin").exists()

    def image(self, part: str, size: int | None, needed: bool) -> Image | None:
        text, raw = self._path(part, "hex"), self._path(part, "bin")
        if text.exists() and raw.exists():
            raise BackendError(f"{text}: there is a {raw.name} too; keep only one of them")
        if text.exists():
            widths = self.results.index.header.word_bits, self.results.word_bits
            return self.results.read(text, lambda content: read_hex(decoded(content), size, *widths))
        if raw.exists():
            return self.results.read(raw, partial(_raw, size))
        if needed:
            raise BackendError(f"{text}: No such file, and no {raw.name}")
        return None

    def table_row(self, key: tuple[int, ...], parse: Callable[[Sequence[str]], T]) -> T | None:
        if self.name not in self.results.index.table_names:
            return None
        if isinstance(table := self.results.table, str):
            raise BackendError(table)
        try:
            return table.row(key, parse)
        except MalformedFile as error:
            raise BackendError(f"{self.results.folder / LEGALITY}: {error}") from None

    def malformed(self, part: str, why: str) -> Exception:
        return BackendError(f"{self._path(part)}: {why}")
