"""The experiments on one cluster, from its smallest failure to a finding that a report can keep."""

import contextlib
from collections.abc import Callable
from typing import TypeVar

from ...conformance.store.casefile import cases_text
from ..diagnosis.budget import SECOND, Budget, OutOfWork
from ..diagnosis.evidence import WRONG_RESULT, Failed
from ..diagnosis.placing import one_line
from ..results.report import Experiment
from .boundaries import Boundaries
from .laboratory import Ask, Laboratory
from .misreads import MisreadSearch

T = TypeVar("T")
_EACH_STEP, _IN_ALL = 3 * SECOND // 2, 5 * SECOND


class Experimenter:
    """A finding depends only on the failure from which it starts, so shards and whole runs agree."""

    def __init__(self, ask: Ask) -> None:
        self._ask, self._budget = ask, Budget(_IN_ALL)

    def __call__(self, origin: Failed, is_alike: Callable[[Failed], bool]) -> Experiment | None:
        # Each experiment on a case that hangs would cost the whole time limit.
        if self._budget.left <= 0 or origin.failure.kind == "timeout":
            return None
        return self._run(Laboratory(self._ask, origin, is_alike))

    def _run(self, lab: Laboratory) -> Experiment | None:
        boundaries, origin = Boundaries(lab), lab.origin
        has_result = origin.sort == WRONG_RESULT
        again = self._step(lab, lambda: lab.outputs(origin.case)) if has_result else None
        if varies := bool(again and again != {origin.failure.output}):
            lab.is_alike = lambda _: True
        if not self._step(lab, lambda: lab.fails(origin.case)):
            return None
        is_dense, misread = self._step(lab, boundaries.by_size), None
        if is_dense and has_result and not varies:
            varies = len(self._step(lab, lambda: lab.outputs(boundaries.case)) or ()) > 1
        if is_dense and has_result and not varies:
            misread = self._step(lab, MisreadSearch(lab, boundaries.case).find)
        if varies:
            boundaries.forget()  # a pass may be luck
        elif is_dense and not boundaries.claims:
            self._step(lab, boundaries.by_kernel)
        if not (boundaries.claims or misread or varies):
            self._step(lab, boundaries.by_value)
        case = boundaries.case
        outcome = self._step(lab, lambda: lab.outcome(case))
        if not (outcome and outcome.message):
            return None
        product = "{} {}×{}, ".format(*origin.suite.cell(case)) if origin.suite.shape(case) else ""
        return Experiment(
            origin=origin.case.id,
            shrunk_to=product + f"M×N×K = {'×'.join(map(str, lab.shape(case)))}",
            boundary="; ".join(boundaries.claims),
            passing_sizes=tuple(boundaries.passing_sizes),
            features=tuple(boundaries.features),
            misread=misread,
            varies=varies,
            message=one_line(outcome.message),
            shrunk=cases_text({"shrunk": case}, outcome.message, origin.asking.revision),
        )

    def _step(self, lab: Laboratory, step: Callable[[], T]) -> T | None:
        lab.budget, result = Budget(_EACH_STEP), None
        with contextlib.suppress(OutOfWork):
            result = step()
        self._budget.spent += lab.budget.spent
        return result
