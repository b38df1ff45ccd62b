"""The Tensix suite behind the suite interface."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, cast

from msgspec.structs import replace
from numpy.typing import NDArray

from ...suite.deferred import Arrays
from ...suite.edition import Edition
from ...suite.method import Method, Question
from ...suite.offline.forms import ExportedCase
from ...suite.offline.smoke import Features
from ...suite.outcome import Criteria, Outcome
from ...suite.record import Axes, Entry, Shape, Suite, TableStyle, Tier
from ...suite.support import UNLIMITED, Support
from ...userfile.names import choose
from ..spec.messages import Program, TileFormat
from ..spec.tiles import SIDE, unpack_tiles
from . import contract, describe, entries, export, files, plan, search, wire
from .cases import Refusal, Setup, TensixCase, make_case, make_cases
from .judge import SHOWN_BY, TRAFFIC_TABLE, judge

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

_TRAFFIC_NOTE = "Sums over the cases that showed their traffic. ▲ marks more than the contract has."


class TensixSuite(Suite[TensixCase]):
    name = "tensix"
    asks = (Method(Program.method, wire.RUN_PROGRAM, export.PROGRAM),)
    documents = MappingProxyType({1: files.Document})
    axes = Axes(types=list(TileFormat.__members__))
    shown_by = MappingProxyType(SHOWN_BY)
    tables = MappingProxyType({TRAFFIC_TABLE: TableStyle("Layout and depth", _TRAFFIC_NOTE)})

    def specification(self, edition: Edition) -> str:
        return contract.REVISION

    def groups(self, tier: Tier, edition: Edition) -> list[str]:
        return [f"{self.name}/{group}" for group in (plan.FULL if tier == Tier.FULL else plan.CORE)]

    def build(self, group: str, edition: Edition) -> list[TensixCase]:
        return make_cases(plan.setups(group, edition.seed))

    def encode(self, group: str, cases: Sequence[TensixCase]) -> tuple[files.Document, Arrays]:
        return files.encode(cases)

    def decode(
        self, group: str, document: files.Document, arrays: Arrays, edition: Edition
    ) -> list[TensixCase]:
        return files.decode(document, arrays)

    def bins(self, tier: Tier, edition: Edition) -> Mapping[str, frozenset[str]]:
        return describe.bins(tier, edition.release)

    def covered(self, case: TensixCase) -> Iterable[tuple[str, str]]:
        return describe.covered(case)

    def checked(self, support: Support) -> Support:
        if support.formats is None:
            return support
        # One declaration serves both Tensix suites, and the other also has Float32.
        names = TileFormat.__members__
        return replace(support, formats=tuple(choose(name, names, "format of B") for name in support.formats))

    def supports(self, case: TensixCase, support: Support) -> bool:
        setup = case.setup
        known_format = support.formats is None or setup.b_format.name in support.formats
        shape = SIDE * setup.mt, SIDE * setup.nt, SIDE * setup.kt
        return known_format and support.fits(*shape) and support.padded(*shape) == shape

    def questions(
        self, case: TensixCase, methods: frozenset[str], support: Support = UNLIMITED
    ) -> Sequence[Question]:
        return (case.program,) if Program.method in methods else ()

    def judge(
        self, case: TensixCase, questions: Sequence[Question], answers: Sequence[object], by: Criteria
    ) -> Outcome:
        return judge(case, answers[0], by.level)

    def shape(self, case: TensixCase) -> Shape | None:
        setup = case.setup
        return (
            None
            if isinstance(case.expected, Refusal)
            else (SIDE * setup.mt, SIDE * setup.nt, SIDE * setup.kt)
        )

    def cell(self, case: TensixCase) -> tuple[str, str, str]:
        return "Tensix matmul", contract.A_FORMAT.name, case.setup.b_format.name

    def traits(self, case: TensixCase) -> frozenset[str]:
        return describe.traits(case)

    def explain(self, case: TensixCase) -> str:
        return describe.explain(case)

    def exported(self, case: TensixCase, arithmetic: str) -> ExportedCase:
        return export.exported(case)

    def features(self, case: TensixCase) -> Features:
        return export.features(case)

    def friendly_questions(self, edition: Edition) -> Sequence[Question]:
        setups = (
            Setup(2, 2, 2, 2, n_major=n_major, b_format=b_format)
            for n_major in (False, True)
            for b_format in contract.B_FORMATS
        )
        return [make_case(self.name, setup).program for setup in setups]

    def numbers(self, question: Question, answer: Any) -> NDArray[Any] | None:
        program = cast(Program, question)
        shape = SIDE * program.mt, SIDE * program.nt
        return None if answer.c is None else unpack_tiles(answer.c, contract.C_FORMAT, shape)

    def from_entry(self, name: str, entry: Entry, folder: Path, edition: Edition) -> TensixCase:
        return make_case(f"{self.name}/custom/{name}", entries.from_entry(entry, edition.seed))

    def to_entry(self, case: TensixCase) -> Entry:
        return entries.to_entry(case.setup)

    def simpler(self, case: TensixCase) -> Iterator[TensixCase]:
        return map(partial(make_case, f"{self.name}/shrink"), search.simpler(case.setup))

    def strategy(self, support: Support, edition: Edition) -> "SearchStrategy[TensixCase]":
        return search.setups(support).map(partial(make_case, f"{self.name}/fuzz"))
