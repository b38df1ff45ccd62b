"""The matmul suite behind the suite interface."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, cast

from numpy.typing import NDArray

from ...product.judging.judge import judge_results
from ...product.judging.logical import logical_result, operation
from ...product.symptoms import symptoms
from ...suite.deferred import Arrays, Deferred
from ...suite.edition import Edition
from ...suite.excerpt import Excerpt
from ...suite.method import Question
from ...suite.offline.forms import ExportedCase
from ...suite.offline.smoke import Features
from ...suite.outcome import Criteria, Outcome, Symptom
from ...suite.record import Answered, Entry, Shape, Suite, Tier
from ...suite.support import UNLIMITED, Support
from .. import scope
from ..exchange.answers import UNTOUCHED_D
from ..exchange.methods import EXECUTE, MATMUL
from ..spec.loading import loadable
from ..spec.messages import Operation, Request
from ..spec.revisions import REVISIONS, revision_named
from ..wording import AXES, is_visible
from . import coverage, describe, export, files
from .case import MatmulCase
from .casefile import entries
from .differences import differences
from .generators import friendly, plan
from .judge import tiles_result
from .search import shrink

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

_LOGICAL = ("layouts and operand streams", "rejection of illegal instructions")


class MatmulSuite(Suite[MatmulCase]):
    name = "matmul"
    asks = (EXECUTE, MATMUL)
    documents = MappingProxyType({1: files.DocumentV1, 2: files.Document})
    revisions = tuple(REVISIONS)
    axes = AXES
    shown_by = MappingProxyType(UNTOUCHED_D)

    def specification(self, edition: Edition) -> str:
        return revision_named(edition.revision).title

    def groups(self, tier: Tier, edition: Edition) -> list[str]:
        return plan.groups(tier)

    def build(self, group: str, edition: Edition) -> list[MatmulCase]:
        return plan.build(group, edition)

    def encode(
        self, group: str, cases: Sequence[MatmulCase]
    ) -> tuple[files.Document | files.DocumentV1, Arrays]:
        return files.encode(group, cases)

    def decode(
        self, group: str, document: files.Document | files.DocumentV1, arrays: Arrays, edition: Edition
    ) -> list[MatmulCase]:
        return files.decode(group, document, arrays, edition)

    def deferred(self, case: MatmulCase) -> Deferred | None:
        return case.stored if isinstance(case.stored, Deferred) else None

    def bins(self, tier: Tier, edition: Edition) -> Mapping[str, frozenset[str]]:
        return coverage.bins(tier, edition)

    def covered(self, case: MatmulCase) -> Iterable[tuple[str, str]]:
        return coverage.covered(case)

    def checked(self, support: Support) -> Support:
        return scope.checked(support)

    def supports(self, case: MatmulCase, support: Support) -> bool:
        op = case.request.instruction if case.faults else case.form  # a defect may lie in these fields
        inside = scope.inside(support, *self.cell(case), case.form.placement, op.cscale)
        return inside and support.fits(op.m, op.n, op.k)

    def needs_injection(self, case: MatmulCase) -> bool:
        if not case.faults:
            return False
        request, revision = case.request, case.form.revision
        active = [pe for pe in request.pes if pe.destination.rows] or request.pes
        return not (
            all(loadable(tile, True, revision) for tile in request.shared)
            and all(loadable(tile, False, revision) for pe in active for tile in pe.sources)
        )

    def questions(
        self, case: MatmulCase, methods: frozenset[str], support: Support = UNLIMITED
    ) -> Sequence[Question]:
        op = case.request.instruction if case.faults else case.form
        # Tiles cannot be padded, so a backend that needs multiples gets other sizes only in logical form.
        if Request.method in methods and support.padded(op.m, op.n, op.k) == (op.m, op.n, op.k):
            return (case.request,)
        return () if case.faults or Operation.method not in methods else (operation(case.product, support),)

    def judge(
        self, case: MatmulCase, questions: Sequence[Question], answers: Sequence[object], by: Criteria
    ) -> Outcome:
        return self.judge_all([(case, questions, answers)], by)[0]

    def judge_all(self, answered: Sequence[Answered[MatmulCase]], by: Criteria) -> list[Outcome]:
        results = [
            logical_result(case, asked[0], given[0], _LOGICAL)
            if isinstance(asked[0], Operation)
            else tiles_result(case, given[0])
            for case, asked, given in answered
        ]
        return judge_results(results, by)

    def shortfall(self, methods: frozenset[str]) -> str | None:
        logical = Operation.method in methods and Request.method not in methods
        return "the adapter takes only logical products" if logical else None

    def shape(self, case: MatmulCase) -> Shape | None:
        return None if case.faults else (case.form.m, case.form.n, case.form.k)

    def cell(self, case: MatmulCase) -> tuple[str, str, str]:
        return case.form.function.name, case.form.left.name, case.form.right.name

    def traits(self, case: MatmulCase) -> frozenset[str]:
        return describe.traits(case)

    def is_visible(self, trait: str, methods: frozenset[str]) -> bool:
        return is_visible(trait, Request.method in methods)

    def symptoms(self, case: MatmulCase, excerpt: Excerpt, by: Criteria) -> Sequence[Symptom]:
        return symptoms(case, excerpt, by)

    def explain(self, case: MatmulCase) -> str:
        return f"{describe.explain(case)}\n\n{differences(case)}"

    def exported(self, case: MatmulCase, arithmetic: str) -> ExportedCase:
        return export.exported(case, arithmetic)

    def features(self, case: MatmulCase) -> Features:
        return export.features(case)

    def friendly_questions(self, edition: Edition) -> Sequence[Question]:
        return friendly.requests(revision_named(edition.revision))

    def numbers(self, question: Question, answer: Any) -> NDArray[Any] | None:
        return friendly.numbers(cast(Request, question), answer)

    def from_entry(self, name: str, entry: Entry, folder: Path, edition: Edition) -> MatmulCase:
        return entries.from_entry(name, entry, folder, edition)

    def to_entry(self, case: MatmulCase) -> Entry:
        return entries.to_entry(case)

    def simpler(self, case: MatmulCase) -> Iterator[MatmulCase]:
        return shrink.simpler(case)

    def strategy(self, support: Support, edition: Edition) -> "SearchStrategy[MatmulCase]":
        from .search.draw import cases

        return cases(support, revision_named(edition.revision))
