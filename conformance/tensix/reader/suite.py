"""The Tensix suite behind the suite interface."""

from functools import partial

from ...suite.method import Method
from ...suite.record import (
    Axes,
    Codec,
    Description,
    Entries,
    Exporter,
    Generator,
    Judge,
    Search,
    Suite,
    TableStyle,
    Tier,
    one_by_one,
)
from ..common import shape_of
from ..spec.messages import Program, TileFormat
from . import contract, declared, describe, entries, export, files, plan, scope, search, wire
from .cases import Refusal, TensixCase, make_case
from .judge import SHOWN_BY, TRAFFIC_TABLE, judge

_TRAFFIC_NOTE = "Sums over the cases that showed their traffic. ▲ marks more than the contract has."


SUITE = Suite[TensixCase](
    name="tensix",
    cell=lambda case: ("Tensix matmul", contract.A_FORMAT.name, case.setup.b_format.name),
    shape=lambda case: None if isinstance(case.expected, Refusal) else shape_of(case.setup),
    generator=Generator(
        specification=lambda _: contract.REVISION,
        groups=lambda tier: [f"tensix/{group}" for group in (plan.FULL if tier == Tier.FULL else plan.CORE)],
        build=declared.build,
        added=declared.added,
        declaration_for=declared.declaration_for,
        bins=lambda tier, _: describe.bins(tier),
        covered=describe.covered,
    ),
    codec=Codec(
        documents={1: files.ReaderDocument},
        encode=lambda _, cases: files.encode(cases),
        decode=lambda _group, document, arrays, _: files.decode(document, arrays),
    ),
    judge=Judge(
        asks=(Method(Program.method, wire.RUN_PROGRAM, export.PROGRAM),),
        supports=lambda case, support: scope.supports(case.setup, support),
        questions=lambda case, *_: (case.program,),
        outcomes=one_by_one(lambda case, _, answers, by: judge(case, answers[0], by.level)),
        shown_by=SHOWN_BY,
    ),
    description=Description(
        explain=describe.explain,
        traits=describe.traits,
        axes=Axes(types=list(TileFormat.__members__)),
        tables={TRAFFIC_TABLE: TableStyle("Layout and depth", _TRAFFIC_NOTE)},
    ),
    export=Exporter(lambda case, _: export.exported(case), export.features),
    entries=Entries(entries.ReaderEntry, entries.from_entry, lambda case: entries.to_entry(case.setup)),
    search=Search(
        lambda support, _: search.setups(support).map(partial(make_case, "tensix/fuzz")),
        lambda case: map(partial(make_case, "tensix/shrink"), search.simpler(case.setup)),
    ),
)
