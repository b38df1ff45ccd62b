"""MX scales and CScale: wrong values, wrong groups, wrong places."""

from collections.abc import Callable

import numpy as np
from msgspec.structs import replace

from ...conformance.pto.spec.messages import DataType as T
from ...conformance.pto.spec.messages import Function, Role
from ..simulator.arrays import Codes, Index, Values
from ..simulator.pto.formats import hif4_base
from ..simulator.pto.forms import Scaling, Signature
from ..simulator.pto.job import Job
from ..simulator.pto.storage import BITS, index_table
from .planting import LEGALITY, MATMUL, ONLY_0_58, PRODUCTS, Area, Condition, Plant, Stage, always, pto, then

bug = Area("scales", PRODUCTS)


def _misreads(carrier: T, wrong: Callable[[Codes, Values], Values], when: Condition = always) -> Plant:
    """Pass each element's scale through `wrong`, as a code and as the value that it should have."""
    return pto(
        "factors",
        lambda right, job, role, codes: wrong(codes, right(job, role, codes)),
        lambda job, role, codes: job.dtype(role) is carrier and when(job, role),
    )


def _low_byte(carrier: T, code: int, value: float) -> Plant:
    return _misreads(carrier, lambda codes, right: np.where(codes & 0xFF == code, value, right))


def _hif4_word(alter: Stage) -> Plant:
    return pto(
        "factors",
        lambda right, job, role, codes: right(job, role, alter(codes)),
        lambda job, role, codes: job.dtype(role) is T.U32,
    )


def _hif4_top_base_is_finite(right: Stage, job: Job, role: Role, codes: Codes) -> Values:
    top = codes & 0xFF == 0xFF
    scale: Values = right(job, role, np.where(top, codes ^ 3, codes)) * np.where(top, 1.75, 1)
    return scale


def _fine_bits_reversed(words: Codes) -> Codes:
    fine = sum(((words >> (16 + bit)) & 1) << (31 - bit) for bit in range(16))
    return np.asarray(words & 0xFFFF | fine, np.uint32)


class _RoundsDown(Scaling, frozen=True):
    def groups(self, k: int) -> int:
        return max(1, k // self.group_size)


class _OneTooMany(Scaling, frozen=True):
    def groups(self, k: int) -> int:
        return k // self.group_size + 1


def _scalings(wrong: Callable[[T, int], Scaling]) -> Plant:
    def alter(form: Signature) -> Signature:
        left, right = (s and wrong(s.carrier, s.group_size) for s in (form.left_scaling, form.right_scaling))
        return replace(form, left_scaling=left, right_scaling=right)

    return pto("decode", then(alter))


def _groups(wrong: Callable[[Job, Index], Index], when: Condition = always) -> Plant:
    return pto("groups", lambda right, job, role: wrong(job, right(job, role)), when)


def _ends_in_partial_group(job: Job, role: Role, *_: object) -> bool:
    return job.instruction.k % job.scaling(role).group_size != 0


def _partial_group_unscaled(right: Stage, job: Job, role: Role, unscaled: Values, by: Values) -> object:
    k = job.instruction.k
    return right(job, role, unscaled, np.where(np.arange(k) < k - k % job.scaling(role).group_size, by, 1))


def _unscaled(when: Condition) -> Plant:
    return pto("scale", lambda right, job, role, unscaled, by: unscaled, when)


def _other_orientation(right: Stage, job: Job, role: Role) -> Index:
    tile = job.tiles[role]
    return index_table(tile.layout, BITS[job.dtype(role)], tile.columns, tile.rows).T


def _cscale(alter: Stage, when: Condition = always) -> Plant:
    return pto(
        "start",
        lambda right, job, c, c_scale: right(job, c, alter(c_scale)),
        lambda job, c, c_scale: c_scale is not None and when(job),
    )


def _cscale_result(alter: Callable[[Values, Values], Values]) -> Plant:
    """Pass the scaled C through `alter`, as it should be rounded and as it is exactly."""
    return pto(
        "start",
        lambda right, job, c, c_scale: alter(right(job, c, c_scale), c * 2.0**-c_scale),
        lambda job, c, c_scale: c is not None and c_scale is not None,
    )


BUGS = (
    bug("e8m0-zero-code-is-zero", "E8M0 code 00 is read as zero", _low_byte(T.E8M0, 0x00, 0)),
    bug("e8m0-nan-is-infinity", "E8M0 code FF is read as infinity, not NaN", _low_byte(T.E8M0, 0xFF, np.inf)),
    bug("e8m0-nan-is-finite", "E8M0 code FF is read as 2^128, not NaN", _low_byte(T.E8M0, 0xFF, 2.0**128)),
    bug(
        "e8m0-bias-is-128-on-b",
        "B's E8M0 scale is decoded with a bias of 128",
        _misreads(T.E8M0, lambda _, right: right / 2, lambda job, role: role is Role.B_SCALE),
    ),
    bug(
        "e8m0-clamped-to-64-binades",
        "E8M0 scales are clamped to 2^−64..2^64",
        _misreads(T.E8M0, lambda _, right: np.clip(right, 2.0**-64, 2.0**64)),
    ),
    bug(
        "nan-scale-spares-zeros",
        "A zero element stays zero under a NaN scale",
        pto("scale", lambda right, job, role, x, by: np.where(x == 0, x, right(job, role, x, by))),
    ),
    bug(
        "hif4-base-zero-is-zero",
        "A HiF4 scale whose low byte is 00 is read as zero",
        _low_byte(T.U32, 0x00, 0),
    ),
    bug(
        "hif4-base-nan-is-finite",
        "A HiF4 scale whose low byte is FF is read as 1.75·2^15, not NaN",
        pto("factors", _hif4_top_base_is_finite, lambda job, role, codes: job.dtype(role) is T.U32),
    ),
    bug(
        "hif4-base-fraction-ignored",
        "The two fraction bits of the HiF4 base scale are ignored",
        _hif4_word(lambda words: np.where(words & 0xFF == 0xFF, words, words >> 2 << 2)),
    ),
    bug(
        "hif4-coarse-bits-ignored",
        "Bits 15:8 of the HiF4 scale word, which double eight lanes each, are ignored",
        _hif4_word(lambda words: words & np.uint32(0xFFFF00FF)),
    ),
    bug(
        "hif4-fine-bits-reversed",
        "Bits 31:16 of the HiF4 scale word are applied to the lanes in reverse order",
        _hif4_word(_fine_bits_reversed),
    ),
    bug(
        "hif4-bit-31-ignored",
        "Bit 31 of the HiF4 scale word, which doubles lanes 60..63, is ignored",
        _hif4_word(lambda words: words & 0x7FFFFFFF),
    ),
    bug(
        "hif4-doublings-do-not-add",
        "A HiF4 lane with both of its scale bits set is doubled once, not twice",
        _misreads(T.U32, lambda words, right: np.minimum(right, 2 * hif4_base(words))),
    ),
    bug(
        "hif4-group-size-is-32",
        "HiF4X2 expects one scale for every 32 elements, not 64",
        _scalings(lambda carrier, size: Scaling(carrier, 32)),
        LEGALITY,
    ),
    bug(
        "group-count-rounds-down",
        "The scale group count leaves out a last, partial group",
        _scalings(_RoundsDown),
        LEGALITY,
    ),
    bug(
        "group-count-one-too-many",
        "The scale group count is one too many when K is a multiple of the group size",
        _scalings(_OneTooMany),
        LEGALITY,
    ),
    bug(
        "partial-group-takes-previous-scale",
        "The last, partial group takes the scale of the group before it",
        _groups(lambda job, groups: np.minimum(groups, groups[-1] - 1), _ends_in_partial_group),
    ),
    bug(
        "partial-group-of-b-unscaled",
        "B's last, partial group is not scaled",
        pto("scale", _partial_group_unscaled, lambda job, role, *_: role is Role.B),
    ),
    bug(
        "scale-index-counts-bytes",
        "The scale index counts bytes, so the groups of a 4-bit matrix are twice as long",
        _groups(
            lambda job, groups: groups // 2,
            lambda job, role: BITS[job.form.left if role is Role.A_SCALE else job.form.right] == 4,
        ),
    ),
    bug(
        "b-takes-group-size-of-a",
        "B's scales are indexed with A's group size",
        pto(
            "groups",
            lambda right, job, role: right(job, Role.A_SCALE),
            lambda job, role: job.form.left_scaling is not None,
        ),
    ),
    bug(
        "first-scale-used-throughout",
        "Every group takes the first group's scale",
        _groups(lambda job, groups: groups * 0),
    ),
    bug(
        "scale-changes-one-element-late",
        "The first element of each group takes the scale of the group before it",
        _groups(lambda job, groups: np.concatenate([groups[:1], groups[:-1]])),
    ),
    bug(
        "group-index-wraps-at-32",
        "The scale group index has five bits, so it wraps once K passes 32 groups",
        _groups(lambda job, groups: groups % 32),
    ),
    bug(
        "lone-a-scale-ignored",
        "A's scale is ignored when B has none",
        _unscaled(lambda job, *_: job.form.right_scaling is None),
    ),
    bug(
        "tgemv-mx-bias-ignores-b-scale",
        "TGEMV_MX_BIAS ignores B's scale",
        _unscaled(lambda job, role, *_: role is Role.B and job.form.function == Function.TGEMV_MX_BIAS),
    ),
    bug(
        "a-scale-from-first-row",
        "Every row of A takes the first row's scales",
        pto(
            "select",
            then(lambda index: index[:1].repeat(len(index), 0)),
            lambda job, role, _: role is Role.A_SCALE,
        ),
    ),
    bug(
        "a-scale-from-neighbouring-row",
        "With 24 to 32 rows, the last row of A takes the scales of the row before it",
        pto(
            "select",
            then(lambda index: np.concatenate([index[:-1], index[-2:-1]])),
            lambda job, role, _: role is Role.A_SCALE and 24 <= job.rows <= 32,
        ),
    ),
    bug(
        "shared-b-scale-in-other-orientation",
        "The scale of a Shared B is read in the other orientation",
        pto("locate", _other_orientation, lambda job, role: role is Role.B_SCALE and job.is_shared(role)),
        MATMUL,
    ),
    bug(
        "local-b-scale-read-as-g-by-n",
        "The scale of a Local B is read as G×N, not N×G",
        pto("locate", _other_orientation, lambda job, role: role is Role.B_SCALE and not job.is_shared(role)),
    ),
    bug(
        "trans-a-leaves-scale-untransposed",
        "TransA transposes A but not its scale",
        pto("locate", _other_orientation, lambda job, role: role is Role.A_SCALE and job.is_sideways(role)),
        MATMUL,
        revisions=ONLY_0_58,
    ),
    bug("cscale-ignored", "CScale is accepted and then ignored", _cscale(lambda exponents: None)),
    bug(
        "cscale-ignored-under-mx",
        "TMATMUL_MX_ACC ignores CScale",
        _cscale(lambda exponents: None, lambda job: job.form.mx),
    ),
    bug("cscale-multiplies", "C is multiplied by 2^CScale, not divided", _cscale(np.negative)),
    bug(
        "cscale-is-signed",
        "CScale is read as a signed byte",
        _cscale(lambda exponents: np.where(exponents > 127, exponents - 256, exponents)),
    ),
    bug(
        "cscale-factor-underflows",
        "2^−CScale is formed in FP32, so a CScale above 149 makes C zero",
        _cscale(lambda exponents: np.where(exponents > 149, np.inf, exponents)),
    ),
    bug(
        "cscale-from-first-row",
        "Every row of C takes the first row's CScale",
        _cscale(lambda exponents: exponents[:1]),
    ),
    bug(
        "cscale-flushes-subnormals",
        "A scaled C that is subnormal becomes zero",
        _cscale_result(lambda rounded, exact: np.where(np.abs(rounded) < 2.0**-126, rounded * 0, rounded)),
    ),
    bug(
        "cscale-truncates",
        "A scaled C that is subnormal is rounded toward zero",
        _cscale_result(lambda rounded, exact: np.trunc(exact * 2.0**149) * 2.0**-149),
        permitted=True,
    ),
)
