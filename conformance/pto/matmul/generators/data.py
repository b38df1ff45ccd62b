"""The pieces from which stimuli are made: plain operands, and random ones of a chosen size."""

import math
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ....numerics.formats import Codes, Values
from ....numerics.rng import Shape, Stream
from ....product.datatypes import FORMATS
from ....product.outline import SCALE_OF
from ....product.product import Operands
from ...spec.messages import DataType, Role
from ..form import Form

SIDES = (Role.A, Role.B)
ADDENDS = (Role.C, Role.BIAS)
_UNIT_SCALES = {DataType.E8M0: 127, DataType.U32: 4 * 48}


def exponent_of(value: float) -> int:
    return math.frexp(value)[1] - 1


def codes_of(dtype: DataType, values: ArrayLike) -> Codes:
    """The codes of values that the type holds."""
    codes, held = FORMATS[dtype].encode(np.atleast_1d(np.asarray(values, np.float64)))
    assert held.all(), (dtype, values)
    return codes


@cache
def plain_code(dtype: DataType, role: Role) -> int:
    """One in a matrix or a scale; zero in C, bias and CScale."""
    if role in SCALE_OF.values():
        return _UNIT_SCALES[dtype]
    return int(codes_of(dtype, 1.0)[0]) if role in SIDES else 0


def plain(form: Form) -> Operands:
    types = {role: form.type_of(role) for role in form.roles}
    return {
        role: np.full(form.shape_of(role), plain_code(dtype, role), FORMATS[dtype].code_dtype)
        for role, dtype in types.items()
    }


@cache
def finite_codes(dtype: DataType) -> Codes:
    form = FORMATS[dtype]
    return form.all_codes[np.isfinite(form.decode(form.all_codes))]


def pick(rng: Stream, pool: Codes, shape: Shape) -> Codes:
    return pool[rng.integers(0, len(pool) - 1, shape)]


def scattered(rng: Stream, shape: Shape, centre: int, spread: int, bits: int = 24) -> Values:
    """Values of either sign with `bits` significant bits and exponents within `spread` of `centre`."""
    significands = rng.signs(shape) * rng.integers(2 ** (bits - 1), 2**bits - 1, shape)
    exponents = rng.integers(centre - spread, centre + spread, shape) - (bits - 1)
    return np.ldexp(significands.astype(np.float64), exponents.astype(np.int32))


def scale_codes(rng: Stream, carrier: DataType, exponents: NDArray[np.int64], rich: bool = True) -> Codes:
    """Scales of about 2^exponent. A rich HiF4 word also has a random fraction and exponent bits."""
    if carrier is DataType.E8M0:
        return np.clip(exponents + 127, 0, 254).astype(np.uint8)
    words = 4 * np.clip(exponents + 48, 0, 62)
    if rich:
        words += rng.integers(0, 3, words.shape) + (rng.integers(0, 2**24 - 1, words.shape) << 8)
    return words.astype(np.uint32)


def reach(form: Form, matrix: Role) -> tuple[int, int]:
    """The least and greatest exponent around which a side's values can lie while FP32 holds them."""
    if SCALE_OF[matrix] in form.roles:
        return (-120, 108) if form.type_of(SCALE_OF[matrix]) is DataType.E8M0 else (-48, 14)
    number = FORMATS[form.type_of(matrix)]
    return exponent_of(number.smallest) + 2, exponent_of(number.largest)


def side(form: Form, rng: Stream, matrix: Role, centre: int, spread: int, bits: int = 24) -> Operands:
    """A float matrix and its scale, with values of about 2^(centre ± spread) if the type reaches that."""
    dtype, shape, scale = form.type_of(matrix), form.shape_of(matrix), SCALE_OF[matrix]
    number = FORMATS[dtype]
    operands: Operands = {}
    low, high = reach(form, matrix)
    if scale in form.roles:
        exponents = np.clip(rng.integers(centre - spread, centre + spread, form.shape_of(scale)), low, high)
        operands[scale] = scale_codes(rng, form.type_of(scale), exponents)
        centre, low, high = 0, exponent_of(number.smallest) + 2, exponent_of(number.largest)
    if number.bits == 4:
        return operands | {matrix: pick(rng, finite_codes(dtype), shape)}
    spread = min(spread, (high - low) // 2 + 1)
    centre = min(max(centre, low + spread // 2), high - spread)
    return operands | {matrix: number.nearest(scattered(rng, shape, centre, spread, bits))}


def addends(form: Form, rng: Stream, centre: int, spread: int) -> Operands:
    """C or bias of about 2^(centre ± spread), once C is scaled."""
    operands: Operands = {}
    for role in ADDENDS:
        if role in form.roles:
            values = scattered(rng, form.shape_of(role), centre, spread)
            if form.cscale:
                operands[Role.C_SCALE] = rng.integers(0, 30, (form.m, 1)).astype(np.uint8)
                values = np.ldexp(values, operands[Role.C_SCALE].astype(np.int32))
            operands[role] = FORMATS[DataType.FP32].nearest(values)
    return operands
