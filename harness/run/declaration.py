"""Declared support, as a backend gives it in code or a user gives it in a YAML file."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from ...conformance.errors import InputError
from ...conformance.registry import REVISIONS, SUITES
from ...conformance.suite.support import FULL_ACCUMULATOR_BITS, SCOPE_FIELDS, UNLIMITED, Support
from ...conformance.userfile import reading as userfile
from ...conformance.userfile.names import choose

_MAX_ACCUMULATOR_BITS = 112
_MAX_MULTIPLE = 4096
"""Products are padded to a multiple, so this bounds their memory."""
_RESULT_TYPES = ("FP16", "BF16", "FP32")
_FLAGS = [name for name, default in asdict(UNLIMITED).items() if isinstance(default, bool)]
_NUMBERS = {
    **{f"max_{size}": 2**63 for size in "mnk"},
    **{f"multiple_{size}": _MAX_MULTIPLE for size in "mnk"},
    "accumulator_bits": _MAX_ACCUMULATOR_BITS,
}
"""The fields that take one number, each with its highest value."""


def checked(support: object) -> Support:
    """Give the declaration with every name spelled as the specification does, or raise InputError."""
    if not isinstance(support, Support):
        raise InputError(f"an adapter's `support` must be a Support, not {type(support).__name__}")
    try:
        return msgspec.json.decode(msgspec.json.encode(_spelled(support)), type=Support)
    except (TypeError, ValueError, msgspec.ValidationError) as error:
        raise InputError(f"declared support: {error}") from None


def _spelled(support: Support) -> Support:
    for name, value in asdict(support).items():
        if isinstance(value, str) and name not in (*_FLAGS, *_NUMBERS, "result_type"):
            raise InputError(f"{name} takes a list, not a string")
        if name in _NUMBERS and isinstance(value, int) and not 1 <= value <= _NUMBERS[name]:
            raise InputError(f"{name} is {value}, but must be from 1 to {_NUMBERS[name]}")
    scopes = support.any_of
    support = replace(support, any_of=None)
    for suite in SUITES.values():
        support = suite.judge.checked(support)
    result_type = support.result_type
    if result_type is not None:
        result_type = choose(str(getattr(result_type, "name", result_type)), _RESULT_TYPES, "result type")
    return replace(
        support,
        any_of=None if scopes is None else _scopes(scopes),
        # A wider accumulator earns nothing: its result is rounded to FP32 all the same.
        accumulator_bits=min(support.accumulator_bits, FULL_ACCUMULATOR_BITS),
        result_type=None if result_type == "FP32" else result_type,
        revisions=_revisions(support.revisions),
    )


def _revisions(given: Sequence[object] | None) -> tuple[str, ...] | None:
    if given is None:
        return None
    if not given:
        raise InputError("revisions is empty; name at least one, or leave it out")
    return tuple(dict.fromkeys(choose(str(name), REVISIONS, "revision") for name in given))


def _scopes(given: object) -> tuple[Support, ...]:
    if not isinstance(given, Sequence) or not given:
        raise InputError("any_of takes a list of one or more scopes")
    scopes = []
    for number, scope in enumerate(given, 1):
        try:
            scopes.append(_scope(scope))
        except (TypeError, ValueError) as error:
            raise InputError(f"scope {number} of any_of: {error}") from None
    return tuple(scopes)


def _scope(given: object) -> Support:
    if isinstance(given, Mapping):
        given = Support(**{choose(str(key), Support.__struct_fields__, "key"): given[key] for key in given})
    if not isinstance(given, Support):
        raise InputError(f"a scope is a Support or a dict, not {type(given).__name__}")
    for name, value in asdict(given).items():
        if name not in SCOPE_FIELDS and value != getattr(UNLIMITED, name):
            raise InputError(f"{name} limits no case, so it belongs outside any_of")
    return _spelled(given)


def read_support(path: Path) -> dict[str, Any]:
    """Give the fields that the file sets. They replace the backend's own."""
    content = userfile.read_yaml(path)
    try:
        fields = _fields(content or {})
        checked(Support(**fields))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return fields


def _fields(content: object) -> dict[str, Any]:
    given = userfile.fields(content, Support.__struct_fields__)
    return {key: _field(key, value) for key, value in given.items()}


def _field(key: str, value: object) -> object:
    if key in _FLAGS:
        return userfile.flag(value, key)
    if key in _NUMBERS:
        return userfile.integer(value, key, 1, _NUMBERS[key])
    if key == "result_type":
        return userfile.text(value, key)
    items = userfile.items(value)
    if key == "any_of":
        return [_fields(scope) for scope in items]
    if key == "pairs":
        pairs = [tuple(userfile.text(name, key) for name in userfile.items(pair)) for pair in items]
        if any(len(pair) != 2 for pair in pairs):
            raise InputError("pairs takes a list of pairs, such as [[E4M3, E5M2], [S8, S8]]")
        return pairs
    names = [name.strip() for item in items for name in userfile.text(item, key).split(",")]
    return [userfile.integer(name, key, 1, 64) for name in names] if key == "dst_bits" else names
