"""What became of each case of a group, as one letter a case."""

import re

from ...conformance.outcome import Status

FILTERED, NOT_RUN = "-", "?"
LETTERS = {
    Status.PASSED: "p",
    Status.FAILED: "f",
    Status.ERROR: "e",
    Status.UNSUPPORTED: "u",
    Status.KNOWN_FAILURE: "k",
    Status.OPEN: "o",
    Status.UNJUDGED: "n",
}
NAMES = {letter: status.value for status, letter in LETTERS.items()} | {
    FILTERED: "filtered",
    NOT_RUN: "not_run",
}
"""Each letter's field in a report's counts."""
FAILING = (Status.FAILED, Status.ERROR)


def compress(letters: str) -> str:
    """Write a run of one letter as its length and the letter."""
    return re.sub(r"(.)\1{2,}", lambda run: f"{len(run[0])}{run[1]}", letters)


def expand(text: str) -> str:
    return re.sub(r"(\d{1,7})(\D)", lambda run: run[2] * int(run[1]), text)
