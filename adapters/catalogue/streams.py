"""Operands expected in the wrong order, taken from the wrong source, or left out."""

import numpy as np
from msgspec.structs import replace

from ...conformance.pto.spec.messages import DataType as T
from ...conformance.pto.spec.messages import Function, Layout, Role
from ..simulator.arrays import Codes, Index, Values
from ..simulator.pto.arithmetic import Addends
from ..simulator.pto.formats import values_of
from ..simulator.pto.forms import MX_SCALING, Signature, decode
from ..simulator.pto.job import SCALES, Job, result_layout
from ..simulator.pto.storage import BITS, elements, index_table
from .planting import LEGALITY, MATMUL, PRODUCTS, Area, Plant, Stage, is_float, packs, pto, then, without_bias

bug = Area("operand streams", PRODUCTS)


def _expects(stream: str, order: str) -> Plant:
    roles = [Role[name] for name in order.split()]

    def reorder(form: Signature) -> Signature:
        return replace(form, **{stream: tuple(role for role in roles if role in getattr(form, stream))})

    return pto("decode", then(reorder))


def _always_two_scales(right: Stage, function: int, left: T, other: T, shared_count: int) -> Signature:
    form: Signature = right(function, left, other, shared_count)
    scaled = decode(function, *(t if MX_SCALING.get(t) else T.E4M3 for t in (left, other)), shared_count)
    return replace(scaled, left=form.left, right=form.right) if form.mx else form


def _other_sides_scale(right: Stage, job: Job, role: Role, index: Index) -> Codes:
    swapped = {**job.tiles, role: job.tiles[Role.A_SCALE if role is Role.B_SCALE else Role.B_SCALE]}
    codes: Codes = right(replace(job, tiles=swapped), role, index)
    return codes


def _old_d(job: Job) -> Values:
    layout = Layout.ROW_MAJOR if job.is_logical else result_layout(job)
    index = index_table(layout, 32, job.rows, job.instruction.n)
    return values_of(job.form.result, elements(job.destination.data, 32, index))


def _with_bias(alter: Stage) -> Plant:
    return packs(
        lambda job, terms: replace(terms, last=alter(terms.last, job.rows)),
        lambda job, terms: terms.last is not None and terms.last.size,
    )


def _adds_zero_times_old_d(job: Job, terms: Addends) -> Addends:
    return replace(terms, first=np.where(np.isfinite(_old_d(job)), terms.first, np.nan))


BUGS = (
    bug(
        "bias-expected-first",
        "Bias is expected at the head of the Local stream",
        _expects("local", "BIAS C A A_SCALE B B_SCALE"),
        LEGALITY,
    ),
    bug(
        "c-expected-last",
        "C is expected after the matrices in the Local stream",
        _expects("local", "A A_SCALE B B_SCALE BIAS C"),
        LEGALITY,
    ),
    bug(
        "local-scales-expected-after-matrices",
        "Both Local matrices are expected before either scale",
        _expects("local", "C A B A_SCALE B_SCALE BIAS"),
        LEGALITY,
    ),
    bug(
        "shared-b-expected-first",
        "B's group is expected before A's in the Shared stream",
        _expects("shared", "B B_SCALE A A_SCALE"),
        LEGALITY,
    ),
    bug(
        "shared-scale-expected-first",
        "A Shared scale is expected before its matrix",
        _expects("shared", "A_SCALE A B_SCALE B"),
        LEGALITY,
    ),
    bug(
        "mx-expects-two-scales",
        "MX functions expect a scale on both sides, even for FP16 and BF16",
        pto("decode", _always_two_scales),
        LEGALITY,
    ),
    bug(
        "omitted-right-type-is-code-0",
        "An omitted type for B is read as code 0, not as A's type",
        pto(
            "fetch",
            lambda right, request: right(replace(request, instruction=replace(request.instruction, right=0))),
            lambda request: request.instruction.right is None,
        ),
        (*MATMUL, "legality"),
    ),
    bug(
        "b-decoded-with-type-of-a",
        "B is decoded with A's type when the two are equally wide",
        pto(
            "values",
            lambda right, job, role, codes: right(job, Role.A, codes),
            lambda job, role, codes: role is Role.B and BITS[job.form.left] == BITS[job.form.right],
        ),
    ),
    bug(
        "scale-registers-swapped",
        "Each side reads its scale from the other side's register",
        pto(
            "gather",
            _other_sides_scale,
            lambda job, role, index: role in SCALES and all(scale in job.tiles for scale in SCALES),
        ),
    ),
    bug(
        "acc-starts-from-old-d",
        "ACC starts from what D held, not from C",
        pto(
            "start",
            lambda right, job, c, c_scale: right(job, _old_d(job), c_scale),
            lambda job, c, c_scale: c is not None,
        ),
    ),
    bug(
        "plain-product-adds-to-old-d",
        "Without C the sum starts from what D held, not from zero",
        pto("start", lambda right, job, *_: right(job, _old_d(job), None), lambda job, c, c_scale: c is None),
    ),
    bug(
        "adds-zero-times-old-d",
        "Without C, 0 × the old D is added, so a NaN or infinity that D held gives NaN",
        packs(_adds_zero_times_old_d, lambda job, _: is_float(job) and Role.C not in job.tiles),
    ),
    bug(
        "tgemv-mx-acc-ignores-c",
        "TGEMV_MX_ACC leaves out C",
        pto(
            "start",
            lambda right, job, *_: right(job, None, None),
            lambda job, *_: job.form.function == Function.TGEMV_MX_ACC,
        ),
    ),
    bug(
        "tmatmul-mx-bias-ignores-bias",
        "TMATMUL_MX_BIAS leaves out the bias",
        without_bias(lambda job, *_: job.form.function == Function.TMATMUL_MX_BIAS),
    ),
    bug(
        "unsigned-bias-ignored",
        "Bias is left out of unsigned products",
        without_bias(lambda job, *_: job.form.result is T.U32),
    ),
    bug(
        "bias-indexed-by-row",
        "Bias is indexed by the row, not the column",
        _with_bias(lambda bias, rows: np.resize(bias, (rows, 1))),
    ),
    bug(
        "bias-only-on-first-row",
        "Bias is added to the first row only",
        _with_bias(lambda bias, rows: np.where(np.arange(rows)[:, None] == 0, bias, -0.0)),
    ),
)
