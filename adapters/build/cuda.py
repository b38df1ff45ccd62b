"""CUDA sources, which $NVCC compiles. The host's compiler links them, with the static CUDA runtime."""

import hashlib
import os
import re
import shlex
import shutil
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from ...conformance.errors import InputError
from .tools import dependencies, file_digest, run, words

SUFFIX = ".cu"
# The host's flags that mean the same to nvcc. Those of the first kind may have their value in the next word.
_WITH_VALUE = ("-I", "-D", "-U", "-isystem", "-include")
_SHARED_FLAGS = (*_WITH_VALUE, "-std=c++")
_TEMPORARY_NAME = re.compile(r"tmpxft_\w+-\d+")


class Nvcc:
    def __init__(self, host_flags: Sequence[str], own_flags: Sequence[str]) -> None:
        driver = words(os.environ.get("NVCC", ""), "NVCC") or ["nvcc"]
        if not shutil.which(driver[0]):
            raise InputError(f"a {SUFFIX} file needs the CUDA compiler: {driver[0]} is not on PATH; set NVCC")
        shared = [
            flag
            for before, flag in pairwise(["", *host_flags])
            if flag.startswith(_SHARED_FLAGS) or before in _WITH_VALUE
        ]
        self._driver, self._command = driver, [*driver, "-Xcompiler=-O2", *shared, *own_flags]

    def command(self, source: Path) -> list[str]:
        return [*self._command, str(source)]

    def key(self, source: Path) -> str:
        """Digest all that the object follows from. A source is preprocessed once for each architecture."""
        files = [(path, file_digest(path)) for path in dependencies(self.command(source)) if path.is_file()]
        return hashlib.sha256(repr((self._version(), self._steps(source), files)).encode()).hexdigest()[:32]

    def settings(self, source: Path) -> tuple[str, ...]:
        """The compiler's version, and all options but paths, as its stages receive them."""
        stages = [line for line in self._steps(source) if not re.match(r"\w+=", line)]
        options = (word for line in stages for word in shlex.split(line))
        return (self._version(), *(word for word in options if os.sep not in word))

    def runtime(self, source: Path) -> list[str]:
        """The linker's flags for the runtime of this compiler's own toolkit."""
        (line,) = (line for line in self._steps(source) if line.startswith("LIBRARIES="))
        folders = shlex.split(line.partition("=")[2])
        # A stub stands for the driver's library in the link, and must never be loaded.
        real = [flag[2:] for flag in folders if flag.startswith("-L") and not flag.endswith("stubs")]
        search = [word for folder in real for word in ("-Xlinker", "-rpath", "-Xlinker", folder)]
        return [*folders, *search, "-lcudart_static", "-lrt", "-lpthread", "-ldl"]

    def _version(self) -> str:
        return os.fsdecode(run([*self._driver, "--version"]).stdout)

    def _steps(self, source: Path) -> list[str]:
        """What nvcc would set and run, which shows the flags of its environment variables too."""
        report = os.fsdecode(run([*self.command(source), "--dryrun", "-c", "-o", os.devnull]).stderr)
        return [_TEMPORARY_NAME.sub("", line[3:]) for line in report.splitlines() if line.startswith("#$ ")]
