"""From what a person typed, in YAML or in Python, to the fields of a Struct, as their annotations direct.

A field may be a bool, int, str, Enum, Literal, Sequence, tuple or Struct, or a union with its number first.
A field of any other type is handed over as it was given. `Between` and `Named` narrow a field.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from msgspec import Struct, structs

from ..errors import InputError
from .names import choose, member

S = TypeVar("S", bound=Struct)
FLAGS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
_NOTHING = ("", "~", "null", "Null", "NULL")


@dataclass(frozen=True)
class Between:
    low: int = -(2**63)
    high: int = 2**64 - 1


@dataclass(frozen=True, eq=False)
class Named:
    what: str = ""
    """What errors call the value, in place of its key."""
    names: Iterable[str] | None = None
    """All the names that it takes."""
    numbered: bool = False
    """The Enum's members may be given by number too."""


fields_of = cache(structs.fields)


def convert(given: object, schema: type[S], **defaults: object) -> S:
    """`defaults` stand for keys that are left out, where the schema has them."""
    usual = {key: value for key, value in defaults.items() if key in schema.__struct_fields__}
    return schema(**usual | read_fields(given, schema))


def read_fields(given: object, schema: type[Struct]) -> dict[str, Any]:
    """Convert only the keys that are given. One with no value counts as left out."""
    given = structs.asdict(given) if isinstance(given, schema) else given
    if not isinstance(given, Mapping):
        raise InputError(f"expected keys and values, found {_sort_of(given)}")
    known = {field.name: field for field in fields_of(schema)}
    result: dict[str, Any] = {}
    for typed, value in given.items():
        key = choose(str(typed), known, "key")
        if key in result:
            raise InputError(f"the key {key!r} is given twice")
        if value is not None and not (isinstance(value, str) and value in _NOTHING):
            result[key] = _value(value, known[key].type, key)
    for key, field in known.items():
        if field.required and key not in result:
            raise InputError(f"the key {key!r} is missing")
    return result


def unwrap(annotation: Any) -> tuple[Any, Between, Named]:
    kind, *marks = get_args(annotation) if get_origin(annotation) is Annotated else (annotation,)
    by_type = {type(mark): mark for mark in marks}
    return kind, by_type.get(Between, Between()), by_type.get(Named, Named())


def _value(given: Any, annotation: Any, key: str) -> Any:
    kind, bounds, named = unwrap(annotation)
    origin, parts, what = get_origin(kind), get_args(kind), named.what or key
    if origin in (Union, UnionType):
        return _one_of(given, [part for part in parts if part is not NoneType], key)
    if origin is Sequence:
        return _sequence(given, parts[0], key)
    if origin is tuple:
        values = items(given)
        values = (
            re.split("[,xX×]" if unwrap(parts[0])[0] is int else ",", text(values[0], key))
            if len(values) == 1
            else values
        )
        if len(values) != len(parts):
            raise InputError(f"{key} takes {named.what or f'a list of {len(parts)}'}, not {given!r}")
        return tuple(_value(value, part, key) for value, part in zip(values, parts, strict=True))
    if origin is Literal:
        spelt = {str(part): part for part in parts}
        return spelt[choose(text(given, key), spelt, what)]
    if kind is bool:
        if (typed := text(given, key)).lower() not in FLAGS:
            raise InputError(f"{key} takes true or false, not {typed!r}")
        return FLAGS[typed.lower()]
    if kind is int:
        return integer(given, what, bounds.low, bounds.high)
    if kind is str:
        return text(given, key) if named.names is None else choose(text(given, key), named.names, what)
    if isinstance(kind, type) and issubclass(kind, Enum):
        typed = text(given, key)
        if not (named.numbered or issubclass(kind, StrEnum)):
            typed = choose(typed, named.names or kind.__members__, what)
        return member(kind, typed, what)
    if isinstance(kind, type) and issubclass(kind, Struct):
        try:
            return convert(given, kind)
        except InputError as error:
            raise InputError(f"{key}: {error}") from None
    return given


def _one_of(given: object, kinds: Sequence[Any], key: str) -> Any:
    errors = []
    for kind in kinds:
        try:
            return _value(given, kind, key)
        except InputError as error:
            errors.append(error)
    raise errors[0 if str(given).strip()[:1].isdecimal() else -1]


def _sequence(given: object, annotation: Any, key: str) -> list[Any]:
    """Names and numbers may also be typed on one line, with commas between them."""
    kind, values = unwrap(annotation)[0], items(given)
    if isinstance(kind, type) and issubclass(kind, Struct):
        return [_value(value, annotation, f"entry {n} of {key}") for n, value in enumerate(values, 1)]
    if get_origin(kind) not in (tuple, Sequence):
        values = [word for value in values for word in text(value, key).split(",")]
    return [_value(value, annotation, key) for value in values]


def items(given: object) -> list[Any]:
    """A list, or one thing standing for a list of one."""
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str | Mapping) else [given]


def text(given: object, key: str) -> str:
    if isinstance(given, list | tuple | dict):
        raise InputError(f"{key} takes one value, not {_sort_of(given)}")
    return str(written(given)).strip()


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


def _sort_of(given: object) -> str:
    return "a list" if isinstance(given, list) else "a mapping" if isinstance(given, dict) else repr(given)


def written(value: object) -> Any:
    """Give what `convert` reads back as this value."""
    if isinstance(value, Struct):
        return {key: written(part) for key, part in structs.asdict(value).items() if part is not None}
    if isinstance(value, Enum):
        return value.value if isinstance(value, StrEnum) else value.name
    return [written(part) for part in value] if isinstance(value, list | tuple) else value
