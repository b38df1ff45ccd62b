"""The interface through which files, the harness and reports see a suite.

A suite's cases come in groups. A group is the unit of generation, storage and scheduling, and one pytest
item. Its name starts with the suite's, and each of its cases' IDs starts with the group's name and a slash.
An ID ends in a digit and continues no other ID, except by further digits, so `-k ID` selects one case.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct
from numpy.typing import NDArray

from ..errors import InputError
from .deferred import Arrays, Deferred
from .edition import Edition
from .excerpt import Excerpt
from .method import Method, Question
from .offline.forms import ExportedCase, ExportedRow
from .offline.smoke import Features, Kind
from .outcome import Criteria, Outcome, Symptom
from .support import UNLIMITED, Support

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


class Tier(StrEnum):
    CORE = "core"
    FULL = "full"


class Case(Protocol):
    """An immutable case. Two cases are equal when stimulus and expectation are."""

    @property
    def id(self) -> str: ...

    @property
    def open_point(self) -> str | None:
        """The open point that decides whether the case runs at all. Breaking on it changes no verdict."""


C = TypeVar("C", bound=Case)
Answered = tuple[C, Sequence[Question], Sequence[object]]
"""A case, its questions and their answers."""
Entry = dict[str, Any]
"""One case of a case file. As read, every scalar in it is still the string that was typed."""
Shape = tuple[int, int, int]
"""M, N and K of a product, in elements."""


@dataclass(frozen=True)
class Axes:
    """The order in which a report lays out the names that `cell` gives. Others follow by the alphabet."""

    functions: Sequence[str] = ()
    types: Sequence[str] = ()
    unassigned: Sequence[str] = ()
    """Functions that exist only to be rejected, which a report may show in small."""


@dataclass(frozen=True)
class TableStyle:
    """How a report shows a table of tallies whose columns are to keep their order."""

    row_heading: str
    note: str


class Suite(ABC, Generic[C]):
    name: ClassVar[str]
    asks: ClassVar[tuple[Method, ...]]
    """The kinds of question that it has."""
    documents: ClassVar[Mapping[int, type[Struct]]]
    """The type of a group's YAML file, by format version. A version that was released stays."""
    revisions: ClassVar[tuple[str, ...]] = ()
    """The revisions of the instruction set under which it has vectors; none if they make no difference."""
    axes: ClassVar[Axes] = Axes()
    tables: ClassVar[Mapping[str, TableStyle]] = {}
    shown_by: ClassVar[Mapping[str, str]] = {}
    """For a kind of failure that not every backend can show, what its outcomes list as `not_exercised`."""
    overhead: ClassVar[int] = 1
    """The cost of simulating and judging a small case, as a multiple of a plain product's."""

    @cached_property
    def methods(self) -> frozenset[str]:
        """A backend implements the suite if it has any of these adapter methods."""
        return frozenset(method.name for method in self.asks if not method.optional)

    @abstractmethod
    def specification(self, edition: Edition) -> str:
        """Name what the suite certifies against."""

    # Generating and storing

    @abstractmethod
    def groups(self, tier: Tier, edition: Edition) -> list[str]:
        """Name the tier's groups in this release, without building them. `full` includes `core`."""

    @abstractmethod
    def build(self, group: str, edition: Edition) -> list[C]:
        """Generate one group. For an earlier release, give exactly what that release gave."""

    @abstractmethod
    def encode(self, group: str, cases: Sequence[C]) -> tuple[Struct, Arrays]:
        """Give a group's YAML document, one of `documents`, and the little-endian arrays of its npz file."""

    @abstractmethod
    def decode(self, group: str, document: Any, arrays: Arrays, edition: Edition) -> list[C]:
        """Undo `encode`, for a document of any version. Only a deferred case computes anything anew."""

    def deferred(self, case: C) -> Deferred | None:
        """Give the arrays of a case that is stored as a line of YAML and a digest."""
        return None

    @abstractmethod
    def bins(self, tier: Tier, edition: Edition) -> Mapping[str, frozenset[str]]:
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
        """Tell whether the case lies inside a `checked` declaration, leaving its `any_of` aside."""

    def scope(self, case: C, support: Support) -> Support | None:
        """Give the declaration that holds for the case, with no `any_of`; None if the case is outside."""
        if not self.supports(case, support):
            return None
        if support.any_of is None:
            return support
        inside = (support.within(scope) for scope in support.any_of if self.supports(case, scope))
        return next((narrowed for narrowed in inside if self.supports(case, narrowed)), None)

    def needs_injection(self, case: C) -> bool:
        """Tell whether the case has a tile that no program can load. `Support.loads_tiles` spares those."""
        return False

    @abstractmethod
    def questions(self, case: C, methods: frozenset[str], support: Support = UNLIMITED) -> Sequence[Question]:
        """Give what to ask a backend that has these methods; nothing if it cannot take the case."""

    @abstractmethod
    def judge(
        self, case: C, questions: Sequence[Question], answers: Sequence[object], by: Criteria
    ) -> Outcome:
        """Judge one answer for each question. An answer may be any object at all."""

    def judge_all(self, answered: Sequence[Answered[C]], by: Criteria) -> list[Outcome]:
        """Judge several cases. A suite overrides this where one pass over many costs less."""
        return [self.judge(*each, by) for each in answered]

    def shortfall(self, methods: frozenset[str]) -> str | None:
        """Say why a backend that is asked through only these methods cannot be `certified`, if it cannot."""
        return None

    # Describing

    def shape(self, case: C) -> Shape | None:
        """Give the size of the product that the case has a backend compute; None if it computes none."""
        return None

    def extent(self, case: C) -> Shape | None:
        """Give the size by which diagnosis orders cases and counts its work; None if nothing is computed."""
        return self.shape(case)

    @abstractmethod
    def cell(self, case: C) -> tuple[str, str, str]:
        """Place the case in a report's counts: function, A's type and B's type."""

    @abstractmethod
    def traits(self, case: C) -> frozenset[str]:
        """Give phrases true of the case that can follow "only with", such as "odd K"."""

    def is_visible(self, trait: str, methods: frozenset[str]) -> bool:
        """Tell whether a backend that is asked through these methods can see a trait, and so depend on it."""
        return True

    def symptoms(self, case: C, excerpt: Excerpt, by: Criteria) -> Sequence[Symptom]:
        """Say what the wrong elements of a result hold, the likeliest cause first."""
        return ()

    @abstractmethod
    def explain(self, case: C) -> str:
        """Show the case in full, as plain text."""

    def explain_combination(
        self, words: Sequence[str], shared: int, k: int | None, edition: Edition
    ) -> str | None:
        """Answer `tilecert explain` for words that are no case's ID; None if they are not this suite's."""
        return None

    # Exporting

    def exported(self, case: C, arithmetic: str) -> ExportedCase | ExportedRow:
        raise InputError(f"the {self.name} suite has no exported form")

    def features(self, case: C) -> Features:
        """Say what the case adds to a smoke selection."""
        return Features(Kind(self.name, 15), [], [*sorted(self.traits(case))])

    # The usual practice, against which the catalogue measures the vectors

    def friendly_questions(self, edition: Edition) -> Sequence[Question]:
        """Give the sort of vectors that people write without tilecert: small integers, scales near 1."""
        return ()

    def numbers(self, question: Question, answer: Any) -> NDArray[Any] | None:
        """Give the values in a well-formed answer to a friendly question; None if it has no result."""
        return None

    # Case files, shrinking and fuzzing

    @abstractmethod
    def from_entry(self, name: str, entry: Entry, folder: Path, edition: Edition) -> C:
        """Build the case `<suite>/custom/<name>/...`, or raise InputError. Paths start from `folder`."""

    @abstractmethod
    def to_entry(self, case: C) -> Entry:
        """Give the entry, less `suite` and `name`, from which `from_entry` builds the same stimulus."""

    def simpler(self, case: C) -> Iterator[C]:
        """Give strictly smaller or plainer variants of the case, the boldest first."""
        return iter(())

    @abstractmethod
    def strategy(self, support: Support, edition: Edition) -> "SearchStrategy[C]":
        """Draw fresh legal and illegal cases, most of them inside a `checked` declaration."""


AnySuite = Suite[Any]
