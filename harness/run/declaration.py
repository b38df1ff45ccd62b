"""Declared support, as a backend gives it in code or a user gives it in a YAML file."""

from pathlib import Path
from typing import Any

import msgspec

from ...conformance import userfile
from ...conformance.errors import InputError
from ...conformance.registry import SUITES
from ...conformance.support import FULL_ACCUMULATOR_BITS, Support

_MAX_ACCUMULATOR_BITS = 112


def checked(support: object) -> Support:
    """Give the declaration with every name spelled as the specification does, or raise InputError."""
    if not isinstance(support, Support):
        raise InputError(f"an adapter's `support` must be a Support, not {type(support).__name__}")
    for field in ("functions", "types", "pairs", "placements", "formats"):
        if isinstance(getattr(support, field), str):
            raise InputError(f"Support's {field} takes a list, not a string")
    try:
        for suite in SUITES.values():
            support = suite.checked(support)
        result = msgspec.json.decode(msgspec.json.encode(support), type=Support)
    except (TypeError, ValueError, msgspec.ValidationError) as error:
        raise InputError(f"declared support: {error}") from None
    if not 1 <= result.accumulator_bits <= _MAX_ACCUMULATOR_BITS:
        raise InputError(
            f"accumulator bits are from 1 to {_MAX_ACCUMULATOR_BITS}, not {result.accumulator_bits}"
        )
    # A wider accumulator earns nothing: its result is rounded to FP32 all the same.
    return msgspec.structs.replace(
        result, accumulator_bits=min(result.accumulator_bits, FULL_ACCUMULATOR_BITS)
    )


def read_support(path: Path) -> dict[str, Any]:
    """Give the fields that the file sets. They replace the backend's own."""
    content = userfile.read_yaml(path)
    try:
        given = userfile.fields(content or {}, Support.__struct_fields__)
        fields: dict[str, Any] = {key: _field(key, value) for key, value in given.items()}
        checked(Support(**fields))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return fields


def _field(key: str, value: object) -> object:
    if key == "flush_subnormals":
        return userfile.flag(value, key)
    if key.startswith("max_") or key == "accumulator_bits":
        return userfile.integer(value, key, 1, 2**31)
    if key != "pairs":
        return [
            name.strip() for item in userfile.items(value) for name in userfile.text(item, key).split(",")
        ]
    pairs = [
        tuple(userfile.text(name, key) for name in userfile.items(pair)) for pair in userfile.items(value)
    ]
    if any(len(pair) != 2 for pair in pairs):
        raise InputError("pairs takes a list of pairs, such as [[E4M3, E5M2], [S8, S8]]")
    return pairs
