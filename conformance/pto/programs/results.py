"""The part of a program's result area that one case fills.

It starts with a mark for each of four PEs and a word for the status flags. Each destination follows as one
row-major matrix, with the rows of all PEs.
"""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...numerics.formats import Codes
from ...product.datatypes import FORMATS
from ...suite.offline.forms import Image
from ..spec.messages import DataType
from .assembler import ALIGNMENT
from .case import ProgramCase

FLAGS_OFFSET = 16


class Mark(IntEnum):
    """How far a PE came."""

    NOT_REACHED = 0
    DONE = 1
    BUNDLE_TRAPPED = 2
    LOAD_TRAPPED = 3
    STORE_TRAPPED = 4


def row_bytes(dtype: DataType, columns: int) -> int:
    return -(-columns * FORMATS[dtype].bits // 8)


def row_major(codes: Codes, dtype: DataType) -> bytes:
    """Each row starts a byte."""
    bits = FORMATS[dtype].bits
    if bits > 4:
        return codes.astype(f"<u{bits // 8}", copy=False).tobytes()
    pairs: NDArray[np.uint8] = codes[:, ::2].astype(np.uint8)
    pairs[:, : codes.shape[1] // 2] |= codes[:, 1::2].astype(np.uint8) << 4
    return pairs.tobytes()


class StoredMatrix(NamedTuple):
    offset: int
    dtype: DataType
    rows: int
    columns: int

    @property
    def stride(self) -> int:
        return row_bytes(self.dtype, self.columns)

    @property
    def end(self) -> int:
        return self.offset + self.rows * self.stride

    def read(self, area: bytes) -> Codes:
        form, data = FORMATS[self.dtype], area[self.offset : self.end]
        if form.bits > 4:
            return np.frombuffer(data, f"<u{form.bits // 8}").reshape(self.rows, -1)
        pairs = np.frombuffer(data, np.uint8)
        return np.stack([pairs & 0xF, pairs >> 4], axis=1).reshape(self.rows, -1)[:, : self.columns]


class ResultLayout(NamedTuple):
    matrices: list[StoredMatrix]
    size: int

    def image(self, marks: Sequence[int], flags: int, matrices: Sequence[Codes]) -> bytes:
        area = bytearray(self.size)
        area[: 4 * len(marks)] = np.array(marks, "<u4").tobytes()
        area[FLAGS_OFFSET] = flags
        for stored, codes in zip(self.matrices, matrices, strict=True):
            area[stored.offset : stored.end] = row_major(codes, stored.dtype)
        return bytes(area)


def result_layout(case: ProgramCase) -> ResultLayout:
    matrices, size = [], ALIGNMENT
    for tile in case.request.pes[0].destinations if case.stores_tiles else ():
        matrices.append(StoredMatrix(size, tile.dtype, case.request.instruction.m, tile.columns))
        size = matrices[-1].end + -matrices[-1].end % ALIGNMENT
    return ResultLayout(matrices, size)


def part_of(area: Image, case: ProgramCase, offset: int) -> Image:
    own = slice(offset, offset + result_layout(case).size)
    return Image(area.data[own], area.unknown and area.unknown[own])
