"""The `tensix-gemm` suite behind the suite interface."""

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
    Tier,
    one_by_one,
)
from ...userfile.schema import written
from ..spec.messages import TileFormat
from ..spec.tiles import SIDE
from . import declared, describe, entries, export, files, plan, scope, search, wire
from .case import GemmSetup, TensixGemmCase, make_case
from .judge import SHOWN_BY, judge
from .messages import TensixGemm
from .tables import STYLES


def _cell(case: TensixGemmCase) -> tuple[str, str, str]:
    return (
        f"Tensix GEMM to {case.setup.c_format.name}",
        case.setup.a_format.name,
        case.setup.b_format.name,
    )


SUITE = Suite[TensixGemmCase](
    name="tensix-gemm",
    cell=_cell,
    shape=lambda case: (SIDE * case.setup.batch * case.setup.mt, SIDE * case.setup.nt, SIDE * case.setup.kt),
    generator=Generator(
        specification=lambda _: (
            "Blackhole's matrix unit, as ttsim 1.10.0 models it; tile bytes of ttnn 0.81.1"
        ),
        groups=lambda tier: [
            f"tensix-gemm/{group}" for group in (plan.FULL if tier == Tier.FULL else plan.CORE)
        ],
        build=declared.build,
        added=declared.added,
        declaration_for=declared.declaration_for,
        left_out=declared.left_out,
        bins=lambda tier, _: describe.bins(tier),
        covered=lambda case: describe.covered(case.setup),
    ),
    codec=Codec(
        documents={1: files.SetupsDocument},
        encode=lambda _, cases: (files.encode(cases), {}),
        decode=lambda group, document, *_: files.decode(group, document),
        deferred=lambda case: case.data,
    ),
    judge=Judge(
        asks=(Method(TensixGemm.method, wire.RUN_GEMM, export.GEMM),),
        checked=scope.checked,
        names=scope.NAMES,
        supports=lambda case, support: scope.supports(case.setup, support),
        questions=lambda case, _, support: (
            (case.gemm,) if scope.declares_features(case.setup, support) else ()
        ),
        outcomes=one_by_one(lambda case, _, answers, by: judge(case, answers[0], by.level)),
        shown_by=SHOWN_BY,
    ),
    description=Description(
        explain=describe.explain,
        traits=lambda case: describe.traits(case.setup),
        axes=Axes(types=list(TileFormat.__members__)),
        tables=STYLES,
    ),
    export=Exporter(lambda case, _: export.exported(case), lambda case: export.features(case.setup)),
    entries=Entries(GemmSetup, entries.from_entry, lambda case: written(case.setup)),
    search=Search(
        lambda support, _: search.setups(support).map(partial(make_case, "tensix-gemm/fuzz")),
        lambda case: map(partial(make_case, "tensix-gemm/shrink"), search.simpler(case.setup)),
    ),
)
