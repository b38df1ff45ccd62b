"""Tile bytes as the device's unpacker reads them, which is not quite as the host does."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .messages import TileFormat
from .tiles import EXPONENT_BYTES, FACE, MAGNITUDE_BITS, SIDE, TILE_BYTES

SCALE = 137
"""An element is worth its significand times 2^(exponent − SCALE)."""


@dataclass(frozen=True)
class Unpacked:
    """A matrix in the unit's source registers. Both fields are 0 for a zero; 255 is an ordinary exponent."""

    exponents: NDArray[np.int16]
    significands: NDArray[np.int16]
    """Signed, and from 1,024 to 2,047 in magnitude."""

    def __getitem__(self, index: Any) -> "Unpacked":
        return Unpacked(self.exponents[index], self.significands[index])

    def values(self) -> NDArray[np.float64]:
        values: NDArray[np.float64] = np.ldexp(self.significands.astype(np.float64), self.exponents - SCALE)
        return values


def unpack(data: bytes, kind: TileFormat, rows: int, columns: int, dst_bits: int) -> Unpacked:
    """Read rows × columns tiles. Float32 is cut to 10 fraction bits, or to 7 for a 16-bit Dst."""
    raw = np.frombuffer(data, np.uint8).reshape(rows * columns, TILE_BYTES[kind])
    if kind in MAGNITUDE_BITS:
        negative, exponents, significands = _block_fields(raw, kind)
    else:
        bits = raw.view("<u4") if kind is TileFormat.Float32 else raw.view("<u2").astype(np.uint32) << 16
        negative, exponents = bits >> 31 != 0, bits >> 23 & 0xFF
        significands = 1024 | bits >> 13 & (0x3FF if dst_bits == 32 else 0x3F8)
    magnitudes = np.where(exponents == 0, 0, significands).astype(np.int16)

    def matrix(tiles: NDArray[Any]) -> NDArray[np.int16]:
        faces = tiles.astype(np.int16).reshape(rows, columns, 2, 2, FACE, FACE)
        return faces.transpose(0, 2, 4, 1, 3, 5).reshape(rows * SIDE, columns * SIDE)

    return Unpacked(matrix(exponents), matrix(np.where(negative, -magnitudes, magnitudes)))


def _block_fields(raw: NDArray[np.uint8], kind: TileFormat) -> tuple[NDArray[Any], ...]:
    data = raw[:, EXPONENT_BYTES:].astype(np.int16)
    if kind is TileFormat.Bfp4_b:
        data = np.stack([data << 4 & 0xF0, data & 0xF0], axis=2).reshape(len(raw), -1)
    negative, magnitudes = data >= 0x80, data & 0x7F
    leading_zeros = 7 - np.frexp(magnitudes)[1]
    exponents = (raw[:, :EXPONENT_BYTES].repeat(FACE, axis=1) - leading_zeros) % 256
    # The unpacker has no −0: that code is its negative infinity.
    return (
        negative,
        np.where(magnitudes != 0, exponents, np.where(negative, 255, 0)),
        np.where(magnitudes != 0, magnitudes << leading_zeros + 4, 1024),
    )
