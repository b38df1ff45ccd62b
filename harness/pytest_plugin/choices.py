"""The plugin's options and ini settings, read as the choices that `certify` has."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pytest

from ...conformance import userfile
from ...conformance.errors import InputError
from ...conformance.store.vectorset import VectorSet, open_set
from ..reports.json_file import read_report
from ..reports.outputs import Outputs
from ..results.report import Report
from ..run.settings import Settings, make_settings


@dataclass(frozen=True)
class Choices:
    settings: Settings
    vectors: VectorSet
    outputs: Outputs
    require_complete: bool
    earlier: Report | None
    case_words: tuple[str, ...]
    """The words of pytest's own -k that reach inside a group."""


def read_choices(config: pytest.Config) -> Choices:
    def typed(name: str) -> bool:
        return config.getoption(f"tilecert_{name}") is not None

    def value(name: str) -> Any:
        return (
            config.getoption(f"tilecert_{name}") if typed(name) else config.getini(f"tilecert_{name}") or None
        )

    def base(name: str) -> Path:
        """A path starts from where it was written: the working folder, or that of the ini file."""
        return config.invocation_params.dir if typed(name) or not config.inipath else config.inipath.parent

    def path(name: str) -> Path | None:
        return base(name) / value(name) if value(name) else None

    def number(name: str) -> int | None:
        return (
            None if value(name) is None else userfile.integer(value(name), name.replace("_", " "), 0, 2**63)
        )

    timeout = value("timeout")
    try:
        seconds = None if timeout is None else float(timeout)
    except ValueError:
        raise InputError(f"the timeout is a number of seconds, not {timeout!r}") from None
    vectors = open_set(path("vectors"), value("tier"), value("revision"), number("release"))
    expression = config.getoption("keyword") or ""
    words = [
        word
        for word in re.findall(r"[^\s()]+", expression)
        if len(vectors.group_of(word) or word) + 1 < len(word)
    ]
    filters = list(filter(None, [value("k"), expression if words else None]))
    outputs = Outputs(
        path("json") or path("resume"), path("junit"), path("html"), path("write_known_failures")
    )
    settings = make_settings(
        value("backend"),
        options=value("option") or (),
        vectors=path("vectors"),
        tier=value("tier"),
        revision=value("revision"),
        release=number("release"),
        suites=value("suite") or (),
        level=value("level"),
        arithmetic=value("arithmetic"),
        keywords=" and ".join(f"({its})" if len(filters) > 1 else its for its in filters),
        shard=value("shard"),
        stop_at_first=config.getoption("maxfail") == 1,
        timeout=seconds,
        support=path("support"),
        accumulator_bits=number("accumulator_bits"),
        flush_subnormals=bool(value("flush_subnormals")),
        any_nan=bool(value("any_nan")),
        known_failures=path("known_failures") or outputs.known_so_far,
    )
    earlier = read_report(resume) if (resume := path("resume")) else None
    settings = replace(settings, folder=base("backend"))
    return Choices(settings, vectors, outputs, bool(value("require_complete")), earlier, tuple(words))
