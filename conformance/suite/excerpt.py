"""A wrong result, element by element, and the part of it that a report keeps."""

from typing import Self

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

Words = NDArray[np.uint32]
Mask = NDArray[np.bool_]
MOST_ELEMENTS = 16
_SLIGHT = 2.0**-10


class Elements(Struct, frozen=True):
    """A whole result as 32-bit words. Bytes, not arrays, so that outcomes compare as values."""

    shape: tuple[int, int]
    is_float: bool
    """The words are FP32."""
    wrong: bytes
    got: bytes
    expected: bytes

    @classmethod
    def of(cls, wrong: Mask, got: Words, expected: Words, is_float: bool) -> Self:
        words = (np.asarray(side, np.uint32).tobytes() for side in (got, expected))
        return cls((len(wrong), wrong.shape[1]), is_float, wrong.tobytes(), *words)

    @property
    def mask(self) -> Mask:
        return np.frombuffer(self.wrong, bool).reshape(self.shape)


class Excerpt(Struct, frozen=True, kw_only=True):
    """Where a result is wrong, and a few of its wrong elements. Bit i of `rows`, in hex, marks row i."""

    shape: tuple[int, int]
    count: int
    rows: str
    columns: str
    places: tuple[int, ...]
    """Row times N, plus column."""
    words: tuple[int, ...]

    @classmethod
    def of(cls, elements: Elements) -> Self:
        wrong = elements.mask
        places = np.flatnonzero(wrong)
        count = len(places)
        if count > MOST_ELEMENTS and elements.is_float:
            # Where another order of summing makes most elements a little wrong, the few others tell the bug.
            got, right = (
                np.frombuffer(words, np.float32)[places] for words in (elements.got, elements.expected)
            )
            with np.errstate(all="ignore"):
                grave = ~np.isclose(got, right, _SLIGHT, 0, equal_nan=True)
            places = places[grave] if grave.any() else places
        if len(places) > MOST_ELEMENTS:
            # Even steps could all fall in one column. Those of the golden ratio fall in no pattern.
            steps = np.arange(MOST_ELEMENTS) * 40503 % 65536
            places = places[np.unique(steps * len(places) >> 16)]
        return cls(
            shape=elements.shape,
            count=count,
            rows=_hex(np.asarray(wrong.any(axis=1))),
            columns=_hex(np.asarray(wrong.any(axis=0))),
            places=tuple(places.tolist()),
            words=tuple(np.frombuffer(elements.got, np.uint32)[places].tolist()),
        )

    def __post_init__(self) -> None:
        m, n = self.shape
        if not (
            0 < len(self.places) == len(self.words)
            and all(0 <= place < m * n for place in self.places)
            and all(0 <= word < 2**32 for word in self.words)
            and 0 < self.row_bits.bit_length() <= m
            and 0 < self.column_bits.bit_length() <= n
        ):
            raise ValueError("an excerpt does not fit its shape")

    @property
    def row_bits(self) -> int:
        return int(self.rows, 16)

    @property
    def column_bits(self) -> int:
        return int(self.columns, 16)


def bits_of(flags: Mask) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def _hex(flags: Mask) -> str:
    return f"{bits_of(flags):x}"
