"""Where a tile keeps each element, and how elements are read from its bytes and written to them."""

from functools import lru_cache

import numpy as np

from ....conformance.pto.spec.messages import DataType as T
from ....conformance.pto.spec.messages import Layout, Role
from ..arrays import Codes, Index, look_up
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


def index_table(layout: Layout, bits: int, rows: int, columns: int) -> Index:
    """Return each element's place in the tile, counted in elements. The array may be shared, so read-only."""
    return (_small_table if rows * columns <= 2048 else _table)(layout, bits, rows, columns)


def _table(layout: Layout, bits: int, rows: int, columns: int) -> Index:
    r, c = np.arange(rows), np.arange(columns)
    height, width = cell_shape(layout, bits)
    cell = height * width
    if layout is Layout.ROW_MAJOR:
        down, across = r * columns, c
    elif layout is Layout.CUBE_N8:
        down = r // height * cell + r % height
        across = c // width * -(-rows // height) * cell + c % width * height
    else:
        within = _M16_NIBBLE_ORDER[c % width] if (layout, bits) == (Layout.CUBE_M16, 4) else c % width
        down = r // height * -(-columns // width) * cell + r % height * width
        across = c // width * cell + within
    table: Index = down[:, None] + across
    table.flags.writeable = False
    return table


_small_table = lru_cache(maxsize=2048)(_table)


def locate(job: Job, role: Role) -> Index:
    """Return the place of each element of a source, in the shape in which it is stored."""
    tile = job.tiles[role]
    return index_table(tile.layout, BITS[job.dtype(role)], tile.rows, job.pitch(tile))[:, : tile.columns]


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


def unpacked(data: bytes, bits: int) -> Codes:
    """Return every code in a tile's bytes."""
    if bits != 4:
        return np.frombuffer(data, f"<u{bits // 8}")
    pairs = np.frombuffer(data, np.uint8).astype("<u2")
    return np.asarray((pairs | pairs << 4) & 0x0F0F, "<u2").view(np.uint8)


def packed(codes: Codes, bits: int) -> bytes:
    if bits != 4:
        return codes.astype(f"<u{bits // 8}", copy=False).tobytes()
    pairs = codes[::2].astype(np.uint8)
    pairs[: len(codes) // 2] |= codes[1::2].astype(np.uint8) << 4
    return pairs.tobytes()


def elements(data: bytes, bits: int, index: Index) -> Codes:
    """Read raw codes. Addresses wrap at the end of the tile."""
    return look_up(unpacked(data, bits), index)


def written(data: bytes, bits: int, index: Index, codes: Codes) -> bytes:
    """Return a tile's bytes with raw codes written in. Addresses wrap at the end of the tile."""
    stored = unpacked(data, bits).copy()
    if bits == 4:
        # Whole bytes are written, so a leftover high nibble becomes zero.
        stored.put(index | 1, 0, mode="wrap")
    stored.put(index, codes, mode="wrap")
    return packed(stored, bits)


def gather(job: Job, role: Role, index: Index) -> Codes:
    return elements(job.tiles[role].data, BITS[job.dtype(role)], index)


def place(job: Job, layout: Layout) -> Index:
    """Return the place of each element of D."""
    return index_table(layout, BITS[job.d_type], job.rows, job.instruction.n)


def store(job: Job, index: Index, codes: Codes) -> bytes:
    return written(job.destination.data, BITS[job.d_type], index, codes)
