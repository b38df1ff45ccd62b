"""Telling that a bug leaves a case alone, without running the whole case with it.

Few bugs act on any one case. A run is traced once. A bug whose stages then give the traced results for the
traced arguments would have made the same run.
"""

import copy
from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple

from ...conformance.method import Question
from ..simulator import Simulator
from .planting import Bug, Stage

_TRACED = ("pto", "post", "finishing")
"""Their stages are functions of their arguments alone. Those of `tensix` act on a machine."""
Place = tuple[str, ...]


def _changed(before: Any, after: Any, place: Place) -> Iterator[tuple[Place, Stage]]:
    if is_dataclass(after):
        for field in fields(after):
            if (old := getattr(before, field.name)) is not (new := getattr(after, field.name)):
                yield from _changed(old, new, (*place, field.name))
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


class Trace:
    def __init__(self, simulator: Simulator, questions: Sequence[Question]) -> None:
        self._simulator, self._calls = simulator, dict[Place, list[tuple[tuple[Any, ...], Any]]]()
        watched = copy.copy(simulator)
        for name in _TRACED:
            setattr(watched, name, self._watched(getattr(simulator, name), (name,)))
        answers = list(watched.answer(questions))
        self._is_whole = not any(isinstance(answer, BaseException) for answer in answers)

    def may_change(self, bug: Bug) -> bool:
        """Tell whether the bug, planted on top of the traced simulator, could give another answer."""
        planted = copy.copy(self._simulator)
        bug.plant(planted)
        if not self._is_whole or planted.tensix is not self._simulator.tensix:
            return True
        try:
            return not all(
                _same(stage(*arguments), result)
                for name in _TRACED
                if (old := getattr(self._simulator, name)) is not (new := getattr(planted, name))
                for place, stage in _changed(old, new, (name,))
                for arguments, result in self._calls[place]
            )
        except Exception:  # bugs may clash, which only the whole run can judge
            return True

    def _watched(self, stages: Any, place: Place) -> Any:
        if is_dataclass(stages) and not isinstance(stages, type):
            own = {its.name: getattr(stages, its.name) for its in fields(stages)}
            return replace(stages, **{name: self._watched(its, (*place, name)) for name, its in own.items()})
        calls = self._calls[place] = []

        def stage(*arguments: Any) -> Any:
            calls.append((arguments, result := stages(*arguments)))
            return result

        return stage
