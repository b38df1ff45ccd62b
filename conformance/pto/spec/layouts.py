"""Where each element of a tile lies in its bytes."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ...errors import InputError
from ...numerics.formats import Codes
from ...product.datatypes import FORMATS
from ...userfile.names import member
from .messages import DataType, Layout

CELL_BYTES = 128
_M16_NIBBLE_ORDER = np.array([0, 1, 2, 3, 8, 9, 10, 11, 4, 5, 6, 7, 12, 13, 14, 15])


def cell_shape(layout: Layout, bits: int) -> tuple[int, int]:
    """Rows and columns of a cell. A row-major tile has no cells, so no padding."""
    return {
        Layout.ROW_MAJOR: (1, 1),
        Layout.CUBE_M16: (16, 64 // bits),
        Layout.CUBE_M32: (32, 32 // bits),
        Layout.CUBE_N8: (128 // bits, 8),
    }[layout]


@lru_cache(maxsize=4096)
def stored_bytes(layout: Layout, bits: int, rows: int, columns: int) -> int:
    cell_rows, cell_columns = cell_shape(layout, bits)
    elements = (rows + -rows % cell_rows) * (columns + -columns % cell_columns)
    return -(-elements * bits // 8)


def capacity_for(size: int) -> int:
    """The least capacity, 128·2^n bytes, that holds `size` bytes."""
    return max(CELL_BYTES, 1 << (size - 1).bit_length())


def layout_index(layout: object, element_bits: int, rows: int, columns: int) -> NDArray[np.int64]:
    """Give the storage index, in elements, of each element of a rows×columns tile.

    The layout is CUBE_M16, CUBE_M32, CUBE_N8 or ROW_MAJOR, by name or enum.
    """
    chosen = member(Layout, layout, "layout")
    if element_bits not in (4, 8, 16, 32):
        raise InputError(f"tiles hold elements of 4, 8, 16 or 32 bits, not {element_bits}")
    if min(rows, columns) < 1:
        raise InputError(f"a tile has at least one row and one column, not {rows}×{columns}")
    if chosen is Layout.CUBE_M16 and rows > 16:
        raise InputError(f"CUBE_M16 holds at most 16 rows, not {rows}")
    return _build_index(chosen, element_bits, rows, columns, 0)


def _build_index(layout: Layout, bits: int, rows: int, columns: int, pitch: int) -> NDArray[np.int64]:
    r, c = np.arange(rows, dtype=np.int64)[:, None], np.arange(columns, dtype=np.int64)
    height, width = cell_shape(layout, bits)
    match layout:
        case Layout.ROW_MAJOR:
            cell, offset = r * (pitch or columns), c
        case Layout.CUBE_M16:
            cell, offset = c // width, r * width + (_M16_NIBBLE_ORDER[c % width] if bits == 4 else c % width)
        case Layout.CUBE_M32:
            cell, offset = r // height * -(-columns // width) + c // width, r % height * width + c % width
        case Layout.CUBE_N8:
            cell, offset = c // width * -(-rows // height) + r // height, c % width * height + r % height
    return cell * (height * width) + offset


_small_index, _large_index = lru_cache(maxsize=512)(_build_index), lru_cache(maxsize=32)(_build_index)


def _index(layout: Layout, bits: int, rows: int, columns: int, pitch: int) -> NDArray[np.int64]:
    """Only in a row-major tile does the pitch move a valid element."""
    return (_small_index if rows * columns <= 4096 else _large_index)(layout, bits, rows, columns, pitch)


def pack(codes: Codes, dtype: DataType, layout: Layout, capacity: int, poison: int, pitch: int = 0) -> bytes:
    """Lay a matrix of codes into `capacity` bytes. All else, a leftover nibble too, is the poison byte."""
    form = FORMATS[dtype]
    index = _index(layout, form.bits, codes.shape[0], codes.shape[1], pitch)
    if form.bits == 4:
        nibbles = np.full(2 * capacity, poison & 0xF, np.uint8)
        nibbles[index] = codes
        return (nibbles[0::2] | nibbles[1::2] << 4).tobytes()
    data = np.full(capacity, poison, np.uint8)
    data.view(f"<u{form.bits // 8}")[index] = codes
    return data.tobytes()


def unpack(data: bytes, dtype: DataType, layout: Layout, rows: int, columns: int, pitch: int = 0) -> Codes:
    form = FORMATS[dtype]
    index = _index(layout, form.bits, rows, columns, pitch)
    if form.bits == 4:
        pairs = np.frombuffer(data, np.uint8)
        return np.stack([pairs & 0xF, pairs >> 4], axis=1).reshape(-1)[index]
    return np.frombuffer(data, f"<u{form.bits // 8}")[index].astype(form.code_dtype, copy=False)
