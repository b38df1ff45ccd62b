"""From P to D, the maxima and the flags: what an instruction and the logical form have in common."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from msgspec import Struct

from ....conformance.pto.postprocess.messages import Epilogue, EpilogueResult
from ....conformance.pto.spec.messages import DataType as T
from ..arrays import Codes
from ..pto.revisions import Rules
from ..pto.storage import BITS
from .elements import ElementStages, Flagged, convert
from .maxima import MaximaStages, group_maxima, row_maxima
from .task import MODES, Parameters, Task, parameters, rounding_of

NO_WORDS = np.zeros(1, np.uint64)


class Operands(Struct, frozen=True):
    p: Codes
    quant: Codes
    slope: Codes
    """One word, or one for each column."""
    row_max_in: Codes | None


class EpilogueOutputs(Struct, frozen=True):
    d: Flagged
    row_max: Flagged | None
    group_max: Flagged | None


def _control(task: Task) -> Task:
    return task


def _raised(task: Task, results: EpilogueOutputs) -> int:
    parts = (results.d, results.row_max, results.group_max)
    return int(np.bitwise_or.reduce([np.bitwise_or.reduce(part.flags, axis=None) for part in parts if part]))


@dataclass(frozen=True, slots=True)
class EpilogueStages:
    control: Callable[[Task], Task] = _control
    parameters: Callable[[Task, Codes, Codes], Parameters] = parameters
    elements: ElementStages = ElementStages()  # noqa: RUF009 (it is frozen)
    maxima: MaximaStages = MaximaStages()  # noqa: RUF009 (it is frozen)
    raised: Callable[[Task, EpilogueOutputs], int] = _raised


def finish(stages: EpilogueStages, task: Task, given: Operands) -> tuple[EpilogueOutputs, int]:
    """Return the results, and the flags that they raise."""
    task = stages.control(task)
    d = convert(stages.elements, task, given.p, stages.parameters(task, given.quant, given.slope))
    rows = groups = None
    if task.row_max or task.group_width:
        source = stages.maxima.source(task, given.p, d.codes)
        if task.row_max:
            rows = row_maxima(stages.maxima, task, source, given.row_max_in)
        if task.group_width:
            groups = group_maxima(stages.maxima, task, source, given.row_max_in)
    results = EpilogueOutputs(d, rows, groups)
    return results, stages.raised(task, results)


def epilogue(stages: EpilogueStages, rules: Rules, asked: Epilogue) -> EpilogueResult:
    mode = MODES[asked.mode]
    task = Task(
        rules=rules,
        mode=mode,
        accumulator={"f": T.FP32, "i": T.S32, "u": T.U32}[asked.p.dtype.kind],
        relu=asked.relu,
        rounding=rounding_of(mode, asked.rounding),
        saturate=asked.saturate,
        row_max=asked.row_max,
        group_width=asked.group_width,
        max_abs=asked.max_abs,
    )
    given = Operands(
        asked.p.view(np.uint32),
        NO_WORDS if asked.quant is None else asked.quant,
        NO_WORDS if asked.slope is None else asked.slope,
        None if asked.row_max_in is None else _narrowed(asked.row_max_in, task.maxima_type).astype(np.uint32),
    )
    with np.errstate(all="ignore"):
        results, flags = finish(stages, task, given)
    rows, groups = (
        _narrowed(maxima.codes, task.maxima_type) if maxima else None
        for maxima in (results.row_max, results.group_max)
    )
    return EpilogueResult(_narrowed(results.d.codes, task.output), rows, groups, flags)


def _narrowed(codes: Codes, dtype: T) -> Codes:
    return np.asarray(codes.astype(np.uint32) & (2 ** BITS[dtype] - 1), f"u{max(1, BITS[dtype] // 8)}")
