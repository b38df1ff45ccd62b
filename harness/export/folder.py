"""Writing an export into a folder that may hold other files.

A journal lists each file with its checksum before the file is made. So the next export can tell what it may
remove, even after one that was cut short, and a file that someone has edited since is theirs.
"""

import contextlib
import fcntl
import os
import re
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from ...adapters.offline.index import EXPECTED, INDEX, LEGALITY, RESULTS, STIMULUS
from ...adapters.offline.naming import NAME_DIGITS
from ...conformance.errors import InputError

JOURNAL = ".tilecert-export"
_JOURNAL_HEAD = "# The files that `tilecert export` wrote here, and may replace.\n"
_TABLES = (INDEX, LEGALITY, f"{EXPECTED}/{LEGALITY}")
_CASE_FILE = re.compile(rf"[0-9a-f]{{{NAME_DIGITS}}}(\.(c|d\d|mask\d))?\.(hex|bin|txt)")


def _entry(name: str, content: bytes) -> str:
    return f"{zlib.crc32(content):08x} {name}"


def _in_the_way(path: Path) -> InputError:
    return InputError(
        f"{path} is in the way, and is not as tilecert wrote it; move it, or export to another folder"
    )


def _earlier_export(folder: Path) -> list[Path]:
    """List the files that a new export would collide with, the index first. All must be ours."""
    journal, entries = folder / JOURNAL, set()
    if os.path.lexists(journal):
        text = journal.read_text(errors="replace")
        if journal.is_symlink() or not text.startswith(_JOURNAL_HEAD):
            raise _in_the_way(journal)
        entries = set(text.splitlines())
    names = [name for name in _TABLES if os.path.lexists(folder / name)]
    for part in (STIMULUS, EXPECTED, RESULTS):
        if os.path.lexists(folder / part) and not (folder / part).is_dir():
            raise _in_the_way(folder / part)
        if part != RESULTS and (folder / part).is_dir():
            names += [f"{part}/{name}" for name in os.listdir(folder / part) if _CASE_FILE.fullmatch(name)]
    for name in names:
        path = folder / name
        if path.is_symlink() or not path.is_file() or _entry(name, path.read_bytes()) not in entries:
            raise _in_the_way(path)
    return [folder / name for name in names]


@contextlib.contextmanager
def replacing_export(folder: Path) -> Iterator[Callable[[str, bytes], None]]:
    """Remove the folder's earlier export, and give the function that writes a file of the new one."""
    try:
        with contextlib.ExitStack() as stack:
            folder.mkdir(parents=True, exist_ok=True)
            lock = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, lock)
            fcntl.flock(lock, fcntl.LOCK_EX)
            for path in _earlier_export(folder):
                path.unlink()
            with contextlib.suppress(OSError):  # absent, or it holds other files
                (folder / EXPECTED).rmdir()
            # Verilog cannot make a folder.
            (folder / RESULTS).mkdir(exist_ok=True)
            journal = stack.enter_context((folder / JOURNAL).open("w", buffering=1))
            journal.write(_JOURNAL_HEAD)

            def write(name: str, content: bytes) -> None:
                journal.write(f"{_entry(name, content)}\n")
                _create(folder / name, content)

            yield write
    except OSError as error:
        raise InputError(f"cannot write {error.filename or folder}: {error.strerror}") from None


def _create(path: Path, content: bytes) -> None:
    path.parent.mkdir(exist_ok=True)
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()
        raise
