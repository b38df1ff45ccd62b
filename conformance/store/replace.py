"""Replacing a set in a folder that may hold other files, in one atomic step.

A new set is written to a staging folder. Renaming that to the pending folder is the commit: from then on
readers look there first. Its files then move into place, the manifest last, and whoever comes next
finishes a move that was cut short.
"""

import contextlib
import fcntl
import os
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..errors import InputError
from .documents import NewerFormat, is_ours
from .manifest import MANIFEST, Manifest, manifest_text, read_manifest

_STAGING, _PENDING = ".tilecert-staging", ".tilecert-pending"


def locate(folder: Path, name: str) -> Path:
    pending = folder / _PENDING / name
    return pending if pending.exists() else folder / name


def existing(folder: Path) -> Manifest | None:
    """The manifest of the set that is to be replaced, if it has one that can be read."""
    try:
        return read_manifest(folder / MANIFEST)
    except NewerFormat:
        raise
    except InputError:
        return None


@contextlib.contextmanager
def staging(folder: Path) -> Iterator[Path]:
    """Lock the folder and give an empty place in it for a new set's files."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with contextlib.ExitStack() as stack:
            lock = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, lock)
            fcntl.flock(lock, fcntl.LOCK_EX)
            _finish(folder)
            shutil.rmtree(folder / _STAGING, ignore_errors=True)
            (folder / _STAGING).mkdir()
            stack.callback(shutil.rmtree, folder / _STAGING, ignore_errors=True)
            yield folder / _STAGING
    except OSError as error:
        raise InputError(f"cannot write {error.filename or folder}: {error.strerror}") from None
    except UnicodeEncodeError as error:
        raise InputError(f"cannot write {error.object}: the locale's file names are not UTF-8") from None


def refuse_foreign(folder: Path, names: Iterable[str]) -> None:
    """Raise InputError if writing these files would overwrite one that tilecert did not write."""
    old = existing(folder)
    listed = old.files if old else set()
    for name in sorted(names):
        path = folder / name
        blockers = [above for above in Path(name).parents if (folder / above).is_file()]
        ours = path.is_file() and (name in listed or is_ours(path.with_suffix(".yaml")))
        if blockers or (os.path.lexists(path) and not ours):
            found = folder / blockers[0] if blockers else path
            raise InputError(
                f"{found} is in the way, and tilecert did not write it; move it, or use another folder"
            )


def commit(folder: Path, manifest: Manifest) -> None:
    """Make the staged files, with those that the manifest keeps from the old set, the folder's set."""
    refuse_foreign(folder, {MANIFEST, *manifest.files})
    (folder / _STAGING / MANIFEST).write_bytes(manifest_text(manifest).encode())
    (folder / _STAGING).rename(folder / _PENDING)
    _finish(folder)


def _finish(folder: Path) -> None:
    pending = folder / _PENDING
    if (pending / MANIFEST).exists():
        new, old = read_manifest(pending / MANIFEST), existing(folder)
        for name in new.files:
            if (pending / name).exists():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (pending / name).replace(folder / name)
        for name in old.files - new.files if old else ():
            (folder / name).unlink(missing_ok=True)
            for above in Path(name).parents[:-1]:
                with contextlib.suppress(OSError):  # not empty
                    (folder / above).rmdir()
        (pending / MANIFEST).replace(folder / MANIFEST)
    shutil.rmtree(pending, ignore_errors=True)
