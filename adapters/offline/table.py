"""The table in which a run gives the results of the cases that are rows of an export's table."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from ...conformance.suite.offline.text import MalformedFile, count, line, result_rows

T = TypeVar("T")
_KEY_COLUMNS = 4


class ResultTable:
    """A row that cannot be read costs only its own case."""

    def __init__(self, text: str) -> None:
        self._rows: dict[tuple[int, ...], list[tuple[int, list[str]]]] = {}
        self._last_unread = ""  # the first may be no more than a heading
        for number, words in result_rows(text):
            try:
                key = tuple(map(count, words[:_KEY_COLUMNS]))
                if len(key) < _KEY_COLUMNS:
                    raise MalformedFile("it has too few columns")
            except MalformedFile as error:
                self._last_unread = f"; line {number} could not be read: {error}"
            else:
                self._rows.setdefault(key, []).append((number, words[_KEY_COLUMNS:]))

    def row(self, key: tuple[int, ...], parse: Callable[[Sequence[str]], T]) -> T:
        answers: list[T] = []
        for number, words in self._rows.get(key, ()):
            try:
                answers.append(parse(words))
            except MalformedFile as error:
                raise MalformedFile(f"line {number}: {error}") from None
            if answers[-1] != answers[0]:
                raise MalformedFile(f"line {number} contradicts an earlier row for the same combination")
        if not answers:
            raise MalformedFile(f"no row starts with `{line(*key)}`{self._last_unread}")
        return answers[0]
