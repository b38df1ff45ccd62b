"""What a suite is made of. Files, the harness and reports see a suite only through this record.

A suite's cases come in groups. A group is the unit of generation, storage and scheduling, and one pytest
item. Its name starts with the suite's, and each of its cases' IDs starts with the group's name and a slash.
An ID ends in a digit and continues no other ID, except by further digits, so `-k ID` selects one case.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from msgspec import Struct

from ..errors import InputError
from ..userfile.schema import convert
from .deferred import Arrays, Deferred
from .edition import Edition
from .method import Method, Question
from .offline.forms import ExportedCase, ExportedRow
from .offline.smoke import Features
from .outcome import Criteria, Outcome
from .support import UNLIMITED, Support
from .variation import Variation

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
        """The point, left open by the specification, on which the whole answer rests."""


C = TypeVar("C", bound=Case)
Part = TypeVar("Part")
Answered = tuple[C, Sequence[Question], Sequence[object]]
"""A case, its questions and their answers. An answer may be any object at all."""
Entry = dict[str, Any]
"""One case of a case file. As read, every scalar in it is still the string that was typed."""
_RESULT_KEYS = {"d", "expect", "expected", "result"}
Tables = Mapping[str, Mapping[str, Mapping[str, int]]]
"""The tallies of a run, by table, row and column."""
Shape = tuple[int, int, int]
"""M, N and K of a product, in elements."""


@dataclass(frozen=True, kw_only=True)
class Generator(Generic[C]):
    specification: Callable[[Edition], str]
    """Names what the suite certifies against."""
    groups: Callable[[Tier], list[str]]
    """Names the tier's groups without building them. `full` includes `core`."""
    build: Callable[[str, Edition], list[C]]
    bins: Callable[[Tier, Edition], Mapping[str, frozenset[str]]]
    """What the tier must cover: the bins of each row of the manifest's coverage table."""
    covered: Callable[[C], Iterable[tuple[str, str]]]
    """Each row and bin that a case covers, read from the case itself."""
    added: Callable[[Tier, Edition, frozenset[str]], Mapping[str, int]] = lambda *_: {}
    """The groups, with their numbers of cases, that the edition's declaration adds for these methods."""
    declaration_for: Callable[[str], Support] = lambda _: UNLIMITED
    """A declaration that adds the case with this ID, as far as the ID tells."""
    left_out: Callable[[Support], Mapping[str, int]] = lambda _: {}
    """What a wider declaration would add, in words for the certificate, with its numbers of cases."""
    revisions: tuple[str, ...] = ()
    """The revisions of the instruction set under which it has vectors; none if they make no difference."""


@dataclass(frozen=True, kw_only=True)
class Codec(Generic[C]):
    documents: Mapping[int, type[Struct]]
    """The type of a group's YAML file, by format version. A version that was released stays."""
    encode: Callable[[str, Sequence[C]], tuple[Struct, Arrays]]
    """A group's YAML document, and the little-endian arrays of its npz file."""
    decode: Callable[[str, Any, Arrays, Edition], list[C]]
    """Undoes `encode`, for a document of any version. Only a deferred case computes anything anew."""
    deferred: Callable[[C], Deferred | None] = lambda _: None
    """The arrays of a case that is stored as a line of YAML and a digest."""


@dataclass(frozen=True, kw_only=True)
class Judge(Generic[C]):
    asks: tuple[Method, ...]
    supports: Callable[[C, Support], bool]
    """Whether the case lies inside a `checked` declaration, leaving its `any_of` aside."""
    questions: Callable[[C, frozenset[str], Support], Sequence[Question]]
    """What to ask a backend that has these methods; nothing if it cannot take the case."""
    outcomes: Callable[[Sequence[Answered[C]], Criteria], list[Outcome]]
    batches: bool = False
    """Judging many cases in one call costs less than judging each."""
    checked: Callable[[Support], Support] = lambda support: support
    """Spells the suite's names in a declaration canonically, or raises InputError."""
    names: Mapping[str, Iterable[str]] = field(default_factory=dict)
    """What `checked` takes in each field of names, such as "Support.types". Editors offer these."""
    withdrawn: Callable[[C], bool] = lambda _: False
    """Whether no machine can be given the case, which a stored set may yet hold. It is not sent."""
    needs_injection: Callable[[C], bool] = lambda _: False
    """Whether the case has a tile that no program can load. `Support.loads_tiles` spares those."""
    incomplete_without: tuple[str, str] | None = None
    """A method that `certified` needs, and what to say of a backend that answers only through others."""
    shown_by: Mapping[str, str] = field(default_factory=dict)
    """For a kind of failure that not every backend can show, what its outcomes list as `not_exercised`."""
    always_scoped: bool = False
    """Its cases come from the declaration, so a backend that refuses one has failed it."""
    unjudged: Callable[[Support, Tables], Iterable[str]] = lambda *_: ()
    """What a whole run with these tallies shows nothing of, though the backend declares it."""
    overhead: int = 1
    """The cost of simulating and judging a small case, as a multiple of a plain product's."""


def one_by_one(
    judge: Callable[[C, Sequence[Question], Sequence[object], Criteria], Outcome],
) -> Callable[[Sequence[Answered[C]], Criteria], list[Outcome]]:
    return lambda answered, by: [judge(*each, by) for each in answered]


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


@dataclass(frozen=True, kw_only=True)
class Description(Generic[C]):
    explain: Callable[[C], str] = repr
    traits: Callable[[C], frozenset[str]] = lambda _: frozenset()
    """Phrases true of the case that can follow "only with", such as "odd K"."""
    is_visible: Callable[[str, frozenset[str]], bool] = lambda _trait, _methods: True
    """Whether a backend that is asked through these methods can see a trait, and so depend on it."""
    explain_combination: Callable[[Sequence[str], int, int | None, Edition], str] | None = None
    """Answers `tilecert explain` for a function and types, a Shared count and a K."""
    declared: Callable[[Support], Sequence[str]] = lambda _: ()
    """The contracts of a declaration in words, for the certificate."""
    crash_note: Callable[[C], str] = lambda _: ""
    """What about the case may have killed the backend's process."""
    axes: Axes = Axes()
    tables: Mapping[str, TableStyle] = field(default_factory=dict)


@dataclass(frozen=True)
class Exporter(Generic[C]):
    exported: Callable[[C, str], ExportedCase | ExportedRow]
    """The case as files, with what must come of it in the named arithmetic."""
    features: Callable[[C], Features]
    """What the case adds to a smoke selection."""


@dataclass(frozen=True)
class Entries(Generic[C]):
    schema: type[Struct]
    """The keys of an entry. One named `seed` defaults to the edition's."""
    build: Callable[[str, Any, Path, Edition], C]
    """Builds the case `<suite>/custom/<name>/...`, or raises InputError. Paths start from the folder."""
    write: Callable[[C], Entry]
    """The entry, less `suite` and `name`, from which `read` builds the same stimulus."""

    def read(self, name: str, entry: Entry, folder: Path, edition: Edition) -> C:
        for key in {key.strip().lower() for key in entry} & _RESULT_KEYS - {*self.schema.__struct_fields__}:
            raise InputError(f"tilecert computes the result, so leave out the key {key!r}")
        return self.build(name, convert(entry, self.schema, seed=edition.seed), folder, edition)


@dataclass(frozen=True)
class Search(Generic[C]):
    fresh: "Callable[[Support, Edition], SearchStrategy[C]]"
    """Draws legal and illegal cases, most of them inside a `checked` declaration."""
    simpler: Callable[[C], Iterator[C]] = lambda _: iter(())
    """Strictly smaller or plainer variants of a case, the boldest first."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Suite(Generic[C]):
    name: str
    cell: Callable[[C], tuple[str, str, str]]
    """Places a case in a report's counts: function, A's type and B's type."""
    shape: Callable[[C], Shape | None] = lambda _: None
    """The size of the product that a case has a backend compute; None if it computes none."""
    work: Callable[[C], Shape | None] | None = None
    """The size by which to order cases and count their cost, where `shape` does not tell it."""
    generator: Generator[C]
    codec: Codec[C]
    judge: Judge[C]
    description: Description[C] = field(default_factory=Description)
    export: Exporter[C] | None = None
    entries: Entries[C] | None = None
    search: Search[C] | None = None
    variation: Variation[C] | None = None

    @cached_property
    def methods(self) -> frozenset[str]:
        """A backend implements the suite if it has any of these adapter methods."""
        return frozenset(method.name for method in self.judge.asks if not method.optional)

    def scope(self, case: C, support: Support) -> Support | None:
        """Give the declaration that holds for the case, with no `any_of`; None if the case is outside."""
        supports = self.judge.supports
        if not supports(case, support):
            return None
        if support.any_of is None:
            return support
        inside = (support.within(scope) for scope in support.any_of if supports(case, scope))
        return next((narrowed for narrowed in inside if supports(case, narrowed)), None)

    def questions(self, case: C, methods: frozenset[str], support: Support = UNLIMITED) -> Sequence[Question]:
        return self.judge.questions(case, methods, support)

    def outcome(self, case: C, asked: Sequence[Question], answers: Sequence[object], by: Criteria) -> Outcome:
        return self.judge.outcomes([(case, asked, answers)], by)[0]

    def require(self, part: Part | None, use: str) -> Part:
        """Give one of the optional parts, or refuse the use that needs it."""
        if part is None:
            raise InputError(f"cases of the {self.name} suite cannot be {use}")
        return part

    @property
    def exporter(self) -> Exporter[C]:
        instead = f"`tilecert generate --suite {self.name} --arrays -o FOLDER` writes them for numpy"
        return self.require(self.export, f"exported; {instead}")

    def extent(self, case: C) -> Shape | None:
        return (self.work or self.shape)(case)

    def incomplete(self, methods: frozenset[str]) -> str | None:
        """Say why a backend that is asked through only these methods cannot be `certified`, if it cannot."""
        needed, why = self.judge.incomplete_without or (None, None)
        return why if self.methods & methods and needed not in methods else None


AnySuite = Suite[Any]
