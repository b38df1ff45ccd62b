"""Declared support, as a backend gives it in code or a user gives it in a YAML file."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from ...conformance.errors import InputError
from ...conformance.registry import REVISIONS, SUITES
from ...conformance.suite.support import FULL_ACCUMULATOR_BITS, SCOPE_FIELDS, UNLIMITED, Support
from ...conformance.userfile.names import choose
from ...conformance.userfile.reading import read_yaml
from ...conformance.userfile.schema import convert, read_fields

_PER_SCOPE = (*SCOPE_FIELDS, "accumulator_bits", "flush_subnormals")


def checked(support: object) -> Support:
    """Give the declaration with every name spelled as the specification does, or raise InputError."""
    if not isinstance(support, Support):
        raise InputError(f"an adapter's `support` must be a Support, not {type(support).__name__}")
    try:
        # By way of JSON, it equals the same declaration as a report holds it.
        return msgspec.json.decode(msgspec.json.encode(_spelled(convert(support, Support))), type=Support)
    except (ValueError, msgspec.ValidationError) as error:
        raise InputError(f"declared support: {error}") from None


def _spelled(support: Support) -> Support:
    scopes, revisions = support.any_of, support.revisions
    for key in ("any_of", "revisions"):
        if getattr(support, key) == []:
            raise InputError(f"{key} is empty; give at least one, or leave it out")
    support = replace(support, any_of=None)
    for suite in SUITES.values():
        support = suite.judge.checked(support)
    return replace(
        support,
        any_of=scopes and [_scope(scope, number) for number, scope in enumerate(scopes, 1)],
        # A wider accumulator earns nothing: its result is rounded to FP32 all the same.
        accumulator_bits=min(support.accumulator_bits, FULL_ACCUMULATOR_BITS),
        result_type=None if support.result_type == "FP32" else support.result_type,
        revisions=revisions
        and list(dict.fromkeys(choose(name, REVISIONS, "revision") for name in revisions)),
    )


def _scope(scope: Support, number: int) -> Support:
    try:
        for name, value in asdict(scope).items():
            if name not in _PER_SCOPE and value != getattr(UNLIMITED, name):
                raise InputError(f"{name} limits no case, so it belongs outside any_of")
        return _spelled(scope)
    except InputError as error:
        raise InputError(f"scope {number} of any_of: {error}") from None


def read_support(path: Path) -> dict[str, Any]:
    """Give the fields that the file sets. They replace the backend's own."""
    content = read_yaml(path)
    try:
        fields = read_fields(content or {}, Support)
        checked(Support(**fields))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return fields
