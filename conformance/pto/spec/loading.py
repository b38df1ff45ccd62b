"""Which tiles a program can load. Any other reaches an instruction only if its descriptor is injected."""

from ...product.datatypes import FORMATS
from .layouts import stored_bytes
from .messages import Layout, Tile
from .revisions import Revision


def loadable(tile: Tile, shared: bool, revision: Revision) -> bool:
    width, bits = tile.pitch or tile.columns, FORMATS[tile.dtype].bits
    if not (tile.rows and tile.columns) or width < tile.columns:
        return False
    if tile.layout is not Layout.ROW_MAJOR and shared:
        return False
    if tile.layout is Layout.CUBE_M32 and tile.rows > 32 and not revision.tall_m32:
        return False
    if tile.layout is Layout.CUBE_M16 and tile.rows > 16:  # the layout has no place for a 17th
        return False
    if revision.pitches and tile.layout is Layout.ROW_MAJOR and bits == 4 and width % 2:
        return False
    return stored_bytes(tile.layout, bits, tile.rows, width) <= tile.capacity
