"""Scales, offsets, shifts and ReLU, wrongly read or wrongly applied."""

from collections.abc import Callable

import numpy as np
from msgspec.structs import replace

from ...conformance.pto.postprocess.messages import ReluMode
from ...conformance.pto.spec.messages import DataType as T
from ..simulator.arrays import Codes, Mask, Values
from ..simulator.post.task import Parameters, Task, field_of
from .planting import Condition, Plant, Stage, always, element, finishing
from .post_planting import bug, controls, gives, to_integer, writes


def _parameter(name: str, alter: Callable[[Task, Values], Values], when: Condition = always) -> Plant:
    def parameters(right: Stage, task: Task, quant: Codes, slope: Codes) -> Parameters:
        given: Parameters = right(task, quant, slope)
        return replace(given, **{name: alter(task, getattr(given, name))})

    return finishing("parameters", parameters, when)


def _words(quant: Stage = np.asarray, slope: Stage = np.asarray) -> Plant:
    return finishing(
        "parameters", lambda right, task, words, slopes: right(task, quant(words), slope(slopes))
    )


def _nine_bit_offset(right: Stage, task: Task, quant: Codes, slope: Codes) -> Parameters:
    given: Parameters = right(task, quant, slope)
    return replace(given, offsets=(field_of(quant, 37, 9) + 256) % 512 - 256)


def _slope_times_scale(right: Stage, task: Task, given: Parameters, negative: Mask) -> object:
    return right(task, replace(given, slopes=given.slopes * given.scales), negative)


BUGS = (
    bug("offset-ignored", "The offset is left out", _parameter("offsets", lambda _, offsets: offsets * 0)),
    bug(
        "offset-subtracted",
        "The offset is subtracted, not added",
        _parameter("offsets", lambda _, offsets: -offsets),
    ),
    bug(
        "offset-is-unsigned",
        "The offset is not sign-extended",
        _parameter("offsets", lambda task, offsets: offsets % 2**task.mode.offset_bits),
    ),
    bug(
        "s16-offset-has-9-bits",
        "The 17-bit offset of an S16 D is read as 9 bits",
        finishing("parameters", _nine_bit_offset, lambda task, *_: task.mode.offset_bits == 17),
    ),
    bug(
        "scale-loses-last-bit",
        "The FP19 scale loses its last fraction bit",
        _words(lambda words: words & ~np.uint64(1 << 13)),
    ),
    bug(
        "scale-divides",
        "P is divided by the scale, not multiplied",
        _parameter("scales", lambda _, scales: 1 / scales),
    ),
    bug(
        "shift-is-one-short",
        "The shift distance is the field, not the field + 1",
        _parameter("shifts", lambda _, by: by - 1),
    ),
    bug(
        "shift-of-16-is-zero",
        "The shift distance has four bits, so 16 becomes 0",
        _parameter("shifts", lambda _, by: by % 16),
    ),
    bug(
        "first-quant-word-throughout",
        "Every column takes the first quantisation word",
        _words(lambda words: words[:1]),
    ),
    bug(
        "quant-words-wrap-at-32",
        "Columns from 32 on take the quantisation words of the first 32",
        _words(lambda words: words[np.arange(len(words)) % 32]),
    ),
    bug(
        "first-offset-throughout",
        "Each column has its own scale, but all take the first column's offset",
        _parameter("offsets", lambda _, offsets: offsets[:1]),
    ),
    bug(
        "first-slope-throughout", "Every column takes the first slope", _words(slope=lambda words: words[:1])
    ),
    bug(
        "slope-multiplies-scale",
        "A negative element is multiplied by the slope and the scale, although the slope replaces the scale",
        element("multipliers", _slope_times_scale),
    ),
    bug(
        "slope-ignored",
        "A slope is taken as zero, as in plain ReLU",
        _parameter("slopes", lambda _, slopes: slopes * 0),
    ),
    bug(
        "relu-ignored-in-mode-0",
        "Without quantisation, ReluMode is ignored",
        controls(gives(None), relu=ReluMode.NONE),
    ),
    bug(
        "relu-keeps-negative-zero",
        "ReLU tests x < 0, so it lets −0 through",
        element("is_negative", lambda right, task, x: x < 0),
    ),
    bug(
        "relu-treats-u32-as-signed",
        "ReLU takes a U32 element of 2^31 or more for negative",
        element("is_negative", lambda right, task, x: x >= 2**31, lambda task, _: task.accumulator is T.U32),
    ),
    bug(
        "relu-gives-negative-zero",
        "ReLU multiplies by zero, so a negative element gives −0, not +0",
        element("multiply", lambda right, task, x, by: np.where(np.isfinite(x), x * by, right(task, x, by))),
    ),
    bug(
        "relu-of-negative-infinity-is-nan",
        "ReLU multiplies −∞ by zero, which gives NaN",
        element("multiply", lambda right, task, x, by: np.where(np.isinf(x), x * by, right(task, x, by))),
    ),
    bug(
        "relu-drops-offset",
        "An element that ReLU makes zero is written as 0, without the offset",
        writes(lambda _, trace: (trace.x < 0) & (trace.y == 0), lambda *_: 0, to_integer),
    ),
)
