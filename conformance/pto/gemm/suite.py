"""The gemm suite behind the suite interface."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from msgspec.structs import replace

from ...product.judging.judge import judge_results
from ...suite.edition import Edition
from ...suite.outcome import Criteria, Outcome
from ...suite.record import (
    Answered,
    Codec,
    Description,
    Entries,
    Generator,
    Judge,
    Search,
    Suite,
)
from ...suite.support import Support
from .. import scope
from ..exchange.logical import logical_result, operation
from ..exchange.methods import MATMUL
from ..matmul.form import Form
from ..spec.messages import Operation
from ..spec.rules import Placement
from ..wording import AXES, is_visible
from . import coverage, describe, entries, files, plan, search
from .case import GemmCase, drawn

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


def _inside(support: Support, form: Form) -> bool:
    function, left, right = (part.name for part in form.signature)
    anywhere = replace(support, placements=None)  # a logical product lies in no register
    inside = scope.inside(anywhere, function, left, right, Placement.LOCAL, form.cscale)
    return inside and support.fits(*form.sizes)


def _judge_all(answered: Sequence[Answered[GemmCase]], by: Criteria) -> list[Outcome]:
    results = [logical_result(case, cast(Operation, asked[0]), given[0]) for case, asked, given in answered]
    return judge_results(results, by)


def _strategy(support: Support, edition: Edition) -> "SearchStrategy[GemmCase]":
    return search.fresh(
        support, lambda form: SUITE.scope(drawn("gemm", "exact", form, 0), support) is not None
    )


SUITE: Suite[GemmCase] = Suite(
    name="gemm",
    cell=lambda case: (case.form.function.name, case.form.left.name, case.form.right.name),
    shape=lambda case: case.form.sizes,
    generator=Generator(
        specification=lambda _: "the arithmetic of PTO's matrix functions",
        groups=plan.groups,
        build=plan.build,
        added=plan.added,
        declaration_for=plan.declaration_for,
        bins=lambda *_: coverage.bins(),
        covered=coverage.covered,
    ),
    codec=Codec(
        documents={1: files.GemmDocument},
        encode=lambda _, cases: (files.encode(cases), {}),
        decode=lambda group, document, *_: files.decode(group, document),
        deferred=lambda case: case.data,
    ),
    judge=Judge(
        asks=(MATMUL,),
        checked=scope.checked,
        supports=lambda case, support: _inside(support, case.form),
        questions=lambda case, _, support: (operation(case.form.function, case.product, support),),
        outcomes=_judge_all,
        batches=True,
    ),
    description=Description(
        explain=describe.explain,
        traits=describe.traits,
        is_visible=lambda trait, _: is_visible(trait, sees_tiles=False),
        axes=AXES,
    ),
    entries=Entries(entries.GemmEntry, entries.from_entry, entries.to_entry),
    search=Search(_strategy, search.simpler),
    variation=search.VARIATION,
)
