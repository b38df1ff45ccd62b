"""Builds C sources with $CC, into a cache that several workers may share."""

import fcntl
import hashlib
import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..conformance.errors import InputError
from .contract import BackendUnavailable

_PREPROCESSED = {".c", ".cc", ".cpp", ".cxx", ".S"}


def words(text: str, what: str) -> list[str]:
    """Split `text` at blanks and quotes as a shell would, and expand nothing."""
    try:
        return shlex.split(text)
    except ValueError as error:
        raise InputError(f"{what}: {str(error).lower()} in {text!r}") from None


def build(sources: Sequence[Path], flags: Sequence[str] = ()) -> Path:
    """Return the file that `$CC SOURCES FLAGS -o FILE` makes, from the cache if nothing has changed.

    A source may also be an object file or a library. The flags come last, so they may name libraries.
    """
    for source in sources:
        if not source.is_file():
            raise InputError(f"{source}: no such file")
    compiler = _compiler()
    inputs = [source.absolute() for source in sources]
    try:
        folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute() / "tilecert"
        folder.mkdir(parents=True, exist_ok=True)
        target = folder / _key(compiler, inputs, flags)
        with target.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not target.exists():
                # A build that is cut short must not be taken for a finished one.
                unfinished = target.with_suffix(f".{os.getpid()}")
                _run([*compiler, *map(str, inputs), *flags, "-o", str(unfinished)])
                unfinished.replace(target)
    except OSError as error:
        raise BackendUnavailable(f"cannot build with {compiler[0]}: {error}") from None
    return target


def source_digest(sources: Sequence[Path], flags: Sequence[str] = ()) -> str:
    """Tell builds apart by their files and headers, wherever those lie. System headers are left out."""
    files = [*sources, *_named_files(flags)]
    if texts := [str(path) for path in sources if path.suffix in _PREPROCESSED]:
        rules = os.fsdecode(_run([*_compiler(), "-MM", "-w", *texts, *flags])).replace("\\\n", " ")
        names = (re.sub(r"\\([ #])|\$(\$)", r"\1\2", word) for word in re.findall(r"(?:\\.|\S)+", rules))
        files += [Path(name) for name in names if os.path.isfile(name)]
    digests = sorted({hashlib.sha256(path.read_bytes()).digest() for path in files})
    return hashlib.sha256(b"".join(digests)).hexdigest()[:12]


def _compiler() -> list[str]:
    return words(os.environ.get("CC", ""), "CC") or ["cc"]


def _key(compiler: Sequence[str], inputs: Sequence[Path], flags: Sequence[str]) -> str:
    parts = [repr((compiler, inputs, flags)).encode(), _run([*compiler, "--version"])]
    for program in filter(None, map(shutil.which, compiler)):
        status = os.stat(program)
        parts.append(repr((program, status.st_size, status.st_mtime_ns)).encode())
    parts += [path.read_bytes() for path in (*inputs, *_named_files(flags))]
    # The preprocessor's output stands for every header, wherever it was found.
    if texts := [str(path) for path in inputs if path.suffix in _PREPROCESSED]:
        parts.append(_run([*compiler, "-E", "-C", "-w", *texts, *flags]))
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:32]


def _named_files(flags: Sequence[str]) -> Iterator[Path]:
    """Yield the files that flags bring into the build, by path or as libraries in folders they name."""
    folders = [flag[2:] for flag in flags if flag.startswith("-L")] + list(flags)
    stems = [f"{folder}/lib{flag[2:]}" for flag in flags if flag.startswith("-l") for folder in folders]
    libraries = [stem + ending for stem in stems for ending in (".a", ".so")]
    return (Path(name) for name in (*flags, *libraries) if os.path.isfile(name))


def _run(command: Sequence[str]) -> bytes:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        raise BackendUnavailable(f"{command[0]} failed:\n{done.stderr.decode(errors='replace').strip()}")
    return done.stdout
