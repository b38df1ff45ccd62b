"""Which tiles a program can load. Any other reaches an instruction only if its descriptor is injected."""

from ...product.datatypes import FORMATS
from .layouts import stored_bytes
from .messages import DataType, Layout, Tile
from .revisions import Revision
from .rules import MAX_DIMENSION


def loaded_pitch(tile: Tile, revision: Revision) -> int:
    """The physical columns that a row-major load or store of the tile names."""
    return tile.pitch or tile.columns if revision.pitches else 1 << (tile.columns - 1).bit_length()


def loadable(tile: Tile, shared: bool, revision: Revision) -> bool:
    if not 0 < min(tile.rows, tile.columns) <= max(tile.rows, tile.columns) <= MAX_DIMENSION:
        return False
    if tile.layout is Layout.ROW_MAJOR:
        return _loads_rows(tile, revision)
    return not shared and _loads_cells(tile, revision)


def _loads_rows(tile: Tile, revision: Revision) -> bool:
    pitch, bits = loaded_pitch(tile, revision), FORMATS[tile.dtype].bits
    if not tile.columns <= pitch <= MAX_DIMENSION or (revision.pitches and bits == 4 and pitch % 2):
        return False
    if pitch & (pitch - 1) and tile.dtype not in revision.free_pitch_types:
        return False
    return tile.rows <= 8 * tile.capacity // (pitch * bits) <= MAX_DIMENSION


def _loads_cells(tile: Tile, revision: Revision) -> bool:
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
