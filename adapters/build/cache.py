"""The folder of objects and programs that all of a user's workers share, kept to a size."""

import contextlib
import fcntl
import os
import secrets
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from ...conformance.cache import cache_folder

LIMIT_BYTES = 256 << 20
_BLOCK_BYTES = 4096


class BuildCache:
    """An entry is the files whose names agree up to the first dot.

    A worker runs a program again after each crash, long after it built it. So each process lists the entries
    that it has used in a file that it keeps locked, and nobody removes those while it lives.
    """

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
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

    def added(self, path: Path) -> None:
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
    folder = cache_folder() / "builds"
    if not folder.exists():
        _opened.cache_clear()
    return _opened(folder)


@cache
def _opened(folder: Path) -> BuildCache:
    return BuildCache(folder)


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    with path.open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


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
