"""Post-processing wrongly accepted or rejected, and its operands taken from or put in the wrong place."""

import numpy as np
from msgspec.structs import replace

from ...conformance.pto.postprocess.messages import PostRequest
from ...conformance.pto.spec.messages import DataType as T
from ...conformance.pto.spec.messages import Layout
from ..simulator.arrays import Codes
from ..simulator.post.checks import WORDS, PostJob, PostRole
from ..simulator.post.task import Word, field_of, quant_fields
from ..simulator.pto.job import Job
from ..simulator.pto.storage import BITS, index_table, stored_bytes
from .packing import without_m16_swap
from .planting import (
    ONLY_0_59,
    POSTPROCESS,
    Area,
    Condition,
    Plant,
    Stage,
    always,
    check,
    post,
    post_check,
    pto,
    then,
)
from .revisions import as_in

bug = Area("post-processing operands", POSTPROCESS)

# Illegal RMode and Sat are an open point, so leaving that check out is no bug.
_SKIPPED = {
    "mode_code": "A reserved PreQuantMode is accepted",
    "relu_code": "A reserved ReluMode is accepted",
    "group_code": "A reserved GroupNCode is accepted",
    "row_max_init": "RowMaxInit is accepted without RowMaxEn",
    "group_enable": "GroupMaxEn need not agree with the group width",
    "max_abs": "MaxAbsEn is accepted with no maximum",
    "destination_count": "Any number of destinations is accepted",
    "scalar_count": "An unused source field of B.IOR need not be zero",
    "accumulator": "A quantisation mode is accepted with any accumulator type",
    "source_type": "RowMaxIn and parameter tiles are accepted with any type",
    "source_shape": "RowMaxIn and parameter tiles are accepted in any shape",
    "source_layout": "RowMaxIn and parameter tiles are accepted in any layout",
    "source_capacity": "RowMaxIn and parameter tiles may overflow their capacity",
    "quant_words": "Any quantisation word is accepted",
    "slope_words": "Any slope word is accepted",
    "destination_capacity": "A RowMaxOut or GroupMaxOut that is too small is accepted",
}


def _checks_instead(name: str, mend: Stage) -> Plant:
    """Check the words that `mend` makes of the job and the given ones."""
    return post_check(name, lambda right, job, words: right(job, mend(job, words)))


def _subnormal_is_normal(job: PostJob, words: Codes) -> Codes:
    is_subnormal = (field_of(words, 23, 8) == 0) & (field_of(words, 13, 10) > 0)
    return np.where(is_subnormal & (job.task.mode.word is Word.SCALE), words | np.uint64(1 << 23), words)


def _reversed(stream: str) -> Plant:
    return post("streams", then(lambda added: replace(added, **{stream: getattr(added, stream)[::-1]})))


def _all_take_scalars_of_pe_0(request: PostRequest) -> PostRequest:
    return replace(request, pes=tuple(replace(pe, scalars=request.pes[0].scalars) for pe in request.pes))


def _all_take_last_tile_of_pe_0(request: PostRequest) -> PostRequest:
    first = request.pes[0].sources[-1:]
    if not first or first[0].dtype is not T.U64:
        return request
    return replace(request, pes=tuple(replace(pe, sources=pe.sources[:-1] + first) for pe in request.pes))


def _is(*operands: PostRole) -> Condition:
    return lambda job, operand, *_: operand in operands


def _quantised(job: Job, *_: object) -> bool:
    return BITS[job.d_type] < 32


BUGS = (
    *(
        bug(f"skips-post-{name.replace('_', '-')}-check", summary, post_check(name, always))
        for name, summary in _SKIPPED.items()
    ),
    bug(
        "skips-raw-accumulator-check",
        "CCTRL may ask for the raw accumulator along with post-processing",
        post_check("raw_accumulator", always),
        revisions=ONLY_0_59,
    ),
    bug(
        "skips-room-check",
        "Destinations are accepted that do not fit in the PE's pool",
        check("room", always),
    ),
    bug(
        "cscale-may-alias-maxima",
        "CScale may be the register of RowMaxOut or GroupMaxOut",
        check("cscale_alias", lambda right, job: right(replace(job, destinations=job.destinations[:1]))),
    ),
    bug(
        "accepts-subnormal-scale",
        "A subnormal scale is accepted",
        _checks_instead("quant_words", _subnormal_is_normal),
    ),
    bug(
        "accepts-stray-quant-bits",
        "Bits outside the fields of a quantisation word are ignored, not rejected",
        _checks_instead("quant_words", lambda job, words: words & np.uint64(quant_fields(job.task.mode))),
    ),
    bug(
        "checks-only-first-quant-word",
        "Only the first column's quantisation word is checked",
        _checks_instead("quant_words", lambda _, words: words[:1]),
    ),
    bug(
        "last-slope-word-unchecked",
        "The last of several slopes is not checked",
        _checks_instead("slope_words", lambda _, words: words[: max(1, len(words) - 1)]),
    ),
    bug(
        "rejects-zero-slope",
        "A slope of +0 is rejected",
        post_check("slope_words", lambda right, job, words: right(job, words) and words.all()),
    ),
    bug(
        "accepts-s64-parameters",
        "A parameter tile may be S64",
        post_check(
            "source_type", always, lambda job, operand, tile: operand in WORDS and tile.dtype is T.S64
        ),
    ),
    bug(
        "rejects-ninth-source",
        "A ninth Local source is rejected",
        check("local_count", lambda *_: False, lambda job: len(job.sources) > 8),
    ),
    bug(
        "group-count-needs-a-power-of-two",
        "A GroupMaxOut whose number of groups is no power of two raises TileAllocation",
        post_check(
            "destination_capacity", lambda *_: False, lambda job, role, _: job.shape(role)[1].bit_count() > 1
        ),
        revisions=ONLY_0_59,
    ),
    bug(
        "rejects-maxima-under-tgemv",
        "The TGEMV functions reject maxima",
        post_check("destination_count", lambda *_: False, lambda job: job.job.form.gemv and job.destinations),
    ),
    bug(
        "c-capacity-must-match-quantised-d",
        "C's capacity must equal D's even when D is quantised",
        check("c_capacity", lambda right, job: right(replace(job, quantised_to=None))),
    ),
    bug(
        "quantised-d-sized-as-accumulator",
        "A quantised D must be large enough for 32-bit elements",
        check("d_capacity", lambda right, job, layout: right(replace(job, quantised_to=None), layout)),
    ),
    bug(
        "group-max-size-leaves-out-short-group",
        "GroupMaxOut's capacity is checked without a short last group",
        post_check(
            "destination_capacity",
            lambda right, job, operand, tile: (
                tile.capacity
                >= stored_bytes(
                    job.layout(operand),
                    BITS[job.dtype(operand)],
                    job.job.rows,
                    job.job.instruction.n // max(1, job.task.group_width),
                )
            ),
            _is(PostRole.GROUP_MAX_OUT),
        ),
    ),
    bug(
        "slope-word-expected-first",
        "The scalar slope is expected before the quantisation word",
        _reversed("scalars"),
    ),
    bug(
        "post-sources-expected-in-reverse",
        "Slopes, quantisation words and RowMaxIn are expected in that order",
        _reversed("sources"),
    ),
    bug("group-max-expected-first", "GroupMaxOut is expected before RowMaxOut", _reversed("destinations")),
    bug(
        "every-pe-reads-scalars-of-pe-0",
        "Every PE reads PE 0's scalar words",
        post("fetch", then(_all_take_scalars_of_pe_0)),
    ),
    bug(
        "every-pe-reads-parameters-of-pe-0",
        "Every PE reads PE 0's last parameter tile",
        post("fetch", then(_all_take_last_tile_of_pe_0)),
    ),
    bug(
        "group-max-written-by-columns",
        "GroupMaxOut is written as G×M, row-major",
        post(
            "locate",
            lambda right, job, operand: index_table(Layout.ROW_MAJOR, 32, *job.shape(operand)[::-1]).T,
            _is(PostRole.GROUP_MAX_OUT),
        ),
    ),
    bug(
        "parameter-words-read-densely",
        "A CUBE_N8 parameter tile is read as consecutive words, padding included",
        post(
            "locate",
            lambda right, job, operand: index_table(Layout.ROW_MAJOR, 64, *job.shape(operand)),
            _is(*WORDS),
        ),
        revisions=ONLY_0_59,
    ),
    bug(
        "half-width-maxima-in-fp32-cells",
        "16-bit maxima are placed with the cell shape of 32-bit ones",
        post(
            "locate",
            lambda right, job, operand: index_table(job.layout(operand), 32, *job.shape(operand)),
            _is(PostRole.ROW_MAX_OUT, PostRole.GROUP_MAX_OUT),
        ),
        revisions=ONLY_0_59,
    ),
    bug(
        "quantised-d-in-fp32-cells",
        "A narrow D is placed with the cell shape of 32-bit elements",
        pto("place", lambda right, job, layout: right(replace(job, quantised_to=None), layout), _quantised),
    ),
    bug(
        "s4-output-nibbles-swapped",
        "An S4X2 D has its even element in the high nibble",
        pto("place", then(lambda index: index ^ 1), lambda job, _: job.d_type is T.S4X2),
    ),
    bug(
        "s4-output-m16-swap-missing",
        "Columns 4..7 and 8..11 of an S4X2 D in CUBE_M16 do not trade places",
        pto(
            "place",
            then(without_m16_swap),
            lambda job, layout: job.d_type is T.S4X2 and layout is Layout.CUBE_M16,
        ),
    ),
    *(
        as_in(revision, f"{name}-as-in-{short}", summary, rule, POSTPROCESS)
        for revision, short, name, summary, rule in (
            ("0.59", "0-59", "maxima", "Takes maxima from D, in D's type", "maxima_of_d"),
            ("0.58.4", "0-58", "maxima", "Takes maxima from P, in the accumulator's type", "maxima_of_d"),
            (
                "0.59",
                "0-59",
                "maxima-types",
                "Rejects maxima unless D is FP32, FP16 or BF16",
                "maxima_need_float",
            ),
            ("0.58.4", "0-58", "maxima-types", "Accepts maxima with any type of D", "maxima_need_float"),
            ("0.59", "0-59", "maxima-layout", "Keeps maxima in D's layout", "maxima_in_cells"),
            ("0.58.4", "0-58", "maxima-layout", "Keeps maxima row-major", "maxima_in_cells"),
            ("0.59", "0-59", "parameter-layout", "Expects parameter tiles in CUBE_N8", "parameter_layout"),
            ("0.58.4", "0-58", "parameter-layout", "Expects parameter tiles row-major", "parameter_layout"),
        )
    ),
)
