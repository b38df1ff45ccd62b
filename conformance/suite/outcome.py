"""What a case is judged by, and what judging it gives."""

import hashlib
from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct

from .excerpt import Elements
from .support import FULL_ACCUMULATOR_BITS, Support


class Level(StrEnum):
    STRICT = "strict"
    PORTABLE = "portable"


class Criteria(Struct, frozen=True):
    level: Level = Level.STRICT
    arithmetic: str = "pto"
    accumulator_bits: int = FULL_ACCUMULATOR_BITS
    flush_subnormals: bool = False
    any_nan: bool = False
    result_type: str | None = None
    loads_tiles: bool = False

    @classmethod
    def of(cls, level: Level, arithmetic: str, scope: Support) -> "Criteria":
        """`scope` is the declaration that holds for the case, as `Suite.scope` gives it."""
        relaxed = scope.accumulator_bits, scope.flush_subnormals, scope.any_nan, scope.result_type
        return cls(level, arithmetic, *relaxed, scope.loads_tiles)


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    ERROR = "error"
    UNSUPPORTED = "unsupported"
    KNOWN_FAILURE = "known_failure"
    OPEN = "open"
    """Everything in the case rests on a point that the specification leaves open."""
    UNJUDGED = "unjudged"
    """The case ran, but the level can say nothing of any of its elements."""


class Outcome(Struct, frozen=True):
    status: Status
    kind: str = ""
    """A few words shared by all failures of one sort, such as "wrong value". Reports group by it."""
    message: str = ""
    """What is wrong, for a person. The first line stands alone."""
    output: str = ""
    """For a failure, the `fingerprint` of all that is judged in the answer. Diagnosis compares these."""
    picture: tuple[str, ...] = ()
    """For a failure, the result row by row: "." is right, "x" wrong and "?" not judged."""
    not_exercised: tuple[str, ...] = ()
    """What the case asks for and this backend cannot show, such as "D after a fault"."""
    tallies: Mapping[tuple[str, str, str], int] = {}
    """Numbers that reports add up and show, keyed by table, row and column."""
    elements: Elements | None = None
    """For a wrong result, its words, from which diagnosis explains it."""
    method: str = ""
    """For a failure, the adapter method that gave the answer."""
    unseen: tuple[str, ...] = ()
    """Evidence that the answer lacks, in words that follow "3 cases". Any makes the run `partial`."""
    finding: str = ""
    """For a failure that the backend itself put into words, those words. They may name a source's lines."""


PASSED = Outcome(Status.PASSED)
WARNINGS = "Warnings"
"""The table of tallies whose rows are shown even where they fail nothing."""
OTHER_ARITHMETIC = "other arithmetic"
"""The kind of a strict failure whose values the portable level admits."""


def fingerprint(*parts: bytes) -> str:
    """A short digest that is equal exactly when two wrong answers are the same bit for bit."""
    digest = hashlib.blake2b(digest_size=12)
    for part in parts:
        digest.update(len(part).to_bytes(8, "little"))
        digest.update(part)
    return digest.hexdigest()


def malformed(message: str) -> Outcome:
    """The outcome of an answer that does not follow the adapter contract."""
    return Outcome(Status.ERROR, "malformed answer", message)


def open_tally(point: str, agrees: bool, count: int = 1) -> dict[tuple[str, str, str], int]:
    """Count cases or elements on an open point by whether they follow our reading of it."""
    return {("Open points", point, "as we read it" if agrees else "otherwise"): count} if count else {}
