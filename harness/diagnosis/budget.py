"""Work, counted and never timed, so that a run gets the same diagnosis on any machine.

A unit is about a microsecond on one core of a 2 GHz Xeon.
"""

from dataclasses import dataclass

from ...conformance.suite.record import Shape

SECOND = 1_000_000


class OutOfWork(Exception):
    """The budget does not cover the next step."""


@dataclass
class Budget:
    limit: int
    spent: int = 0

    @property
    def left(self) -> int:
        return self.limit - self.spent

    def spend(self, work: int) -> None:
        if work > self.left:
            raise OutOfWork
        self.spent += work


def simulating(shape: Shape | None, overhead: int, step_by_step: bool = False) -> int:
    """`step_by_step` is for a bug that rounds or regroups each term, which the fast sums cannot do."""
    if shape is None:
        return 80 * overhead
    m, n, k = shape
    work = 400 * overhead + (m * k + k * n + m * n) // 30 + m * n * k // 1000
    return work + 10 * k + m * n * k // 60 if step_by_step else work


def judging(shape: Shape | None, overhead: int) -> int:
    """For a wrong answer; a right one costs next to nothing. Building a case or describing it is alike."""
    if shape is None:
        return 40 * overhead
    m, n, k = shape
    return 700 * overhead + (m * k + k * n + m * n) // 12 + m * n * k // 1000
