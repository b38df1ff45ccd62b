"""What the harness and a worker process say to each other."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...adapters.offline.index import Index
from ...conformance.store.vectorset import VectorSet
from ...conformance.suite.method import Question
from ...conformance.suite.record import Case
from ..results.findings import Findings
from ..results.giving_up import Restarts
from ..results.report import BackendRecord
from .health import History


@dataclass(frozen=True)
class Loaded:
    """The adapter exists, unopened."""

    workers: int | None
    keeps_time: bool
    batches: bool
    names_itself: bool
    """Its identity is the user's own text, not a digest that tilecert made."""
    export: Index | None
    """For a backend that replays answers: what was exported."""


@dataclass(frozen=True)
class Open:
    slot: int
    history: History


@dataclass(frozen=True)
class Opened:
    record: BackendRecord


@dataclass(frozen=True)
class RunGroup:
    """Answered by Progress, as often as it takes, and then None."""

    vectors: VectorSet
    group: str
    offset: int
    """The position of the group's first case among all the run's cases."""
    keywords: str
    marks: str
    """Each case's status so far. Those that are not yet run are the work."""
    broken: dict[int, tuple[str, str]] = field(default_factory=dict)
    """By position, the kind and message of each case that is known to bring the worker down."""
    singly: bool = False
    restarts: Restarts = field(default_factory=Restarts)


@dataclass(frozen=True)
class Progress:
    findings: list[Findings]
    restarts: Restarts


@dataclass(frozen=True)
class JudgeCase:
    """Answered by an Outcome."""

    case: Case


@dataclass(frozen=True)
class Ask:
    """Answered by a list with each question's answer, or the exception that stands for it."""

    questions: Sequence[Question]


@dataclass(frozen=True)
class Close:
    """Answered in kind, once the adapter has closed."""


@dataclass(frozen=True)
class Spent:
    """In place of any answer: what is still unanswered must go to a new worker."""

    history: History


@dataclass(frozen=True)
class Stopped:
    """In place of any answer: the run cannot go on."""

    message: str
    users_fault: bool
