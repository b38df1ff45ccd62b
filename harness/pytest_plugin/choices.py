"""The plugin's options and ini settings, read as the choices that `certify` has."""

import contextlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pytest

from ...conformance.errors import InputError
from ...conformance.store.vectorset import VectorSet
from ...conformance.userfile import reading as userfile
from ..reports.json_file import read_report
from ..reports.outputs import Outputs
from ..results.report import Report
from ..results.selection import Keywords
from ..run.settings import Settings, input_files, make_settings
from ..run.vectors import named_vectors
from .ending import runs_tests


@dataclass(frozen=True)
class Choices:
    settings: Settings
    vectors: VectorSet
    """The set that the options name. The backend may yet ask for another revision or release."""
    outputs: Outputs
    require_complete: bool
    earlier: Report | None
    case_words: tuple[str, ...]
    """The words of pytest's own -k that reach inside a group."""


def _node_word(node: str, vectors: VectorSet) -> str:
    """Give the word of -k for a suite, group or case."""
    prefix = f"{node.strip('/').lower()}/"
    if any(f"{group.lower()}/".startswith(prefix) for group in vectors.groups):
        return prefix
    return vectors.find(node).id


def read_choices(config: pytest.Config, nodes: Sequence[str]) -> Choices:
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

    outputs = Outputs(
        path("json") or path("resume"), path("junit"), path("html"), path("write_known_failures")
    )
    resume = path("resume")
    if runs_tests(config) and not hasattr(config, "workerinput"):
        with contextlib.chdir(base("backend")):
            named = input_files(
                value("backend"), value("option") or (), path("support"), path("known_failures")
            )
            inputs = [its.absolute() for its in named]
        outputs.start(inputs, [resume] if resume else [])
    timeout = value("timeout")
    try:
        seconds = None if timeout is None else float(timeout)
    except ValueError:
        raise InputError(f"the timeout is a number of seconds, not {timeout!r}") from None
    settings = make_settings(
        value("backend"),
        options=value("option") or (),
        vectors=path("vectors"),
        tier=value("tier"),
        revision=value("revision"),
        suites=value("suite") or (),
        level=value("level"),
        arithmetic=value("arithmetic"),
        keywords=value("k"),
        shard=value("shard"),
        stop_at_first=config.getoption("maxfail") == 1,
        timeout=seconds,
        repeat=number("repeat"),
        shuffle=number("shuffle"),
        support=path("support"),
        accumulator_bits=number("accumulator_bits"),
        flush_subnormals=bool(value("flush_subnormals")),
        any_nan=bool(value("any_nan")),
        known_failures=path("known_failures") or outputs.known_so_far,
    )
    vectors, expression = named_vectors(settings), config.getoption("keyword") or ""
    words = [
        word
        for word in re.findall(r"[^\s()]+", expression)
        if len(vectors.group_of(word) or word) + 1 < len(word)
    ]
    named_nodes = " or ".join(_node_word(node, vectors) for node in nodes)
    filters = list(filter(None, [settings.keywords, expression if words else None, named_nodes]))
    keywords = " and ".join(f"({its})" if len(filters) > 1 else its for its in filters)
    Keywords(keywords)
    settings = replace(settings, keywords=keywords, folder=base("backend"))
    earlier = read_report(resume) if resume else None
    return Choices(settings, vectors, outputs, bool(value("require_complete")), earlier, tuple(words))
