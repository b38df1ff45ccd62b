"""The JSON Schema of what `schema.convert` reads, for editors. It has names in their usual spelling."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from msgspec import Struct

from .schema import FLAGS, Between, fields_of, unwrap, written

JsonSchema = dict[str, Any]
_EXACT = 2**53
"""Editors hold numbers as doubles."""


def _names(names: list[Any], *more: JsonSchema) -> JsonSchema:
    """YAML takes a name such as 0.59 for a number."""
    numbers = [float(name) for name in map(str, names) if name.replace(".", "", 1).isdecimal()]
    listed = {"enum": [*map(str, names), *numbers]}
    return {"anyOf": [listed, *more]} if more else listed


def _integer(bounds: Between) -> JsonSchema:
    limits = {"minimum": bounds.low, "maximum": bounds.high}
    typed = {"type": ["integer", "string"], "pattern": "^0[xXbB][0-9a-fA-F_]+$"}
    return typed | {key: limit for key, limit in limits.items() if abs(limit) < _EXACT}


class Definitions(dict[str, JsonSchema]):
    """The `$defs` of one document, which grow as its parts are described."""

    def __init__(self, names: Mapping[str, Iterable[str]]) -> None:
        """`names` has the choices for fields whose type says only `str`, by class and field."""
        self._names = names

    def keys_of(self, *structs: type[Struct]) -> JsonSchema:
        fields = [field for struct in structs for field in fields_of(struct)]
        required = [field.name for field in fields if field.required]
        return self._object(structs[-1], {field.name: field.type for field in fields}, required)

    def _object(self, owner: type, types: dict[str, Any], required: list[str]) -> JsonSchema:
        named = self._names.get
        properties = {key: self.of(kind, named(f"{owner.__name__}.{key}")) for key, kind in types.items()}
        return {
            "type": "object",
            "properties": properties,
            "required": required,
            "additionalProperties": False,
        }

    def of(self, annotation: Any, names: Iterable[str] | None = None) -> JsonSchema:
        kind, bounds, named = unwrap(annotation)
        origin, parts = get_origin(kind), get_args(kind)
        if origin in (Union, UnionType):
            choices = [self.of(part, names) for part in parts if part is not NoneType]
            return {"anyOf": choices} if len(choices) > 1 else choices[0]
        if origin is Sequence:
            return {"anyOf": [{"type": "array", "items": (item := self.of(parts[0], names))}, item]}
        if origin is tuple:
            listed = {
                "prefixItems": [self.of(part, names) for part in parts],
                "minItems": len(parts),
                "maxItems": len(parts),
            }
            return {"type": ["array", "string"], "pattern": "[,xX×]", **listed}
        if origin is dict:
            return {"type": "object", "additionalProperties": self.of(parts[1])}
        if origin is Literal or named.names is not None or names:
            return _names(list(names or named.names or parts))
        if kind is bool:
            return {"enum": [True, False, *(word for word in FLAGS if word.isalpha())]}
        if kind in (int, str):
            return _integer(bounds) if kind is int else {"type": ["string", "number"]}
        if not isinstance(kind, type) or not (issubclass(kind, Enum | Struct) or is_typeddict(kind)):
            return {}
        if (name := f"{kind.__module__.partition('.')[2]}.{kind.__name__}") not in self:
            self[name] = {}  # a type may hold itself
            if issubclass(kind, Enum):
                self[name] = _names(written(list(kind)), *[{"type": "integer"}] * named.numbered)
            elif issubclass(kind, Struct):
                self[name] = self.keys_of(kind)
            else:
                self[name] = self._object(
                    kind, hints := get_type_hints(kind, include_extras=True), list(hints)
                )
        return {"$ref": f"#/$defs/{name}"}
