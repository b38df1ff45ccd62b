"""A case of any of the three suites, as a program sees it."""

from dataclasses import dataclass

from ...suite.record import Case
from ..legality.cases import LegalityCase
from ..legality.stimulus import request_for
from ..matmul.case import MatmulCase
from ..matmul.form import LOCAL_CAPACITY, POOL_BYTES
from ..postprocess.cases.case import PostCase
from ..postprocess.messages import PostFields, PostPe, PostRequest
from ..spec.loading import loadable
from ..spec.messages import Request
from ..spec.reasons import why_rejected
from ..spec.revisions import REVISIONS, Revision
from ..spec.rules import MAX_DIMENSION

SUITES = ("legality", "matmul", "postprocess")
_PLAIN = PostFields()


@dataclass(frozen=True, eq=False)
class ProgramCase:
    source: LegalityCase | MatmulCase | PostCase | None
    """None for a bare question, which is taken to be legal."""
    question: Request | PostRequest
    """What its suite would ask a backend."""
    request: PostRequest
    """The same in the more general form."""
    traps: tuple[bool, ...]
    """Whether the bundle must trap, on each PE. Empty if it executes."""

    @property
    def revision(self) -> Revision:
        return REVISIONS[self.request.revision]

    @property
    def active(self) -> list[PostPe]:
        """The PEs that have rows, which come first. PE 0 counts even if it has none."""
        return [pe for pe in self.request.pes if pe.destinations[0].rows] or [self.request.pes[0]]

    @property
    def open_point(self) -> str | None:
        return self.source.open_point if self.source else None

    @property
    def reason(self) -> str:
        """Why it traps, or does not."""
        case = self.source
        if not (case and self.traps):
            return "the instruction is legal"
        if isinstance(case, LegalityCase):
            return why_rejected(case.function, case.left, case.right, case.shared_count, case.revision)
        return case.note

    @property
    def stores_tiles(self) -> bool:
        return not self.traps and not isinstance(self.source, LegalityCase)

    @property
    def stores_flags(self) -> bool:
        return not self.traps and isinstance(self.question, PostRequest)


def program_case(case: Case) -> ProgramCase:
    assert isinstance(case, LegalityCase | MatmulCase | PostCase)
    if isinstance(case, LegalityCase):
        question = request_for(case)
        traps = () if case.verdict.legal else (True,) * len(question.pes)
        return ProgramCase(case, question, _general(question), traps)
    return ProgramCase(case, case.request, _general(case.request), tuple(map(bool, case.faults)))


def bare_question(question: Request | PostRequest) -> ProgramCase:
    return ProgramCase(None, question, _general(question), ())


def _general(question: Request | PostRequest) -> PostRequest:
    if isinstance(question, PostRequest):
        return question
    pes = tuple(PostPe(pe.sources, (), (pe.destination,)) for pe in question.pes)
    return PostRequest(question.instruction, _PLAIN, question.shared, pes, revision=question.revision)


def _named_by_words(pe: PostPe) -> tuple[object, ...]:
    registers = [tile.register for tile in (*pe.sources, *pe.destinations)]
    return registers, len(pe.scalars), [tile.capacity for tile in pe.destinations]


def unencodable(case: ProgramCase) -> str | None:
    """Say why no bundle has the case's fields."""
    op, (first, *others) = case.request.instruction, case.active
    if max(op.m, op.n, op.k) > MAX_DIMENSION:
        return "a dimension has only 16 bits"
    if any(tile.capacity > LOCAL_CAPACITY for tile in first.destinations):
        return "a destination is larger than any that a word can name"
    if any(_named_by_words(pe) != _named_by_words(first) for pe in others):
        return "its PEs would need different words"
    return None


def obstacle(case: ProgramCase) -> str | None:
    """Say why no program can set the case up."""
    shared, revision, active = case.request.shared, case.revision, case.active
    if not all(loadable(tile, True, revision) for tile in shared):
        return "no load makes one of its Shared tiles"
    if not all(loadable(tile, False, revision) for pe in active for tile in pe.sources):
        return "no load makes one of its Local tiles"
    if any(sum(tile.capacity for tile in pool) > POOL_BYTES for pool in (shared, active[0].sources)):
        return "its sources do not fit their pool"
    return unencodable(case)
