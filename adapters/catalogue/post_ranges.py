"""Values that D's type does not hold, or holds only just: clamps, overflow, subnormals and NaNs."""

from collections.abc import Callable

import numpy as np
from msgspec.structs import replace

from ...conformance.pto.postprocess.messages import RMode
from ...conformance.pto.spec.messages import DataType as T
from ..simulator.arrays import Codes, Mask, Values
from ..simulator.post.elements import Flagged, Trace
from ..simulator.post.outputs import FLOATS, integer_range
from ..simulator.post.task import Task
from .planting import Condition, Plant, Stage, element, then
from .post_planting import bug, controls, gives, shifts, to_float, to_integer, writes


def _recodes(alter: Callable[[Trace, Codes], Codes], when: Condition) -> Plant:
    def finish(right: Stage, task: Task, trace: Trace, converted: Flagged) -> Flagged:
        done: Flagged = right(task, trace, converted)
        return replace(done, codes=alter(trace, done.codes).astype(np.uint32))

    return element("finish", finish, when)


def _is_nan(task: Task, trace: Trace) -> Mask:
    return np.isnan(trace.y)


def _largest(task: Task, trace: Trace) -> Values:
    return np.asarray(np.copysign(FLOATS[task.output].largest, trace.y))


def _overflows_toward_zero(task: Task, trace: Trace) -> Mask:
    inward: Mask | bool
    inward = {RMode.RTZ: np.isfinite(trace.y), RMode.RTM: trace.y > 0, RMode.RTP: trace.y < 0}.get(
        task.rounding, False
    )
    return np.asarray(np.isfinite(trace.y) & (np.abs(trace.rounded) > FLOATS[task.output].largest) & inward)


def _saturates(on: bool, when: Condition) -> Condition:
    return lambda task, *_: task.saturate == on and when(task)


BUGS = (
    bug(
        "integer-output-always-saturates",
        "An integer D clamps even with Sat = 0",
        element(
            "fit", lambda right, task, integers: right(replace(task, saturate=True), integers), to_integer
        ),
    ),
    bug(
        "integer-output-never-saturates",
        "An integer D wraps even with Sat = 1",
        element("fit", lambda right, task, integers: integers, to_integer),
    ),
    bug("float-output-never-saturates", "A float D ignores Sat", controls(to_float, saturate=False)),
    bug(
        "no-clamp-before-offset",
        "The rounded value is not clamped to the offset's width before the offset is added",
        element("clamp", lambda right, task, rounded: rounded, to_integer),
    ),
    bug(
        "clamp-to-d-before-offset",
        "The rounded value is clamped to D's range, not to the offset's width, before the offset is added",
        element(
            "clamp", lambda right, task, rounded: np.clip(rounded, *integer_range(task.output)), to_integer
        ),
    ),
    bug(
        "s8-output-clamps-at-minus-127",
        "An S8 D saturates at −127, not −128",
        element("fit", then(lambda integers: np.maximum(integers, -127)), _saturates(True, gives(T.S8))),
    ),
    bug(
        "shift-wraps",
        "A shift mode wraps to S16 instead of clamping",
        element("clamp", lambda right, task, rounded: rounded, shifts),
    ),
    bug(
        "directed-overflow-is-finite",
        "Overflow while rounding toward zero gives the largest finite value, as in IEEE 754, not infinity",
        writes(_overflows_toward_zero, _largest, to_float),
    ),
    bug(
        "fp16-output-overflows-early",
        "An FP16 D overflows as soon as the value passes 65504, although it would round down to that",
        element("overflows", lambda right, task, y, rounded: right(task, y, y), gives(T.FP16)),
    ),
    bug(
        "e4m3-output-always-saturates",
        "An E4M3 D overflows to ±448 even with Sat = 0, not to NaN",
        writes(lambda _, trace: np.abs(trace.y) > 448, _largest, gives(T.E4M3)),
    ),
    bug(
        "saturation-keeps-infinity",
        "With Sat = 1 an infinite element stays infinite",
        writes(lambda _, trace: np.isinf(trace.y), lambda _, trace: trace.y, _saturates(True, to_float)),
    ),
    bug(
        "saturation-keeps-nan",
        "With Sat = 1 a NaN stays NaN in a float D, and does not become +0",
        writes(_is_nan, lambda *_: np.nan, _saturates(True, to_float)),
    ),
    bug(
        "nan-to-integer-is-zero",
        "With Sat = 0 a NaN gives 0 in an integer D, not the minimum",
        writes(_is_nan, lambda *_: 0, _saturates(False, to_integer)),
    ),
    bug(
        "nan-to-integer-is-minimum",
        "With Sat = 1 a NaN gives the minimum of an integer D, not 0",
        writes(_is_nan, lambda task, _: integer_range(task.output)[0], _saturates(True, to_integer)),
    ),
    bug(
        "infinity-to-integer-is-maximum",
        "With Sat = 0, +∞ gives the maximum of an integer D, not the minimum",
        writes(
            lambda _, trace: trace.y == np.inf,
            lambda task, _: integer_range(task.output)[1],
            _saturates(False, to_integer),
        ),
    ),
    bug(
        "subnormal-outputs-flushed",
        "A quantised float that is subnormal is written as zero",
        writes(
            lambda task, trace: (
                (trace.rounded != 0) & (np.abs(trace.rounded) < 2.0 ** FLOATS[task.output].least_exponent)
            ),
            lambda _, trace: trace.y * 0,
            to_float,
        ),
    ),
    bug(
        "subnormal-p-flushed",
        "A subnormal element of P is read as zero when it is quantised",
        element("inputs", then(lambda x: np.where(np.abs(x) < 2.0**-126, x * 0, x))),
    ),
    bug(
        "underflow-loses-sign",
        "A negative value that rounds to zero gives +0 in FP32, FP16 and BF16",
        writes(
            lambda _, trace: (trace.y < 0) & (trace.rounded == 0), lambda *_: 0, gives(T.FP32, T.FP16, T.BF16)
        ),
    ),
    bug(
        "hif8-negative-zero-is-nan",
        "A negative zero is written to a HiF8 D as 80, which is NaN",
        writes(
            lambda _, trace: (trace.rounded == 0) & np.signbit(trace.rounded),
            lambda *_: np.nan,
            gives(T.HiF8),
        ),
    ),
    bug(
        "e4m3-nan-output-has-sign",
        "Negative overflow gives FF in an E4M3 D, not 7F",
        _recodes(lambda trace, codes: np.where((codes == 0x7F) & (trace.y < 0), 0xFF, codes), gives(T.E4M3)),
    ),
    bug(
        "fp16-nan-output-is-7fff",
        "A NaN is written to an FP16 D as 7FFF, not 7E00",
        _recodes(lambda _, codes: np.where(codes == 0x7E00, 0x7FFF, codes), gives(T.FP16)),
    ),
)
