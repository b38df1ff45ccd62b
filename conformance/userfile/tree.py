"""YAML as dicts, lists and strings, built straight from libyaml's events, in bounded time and memory."""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from ..errors import InputError

MAX_DEPTH = 200
MAX_REPEATED = 2**22
"""The most values that aliases may stand for. A few lines of nested aliases can stand for billions."""
_CHARACTERS_PER_VALUE = 16
_SURROGATES = re.compile(r"(?:\\u[dD][89a-fA-F][0-9a-fA-F]{2})+|\\.")


def text_of(raw: bytes) -> str:
    """Decode a file as YAML does: UTF-8, or UTF-16 with a byte order mark."""
    return str(yaml.reader.Reader(raw).prefix(len(raw))).rstrip("\0").removeprefix("\ufeff")


def _whole_characters(escape: re.Match[str]) -> str:
    if len(escape[0]) == 2:
        return escape[0]
    letters = json.loads(f'"{escape[0]}"').encode(errors="replace").decode()
    return "".join(f"\\U{ord(letter):08x}" for letter in letters)


def parseable(text: str) -> str:
    """Join the pairs of escapes in which JSON writes a character past U+FFFF, if libyaml trips on one."""
    try:
        if re.search(r"\\u[dD][89a-fA-F]", text):
            for _ in yaml.scan(text, yaml.CBaseLoader):
                pass
    except yaml.MarkedYAMLError as error:
        if "Unicode" in str(error.problem):
            return _SURROGATES.sub(_whole_characters, text)
    return text


def _line(event: yaml.Event) -> str:
    return f"line {event.start_mark.line + 1 if event.start_mark else 1}"


class _Builder:
    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self._events = events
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
            value: Any = event.value
            self._size += len(value) // _CHARACTERS_PER_VALUE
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
            if not isinstance(key, str):
                raise InputError(f"{_line(event)}: a key must be a plain name")
            if key in own:
                raise InputError(f"{_line(event)}: the key {key!r} is given twice")
            if key != "<<":
                own[key] = value
                continue
            for source in value if isinstance(value, list) else [value]:
                if not isinstance(source, dict):
                    raise InputError(f"{_line(event)}: << takes a mapping")
                for name, its in source.items():
                    merged.setdefault(name, its)
        return merged | own


def build(text: str) -> Any:
    """Give the text's one document, or None. Raises InputError or one of yaml's errors."""
    events, documents = yaml.parse(parseable(text), yaml.CBaseLoader), list[object]()
    for event in events:
        if isinstance(event, yaml.DocumentStartEvent):
            if documents:
                raise InputError(f"{_line(event)}: not valid YAML: a second document starts here")
            documents.append(_Builder(events).value(next(events)))
    return documents[0] if documents else None
