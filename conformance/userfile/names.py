"""Names as people type them: any letter case, and the nearest right one for a wrong one."""

import difflib
import numbers
import re
from collections.abc import Iterable
from enum import Enum, StrEnum
from typing import TypeVar

from ..errors import InputError

E = TypeVar("E", bound=Enum)
# By its letters alone, int8 is nearest to HiF8.
_TYPE_PREFIXES = {"uint": "u", "int": "s", "bfloat": "bf", "float": "fp"}


def _fold(name: str) -> str:
    return name.strip().casefold().replace("-", "_")


def choose(typed: str, names: Iterable[str], what: str) -> str:
    """Return the one of `names` that `typed` spells, or raise an InputError that offers the nearest."""
    known = {_fold(name): name for name in names}
    if _fold(typed) in known:
        return known[_fold(typed)]
    ours = re.sub(r"^(uint|int|bfloat|float)(?=\d)", lambda word: _TYPE_PREFIXES[word[0]], _fold(typed))
    nearest = [name for name in known if ours != _fold(typed) and name.startswith(ours)]
    nearest += difflib.get_close_matches(_fold(typed), known, n=1, cutoff=0.5)
    hint = f"did you mean {known[nearest[0]]}?" if nearest else f"choose from {', '.join(known.values())}"
    raise InputError(f"unknown {what} {typed!r}; {hint}")


def member(kind: type[E], given: object, what: str) -> E:
    """Return the member of `kind` that is given as itself, by name or by number."""
    if isinstance(given, kind):
        return given
    if isinstance(given, str) and given.strip().isdecimal():
        given = int(given)
    if isinstance(given, str) and issubclass(kind, StrEnum):
        return kind(choose(given, kind, what))
    if isinstance(given, str):
        return kind[choose(given, kind.__members__, what)]
    if isinstance(given, numbers.Integral) and not isinstance(given, bool | Enum):
        for candidate in kind:
            if candidate.value == given:
                return candidate
    raise InputError(f"{given!r} names no {what}")
