"""The pytest plugin's entry point. It loads in every pytest run, so it imports nothing heavy."""

from pathlib import PurePath
from typing import Any

import pytest

from ...conformance.errors import InputError
from ..options import FLAGS, require_linux

ROOT = "tilecert"
"""The marker of our items, and the start of their node IDs."""

SETTINGS = {name: f"{ROOT}_{flag.name.replace('-', '_')}" for name, flag in FLAGS.items() if flag.in_pytest}
"""The name of each option's ini setting."""


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup(ROOT, "tile matmul conformance")
    for name, setting in SETTINGS.items():
        flag = FLAGS[name]
        how: dict[str, Any] = {"action": "append" if flag.kind is list else "store", "metavar": flag.metavar}
        how = {"action": "store_true"} if flag.kind is bool else how
        group.addoption(f"--{ROOT}-{flag.name}", default=None, help=flag.help, **how)
        kinds: dict[type, Any] = {bool: "bool", list: "linelist"}
        parser.addini(setting, flag.help, kinds.get(flag.kind, "string"))


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("help"):
        return  # pytest has stopped parsing, so other options may be missing
    backend = config.getoption("tilecert_backend")
    if backend is None:
        # Someone who names only test files wants only those, whatever backend the ini file has.
        named = [
            config.invocation_params.dir / argument.partition("::")[0]
            for argument in config.getoption("file_or_dir") or ()
        ]
        backend = (
            None if named and all(path.is_file() for path in named) else config.getini("tilecert_backend")
        )
    # Our node IDs name no file, so pytest must not look for one.
    ours = [word for word in config.args if "::" in word and PurePath(word.partition("::")[0]).name == ROOT]
    config.args[:] = [argument for argument in config.args if argument not in ours]
    if backend:
        try:
            require_linux()
        except InputError as error:
            raise pytest.UsageError(f"tilecert: {error}") from None
        from .setup import join

        join(config, [argument.partition("::")[2] for argument in ours])
    elif ours:
        raise pytest.UsageError(f"tilecert: {ours[0]} needs a backend; give --tilecert-backend")
    elif config.getoption("tilecert_require_complete") or config.getini("tilecert_require_complete"):
        from .ending import SessionEnd

        config.pluginmanager.register(SessionEnd(required=True), "tilecert-certificate")
