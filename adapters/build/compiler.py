"""Builds C, C++ and CUDA with $CC, $CXX and $NVCC.

Flags do not tell what a build reads: environment variables, wrappers and linker scripts have a say too. So
an object is reused only if the compiler reports the same commands and the same preprocessed text, and the
linker always runs.
"""

import hashlib
import os
import re
import shlex
import shutil
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from itertools import pairwise
from pathlib import Path

from ...conformance.errors import InputError
from ..contract import BackendUnavailable
from . import cuda
from .cache import build_cache
from .tools import dependencies, file_digest, run, words

CXX_SUFFIXES = (".cc", ".cpp", ".cxx", ".c++", ".C")
_LANGUAGES = {".c": "c", ".S": "assembler-with-cpp"} | dict.fromkeys(CXX_SUFFIXES, "c++")
# The assembler and a precompiled header bring in files that the preprocessed text does not show.
_READS_MORE = re.compile(rb"\.inc(bin|lude)\s*\\?\"|#pragma GCC pch_preprocess")
_TRACE = "-Wl,-t,--verbose"
_TRACED = re.compile(r"(?:.*ttempt to open |opened script file )?(.*?)(?: succeeded|\(.*\))?")
_RESPONSE_DEPTH = 20


def build(sources: Sequence[Path], flags: Sequence[str] = (), nvcc_flags: Sequence[str] = ()) -> Path:
    """Return the file that `$CC SOURCES FLAGS -o FILE` makes. It stays there while this process lives.

    A source may also be an object file or a library. The flags come last, so they may name libraries.
    """
    with _building(sources, flags, nvcc_flags) as job, job.cache.scratch() as linked:
        job.link(job.objects(), linked)
        return job.cache.keep(linked, file_digest(linked).hex()[:32])


def source_digest(
    sources: Sequence[Path],
    flags: Sequence[str] = (),
    loaded: Iterable[Path] = (),
    nvcc_flags: Sequence[str] = (),
) -> str:
    """Tell builds apart by their compilers, their options and the files that they read, wherever those lie.

    `loaded` is what the program reads as it starts, such as shared libraries.
    """
    with _building(sources, flags, nvcc_flags) as job, job.cache.scratch() as linked:
        objects = job.objects()
        lines = job.link(objects, linked, _TRACE).splitlines()
        traced = {Path(found[1]) for found in map(_TRACED.fullmatch, lines) if found}
        # An object holds its source's path, so the source and its headers stand for it where they can.
        files = {*loaded, *job.inputs, *_named_files(job.flags), *(traced - job.reusable)}
        settings = set()
        for source in objects:
            files.update(job.headers(source))
            settings.add(job.settings(source))
        digests = {file_digest(path) for path in files if os.path.isfile(path)}
    return hashlib.sha256(repr((sorted(settings), sorted(digests))).encode()).hexdigest()[:12]


@contextmanager
def _building(sources: Sequence[Path], flags: Sequence[str], nvcc_flags: Sequence[str]) -> Iterator["_Build"]:
    for source in sources:
        if not source.is_file():
            raise InputError(f"{source}: no such file")
    cc = words(os.environ.get("CC", ""), "CC") or ["cc"]
    try:
        yield _Build(cc, words(os.environ.get("CXX", ""), "CXX"), sources, _expanded(flags), nvcc_flags)
    except OSError as error:
        raise BackendUnavailable(f"cannot build with {cc[0]}: {error}") from None


class _Build:
    def __init__(
        self,
        cc: list[str],
        cxx: list[str],
        sources: Sequence[Path],
        flags: list[str],
        nvcc_flags: Sequence[str],
    ) -> None:
        self._cc, self._cxx = cc, cxx
        self.cache = build_cache()
        self.inputs = [source.absolute() for source in sources]
        self.flags = []
        for before, flag in pairwise(["", *flags]):
            if _is_source(flag) and before not in ("-include", "-imacros"):
                self.inputs.append(Path(flag).absolute())
            else:
                self.flags.append(flag)
        self.reusable: set[Path] = set()
        """The objects that follow from their preprocessed text."""
        self._nvcc = cache(lambda: cuda.Nvcc(self.flags, nvcc_flags))

    def objects(self) -> dict[Path, Path]:
        texts = [path for path in self.inputs if path.suffix in (*_LANGUAGES, cuda.SUFFIX)]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return dict(zip(texts, pool.map(self._object, texts), strict=True))

    def link(self, objects: dict[Path, Path], target: Path, *more: str) -> str:
        """Link, and return what the linker printed."""
        driver, runtime = self._cc, list[str]()
        if any(source.suffix in (*CXX_SUFFIXES, cuda.SUFFIX) for source in objects):
            # Without $CXX, the C++ library must still be that of $CC, which may be a cross compiler.
            driver, runtime = (self._cxx, []) if self._cxx else (self._cc, ["-lstdc++", "-lm"])
        if kernels := [source for source in objects if source.suffix == cuda.SUFFIX]:
            runtime += self._nvcc().runtime(kernels[0])
        inputs = [str(objects.get(path, path)) for path in self.inputs]
        done = run([*driver, *inputs, *self.flags, *runtime, *more, "-o", str(target)])
        return os.fsdecode(done.stdout + done.stderr)

    def headers(self, source: Path) -> Iterator[Path]:
        return dependencies(self._command(source))

    def settings(self, source: Path) -> tuple[str, ...]:
        """The compiler's version, and all options but paths, as the compiler proper receives them."""
        if source.suffix == cuda.SUFFIX:
            return self._nvcc().settings(source)
        command = [os.devnull if word == str(source) else word for word in self._command(source)]
        lines = os.fsdecode(
            run([*command, "-###", "-w", "-pipe", "-c", "-o", os.devnull]).stderr
        ).splitlines()
        options = [word for line in lines if line.startswith(" ") for word in shlex.split(line)]
        versions = [line for line in lines if " version " in line]
        return (*self._driver(source), *versions, *(word for word in options if os.sep not in word))

    def _driver(self, source: Path) -> list[str]:
        return self._cxx if self._cxx and source.suffix in CXX_SUFFIXES else self._cc

    def _command(self, source: Path) -> list[str]:
        if source.suffix == cuda.SUFFIX:
            return self._nvcc().command(source)
        language = _LANGUAGES[source.suffix]
        # One list of flags serves both languages, and each refuses the other's standard.
        flags = [f for f in self.flags if not f.startswith("-std=") or ("++" in f) == (language == "c++")]
        return [*self._driver(source), *flags, "-x", language, str(source)]

    def _object(self, source: Path) -> Path:
        command = self._command(source)
        if source.suffix == cuda.SUFFIX:
            return self._compiled(command, self._nvcc().key(source))
        text = run([*command, "-v", "-E", "-C", "-w", "-fpch-preprocess"], check=False)
        report = os.fsdecode(text.stderr)
        if "clang version" in report:
            command.append("-Qunused-arguments")
        if text.returncode or _READS_MORE.search(text.stdout):
            return self._compiled(command, None)
        tools = [*filter(None, map(shutil.which, self._driver(source))), *report.split()]
        stamps = [_stamp(path) for path in _named_files([*tools, *self.flags]) if path != source]
        key = hashlib.sha256(repr((command, report, stamps)).encode() + text.stdout).hexdigest()[:32]
        return self._compiled(command, key)

    def _compiled(self, command: list[str], key: str | None) -> Path:
        """With no key, the object cannot be reused."""

        def compile_to(path: Path) -> None:
            run([*command, "-c", "-o", str(path)])

        if key:
            self.reusable.add(target := self.cache.reused(f"{key}.o", compile_to))
            return target
        with self.cache.scratch() as made:
            compile_to(made)
            return self.cache.keep(made, f"{file_digest(made).hex()[:32]}.o")


def _is_source(flag: str) -> bool:
    return not flag.startswith("-") and os.path.splitext(flag)[1] in _LANGUAGES and os.path.isfile(flag)


def _expanded(flags: Sequence[str], depth: int = 0) -> list[str]:
    """Put the words of each response file in the place of its `@FILE`."""
    expanded = []
    for flag in flags:
        if not (flag.startswith("@") and os.path.isfile(flag[1:])):
            expanded.append(flag)
        elif depth == _RESPONSE_DEPTH:
            raise InputError(f"{flag[1:]}: the response file names itself")
        else:
            expanded += _expanded(words(os.fsdecode(Path(flag[1:]).read_bytes()), flag[1:]), depth + 1)
    return expanded


def _named_files(flags: Iterable[str]) -> list[Path]:
    """Find the files in words such as `a.o`, `-fplugin=a.so` and `-Wl,@a.txt`."""
    names = dict.fromkeys(name for flag in flags for name in (flag, *re.split("[,=@]", flag)))
    return [Path(name) for name in names if os.path.isfile(name)]


def _stamp(path: Path) -> tuple[int, ...]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns
