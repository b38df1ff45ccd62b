"""TLOAD and TSTORE, which convert between row-major matrices in memory and tiles."""

from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from ....conformance.pto.spec.messages import DataType, Layout, Tile
from ..pto.checks import allows_pitch
from ..pto.revisions import Rules
from ..pto.storage import BITS, elements, index_table, packed, stored_bytes, unpacked
from .bundle import OpenBundle
from .events import tile_allocation, tile_legality
from .ram import Ram
from .registers import POISON, LocalTiles, SharedTiles
from .revisions import ProgramRules
from .stages import DecoderStages
from .words import LOAD_LAYOUTS, STORE_LAYOUTS, DataAttributes

_NO_TYPE = 31


@dataclass(frozen=True)
class TransferUnit:
    stages: DecoderStages
    rules: ProgramRules
    tile_rules: Rules
    ram: Ram
    shared: SharedTiles

    def load(self, bundle: OpenBundle, pe: int, gprs: list[int], local: LocalTiles) -> None:
        if bundle.sources or len(bundle.local) + len(bundle.shared) != 1:
            raise tile_legality("a load has one destination and no source")
        tile = self._describe(bundle, LOAD_LAYOUTS)
        if not bundle.shared:
            tile = replace(tile, register=bundle.local[0].hand, capacity=bundle.local[0].capacity)
            self._check_destination(tile)
            local.check_room([tile])
            local.commit((), [self._filled(tile, bundle, gprs)])
            return
        (word,) = bundle.shared
        if not word.capacity or tile.layout is not Layout.ROW_MAJOR:
            raise tile_legality("a load into a Shared tile is row-major, and has a size")
        if not self.rules.shared_quarters and len(word.pes) > 1:
            raise tile_legality("one PE loads the whole of a Shared tile")
        tile = replace(tile, register=word.register, capacity=word.capacity)
        self._check_destination(tile)
        if self.rules.shared_quarters:
            self.shared.write_quarter(self._filled(tile, bundle, gprs), pe)
        else:
            self.shared.write(self._filled(tile, bundle, gprs))

    def store(self, bundle: OpenBundle, gprs: list[int], local: LocalTiles) -> None:
        if bundle.shared or bundle.destinations or len(bundle.sources) != 1:
            raise tile_legality("a store has one Local source and no destination")
        asked, tile = self._describe(bundle, STORE_LAYOUTS), local.read(bundle.sources[0])
        if _shape(asked) != _shape(tile):
            found = _shape(tile) if tile.rows else "no tile"
            raise tile_legality(f"it stores {_shape(asked)}, but its source is {found}")
        self._check_pitch(replace(asked, capacity=tile.capacity))
        bits = BITS[tile.dtype]
        index = index_table(tile.layout, bits, tile.rows, self._stored_columns(tile))
        codes = elements(tile.data, bits, index[:, : tile.columns])
        if bits == 4 and tile.columns % 2:
            codes = np.pad(codes, [(0, 0), (0, 1)])
        data = np.frombuffer(packed(codes.ravel(), bits), np.uint8)
        self._memory(asked, bundle, gprs)[:] = data.reshape(tile.rows, -1)
        local.commit(bundle.sources, ())

    def _describe(self, bundle: OpenBundle, layouts: dict[int, Layout]) -> Tile:
        """Return the tile that the header describes, with no register, capacity or data."""
        dtype, columns, rows = DataType(bundle.start.dtype), bundle.dimension(0), bundle.dimension(1)
        if not (rows and columns and bundle.dimension(2)):
            raise tile_legality("a dimension is 0")
        if bundle.scalars and (bundle.scalars.sources[2] or bundle.scalars.result):
            raise tile_legality("B.IOR names more than an address and a stride")
        data = bundle.data
        if data is None:
            return Tile(0, dtype, rows, columns, Layout.ROW_MAJOR, 0, b"", bundle.dimension(2))
        if data.layout not in layouts or data != DataAttributes(_NO_TYPE, data.layout, data.pad):
            raise tile_legality(f"B.DATR must have type {_NO_TYPE}, and a layout among {list(layouts)}")
        tile = Tile(0, dtype, rows, columns, layouts[data.layout], 0, b"")
        if bundle.dimension(2) != 1:
            raise tile_legality("a CUBE layout takes no pitch")
        if not self._has_cells(tile):
            raise tile_legality(f"there is no {_shape(tile)}")
        return tile

    def _has_cells(self, tile: Tile) -> bool:
        if tile.dtype is DataType.HiF4X2 and not self.rules.hif4_cells:
            return False
        is_words = (tile.dtype, tile.layout) == (DataType.U64, Layout.CUBE_N8)
        if BITS[tile.dtype] == 64 and not (
            self.rules.wide_cells and (is_words or tile.layout is Layout.CUBE_M32)
        ):
            return False
        if tile.layout is Layout.CUBE_M32:
            return tile.rows <= 32 or self.tile_rules.tall_m32
        return tile.rows <= 16 or tile.layout is Layout.CUBE_N8

    def _check_pitch(self, tile: Tile) -> None:
        if tile.layout is not Layout.ROW_MAJOR:
            return
        allowed = allows_pitch(tile, tile.pitch) if self.tile_rules.pitches else tile.pitch.bit_count() == 1
        if not allowed or tile.pitch < tile.columns:
            raise tile_legality(f"{_shape(tile)} of {tile.capacity:,} bytes has no pitch of {tile.pitch}")

    def _check_destination(self, tile: Tile) -> None:
        self._check_pitch(tile)
        needed = stored_bytes(tile.layout, BITS[tile.dtype], tile.rows, tile.pitch or tile.columns)
        if (tile.layout, BITS[tile.dtype]) == (Layout.CUBE_M32, 64):
            needed *= 2  # a column takes two cells
        if needed > tile.capacity:
            raise tile_allocation(f"{_shape(tile)} needs {needed:,} bytes, not {tile.capacity:,}")

    def _stored_columns(self, tile: Tile) -> int:
        """Where the matrix instruction knows no pitch, it reads rows that follow each other without a gap."""
        return tile.pitch if tile.pitch and self.tile_rules.pitches else tile.columns

    def _filled(self, tile: Tile, bundle: OpenBundle, gprs: list[int]) -> Tile:
        bits, rows, columns = BITS[tile.dtype], tile.rows, tile.columns
        codes = unpacked(self._memory(tile, bundle, gprs).tobytes(), bits).reshape(rows, -1)[:, :columns]
        stored = unpacked(POISON * tile.capacity, bits).copy()
        if tile.layout is Layout.ROW_MAJOR:
            stored[: rows * self._stored_columns(tile)].reshape(rows, -1)[:, :columns] = codes
        else:
            stored[self.stages.load_index(tile.layout, bits, rows, columns)] = codes
        return replace(tile, data=packed(stored, bits))

    def _memory(self, tile: Tile, bundle: OpenBundle, gprs: list[int]) -> NDArray[np.uint8]:
        bits = BITS[tile.dtype]
        address, stride = 0, -(-max(tile.pitch, tile.columns) * bits // 8)
        if bundle.scalars:
            address, stride = (gprs[number] for number in bundle.scalars.sources[:2])
        return self.ram.rows(address, stride, tile.rows, -(-tile.columns * bits // 8), max(1, bits // 8))


def _shape(tile: Tile) -> str:
    return f"{tile.rows}×{tile.columns} {tile.dtype.name} in {tile.layout.name}"
