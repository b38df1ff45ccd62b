"""From each element of P to its element of D."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from msgspec import Struct

from ....conformance.pto.postprocess.messages import ReluMode, StatusFlag
from ....conformance.pto.spec.messages import DataType as T
from ..arrays import Codes, Index, Mask, Values
from ..pto.formats import values_of
from .outputs import FLOATS, TO_INTEGER, codes_of, integer_range, round_float
from .task import Parameters, Task, Word

NV, OF, UF, NX = (int(StatusFlag[name]) for name in ("NV", "OF", "UF", "NX"))


class Flagged(Struct, frozen=True):
    """Results, and the flags that each raises."""

    codes: Codes
    flags: Index


class Trace(Struct, frozen=True):
    """How each element came about."""

    p: Codes
    x: Values
    y: Values
    rounded: Values
    """y after rounding, before any overflow, clamp or offset."""


def is_signalling(dtype: T, codes: Codes) -> Mask:
    quiet = {T.FP32: 1 << 22, T.FP16: 1 << 9, T.BF16: 1 << 6}.get(dtype)
    if quiet is None:
        return np.zeros(codes.shape, np.bool_)
    signalling: Mask = np.isnan(values_of(dtype, codes)) & (codes & quiet == 0)
    return signalling


def _inputs(task: Task, p: Codes) -> Values:
    return values_of(task.accumulator, p)


def _is_negative(task: Task, x: Values) -> Mask:
    return np.signbit(x) & ~np.isnan(x)


def _multipliers(task: Task, given: Parameters, negative: Mask) -> Values:
    if task.mode.word is Word.SHIFT:
        return 2.0**-given.shifts
    if task.relu == ReluMode.NONE:
        return given.scales
    return np.where(negative, 0.0 if task.relu == ReluMode.RELU else given.slopes, given.scales)


def _multiply(task: Task, x: Values, multipliers: Values) -> Values:
    # 32 bits by 11 are exact in float64.
    return np.where(multipliers == 0, 0.0, x * multipliers)


def _round(task: Task, y: Values) -> Values:
    if task.output in FLOATS:
        return round_float(task.output, task.rounding, y)
    return TO_INTEGER[task.rounding](y)


def _clamp(task: Task, rounded: Values) -> Values:
    if task.mode.word is Word.SHIFT:
        return np.clip(rounded, *integer_range(task.output))
    if width := task.mode.offset_bits:
        return np.clip(rounded, -(2.0 ** (width - 1)), 2.0 ** (width - 1) - 1)
    return rounded


def _offset(task: Task, clamped: Values, offsets: Values) -> Values:
    return clamped + offsets


def _fit(task: Task, integers: Values) -> Values:
    return np.clip(integers, *integer_range(task.output)) if task.saturate else integers


def _overflows(task: Task, y: Values, rounded: Values) -> Mask:
    return np.abs(y if task.output in (T.E4M3, T.HiF8) else rounded) > FLOATS[task.output].largest


def _finish(task: Task, trace: Trace, converted: Flagged) -> Flagged:
    return converted


@dataclass(frozen=True, slots=True)
class ElementStages:
    inputs: Callable[[Task, Codes], Values] = _inputs
    is_negative: Callable[[Task, Values], Mask] = _is_negative
    multipliers: Callable[[Task, Parameters, Mask], Values] = _multipliers
    multiply: Callable[[Task, Values, Values], Values] = _multiply
    round: Callable[[Task, Values], Values] = _round
    clamp: Callable[[Task, Values], Values] = _clamp
    offset: Callable[[Task, Values, Values], Values] = _offset
    fit: Callable[[Task, Values], Values] = _fit
    overflows: Callable[[Task, Values, Values], Mask] = _overflows
    finish: Callable[[Task, Trace, Flagged], Flagged] = _finish


def convert(stages: ElementStages, task: Task, p: Codes, given: Parameters) -> Flagged:
    x = stages.inputs(task, p)
    if task.mode.output is None and task.relu == ReluMode.NONE:
        return stages.finish(task, Trace(p, x, x, x), Flagged(p, np.zeros(p.shape, np.intp)))
    y = stages.multiply(task, x, stages.multipliers(task, given, stages.is_negative(task, x)))
    trace = Trace(p, x, y, stages.round(task, y))
    if task.output in FLOATS:
        values, flags = _to_float(stages, task, trace)
    else:
        values, flags = _to_integer(stages, task, trace, given.offsets)
    return stages.finish(task, trace, Flagged(codes_of(task.output, values), flags))


def _to_integer(stages: ElementStages, task: Task, trace: Trace, offsets: Values) -> tuple[Values, Index]:
    y, rounded, (least, most) = trace.y, trace.rounded, integer_range(task.output)
    clamped = stages.clamp(task, rounded)
    moved = stages.offset(task, clamped, offsets)
    flags = np.where((clamped != rounded) | (moved < least) | (moved > most), OF | NX, 0)
    if task.mode.word is not Word.SHIFT:
        flags |= np.where(rounded != y, NX, 0)
    special: Values | int = least
    raised: Index | int = NV
    if task.saturate:
        special = np.clip(np.nan_to_num(y), least, most)
        raised = np.where(np.isnan(y), NV, OF | NX)
    finite = np.isfinite(y)
    return np.where(finite, stages.fit(task, moved), special), np.where(finite, flags, raised)


def _to_float(stages: ElementStages, task: Task, trace: Trace) -> tuple[Values, Index]:
    y, rounded, kind = trace.y, trace.rounded, FLOATS[task.output]
    inexact, is_nan = rounded != y, np.isnan(y)
    flags = np.where(inexact, np.where(np.abs(y) < 2.0**kind.least_exponent, UF | NX, NX), 0)
    if task.output is T.E4M3:
        rounded = np.where(inexact & (rounded == 0), 0.0, rounded)
    beyond = stages.overflows(task, y, rounded) | np.isinf(y)
    values = np.where(beyond, np.copysign(kind.largest if task.saturate else np.inf, y), rounded)
    keeps_infinity = not task.saturate and task.output is not T.E4M3
    flags = np.where(beyond, np.where(np.isinf(y) & keeps_infinity, 0, OF | NX), flags)
    if is_nan.any():
        values = np.where(is_nan, 0.0 if task.saturate else np.nan, values)
        flags = np.where(is_nan, np.where(is_signalling(task.accumulator, trace.p), NV, 0), flags)
    return values, flags
