"""Status flags raised when they should not be, or not raised, or not kept."""

from collections.abc import Callable

import numpy as np
from msgspec.structs import replace

from ...conformance.pto.spec.messages import DataType as T
from ..simulator.arrays import Index, Mask
from ..simulator.post.elements import NV, NX, OF, UF, Flagged, Trace
from ..simulator.post.outputs import FLOATS
from ..simulator.post.task import Task
from .planting import (
    ONLY_0_58,
    POSTPROCESS,
    Area,
    Condition,
    Plant,
    Stage,
    always,
    element,
    finishing,
    maxima,
    post,
    then,
)
from .post_planting import gives, shifts, to_float, to_integer

bug = Area("status flags", POSTPROCESS)


def _reflags(alter: Callable[[Task, Trace, Index], Index], when: Condition) -> Plant:
    def finish(right: Stage, task: Task, trace: Trace, converted: Flagged) -> Flagged:
        done: Flagged = right(task, trace, converted)
        return replace(done, flags=alter(task, trace, done.flags))

    return element("finish", finish, when)


def _raises(flag: int, where: Callable[[Task, Trace], Mask], when: Condition) -> Plant:
    return _reflags(lambda task, trace, flags: np.where(where(task, trace), flags | flag, flags), when)


def _omits(flag: int, when: Condition) -> Plant:
    return _reflags(lambda _, __, flags: flags & ~flag, when)


def _is_subnormal(task: Task, trace: Trace) -> Mask:
    return np.asarray((trace.y != 0) & (np.abs(trace.y) < 2.0 ** FLOATS[task.output].least_exponent))


def _last_column_silent(task: Task, trace: Trace, flags: Index) -> Index:
    return np.where(np.arange(flags.shape[1]) == flags.shape[1] - 1, 0, flags)


BUGS = (
    bug(
        "flags-not-sticky",
        "An instruction overwrites the flags, and does not add to them",
        post(
            "status",
            lambda right, before, raised, faults: right(0 if not any(faults) else before, raised, faults),
        ),
    ),
    bug(
        "fault-clears-flags",
        "A fault clears the flags",
        post("status", lambda *_: 0, lambda before, raised, faults: any(faults)),
    ),
    bug(
        "only-pe-0-raises-flags",
        "The flags of PEs 1 to 3 are lost",
        post("status", lambda right, before, raised, faults: right(before, raised[:1], faults)),
    ),
    bug(
        "pe-3-raises-no-flags",
        "The flags of PE 3 are lost",
        post("status", lambda right, before, raised, faults: right(before, raised[:3], faults)),
    ),
    bug(
        "cscale-raises-no-flags",
        "An inexact CScale does not raise UF and NX",
        post("cscale_flags", lambda *_: 0),
    ),
    bug(
        "last-column-raises-no-flags",
        "The flags of the last column are lost",
        _reflags(_last_column_silent, always),
    ),
    bug(
        "only-last-row-raises-flags",
        "Each row's flags overwrite those of the rows before it",
        finishing(
            "raised",
            lambda right, task, results: right(
                task, replace(results, d=replace(results.d, flags=results.d.flags[-1:]))
            ),
        ),
    ),
    bug(
        "float-rounding-raises-no-nx",
        "Rounding to a float D raises NX only along with OF or UF",
        _reflags(lambda _, __, flags: np.where(flags == NX, 0, flags), to_float),
    ),
    bug(
        "integer-rounding-raises-no-nx",
        "Rounding to an integer D does not raise NX",
        _reflags(lambda _, __, flags: np.where(flags == NX, 0, flags), to_integer),
    ),
    bug(
        "overflow-raises-no-nx",
        "Overflow raises OF without NX",
        _reflags(lambda _, __, flags: np.where(flags & OF, OF, flags), always),
    ),
    bug(
        "integer-clamp-raises-no-of",
        "Clamping or wrapping an integer D does not raise OF",
        _omits(OF, to_integer),
    ),
    bug(
        "integer-clamp-raises-nv",
        "Clamping or wrapping an integer D raises NV, as an IEEE 754 conversion does, not OF and NX",
        _reflags(lambda _, __, flags: np.where(flags & OF, NV, flags), to_integer),
    ),
    bug("shift-clamp-raises-no-flags", "Clamping in a shift mode raises nothing", _omits(OF | NX, shifts)),
    bug(
        "shift-raises-nx",
        "Bits lost in a shift raise NX",
        _raises(NX, lambda _, trace: trace.y != trace.rounded, shifts),
    ),
    bug(
        "underflow-raises-no-uf",
        "An inexact result below the smallest normal does not raise UF",
        _omits(UF, to_float),
    ),
    bug(
        "exact-subnormal-raises-uf",
        "A subnormal result raises UF even when it is exact",
        _raises(UF, _is_subnormal, to_float),
    ),
    bug(
        "quiet-nan-raises-nv",
        "A quiet NaN raises NV in a float D",
        _raises(NV, lambda _, trace: np.isnan(trace.y), to_float),
    ),
    bug(
        "nan-to-integer-raises-no-nv",
        "A NaN or infinity does not raise NV in an integer D",
        _omits(NV, to_integer),
    ),
    bug(
        "infinity-raises-overflow",
        "An infinity that stays infinite raises OF and NX",
        _raises(OF | NX, lambda _, trace: np.isinf(trace.y), gives(T.FP32, T.FP16, T.BF16, T.HiF8)),
    ),
    bug(
        "maximum-raises-no-nv",
        "A signalling NaN in a maximum does not raise NV",
        maxima("choose", then(lambda best: replace(best, flags=best.flags & ~NV))),
    ),
    bug(
        "max-abs-raises-no-of",
        "With MaxAbsEn, S32 −2^31 does not raise OF",
        maxima("absolute", then(lambda sizes: replace(sizes, flags=sizes.flags & ~OF))),
        revisions=ONLY_0_58,
    ),
)
