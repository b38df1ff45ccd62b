"""The named kinds of data. Each suits any operands, types and sizes, and hunts one kind of bug."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from ...numerics.formats import Codes
from ...numerics.rng import Stream
from ..datatypes import FORMATS
from ..messages import DataType, Role
from ..outline import SCALE_OF, Outline
from ..product import Operands
from .drawing import SIDES, drawn, held_codes, lanes, random_bits, scale_words
from .every_code import every_code, every_scale, sizes_for
from .exact import exact, least

_POOL = 4096  # codes to draw from, for a type with more than 256


@dataclass(frozen=True)
class DataFamily:
    note: str
    make: Callable[[Outline, Stream], Operands]
    floats: bool = True
    integers: bool = False
    rounds: bool = False
    """FP32 may not hold its products, so the two arithmetics may differ."""

    def suits(self, outline: Outline) -> bool:
        return self.floats if outline.is_float else self.integers


def _scales(outline: Outline, rng: Stream, matrix: Role, low: int, high: int) -> Operands:
    """The side's scales, if it has any, with exponents from `low` to `high` or as far as the carrier goes."""
    role = SCALE_OF[matrix]
    if role not in outline.types:
        return {}
    carrier = outline.types[role]
    if carrier is not DataType.E8M0:
        low, high = max(low, -48), min(high, 14)
    return {role: scale_words(rng, carrier, rng.integers(low, high, outline.shape_of(role)), True, True)}


def full_width(rng: Stream, dtype: DataType, low: int, high: int) -> Codes:
    """Codes with random significands and signs, of sizes from 2^low to 2^high."""
    significands = rng.signs((_POOL,)) * rng.integers(2**23, 2**24 - 1, (_POOL,))
    exponents = rng.integers(low, high - 1, (_POOL,)) - 23
    return FORMATS[dtype].nearest(np.ldexp(significands.astype(np.float64), exponents.astype(np.int32)))


def _with_addend(outline: Outline, rng: Stream, operands: Operands, pool: Codes) -> Operands:
    if outline.addend is not None:
        operands[outline.addend] = drawn(rng, pool, outline.shape_of(outline.addend))
    if Role.C_SCALE in outline.types:
        operands[Role.C_SCALE] = rng.integers(0, 6, (outline.m, 1)).astype(np.uint8)
    return operands


def _rounding(outline: Outline, rng: Stream) -> Operands:
    operands: Operands = {}
    for matrix in SIDES:
        dtype = outline.types[matrix]
        number = FORMATS[dtype]
        if number.bits <= 8:
            pool = number.all_codes[np.abs(number.decode(number.all_codes)) <= 30]
        else:
            pool = full_width(rng, dtype, -5, 2)
        operands |= {matrix: drawn(rng, pool, outline.shape_of(matrix))} | _scales(
            outline, rng, matrix, -9, 0
        )
    return _with_addend(outline, rng, operands, full_width(rng, DataType.FP32, -4, 6))


@cache
def _edges(dtype: DataType) -> Codes:
    """The ends of the finite range and of the subnormals, and the zeros."""
    number = FORMATS[dtype]
    sizes = np.array(
        [number.largest, number.min_normal, number.min_normal - number.smallest, number.smallest, 0]
    )
    return held_codes(dtype, np.r_[sizes, -sizes])


def _any_finite(rng: Stream, dtype: DataType) -> Codes:
    """Every finite code of a narrow type; of a wider one a sample, rich in subnormals and extremes."""
    number = FORMATS[dtype]
    if number.is_integer:
        return number.all_codes
    codes = number.all_codes if number.bits <= 8 else random_bits(rng, (_POOL,), number.bits)
    if number.bits > 8:
        codes &= 2**number.bits - 1 ^ number.zero_bits
        subnormals = full_width(rng, dtype, number.min_exponent - number.precision + 1, number.min_exponent)
        codes = np.concatenate([codes, subnormals[: _POOL // 8], np.resize(_edges(dtype), _POOL // 8)])
    return codes[np.isfinite(number.decode(codes))]


def _selected(outline: Outline, rng: Stream, matrix: Role) -> Operands:
    """The other side has one ±1 in each lane along K, so each result is one element of `matrix`."""
    other = Role.B if matrix is Role.A else Role.A
    dtype = outline.types[other]
    selector = np.zeros(outline.shape_of(other), FORMATS[dtype].code_dtype)
    view = lanes(selector, other)
    places = np.resize(rng.permutation(outline.k), len(view))
    view[np.arange(len(view)), places] = drawn(rng, held_codes(dtype, [1, -1]), (len(view),))
    operands = {matrix: drawn(rng, _any_finite(rng, outline.types[matrix]), outline.shape_of(matrix))}
    # FP32 holds every scaled input, so none of this rests on an open point.
    operands |= (
        {other: selector} | _scales(outline, rng, matrix, -127, 111) | _scales(outline, rng, other, -5, -3)
    )
    # Most addends are zero, for a large one would hide a small product.
    addends = np.concatenate([_any_finite(rng, DataType.FP32), np.zeros(4 * _POOL, np.uint32)])
    return _with_addend(outline, rng, operands, addends)


def _some(rng: Stream, count: int) -> NDArray[np.intp]:
    """An eighth of the indices, and at least one if that leaves another."""
    return rng.permutation(count)[: min(max(count // 8, 1), count - 1)]


def _specials(outline: Outline, rng: Stream) -> Operands:
    return plant_specials(outline, rng, exact(outline, rng))


def plant_specials(outline: Outline, rng: Stream, operands: Operands) -> Operands:
    for matrix, other in (SIDES, SIDES[::-1]):
        own, facing = lanes(operands[matrix], matrix), lanes(operands[other], other)
        chosen = _some(rng, len(own))
        places = rng.integers(0, outline.k - 1, chosen.shape)
        pool = held_codes(outline.types[matrix], [np.inf, -np.inf, np.inf, -np.inf, np.nan])
        if len(pool):
            facing[np.ix_(_some(rng, len(facing)), places)] = 0  # 0 × ∞ is NaN, however zeros are skipped
            own[chosen, places] = drawn(rng, pool, chosen.shape)
        if (role := SCALE_OF[matrix]) in operands:
            scales = lanes(operands[role], role)
            chosen = _some(rng, len(own))[::2]
            scales[chosen, rng.integers(0, scales.shape[1] - 1, chosen.shape)] |= 0xFF
    if outline.addend is not None:
        addend = operands[outline.addend]
        chosen = _some(rng, addend.size)[::2]
        addend.flat[chosen] = drawn(
            rng, held_codes(DataType.FP32, [np.inf, -np.inf, np.nan, 0]), chosen.shape
        )
    if min(outline.m, outline.n) > 2:
        _plant_negative_zero(outline, operands, rng.integer(0, outline.m - 1), rng.integer(0, outline.n - 1))
    return operands


def _plant_negative_zero(outline: Outline, operands: Operands, row: int, column: int) -> None:
    """A row of zeros meets a column of ones. Only a sum that starts from a C of −0 stays −0."""
    operands[Role.A][row] = held_codes(outline.types[Role.A], [-0.0])
    operands[Role.B][:, column] = held_codes(outline.types[Role.B], [1])
    if Role.C in operands:
        operands[Role.C][row, column] = held_codes(DataType.FP32, [-0.0])[0]


def _extremes(outline: Outline, rng: Stream) -> Operands:
    """A quarter of A's rows and of B's columns hold one end of the range throughout."""
    operands: Operands = {}
    for role in outline.types:
        number = FORMATS[outline.types[role]]
        ends = held_codes(outline.types[role], [number.lowest if number.signed else 1, number.largest])
        operands[role] = drawn(rng, np.concatenate([ends, ends, ends ^ 1]), outline.shape_of(role))
        if role in SIDES:
            view = lanes(operands[role], role)
            chosen = rng.permutation(len(view))[: -(-len(view) // 4)]
            view[chosen] = np.resize(ends, len(chosen))[:, None]
    return operands


FAMILIES = {
    "exact": DataFamily(
        "Exact in any order, dense and wide: misplaced or dropped elements and scales, narrow partial sums.",
        exact,
        integers=True,
    ),
    "least": DataFamily(
        "Exact, in the least units that the types reach: flushed inputs, products and sums.", least
    ),
    "codes-of-a": DataFamily(
        "Any finite code and scale in A, one to a result: inputs that are misread or cut short.",
        partial(_selected, matrix=Role.A),
        rounds=True,
    ),
    "codes-of-b": DataFamily(
        "Any finite code and scale in B, one to a result: inputs that are misread or cut short.",
        partial(_selected, matrix=Role.B),
        rounds=True,
    ),
    "specials": DataFamily(
        "Exact, with NaN, infinities and zeros scattered inside: lost or spreading specials.", _specials
    ),
    "rounding": DataFamily(
        "Full significands of scattered sizes: the order and rounding of the sum.", _rounding, rounds=True
    ),
    "extremes": DataFamily(
        "The ends of each integer range: saturation, sign extension.", _extremes, False, True
    ),
    **{
        f"every-{what}-of-{matrix.name.lower()}": DataFamily(
            f"Every {what} of {matrix.name} in turn, one to a result: a single one that is misread.",
            partial(make, matrix=matrix),
            integers=make is every_code,
        )
        for what, make in (("code", every_code), ("scale", every_scale))
        for matrix in SIDES
    },
}
HARD_FAMILIES = ("least", "codes-of-a", "codes-of-b", "specials", "rounding", "extremes")
"""Those that try values, and show as much at any size."""


def code_walks(outline: Outline) -> Iterator[tuple[str, tuple[int, int, int]]]:
    """Give the families and sizes that between them hold every code of both sides and of their scales."""
    for matrix in SIDES:
        for what, role in (("code", matrix), ("scale", SCALE_OF[matrix])):
            if role in outline.types:
                yield f"every-{what}-of-{matrix.name.lower()}", sizes_for(role, outline.types[matrix])
