"""The matmul suite behind the suite interface."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, cast

from numpy.typing import NDArray

from ...deferred import Arrays
from ...edition import Edition
from ...method import Question
from ...offline.forms import ExportedCase
from ...offline.smoke import Features
from ...outcome import Criteria, Outcome
from ...suite import Entry, Shape, Suite, Tier
from ...support import UNLIMITED, Support
from .. import scope
from ..elements.logical import operation
from ..messages import Operation, Request
from ..methods import EXECUTE, MATMUL
from ..revisions import REVISIONS, revision_named
from ..wording import AXES
from . import coverage, describe, export, files
from .case import MatmulCase
from .casefile import entries
from .generators import friendly, plan
from .judge import judge_logical, judge_tiles
from .search import shrink

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


class MatmulSuite(Suite[MatmulCase]):
    name = "matmul"
    asks = (EXECUTE, MATMUL)
    documents = MappingProxyType({1: files.Document})
    revisions = tuple(REVISIONS)
    axes = AXES

    def specification(self, edition: Edition) -> str:
        return revision_named(edition.revision).title

    def groups(self, tier: Tier, edition: Edition) -> list[str]:
        return plan.groups(tier)

    def build(self, group: str, edition: Edition) -> list[MatmulCase]:
        return plan.build(group, edition)

    def encode(self, group: str, cases: Sequence[MatmulCase]) -> tuple[files.Document, Arrays]:
        return files.encode(group, cases)

    def decode(
        self, group: str, document: files.Document, arrays: Arrays, edition: Edition
    ) -> list[MatmulCase]:
        return files.decode(group, document, arrays)

    def bins(self, tier: Tier, edition: Edition) -> Mapping[str, frozenset[str]]:
        return coverage.bins(tier)

    def covered(self, case: MatmulCase) -> Iterable[tuple[str, str]]:
        return coverage.covered(case)

    def checked(self, support: Support) -> Support:
        return scope.checked(support)

    def supports(self, case: MatmulCase, support: Support) -> bool:
        op = case.request.instruction
        return support.fits(op.m, op.n, op.k) and scope.inside(support, *self.cell(case), case.form.placement)

    def questions(
        self, case: MatmulCase, methods: frozenset[str], support: Support = UNLIMITED
    ) -> Sequence[Question]:
        if Request.method in methods:
            return (case.request,)
        return () if case.faults else (operation(case.product),)

    def judge(
        self, case: MatmulCase, questions: Sequence[Question], answers: Sequence[object], by: Criteria
    ) -> Outcome:
        return (judge_tiles if isinstance(questions[0], Request) else judge_logical)(case, answers[0], by)

    def shortfall(self, methods: frozenset[str]) -> str | None:
        logical = Operation.method in methods and Request.method not in methods
        return "the adapter takes only logical products" if logical else None

    def shape(self, case: MatmulCase) -> Shape | None:
        return None if case.faults else (case.form.m, case.form.n, case.form.k)

    def cell(self, case: MatmulCase) -> tuple[str, str, str]:
        return case.form.function.name, case.form.left.name, case.form.right.name

    def traits(self, case: MatmulCase) -> frozenset[str]:
        return describe.traits(case)

    def explain(self, case: MatmulCase) -> str:
        return describe.explain(case)

    def exported(self, case: MatmulCase, arithmetic: str) -> ExportedCase:
        return export.exported(case, arithmetic)

    def features(self, case: MatmulCase) -> Features:
        return export.features(case)

    def friendly_questions(self, edition: Edition) -> Sequence[Question]:
        return friendly.requests()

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

        return cases(support)
