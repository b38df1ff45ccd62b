"""The JSON Schema of each kind of file, made from the classes that read it."""

import json
from collections.abc import Callable

import msgspec

from ...conformance.registry import REVISIONS, SUITES
from ...conformance.store.casefile import DEFAULT_SUITE, CaseKeys, FileKeys
from ...conformance.suite.support import Support
from ...conformance.userfile.json_schema import Definitions, JsonSchema
from ..results.known import KnownFile, KnownKeys
from ..results.report import Report


def _cases(known: Definitions) -> JsonSchema:
    by_suite = [
        {
            "if": {"properties": {"suite": {"const": name}}, "required": ["suite"] * (name != DEFAULT_SUITE)},
            "then": known.keys_of(CaseKeys, suite.entries.schema),
        }
        for name, suite in SUITES.items()
        if suite.entries
    ]
    known["Case"] = {"type": "object", "properties": known.keys_of(CaseKeys)["properties"], "allOf": by_suite}
    cases = {"items": {"$ref": "#/$defs/Case"}, "minItems": 1}
    file: JsonSchema = known.keys_of(FileKeys) | {"type": ["object", "array"], "required": ["cases"]}
    file["properties"]["cases"] = {"type": "array", **cases}
    return file | cases


def _known_failures(known: Definitions) -> JsonSchema:
    """A list of entries, or lines of `ID: reason`, alone or under the file's one key."""
    listed = {
        "type": ["array", "object", "null"],
        "items": known.of(KnownKeys),
        "patternProperties": {"[/*]": {"type": ["string", "number", "boolean"]}},
        "additionalProperties": False,
    }
    return listed | {"properties": dict.fromkeys(KnownFile.__struct_fields__, listed)}


SCHEMAS: dict[str, Callable[[Definitions], JsonSchema]] = {
    "report": lambda _: msgspec.json.schema(Report),
    "cases": _cases,
    "support": lambda known: known.of(Support),
    "known-failures": _known_failures,
}


def _lines(members: JsonSchema) -> str:
    """Give an object with one member to a line, and likewise its definitions."""
    spelt = (
        f'"{key}": {_lines(part) if key == "$defs" else json.dumps(part)}' for key, part in members.items()
    )
    return "{\n" + ",\n".join(spelt) + "\n}"


def schema_text(kind: str) -> str:
    names = {field: names for suite in SUITES.values() for field, names in suite.judge.names.items()}
    body = SCHEMAS[kind](known := Definitions(names | {"Support.revisions": REVISIONS}))
    return _lines({"$schema": "https://json-schema.org/draft/2020-12/schema", "$defs": known} | body) + "\n"
