"""One group's two files, and the digest of their content."""

import hashlib
import json
import tokenize
import zipfile
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from ..errors import InputError
from ..registry import suite_of
from ..suite import Arrays, Case
from .documents import damaged, document_text, read_document
from .manifest import GroupRecord

_DIGEST_DIGITS = 32


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[
        :_DIGEST_DIGITS
    ]


def _arrays_digest(arrays: Arrays) -> str:
    """Of the content, not of compressed bytes, which vary with the compressor."""
    parts = []
    for name, array in sorted(arrays.items()):
        parts += [f"{name} {array.dtype.str} {array.shape}".encode(), array.tobytes()]
    return _digest(*parts)


def _content_digest(content: dict[str, Any]) -> str:
    return _digest(json.dumps(content, default=repr).encode())


@dataclass(frozen=True)
class EncodedGroup:
    content: dict[str, Any]
    """The YAML document, which holds the digest of the arrays."""
    arrays: Arrays

    @property
    def record(self) -> GroupRecord:
        return GroupRecord(self.content["count"], _content_digest(self.content), bool(self.arrays))

    def write(self, folder: Path) -> None:
        name = self.content["group"]
        path = folder / f"{name}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(document_text(suite_of(name).name, self.content).encode())
        if self.arrays:
            arrays: dict[str, Any] = self.arrays
            np.savez_compressed(folder / f"{name}.npz", **arrays)


def encode_group(name: str, cases: Sequence[Case]) -> EncodedGroup:
    document, arrays = suite_of(name).encode(name, cases)
    head = {"group": name, "count": len(cases)} | (
        {"arrays_digest": _arrays_digest(arrays)} if arrays else {}
    )
    return EncodedGroup(head | msgspec.to_builtins(document), arrays)


def read_group(name: str, locate: Callable[[str], Path], record: GroupRecord | None) -> list[Case]:
    """Load a group's cases. With no record, take the files as they are, so as to see what was changed."""
    suite, path = suite_of(name), locate(f"{name}.yaml")
    content = read_document(path, suite.name)
    if record and _content_digest(content) != record.digest:
        raise damaged(path, "its content does not match the manifest's digest")
    arrays: Arrays = {}
    if expected := content.pop("arrays_digest", None):
        arrays = _read_arrays(locate(f"{name}.npz"))
        if record and _arrays_digest(arrays) != expected:
            raise damaged(locate(f"{name}.npz"), f"its content does not match the digest in {path.name}")
    try:
        content.pop("group")
        count = content.pop("count")
        cases = suite.decode(name, msgspec.convert(content, suite.document), arrays)
    except (ValueError, LookupError, TypeError, msgspec.ValidationError) as error:
        raise damaged(path, f"{type(error).__name__}: {error}") from None
    if record and not len(cases) == count == record.count:
        raise damaged(path, f"it holds {len(cases)} cases, not {record.count}")
    return cases


def _read_arrays(path: Path) -> Arrays:
    try:
        file = path.open("rb")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    try:
        with file, np.lib.npyio.NpzFile(file, allow_pickle=False) as members:
            return {name: np.asarray(members[name]) for name in members.files}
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
