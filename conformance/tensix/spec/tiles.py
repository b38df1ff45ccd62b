"""Matrices as Tensix tiles: 32×32 elements in four 16×16 faces, little-endian, with no header."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ...errors import InputError
from ...userfile.names import member
from .messages import TileFormat

SIDE = 32
FACE = 16
ELEMENTS = SIDE * SIDE
EXPONENT_BYTES = ELEMENTS // FACE
TILE_BYTES = {
    TileFormat.Float32: 4 * ELEMENTS,
    TileFormat.Float16_b: 2 * ELEMENTS,
    TileFormat.Bfp8_b: EXPONENT_BYTES + ELEMENTS,
    TileFormat.Bfp4_b: EXPONENT_BYTES + ELEMENTS // 2,
}
MAGNITUDE_BITS = {TileFormat.Bfp8_b: 7, TileFormat.Bfp4_b: 3}
_BFLOAT_NAN = 0x7FC0
_TILES_AT_ONCE = 64

# From (tile row, face row, row, tile column, face column, column) to the order in memory.
_AXES = {False: (0, 3, 1, 4, 2, 5), True: (3, 0, 1, 4, 2, 5)}


def pack_tiles(matrix: ArrayLike, format: TileFormat | str | int, n_major: bool = False) -> bytes:
    """Pack a float32 matrix, whose sides are multiples of 32, as the Tensix host does.

    Tiles follow each other along the rows of the tile grid, or down its columns if `n_major`.
    Float16_b rounds to nearest even, keeps −0 and subnormals, and writes every NaN as 7FC0. The block
    formats flush subnormals and −0 to +0, and pack infinity and NaN as if they were numbers.
    """
    kind = member(TileFormat, format, "tile format")
    values = np.asarray(matrix)
    if values.dtype.kind == "c" or not np.can_cast(values.dtype, np.float64, "same_kind"):
        raise InputError(f"the matrix must hold real numbers, not {values.dtype}")
    rows, columns = _grid(values.shape)
    faces = values.reshape(rows, 2, FACE, columns, 2, FACE).transpose(_AXES[bool(n_major)])
    tiles = faces.reshape(rows * columns, ELEMENTS)
    return b"".join(
        _encode(tiles[first : first + _TILES_AT_ONCE].astype(np.float32).view(np.uint32), kind).tobytes()
        for first in range(0, len(tiles), _TILES_AT_ONCE)
    )


def unpack_tiles(
    data: bytes, format: TileFormat | str | int, shape: tuple[int, int], n_major: bool = False
) -> NDArray[np.float32]:
    """Give the float32 matrix of `shape`, in elements, that packed tiles hold.

    A block exponent of 255 is read as FP32 reads it, so infinity and NaN come back as they were packed.
    """
    kind = member(TileFormat, format, "tile format")
    rows, columns = _grid(shape)
    raw = np.frombuffer(data, np.uint8)
    if raw.size != (size := rows * columns * TILE_BYTES[kind]):
        raise InputError(f"a {shape[0]}×{shape[1]} matrix takes {size} bytes as {kind.name}, not {raw.size}")
    tiles = _decode(raw.reshape(rows * columns, TILE_BYTES[kind]), kind)
    axes = _AXES[bool(n_major)]
    sides = (rows, 2, FACE, columns, 2, FACE)
    return tiles.reshape([sides[axis] for axis in axes]).transpose(np.argsort(axes)).reshape(shape)


def split_tiles(data: bytes, kind: TileFormat) -> list[bytes]:
    size = TILE_BYTES[kind]
    return [data[start : start + size] for start in range(0, len(data), size)]


def _grid(shape: tuple[int, ...]) -> tuple[int, int]:
    if len(shape) != 2 or any(side < 0 or side % SIDE for side in shape):
        raise InputError(f"tiles hold a matrix whose two sides are multiples of {SIDE}, not shape {shape}")
    return shape[0] // SIDE, shape[1] // SIDE


def _nearest_even(value: NDArray[Any], dropped: int) -> NDArray[Any]:
    rounded: NDArray[Any] = (value + ((1 << dropped - 1) - 1) + (value >> dropped & 1)) >> dropped
    return rounded


def _encode(bits: NDArray[np.uint32], kind: TileFormat) -> NDArray[Any]:
    if kind is TileFormat.Float32:
        return bits.astype("<u4")
    if kind is TileFormat.Float16_b:
        return np.where(bits & 0x7FFFFFFF > 0x7F800000, _BFLOAT_NAN, _nearest_even(bits, 16)).astype("<u2")
    width = MAGNITUDE_BITS[kind]
    blocks = bits.reshape(len(bits), EXPONENT_BYTES, FACE)
    exponents = blocks >> 23 & 0xFF
    shared = exponents.max(axis=2, keepdims=True)
    # The host drops the bits that alignment shifts out before it rounds.
    aligned = (blocks & 0x7FFFFF | 0x800000) >> np.minimum(shared - exponents, 31)
    magnitudes = np.minimum(_nearest_even(aligned, 24 - width), (1 << width) - 1) * (exponents != 0)
    data = ((blocks >> 31 << width) * (magnitudes != 0) | magnitudes).astype(np.uint8).reshape(bits.shape)
    if kind is TileFormat.Bfp4_b:
        data = data[:, 0::2] | data[:, 1::2] << 4
    return np.concatenate([shared[:, :, 0].astype(np.uint8), data], axis=1)


def _decode(raw: NDArray[np.uint8], kind: TileFormat) -> NDArray[np.float32]:
    if kind is TileFormat.Float32:
        return raw.view("<f4").astype(np.float32)
    if kind is TileFormat.Float16_b:
        return (raw.view("<u2").astype(np.uint32) << 16).view(np.float32)
    width = MAGNITUDE_BITS[kind]
    data = raw[:, EXPONENT_BYTES:]
    if kind is TileFormat.Bfp4_b:
        data = np.stack([data & 0xF, data >> 4], axis=2).reshape(len(raw), ELEMENTS)
    exponents = raw[:, :EXPONENT_BYTES].astype(np.int32).repeat(FACE, axis=1)
    magnitudes = data & (1 << width) - 1
    bits = np.ldexp(magnitudes.astype(np.float32), np.minimum(exponents, 254) - 126 - width).view(np.uint32)
    # The last doubling is done on the exponent field, where it can reach infinity and NaN.
    bits[(exponents == 255) & (magnitudes != 0)] += 1 << 23
    bits[data >> width != 0] |= 1 << 31
    values: NDArray[np.float32] = bits.view(np.float32)
    return values
