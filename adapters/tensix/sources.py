"""A kernel with the headers that it includes: their text, and copies that are named by their content."""

import hashlib
import json
import os
import re
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..build.cache import build_cache
from ..build.tools import file_digest
from ..contract import BackendError
from .kernel import BUNDLED_KERNELS, SUFFIXES, api_of

Reader = Callable[[Path], str | None]
"""Gives a file's text, or None if there is no such file."""
_INCLUDE = re.compile(r'^([ \t]*#[ \t]*include[ \t]*)["<]([^">\n\0]{1,200})[">]', re.MULTILINE)


def read_source(path: Path) -> str | None:
    return path.read_text("utf-8-sig", "replace") if os.path.isfile(path) else None


@dataclass(frozen=True)
class KernelSources:
    texts: Mapping[Path, str]
    """The kernel comes first."""
    included: Mapping[tuple[Path, str], Path]
    """What each file means by a name that it includes, but for the host's API and the compiler's headers."""

    def staged(self) -> Path:
        """Copy the files to names that follow from their content, and give the kernel's."""
        texts = [(str(path), text) for path, text in self.texts.items()]
        digest = hashlib.sha256(repr((texts, self.included)).encode()).hexdigest()[:32]
        names = {path: f"{digest}.{number}.{path.name}" for number, path in enumerate(self.texts)}
        return next(iter([self._stage(path, names) for path in self.texts]))

    def _stage(self, path: Path, names: Mapping[Path, str]) -> Path:
        def renamed(include: re.Match[str]) -> str:
            target = self.included.get((path, include[2]))
            return f'{include[1]}"{names[target]}"' if target else include[0]

        def write(to: Path) -> None:
            line = f"#line 1 {json.dumps(str(path), ensure_ascii=False)}\n"
            to.write_text(line + _INCLUDE.sub(renamed, self.texts[path]), "utf-8", "surrogateescape")

        return build_cache().reused(names[path], write)


def gather(kernel: Path, read: Reader, folders: Sequence[Path]) -> KernelSources:
    """Follow every #include, whatever its conditions: beside the including file, and then in `folders`."""
    texts, included, api = {kernel: read(kernel) or ""}, {}, api_of(kernel)
    for path in (waiting := [kernel]):
        for _, name in _INCLUDE.findall(texts[path]):
            if not os.path.isabs(name) and os.path.isfile(api / name):
                continue
            for folder in (path.parent, *folders):
                header = Path(os.path.normpath(folder / name))
                if header not in texts and (text := read(header)) is not None:
                    texts[header] = text
                    waiting.append(header)
                if header in texts:
                    included[path, name] = header
                    break
    return KernelSources(texts, included)


class CoveredSources:
    """The user's kernels that a report's identity covers. Make it before the user's code first runs.

    Which kernels a function names may depend on the case, so all that lie near the known ones count. A file
    that is written from now on is generated: the identity covers the code that writes it.
    """

    def __init__(self) -> None:
        self._start = time.time_ns()
        time.sleep(0.02)  # files are stamped by a clock that lags by up to a tick
        self._files: set[Path] = set()

    def add(self, home: Path, kernels: Iterable[Path], include: Sequence[Path] = ()) -> None:
        folders = {home, *include, *(path.parent for path in kernels if not self._is_new(path))}
        for path in (path for folder in folders for path in folder.iterdir() if path.suffix in SUFFIXES):
            files = gather(path, read_source, include).texts
            self._files.update(file.resolve() for file in files if file.is_file() and not self._is_new(file))

    def is_generated(self, file: Path) -> bool:
        return file.resolve() not in self._files and self._is_new(file)

    def require(self, kernel: Path) -> None:
        if not (
            kernel.resolve() in self._files or kernel.is_relative_to(BUNDLED_KERNELS) or self._is_new(kernel)
        ):
            raise BackendError(
                f"the report's identity does not cover {kernel}, which only some cases use: "
                "put it beside the program's file, or name its folder with -O include"
            )

    def digests(self) -> list[tuple[str, bytes]]:
        return sorted((path.name, file_digest(path)) for path in self._files)

    def _is_new(self, file: Path) -> bool:
        return not file.is_file() or file.stat().st_ctime_ns > self._start
