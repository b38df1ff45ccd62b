"""What the harness and a worker process say to each other."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass, field

from ...conformance.method import Question
from ...conformance.store.vectorset import VectorSet
from ...conformance.suite import Case
from ..results.report import BackendRecord

HEARTBEAT = struct.Struct("qq")
"""Shared memory: the position of the case whose answer is awaited, or IDLE, and a count of the changes."""
IDLE = -1


@dataclass(frozen=True)
class Loaded:
    """The adapter exists, unopened."""

    workers: int | None
    keeps_time: bool
    batches: bool


@dataclass(frozen=True)
class Open:
    slot: int


@dataclass(frozen=True)
class Opened:
    record: BackendRecord


@dataclass(frozen=True)
class RunGroup:
    """Answered by Findings, as many as it takes, and then None."""

    vectors: VectorSet
    group: str
    offset: int
    """The position of the group's first case among all the run's cases."""
    keywords: str
    start: int = 0
    broken: dict[int, tuple[str, str]] = field(default_factory=dict)
    """By position, the kind and message of each case that is known to bring the worker down."""
    singly: bool = False


@dataclass(frozen=True)
class Judge:
    """Answered by an Outcome."""

    case: Case


@dataclass(frozen=True)
class Ask:
    """Answered by a list with each question's answer, or the exception that stands for it."""

    questions: Sequence[Question]


@dataclass(frozen=True)
class Close:
    pass


@dataclass(frozen=True)
class Stopped:
    """In place of any answer: the run cannot go on."""

    message: str
    users_fault: bool
