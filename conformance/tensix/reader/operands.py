"""Operands whose product is exact on the device and shows every tile.

All values are small integers with Σ|a·b| ≤ 256 for each element of C, by construction, so that no
fidelity, accumulator or rounding mode changes C. In the sparse fills each tile is a permutation matrix
with scaled rows. Such a tile is invertible, so any change to the tile that it meets changes their product.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...numerics.rng import Stream
from ..spec.messages import TileFormat
from ..spec.tiles import SIDE

EXACT_SUM = 256
_LARGEST_B = {TileFormat.Float16_b: 31, TileFormat.Bfp8_b: 31, TileFormat.Bfp4_b: 7}
_LARGEST_A = 127
_PERIOD = 11
"""No power of two is a multiple of it, so an offset that loses its high bits finds a different tile."""


class ReaderFill(StrEnum):
    DIAGONAL = "diagonal"
    """±1 on one diagonal. The plainest fill, and the smallest to store."""
    SCATTERED = "scattered"
    """One value in each row and each column, of as many magnitudes as Kt allows."""
    DENSE = "dense"
    """No zero, so that every byte of a tile counts and block exponents are really shared."""
    REPEATING = "repeating"
    """Diagonal tiles that repeat with a period of 11, so that even a huge operand is small to store."""


LONGEST_KT = {
    ReaderFill.DIAGONAL: EXACT_SUM * SIDE,
    ReaderFill.REPEATING: EXACT_SUM * SIDE,
    ReaderFill.SCATTERED: EXACT_SUM * SIDE,
    ReaderFill.DENSE: EXACT_SUM // SIDE,
}


@dataclass(frozen=True)
class Grid:
    """A matrix by its non-zero entries. Both arrays are tile row × tile column × row × entry."""

    columns: NDArray[np.int64]
    values: NDArray[np.int64]

    def matrix(self) -> NDArray[np.int8]:
        rows, columns = self.values.shape[:2]
        tiles = np.zeros((rows, columns, SIDE, SIDE), np.int8)
        np.put_along_axis(tiles, self.columns, self.values.astype(np.int8), axis=3)
        return _joined(tiles)


def operands(
    mt: int, kt: int, nt: int, fill: ReaderFill, b_format: TileFormat, seed: int
) -> tuple[Grid, Grid]:
    """Make A and B. Cases that differ only in depth, layout or placement share them."""
    stream = Stream(f"tensix/{fill}/{mt}x{kt}x{nt}", seed)
    if fill is ReaderFill.DENSE:
        largest = min(_LARGEST_B[b_format], LONGEST_KT[fill] // max(kt, 1))
        return _dense(stream, mt, kt, 1), _dense(stream, kt, nt, largest)
    serial = np.arange(kt * (mt + nt))
    if fill is ReaderFill.REPEATING:
        serial = serial % _PERIOD + np.where(serial < mt * kt, 0, _PERIOD)
    serial += stream.integer(0, 2**32 - 1)
    a_signs = _signs(serial[: mt * kt]).reshape(mt, kt, SIDE, 1)
    b_signs = _signs(serial[mt * kt :]).reshape(kt, nt, SIDE, 1)
    lanes, steps = np.arange(SIDE)[:, None], np.arange(kt)[:, None, None, None]
    if fill is not ReaderFill.SCATTERED:
        shifted = np.broadcast_to((lanes + steps // EXACT_SUM) % SIDE, b_signs.shape)
        return Grid(np.broadcast_to(lanes, a_signs.shape), a_signs), Grid(shifted, b_signs)

    # A[m][k] sends row r to inner[k][outer[m][r]], and B[k][n] sends that on to last[n][outer[m][r] + k].
    # So step k has a diagonal of C to itself, shared only with the steps 32 away.
    outer, inner, last = (_permutations(stream, count) for count in (mt, kt, nt))
    a_columns = inner[:, outer].transpose(1, 0, 2)[..., None]
    b_columns = last[:, (np.argsort(inner) + np.arange(kt)[:, None]) % SIDE].transpose(1, 0, 2)[..., None]
    largest_product = EXACT_SUM // max(1, -(-kt // SIDE))
    largest_b = min(_LARGEST_B[b_format], max(1, largest_product // 2))
    largest_a = min(_LARGEST_A, largest_product // largest_b)
    return (
        Grid(a_columns, a_signs * stream.integers(1, largest_a, a_signs.shape)),
        Grid(b_columns, b_signs * stream.integers(1, largest_b, b_signs.shape)),
    )


def product(a: Grid, b: Grid) -> NDArray[np.int16]:
    """Multiply in integers, entry by entry."""
    mt, kt, nt = *a.values.shape[:2], b.values.shape[1]
    tiles = np.zeros((mt, nt, SIDE, SIDE), np.int16)
    # Axes: tile row, tile column, row, A's entry, B's entry.
    m, n, row = (index[..., None, None] for index in np.ogrid[:mt, :nt, :SIDE])
    for k in range(kt):
        inner = a.columns[:, k, None]
        terms = a.values[:, k, None, ..., None] * b.values[k][n[..., 0], inner]
        np.add.at(tiles, (m, n, row, b.columns[k][n[..., 0], inner]), terms.astype(np.int16))
    return _joined(tiles)


def _joined(tiles: NDArray[Any]) -> NDArray[Any]:
    return tiles.transpose(0, 2, 1, 3).reshape(tiles.shape[0] * SIDE, tiles.shape[1] * SIDE)


def _dense(stream: Stream, rows: int, columns: int, largest: int) -> Grid:
    shape = (rows, columns, SIDE, SIDE)
    values = stream.signs(shape) * stream.integers(1, largest, shape)
    return Grid(np.broadcast_to(np.arange(SIDE), shape), values)


def _permutations(stream: Stream, count: int) -> NDArray[np.int64]:
    return np.array([stream.permutation(SIDE) for _ in range(count)], np.int64).reshape(count, SIDE)


def _signs(serial: NDArray[np.int64]) -> NDArray[np.int64]:
    """Give each tile's 32 rows the bits of its scrambled serial number, so that no two tiles are equal."""
    word = serial.astype(np.uint32)
    for odd in (0x9E3779B1, 0x85EBCA6B):
        word *= np.uint32(odd)
        word ^= word >> 16
    return 1 - 2 * (word[:, None].astype(np.int64) >> np.arange(SIDE) & 1)
