"""tilecert's own C files as libraries, which are built into the user's cache on first use."""

import contextlib
import ctypes
import hashlib
import os
import platform
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from ..cache import cache_folder
from .environment import in_default_environment

# Not $CC: that builds backends, and may be a cross compiler or carry -ffast-math.
COMMAND = (
    "cc",
    "-std=c11",
    "-O3",
    "-fno-fast-math",
    "-ffp-contract=off",
    "-fno-trapping-math",
    "-shared",
    "-fPIC",
)


def own_library(source: Path, is_right: Callable[[ctypes.CDLL], bool] = bool) -> ctypes.CDLL | None:
    """Give None if no build can be had that passes `is_right`. One that fails it is not kept."""
    with contextlib.suppress(OSError, subprocess.CalledProcessError):
        folder, key = cache_folder("native"), _key(source)
        for path in folder.glob(f"{key}.*.so"):
            # Loading a file that was cut short kills the process, so its digest comes first.
            with contextlib.suppress(OSError):
                if path.name == _name(key, path) and is_right(library := _load(path)):
                    return library
                path.unlink()
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            made = Path(scratch, f"{source.stem}.so")
            command = [*COMMAND, str(source), "-o", str(made), "-lm"]
            subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
            if is_right(library := _load(made)):
                made.replace(folder / _name(key, made))
                return library
    return None


@in_default_environment  # a library that was linked with -ffast-math turns flushing on as it loads
def _load(path: Path) -> ctypes.CDLL:
    return ctypes.CDLL(str(path))


def _key(source: Path) -> str:
    compiler = os.stat(shutil.which(COMMAND[0]) or COMMAND[0])
    how = COMMAND, platform.machine(), compiler.st_size, compiler.st_mtime_ns
    return hashlib.sha256(repr(how).encode() + source.read_bytes()).hexdigest()[:16]


def _name(key: str, library: Path) -> str:
    return f"{key}.{hashlib.sha256(library.read_bytes()).hexdigest()[:16]}.so"
