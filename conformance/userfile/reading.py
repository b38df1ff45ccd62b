"""YAML that people write.

Scalars are kept as typed and converted once their meaning is known. YAML's own guesses would read `1e3`
as text, `010` as eight, `-0` as zero and a case named `no` as false.
"""

import re
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from ..errors import InputError
from . import tree as yaml_tree
from .names import choose

MAX_FILE_BYTES = 16 * 2**20
_FLAGS = {
    "true": True,
    "yes": True,
    "on": True,
    "1": True,
    "false": False,
    "no": False,
    "off": False,
    "0": False,
}
_NOTHING = ("", "~", "null", "Null", "NULL")


def read_yaml(path: Path) -> Any:
    """Read a file into dicts, lists and strings; None if it holds nothing."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_FILE_BYTES + 1)
        if len(raw) > MAX_FILE_BYTES:
            raise InputError(f"the file is over the limit of {MAX_FILE_BYTES >> 20} MiB")
        return yaml_tree.build(yaml_tree.text_of(raw)) or None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except yaml.reader.ReaderError as error:
        raise InputError(f"{path}: not text at position {error.position}; save it as UTF-8") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = (
            "; the file has no-break spaces, which YAML takes for letters" if "\xa0".encode() in raw else ""
        )
        if "cannot start" in str(error.problem) and error.problem_mark:
            hint += f": {yaml_tree.text_of(raw)[error.problem_mark.index :][:1]!r}"
        if "alias" in f"{error.context} {error.problem}":
            hint = "; put quotes around a value that starts with *"
        raise InputError(f"{path}: line {line}: not valid YAML: {error.problem}{hint}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def comments(path: Path) -> list[str]:
    """The comments of a valid file. One that follows a value on its line comes with that line."""
    text, found = yaml_tree.text_of(path.read_bytes()), []
    for before, after in pairwise(yaml.scan(text, yaml.CBaseLoader)):
        for comment in re.compile("#.*").finditer(text, before.end_mark.index, after.start_mark.index):
            line = text[text.rfind("\n", 0, comment.start()) + 1 : comment.end()].strip("\ufeff \t\r")
            found.append(line if line.startswith("#") else f"# {line}")
    return found


def fields(given: object, known: Iterable[str], required: Iterable[str] = ()) -> dict[str, Any]:
    """Check a mapping's keys and spell them as `known` does. A key with no value counts as left out."""
    if not isinstance(given, dict):
        raise InputError(f"expected keys and values, found {_sort_of(given)}")
    names = list(known)
    result: dict[str, Any] = {}
    for typed, value in given.items():
        key = choose(typed, names, "key")
        if key in result:
            raise InputError(f"the key {key!r} is given twice")
        if value not in _NOTHING:
            result[key] = value
    for key in required:
        if key not in result:
            raise InputError(f"the key {key!r} is missing")
    return result


def items(given: object) -> list[Any]:
    """A list, or one thing standing for a list of one."""
    return given if isinstance(given, list) else [given]


def text(given: object, key: str) -> str:
    if isinstance(given, list | dict):
        raise InputError(f"{key} takes one value, not {_sort_of(given)}")
    return str(given).strip()


def integer(given: object, key: str, low: int, high: int) -> int:
    """A whole number from `low` to `high`, typed in decimal or after 0x or 0b."""
    typed = text(given, key)
    try:
        value = int(typed, 0 if typed.lower().startswith(("0x", "0b")) else 10)
    except ValueError:
        raise InputError(f"{key} takes a whole number, in decimal or after 0x, not {typed!r}") from None
    if not low <= value <= high:
        raise InputError(f"{key} is {typed}, but must be from {low} to {high}")
    return value


def flag(given: object, key: str) -> bool:
    typed = text(given, key)
    if typed.lower() not in _FLAGS:
        raise InputError(f"{key} takes true or false, not {typed!r}")
    return _FLAGS[typed.lower()]


def _sort_of(given: object) -> str:
    return "a list" if isinstance(given, list) else "a mapping" if isinstance(given, dict) else repr(given)
