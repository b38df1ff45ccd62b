"""YAML as dicts, lists and strings, built straight from libyaml's events, in bounded time and memory."""

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import Any

import yaml

from ..errors import InputError

MAX_DEPTH = 200
MAX_REPEATED = 2**22
"""The most values that aliases may stand for. A few lines of nested aliases can stand for billions."""
_CHARACTERS_PER_VALUE = 16
Scalar = Callable[[yaml.ScalarEvent], Any]
"""Gives a scalar its value. In the files that people write, that is its text."""


def text_of(raw: bytes) -> str:
    """Decode a file as YAML does: UTF-8, or UTF-16 with a byte order mark."""
    return str(yaml.reader.Reader(raw).prefix(len(raw))).rstrip("\0").removeprefix("\ufeff")


def _line(event: yaml.Event) -> str:
    return f"line {event.start_mark.line + 1 if event.start_mark else 1}"


class _Builder:
    def __init__(self, events: Iterator[yaml.Event], scalar: Scalar) -> None:
        self._events, self._scalar = events, scalar
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._size = self._repeated = 0

    def value(self, event: Any, depth: int = 0) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if depth > MAX_DEPTH:
            raise InputError(f"{_line(event)}: nested too deeply")
        before = self._size
        self._size += 1
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
            self._size += len(event.value) // _CHARACTERS_PER_VALUE
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, depth + 1) for item in self._until(yaml.SequenceEndEvent)]
        else:
            value = self._mapping(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = value, self._size - before
        return value

    def _until(self, end: type) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), end):
            yield event

    def _alias(self, event: yaml.AliasEvent) -> Any:
        if event.anchor not in self._anchors:
            raise InputError(
                f"{_line(event)}: not valid YAML: found undefined alias {event.anchor!r}; "
                "put quotes around a value that starts with *"
            )
        value, size = self._anchors[event.anchor]
        self._size += size
        self._repeated += size
        if self._repeated > MAX_REPEATED:
            raise InputError(f"{_line(event)}: aliases repeat more than the limit of {MAX_REPEATED:,} values")
        return value

    def _mapping(self, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for event in self._until(yaml.MappingEndEvent):
            key, value = self.value(event, depth), self.value(next(self._events), depth)
            if isinstance(key, list | dict):
                raise InputError(f"{_line(event)}: a key must be a plain name")
            if key in own:
                raise InputError(f"{_line(event)}: the key {key!r} is given twice")
            if key != "<<":
                own[key] = value
                continue
            for source in value if isinstance(value, list) else [value]:
                if not isinstance(source, dict):
                    raise InputError(f"{_line(event)}: << takes a mapping")
                merged = source | merged
        return merged | own


def build(text: str | bytes, scalar: Scalar = attrgetter("value")) -> Any:
    """Give the text's one document, or None. Raises InputError or one of yaml's errors."""
    events, documents = yaml.parse(text, yaml.CBaseLoader), list[object]()
    for event in events:
        if isinstance(event, yaml.DocumentStartEvent):
            if documents:
                raise InputError(f"{_line(event)}: not valid YAML: a second document starts here")
            documents.append(_Builder(events, scalar).value(next(events)))
    return documents[0] if documents else None
