"""A program that the user writes as a Python function."""

import hashlib
import os
import re
import traceback
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from ....conformance.errors import InputError
from ....conformance.userfile.names import choose
from ...build.tools import file_digest
from ...identity import python_digest, run_file
from ..kernel import BUNDLED_KERNELS, SUFFIXES

_INCLUDE = re.compile(rb'#\s*include\s*["<]([^">\n\0]{1,200})[">]')


class UserFunction:
    def __init__(self, target: str) -> None:
        """`target` is FILE.py:function."""
        file, _, attribute = target.rpartition(":")
        if not file.endswith(".py"):
            raise InputError(f"name the program's function too: {target}:function")
        if not Path(file).is_file():
            raise InputError(f"{file}: no such file")
        self.path = Path(file).absolute()
        try:
            self._module = run_file(self.path)
        except (Exception, SystemExit) as error:
            raise InputError(f"cannot import {file}: {type(error).__name__}: {error}") from None
        functions = {name: value for name, value in vars(self._module).items() if callable(value)}
        attribute = (
            attribute if attribute in functions else choose(attribute, functions, f"function in {file}")
        )
        self.function: Callable[..., object] = functions[attribute]
        self.name = f"{self.path.name}:{attribute}"
        self._sources: set[Path] = set()

    def cover(self, kernels: Iterable[Path], include: Sequence[Path]) -> None:
        """Which kernels the function names may depend on the case. So all that lie near these count."""
        folders = {self.path.parent, *include, *(kernel.parent for kernel in kernels)}
        waiting = [path for folder in folders for path in folder.iterdir() if path.suffix in SUFFIXES]
        while waiting:
            path = waiting.pop()
            if path.is_file() and path.resolve() not in self._sources:
                self._sources.add(path.resolve())
                names = map(os.fsdecode, _INCLUDE.findall(path.read_bytes()))
                waiting += [folder / name for name in names for folder in (path.parent, *include)]

    def covers(self, kernel: Path) -> bool:
        return kernel.resolve() in self._sources or kernel.is_relative_to(BUNDLED_KERNELS)

    def digest(self) -> str:
        """Of the file, the modules that it imports, and the kernels and headers that it covers."""
        sources = sorted((path.name, file_digest(path)) for path in self._sources)
        return hashlib.sha256(repr((python_digest(self._module.__name__), sources)).encode()).hexdigest()[:12]

    def place_of(self, error: Exception) -> str:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(self.path)]
        return f"{self.path.name}:{lines[-1]}" if lines else self.name
