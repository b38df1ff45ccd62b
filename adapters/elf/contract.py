"""The one kind of backend that is shown whole cases, since its programs may have to check themselves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import cast

from ...conformance.pto.programs.case import obstacle, program_case
from ...conformance.suite.method import Question
from ...conformance.suite.outcome import Criteria, Outcome
from ...conformance.suite.record import AnySuite, Case
from ...conformance.suite.support import Support
from ..contract import Adapter


@dataclass(frozen=True)
class WholeCase:
    """Stands in for a case's question. Its answer is the case's Outcome."""

    method: str
    suite: AnySuite
    case: Case
    criteria: Criteria


class ProgramBackend(Adapter):
    def offers(self, method: str) -> bool:
        return method in ("execute", "postprocess")


def has_program(case: Case) -> bool:
    return obstacle(program_case(case)) is None


def through_programs(suite: AnySuite, criteria_for: Callable[[Support], Criteria]) -> AnySuite:
    """Give the suite as it is put to a ProgramBackend."""

    def questions(case: Case, methods: frozenset[str], scope: Support) -> Sequence[Question]:
        # With `loads_tiles`, the cases that have no program were counted apart already.
        own = suite.questions(case, methods, scope) if scope.loads_tiles or has_program(case) else ()
        return [cast(Question, WholeCase(asked.method, suite, case, criteria_for(scope))) for asked in own]

    judge = replace(
        suite.judge,
        needs_injection=lambda case: not has_program(case),
        questions=questions,
        outcomes=lambda answered, _: [cast(Outcome, answers[0]) for _, _, answers in answered],
    )
    return replace(suite, judge=judge)
