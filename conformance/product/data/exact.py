"""Dense data whose every sum is exact in any order.

All terms of an element are whole multiples of one unit, and their sizes add up to less than 2^24 units, so
FP32 holds every partial sum. No element of A or B is zero, so each one matters. In a quarter of the results
all terms have one sign, and the sum outgrows any 16-bit format; in the others the signs are random.
"""

import math
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...numerics.formats import FP32, Codes
from ...numerics.rng import Stream
from ..datatypes import FORMATS
from ..messages import DataType, Role
from ..outline import SCALE_OF, Outline
from ..product import Operands
from .drawing import SIDES, drawn, held_codes, lanes, random_bits, scale_words

MAX_K = 2**21
_ADDEND_BITS = 21
_PRODUCT_UNITS = 2**24 - 2**_ADDEND_BITS
_USUAL_UNIT = -10
"""The exponent of the unit that keeps results inside FP16's range, for backends that return that."""
_LEAST_UNIT = -149


class _Scales(NamedTuple):
    """How much a side's scales vary."""

    exponents: int = 1
    fraction: bool = False
    doublings: bool = False

    @property
    def units(self) -> int:
        """The largest scale, in multiples of the power of two that divides them all."""
        return (1 << self.exponents - 1) * (7 if self.fraction else 1) * (4 if self.doublings else 1)


# The richest first. Longer sums leave less room.
_SCALES = {
    DataType.E8M0: (_Scales(4), _Scales(3), _Scales(2)),
    DataType.U32: (_Scales(2, True, True), _Scales(1, True, True), _Scales(2, False, True), _Scales(2)),
}
_ELEMENT_UNITS = 7  # what scales must leave to the elements, if they can


def exact(outline: Outline, rng: Stream, unit: int = _USUAL_UNIT) -> Operands:
    """The products' unit is 2^unit, or as near above it as the types reach."""
    if not outline.is_float:
        return _integers(outline, rng)
    room = math.isqrt(_PRODUCT_UNITS // outline.k)
    signs = random_bits(rng, (outline.k,)) & 0x80
    scaled = [matrix for matrix in SIDES if SCALE_OF[matrix] in outline.types]
    # Scales that rise on one side as they fall on the other cost no room, and tell the groups apart.
    shift = np.zeros(-(-outline.k // 64), np.int64)
    if len(scaled) == 2 and unit == _USUAL_UNIT:
        shift = rng.integers(-12, 12, shift.shape)
    operands: Operands = {}
    reached = 0
    for matrix, wanted in ((Role.A, unit // 2), (Role.B, unit - unit // 2)):
        dtype, units = outline.types[matrix], room
        exponent = max(wanted, _least_exponent(dtype))
        if matrix in scaled:
            carrier = outline.types[SCALE_OF[matrix]]
            choices = _SCALES[carrier]
            scales = next(
                (choice for choice in choices if choice.units * _ELEMENT_UNITS <= room), choices[-1]
            )
            exponent, units = max(_USUAL_UNIT // 2, _least_exponent(dtype)), room // scales.units
            base = max(wanted - exponent, -127 if carrier is DataType.E8M0 else -46)
            offsets = base + (shift if matrix is Role.A else -shift) + (2 if scales.fraction else 0)
            operands[SCALE_OF[matrix]] = _scale_codes(outline, rng, SCALE_OF[matrix], scales, offsets)
            reached += base
        operands[matrix] = signed_elements(outline, rng, matrix, multiples(dtype, exponent, units), signs)
        reached += exponent
    return operands | _addend(outline, rng, reached)


def least(outline: Outline, rng: Stream) -> Operands:
    return exact(outline, rng, _LEAST_UNIT)


def _least_exponent(dtype: DataType) -> int:
    return math.frexp(FORMATS[dtype].smallest)[1] - 1


@cache
def multiples(dtype: DataType, exponent: int, units: int) -> Codes:
    """Those of the first `units` multiples of 2^exponent that the type holds, over a row of them negated."""
    sizes = np.ldexp(np.arange(1.0, units + 1), exponent)
    return np.stack([held_codes(dtype, sizes), held_codes(dtype, -sizes)])


def signed_elements(outline: Outline, rng: Stream, matrix: Role, pool: Codes, signs: NDArray[Any]) -> Codes:
    """Half of A's rows and half of B's columns follow `signs` along K, or its opposite."""
    table = pool[:, np.resize(rng.permutation(pool.shape[1]), 128)].ravel()
    picks = random_bits(rng, outline.shape_of(matrix))
    view = lanes(picks, matrix)
    random_signs, flips = random_bits(rng, (2, len(view), 1)) & 0x80
    random_signs[0] = 0
    view &= random_signs | 0x7F
    view ^= flips
    view ^= signs
    return table.take(picks)


def _scale_codes(outline: Outline, rng: Stream, role: Role, scales: _Scales, offsets: NDArray[Any]) -> Codes:
    """`offsets` has an exponent for each 64 of K. Besides that, a group's differs from the one before it."""
    carrier, (rows, columns) = outline.types[role], outline.shape_of(role)
    shape = (rows, columns) if role is Role.A_SCALE else (columns, rows)
    steps = rng.integers(1, max(scales.exponents - 1, 1), shape).cumsum(axis=1)
    exponents = (steps + rng.integers(0, 11, (shape[0], 1))) % scales.exponents
    exponents += np.repeat(offsets, 2 if carrier is DataType.E8M0 else 1)[: shape[1]]
    words = scale_words(rng, carrier, exponents, scales.fraction, scales.doublings)
    return np.ascontiguousarray(lanes(words, role))


def _addend(outline: Outline, rng: Stream, unit: int) -> Operands:
    """Odd multiples of 2^unit, of all widths, once C is scaled."""
    if outline.addend is None:
        return {}
    bits = random_bits(rng, outline.shape_of(outline.addend), 32).view("<i4")
    counts = bits >> (31 - _ADDEND_BITS + (bits & 15)) | 1
    operands: Operands = {}
    exponents = np.full((1, 1), unit)
    if Role.C_SCALE in outline.types:
        shifts = 1 + (np.arange(outline.m)[:, None] + rng.integer(0, 36)) % 37
        operands[Role.C_SCALE], exponents = shifts.astype(np.uint8), unit + shifts
    return operands | {outline.addend: FP32.nearest(counts * np.ldexp(1.0, exponents.astype(np.int32)))}


def _integers(outline: Outline, rng: Stream) -> Operands:
    """Any code but zero: sums that wrap are exact too."""
    operands: Operands = {}
    signs = random_bits(rng, (outline.k,)) & 0x80
    for matrix in SIDES:
        dtype = outline.types[matrix]
        number = FORMATS[dtype]
        if number.signed and number.bits == 4:  # with random signs, the sums would stay inside 16 bits
            pool = np.stack(
                [held_codes(dtype, [1, 2, 3, 4, 5, 6, 7, 7]), held_codes(dtype, np.arange(-8, 0))]
            )
            operands[matrix] = signed_elements(outline, rng, matrix, pool, signs)
        else:
            operands[matrix] = drawn(rng, number.all_codes[1:], outline.shape_of(matrix))
    if outline.addend is not None:
        operands[outline.addend] = np.asarray(random_bits(rng, outline.shape_of(outline.addend), 32) | 1)
    return operands
