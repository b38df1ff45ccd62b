"""The gemm suite behind the suite interface."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, NoReturn, cast

from msgspec.structs import replace

from ...errors import InputError
from ...product.judging.judge import judge_results
from ...product.judging.logical import logical_result, operation
from ...product.outline import Outline
from ...product.symptoms import symptoms
from ...suite.deferred import Arrays, Deferred
from ...suite.edition import Edition
from ...suite.excerpt import Excerpt
from ...suite.method import Question
from ...suite.outcome import Criteria, Outcome, Symptom
from ...suite.record import Answered, Entry, Shape, Suite, Tier
from ...suite.support import UNLIMITED, Support
from .. import scope
from ..exchange.methods import MATMUL
from ..spec.messages import Operation
from ..spec.rules import Placement
from ..wording import AXES, is_visible
from . import coverage, describe, entries, files, plan, search
from .case import GemmCase, drawn

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


def _inside(support: Support, outline: Outline) -> bool:
    function, left, right = (part.name for part in outline.signature)
    anywhere = replace(support, placements=None)  # a logical product lies in no register
    inside = scope.inside(anywhere, function, left, right, Placement.LOCAL, outline.cscale)
    return inside and support.fits(*outline.sizes)


class GemmSuite(Suite[GemmCase]):
    name = "gemm"
    asks = (MATMUL,)
    documents = MappingProxyType({1: files.Document})
    axes = AXES

    def specification(self, edition: Edition) -> str:
        return "the arithmetic of PTO's matrix functions"

    def groups(self, tier: Tier, edition: Edition) -> list[str]:
        return plan.groups(tier)

    def build(self, group: str, edition: Edition) -> list[GemmCase]:
        return plan.build(group, edition.seed)

    def encode(self, group: str, cases: Sequence[GemmCase]) -> tuple[files.Document, Arrays]:
        return files.encode(cases), {}

    def decode(
        self, group: str, document: files.Document, arrays: Arrays, edition: Edition
    ) -> list[GemmCase]:
        return files.decode(group, document)

    def deferred(self, case: GemmCase) -> Deferred:
        return case.data

    def bins(self, tier: Tier, edition: Edition) -> Mapping[str, frozenset[str]]:
        return coverage.bins()

    def covered(self, case: GemmCase) -> Iterable[tuple[str, str]]:
        return coverage.covered(case)

    def checked(self, support: Support) -> Support:
        return scope.checked(support)

    def supports(self, case: GemmCase, support: Support) -> bool:
        return _inside(support, case.outline)

    def questions(
        self, case: GemmCase, methods: frozenset[str], support: Support = UNLIMITED
    ) -> Sequence[Question]:
        return (operation(case.product, support),)

    def judge(
        self, case: GemmCase, questions: Sequence[Question], answers: Sequence[object], by: Criteria
    ) -> Outcome:
        return self.judge_all([(case, questions, answers)], by)[0]

    def judge_all(self, answered: Sequence[Answered[GemmCase]], by: Criteria) -> list[Outcome]:
        results = [
            logical_result(case, cast(Operation, asked[0]), given[0]) for case, asked, given in answered
        ]
        return judge_results(results, by)

    def shape(self, case: GemmCase) -> Shape:
        return case.outline.sizes

    def cell(self, case: GemmCase) -> tuple[str, str, str]:
        return case.outline.function.name, case.outline.left.name, case.outline.right.name

    def traits(self, case: GemmCase) -> frozenset[str]:
        return describe.traits(case)

    def is_visible(self, trait: str, methods: frozenset[str]) -> bool:
        return is_visible(trait, sees_tiles=False)

    def symptoms(self, case: GemmCase, excerpt: Excerpt, by: Criteria) -> Sequence[Symptom]:
        return symptoms(case, excerpt, by)

    def explain(self, case: GemmCase) -> str:
        return describe.explain(case)

    def exported(self, case: GemmCase, arithmetic: str) -> NoReturn:
        raise InputError(
            "an export holds instructions and their tiles, and no tile holds a product of the gemm suite; "
            "`tilecert generate --suite gemm --arrays -o FOLDER` writes its matrices for numpy"
        )

    def from_entry(self, name: str, entry: Entry, folder: Path, edition: Edition) -> GemmCase:
        return entries.from_entry(name, entry, folder, edition.seed)

    def to_entry(self, case: GemmCase) -> Entry:
        return entries.to_entry(case)

    def simpler(self, case: GemmCase) -> Iterator[GemmCase]:
        return search.simpler(case)

    def strategy(self, support: Support, edition: Edition) -> "SearchStrategy[GemmCase]":
        return search.fresh(
            support, lambda outline: self.scope(drawn(self.name, "exact", outline, 0), support) is not None
        )
