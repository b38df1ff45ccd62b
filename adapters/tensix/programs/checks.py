"""The numbers and names of a descriptor, which a user's function may have got wrong."""

import numbers
import re
from collections.abc import Iterable

from ....conformance.errors import InputError


def whole(value: object, what: str, highest: int = 2**32 - 1) -> int:
    if not isinstance(value, numbers.Integral) or not 0 <= int(value) <= highest:
        raise InputError(f"{what} must be a whole number from 0 to {highest}, not {value!r}")
    return int(value)


def words_of(values: Iterable[int], what: str) -> tuple[int, ...]:
    return tuple(whole(value, f"a {what}") for value in values)


def identifier(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z_]\w*", text, re.ASCII):
        raise InputError(f"{text!r} cannot name a define or a compile-time argument")
    return text
