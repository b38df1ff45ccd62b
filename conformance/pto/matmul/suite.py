"""The matmul suite behind the suite interface."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ...outcome import Criteria, Outcome
from ...suite import Arrays, Entry, Question, Suite, Tier
from ...support import Support
from .. import scope
from ..messages import Operation, Request
from ..rules import REVISION
from . import coverage, describe, files
from .case import MatmulCase
from .casefile import entries
from .generators import plan
from .judge import judge_logical, judge_tiles
from .logical import operation
from .search import shrink

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


class MatmulSuite(Suite[MatmulCase, files.Document]):
    name = "matmul"
    revision = REVISION
    methods = frozenset({Request.method, Operation.method})
    document = files.Document

    def groups(self, tier: Tier) -> list[str]:
        return plan.groups(tier)

    def build(self, group: str, seed: int) -> list[MatmulCase]:
        return plan.build(group, seed)

    def encode(self, group: str, cases: Sequence[MatmulCase]) -> tuple[files.Document, Arrays]:
        return files.encode(group, cases)

    def decode(self, group: str, document: files.Document, arrays: Arrays) -> list[MatmulCase]:
        return files.decode(group, document, arrays)

    def bins(self, tier: Tier) -> Mapping[str, frozenset[str]]:
        return coverage.bins(tier)

    def covered(self, case: MatmulCase) -> Iterable[tuple[str, str]]:
        return coverage.covered(case)

    def checked(self, support: Support) -> Support:
        return scope.checked(support)

    def supports(self, case: MatmulCase, support: Support) -> bool:
        op = case.request.instruction
        return support.fits(op.m, op.n, op.k) and scope.inside(support, *self.cell(case), case.form.placement)

    def questions(self, case: MatmulCase, methods: frozenset[str]) -> Sequence[Question]:
        if Request.method in methods:
            return (case.request,)
        return () if case.faults else (operation(case.product),)

    def judge(
        self, case: MatmulCase, questions: Sequence[Question], answers: Sequence[object], by: Criteria
    ) -> Outcome:
        return (judge_tiles if isinstance(questions[0], Request) else judge_logical)(case, answers[0], by)

    def cell(self, case: MatmulCase) -> tuple[str, str, str]:
        return case.form.function.name, case.form.left.name, case.form.right.name

    def traits(self, case: MatmulCase) -> frozenset[str]:
        return describe.traits(case)

    def explain(self, case: MatmulCase) -> str:
        return describe.explain(case)

    def from_entry(self, name: str, entry: Entry, folder: Path, seed: int) -> MatmulCase:
        return entries.from_entry(name, entry, folder, seed)

    def to_entry(self, case: MatmulCase) -> Entry:
        return entries.to_entry(case)

    def simpler(self, case: MatmulCase) -> Iterator[MatmulCase]:
        return shrink.simpler(case)

    def strategy(self, support: Support) -> "SearchStrategy[MatmulCase]":
        from .search.draw import cases

        return cases(support)
