"""The postprocess suite behind the suite interface."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, cast

from numpy.typing import NDArray

from ...numerics.environment import in_default_environment
from ...suite.deferred import Arrays
from ...suite.edition import Edition
from ...suite.method import Method, Question
from ...suite.offline.forms import ExportedCase
from ...suite.offline.smoke import Features
from ...suite.outcome import Criteria, Outcome
from ...suite.record import Entry, Shape, Suite, Tier
from ...suite.support import UNLIMITED, Support
from ..spec.loading import loadable
from ..spec.revisions import REVISIONS, revision_named
from ..wording import AXES, is_visible
from . import coverage, export, files, scope, wire
from .casefile import entries
from .cases.case import PostCase
from .generators import friendly, plan
from .judge import SHOWN_BY, judge_logical, judge_tiles
from .logical import epilogues
from .messages import Epilogue, PostRequest
from .rules.modes import POST_RULES
from .search import shrink
from .wording import describe
from .wording.differences import differences

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


class PostprocessSuite(Suite[PostCase]):
    name = "postprocess"
    asks = (
        Method(PostRequest.method, wire.POSTPROCESS, export.INSTRUCTION, by_revision=True),
        Method(Epilogue.method, wire.EPILOGUE, by_revision=True),
    )
    documents = MappingProxyType({1: files.Document})
    revisions = tuple(REVISIONS)
    axes = AXES
    shown_by = MappingProxyType(SHOWN_BY)
    overhead = 3

    def specification(self, edition: Edition) -> str:
        return revision_named(edition.revision).title

    def groups(self, tier: Tier, edition: Edition) -> list[str]:
        return plan.groups(tier, edition)

    @in_default_environment
    def build(self, group: str, edition: Edition) -> list[PostCase]:
        return plan.build(group, edition)

    def encode(self, group: str, cases: Sequence[PostCase]) -> tuple[files.Document, Arrays]:
        return files.encode(group, cases)

    def decode(
        self, group: str, document: files.Document, arrays: Arrays, edition: Edition
    ) -> list[PostCase]:
        return files.decode(group, document, arrays, revision_named(edition.revision))

    def bins(self, tier: Tier, edition: Edition) -> Mapping[str, frozenset[str]]:
        return coverage.bins(POST_RULES[edition.revision])

    def covered(self, case: PostCase) -> Iterable[tuple[str, str]]:
        return coverage.covered(case)

    def checked(self, support: Support) -> Support:
        return scope.checked(support)

    def supports(self, case: PostCase, support: Support) -> bool:
        return scope.inside(case, support)

    def needs_injection(self, case: PostCase) -> bool:
        if not case.faults:
            return False
        active = case.request.pes[: len(case.setup.active_rows)]
        return not all(
            loadable(tile, False, case.setup.form.revision) for pe in active for tile in pe.sources
        )

    @in_default_environment
    def questions(
        self, case: PostCase, methods: frozenset[str], support: Support = UNLIMITED
    ) -> Sequence[Question]:
        if PostRequest.method in methods:
            return (case.request,) if scope.keeps_p(case, support) else ()
        return () if case.faults else epilogues(case)

    @in_default_environment
    def judge(
        self, case: PostCase, questions: Sequence[Question], answers: Sequence[object], by: Criteria
    ) -> Outcome:
        if isinstance(questions[0], PostRequest):
            return judge_tiles(case, answers[0], by)
        return judge_logical(case, answers, by)

    def shortfall(self, methods: frozenset[str]) -> str | None:
        logical = Epilogue.method in methods and PostRequest.method not in methods
        return "the adapter takes post-processing only as a plain function" if logical else None

    def extent(self, case: PostCase) -> Shape | None:
        form = case.setup.form
        return None if case.faults else (form.m, form.n, form.k)

    def cell(self, case: PostCase) -> tuple[str, str, str]:
        form = case.setup.form
        return form.function.name, form.left.name, form.right.name

    @in_default_environment
    def traits(self, case: PostCase) -> frozenset[str]:
        return describe.traits(case)

    def is_visible(self, trait: str, methods: frozenset[str]) -> bool:
        sees_tiles = PostRequest.method in methods
        return is_visible(trait, sees_tiles) and (sees_tiles or trait not in describe.OF_THE_INSTRUCTION)

    def explain(self, case: PostCase) -> str:
        return f"{describe.explain(case)}\n\n{differences(case)}"

    def exported(self, case: PostCase, arithmetic: str) -> ExportedCase:
        return export.exported(case)

    def features(self, case: PostCase) -> Features:
        return export.features(case)

    def friendly_questions(self, edition: Edition) -> Sequence[Question]:
        return friendly.requests(POST_RULES[edition.revision])

    def numbers(self, question: Question, answer: Any) -> NDArray[Any] | None:
        return friendly.numbers(cast(PostRequest, question), answer)

    def from_entry(self, name: str, entry: Entry, folder: Path, edition: Edition) -> PostCase:
        return entries.from_entry(name, entry, folder, edition)

    def to_entry(self, case: PostCase) -> Entry:
        return entries.to_entry(case)

    def simpler(self, case: PostCase) -> Iterator[PostCase]:
        return shrink.simpler(case)

    def strategy(self, support: Support, edition: Edition) -> "SearchStrategy[PostCase]":
        from .search.draw import cases

        return cases(support, edition)
