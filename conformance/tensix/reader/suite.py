"""The Tensix suite behind the suite interface."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ...names import choose
from ...outcome import Criteria, Outcome
from ...suite import Arrays, Entry, Question, Suite, Tier
from ...support import Support
from ..messages import Program
from ..tiles import SIDE
from . import contract, describe, entries, files, plan, search
from .cases import TensixCase, make_case, make_cases
from .judge import judge

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


class TensixSuite(Suite[TensixCase, files.Document]):
    name = "tensix"
    revision = contract.REVISION
    methods = frozenset({Program.method})
    document = files.Document

    def groups(self, tier: Tier) -> list[str]:
        return [f"{self.name}/{group}" for group in (plan.FULL if tier == Tier.FULL else plan.CORE)]

    def build(self, group: str, seed: int) -> list[TensixCase]:
        return make_cases(plan.setups(group, seed))

    def encode(self, group: str, cases: Sequence[TensixCase]) -> tuple[files.Document, Arrays]:
        return files.encode(cases)

    def decode(self, group: str, document: files.Document, arrays: Arrays) -> list[TensixCase]:
        return files.decode(document, arrays)

    def bins(self, tier: Tier) -> Mapping[str, frozenset[str]]:
        return describe.bins(tier)

    def covered(self, case: TensixCase) -> Iterable[tuple[str, str]]:
        return describe.covered(case)

    def checked(self, support: Support) -> Support:
        if support.formats is None:
            return support
        names = [kind.name for kind in contract.B_FORMATS]
        return replace(support, formats=tuple(choose(name, names, "format of B") for name in support.formats))

    def supports(self, case: TensixCase, support: Support) -> bool:
        setup = case.setup
        known_format = support.formats is None or setup.b_format.name in support.formats
        return known_format and support.fits(SIDE * setup.mt, SIDE * setup.nt, SIDE * setup.kt)

    def questions(self, case: TensixCase, methods: frozenset[str]) -> Sequence[Question]:
        return (case.program,) if Program.method in methods else ()

    def judge(
        self, case: TensixCase, questions: Sequence[Question], answers: Sequence[object], by: Criteria
    ) -> Outcome:
        return judge(case, answers[0], by.level)

    def cell(self, case: TensixCase) -> tuple[str, str, str]:
        return "Tensix matmul", contract.A_FORMAT.name, case.setup.b_format.name

    def traits(self, case: TensixCase) -> frozenset[str]:
        return describe.traits(case)

    def explain(self, case: TensixCase) -> str:
        return describe.explain(case)

    def from_entry(self, name: str, entry: Entry, folder: Path, seed: int) -> TensixCase:
        return make_case(f"{self.name}/custom/{name}", entries.from_entry(entry, seed))

    def to_entry(self, case: TensixCase) -> Entry:
        return entries.to_entry(case.setup)

    def simpler(self, case: TensixCase) -> Iterator[TensixCase]:
        return map(partial(make_case, f"{self.name}/shrink"), search.simpler(case.setup))

    def strategy(self, support: Support) -> "SearchStrategy[TensixCase]":
        return search.setups(support).map(partial(make_case, f"{self.name}/fuzz"))
