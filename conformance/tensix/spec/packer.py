"""Dst as the device's packer writes it. It rounds ties away from zero, so these are not the host's bytes."""

import numpy as np

from .matrix_unit import INFINITY, SIGNIFICANT_BITS, Dst, exponent_fields, in_range, rounded_away
from .messages import TileFormat
from .tiles import EXPONENT_BYTES, FACE, MAGNITUDE_BITS, SIDE

FLOAT_BITS = {TileFormat.Float32: SIGNIFICANT_BITS[32], TileFormat.Float16_b: SIGNIFICANT_BITS[16]}
"""The significant bits of the formats in which each element has its own exponent."""


def pack(dst: Dst, kind: TileFormat) -> bytes:
    rows, columns = (side // SIDE for side in dst.shape)
    faces = dst.reshape(rows, 2, FACE, columns, 2, FACE).transpose(0, 3, 1, 4, 2, 5)
    blocks = faces.reshape(rows * columns, EXPONENT_BYTES, FACE)
    if kind in MAGNITUDE_BITS:
        return _block_float(blocks, kind)
    values = in_range(rounded_away(blocks, FLOAT_BITS[kind]))
    bits = np.where(np.abs(values) == INFINITY, np.copysign(np.inf, values), values).astype("<f4").view("<u4")
    return (bits if kind is TileFormat.Float32 else (bits >> 16).astype("<u2")).tobytes()


def added_in_l1(stored: Dst, dst: Dst, kind: TileFormat) -> Dst:
    """Pack Dst onto stored values of a float format, as packer accumulation does."""
    bits = FLOAT_BITS[kind]
    # The sum is rounded to float64 first, which has over twice the bits and so changes no result.
    fractions, exponents = np.frexp(stored + in_range(rounded_away(dst, bits)))
    return in_range(np.ldexp(np.rint(np.ldexp(fractions, bits)), exponents - bits))


def _block_float(blocks: Dst, kind: TileFormat) -> bytes:
    width = MAGNITUDE_BITS[kind]
    values = in_range(rounded_away(blocks, 7))
    shared = exponent_fields(values).max(axis=2, keepdims=True)
    aligned = np.ldexp(np.abs(values), (133 - shared).astype(np.int32))
    magnitudes = np.floor(aligned + 0.5).astype(np.uint8) >> 7 - width
    data = np.where((values < 0) & (magnitudes != 0), magnitudes | 1 << width, magnitudes)
    data = data.reshape(len(blocks), -1)
    if kind is TileFormat.Bfp4_b:
        data = data[:, 0::2] | data[:, 1::2] << 4
    return np.concatenate([shared[:, :, 0].astype(np.uint8), data], axis=1).tobytes()
