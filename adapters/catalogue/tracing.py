"""Looking into the simulator's stages, for diagnosis.

Few bugs act on any one case. A run is traced once. A bug whose stages then give the traced results for the
traced arguments would have made the same run.
"""

import copy
from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple

from ...conformance.pto.spec.messages import Role
from ...conformance.suite.method import Question
from ..simulator import Simulator
from ..simulator.arrays import Values
from ..simulator.pto.arithmetic import Addends
from .planting import Bug, Stage, pto

_TRACED = ("pto", "post", "finishing")
"""Their stages are functions of their arguments alone. Those of `tensix` act on a machine."""
Place = tuple[str, ...]
Calls = dict[Place, list[tuple[tuple[Any, ...], Any]]]
"""The arguments and the result of each call of a stage."""


def _changed(before: Any, after: Any, place: Place) -> Iterator[tuple[Place, Stage]]:
    if after is before:
        return
    if is_dataclass(after):
        for name in (field.name for field in fields(after)):
            yield from _changed(getattr(before, name), getattr(after, name), (*place, name))
    else:
        yield place, after


def _same(one: Any, other: Any) -> bool:
    if one is other:
        return True
    if type(one) is not type(other):
        return False
    if isinstance(one, np.ndarray):
        return (one.dtype, one.shape) == (other.dtype, other.shape) and one.tobytes() == other.tobytes()
    if isinstance(one, Struct):
        one, other = astuple(one), astuple(other)
    if isinstance(one, tuple):
        return len(one) == len(other) and all(map(_same, one, other))
    return bool(one == other)


def _watched(stages: Any, place: Place, calls: Calls) -> Any:
    """Give the same stages, each noting its calls."""
    if is_dataclass(stages) and not isinstance(stages, type):
        own = {field.name: getattr(stages, field.name) for field in fields(stages)}
        return replace(stages, **{name: _watched(own[name], (*place, name), calls) for name in own})
    noted = calls[place] = []

    def stage(*arguments: Any) -> Any:
        noted.append((arguments, result := stages(*arguments)))
        return result

    return stage


class Tracer:
    def __init__(self, simulator: Simulator) -> None:
        self._simulator, self._watched = simulator, copy.copy(simulator)
        self._calls: Calls = {}
        self._changes: dict[Bug, list[tuple[Place, Stage]] | None] = {}
        for name in _TRACED:
            setattr(self._watched, name, _watched(getattr(simulator, name), (name,), self._calls))

    def acting(self, bugs: Sequence[Bug], questions: Sequence[Question]) -> list[Bug]:
        """Give the bugs that, planted on top of the simulator, could change its answers."""
        for noted in self._calls.values():
            noted.clear()
        if any(isinstance(answer, BaseException) for answer in self._watched.answer(questions)):
            return list(bugs)
        return [bug for bug in bugs if self._may_act(bug)]

    def _may_act(self, bug: Bug) -> bool:
        if bug not in self._changes:
            self._changes[bug] = self._replaced_by(bug)
        changes = self._changes[bug]
        try:
            return changes is None or not all(
                _same(stage(*arguments), result)
                for place, stage in changes
                for arguments, result in self._calls[place]
            )
        except Exception:  # bugs may clash, which only the whole run can judge
            return True

    def _replaced_by(self, bug: Bug) -> list[tuple[Place, Stage]] | None:
        """None if the bug replaces a stage that is not traced."""
        before, after = self._simulator, copy.copy(self._simulator)
        bug.plant(after)
        if after.tensix is not before.tensix:
            return None
        changes = (_changed(getattr(before, name), getattr(after, name), (name,)) for name in _TRACED)
        return [change for found in changes for change in found]


def plant_on_side(bug: Bug, side: str, simulator: Simulator) -> None:
    """Plant the bug so that it spares the other of A and B, with its scale. With no side, it spares none."""
    before = simulator.pto
    bug.plant(simulator)
    spared = {"A": (Role.B, Role.B_SCALE), "B": (Role.A, Role.A_SCALE)}.get(side)

    def is_spared(*arguments: object) -> bool:
        return any(argument is role for argument in arguments for role in spared or ())

    def as_before(name: str, _: Stage, *arguments: object) -> object:
        return getattr(before, name)(*arguments)

    for (name, *within), _ in list(_changed(before, simulator.pto, ())) if spared else ():
        if not within:
            pto(name, partial(as_before, name), is_spared)(simulator)


def term_sizes(simulator: Simulator, questions: Sequence[Question]) -> Values:
    """For each element of the result, add up the sizes of the finite terms that the simulator sums.

    An element that is fed by an input too large for FP32 gets infinity.
    """
    watched, parts = copy.copy(simulator), []

    def add_up(right: Stage, job: object, how: object, terms: Addends) -> Any:
        given = terms.a, terms.b, terms.first, 0 if terms.last is None else terms.last
        a, b, first, last = (np.nan_to_num(np.abs(each), posinf=0) for each in given)
        widest = np.maximum.outer(a.max(axis=1, initial=0), b.max(axis=1, initial=0))
        parts.append(np.where(widest > np.finfo(np.float32).max, np.inf, a @ b.T + first + last))
        return right(job, how, terms)

    pto("add_up", add_up)(watched)
    list(watched.answer(questions))
    return np.concatenate(parts) if len({part.shape[1] for part in parts}) == 1 else np.zeros((0, 0))
