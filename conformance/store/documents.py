"""The YAML files that tilecert writes. Each starts by naming its schema and format version."""

import re
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
import yaml

from ..errors import InputError
from ..userfile.tree import build

_LONG = 72
_PREFIX = "tilecert-"
_PLAIN_ROWS = re.compile(rb"\n(\w++):\n((?:- \{(?:[\w ,:./\[\]-]++|'')*+\}\n)++)(?=\w|\Z)")
_AS_JSON = (b"- {", b',{"'), (b": ", b'":"'), (b", ", b'","'), (b"}", b'"}'), (b'"[', b'["'), (b']"', b'"]')
_NO_STRING = re.compile(rb'"(\d++|true|false)"')


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _mapping(dumper: _Dumper, mapping: dict[str, Any]) -> yaml.Node:
    """A record of scalars and short lists takes one line, so that a diff shows whole cases."""
    nested = any(isinstance(value, dict) or len(str(value)) > _LONG for value in mapping.values())
    return dumper.represent_mapping(
        "tag:yaml.org,2002:map", mapping, flow_style=not nested and "schema" not in mapping
    )


_Dumper.add_representer(dict, _mapping)


def document_text(kind: str, version: int, content: dict[str, Any]) -> str:
    document = {"schema": f"{_PREFIX}{kind}/{version}", **content}
    return yaml.dump(
        document, Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=2**20, allow_unicode=True
    )


@lru_cache(maxsize=4096)
def _plain_scalar(text: str) -> Any:
    loader = yaml.CSafeLoader("")
    tag = loader.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return loader.construct_document(yaml.ScalarNode(tag, text))


def _scalar(event: yaml.ScalarEvent) -> Any:
    return _plain_scalar(event.value) if event.implicit[0] else event.value


def _parse(raw: bytes) -> Any:
    """Most of a set is cases of one line with no quotes. As JSON, those are read ten times as fast."""
    if not (found := _PLAIN_ROWS.search(raw)):
        return build(raw, _scalar)
    key, rows = found.groups()
    for old, new in _AS_JSON:
        rows = rows.replace(old, new)
    cases = msgspec.json.decode(b"[%b]" % b"".join(_NO_STRING.split(rows[1:].replace(b"''", b""))))
    return build(raw[: found.start(2)] + raw[found.end() :], _scalar) | {key.decode(): cases}


def read_document(path: Path, kind: str, versions: Collection[int]) -> tuple[int, dict[str, Any]]:
    """Give the file's format version, which is one of `versions`, and its content."""
    try:
        content = _parse(path.read_bytes())
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except (yaml.YAMLError, ValueError, TypeError, RecursionError) as error:
        raise damaged(path, " ".join(str(error).split())) from None
    schema = content.pop("schema", None) if isinstance(content, dict) else None
    match = re.fullmatch(rf"{_PREFIX}{kind}/(\d+)", str(schema))
    if not match:
        raise damaged(path, f"it is no tilecert {kind} file")
    if int(match[1]) not in versions:
        raise NewerFormat(
            f"{path} has format {match[1]}, and this release reads up to {max(versions)}; upgrade tilecert"
        )
    return int(match[1]), dict(content)


class NewerFormat(InputError):
    """A file from a later release."""


def damaged(path: Path, why: object) -> InputError:
    return InputError(f"{path} is damaged or was edited: {why}")


def is_ours(path: Path) -> bool:
    """Tell whether tilecert wrote this YAML file, even if it is damaged further on."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.readline(100).startswith(f"schema: {_PREFIX}".encode())
