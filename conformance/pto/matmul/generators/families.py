"""Named families of random data. Each works for any legal form, and hunts one kind of fault."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from ....numerics.formats import Codes, Values
from ....numerics.rng import Stream
from ....product.datatypes import FORMATS, lane_scales
from ....product.outline import SCALE_OF
from ....product.product import Operands
from ...spec.messages import DataType, Role
from ...spec.rules import scale_rule
from ..form import Form
from .data import ADDENDS, SIDES, addends, exponent_of, pick, plain, reach, scale_codes, side
from .exact import exact


@dataclass(frozen=True)
class Family:
    note: str
    make: Callable[[Form, Stream], Operands]
    floats: bool = True
    integers: bool = False

    def suits(self, form: Form) -> bool:
        return self.floats if form.is_float else self.integers


def _sides(form: Form, rng: Stream, left: int, right: int, spread: int, bits: int = 24) -> Operands:
    return side(form, rng, Role.A, left, spread, bits) | side(form, rng, Role.B, right, spread, bits)


def _typical(form: Form, operands: Operands) -> int:
    """The exponent of a middling product."""
    product = form.product(operands)
    sizes = (np.sort(np.abs(values[values != 0]), axis=None) for values in (product.a, product.b))
    return sum(exponent_of(values[len(values) // 2]) for values in sizes if len(values))


def _rounding(form: Form, rng: Stream) -> Operands:
    operands = _sides(form, rng, 0, 0, 8)
    return operands | addends(form, rng, _typical(form, operands) + 6, 8)


def _ties(form: Form, rng: Stream) -> Operands:
    operands = _sides(form, rng, 0, 0, 9, bits=2)
    return operands | addends(form, rng, _typical(form, operands) + 23, 2)


def _cancellation(form: Form, rng: Stream) -> Operands:
    operands = _sides(form, rng, 0, 0, 7)
    a, b, number = operands[Role.A], operands[Role.B], FORMATS[form.right]
    # Within the first scale group, later terms undo earlier ones in another order.
    half = min(form.k - 1, 32) // 2
    twins = half + rng.permutation(half)
    a[:, twins], b[twins] = a[:, :half], number.nearest(-number.decode(b[:half]))
    return operands | addends(form, rng, _typical(form, operands) - 10, 4)


def _aimed(form: Form, rng: Stream, target: int) -> Operands:
    """Products of about 2^target, or as near to it as the types reach."""
    (low_a, high_a), (low_b, high_b) = reach(form, Role.A), reach(form, Role.B)
    right = min(max(target // 2, low_b), high_b)
    left = min(max(target - right, low_a), high_a)
    return _sides(form, rng, left, min(max(target - left, low_b), high_b), 2)


def _subnormal(form: Form, rng: Stream) -> Operands:
    return _aimed(form, rng, rng.integer(-148, -130)) | addends(form, rng, -138, 10)


def _overflow(form: Form, rng: Stream) -> Operands:
    operands = _aimed(form, rng, 124) | addends(form, rng, 126, 1)
    # Terms of one sign overflow in any order, so the first row and column can be judged at any level.
    for role in operands.keys() & {*SIDES, *ADDENDS}:
        number = FORMATS[form.type_of(role)]
        lane = operands[role][:1] if role is Role.A else operands[role][:, :1]
        lane[...] = number.nearest(np.abs(number.decode(lane)))
    return operands


def _far_apart(form: Form, rng: Stream) -> Operands:
    sign = rng.choice((-1, 1))
    operands = _sides(form, rng, 105 * sign, -105 * sign, 2)
    return operands | addends(form, rng, min(max(_typical(form, operands), -120), 120), 3)


@cache
def _special_codes(dtype: DataType) -> tuple[Codes, Codes]:
    """The type's extreme finite values and zeros, and those of NaN and the infinities that it has."""
    number = FORMATS[dtype]
    edges = np.array([number.largest, number.smallest, number.min_normal, 0.0])
    codes, held = number.encode(np.r_[edges, -edges, np.nan, np.inf, -np.inf])
    return codes[:8][held[:8]], codes[8:][held[8:]]


def _specials(form: Form, rng: Stream) -> Operands:
    operands = exact(form, rng)
    # The last row and the last column get nothing that could blank them, so some element stays a number.
    for role, codes in operands.items():
        if role is Role.C_SCALE:
            continue
        lanes = codes if role in (Role.A, Role.A_SCALE) else codes.T
        spare = len(lanes) - 1
        if role in SCALE_OF.values():
            if spare > 1 and rng.integer(0, 1):
                lanes[rng.integer(0, spare - 1), rng.integer(0, lanes.shape[1] - 1)] |= 0xFF
            continue
        finite, blanking = _special_codes(form.type_of(role))
        for lane, values in enumerate(lanes):
            pool = blanking if lane < spare and len(blanking) and lane % 2 == 0 else finite
            if lane < spare or not spare:
                values[rng.integer(0, len(values) - 1)] = pick(rng, pool, (1,))[0]
    return operands


def _wrap(form: Form, rng: Stream) -> Operands:
    numbers = {role: FORMATS[form.type_of(role)] for role in form.roles}
    return {
        role: rng.integers(0, 2**number.bits - 1, form.shape_of(role)).astype(number.code_dtype)
        for role, number in numbers.items()
    }


def _extremes(form: Form, rng: Stream) -> Operands:
    operands: Operands = {}
    for role in form.roles:
        number = FORMATS[form.type_of(role)]
        half = 2 ** (number.bits - 1)
        pool = np.array([half, half - 1, 2 * half - 1, half, half - 1, 2 * half - 1, half + 1, 1, 0])
        operands[role] = pick(rng, pool.astype(number.code_dtype), form.shape_of(role))
    return operands


def _bell(rng: Stream, shape: tuple[int, int]) -> Values:
    """Nearly normal values, one in fifty an outlier. Sums of uniforms are the same everywhere."""
    values = (rng.uniform((4, *shape)).sum(axis=0) - 2) * 1.75
    return np.asarray(np.where(rng.integers(0, 49, shape) == 0, 24 * values, values), np.float64)


def _quantised(form: Form, rng: Stream, matrix: Role) -> Operands:
    dtype = form.type_of(matrix)
    number, rule = FORMATS[dtype], scale_rule(form.function, dtype)
    values = _bell(rng, (form.m if matrix is Role.A else form.n, form.k))
    operands: Operands = {}
    if rule:
        size = rule.group_size
        blocks = np.abs(np.pad(values, ((0, 0), (0, -form.k % size)))).reshape(len(values), -1, size)
        exponents = np.frexp(blocks.max(axis=2))[1].astype(np.int64) - 1 - exponent_of(number.largest)
        scales = scale_codes(rng, rule.carrier, exponents - 2 * (size == 64), rich=False)
        if rule.carrier is DataType.U32:
            for width, first_bit in ((8, 8), (4, 16)):
                excess = (
                    (blocks / lane_scales(rule.carrier, scales)).reshape(*scales.shape, -1, width).max(axis=3)
                )
                needed = excess > number.largest * (width // 4)
                scales |= (needed << (first_bit + np.arange(64 // width))).sum(axis=2).astype(np.uint32)
        values = values / lane_scales(rule.carrier, scales).reshape(len(values), -1)[:, : form.k]
        operands[SCALE_OF[matrix]] = scales
    elif number.is_integer or number.bits <= 8:
        unsigned = form.result_type is DataType.U32
        values = values * (min(number.largest, 2**14) / 8) + unsigned * (number.largest + 1) / 2
    operands[matrix] = number.nearest(values)
    return {
        role: np.ascontiguousarray(codes if matrix is Role.A else codes.T) for role, codes in operands.items()
    }


def _realistic(form: Form, rng: Stream) -> Operands:
    operands = plain(form) | _quantised(form, rng, Role.A) | _quantised(form, rng, Role.B)
    for role in operands.keys() & set(ADDENDS):
        values = _bell(rng, form.shape_of(role)) * (1 if form.is_float else 1000)
        operands[role] = FORMATS[form.type_of(role)].nearest(values)
    if form.cscale:
        operands[Role.C_SCALE] = rng.integers(0, 4, (form.m, 1)).astype(np.uint8)
    return operands


FAMILIES = {
    "exact": Family(
        "Exact in any order, with no zeros: any misplaced, dropped or misread element or scale shows.",
        exact,
        integers=True,
    ),
    "rounding": Family(
        "Full significands of scattered sizes: wrong order, width or rounding of the sum.", _rounding
    ),
    "ties": Family("Short significands beside a large sum: halfway cases, late C and early bias.", _ties),
    "cancellation": Family(
        "Terms that undo each other: what is left shows the order and the width.", _cancellation
    ),
    "subnormal": Family("The least inputs and products that the types reach: flushing to zero.", _subnormal),
    "overflow": Family(
        "The greatest products that the types reach: saturation and late overflow.", _overflow
    ),
    "far-apart": Family(
        "One side huge and the other tiny: scales or inputs kept in too few bits.", _far_apart
    ),
    "specials": Family(
        "NaN, infinities, zeros and extremes in single rows and columns: lost or spreading specials.",
        _specials,
    ),
    "wrap": Family("Integers over their whole range: sign extension, saturation.", _wrap, False, True),
    "extremes": Family("The ends of each integer range: wrap modulo 2^32.", _extremes, False, True),
    "realistic": Family(
        "Bell-shaped values with outliers, quantised by block: faults of everyday data.",
        _realistic,
        integers=True,
    ),
    "ones": Family("All ones, so each element counts its terms.", lambda form, _: plain(form), integers=True),
}
