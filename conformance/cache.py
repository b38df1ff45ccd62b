"""Where tilecert keeps what it can make again."""

import atexit
import contextlib
import os
import shutil
import stat
import tempfile
from functools import cache
from pathlib import Path


def cache_folder(name: str) -> Path:
    """Give a folder in which files can be written and run: in the user's cache, or else a temporary one."""
    usual = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    if not usual.startswith("~") and _is_usable(folder := Path(usual, "tilecert", name).absolute()):
        return folder
    spare = Path(tempfile.gettempdir(), f"tilecert-{os.getuid()}")
    if _is_private(spare) and _is_usable(spare / name):
        return spare / name
    return _for_this_process(name)


def _is_usable(folder: Path) -> bool:
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        forbids_programs = os.statvfs(folder).f_flag & getattr(os, "ST_NOEXEC", 0)
        return os.access(folder, os.R_OK | os.W_OK | os.X_OK) and not forbids_programs
    return False


def _is_private(folder: Path) -> bool:
    """Anyone can take a name among the temporary files, and code is run from this folder."""
    with contextlib.suppress(OSError):
        folder.mkdir(mode=0o700, exist_ok=True)
        status = folder.lstat()
        return stat.S_ISDIR(status.st_mode) and status.st_uid == os.getuid() and not status.st_mode & 0o022
    return False


@cache
def _for_this_process(name: str) -> Path:
    folder = tempfile.mkdtemp(prefix=f"tilecert-{name}-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
