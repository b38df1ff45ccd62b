"""The interface through which files, the harness and reports see a suite.

A suite's cases come in groups. A group is the unit of generation, storage and scheduling, and one pytest
item. Its name starts with the suite's, and each of its cases' IDs starts with the group's name and a slash.
An ID ends in a digit and continues no other ID, except by further digits, so `-k ID` selects one case.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct
from numpy.typing import NDArray

from .outcome import Criteria, Outcome
from .support import Support

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


class Tier(StrEnum):
    CORE = "core"
    FULL = "full"


class Question(Protocol):
    """A stimulus: all that a backend sees of a case."""

    method: ClassVar[str]
    """The adapter method that answers it."""


class Case(Protocol):
    """An immutable case. Two cases are equal when stimulus and expectation are."""

    @property
    def id(self) -> str: ...

    @property
    def open_point(self) -> str | None:
        """The open point that decides whether the case runs at all. Breaking on it changes no verdict."""


C = TypeVar("C", bound=Case)
D = TypeVar("D", bound=Struct)
Arrays = dict[str, NDArray[Any]]
Entry = dict[str, Any]
"""One case of a case file. As read, every scalar in it is still the string that was typed."""


class Suite(ABC, Generic[C, D]):
    name: ClassVar[str]
    revision: ClassVar[str]
    """The specification that the suite certifies against."""
    methods: ClassVar[frozenset[str]]
    """A backend implements the suite if it has any of these adapter methods."""
    document: type[D]
    """The type of a group's YAML file."""

    # Generating and storing

    @abstractmethod
    def groups(self, tier: Tier) -> list[str]:
        """Name the tier's groups, without building them. Those of `full` include those of `core`."""

    @abstractmethod
    def build(self, group: str, seed: int) -> list[C]:
        """Generate one group. The seed changes data, never IDs."""

    @abstractmethod
    def encode(self, group: str, cases: Sequence[C]) -> tuple[D, Arrays]:
        """Give a group's YAML document and the few little-endian integer arrays of its npz file."""

    @abstractmethod
    def decode(self, group: str, document: D, arrays: Arrays) -> list[C]:
        """Undo `encode`, computing no expectation anew."""

    @abstractmethod
    def bins(self, tier: Tier) -> Mapping[str, frozenset[str]]:
        """List what the tier must cover: the bins of each row of the manifest's coverage table."""

    @abstractmethod
    def covered(self, case: C) -> Iterable[tuple[str, str]]:
        """Give each row and bin that the case covers, read from the case itself."""

    # Running and judging

    def checked(self, support: Support) -> Support:
        """Spell the suite's names in a declaration canonically, or raise InputError."""
        return support

    @abstractmethod
    def supports(self, case: C, support: Support) -> bool:
        """Tell whether the case lies inside a `checked` declaration."""

    @abstractmethod
    def questions(self, case: C, methods: frozenset[str]) -> Sequence[Question]:
        """Give what to ask a backend that has these methods; nothing if it cannot take the case."""

    @abstractmethod
    def judge(
        self, case: C, questions: Sequence[Question], answers: Sequence[object], by: Criteria
    ) -> Outcome:
        """Judge one answer for each question. An answer may be any object at all."""

    # Describing

    @abstractmethod
    def cell(self, case: C) -> tuple[str, str, str]:
        """Place the case in a report's counts: function, A's type and B's type."""

    @abstractmethod
    def traits(self, case: C) -> frozenset[str]:
        """Give phrases true of the case that can follow "only with", such as "odd K"."""

    @abstractmethod
    def explain(self, case: C) -> str:
        """Show the case in full, as plain text."""

    # Case files, shrinking and fuzzing

    @abstractmethod
    def from_entry(self, name: str, entry: Entry, folder: Path, seed: int) -> C:
        """Build the case `<suite>/custom/<name>/...`, or raise InputError. Paths start from `folder`."""

    @abstractmethod
    def to_entry(self, case: C) -> Entry:
        """Give the entry, less `suite` and `name`, from which `from_entry` builds the same stimulus."""

    def simpler(self, case: C) -> Iterator[C]:
        """Give strictly smaller or plainer variants of the case, the boldest first."""
        return iter(())

    @abstractmethod
    def strategy(self, support: Support) -> "SearchStrategy[C]":
        """Draw fresh legal and illegal cases, most of them inside a `checked` declaration."""


AnySuite = Suite[Any, Any]
