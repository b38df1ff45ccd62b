"""The `c` and `c:FILE` backends: C code, linked with the agent and run as a child process."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from ...conformance.errors import InputError
from ...conformance.userfile.names import choose
from ..build import cuda
from ..build.compiler import CXX_SUFFIXES, build, source_digest
from ..build.tools import words
from ..contract import BackendUnavailable
from ..wire.device import Device
from .files import AGENT, INCLUDE, KERNELS

_OUR_FLAGS = ("-std=c99", "-Wall", "-Wextra", "-Werror")
_SHARED_LIBRARY = re.compile(r"\.so(\.\d+)*$")
_MORE_FILES = 'Name the file that defines it with -O sources=FILE, or its library with -O cflags="-lNAME".'


class CKernels(Device):
    """`file` and each of `sources` is a C, C++ or CUDA file, an object file, a library or a folder."""

    def __init__(
        self,
        file: str | None = None,
        /,
        *,
        sources: str = "",
        cflags: str = "",
        nvccflags: str = "",
        args: str = "",
        arithmetic: str | None = None,
    ) -> None:
        self._file = file
        named = [file or str(KERNELS), *words(sources, "sources")]
        found = (source for name in named for source in _sources(Path(name).expanduser()))
        self._sources = list(dict.fromkeys(found))
        self._flags = [*(() if file else _OUR_FLAGS), *words(cflags, "cflags")]
        self._nvcc_flags = words(nvccflags, "nvccflags")
        if any(source.suffix == cuda.SUFFIX for source in self._sources):
            self.workers = 1
        self._arguments = words(args, "args")
        if arithmetic is not None:
            self._arguments.append(f"arithmetic={choose(arithmetic, ('pto', 'pto-unfused'), 'arithmetic')}")

    def command(self, worker: int) -> list[str]:
        try:
            return [str(build_agent(self._sources, self._flags, self._nvcc_flags)), *self._arguments]
        except BackendUnavailable as error:
            if not re.search("undefined (reference|symbol)", str(error)):
                raise
            raise BackendUnavailable(f"{error}\n{_MORE_FILES}") from None

    def environment(self) -> dict[str, str]:
        # Only the end of standard error is shown, and ASan's legend would push its summary out.
        return {"ASAN_OPTIONS": f"print_legend=0:{os.environ.get('ASAN_OPTIONS', '')}"}

    def identity(self) -> str:
        assert self._link
        digest = source_digest(
            *_with_agent(self._sources, self._flags), self._link.libraries, self._nvcc_flags
        )
        origin = f", built from {Path(self._file).resolve().name}" if self._file else ""
        return f"{super().identity()}{origin} (digest {digest})"


def build_agent(sources: Sequence[Path], flags: Sequence[str] = (), nvcc_flags: Sequence[str] = ()) -> Path:
    """Link the sources with the agent, and return the program."""
    return build(*_with_agent(sources, flags), nvcc_flags)


def _with_agent(sources: Sequence[Path], flags: Sequence[str]) -> tuple[list[Path], list[str]]:
    libraries = [source for source in sources if _SHARED_LIBRARY.search(source.name)]
    folders = [each.parent for each in libraries]
    folders += [Path(flag[2:]).absolute() for flag in flags if flag.startswith("-L") and flag != "-L"]
    search = [word for folder in folders for word in ("-Xlinker", "-rpath", "-Xlinker", str(folder))]
    # A linker takes from a library only what the files before it lack.
    ordered = sorted(sources, key=lambda source: source in libraries or source.suffix == ".a")
    return [AGENT, *ordered], ["-O2", "-DTILECERT_FENV", f"-I{INCLUDE}", *search, *flags, "-lm"]


def _sources(path: Path) -> list[Path]:
    if path.is_file():
        return [path.absolute()]
    if not path.is_dir():
        raise InputError(f"{path}: no such file or folder")
    # `tilecert sources` leaves a copy of the agent in the user's folder, and the agent is linked anyway.
    found = sorted(each.absolute() for each in path.glob("[!.]*.c") if not _is_agent(each))
    # Beside a backend in C, C++ and CUDA files are as likely to be its tests, with a main of their own.
    cxx = sorted(
        each.absolute() for each in path.glob("[!.]*") if each.suffix in (*CXX_SUFFIXES, cuda.SUFFIX)
    )
    if not found or (any(map(_opens, cxx)) and not any(map(_opens, found))):
        found += cxx
    if not found:
        raise InputError(f"{path}: the folder has no .c file to build, and no C++ or CUDA file")
    return found


def _opens(path: Path) -> bool:
    return b"tilecert_open" in path.read_bytes()


def _is_agent(path: Path) -> bool:
    return path.name == AGENT.name and b"void tilecert_serve(" in path.read_bytes()
