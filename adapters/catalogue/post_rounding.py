"""Elements of P rounded in the wrong direction, at the wrong time, or twice."""

import numpy as np
from msgspec.structs import replace

from ...conformance.pto.postprocess.messages import RMode
from ...conformance.pto.spec.messages import DataType as T
from ..simulator.post.elements import OF, Flagged, Trace
from ..simulator.post.outputs import codes_of, round_float
from ..simulator.post.task import Task, Word
from ..simulator.pto.sums import fp32
from .arithmetic import narrow
from .planting import Condition, Plant, Stage, element, then
from .post_planting import bug, controls, gives, shifts, to_float, to_integer


def _rounds(right: RMode | None, wrong: RMode, when: Condition) -> Plant:
    return controls(
        lambda task: right in (None, task.rounding) and task.mode.rounding is None and when(task),
        rounding=wrong,
    )


def _offset_before_rounding(right: Stage, task: Task, trace: Trace, converted: Flagged) -> Flagged:
    # Under ties to even, adding an odd offset first sends each tie the other way.
    done: Flagged = right(task, trace, converted)
    other_way = np.where(np.abs(trace.y - trace.rounded) == 0.5, 2 * (trace.y - trace.rounded), 0)
    moved = codes_of(task.output, other_way + done.codes)
    return replace(done, codes=np.where((done.codes & 1 == 1) & (done.flags & OF == 0), moved, done.codes))


BUGS = (
    *(
        bug(
            f"{kind}-{name}",
            f"Quantising to {what}, {summary}",
            _rounds(right, wrong, applies),
        )
        for kind, what, applies in (("requant", "an integer", to_integer), ("dequant", "a float", to_float))
        for name, summary, right, wrong in (
            ("ties-away", "RNE rounds ties away from zero, not to even", RMode.RNE, RMode.RNA),
            (
                "ties-up",
                "RNE rounds ties toward +∞, as floor(y + 0.5) does, not to even",
                RMode.RNE,
                RMode.RHB,
            ),
            ("truncates", "RNE cuts toward zero, as a cast does", RMode.RNE, RMode.RTZ),
            ("rtz-floors", "rounding toward zero goes toward −∞", RMode.RTZ, RMode.RTM),
            ("rtm-truncates", "rounding toward −∞ goes toward zero", RMode.RTM, RMode.RTZ),
            ("rtp-is-rtm", "rounding toward +∞ goes toward −∞", RMode.RTP, RMode.RTM),
            ("rna-ties-up", "RNA rounds negative ties toward +∞, not away from zero", RMode.RNA, RMode.RHB),
            ("rto-truncates", "rounding to odd only cuts toward zero", RMode.RTO, RMode.RTZ),
            ("rhb-ties-away", "RHB rounds negative ties away from zero, not toward +∞", RMode.RHB, RMode.RNA),
            ("ignores-rmode", "RMode is ignored, and rounding is always to nearest even", None, RMode.RNE),
        )
    ),
    bug(
        "bf16-output-truncated",
        "An FP32 P is cut to BF16, not rounded",
        controls(lambda task: gives(T.BF16)(task) and task.mode.rounding, rounding=RMode.RTZ),
    ),
    bug(
        "e4m3-output-ties-away",
        "An E4M3 D rounds ties away from zero",
        controls(gives(T.E4M3), rounding=RMode.RNA),
    ),
    bug(
        "hif8-output-ties-away",
        "A HiF8 D rounds negative ties away from zero, not toward +∞",
        controls(gives(T.HiF8), rounding=RMode.RNA),
    ),
    bug(
        "shift-truncates",
        "A shift mode divides toward zero, not toward −∞",
        controls(shifts, rounding=RMode.RTZ),
    ),
    bug("shift-rounds", "A shift mode adds a half before it shifts", controls(shifts, rounding=RMode.RHB)),
    bug(
        "scaled-p-rounded-to-fp32",
        "P × scale is rounded to FP32 before it is rounded to D's type",
        element("multiply", then(lambda y: narrow(y, 23)), lambda task, *_: not shifts(task)),
    ),
    bug(
        "integer-p-rounded-to-fp32",
        "An integer P is converted to FP32 before it is scaled, which loses bits above 2^24",
        element("inputs", then(fp32), lambda task, _: task.mode.word is Word.SCALE),
    ),
    bug(
        "e4m3-output-through-fp16",
        "An E4M3 D is rounded to FP16 first, and so twice",
        element(
            "round", lambda right, task, y: right(task, round_float(T.FP16, RMode.RNE, y)), gives(T.E4M3)
        ),
    ),
    bug(
        "offset-added-before-rounding",
        "The offset is added before rounding, so under an odd offset ties go the other way",
        element(
            "finish",
            _offset_before_rounding,
            lambda task, *_: to_integer(task) and task.rounding is RMode.RNE,
        ),
    ),
)
