"""The matrix unit's view of a page: 32×32 values in, a Float16_b tile out."""

import numpy as np

from ....conformance.tensix.spec.messages import TileFormat
from ..arrays import Values

TILE_BYTES = {
    TileFormat.Float32: 4096,
    TileFormat.Float16_b: 2048,
    TileFormat.Bfp8_b: 1088,
    TileFormat.Bfp4_b: 576,
}
EXPONENT_BYTES = 64


def _across_faces(flat: Values) -> Values:
    return flat.reshape(2, 2, 16, 16).swapaxes(1, 2).reshape(32, 32)


def unpack(tile_format: TileFormat, page: bytes) -> Values:
    if tile_format is TileFormat.Float32:
        return _across_faces(np.frombuffer(page, "<f4", 1024).astype(np.float64))
    if tile_format is TileFormat.Float16_b:
        widened = np.frombuffer(page, "<u2", 1024).astype(np.uint32) << 16
        return _across_faces(widened.view(np.float32).astype(np.float64))
    raw = np.frombuffer(page, np.uint8, TILE_BYTES[tile_format]).astype(np.int32)
    exponents, data, width = raw[:EXPONENT_BYTES, None], raw[EXPONENT_BYTES:], 7
    if tile_format is TileFormat.Bfp4_b:
        data, width = np.stack([data & 15, data >> 4], axis=1), 3
    size = data & ((1 << width) - 1)
    signed = np.where(data >> width, -size, size).reshape(EXPONENT_BYTES, 16)
    return _across_faces(signed * 2.0 ** (exponents - 127 - (width - 1)))


def pack(sums: Values) -> bytes:
    """Round to Float16_b as the device does: ties away from zero, and −0 as +0."""
    flat = sums.reshape(2, 16, 2, 16).swapaxes(1, 2).astype(np.float32).ravel()
    halves = (flat.view(np.uint32) + np.uint32(0x8000)) >> 16
    halves[halves == 0x8000] = 0
    halves[np.isnan(flat)] = 0x7FC0
    return halves.astype("<u2").tobytes()
