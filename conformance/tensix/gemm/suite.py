"""The `tensix-gemm` suite behind the suite interface."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, cast

from msgspec.structs import replace
from numpy.typing import NDArray

from ...suite.deferred import Arrays, Deferred
from ...suite.edition import Edition
from ...suite.method import Method, Question
from ...suite.offline.forms import ExportedCase
from ...suite.offline.smoke import Features
from ...suite.outcome import Criteria, Outcome
from ...suite.record import Axes, Entry, Shape, Suite, Tier
from ...suite.support import UNLIMITED, Support
from ..spec.messages import TileFormat
from ..spec.tiles import SIDE, unpack_tiles
from . import describe, entries, export, files, plan, scope, search, wire
from .case import GemmCase, Setup, make_case
from .judge import SHOWN_BY, judge
from .messages import TensixGemm
from .tables import STYLES

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


class TensixGemmSuite(Suite[GemmCase]):
    name = "tensix-gemm"
    asks = (Method(TensixGemm.method, wire.RUN_GEMM, export.GEMM),)
    documents = MappingProxyType({1: files.Document})
    axes = Axes(types=list(TileFormat.__members__))
    shown_by = MappingProxyType(SHOWN_BY)
    tables = MappingProxyType(STYLES)

    def specification(self, edition: Edition) -> str:
        return "Blackhole's matrix unit, as ttsim 1.10.0 models it; tile bytes of ttnn 0.81.1"

    def groups(self, tier: Tier, edition: Edition) -> list[str]:
        return [f"{self.name}/{group}" for group in (plan.FULL if tier == Tier.FULL else plan.CORE)]

    def build(self, group: str, edition: Edition) -> list[GemmCase]:
        return [make_case(group, setup) for setup in plan.setups(group, edition.seed)]

    def encode(self, group: str, cases: Sequence[GemmCase]) -> tuple[files.Document, Arrays]:
        return files.encode(cases), {}

    def decode(
        self, group: str, document: files.Document, arrays: Arrays, edition: Edition
    ) -> list[GemmCase]:
        return files.decode(group, document)

    def deferred(self, case: GemmCase) -> Deferred:
        return case.data

    def bins(self, tier: Tier, edition: Edition) -> Mapping[str, frozenset[str]]:
        return describe.bins(tier)

    def covered(self, case: GemmCase) -> Iterable[tuple[str, str]]:
        return describe.covered(case.setup)

    def checked(self, support: Support) -> Support:
        return scope.checked(support)

    def supports(self, case: GemmCase, support: Support) -> bool:
        return scope.supports(case.setup, support)

    def questions(
        self, case: GemmCase, methods: frozenset[str], support: Support = UNLIMITED
    ) -> Sequence[Question]:
        return (case.gemm,) if TensixGemm.method in methods else ()

    def judge(
        self, case: GemmCase, questions: Sequence[Question], answers: Sequence[object], by: Criteria
    ) -> Outcome:
        return judge(case, answers[0], by.level)

    def shape(self, case: GemmCase) -> Shape:
        return SIDE * case.setup.mt, SIDE * case.setup.nt, SIDE * case.setup.kt

    def cell(self, case: GemmCase) -> tuple[str, str, str]:
        return (
            f"Tensix GEMM to {case.setup.c_format.name}",
            case.setup.a_format.name,
            case.setup.b_format.name,
        )

    def traits(self, case: GemmCase) -> frozenset[str]:
        return describe.traits(case.setup)

    def explain(self, case: GemmCase) -> str:
        return describe.explain(case)

    def exported(self, case: GemmCase, arithmetic: str) -> ExportedCase:
        return export.exported(case)

    def features(self, case: GemmCase) -> Features:
        return export.features(case.setup)

    def friendly_questions(self, edition: Edition) -> Sequence[Question]:
        square = Setup(4, 4, 4, (2, 2))
        return [make_case(self.name, replace(square, dst_bits=width)).gemm for width in plan.DST_WIDTHS]

    def numbers(self, question: Question, answer: Any) -> NDArray[Any] | None:
        gemm = cast(TensixGemm, question)
        return (
            None
            if answer.c is None
            else unpack_tiles(answer.c, gemm.c_format, (SIDE * gemm.mt, SIDE * gemm.nt))
        )

    def from_entry(self, name: str, entry: Entry, folder: Path, edition: Edition) -> GemmCase:
        return make_case(f"{self.name}/custom/{name}", entries.from_entry(entry, edition.seed))

    def to_entry(self, case: GemmCase) -> Entry:
        return entries.to_entry(case.setup)

    def simpler(self, case: GemmCase) -> Iterator[GemmCase]:
        return map(partial(make_case, f"{self.name}/shrink"), search.simpler(case.setup))

    def strategy(self, support: Support, edition: Edition) -> "SearchStrategy[GemmCase]":
        return search.setups(support).map(partial(make_case, f"{self.name}/fuzz"))
