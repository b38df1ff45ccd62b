"""A program that the user writes as a Python function."""

import hashlib
import traceback
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from ....conformance.errors import InputError
from ....conformance.userfile.names import choose
from ...identity import python_digest, run_file
from ..sources import CoveredSources, gather, read_source


def function_file(target: str) -> tuple[Path, str]:
    """Split FILE.py:function."""
    file, _, attribute = target.rpartition(":")
    if not file.endswith(".py"):
        raise InputError(f"name the program's function too: {target}:function")
    if not Path(file).is_file():
        raise InputError(f"{file}: no such file")
    return Path(file), attribute


class UserFunction:
    def __init__(self, target: str) -> None:
        file, attribute = function_file(target)
        self.path, self._coverage = file.absolute(), CoveredSources()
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

    def cover(self, kernels: Iterable[Path], include: Sequence[Path]) -> None:
        self._coverage.add(self.path.parent, kernels, include)

    def require_covered(self, kernels: Iterable[Path]) -> None:
        for kernel in kernels:
            self._coverage.require(kernel)

    def buildable(self, kernel: Path, include: Sequence[Path]) -> Path:
        """A generated file may be rewritten for the next case, so the kernel is then built from a copy."""
        sources = gather(kernel, read_source, include)
        return sources.staged() if any(map(self._coverage.is_generated, sources.texts)) else kernel

    def digest(self) -> str:
        """Of the file, the modules that it imports, and the kernels and headers that it covers."""
        parts = python_digest(self._module.__name__), self._coverage.digests()
        return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]

    def place_of(self, error: Exception) -> str:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(self.path)]
        return f"{self.path.name}:{lines[-1]}" if lines else self.name
