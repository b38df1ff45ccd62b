"""The plugin's options and ini settings, read into the plan of a run."""

import contextlib
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pytest

from ...conformance.errors import InputError
from ...conformance.store.vectorset import VectorSet
from ..options import FLAGS, Options
from ..reports.json_file import read_report
from ..reports.outputs import Outputs
from ..results.report import Report
from ..results.selection import Keywords
from ..run.settings import Settings, make_settings
from ..run.vectors import named_vectors
from . import SETTINGS
from .ending import runs_tests


@dataclass(frozen=True)
class Plan:
    settings: Settings
    vectors: VectorSet
    """The set that the options name. The backend may yet ask for another revision."""
    outputs: Outputs
    earlier: Report | None
    case_words: tuple[str, ...]
    """The words of pytest's own -k that reach inside a group."""


def _node_word(node: str, vectors: VectorSet) -> str:
    """Give the word of -k for a suite, group or case."""
    prefix = f"{node.strip('/').lower()}/"
    if any(f"{group.lower()}/".startswith(prefix) for group in vectors.groups):
        return prefix
    return vectors.find(node).id


def _given(config: pytest.Config, name: str) -> tuple[Any, Path]:
    """Give an option's text, and where its paths start: the working folder, or that of the ini file."""
    if (typed := config.getoption(SETTINGS[name])) is not None:
        return typed, config.invocation_params.dir
    folder = config.inipath.parent if config.inipath else config.invocation_params.dir
    return config.getini(SETTINGS[name]), folder


def _number(name: str, text: str) -> Any:
    try:
        return FLAGS[name].kind(text)
    except ValueError:
        raise InputError(f"{FLAGS[name].name} takes a number, not {text!r}") from None


def read_plan(config: pytest.Config, nodes: Sequence[str]) -> Plan:
    texts, numbers = dict[str, Any](), dict[str, str]()
    for name in SETTINGS:
        (value, folder), kind = _given(config, name), FLAGS[name].kind
        if value:
            (numbers if kind in (int, float) else texts)[name] = folder / value if kind is Path else value
    options = Options(**texts, stop_at_first=config.getoption("maxfail") == 1)
    outputs, folder = Outputs(options), _given(config, "backend")[1]
    if runs_tests(config) and not hasattr(config, "workerinput"):
        with contextlib.chdir(folder):
            outputs.start()
    settings = make_settings(replace(options, **{name: _number(name, numbers[name]) for name in numbers}))
    vectors, expression = named_vectors(settings), config.getoption("keyword") or ""
    words = [
        word
        for word in re.findall(r"[^\s()]+", expression)
        if len(vectors.group_of(word) or word) + 1 < len(word)
    ]
    named_nodes = " or ".join(_node_word(node, vectors) for node in nodes)
    filters = list(filter(None, [settings.keywords, expression if words else None, named_nodes]))
    keywords = " and ".join(f"({text})" if len(filters) > 1 else text for text in filters)
    Keywords(keywords)
    earlier = read_report(settings.resume) if settings.resume else None
    paths = os.pathsep.join(map(str, config.getini("pythonpath")))
    environment = settings.environment | ({"PYTHONPATH": paths} if paths else {})
    settings = replace(settings, keywords=keywords, folder=folder, environment=environment)
    return Plan(settings, vectors, outputs, earlier, tuple(words))
