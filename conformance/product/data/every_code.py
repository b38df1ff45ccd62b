"""Data that walks through all the codes of one side, or of its scales, each alone in an element of D.

The other side has a single ±1 in each lane along K. A code that is not finite reaches all the results of
its lane, so each of those has a lane to itself. `sizes_for` gives the least product that holds them all.
"""

from functools import cache

import numpy as np

from ...numerics.formats import Codes
from ...numerics.rng import Stream
from ..datatypes import FORMATS, group_size
from ..messages import DataType, Role
from ..outline import SCALE_OF, Outline
from ..product import Operands
from .drawing import drawn, held_codes, lanes, random_bits, scale_words

_K = 16
_SCALE_LANES, _SCALE_GROUPS = 32, 9
_NAN_SCALE = 0xFF


def _codes(dtype: DataType, rng: Stream) -> tuple[Codes, Codes]:
    """The finite codes and the others, infinities first. Of a 32-bit type there is only a sample."""
    number = FORMATS[dtype]
    if number.bits <= 16:
        codes = number.all_codes[rng.permutation(len(number.all_codes))]
    else:
        sample = random_bits(rng, (1024,), 32) & (2**32 - 1 ^ number.zero_bits)
        codes = np.r_[held_codes(dtype, [np.inf, -np.inf, np.nan, 0.0, -0.0]), sample]
    values = number.decode(codes)
    return codes[np.isfinite(values)], np.r_[codes[np.isinf(values)], codes[np.isnan(values)]]


@cache
def sizes_for(role: Role, dtype: DataType) -> tuple[int, int, int]:
    """M, N and K that hold every code of this operand. `dtype` is the type of its side's elements."""
    if role in SCALE_OF.values():
        own, other, k = _SCALE_LANES, _SCALE_GROUPS, _SCALE_GROUPS * group_size(dtype)
    else:
        finite, others = _codes(dtype, Stream("", 0))
        own, other, k = -(-len(finite) // _K) + max(len(others), 8), _K, _K
    return (own, other, k) if role in (Role.A, Role.A_SCALE) else (other, own, k)


def _neutral(outline: Outline, rng: Stream) -> Operands:
    """Zeros, with scales of one."""
    operands = {
        role: np.zeros(outline.shape_of(role), FORMATS[dtype].code_dtype)
        for role, dtype in outline.types.items()
    }
    for role in operands.keys() & SCALE_OF.values():
        operands[role] = scale_words(rng, outline.types[role], operands[role].astype(np.int64), False, False)
    return operands


def _select(outline: Outline, rng: Stream, operands: Operands, matrix: Role, step: int) -> None:
    """Have the lanes that face `matrix` pick one element from each `step` along K in turn."""
    other = Role.B if matrix is Role.A else Role.A
    view = lanes(operands[other], other)
    starts = np.resize(np.arange(0, outline.k, step), len(view))
    places = np.minimum(starts + rng.integers(0, step - 1, starts.shape), outline.k - 1)
    view[np.arange(len(view)), places] = drawn(rng, held_codes(outline.types[other], [1, -1]), starts.shape)


def every_code(outline: Outline, rng: Stream, matrix: Role) -> Operands:
    operands = _neutral(outline, rng)
    finite, others = _codes(outline.types[matrix], rng)
    view = lanes(operands[matrix], matrix)
    view[...] = np.resize(finite, view.shape)
    count = min(len(others), max(len(view) + -len(finite) // outline.k, len(view) // 8))
    view[len(view) - 1 - np.arange(count), rng.integers(0, outline.k - 1, (count,))] = others[:count]
    _select(outline, rng, operands, matrix, 1)
    return operands


def every_scale(outline: Outline, rng: Stream, matrix: Role) -> Operands:
    """A side that has no scale walks through its own codes."""
    if (role := SCALE_OF[matrix]) not in outline.types:
        return every_code(outline, rng, matrix)
    operands = _neutral(outline, rng)
    operands[matrix] = drawn(rng, held_codes(outline.types[matrix], [1, -1]), outline.shape_of(matrix))
    view = lanes(operands[role], role)
    view[...] = np.resize(rng.permutation(_NAN_SCALE), view.shape)
    if len(view) > 1:
        view[-1, rng.integer(0, view.shape[1] - 1)] = _NAN_SCALE
    if outline.types[role] is not DataType.E8M0:  # the bits of a HiF4 word that double its lanes
        view |= random_bits(rng, view.shape, 32) & 0xFFFFFF00
    _select(outline, rng, operands, matrix, group_size(outline.types[matrix]))
    return operands
