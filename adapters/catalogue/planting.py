"""What a catalogued fault is, and how it takes the place of a stage.

A replacement is called with the stage that it replaces and then that stage's own arguments. Since it
wraps whatever is there, faults combine, even on one stage.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from ..simulator import Simulator

Plant = Callable[[Simulator], None]
Stage = Callable[..., Any]
Condition = Callable[..., object]
"""Given a stage's arguments, tells whether the fault strikes."""
_Stages = TypeVar("_Stages", bound=Any)

MATMUL = ("matmul",)
LEGALITY = ("legality", "matmul")


@dataclass(frozen=True)
class Bug:
    name: str
    summary: str
    area: str
    suites: tuple[str, ...]
    """Where it can show, likeliest first."""
    permitted: bool
    """It is only a choice that the portable level allows."""
    plant: Plant = field(repr=False, compare=False)
    """Adds the fault to a simulator, which may have others."""

    def build(self, arithmetic: str = "pto") -> Simulator:
        simulator = Simulator(arithmetic)
        self.plant(simulator)
        return simulator


@dataclass(frozen=True)
class Area:
    """Makes the faults of one area."""

    name: str
    suites: tuple[str, ...] = MATMUL

    def __call__(
        self, name: str, summary: str, plant: Plant, suites: tuple[str, ...] = (), *, permitted: bool = False
    ) -> Bug:
        return Bug(name, summary, self.name, suites or self.suites, permitted, plant)


def always(*_: object) -> bool:
    return True


def _wrapped(stages: _Stages, name: str, wrong: Stage, when: Condition) -> _Stages:
    right = getattr(stages, name)

    def stage(*arguments: object) -> object:
        return wrong(right, *arguments) if when(*arguments) else right(*arguments)

    return replace(stages, **{name: stage})


def pto(stage: str, wrong: Stage, when: Condition = always) -> Plant:
    """Replace a field of PtoStages."""

    def plant(simulator: Simulator) -> None:
        simulator.pto = _wrapped(simulator.pto, stage, wrong, when)

    return plant


def check(name: str, wrong: Stage, when: Condition = always) -> Plant:
    """Replace a field of Checks."""

    def plant(simulator: Simulator) -> None:
        simulator.pto = replace(simulator.pto, checks=_wrapped(simulator.pto.checks, name, wrong, when))

    return plant


def tensix(stage: str, wrong: Stage, when: Condition = always) -> Plant:
    """Replace a field of TensixStages."""

    def plant(simulator: Simulator) -> None:
        simulator.tensix = _wrapped(simulator.tensix, stage, wrong, when)

    return plant


def then(spoil: Stage) -> Stage:
    """Make a replacement that runs the stage and passes its result through `spoil`."""
    return lambda right, *arguments: spoil(right(*arguments))
