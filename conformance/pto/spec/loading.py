"""Which tiles can exist, and which of those a program can load. Any other has to be injected."""

from collections.abc import Iterable
from typing import Protocol

from ...product.datatypes import FORMATS
from .layouts import stored_bytes
from .messages import DataType, Layout
from .revisions import Revision
from .rules import MAX_DIMENSION


class Descriptor(Protocol):
    """A tile, with or without its contents."""

    @property
    def dtype(self) -> DataType: ...

    @property
    def layout(self) -> Layout: ...

    @property
    def rows(self) -> int: ...

    @property
    def columns(self) -> int: ...

    @property
    def pitch(self) -> int: ...

    @property
    def capacity(self) -> int: ...


def stored_elements(tile: Descriptor) -> int:
    """Count the padding of its cells and rows too."""
    bits = FORMATS[tile.dtype].bits
    return (
        min(stored_bytes(tile.layout, bits, tile.rows, tile.pitch or tile.columns), tile.capacity) * 8 // bits
    )


def why_undescribable(tile: Descriptor, revision: Revision) -> str | None:
    """Say why no descriptor of the revision can give this row-major tile; None if one can."""
    width = tile.pitch or tile.columns
    if not (revision.pitches and tile.layout is Layout.ROW_MAJOR and width):
        return None
    free = tile.dtype in revision.free_pitch_types
    if width > MAX_DIMENSION or not (free or width.bit_count() == 1):
        rule = f"at most {MAX_DIMENSION}" if free else f"a power of two up to {(MAX_DIMENSION + 1) // 2}"
        return f"a pitch of {width}, and that of {tile.dtype.name} is {rule}"
    rows = tile.capacity // -(-width * FORMATS[tile.dtype].bits // 8)
    return f"room for {rows} rows, and a tile has at most {MAX_DIMENSION}" if rows > MAX_DIMENSION else None


def loaded_pitch(tile: Descriptor, revision: Revision) -> int:
    """The physical columns that a row-major load or store of the tile names."""
    return tile.pitch or tile.columns if revision.pitches else 1 << (tile.columns - 1).bit_length()


def loadable(tile: Descriptor, shared: bool, revision: Revision) -> bool:
    if not 0 < min(tile.rows, tile.columns) <= max(tile.rows, tile.columns) <= MAX_DIMENSION:
        return False
    if tile.layout is Layout.ROW_MAJOR:
        return _loads_rows(tile, revision)
    return not shared and _loads_cells(tile, revision)


def all_loadable(
    shared: Iterable[Descriptor], local: Iterable[Iterable[Descriptor]], revision: Revision
) -> bool:
    """`local` has the sources of each PE with rows."""
    return all(loadable(tile, True, revision) for tile in shared) and all(
        loadable(tile, False, revision) for sources in local for tile in sources
    )


def _loads_rows(tile: Descriptor, revision: Revision) -> bool:
    pitch, bits = loaded_pitch(tile, revision), FORMATS[tile.dtype].bits
    if not tile.columns <= pitch <= MAX_DIMENSION:
        return False
    if pitch & (pitch - 1) and tile.dtype not in revision.free_pitch_types:
        return False
    return tile.rows <= 8 * tile.capacity // (pitch * bits) <= MAX_DIMENSION


def _loads_cells(tile: Descriptor, revision: Revision) -> bool:
    """A load into a CUBE layout takes no pitch."""
    bits = FORMATS[tile.dtype].bits
    if tile.pitch or (tile.dtype is DataType.HiF4X2 and not revision.loads_hif4_cells):
        return False
    if bits == 64 and not (
        revision.loads_u64_cells and (tile.dtype, tile.layout) == (DataType.U64, Layout.CUBE_N8)
    ):
        return False
    if tile.layout is Layout.CUBE_M32 and tile.rows > 32 and not revision.tall_m32:
        return False
    if tile.layout is Layout.CUBE_M16 and tile.rows > 16:  # the layout has no place for a 17th
        return False
    return stored_bytes(tile.layout, bits, tile.rows, tile.columns) <= tile.capacity
