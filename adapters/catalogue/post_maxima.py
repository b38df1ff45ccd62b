"""Maxima taken over the wrong values, or compared in the wrong way."""

from collections.abc import Callable

import numpy as np
from msgspec.structs import replace

from ...conformance.pto.spec.messages import DataType as T
from ..simulator.arrays import Codes, Values
from ..simulator.post.elements import Flagged
from ..simulator.post.maxima import HIGHEST
from ..simulator.post.outputs import FLOATS, codes_of, round_float
from ..simulator.post.task import Task
from ..simulator.pto.formats import values_of
from ..simulator.pto.storage import BITS
from .planting import (
    ONLY_0_58,
    ONLY_0_59,
    POSTPROCESS,
    Area,
    Condition,
    Plant,
    Stage,
    always,
    maxima,
    then,
    together,
)
from .post_planting import controls

bug = Area("maxima", POSTPROCESS)


def _row(alter: Callable[[Task, Codes], Codes]) -> Plant:
    return maxima("row", lambda right, task, codes, earlier: right(task, alter(task, codes), earlier))


def _groups(alter: Callable[[Task, Codes, Codes | None], Codes], when: Condition = always) -> Plant:
    """Pass the whole groups, and then the short one, through `alter`."""
    return maxima(
        "groups",
        lambda right, task, codes, earlier: [
            alter(task, part, earlier) for part in right(task, codes, earlier)
        ],
        when,
    )


def _joined(codes: Codes, more: Codes | int) -> Codes:
    return np.concatenate([codes, np.broadcast_to(np.asarray(more, codes.dtype), (*codes.shape[:-1], 1))], -1)


def _short_group(alter: Callable[[Codes], Codes]) -> Plant:
    return _groups(lambda task, part, _: alter(part) if part.shape[-1] < task.group_width else part)


def _ranks(alter: Callable[[Task, Codes, Values], Values], when: Condition = always) -> Plant:
    return maxima("rank", lambda right, task, codes: alter(task, codes, right(task, codes)), when)


def _of(*dtypes: T) -> Condition:
    return lambda task, *_: task.maxima_type in dtypes


def _as_signed(task: Task, codes: Codes, _: Values) -> Values:
    half = 2.0 ** (BITS[task.maxima_type] - 1)
    return np.where(codes >= half, codes - 2 * half, codes)


def _running(right: Stage, task: Task, codes: Codes, earlier: Codes | None) -> list[Codes]:
    ends = range(task.group_width, codes.shape[1] + task.group_width, task.group_width)
    return [codes[:, None, :end] for end in ends]


def _starts_from(value: float, when: Condition) -> Plant:
    def choose(right: Stage, task: Task, codes: Codes, ranks: Values) -> object:
        start = codes_of(task.maxima_type, np.array(value))
        lowest = np.full((*ranks.shape[:-1], 1), max(value, -HIGHEST))
        return right(task, _joined(codes, start), np.concatenate([ranks, lowest], -1))

    return maxima("choose", choose, when)


def _keeps_sign(right: Stage, task: Task, codes: Codes) -> Flagged:
    sizes: Flagged = right(task, codes)
    return replace(sizes, codes=codes)


def _in_type_of_d(right: Stage, task: Task, p: Codes, d: Codes) -> Codes:
    return codes_of(task.output, round_float(task.output, task.rounding, values_of(task.accumulator, p)))


def _row_max_in_keeps_sign(right: Stage, task: Task, codes: Codes, earlier: Codes) -> object:
    # A negative value loses to every size, as a copy of another element does.
    return right(task, codes, np.where(values_of(task.maxima_type, earlier) < 0, codes[:, 0], earlier))


BUGS = (
    bug(
        "row-max-in-ignored",
        "RowMaxIn is left out of the row's maximum",
        maxima("row", lambda right, task, codes, _: right(task, codes, None)),
    ),
    bug(
        "row-max-in-from-first-row",
        "Every row takes the first row's RowMaxIn",
        maxima(
            "row",
            lambda right, task, codes, earlier: right(task, codes, np.resize(earlier[:1], len(codes))),
            lambda task, codes, earlier: earlier is not None,
        ),
    ),
    bug(
        "row-max-in-enters-groups",
        "RowMaxIn enters each group's maximum too",
        _groups(lambda _, part, earlier: part if earlier is None else _joined(part, earlier[:, None, None])),
    ),
    bug(
        "row-max-in-keeps-sign",
        "MaxAbsEn is not applied to RowMaxIn",
        maxima("row", _row_max_in_keeps_sign, lambda task, _, earlier: task.max_abs and earlier is not None),
    ),
    bug(
        "row-max-skips-last-column",
        "A row's maximum leaves out the last column",
        _row(lambda _, codes: codes[:, : max(1, codes.shape[1] - 1)]),
    ),
    bug(
        "row-max-of-first-64-columns",
        "A row's maximum covers only the first 64 columns",
        _row(lambda _, codes: codes[:, :64]),
    ),
    bug(
        "row-max-skips-lane-13",
        "A row's maximum leaves out column 13 of every 16",
        _row(lambda _, codes: codes[:, np.arange(codes.shape[1]) % 16 != 13]),
    ),
    bug(
        "row-max-skips-short-group",
        "A row's maximum is taken from the whole groups, and leaves out a short last one",
        _row(
            lambda task, codes: codes[:, : codes.shape[1] - codes.shape[1] % max(1, task.group_width) or None]
        ),
    ),
    bug(
        "group-max-skips-last-column",
        "A whole group's maximum leaves out its last column",
        _groups(lambda task, part, _: part[..., : task.group_width - 1]),
    ),
    bug(
        "group-max-of-first-64-columns",
        "A group's maximum covers only its first 64 columns",
        _groups(lambda _, part, __: part[..., :64]),
    ),
    bug(
        "group-max-not-reset",
        "Each group's maximum starts from that of the group before it",
        maxima("groups", _running),
    ),
    bug(
        "short-group-padded-with-zeros",
        "A short last group is filled with zeros, which beat negative values",
        _short_group(lambda part: _joined(part, 0)),
    ),
    bug(
        "short-group-is-zero",
        "The maximum of a short last group is written as zero",
        _short_group(np.zeros_like),
    ),
    bug(
        "maximum-starts-from-zero",
        "A maximum starts from zero, which beats negative values",
        _starts_from(0.0, always),
    ),
    bug(
        "maximum-of-nans-is-negative-infinity",
        "A maximum starts from −∞, which is left when all values are NaN",
        _starts_from(-np.inf, _of(*FLOATS)),
    ),
    bug(
        "maximum-propagates-nan",
        "A NaN wins a maximum, and is not skipped",
        _ranks(lambda _, __, ranks: np.where(np.isinf(ranks), np.inf, ranks)),
    ),
    bug(
        "maximum-takes-first-zero",
        "−0 and +0 are equal in a maximum, so the first of them wins",
        _ranks(lambda _, __, ranks: np.where(np.abs(ranks) == 1 / HIGHEST, 0, ranks)),
    ),
    bug(
        "maximum-compares-float-bits",
        "Floats are compared as signed integers, so among negative values the lowest wins",
        _ranks(
            lambda task, codes, ranks: np.where(np.isinf(ranks), ranks, _as_signed(task, codes, ranks)),
            _of(*FLOATS),
        ),
    ),
    bug(
        "u32-maximum-is-signed",
        "U32 values are compared as signed",
        _ranks(_as_signed, _of(T.U32)),
        revisions=ONLY_0_58,
    ),
    bug(
        "s32-maximum-compared-in-fp32",
        "S32 values are compared after conversion to FP32, so neighbours above 2^24 are equal",
        _ranks(lambda _, __, ranks: ranks.astype(np.float32).astype(np.float64), _of(T.S32)),
        revisions=ONLY_0_58,
    ),
    bug("max-abs-ignored", "MaxAbsEn is ignored", controls(max_abs=False)),
    bug(
        "max-abs-keeps-sign",
        "With MaxAbsEn the largest size wins, but is written with its sign",
        together(
            maxima("absolute", _keeps_sign),
            _ranks(
                lambda _, __, ranks: np.where(np.isinf(ranks), ranks, np.abs(ranks)),
                lambda task, _: task.max_abs,
            ),
        ),
    ),
    bug(
        "max-abs-of-minimum-wraps",
        "With MaxAbsEn, S32 −2^31 stays negative, and does not become 2^31 − 1",
        maxima(
            "absolute",
            then(lambda sizes: replace(sizes, codes=np.where(sizes.flags, np.uint32(2**31), sizes.codes))),
        ),
        revisions=ONLY_0_58,
    ),
    bug(
        "maxima-before-scaling",
        "Maxima have D's type, but are taken from P before ReLU and scaling, as in 0.58.4",
        maxima("source", _in_type_of_d, lambda task, *_: task.rules.maxima_of_d and task.output in FLOATS),
        revisions=ONLY_0_59,
    ),
)
