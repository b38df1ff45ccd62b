"""Choosing cases: `-k` expressions and shards."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from ...conformance.errors import InputError
from ...conformance.registry import SUITES

# For a group, None means that it depends on the case.
_Test = Callable[[str, bool], bool | None]


def _term(word: str) -> _Test:
    """Match part of an ID. A suite's name and a slash anchor the word, and a final digit ends a number."""
    anchored = word.partition("/")[0] in SUITES and "/" in word
    ending = r"(?!\d)" if word[-1].isdigit() else ""
    pattern = re.compile(".*".join(map(re.escape, word.split("*"))) + ending)
    find, fixed = pattern.match if anchored else pattern.search, word.partition("*")[0]

    def test(text: str, whole: bool) -> bool | None:
        if find(text):
            return True
        return (
            False if whole or (anchored and not (fixed.startswith(text) or text.startswith(fixed))) else None
        )

    return test


class Keywords:
    """A `-k` expression: words joined by and, or, not and brackets, in any letter case."""

    def __init__(self, expression: str) -> None:
        self._expression = expression
        self._tokens = re.findall(r"[()]|[^\s()]+", expression.lower())
        self._test = self._joined("or") if self._tokens else lambda _text, _whole: True
        if self._tokens:
            raise self._error(f"expected `and` or `or` before {self._tokens[0]!r}")

    def selects(self, case_id: str) -> bool:
        return bool(self._test(case_id.lower(), True))

    def may_select(self, group: str) -> bool:
        return self._test(f"{group.lower()}/", False) is not False

    def _error(self, why: str) -> InputError:
        return InputError(f"-k {self._expression!r}: {why}")

    def _take(self, token: str) -> bool:
        return self._tokens[:1] == [token] and bool(self._tokens.pop(0))

    def _joined(self, operator: str) -> _Test:
        parts: list[_Test] = []
        while not parts or self._take(operator):
            parts.append(self._joined("and") if operator == "or" else self._single())
        decisive = operator == "or"

        def test(text: str, whole: bool) -> bool | None:
            results = [part(text, whole) for part in parts]
            return decisive if decisive in results else None if None in results else not decisive

        return test if len(parts) > 1 else parts[0]

    def _single(self) -> _Test:
        if self._take("not"):
            inner = self._single()
            return lambda text, whole: None if (result := inner(text, whole)) is None else not result
        if self._take("("):
            inner = self._joined("or")
            if not self._take(")"):
                raise self._error("a bracket is not closed")
            return inner
        if not self._tokens or self._tokens[0] in ("and", "or", ")"):
            raise self._error("a word is missing")
        return _term(self._tokens.pop(0))


@dataclass(frozen=True)
class Shard:
    """Every Nth case, from the Ith: each shard gets its share of every kind of case."""

    index: int = 1
    count: int = 1

    @classmethod
    def parse(cls, text: str | None) -> "Shard":
        if text is None:
            return cls()
        match = re.fullmatch(r"\s*(\d+)\s*/\s*(\d+)\s*", text)
        if not match or not 1 <= int(match[1]) <= int(match[2]):
            raise InputError(f"--shard takes I/N with I from 1 to N, such as 1/3, not {text!r}")
        return cls(int(match[1]), int(match[2]))

    def holds(self, position: int) -> bool:
        return position % self.count == self.index - 1
