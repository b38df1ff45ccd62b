"""A kind of question: the adapter method that answers it, and how it travels to a backend."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol

from .offline.forms import OfflineForm
from .payload import Fields, Message

NO_ANSWER = object()
"""What a judge gets for a question that was refused, when another of the same case was answered."""


class Question(Protocol):
    """A stimulus: all that a backend sees of a case."""

    method: ClassVar[str]
    """The adapter method that answers it."""


@dataclass(frozen=True)
class WireForm:
    bit: int
    """The bit by which a device's handshake offers the method."""
    write: Callable[[Any], Message]
    read: Callable[[Any, Fields], object]
    """Gives the answer to a question from the payload of its reply."""


@dataclass(frozen=True)
class Method:
    name: str
    wire: WireForm
    offline: OfflineForm | None = None
    """None if questions of this kind are not exported."""
    optional: bool = False
    """It only adds to what another method shows, so a backend that has no other cannot run the suite."""
    by_revision: bool = False
    """The right answer depends on the revision, so a backend is asked only under one that it declares."""
