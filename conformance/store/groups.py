"""One group's two files, and the digest of their content."""

import gc
import json
import tokenize
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from ..errors import InputError
from ..registry import suite_of
from ..suite.deferred import Arrays, Deferred, arrays_digest, digest
from ..suite.edition import Edition
from ..suite.record import Case
from .documents import damaged, document_text, read_document
from .manifest import GroupRecord


def _content_digest(content: dict[str, Any]) -> str:
    return digest(json.dumps(content, default=repr).encode())


@dataclass(frozen=True)
class EncodedGroup:
    version: int
    content: dict[str, Any]
    """The YAML document, which holds the digests of the arrays."""
    arrays: Arrays
    deferred: dict[int, Deferred]
    """By the position of its case."""

    @property
    def record(self) -> GroupRecord:
        return GroupRecord(self.content["count"], _content_digest(self.content), bool(self.arrays))

    @property
    def text(self) -> str:
        return document_text(suite_of(self.content["group"]).name, self.version, self.content)

    def write(self, folder: Path, with_deferred: bool = False) -> GroupRecord:
        name, arrays = self.content["group"], dict[str, Any](self.arrays)
        for position, deferred in self.deferred.items() if with_deferred else ():
            arrays |= {f"{position}.{key}": array for key, array in deferred.arrays.items()}
        path = folder / f"{name}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self.text.encode())
        if arrays:
            np.savez_compressed(folder / f"{name}.npz", **arrays)
        return msgspec.structs.replace(self.record, arrays=bool(arrays))


def _deferred(name: str, cases: Sequence[Case]) -> dict[int, Deferred]:
    found = enumerate(map(suite_of(name).codec.deferred, cases))
    return {position: deferred for position, deferred in found if deferred is not None}


def encode_group(name: str, cases: Sequence[Case]) -> EncodedGroup:
    suite = suite_of(name)
    document, arrays = suite.codec.encode(name, cases)
    version = next(version for version, kind in suite.codec.documents.items() if type(document) is kind)
    head: dict[str, Any] = {"group": name, "count": len(cases)}
    if arrays:
        head["arrays_digest"] = arrays_digest(arrays)
    return EncodedGroup(version, head | msgspec.to_builtins(document), arrays, _deferred(name, cases))


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Parsing makes many short-lived objects. Collecting among them doubles the time in a large process."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_collector_paused()
def read_group(
    name: str, locate: Callable[[str], Path], record: GroupRecord | None, edition: Edition
) -> list[Case]:
    """Load a group's cases. With no record, take the files as they are, so as to see what was changed."""
    suite, path, npz = suite_of(name), locate(f"{name}.yaml"), locate(f"{name}.npz")
    version, content = read_document(path, suite.name, suite.codec.documents)
    if record and _content_digest(content) != record.digest:
        raise damaged(path, "its content does not match the manifest's digest")
    arrays: Arrays = {}
    if expected := content.pop("arrays_digest", None):
        arrays = _read_arrays(npz)
        if record and arrays_digest(arrays) != expected:
            raise damaged(npz, f"its content does not match the digest in {path.name}")
    try:
        content.pop("group")
        count = content.pop("count")
        cases = suite.codec.decode(
            name, msgspec.convert(content, suite.codec.documents[version]), arrays, edition
        )
    except (ValueError, LookupError, TypeError, msgspec.ValidationError) as error:
        raise damaged(path, f"{type(error).__name__}: {error}") from None
    if record and not len(cases) == count == record.count:
        raise damaged(path, f"it holds {len(cases)} cases, not {record.count}")
    for position, deferred in _deferred(name, cases).items() if record and record.arrays else ():
        deferred.source = partial(_read_arrays, npz, str(position))
    return cases


def _read_arrays(path: Path, owner: str = "") -> Arrays:
    """Read the group's own arrays or, given its position, those of a deferred case."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    try:
        with file, np.lib.npyio.NpzFile(file, allow_pickle=False) as members:
            names = {name: name.rpartition(".") for name in members.files}
            return {
                key: np.asarray(members[name]) for name, (whose, _, key) in names.items() if whose == owner
            }
    except (
        OSError,
        ValueError,
        EOFError,
        RuntimeError,
        zipfile.BadZipFile,
        zlib.error,
        tokenize.TokenError,
    ) as error:
        raise damaged(path, error) from None
