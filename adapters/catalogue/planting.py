"""What a catalogued bug is, and how it takes the place of a stage.

A replacement is called with the stage that it replaces and then that stage's own arguments. Since it
wraps whatever is there, bugs combine, even on one stage.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from msgspec.structs import replace as replace_fields

from ...conformance.pto.spec.messages import DataType
from ..simulator import Simulator
from ..simulator.arrays import Index
from ..simulator.pto.arithmetic import Addends
from ..simulator.pto.job import Job
from ..simulator.pto.revisions import REVISIONS

Plant = Callable[[Simulator], None]
Stage = Callable[..., Any]
Condition = Callable[..., object]
"""Given a stage's arguments, tells whether the bug strikes."""

MATMUL = ("matmul", "postprocess")
PRODUCTS = ("matmul", "gemm", "postprocess")
"""For a bug that shows in logical products too."""
GEMM = ("gemm",)
POSTPROCESS = ("postprocess",)
LEGALITY = ("legality", *MATMUL)
EVERY_REVISION = tuple(REVISIONS)
ONLY_0_58, ONLY_0_59 = ("0.58.4",), ("0.59",)


@dataclass(frozen=True)
class Bug:
    name: str
    summary: str
    area: str
    suites: tuple[str, ...]
    """Where it can show. The first is there to catch it."""
    permitted: bool
    """It is only a choice that the portable level allows."""
    plant: Plant = field(repr=False, compare=False)
    """Adds the bug to a simulator, which may have others."""
    revisions: tuple[str, ...] = EVERY_REVISION
    """The revisions of PTO whose vectors can show it."""
    any_nan: bool = False
    """Which of two NaNs is passed on is a compiler's choice, and the bug stands for every such choice."""

    def build(self, arithmetic: str = "pto") -> Simulator:
        simulator = Simulator(arithmetic)
        self.plant(simulator)
        return simulator


@dataclass(frozen=True)
class Area:
    """Makes the bugs of one area."""

    name: str
    suites: tuple[str, ...] = MATMUL

    def __call__(
        self,
        name: str,
        summary: str,
        plant: Plant,
        suites: tuple[str, ...] = (),
        *,
        permitted: bool = False,
        revisions: tuple[str, ...] = EVERY_REVISION,
    ) -> Bug:
        return Bug(name, summary, self.name, suites or self.suites, permitted, plant, revisions)


def always(*_: object) -> bool:
    return True


class _Planter(Protocol):
    def __call__(self, stage: str, wrong: Stage, when: Condition = ...) -> Plant: ...


def _wrapped(stages: Any, path: list[str], wrong: Stage, when: Condition) -> Any:
    right = getattr(stages, path[0])

    def wrapper(*arguments: object) -> object:
        return wrong(right, *arguments) if when(*arguments) else right(*arguments)

    return replace(stages, **{path[0]: _wrapped(right, path[1:], wrong, when) if path[1:] else wrapper})


def _planter(attribute: str, *within: str) -> _Planter:
    """Make a function that replaces a named stage, among those that a simulator keeps in `attribute`."""

    def replacing(stage: str, wrong: Stage, when: Condition = always) -> Plant:
        def plant(simulator: Simulator) -> None:
            setattr(
                simulator, attribute, _wrapped(getattr(simulator, attribute), [*within, stage], wrong, when)
            )

        return plant

    return replacing


pto, check = _planter("pto"), _planter("pto", "checks")
post, post_check = _planter("post"), _planter("post", "checks")
finishing = _planter("finishing")
element, maxima = _planter("finishing", "elements"), _planter("finishing", "maxima")
decoder, tensix = _planter("decoder"), _planter("tensix")


def then(alter: Stage) -> Stage:
    """Make a replacement that runs the stage and passes its result through `alter`."""
    return lambda right, *arguments: alter(right(*arguments))


def together(*plants: Plant) -> Plant:
    """Make one bug of changes to several stages."""

    def plant(simulator: Simulator) -> None:
        for each in plants:
            each(simulator)

    return plant


def packs(alter: Callable[[Job, Addends], Addends], when: Condition = always) -> Plant:
    """Alter what enters the sums. `when` takes the job and the terms."""
    return pto("pack", lambda right, job, terms: alter(job, right(job, terms)), when)


def without_bias(when: Condition) -> Plant:
    return packs(lambda job, terms: replace_fields(terms, last=None), when)


def is_float(job: Job, *_: object) -> bool:
    return job.form.result is DataType.FP32


def along_k(terms: Addends, ks: slice | Index) -> Addends:
    """Keep only these products, in this order."""
    return replace_fields(terms, a=terms.a[:, ks], b=terms.b[:, ks])
