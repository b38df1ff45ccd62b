"""The experiments on one cluster, from its smallest failure to a finding that a report can keep."""

import contextlib
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from ...conformance.store.casefile import cases_text
from ..results.report import Experiment
from .boundaries import Boundaries
from .budget import SECOND, Budget, OutOfWork
from .evidence import Failed, smallest
from .laboratory import WRONG_RESULT, Ask, Laboratory, sort_of
from .misreads import MisreadSearch
from .traits import plain_traits

T = TypeVar("T")
_EACH_STEP = 3 * SECOND // 2


def lies_beyond(experiment: Experiment, seen: Failed) -> bool:
    """Tell whether the failure has the sizes and features that the shrunk case could not do without."""
    sizes = zip(seen.shape_sent or (), experiment.passing_sizes, strict=False)
    is_large = all(size > passing for size, passing in sizes if passing)
    return seen.case.id == experiment.origin or (
        is_large and plain_traits(seen).issuperset(experiment.features)
    )


class Experimenter:
    """A cluster's finding depends only on its smallest failure, so a shard finds what the whole run would."""

    def __init__(self, ask: Ask | None, stored: Iterable[Experiment], budget: Budget) -> None:
        self._ask, self._budget = ask, budget
        self.done = {experiment.origin: experiment for experiment in stored}

    def on(self, failures: Sequence[Failed], is_alike: Callable[[Failed], bool]) -> Experiment | None:
        if stored := [seen for seen in failures if seen.case.id in self.done]:
            return self.done[smallest(stored).case.id]
        # Each experiment on a case that hangs would cost the whole time limit.
        origins = [seen for seen in failures if seen.can_vary and seen.failure.kind != "timeout"]
        if not (self._ask and origins and self._budget.left > 0):
            return None
        if experiment := self._run(Laboratory(self._ask, smallest(origins), is_alike)):
            self.done[experiment.origin] = experiment
        return experiment

    def _run(self, lab: Laboratory) -> Experiment | None:
        boundaries, origin = Boundaries(lab), lab.origin
        if not self._step(lab, lambda: lab.fails(origin.case)):
            return None
        is_dense, misread = self._step(lab, boundaries.by_size), None
        if is_dense and sort_of(origin) == WRONG_RESULT:
            misread = self._step(lab, MisreadSearch(lab, boundaries.case).find)
        if is_dense and not boundaries.claims:
            self._step(lab, boundaries.by_type)
        if not (boundaries.claims or misread):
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
            message=outcome.message.partition("\n")[0],
            shrunk=cases_text({"shrunk": case}, outcome.message, origin.asking.revision),
        )

    def _step(self, lab: Laboratory, step: Callable[[], T]) -> T | None:
        lab.budget, result = Budget(_EACH_STEP), None
        with contextlib.suppress(OutOfWork):
            result = step()
        self._budget.spent += lab.budget.spent
        return result
