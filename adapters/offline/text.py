"""What the readers of an export's text files share."""

import re
from collections.abc import Iterator

_COMMENT = re.compile("#|//")
_SHOWN = 40


class Malformed(Exception):
    """Says what is wrong in a file. Whoever opened the file adds its name."""


def decoded(raw: bytes) -> str:
    return raw.decode("utf-8-sig", errors="replace")


def rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """Give the number and the words of each line that holds more than a comment."""
    for number, line in enumerate(text.splitlines(), 1):
        if words := _COMMENT.split(line, maxsplit=1)[0].replace(",", " ").split():
            yield number, words


def quoted(word: str) -> str:
    """Show a word that could not be read, with the likely cause if it is not even plain text."""
    shown = repr(word[:_SHOWN]) + "..." * (len(word) > _SHOWN)
    return shown if word.isascii() and word.isprintable() else f"{shown} (not ASCII text)"


def count(word: str) -> int:
    if not re.fullmatch("[0-9]{1,20}", word):
        raise Malformed(f"{quoted(word)} is not a decimal number")
    return int(word)
