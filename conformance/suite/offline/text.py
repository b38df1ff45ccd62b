"""The words and lines of an export's text files."""

import re
from collections.abc import Iterator

EXPECTED_MARK = "tilecert-expected"
"""The first word of every exported expectation, so that none can be handed in as a result."""
_COMMENT = re.compile("#|//")
_SHOWN = 40


class MalformedFile(Exception):
    """Says what is wrong in a file. Whoever opened the file adds its name."""


def line(*fields: object) -> str:
    return " ".join(map(str, fields))


def decoded(raw: bytes) -> str:
    return raw.decode("utf-8-sig", errors="replace")


def rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """Give the number and the words of each line that holds more than a comment."""
    for number, line in enumerate(text.splitlines(), 1):
        if words := _COMMENT.split(line, maxsplit=1)[0].replace(",", " ").split():
            yield number, words


def quoted(word: str) -> str:
    """Show a word that could not be read, with the likely cause if it is not even plain text."""
    shown = f"{word[:_SHOWN]!r}..." if len(word) > _SHOWN else repr(word)
    return shown if word.isascii() and word.isprintable() else f"{shown} (not ASCII text)"


def count(word: str) -> int:
    if not re.fullmatch("[0-9]{1,20}", word):
        raise MalformedFile(f"{quoted(word)} is not a decimal number")
    return int(word)


def result_rows(text: str) -> Iterator[tuple[int, list[str]]]:
    for number, words in rows(text):
        if words[0].lower() == EXPECTED_MARK:
            raise MalformedFile("it is an exported expectation, not the result of a run")
        yield number, words


def statements(text: str, required: str, *optional: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for number, (first, *values) in result_rows(text):
        keyword = first.lower()
        if keyword not in (required, *optional):
            known = " or ".join(f"`{word}`" for word in (required, *optional))
            raise MalformedFile(f"line {number} starts with {quoted(first)}, not {known}")
        if keyword in found:
            raise MalformedFile(f"line {number} gives `{keyword}` again")
        found[keyword] = values
    if required not in found:
        raise MalformedFile(f"it has no `{required}` line")
    return found
