"""A program that the user writes as a Python function."""

import os
import runpy
import sys
from collections.abc import Callable
from pathlib import Path

from ....conformance.errors import InputError
from ....conformance.names import choose
from ... import compiler


class UserFunction:
    def __init__(self, target: str) -> None:
        """`target` is FILE.py:function."""
        file, _, attribute = target.rpartition(":")
        if not file.endswith(".py"):
            raise InputError(f"name the program's function too: {target}:function")
        if not Path(file).is_file():
            raise InputError(f"{file}: no such file")
        self.path = Path(file).absolute()
        sys.path[:0] = [str(self.path.parent), os.getcwd()]
        try:
            namespace = runpy.run_path(str(self.path))
        except (Exception, SystemExit) as error:
            raise InputError(f"cannot import {file}: {type(error).__name__}: {error}") from None
        functions = {name: value for name, value in namespace.items() if callable(value)}
        attribute = (
            attribute if attribute in functions else choose(attribute, functions, f"function in {file}")
        )
        self.function: Callable[..., object] = functions[attribute]
        self.name = f"{self.path.name}:{attribute}"

    def digest(self) -> str:
        return compiler.file_digest(self.path).hex()
