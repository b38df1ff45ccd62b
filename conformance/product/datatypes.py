"""The number format of each element type, and the scales of MX inputs."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..errors import InputError
from ..numerics import formats
from ..numerics.formats import Codes, Values
from .messages import DataType

FORMATS = {
    DataType.FP64: formats.FP64,
    DataType.FP32: formats.FP32,
    DataType.TF32: formats.TF32,
    DataType.HF32: formats.HF32,
    DataType.FP16: formats.FP16,
    DataType.BF16: formats.BF16,
    DataType.HiF8: formats.HIF8,
    DataType.E4M3: formats.E4M3,
    DataType.E5M2: formats.E5M2,
    DataType.E3M2: formats.E3M2,
    DataType.E2M3: formats.E2M3,
    DataType.E2M1X2: formats.E2M1,
    DataType.E1M2X2: formats.E1M2,
    DataType.E8M0: formats.E8M0,
    DataType.HiF4X2: formats.E1M2,
    DataType.S64: formats.S64,
    DataType.S32: formats.S32,
    DataType.S16: formats.S16,
    DataType.S8: formats.S8,
    DataType.S4X2: formats.S4,
    DataType.U64: formats.U64,
    DataType.U32: formats.U32,
    DataType.U16: formats.U16,
    DataType.U8: formats.U8,
    DataType.U4X2: formats.U4,
}

_HIF4_BASES = np.array([(1 + b % 4 / 4) * 2.0 ** (b // 4 - 48) for b in range(255)] + [np.nan])
_LANES = np.arange(64, dtype=np.uint32)


def group_size(scaled: DataType) -> int:
    """How many neighbours along K share a scale, in a matrix of this type."""
    return 64 if scaled is DataType.HiF4X2 else 32


def lane_scales(carrier: DataType, codes: Codes) -> Values:
    """The scale of each lane of each group, on a new last axis: 32 lanes of E8M0, or 64 of a HiF4 word."""
    if carrier is DataType.E8M0:
        return np.repeat(FORMATS[carrier].decode(codes)[..., None], 32, axis=-1)
    words = codes[..., None]
    doublings = (words >> (8 + _LANES // 8) & 1) + (words >> (16 + _LANES // 4) & 1)
    return np.asarray(_HIF4_BASES[words & 0xFF] * (1 << doublings))


def as_codes(array: NDArray[Any], dtype: DataType, name: str) -> Codes:
    """Take an array of raw codes, or of the type's own dtype, as valid codes."""
    form = FORMATS[dtype]
    if form.holds_values(array):
        array = array.astype(array.dtype.type, copy=False).view(form.code_dtype)
        if form.bits == 4:
            array = array & 0xF
    elif array.dtype.kind != "u":
        own = f", or values as {form.dtype_name}" if form.dtype_name else ""
        raise InputError(f"{name} is {array.dtype.name}; give {dtype.name} codes in an unsigned array{own}")
    # A code is invalid for a bit that it has set, so one test of all the bits together serves.
    if not form.valid(np.asarray(np.bitwise_or.reduce(array, axis=None))):
        place = [int(index) for index in np.argwhere(~form.valid(array))[0]]
        raise InputError(
            f"{name}{place} is 0x{int(array[tuple(place)]):X}, which is no valid {dtype.name} code"
        )
    return array.astype(form.code_dtype, copy=False)
