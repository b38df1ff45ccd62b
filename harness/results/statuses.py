"""What became of each case of a group, as a mark of one character."""

import re
from collections.abc import Container

from ...conformance.suite.outcome import Outcome, Status

FILTERED, NOT_RUN, SPARED = "-", "?", "x"
OUT_OF_SCOPE = "outside the declared support"
NOT_LOADABLE = Outcome(Status.UNSUPPORTED, message="the case needs a tile that no program can load")
"""The outcome of a case that `Support.loads_tiles` spares. Reports count it apart."""
MARKS = {
    Status.PASSED: "p",
    Status.FAILED: "f",
    Status.ERROR: "e",
    Status.UNSUPPORTED: "u",
    Status.KNOWN_FAILURE: "k",
    Status.OPEN: "o",
    Status.UNJUDGED: "n",
}
NAMES = {mark: status.value for status, mark in MARKS.items()} | {
    FILTERED: "filtered",
    NOT_RUN: "not_run",
    SPARED: "not_loadable",
}
"""Each mark's field in a report's counts."""
FAILING = (Status.FAILED, Status.ERROR)
JUDGED = frozenset(MARKS[status] for status in (Status.PASSED, *FAILING, Status.KNOWN_FAILURE, Status.OPEN))


def compress(marks: str) -> str:
    """Write a run of one mark as its length and the mark."""
    return re.sub(r"(.)\1{2,}", lambda run: f"{len(run[0])}{run[1]}", marks)


def expand(text: str) -> str:
    return re.sub(r"(\d{1,7})(\D)", lambda run: run[2] * int(run[1]), text)


def group_of(case_id: str, groups: Container[str]) -> str:
    """Give the group that holds the case, or nothing."""
    group = case_id
    while group and group not in groups:
        group = group.rpartition("/")[0]
    return group
