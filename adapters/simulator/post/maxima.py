"""The maxima of rows, and of groups of columns."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..arrays import Codes, Values
from ..pto.formats import values_of
from ..pto.storage import BITS
from .elements import NV, OF, Flagged, is_signalling
from .outputs import FLOATS, integer_codes, integer_range
from .task import Task

HIGHEST = 2.0**200
"""The rank of +∞. Ranks stay finite so that NaN's can be lower still."""


def _source(task: Task, p: Codes, d: Codes) -> Codes:
    return d if task.rules.maxima_of_d else p


def _row(task: Task, codes: Codes, row_max_in: Codes | None) -> Codes:
    return codes if row_max_in is None else np.hstack([codes, row_max_in[:, None]])


def _groups(task: Task, codes: Codes, row_max_in: Codes | None) -> list[Codes]:
    """Return the whole groups and then a short one, each as rows × groups × columns."""
    (m, n), width = codes.shape, task.group_width
    whole = n - n % width
    parts = codes[:, :whole].reshape(m, whole // width, width), codes[:, None, whole:]
    return [part for part in parts if part.size]


def _absolute(task: Task, codes: Codes) -> Flagged:
    dtype = task.maxima_type
    if dtype in FLOATS:
        return Flagged(codes & np.uint32(2 ** (BITS[dtype] - 1) - 1), np.zeros(codes.shape, np.intp))
    sizes, most = np.abs(values_of(dtype, codes)), integer_range(dtype)[1]
    return Flagged(integer_codes(dtype, np.minimum(sizes, most)), np.where(sizes > most, OF, 0))


def _rank(task: Task, codes: Codes) -> Values:
    values = values_of(task.maxima_type, codes)
    ranks = np.where(values == 0, np.copysign(1 / HIGHEST, values), np.clip(values, -HIGHEST, HIGHEST))
    return np.where(np.isnan(values), -np.inf, ranks)


def _choose(task: Task, codes: Codes, ranks: Values) -> Flagged:
    """Take the code of the highest rank along the last axis."""
    dtype = task.maxima_type
    best = np.take_along_axis(codes, ranks.argmax(axis=-1)[..., None], axis=-1)[..., 0]
    if dtype not in FLOATS or (codes.shape[-1] == 1 and not task.max_abs):
        return Flagged(best, np.zeros(best.shape, np.intp))
    best = np.where(np.isnan(values_of(dtype, best)), np.uint32(FLOATS[dtype].nan), best)
    return Flagged(best, np.where(is_signalling(dtype, codes).any(axis=-1), NV, 0))


@dataclass(frozen=True, slots=True)
class MaximaStages:
    source: Callable[[Task, Codes, Codes], Codes] = _source
    row: Callable[[Task, Codes, Codes | None], Codes] = _row
    groups: Callable[[Task, Codes, Codes | None], list[Codes]] = _groups
    absolute: Callable[[Task, Codes], Flagged] = _absolute
    rank: Callable[[Task, Codes], Values] = _rank
    choose: Callable[[Task, Codes, Values], Flagged] = _choose


def maximum(stages: MaximaStages, task: Task, codes: Codes) -> Flagged:
    """Reduce the last axis."""
    if not task.max_abs:
        return stages.choose(task, codes, stages.rank(task, codes))
    sizes = stages.absolute(task, codes)
    best = stages.choose(task, sizes.codes, stages.rank(task, sizes.codes))
    return Flagged(best.codes, best.flags | np.bitwise_or.reduce(sizes.flags, axis=-1))


def row_maxima(stages: MaximaStages, task: Task, codes: Codes, row_max_in: Codes | None) -> Flagged:
    return maximum(stages, task, stages.row(task, codes, row_max_in))


def group_maxima(stages: MaximaStages, task: Task, codes: Codes, row_max_in: Codes | None) -> Flagged:
    parts = [maximum(stages, task, part) for part in stages.groups(task, codes, row_max_in)]
    return Flagged(np.hstack([part.codes for part in parts]), np.hstack([part.flags for part in parts]))
