"""Instructions wrongly accepted, wrongly rejected, or rejected in the wrong way."""

from msgspec.structs import replace

from ...conformance.pto.spec.messages import DataType as T
from ...conformance.pto.spec.messages import Fault, Function, Layout, PeResult, PeTiles, Request, Role
from ..simulator.pto.forms import MX_SCALING, ORDINARY_RESULT, TYPES, Signature
from ..simulator.pto.job import SCALES
from .planting import (
    LEGALITY,
    MATMUL,
    ONLY_0_58,
    ONLY_0_59,
    Area,
    Bug,
    Condition,
    Plant,
    Stage,
    always,
    check,
    pto,
)

bug = Area("legality")

# D aliasing C is an open point, so leaving that check out is no bug.
_SKIPPED = {
    "function": "An unassigned function is executed",
    "left_code": "A reserved type code for A is accepted",
    "right_code": "A reserved type code for B is accepted",
    "type_pair": "Any pair of input types is accepted",
    "shared_count": "Any number of Shared sources is accepted",
    "local_count": "Any number of Local sources is accepted",
    "dimension": "A dimension outside 1..65535 is accepted",
    "cooperative_m": "A cooperative M above 128 is accepted",
    "gemv_m": "TGEMV accepts an M above 1",
    "shared_type": "A Shared source of the wrong type is accepted",
    "shared_shape": "A Shared source of the wrong shape is accepted",
    "shared_layout": "A Shared source that is not row-major is accepted",
    "shared_capacity": "A Shared source that overflows its capacity is accepted",
    "transpose": "A transpose flag on a Local matrix is accepted",
    "cscale": "CScale is accepted with any function and result type",
    "local_type": "A Local source of the wrong type is accepted",
    "local_shape": "A Local source of the wrong shape is accepted",
    "local_layout": "A Local source in the wrong layout is accepted",
    "local_capacity": "A Local source that overflows its capacity is accepted",
    "c_capacity": "A C whose capacity differs from D's is accepted",
    "cscale_alias": "CScale may be the register of D",
    "d_capacity": "A D that is too small is accepted",
}
_SKIPPED_IN_0_59 = {
    "cctrl": "CCTRL's cache hint is accepted by functions without C",
}
_ENUMERATED = ("function", "left_code", "right_code", "type_pair", "shared_count")


def accepts(name: str, when: Condition = always) -> Plant:
    return check(name, always, when)


def rejects(name: str, when: Condition) -> Plant:
    return check(name, lambda *_: False, when)


def _reports(right_fault: Fault, wrong_fault: Fault, when: Condition = always) -> Plant:
    return pto(
        "reject",
        lambda right, request, tiles, _: right(request, tiles, wrong_fault),
        lambda request, _, raised: raised is right_fault and when(request),
    )


def _has_no_input_type(request: Request) -> bool:
    dtype = TYPES.get(request.instruction.left)
    return dtype is not None and dtype not in ORDINARY_RESULT and dtype not in MX_SCALING


def _clears_d(right: Stage, request: Request, tiles: PeTiles, raised: Fault) -> PeResult:
    return PeResult(right(request, tiles, raised).fault, bytes(tiles.destination.capacity))


def _allows_cscale(when: Condition) -> Plant:
    def decode(right: Stage, *fields: object) -> Signature:
        form: Signature = right(*fields)
        return replace(form, cscale_allowed=True) if Role.C in form.local and when(form) else form

    return pto("decode", decode)


def _results(form: Signature) -> set[T | None]:
    return {ORDINARY_RESULT.get(form.left), ORDINARY_RESULT.get(form.right)}


def _refuses(dtype: T) -> Bug:
    return bug(
        f"rejects-{dtype.name.lower().removesuffix('x2')}-inputs",
        f"{dtype.name} is rejected as A and as B, although it is legal",
        rejects("type_pair", lambda form: dtype in (form.left, form.right)),
        LEGALITY,
    )


_REFUSED = (*(dtype for dtype, result in ORDINARY_RESULT.items() if result is not T.U32), T.HiF4X2)
"""Unsigned types are refused together."""

BUGS = (
    *(
        bug(
            f"skips-{name.replace('_', '-')}-check",
            summary,
            accepts(name),
            LEGALITY if name in _ENUMERATED else MATMUL,
        )
        for name, summary in _SKIPPED.items()
    ),
    *(
        bug(f"skips-{name.replace('_', '-')}-check", summary, accepts(name), revisions=ONLY_0_59)
        for name, summary in _SKIPPED_IN_0_59.items()
    ),
    bug(
        "rejects-shared-tiles-above-64-kib",
        "A Shared source above 64 KiB is rejected",
        rejects("shared_capacity", lambda job, role, tile: tile.capacity > 65536),
        revisions=ONLY_0_59,
    ),
    bug(
        "rejects-scaled-shared-a-on-ragged-rows",
        "A scaled Shared A is rejected on a PE whose row count is no power of two",
        rejects("shared_shape", lambda job, role, tile: role is Role.A_SCALE and job.rows.bit_count() > 1),
        revisions=ONLY_0_59,
    ),
    bug(
        "trans-a-needs-a-power-of-two",
        "TransA is rejected with an M that is no power of two",
        rejects("transpose", lambda job: job.instruction.trans_a and job.instruction.m.bit_count() > 1),
        revisions=ONLY_0_59,
    ),
    bug(
        "capacity-leaves-out-pitch",
        "A Shared tile's capacity is compared with its valid width, not its pitch",
        check("shared_capacity", lambda right, job, role, tile: right(job, role, replace(tile, pitch=0))),
        revisions=ONLY_0_59,
    ),
    bug(
        "e6m2-is-tile-legality",
        "Codes 15 and 21 for A raise TileLegality, not IllegalInstruction",
        _reports(
            Fault.IllegalInstruction, Fault.TileLegality, lambda request: request.instruction.left in (15, 21)
        ),
        LEGALITY,
    ),
    bug(
        "accepts-function-7",
        "The unassigned function 7 is executed",
        accepts("function", lambda instruction: instruction.function == 7),
        LEGALITY,
    ),
    bug(
        "rejects-tgemv-mx-acc",
        "TGEMV_MX_ACC is taken for an unassigned function",
        rejects("function", lambda instruction: instruction.function == Function.TGEMV_MX_ACC),
        LEGALITY,
    ),
    bug(
        "accepts-hif4-without-mx",
        "HiF4X2 × HiF4X2 is accepted by the functions without MX",
        accepts("type_pair", lambda form: form.left is form.right is T.HiF4X2),
        LEGALITY,
    ),
    bug(
        "accepts-mixed-signedness",
        "A signed integer type may be paired with an unsigned one",
        accepts("type_pair", lambda form: not form.mx and _results(form) == {T.S32, T.U32}),
        LEGALITY,
    ),
    bug(
        "accepts-s32-inputs",
        "S32 × S32 is accepted",
        accepts("type_pair", lambda form: not form.mx and form.left is form.right is T.S32),
        LEGALITY,
    ),
    bug(
        "accepts-fp32-b-under-mx",
        "MX functions accept an FP32 B",
        accepts("type_pair", lambda form: form.mx and form.left in MX_SCALING and form.right is T.FP32),
        LEGALITY,
    ),
    bug(
        "rejects-mixed-types",
        "A and B must have the same type",
        rejects("type_pair", lambda form: form.left is not form.right),
        LEGALITY,
    ),
    bug(
        "rejects-e5m2-by-e1m2",
        "The one legal pair E5M2 × E1M2X2 is rejected",
        rejects("type_pair", lambda form: (form.left, form.right) == (T.E5M2, T.E1M2X2)),
        LEGALITY,
    ),
    bug(
        "rejects-hif4-under-tgemv",
        "The TGEMV_MX functions reject HiF4X2",
        rejects("type_pair", lambda form: form.gemv and T.HiF4X2 in (form.left, form.right)),
        LEGALITY,
    ),
    bug(
        "rejects-unsigned-inputs",
        "Unsigned inputs are rejected, as if there were no U32 accumulator",
        rejects("type_pair", lambda form: form.result is T.U32),
        LEGALITY,
    ),
    *map(_refuses, _REFUSED),
    bug(
        "accepts-shared-b-under-tgemv",
        "TGEMV accepts a Shared B",
        accepts("shared_count", lambda form: form.shared_count == len(form.right_group)),
        LEGALITY,
    ),
    bug(
        "accepts-split-shared-group",
        "A Shared count that parts a matrix from its scale is accepted",
        accepts(
            "shared_count",
            lambda form: not form.gemv and form.shared_count <= len(form.left_group + form.right_group),
        ),
        LEGALITY,
    ),
    bug(
        "rejects-shared-a",
        "A Shared A is rejected",
        rejects("shared_count", lambda form: Role.A in form.shared),
        LEGALITY,
    ),
    bug(
        "accepts-extra-local-sources",
        "Local sources beyond the last operand are ignored, not rejected",
        accepts("local_count", lambda job: job.local_count > len(job.form.local) + job.instruction.cscale),
    ),
    bug(
        "rejects-k-above-4095",
        "A K above 4095 is rejected",
        rejects("dimension", lambda job: job.instruction.k > 4095),
    ),
    bug(
        "rejects-cooperative-m-of-128",
        "A cooperative M of exactly 128 is rejected",
        rejects("cooperative_m", lambda job: job.instruction.m == 128),
    ),
    bug(
        "accepts-any-cooperative-k",
        "A cooperative N must be a power of two, but K is not checked",
        accepts("power_of_two", lambda job: job.instruction.n.bit_count() == 1),
        revisions=ONLY_0_58,
    ),
    bug(
        "rejects-unaligned-local-n",
        "N must be a power of two even with no Shared source",
        rejects("power_of_two", lambda job: job.instruction.n.bit_count() > 1),
    ),
    bug(
        "accepts-wider-shared-tile",
        "A Shared tile with extra columns is accepted",
        accepts("shared_shape", lambda job, role, tile: tile.columns > job.stored_shape(role)[1]),
    ),
    bug(
        "rejects-transposes",
        "A transpose flag is rejected even on a Shared matrix",
        rejects("transpose", lambda job: job.instruction.trans_a or job.instruction.trans_b),
    ),
    bug(
        "accepts-trans-a-with-shared-b",
        "TransA is accepted when only B is Shared",
        accepts("transpose", lambda job: job.is_shared(Role.B)),
    ),
    bug("rejects-cscale", "CScale is always rejected", rejects("cscale", lambda job: job.instruction.cscale)),
    bug(
        "accepts-cscale-under-tgemv",
        "The TGEMV functions with an FP32 C allow CScale",
        _allows_cscale(lambda form: form.result is T.FP32),
        LEGALITY,
    ),
    bug(
        "accepts-cscale-on-integers",
        "TMATMUL_ACC allows CScale with an integer C",
        _allows_cscale(lambda form: not form.gemv),
        LEGALITY,
    ),
    bug(
        "accepts-any-scale-type",
        "The type of a Local scale is not checked",
        accepts("local_type", lambda job, role, tile: role in SCALES),
    ),
    bug(
        "accepts-any-bias-shape",
        "The shape of bias is not checked",
        accepts("local_shape", lambda job, role, tile: role is Role.BIAS),
    ),
    bug(
        "accepts-c-in-the-other-layout",
        "C may be in CUBE_M16 when A is in CUBE_M32, and the reverse",
        accepts(
            "local_layout",
            lambda job, role, tile: role is Role.C and tile.layout in (Layout.CUBE_M16, Layout.CUBE_M32),
        ),
    ),
    bug(
        "accepts-17-rows-in-m16",
        "An A of 17 to 32 rows is accepted in CUBE_M16",
        accepts(
            "local_layout",
            lambda job, role, tile: role is Role.A and tile.layout is Layout.CUBE_M16 and job.rows <= 32,
        ),
    ),
    bug(
        "d-size-leaves-out-padding",
        "D's capacity is compared with M·N·4 bytes, not with whole cells",
        accepts("d_capacity", lambda job, _: job.destination.capacity >= 4 * job.rows * job.instruction.n),
    ),
    bug(
        "illegal-instruction-is-tile-legality",
        "TileLegality is raised in place of IllegalInstruction",
        _reports(Fault.IllegalInstruction, Fault.TileLegality),
        LEGALITY,
    ),
    bug(
        "tile-allocation-is-tile-legality",
        "A D that is too small raises TileLegality",
        _reports(Fault.TileAllocation, Fault.TileLegality),
    ),
    bug(
        "non-input-type-is-illegal-instruction",
        "A type for A that is named but is no matrix input raises IllegalInstruction",
        _reports(Fault.TileLegality, Fault.IllegalInstruction, _has_no_input_type),
        LEGALITY,
    ),
    bug(
        "type-checked-before-function",
        "A's type is checked before the function, so an instruction with both wrong raises TileLegality",
        _reports(Fault.IllegalInstruction, Fault.TileLegality, _has_no_input_type),
        LEGALITY,
    ),
    bug("fault-clears-d", "D is cleared before a fault is raised", pto("reject", _clears_d), LEGALITY),
)
