"""The postprocess suite behind the suite interface."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...numerics.environment import in_default_environment
from ...suite.edition import Edition
from ...suite.method import Method, Question
from ...suite.outcome import Criteria, Outcome
from ...suite.record import (
    Codec,
    Description,
    Entries,
    Exporter,
    Generator,
    Judge,
    Search,
    Suite,
    one_by_one,
)
from ...suite.support import Support
from ..spec.loading import all_loadable
from ..spec.revisions import REVISIONS, revision_named
from ..wording import AXES, is_visible
from . import coverage, export, files, scope, wire
from .casefile import entries
from .cases.case import PostCase
from .generators import declared, plan
from .judge import SHOWN_BY, judge_logical, judge_tiles
from .logical import epilogues
from .messages import Epilogue, PostRequest
from .rules.modes import POST_RULES
from .search import shrink
from .variation import VARIATION
from .wording import describe
from .wording.differences import differences

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


def _needs_injection(case: PostCase) -> bool:
    active = case.request.pes[: len(case.setup.active_rows)]
    return not all_loadable(case.request.shared, [pe.sources for pe in active], case.setup.form.revision)


@in_default_environment
def _questions(case: PostCase, methods: frozenset[str], support: Support) -> Sequence[Question]:
    if PostRequest.method in methods:
        return (case.request,) if scope.keeps_p(case, support) else ()
    return () if case.faults else epilogues(case)


@in_default_environment
def _judge(case: PostCase, questions: Sequence[Question], answers: Sequence[object], by: Criteria) -> Outcome:
    if isinstance(questions[0], PostRequest):
        return judge_tiles(case, answers[0], by)
    return judge_logical(case, answers, by)


def _is_visible(trait: str, methods: frozenset[str]) -> bool:
    sees_tiles = PostRequest.method in methods
    return is_visible(trait, sees_tiles) and (sees_tiles or trait not in describe.OF_THE_INSTRUCTION)


def _strategy(support: Support, edition: Edition) -> "SearchStrategy[PostCase]":
    from .search.draw import cases

    return cases(support, edition)


SUITE = Suite[PostCase](
    name="postprocess",
    cell=lambda case: (case.setup.form.function.name, case.setup.form.left.name, case.setup.form.right.name),
    work=lambda case: None if case.faults else (case.setup.form.m, case.setup.form.n, case.setup.form.k),
    generator=Generator(
        specification=lambda edition: revision_named(edition.revision).title,
        groups=plan.groups,
        build=in_default_environment(declared.build),
        added=in_default_environment(declared.added),
        declaration_for=declared.declaration_for,
        bins=lambda _, edition: coverage.bins(POST_RULES[edition.revision]),
        covered=coverage.covered,
        revisions=tuple(REVISIONS),
    ),
    codec=Codec(
        documents={1: files.PostDocument},
        encode=files.encode,
        decode=lambda group, document, arrays, edition: files.decode(
            group, document, arrays, revision_named(edition.revision)
        ),
    ),
    judge=Judge(
        asks=(
            Method(PostRequest.method, wire.POSTPROCESS, export.INSTRUCTION, by_revision=True),
            Method(Epilogue.method, wire.EPILOGUE, by_revision=True),
        ),
        checked=scope.checked,
        names=scope.NAMES,
        supports=scope.inside,
        needs_injection=_needs_injection,
        questions=_questions,
        outcomes=one_by_one(_judge),
        incomplete_without=(PostRequest.method, "the adapter takes post-processing only as a plain function"),
        shown_by=SHOWN_BY,
        overhead=3,
    ),
    description=Description(
        explain=lambda case: f"{describe.explain(case)}\n\n{differences(case)}",
        traits=in_default_environment(describe.traits),
        is_visible=_is_visible,
        axes=AXES,
    ),
    export=Exporter(export.exported, export.features),
    entries=Entries(entries.PostEntry, entries.from_entry, entries.to_entry),
    search=Search(_strategy, shrink.simpler),
    variation=VARIATION,
)
