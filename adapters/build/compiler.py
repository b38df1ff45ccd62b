"""Builds C and C++ with $CC and $CXX.

Flags do not tell what a build reads: environment variables, wrappers and linker scripts have a say too. So
an object is reused only if the compiler reports the same commands and the same preprocessed text, and the
linker always runs.
"""

import hashlib
import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from ...conformance.errors import InputError
from ..contract import BackendUnavailable
from .cache import build_cache, locked

CXX_SUFFIXES = (".cc", ".cpp", ".cxx", ".c++", ".C")
_LANGUAGES = {".c": "c", ".S": "assembler-with-cpp"} | dict.fromkeys(CXX_SUFFIXES, "c++")
# The assembler and a precompiled header bring in files that the preprocessed text does not show.
_READS_MORE = re.compile(rb"\.inc(bin|lude)\s*\\?\"|#pragma GCC pch_preprocess")
_TRACE = "-Wl,-t,--verbose"
_TRACED = re.compile(r"(?:.*ttempt to open |opened script file )?(.*?)(?: succeeded|\(.*\))?")
_RESPONSE_DEPTH = 20


def words(text: str, what: str) -> list[str]:
    """Split `text` at blanks and quotes as a shell would, and expand nothing."""
    try:
        return shlex.split(text)
    except ValueError as error:
        raise InputError(f"{what}: {str(error).lower()} in {text!r}") from None


def build(sources: Sequence[Path], flags: Sequence[str] = ()) -> Path:
    """Return the file that `$CC SOURCES FLAGS -o FILE` makes. It stays there while this process lives.

    A source may also be an object file or a library. The flags come last, so they may name libraries.
    """
    with _building(sources, flags) as job, job.cache.scratch() as linked:
        job.link(job.objects(), linked)
        return job.keep(linked, file_digest(linked).hex()[:32])


def source_digest(sources: Sequence[Path], flags: Sequence[str] = (), loaded: Iterable[Path] = ()) -> str:
    """Tell builds apart by their compilers, their options and the files that they read, wherever those lie.

    `loaded` is what the program reads as it starts, such as shared libraries.
    """
    with _building(sources, flags) as job, job.cache.scratch() as linked:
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


def file_digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


@contextmanager
def _building(sources: Sequence[Path], flags: Sequence[str]) -> Iterator["_Build"]:
    for source in sources:
        if not source.is_file():
            raise InputError(f"{source}: no such file")
    cc = words(os.environ.get("CC", ""), "CC") or ["cc"]
    try:
        yield _Build(cc, words(os.environ.get("CXX", ""), "CXX"), sources, _expanded(flags))
    except OSError as error:
        raise BackendUnavailable(f"cannot build with {cc[0]}: {error}") from None


class _Build:
    def __init__(self, cc: list[str], cxx: list[str], sources: Sequence[Path], flags: list[str]) -> None:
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

    def objects(self) -> dict[Path, Path]:
        texts = [path for path in self.inputs if path.suffix in _LANGUAGES]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return dict(zip(texts, pool.map(self._object, texts), strict=True))

    def link(self, objects: dict[Path, Path], target: Path, *more: str) -> str:
        """Link, and return what the linker printed."""
        driver, runtime = self._cc, list[str]()
        if any(source.suffix in CXX_SUFFIXES for source in objects):
            # Without $CXX, the C++ library must still be that of $CC, which may be a cross compiler.
            driver, runtime = (self._cxx, []) if self._cxx else (self._cc, ["-lstdc++", "-lm"])
        inputs = [str(objects.get(path, path)) for path in self.inputs]
        done = _run([*driver, *inputs, *self.flags, *runtime, *more, "-o", str(target)])
        return os.fsdecode(done.stdout + done.stderr)

    def keep(self, made: Path, name: str) -> Path:
        target = self.cache.claim(name)
        if not target.exists():
            made.replace(target)
            self.cache.added(target)
        return target

    def headers(self, source: Path) -> Iterator[Path]:
        rules = os.fsdecode(_run([*self._command(source), "-M", "-w"]).stdout).replace("\\\n", " ")
        for word in re.findall(r"(?:\\.|\S)+", rules):
            yield Path(re.sub(r"\\([ #])|\$(\$)", r"\1\2", word))

    def settings(self, source: Path) -> tuple[str, ...]:
        """The compiler's version, and all options but paths, as the compiler proper receives them."""
        command = [os.devnull if word == str(source) else word for word in self._command(source)]
        lines = os.fsdecode(_run([*command, "-###", "-pipe", "-c", "-o", os.devnull]).stderr).splitlines()
        options = [word for line in lines if line.startswith(" ") for word in shlex.split(line)]
        versions = [line for line in lines if " version " in line]
        return (*self._driver(source), *versions, *(word for word in options if os.sep not in word))

    def _driver(self, source: Path) -> list[str]:
        return self._cxx if self._cxx and source.suffix in CXX_SUFFIXES else self._cc

    def _command(self, source: Path) -> list[str]:
        language = _LANGUAGES[source.suffix]
        # One list of flags serves both languages, and each refuses the other's standard.
        flags = [f for f in self.flags if not f.startswith("-std=") or ("++" in f) == (language == "c++")]
        return [*self._driver(source), "-x", language, str(source), "-x", "none", *flags]

    def _object(self, source: Path) -> Path:
        command = self._command(source)
        text = _run([*command, "-v", "-E", "-C", "-w", "-fpch-preprocess"], check=False)
        report = os.fsdecode(text.stderr)
        if "clang version" in report:
            command.append("-Qunused-arguments")
        if text.returncode or _READS_MORE.search(text.stdout):
            return self._compiled(command, None)
        tools = [*filter(None, map(shutil.which, self._driver(source))), *report.split()]
        stamps = [_stamp(path) for path in _named_files([*tools, *self.flags]) if path != source]
        key = hashlib.sha256(repr((command, report, stamps)).encode() + text.stdout).hexdigest()[:32]
        target = self.cache.claim(f"{key}.o")
        with locked(target.with_suffix(".lock")):
            if not target.exists():
                self._compiled(command, key)
        self.reusable.add(target)
        return target

    def _compiled(self, command: list[str], key: str | None) -> Path:
        with self.cache.scratch() as made:
            _run([*command, "-c", "-o", str(made)])
            return self.keep(made, f"{key or file_digest(made).hex()[:32]}.o")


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


def _run(command: Sequence[str], check: bool = True) -> "subprocess.CompletedProcess[bytes]":
    # The toolchain's reports are read above, so they must not be translated.
    environment = {**os.environ, "LANGUAGE": "C"}
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, env=environment)
    if check and done.returncode:
        raise BackendUnavailable(f"{command[0]} failed:\n{done.stderr.decode(errors='replace').strip()}")
    return done
