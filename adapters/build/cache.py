"""The folder of objects and programs that all of a user's workers share, kept to a size."""

import contextlib
import fcntl
import os
import secrets
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from ...conformance.cache import cache_folder
from .tools import file_digest

LIMIT_BYTES = 256 << 20
_BLOCK_BYTES = 4096


class BuildCache:
    """An entry is the files whose names agree up to the first dot.

    A worker runs a program again after each crash, long after it built it. So each process lists the entries
    that it has used in a file that it keeps locked, and nobody removes those while it lives.
    """

    def __init__(self, folder: Path) -> None:
        self._folder, self._untrimmed_bytes = folder, LIMIT_BYTES
        with locked(folder / ".lock"):
            self._claims = (folder / f"{secrets.token_hex(8)}.claims").open("w", buffering=1)
            fcntl.flock(self._claims, fcntl.LOCK_EX)

    def claim(self, name: str) -> Path:
        """Give the path of a file that may not exist yet, and keep its entry while this process lives."""
        path = self._folder / name
        with locked(self._folder / ".lock"):
            self._claims.write(f"{_entry(name)}\n")
            with contextlib.suppress(FileNotFoundError):
                os.utime(path)
        return path

    @contextlib.contextmanager
    def scratch(self) -> Iterator[Path]:
        """Give a path to build at, since a build that is cut short must not be taken for a finished one."""
        path = self.claim(secrets.token_hex(16))
        try:
            yield path
        finally:
            path.unlink(missing_ok=True)

    def keep(self, made: Path, name: str) -> Path:
        """Give a file of this name with the content of `made`, whatever had the name before."""
        target = self.claim(name)
        if _state(target) != _state(made):
            made.replace(target)
            self._added(target)
        return target

    def reused(self, name: str, make: Callable[[Path], object]) -> Path:
        """Give the file that `make` writes, which runs unless an earlier one is still as it was written."""
        target = self.claim(name)
        record = target.with_suffix(".sha256")
        with locked(target.with_suffix(".lock")):
            with contextlib.suppress(OSError):
                if record.read_bytes() == file_digest(target):
                    return target
            with self.scratch() as made:
                make(made)
                self.keep(made, name)
                made.write_bytes(file_digest(target))
                made.replace(record)
        return target

    def _added(self, path: Path) -> None:
        """Trimming reads the whole folder, so it is done for the first file and then only now and again."""
        self._untrimmed_bytes += max(path.stat().st_size, _BLOCK_BYTES)
        if self._untrimmed_bytes > LIMIT_BYTES // 32:
            self._untrimmed_bytes = 0
            self._trim()

    def _trim(self) -> None:
        """Remove what was used longest ago, until the rest fits or is all in use."""
        with locked(self._folder / ".lock"):
            in_use = {name for claims in self._folder.glob("*.claims") for name in _live_claims(claims)}
            files = []
            for path in self._folder.glob("[!.]*"):
                with contextlib.suppress(FileNotFoundError):
                    status = path.stat()
                    files.append((status.st_mtime_ns, max(status.st_size, _BLOCK_BYTES), path))
            excess = sum(size for _, size, _ in files) - LIMIT_BYTES
            for _, size, path in sorted(files):
                if excess > 0 and _entry(path.name) not in in_use and path.is_file():
                    path.unlink()
                    excess -= size


def build_cache() -> BuildCache:
    folder = cache_folder("builds")
    if not (folder / ".lock").exists():  # someone has emptied it
        _opened.cache_clear()
    return _opened(folder)


@cache
def _opened(folder: Path) -> BuildCache:
    return BuildCache(folder)


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    # It is only read, since an earlier run may have made it as another user.
    with open(os.open(path, os.O_RDONLY | os.O_CREAT, 0o666)) as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _state(path: Path) -> tuple[bytes, bool] | None:
    try:
        return file_digest(path), os.access(path, os.X_OK)
    except OSError:
        return None


def _entry(name: str) -> str:
    return name.partition(".")[0]


def _live_claims(path: Path) -> list[str]:
    with path.open() as claims:
        try:
            fcntl.flock(claims, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return [path.stem, *claims.read().split()]
    path.unlink()
    return []
