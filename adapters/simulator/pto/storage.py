"""Where a tile keeps each element, and how elements are read from its bytes and written to them."""

from functools import lru_cache

import numpy as np

from ....conformance.pto.messages import DataType as T
from ....conformance.pto.messages import Layout, Role
from ..arrays import Codes, Index, Words
from .job import LEFT, Job

CELL_BYTES = 128
BITS = {
    **dict.fromkeys((T.FP64, T.S64, T.U64), 64),
    **dict.fromkeys((T.FP32, T.TF32, T.HF32, T.S32, T.U32), 32),
    **dict.fromkeys((T.FP16, T.BF16, T.S16, T.U16), 16),
    **dict.fromkeys((T.HiF8, T.E4M3, T.E5M2, T.E3M2, T.E2M3, T.E8M0, T.S8, T.U8), 8),
    **dict.fromkeys((T.E2M1X2, T.E1M2X2, T.HiF4X2, T.S4X2, T.U4X2), 4),
}
_M16_NIBBLE_ORDER = np.array([0, 1, 2, 3, 8, 9, 10, 11, 4, 5, 6, 7, 12, 13, 14, 15])


def cell_shape(layout: Layout, bits: int) -> tuple[int, int]:
    if layout is Layout.CUBE_N8:
        return 128 // bits, 8
    rows = 16 if layout is Layout.CUBE_M16 else 32
    return rows, max(1, 8 * CELL_BYTES // (rows * bits))


def stored_bytes(layout: Layout, bits: int, rows: int, columns: int) -> int:
    if layout is Layout.ROW_MAJOR:
        return -(-rows * columns * bits // 8)
    height, width = cell_shape(layout, bits)
    return -(-rows // height) * -(-columns // width) * CELL_BYTES


@lru_cache(maxsize=1024)
def index_table(layout: Layout, bits: int, rows: int, columns: int) -> Index:
    """Return each element's place in the tile, counted in elements. The array is shared, so read-only."""
    r, c = np.arange(rows)[:, None], np.arange(columns)
    height, width = cell_shape(layout, bits)
    table: Index
    if layout is Layout.ROW_MAJOR:
        table = r * columns + c
    elif layout is Layout.CUBE_N8:
        cell = c // width * -(-rows // height) + r // height
        table = cell * (height * width) + c % width * height + r % height
    else:
        cell = r // height * -(-columns // width) + c // width
        within = _M16_NIBBLE_ORDER[c % width] if (layout, bits) == (Layout.CUBE_M16, 4) else c % width
        table = cell * (height * width) + r % height * width + within
    table.flags.writeable = False
    return table


def locate(job: Job, role: Role) -> Index:
    """Return the place of each element of a source, in the shape in which it is stored."""
    tile = job.tiles[role]
    return index_table(tile.layout, BITS[job.dtype(role)], tile.rows, tile.columns)


def select(job: Job, role: Role, stored: Index) -> Index:
    """Turn a source to `job.shape`, and keep what this PE uses."""
    index = stored.T if job.is_sideways(role) else stored
    if role in LEFT and job.is_shared(role):
        index = index[job.first_row :]
    return fitted(index, job.shape(role))


def fitted(index: Index, shape: tuple[int, int]) -> Index:
    """Crop to `shape`. What a tile that is too small lacks is read from its first element."""
    index = index[: shape[0], : shape[1]]
    if index.shape == shape:
        return index
    return np.pad(index, [(0, shape[0] - index.shape[0]), (0, shape[1] - index.shape[1])])


def elements(data: bytes, bits: int, index: Index) -> Codes:
    """Read raw codes. Addresses wrap at the end of the tile."""
    if bits != 4:
        stored = np.frombuffer(data, f"<u{bits // 8}")
        return stored.take(index, mode="wrap")
    pairs = np.frombuffer(data, np.uint8).take(index >> 1, mode="wrap")
    return np.where(index & 1, pairs >> 4, pairs & 15)


def gather(job: Job, role: Role, index: Index) -> Codes:
    return elements(job.tiles[role].data, BITS[job.dtype(role)], index)


def place(job: Job, layout: Layout) -> Index:
    """Return the place of each element of D."""
    return index_table(layout, 32, job.rows, job.instruction.n)


def store(job: Job, index: Index, words: Words) -> bytes:
    """Return D's bytes with the result written in. Addresses wrap at the end of the tile."""
    stored = np.frombuffer(job.destination.data, "<u4").copy()
    stored.put(index, words, mode="wrap")
    return stored.tobytes()
