"""What a stretch of one group's cases showed, in a form that adds up."""

from msgspec import Struct, field
from msgspec.structs import replace

from ...conformance.suite.excerpt import Excerpt
from ...conformance.suite.outcome import Outcome, Status
from ...conformance.suite.record import AnySuite, Case
from ..masking import scrubbed
from .known import KnownFailures, failure_fingerprint
from .report import Failure
from .sizes import REFUSED, ProductSizes
from .statuses import FAILING, MARKS, NOT_LOADABLE, SPARED

_MAX_REASONS = 20
OTHER_REASONS = "other reasons"
_CHANGED = "This case is a known failure, but it now fails differently."


def add_to(table: dict[str, int], key: str, count: int = 1) -> None:
    table[key] = table.get(key, 0) + count


def add_reason(table: dict[str, int], reason: str, count: int = 1) -> None:
    """Count a backend's words, of which there may be as many as there are cases."""
    add_to(table, reason if reason in table or len(table) < _MAX_REASONS else OTHER_REASONS, count)


def failure_of(case: Case, outcome: Outcome) -> Failure:
    return Failure(
        id=case.id,
        status="failed" if outcome.status is Status.FAILED else "error",
        kind=outcome.kind,
        message=outcome.message,
        output=outcome.output,
        picture=outcome.picture,
        method=outcome.method,
        fingerprint=failure_fingerprint(outcome),
        excerpt=Excerpt.of(outcome.elements) if outcome.elements else None,
    )


class Findings(Struct):
    group: str
    start: int
    """The position in the group of the first case."""
    marks: str = ""
    generated: bool = True
    pairs: dict[str, dict[str, dict[str, int]]] = {}
    """Counts by function, type pair and status."""
    tables: dict[str, dict[str, dict[str, int]]] = {}
    not_exercised: dict[str, int] = {}
    unsupported: dict[str, int] = {}
    known_failing: dict[str, int] = {}
    known_passing: dict[str, int] = {}
    traits: dict[str, frozenset[str]] = {}
    """For each kind of failure, what all of that kind share."""
    failures: list[Failure] = []
    sizes: ProductSizes = field(default_factory=ProductSizes)
    fallbacks: dict[str, int] = {}
    unseen: dict[str, int] = {}

    def add_fallback(self, suite: AnySuite, refused_by: str, methods: frozenset[str]) -> None:
        others = (suite.methods & methods) - {refused_by}
        what = f"refused by {refused_by} and asked through {' or '.join(sorted(others))}"
        lack = suite.incomplete(methods - {refused_by})
        add_to(self.fallbacks, f"{what}, as if {lack}" if lack else what)

    def _add_size(self, suite: AnySuite, case: Case, outcome: Outcome) -> None:
        if outcome.status in (Status.UNSUPPORTED, Status.OPEN) or not (shape := suite.shape(case)):
            return
        if outcome.kind == REFUSED:
            self.sizes.add_refused(shape)
        elif outcome.status is not Status.ERROR:
            self.sizes.add_answered(shape)

    def add(self, suite: AnySuite, case: Case, outcome: Outcome, known: KnownFailures | None) -> None:
        if outcome is NOT_LOADABLE:
            self.marks += SPARED
            return
        self._add_size(suite, case, outcome)
        status = outcome.status
        if (
            known
            and status not in (Status.UNSUPPORTED, Status.UNJUDGED)
            and (entries := known.matching(case.id))
        ):
            for entry in entries:
                add_to(self.known_failing if status in FAILING else self.known_passing, entry)
            if status in FAILING and known.excuses(entries, outcome):
                status = Status.KNOWN_FAILURE
            elif status in FAILING:
                outcome = replace(outcome, message=f"{outcome.message}\n{_CHANGED}")
        self.marks += MARKS[status]
        function, left, right = suite.cell(case)
        add_to(self.pairs.setdefault(function, {}).setdefault(f"{left}×{right}", {}), status.value)
        for (table, row, column), count in outcome.tallies.items():
            add_to(self.tables.setdefault(table, {}).setdefault(scrubbed(row), {}), column, count)
        for what in outcome.not_exercised:
            add_to(self.not_exercised, what)
        for what in outcome.unseen:
            add_to(self.unseen, what)
        if status is Status.UNSUPPORTED:
            add_reason(self.unsupported, scrubbed(outcome.message))
        if status in FAILING:
            traits = suite.description.traits(case)
            self.traits[outcome.kind] = self.traits.get(outcome.kind, traits) & traits
            self.failures.append(failure_of(case, outcome))
