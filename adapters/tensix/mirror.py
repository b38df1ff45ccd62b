"""Keeps the device's own API headers, where they lie beside a kernel, out of its build.

An `#include "..."` looks beside the including file first, and no portable flag stops it. So such a kernel is
compiled from a folder of links to all its neighbours but those.
"""

import contextlib
import hashlib
import os
import shutil
from pathlib import Path

from ..build.cache import build_cache
from ..contract import BackendUnavailable


def without_api_headers(source: Path, api: Path) -> Path:
    """Give the path to compile. It is the same on every run, since the build cache knows a build by it."""
    folder = source.parent
    try:
        neighbours = set(os.listdir(folder))
        if not (shadowed := neighbours.intersection(os.listdir(api))):
            return source
        mirrors = build_cache().claim("mirrors")
        mirror = mirrors / hashlib.sha256(os.fsencode(f"{folder}\0{sorted(shadowed)}")).hexdigest()[:32]
        if not mirror.is_dir():
            _drop_abandoned(mirrors)
            mirror.mkdir(parents=True, exist_ok=True)
        # A cache that was archived and restored may hold copies, which are stale, in place of the links.
        for entry in mirror.iterdir():
            if entry.name in shadowed or not entry.is_symlink() or entry.readlink() != folder / entry.name:
                _remove(entry)
        for name in neighbours - shadowed - set(os.listdir(mirror)):
            # Another worker may have got there first.
            with contextlib.suppress(FileExistsError):
                (mirror / name).symlink_to(folder / name)
    except OSError as error:
        raise BackendUnavailable(f"cannot build {source.name}: {error}") from None
    return mirror / source.name


def _remove(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)  # it leaves a link or a file alone
    path.unlink(missing_ok=True)


def _drop_abandoned(mirrors: Path) -> None:
    for mirror in mirrors.glob("*"):
        link = next(mirror.glob("*"), None)
        if link and link.is_symlink() and not link.readlink().parent.is_dir():
            shutil.rmtree(mirror, ignore_errors=True)
