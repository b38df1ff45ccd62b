"""A kernel's source, built as a library for each set of compile-time arguments."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from pathlib import Path

from ...conformance.errors import InputError
from ...conformance.tensix.gemm.messages import Fidelity
from ..build import compiler
from ..build.tools import words
from ..contract import BackendUnavailable
from . import scope
from .launch import DATA_FORMATS, CircularBuffer, Engine
from .mirror import without_api_headers

BUNDLED_KERNELS = Path(__file__).with_name("kernels")
FOUNDRY, METALIUM = (Path(__file__).with_name("api") / name for name in ("foundry", "metalium"))
CPP_SUFFIXES = (".cpp", ".cc", ".cxx")
SUFFIXES = (*CPP_SUFFIXES, ".c")
_FLAGS = (
    "-shared",
    "-fPIC",
    # A kernel's own `index` or `step` must not be taken for the C library's.
    "-fvisibility=hidden",
    "-fno-strict-aliasing",
    "-Wno-int-to-pointer-cast",
)
_C_FLAGS = ("-std=c11", "-O1", "-Werror=implicit-function-declaration", "-Wno-pointer-to-int-cast")
# These kernels only hand out work, and building them takes far longer than running them.
_CPP_FLAGS = (
    "-std=c++17",
    "-O0",
    "-fno-exceptions",
    "-fno-rtti",
    "-fno-threadsafe-statics",
    "-DARCH_BLACKHOLE",
)
_THREADS = ("UNPACK", "MATH", "PACK")
_CBS, _NO_FORMAT = 64, 255


class _Extras(IntEnum):
    """What a C++ kernel is given beyond its arguments. Each is built with the least that it needs."""

    NONE = 0
    """One build serves all formats and fidelities."""
    CONSTANTS = 1
    STANDARD_HEADERS = 2
    """These too, which take longer to compile than a kernel does."""


@dataclass(frozen=True)
class Build:
    """A C source is built against Foundry's API, and a C++ source against TT-Metalium's."""

    name: str
    source: Path
    processor: str
    """BRISC, NCRISC or, for compute, TRISC."""
    noc: int | None = None
    args: tuple[int, ...] = ()
    named_args: tuple[tuple[str, int], ...] = ()
    defines: tuple[tuple[str, str], ...] = ()
    constants: tuple[str, ...] = ()
    """What `constants` gives."""
    bindings: str = ""
    """Metal 2.0's names, as C++."""
    needs_bindings: bool = False
    """They are declared even if the kernel does not include their header."""

    @property
    def file_name(self) -> str:
        """Without the digest that a staged copy has in front."""
        return re.sub(r"^[0-9a-f]{32}\.0\.", "", self.source.name)

    @property
    def is_staged(self) -> bool:
        return self.file_name != self.source.name

    @property
    def is_cpp(self) -> bool:
        return self.source.suffix in CPP_SUFFIXES


def api_of(source: Path) -> Path:
    return FOUNDRY if source.suffix == ".c" else METALIUM


def constants(cbs: Iterable[CircularBuffer], engine: Engine | None) -> tuple[str, ...]:
    """The flags that make a core's formats, and its compute kernel's set-up, known at compile time."""
    formats = {cb.number: DATA_FORMATS[cb.tile_format] for cb in cbs}
    flags = [f"-DTILECERT_CB_FORMATS={_listed(formats.get(number, _NO_FORMAT) for number in range(_CBS))}"]
    if engine:
        fidelity = 0 if engine.fidelity is Fidelity.LoFi else int(engine.fidelity)
        flags += [f"-DTILECERT_FIDELITY={fidelity}", f"-DTILECERT_FP32_DST={int(engine.fp32)}"]
    return tuple(flags)


def source_file(name: str | Path, role: str, suffixes: Sequence[str]) -> Path:
    source = Path(name).expanduser()
    if not source.is_file():
        raise InputError(f"{source}: no such file")
    if source.suffix not in suffixes:
        language = " or ".join(dict.fromkeys("C" if suffix == ".c" else "C++" for suffix in suffixes))
        endings = " or ".join(suffixes)
        hint = "; TT-Metalium's C++ runs as metalium:PROGRAM" if source.suffix in CPP_SUFFIXES else ""
        raise InputError(
            f"{source}: the {role} must be {language} source, in a file whose name ends in {endings}{hint}"
        )
    return source.absolute()


@cache
def lacks_cpp() -> str | None:
    """Say so if no C++ kernel can be built here. A C compiler's name does not tell whether it knows C++."""
    try:
        Builder("", "", all_bundled=True).library(
            Build("kernel", BUNDLED_KERNELS / "multi_core/compute.cpp", "TRISC")
        )
    except BackendUnavailable:
        return "a C++17 compiler: install g++ or clang++, or set CXX"
    return None


def include_folders(text: str) -> list[Path]:
    folders = [Path(name).expanduser() for name in text.split(os.pathsep) if name]
    for folder in folders:
        if not folder.is_dir():
            raise InputError(f"include: {folder} is no folder; separate several with {os.pathsep!r}")
    return [folder.absolute() for folder in folders]


class Builder:
    def __init__(self, include: str, cflags: str, *, all_bundled: bool) -> None:
        """The user's flags are for the user's code, unless there is none."""
        self._flags = [
            *(f"-I{folder}" for folder in include_folders(include)),
            *words(cflags, "cflags"),
        ]
        self._all_bundled = all_bundled
        self._built: dict[tuple[Path, tuple[str, ...]], Path | str] = {}
        self._needs: dict[str, _Extras] = {}

    def identity(self, build: Build) -> str:
        """Name the kernel, with a digest of its source and headers."""
        self.library(build)
        flags = _flags(build, self._least_extras(build))
        digest = compiler.source_digest(*self._command(build.source, flags))
        return f"{build.name} {build.file_name} (digest {digest})"

    def library(self, build: Build) -> Path:
        """Build the kernel, or raise BackendUnavailable with the compiler's words."""
        for extras in _Extras:
            if extras >= self._least_extras(build) and isinstance(
                built := self._attempt(build, extras), Path
            ):
                self._needs[build.file_name] = extras
                return built
        arguments = f" with the compile-time arguments {_listed(build.args)}" if build.args else ""
        raise BackendUnavailable(
            f"the {build.name} {build.file_name} does not compile{arguments}"
            f"{scope.remarks(str(built))}\n{built}"
        )

    def _least_extras(self, build: Build) -> _Extras:
        return self._needs.get(build.file_name, _Extras.NONE if build.is_cpp else _Extras.CONSTANTS)

    def _attempt(self, build: Build, extras: _Extras) -> Path | str:
        key = build.source, _flags(build, extras)
        if key not in self._built:
            sources, flags = self._command(*key)
            try:
                self._built[key] = compiler.build(sources, flags)
            except BackendUnavailable as error:
                self._built[key] = str(error).replace(str(sources[0].parent), str(build.source.parent))
        return self._built[key]

    def _command(self, source: Path, flags: Sequence[str]) -> tuple[list[Path], list[str]]:
        api = api_of(source)
        users = self._flags if self._all_bundled or not source.is_relative_to(BUNDLED_KERNELS) else []
        compiled = without_api_headers(source, api)
        beside = [] if compiled == source else [f"-I{source.parent}"]
        return [compiled], [*_FLAGS, *flags, f"-I{api}", *users, *beside]


def _flags(build: Build, extras: _Extras) -> tuple[str, ...]:
    flags = [f"-DCOMPILE_FOR_{build.processor}", f"-DKERNEL_COMPILE_TIME_ARGS={_listed(build.args)}"]
    if build.noc is None:
        flags += [f"-D{'' if build.is_cpp else 'FT_'}TRISC_{thread}" for thread in _THREADS]
    else:
        flags.append(f"-DNOC_INDEX={build.noc}")
    if build.is_cpp:
        named = ",".join(f'{{"{name}",{value}}}' for name, value in build.named_args)
        flags += [
            *_CPP_FLAGS,
            f"-DKERNEL_COMPILE_TIME_ARG_MAP={named}",
            f"-DTILECERT_BINDINGS={build.bindings}",
        ]
        flags += ["-include", f"tilecert/{'bindings' if build.needs_bindings else 'kernel'}.hpp"]
        if extras is _Extras.STANDARD_HEADERS:
            flags.append("-DTILECERT_STANDARD_HEADERS")
    else:
        flags += _C_FLAGS
    # Foundry's data-movement kernels have no table of formats.
    if extras >= _Extras.CONSTANTS and (build.is_cpp or build.noc is None):
        flags += build.constants
    return (*flags, *(f"-D{name}={value}" for name, value in build.defines))


def _listed(values: Iterable[int]) -> str:
    return ",".join(map(str, values))
