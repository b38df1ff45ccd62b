"""The pytest plugin's entry point. It loads in every pytest run, so it imports nothing heavy."""

from pathlib import PurePath
from typing import Literal

import pytest

ROOT = "tilecert"
"""The marker of our items, and the start of their node IDs."""

# Each is both --tilecert-NAME and the ini setting tilecert_NAME.
_VALUES = {
    "backend": ("BACKEND", "add the conformance suite, run against this backend"),
    "vectors": ("DIR", "a generated set, in place of the bundled one"),
    "tier": ("TIER", "core or full"),
    "revision": ("REVISION", "the PTO revision"),
    "level": ("LEVEL", "strict or portable"),
    "arithmetic": ("NAME", "pto or pto-unfused"),
    "k": ("EXPR", "select cases by parts of their IDs"),
    "shard": ("I/N", "run the Ith of N even shares of the cases"),
    "timeout": ("SECONDS", "the most that one case may take"),
    "repeat": ("N", "ask each case N times"),
    "shuffle": ("SEED", "ask in a shuffled order"),
    "support": ("FILE", "a YAML file of what the backend supports"),
    "accumulator-bits": ("N", "declare the fraction bits kept while summing"),
    "known-failures": ("FILE", "a YAML file of accepted failures"),
    "write-known-failures": ("FILE", "write this run's failures as known"),
    "resume": ("FILE", "go on from an unfinished JSON report"),
    "json": ("FILE", "write the JSON report"),
    "junit": ("FILE", "write the certificate as JUnit XML"),
    "html": ("FILE", "write the certificate as an HTML page"),
}
_LISTS = {
    "suite": ("NAME", "only this suite, such as matmul; may be repeated"),
    "option": ("KEY=VALUE", "an option of the backend; may be repeated"),
}
_FLAGS = {
    "flush-subnormals": "declare that subnormals may become zero",
    "any-nan": "declare that a NaN may have any sign and payload",
    "require-complete": "fail the run on a partial verdict too",
}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("tilecert", "tile matmul conformance")
    for name, (metavar, text) in (_VALUES | _LISTS).items():
        group.addoption(
            f"--tilecert-{name}", metavar=metavar, help=text, action="append" if name in _LISTS else "store"
        )
        kind: Literal["linelist", "string"] = "linelist" if name in _LISTS else "string"
        parser.addini(f"tilecert_{name.replace('-', '_')}", text, kind)
    for name, text in _FLAGS.items():
        group.addoption(f"--tilecert-{name}", action="store_true", default=None, help=text)
        parser.addini(f"tilecert_{name.replace('-', '_')}", text, "bool")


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
    ours = [its for its in config.args if "::" in its and PurePath(its.partition("::")[0]).name == ROOT]
    config.args[:] = [argument for argument in config.args if argument not in ours]
    if backend:
        from .setup import join

        join(config, [argument.partition("::")[2] for argument in ours])
    elif ours:
        raise pytest.UsageError(f"tilecert: {ours[0]} needs a backend; give --tilecert-backend")
    elif config.getoption("tilecert_require_complete") or config.getini("tilecert_require_complete"):
        from .ending import Ending

        config.pluginmanager.register(Ending(required=True), "tilecert-certificate")
