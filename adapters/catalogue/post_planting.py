"""What the bugs of post-processing are made from."""

from collections.abc import Callable

import numpy as np
from msgspec.structs import replace

from ...conformance.pto.spec.messages import DataType as T
from ..simulator.arrays import Mask
from ..simulator.post.elements import Flagged, Trace
from ..simulator.post.outputs import FLOATS, codes_of
from ..simulator.post.task import Task, Word
from .planting import POSTPROCESS, Area, Condition, Plant, Stage, always, element, finishing, then

bug = Area("post-processing", POSTPROCESS)


def controls(when: Condition = always, **fields: object) -> Plant:
    """Work as if these fields of the task were given."""
    return finishing("control", then(lambda task: replace(task, **fields)), when)


def gives(*outputs: T | None) -> Condition:
    return lambda task, *_: task.mode.output in outputs


def to_integer(task: Task, *_: object) -> bool:
    return task.output not in FLOATS and task.mode.word is Word.SCALE


def to_float(task: Task, *_: object) -> bool:
    return task.mode.output in FLOATS


def shifts(task: Task, *_: object) -> bool:
    return task.mode.word is Word.SHIFT


def writes(where: Callable[[Task, Trace], Mask], value: Stage, when: Condition) -> Plant:
    """Write `value`, which takes the task and the trace, to the elements that `where` picks."""

    def finish(right: Stage, task: Task, trace: Trace, converted: Flagged) -> Flagged:
        done: Flagged = right(task, trace, converted)
        wrong = codes_of(task.output, np.broadcast_to(np.asarray(value(task, trace), float), trace.p.shape))
        return replace(done, codes=np.where(where(task, trace), wrong, done.codes))

    return element("finish", finish, when)
