"""The files that a run writes: checked before it starts, and each replaced whole when it ends."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from ...conformance.errors import InputError
from ..options import Options
from ..results.known import known_text, updated_entries
from ..results.report import Report
from ..results.run_results import RunResults
from .json_file import write_json


def _is_stream(path: Path) -> bool:
    return path.exists() and not path.is_file() and not path.is_dir()


def _is_old_report(path: Path) -> bool:
    # /dev/stdout looks like a file where the shell has sent it to one.
    descriptor = str(path).startswith(("/dev/std", "/dev/fd/"))
    return os.path.isfile(path) and os.access(path, os.W_OK) and not descriptor


def _aside(path: Path) -> Path:
    return path.resolve().with_name(f"{path.resolve().name}.stale")


def refuse_unwritable(path: Path) -> None:
    try:
        if path.is_dir():
            raise InputError(f"cannot write {path}: it is a folder")
        if path.exists() and not os.access(path, os.W_OK):
            raise InputError(f"cannot write {path}: Permission denied")
        if not _is_stream(path):
            tempfile.TemporaryFile(dir=path.resolve().parent).close()
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write a file so that nobody ever sees half of it."""
    try:
        if _is_stream(path):
            with path.open("wb") as stream:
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


@dataclass(frozen=True)
class Outputs:
    json: Path | None = None
    junit: Path | None = None
    html: Path | None = None
    known_failures: Path | None = None

    @classmethod
    def of(cls, options: Options) -> "Outputs":
        return cls(options.json or options.resume, options.junit, options.html, options.write_known_failures)

    @property
    def known_so_far(self) -> Path | None:
        return self.known_failures if self.known_failures and self.known_failures.is_file() else None

    @property
    def _reports(self) -> list[Path]:
        return [path for path in (self.json, self.junit, self.html) if path]

    def start(self, inputs: Sequence[Path] = (), reading: Sequence[Path] = ()) -> None:
        """Check the paths, and move old reports aside: a run that stops must not leave an earlier pass.

        `reading` has the reports that the run goes on from. They stay until they are replaced.
        """
        kept = {path.resolve() for path in (*inputs, *reading, *filter(None, [self.known_failures]))}
        for path in self._reports:
            if _is_old_report(path) and path.resolve() not in kept:
                with contextlib.suppress(OSError):  # `_check` says why the folder cannot be written
                    path.resolve().replace(_aside(path))
        self._check(inputs)

    def _check(self, inputs: Sequence[Path]) -> None:
        """Refuse paths that cannot be written, or where a report would replace another or an input."""
        for read in inputs:
            if any(path.resolve() == read.resolve() for path in self._reports):
                raise InputError(f"{read} is an input of this run; write the report elsewhere")
        paths = [path for path in vars(self).values() if path is not None]
        for path in paths:
            refuse_unwritable(path)
            if not _is_stream(path) and [other.resolve() for other in paths].count(path.resolve()) > 1:
                raise InputError(f"{path} is named for two different reports")

    def write(self, report: Report, results: RunResults) -> None:
        if self.json:
            with replacing(self.json) as file:
                write_json(file, report, results.failures())
        if self.junit:
            from .junit import write_junit

            with replacing(self.junit) as file:
                write_junit(file, report, results.failures())
        if self.html:
            from .html import write_html

            with replacing(self.html) as file:
                write_html(file, report, results.failures())
        for path in self._reports:
            if not _is_stream(path):
                _aside(path).unlink(missing_ok=True)
        if self.known_failures:
            text = known_text(updated_entries(report, results.failures()), self.known_so_far)
            if text:
                with replacing(self.known_failures) as file:
                    file.write(text.encode())
