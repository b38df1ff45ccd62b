"""The matmul suite behind the suite interface."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from ...product.judging.judge import judge_results
from ...suite.deferred import Deferred
from ...suite.edition import Edition
from ...suite.method import Question
from ...suite.outcome import Criteria, Outcome
from ...suite.record import (
    Answered,
    Codec,
    Description,
    Entries,
    Exporter,
    Generator,
    Judge,
    Search,
    Suite,
)
from ...suite.support import Support
from .. import scope
from ..exchange.answers import UNTOUCHED_D
from ..exchange.logical import logical_result, operation
from ..exchange.methods import EXECUTE, MATMUL
from ..spec.loading import Descriptor, all_loadable
from ..spec.messages import DataType, Function, Operation, Request
from ..spec.revisions import REVISIONS, revision_named
from ..wording import AXES, is_visible
from . import coverage, describe, export, files
from .case import MatmulCase
from .casefile import entries
from .differences import differences
from .form import slots
from .generators import declared, plan
from .judge import tiles_result
from .legality import NO_SUCH_TILE_POINT
from .search import shrink
from .variation import VARIATION

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

_LOGICAL = ("layouts and operand streams", "rejection of illegal instructions")


def _supports(case: MatmulCase, support: Support) -> bool:
    if not scope.inside(support, *_cell(case), case.form.placement):
        return False
    op = case.request.instruction if case.faults else case.form  # a defect may lie in these fields
    inside = (support.cscale or not op.cscale) and support.fits(op.m, op.n, op.k)
    return inside and scope.holds_tiles(support, _tiles(case))


def _tiles(case: MatmulCase) -> Iterator[Descriptor]:
    """PE 0 has the largest. A legal case need not build its data for them."""
    tiles = case.request if case.faults else slots(case.form)
    yield from (*tiles.shared, *tiles.pes[0].sources, tiles.pes[0].destination)


def _needs_injection(case: MatmulCase) -> bool:
    tiles = case.request if case.faults else slots(case.form)
    active = [pe.sources for pe in tiles.pes if pe.destination.rows] or [tiles.pes[0].sources]
    return not all_loadable(tiles.shared, active, case.form.revision)


def _questions(case: MatmulCase, methods: frozenset[str], support: Support) -> Sequence[Question]:
    op = case.request.instruction if case.faults else case.form
    # Tiles cannot be padded, so a backend that needs multiples gets other sizes only in logical form.
    if Request.method in methods and support.padded(op.m, op.n, op.k) == (op.m, op.n, op.k):
        return (case.request,)
    return (
        ()
        if case.faults or Operation.method not in methods
        else (operation(case.form.function, case.product, support),)
    )


def _judge_all(answered: Sequence[Answered[MatmulCase]], by: Criteria) -> list[Outcome]:
    results = [
        logical_result(case, asked[0], given[0], _LOGICAL)
        if isinstance(asked[0], Operation)
        else tiles_result(case, given[0], by)
        for case, asked, given in answered
    ]
    return judge_results(results, by)


def _cell(case: MatmulCase) -> tuple[str, str, str]:
    return _names(case.form.signature)


@cache
def _names(signature: tuple[Function, DataType, DataType]) -> tuple[str, str, str]:
    function, left, right = signature
    return function.name, left.name, right.name


def _strategy(support: Support, edition: Edition) -> "SearchStrategy[MatmulCase]":
    from .search.draw import cases

    return cases(support, revision_named(edition.revision))


SUITE = Suite[MatmulCase](
    name="matmul",
    cell=_cell,
    shape=lambda case: None if case.faults else (case.form.m, case.form.n, case.form.k),
    generator=Generator(
        specification=lambda edition: revision_named(edition.revision).title,
        groups=plan.groups,
        build=declared.build,
        added=declared.added,
        declaration_for=declared.declaration_for,
        bins=coverage.bins,
        covered=coverage.covered,
        revisions=tuple(REVISIONS),
    ),
    codec=Codec(
        documents={1: files.MatmulDocumentV1, 2: files.MatmulDocument},
        encode=files.encode,
        decode=files.decode,
        deferred=lambda case: case.stored if isinstance(case.stored, Deferred) else None,
    ),
    judge=Judge(
        asks=(EXECUTE, MATMUL),
        checked=scope.checked,
        names=scope.NAMES,
        withdrawn=lambda case: case.open_point == NO_SUCH_TILE_POINT,
        supports=_supports,
        needs_injection=_needs_injection,
        questions=_questions,
        outcomes=_judge_all,
        batches=True,
        incomplete_without=(Request.method, "the adapter takes only logical products"),
        shown_by=UNTOUCHED_D,
    ),
    description=Description(
        explain=lambda case: f"{describe.explain(case)}\n\n{differences(case)}",
        traits=describe.traits,
        is_visible=lambda trait, methods: is_visible(trait, Request.method in methods),
        axes=AXES,
    ),
    export=Exporter(export.exported, export.features),
    entries=Entries(entries.MatmulEntry, entries.from_entry, entries.to_entry),
    search=Search(_strategy, shrink.simpler),
    variation=VARIATION,
)
