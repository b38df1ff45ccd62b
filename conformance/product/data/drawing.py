"""Random codes by the million: an element costs one or two random bytes and a look-up."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ...numerics.formats import Codes
from ...numerics.rng import Shape, Stream
from ..datatypes import FORMATS
from ..messages import DataType, Role

SIDES = (Role.A, Role.B)


def random_bits(rng: Stream, shape: Shape, width: int = 8) -> NDArray[Any]:
    """Unsigned integers of 8, 16 or 32 bits, each value as likely as any other."""
    count = math.prod(shape)
    words = rng.integers(0, 2**32 - 1, (-(-count * width // 32),)).astype("<u4")
    return words.view(f"<u{width // 8}")[:count].reshape(shape)


def drawn(rng: Stream, pool: Codes, shape: Shape) -> Codes:
    """Entries of the pool, of which there are at most 65,536."""
    width = 8 if len(pool) <= 256 else 16
    return np.asarray(np.resize(pool, 2**width).take(random_bits(rng, shape, width)))


def held_codes(dtype: DataType, values: ArrayLike) -> Codes:
    """The codes of those of the values that the type holds."""
    codes, held = FORMATS[dtype].encode(np.atleast_1d(np.asarray(values, np.float64)))
    return codes[held]


def lanes(codes: Codes, role: Role) -> Codes:
    """View a matrix or its scale with K running along each row, as it does in A."""
    return codes if role in (Role.A, Role.A_SCALE) else codes.T


def scale_words(
    rng: Stream, carrier: DataType, exponents: NDArray[Any], fraction: bool, doublings: bool
) -> Codes:
    """Scales of 2^exponent. A HiF4 word may also get a random fraction, and random doublings of its lanes."""
    if carrier is DataType.E8M0:
        return np.asarray(exponents + 127, np.uint8)
    free = (0b11 if fraction else 0) | (0xFFFFFF00 if doublings else 0)
    return np.asarray((4 * (exponents + 48)).astype(np.uint32) | random_bits(rng, exponents.shape, 32) & free)
