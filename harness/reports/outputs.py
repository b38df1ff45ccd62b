"""The files that a run writes: checked before it starts, and each replaced whole when it ends."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from ...conformance.errors import InputError
from ...conformance.store.documents import is_ours
from ..options import Options
from ..results.known import known_text, read_known, updated_entries
from ..results.report import Failure, Report
from ..results.run_results import RunResults
from .json_file import write_json

_CODE_AND_DATA = {".py", ".c", ".h", ".cc", ".cpp", ".cxx", ".hpp", ".cu", ".so", ".elf", ".npy", ".npz"}
"""A backend may load such a file though no argument names it."""
_REPORT_STARTS = (b'{\n"format"', b"<?xml", b"<!DOCTYPE html>")


def _is_stream(path: Path) -> bool:
    # /dev/stdout looks like a file where the shell has sent it to one.
    descriptor = str(path).startswith(("/dev/std", "/dev/fd/"))
    return descriptor or (path.exists() and not path.is_file() and not path.is_dir())


def _aside(path: Path) -> Path:
    return path.resolve().with_name(f"{path.resolve().name}.stale")


def _is_input(path: Path, inputs: Sequence[Path]) -> bool:
    """Tell whether the command may read the file. In a folder of `inputs`, it may read all but reports."""
    if not os.path.isfile(path) or _is_stream(path):
        return False
    if path.suffix in _CODE_AND_DATA or any(read.exists() and path.samefile(read) for read in inputs):
        return True
    with contextlib.suppress(OSError), path.open("rb") as file:
        inside = any(path.resolve().is_relative_to(read.resolve()) for read in inputs)
        return is_ours(path) or (inside and not file.read(20).startswith(_REPORT_STARTS))
    return False


def check_outputs(named: Iterable[Path | None], inputs: Sequence[Path] = ()) -> None:
    """Refuse a path that cannot be written, or where an output would replace another or an input."""
    paths = [path for path in named if path]
    for path in paths:
        try:
            if _is_input(path, inputs):
                raise InputError(f"{path} is an input of this run, or may be one; write elsewhere")
            if path.is_dir():
                raise InputError(f"cannot write {path}: it is a folder")
            if path.exists() and not os.access(path, os.W_OK):
                raise InputError(f"cannot write {path}: Permission denied")
            if not _is_stream(path):
                tempfile.TemporaryFile(dir=path.resolve().parent).close()
                if [other.resolve() for other in paths].count(path.resolve()) > 1:
                    raise InputError(f"{path} is named for two different reports")
        except OSError as error:
            raise InputError(f"cannot write {path}: {error.strerror}") from None


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write a file so that nobody ever sees half of it."""
    try:
        if _is_stream(path):
            with path.open("ab") as stream:
                yield stream
            return
        target = path.resolve()
        with tempfile.TemporaryDirectory(prefix=".tilecert-", dir=target.parent) as scratch:
            draft = Path(scratch, "draft")
            with draft.open("wb") as file:
                yield file
            for old in filter(Path.exists, (_aside(target), target)):
                shutil.copymode(old, draft)
            draft.replace(target)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def _writer(kind: str) -> Callable[[BinaryIO, Report, Iterable[Failure]], None]:
    if kind == "junit":
        from .junit import write_junit

        return write_junit
    if kind == "html":
        from .html import write_html

        return write_html
    return write_json


class Outputs:
    def __init__(self, options: Options) -> None:
        named = {"json": options.json or options.resume, "junit": options.junit, "html": options.html}
        self.reports = {kind: path for kind, path in named.items() if path}
        self._options, self._known = options, options.write_known_failures
        self._inputs: list[Path] = []
        self.problems: dict[Path, str] = {}
        """Why files could not be written. One of those costs neither the others nor the verdict."""

    def start(self, reading: Sequence[Path] = ()) -> None:
        """Check the paths, and move old reports aside: a run that stops must not leave an earlier pass."""
        options, json = self._options, self.reports.get("json")
        inputs = [*options.input_files(), *reading]
        resumed, known = [*filter(None, [options.resume])], [*filter(None, [options.known_failures])]
        self._inputs = [*inputs, *resumed, *known, *filter(None, [self._known])]
        for path in self.reports.values():
            if os.path.isfile(path) and os.access(path, os.W_OK) and not _is_stream(path):
                if _is_input(_aside(path), self._inputs):
                    raise InputError(f"{_aside(path)} is an input of this run; give it another name")
                if not _is_input(path, self._inputs):
                    with contextlib.suppress(OSError):  # the check says why the folder cannot be written
                        path.resolve().replace(_aside(path))
        check_outputs([*self.reports.values(), self._known], inputs)
        # Only the report that is resumed and the known failures are meant to be updated in place.
        check_outputs((path for path in self.reports.values() if path is not json), resumed + known)
        check_outputs([json], known)
        check_outputs([self._known], resumed)

    def write(self, report: Report, results: RunResults, final: bool = True) -> None:
        """Unless `final`, write only the reports that can be replaced later."""
        for kind, path in self.reports.items():
            if final or not _is_stream(path):
                with self._trying(path), replacing(path) as file:
                    _writer(kind)(file, report, results.failures())
                if not (_is_stream(path) or path in self.problems or _is_input(_aside(path), self._inputs)):
                    _aside(path).unlink(missing_ok=True)
        if final and self._known:
            with self._trying(self._known):
                self._write_known(self._known, report, results)

    @contextlib.contextmanager
    def _trying(self, path: Path) -> Iterator[None]:
        self.problems.pop(path, None)
        try:
            yield
        except InputError as error:
            self.problems[path] = str(error)

    def _write_known(self, path: Path, report: Report, results: RunResults) -> None:
        old = path if path.is_file() and not _is_stream(path) else None
        entries = updated_entries(report, results.failures(), read_known(old).values() if old else ())
        if text := known_text(entries, old):
            with replacing(path) as file:
                file.write(text.encode())
