"""The tile registers: each PE's four hands, and the Shared tiles."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ....conformance.pto.spec.messages import DataType, Layout, Tile
from ..pto.checks import POOL_BYTES
from .events import tile_allocation, tile_legality
from .revisions import ProgramRules
from .words import ALL_PES, LocalSource

HAND_TILES = 16
POISON = b"\xff"
"""Fills padding and new destinations. It is NaN in most float types."""
NO_TILE = Tile(0, DataType.FP64, 0, 0, Layout.ROW_MAJOR, 128, POISON * 128)
"""What a name of no tile reads as. No check of a source passes it, and a PE with no rows makes none."""


class LocalTiles:
    """A tile's `register` is its hand's number here, and the field that named it once it is read.

    So C aliases D exactly when the two have one `register`.
    """

    def __init__(self, rules: ProgramRules) -> None:
        self._newest_first = rules.newest_first
        self._hands: list[list[Tile | None]] = [[], [], [], []]
        """Each from #1 on. A freed tile keeps its name."""

    def read(self, source: LocalSource) -> Tile:
        hand, place = divmod(source.field, HAND_TILES)
        tiles = self._hands[hand]
        return replace((tiles[place] if place < len(tiles) else None) or NO_TILE, register=source.field)

    def check_room(self, new: Sequence[Tile]) -> None:
        held = sum(tile.capacity for hand in (*self._hands, new) for tile in hand if tile)
        if held > POOL_BYTES:
            raise tile_allocation(f"the PE's tiles would take {held:,} bytes of {POOL_BYTES:,}")
        hands = [tile.register for tile in new]
        if not self._newest_first and any(len(self._hands[i]) + hands.count(i) > HAND_TILES for i in hands):
            raise tile_allocation(f"a hand holds {HAND_TILES} tiles at most")

    def commit(self, sources: Iterable[LocalSource], new: Iterable[Tile]) -> None:
        for source in sources:
            hand, place = divmod(source.field, HAND_TILES)
            if source.last_use and place < len(self._hands[hand]):
                self._hands[hand][place] = None
        for tile in new:
            tiles = self._hands[tile.register]
            tiles.insert(0 if self._newest_first else len(tiles), tile)
            del tiles[HAND_TILES:]


class SharedTiles:
    def __init__(self) -> None:
        self._tiles: dict[int, Tile] = {}
        self._loaded: dict[int, set[int]] = {}
        """The quarters that each tile has."""

    def read(self, register: int) -> Tile | None:
        """Return a tile if all of it has been loaded."""
        return self._tiles[register] if len(self._loaded.get(register, ())) == len(ALL_PES) else None

    def write(self, tile: Tile) -> None:
        self._keep(tile)
        self._loaded[tile.register] = set(ALL_PES)

    def write_quarter(self, tile: Tile, quarter: int) -> None:
        """Take a quarter of the tile's capacity. The first quarter to come fixes the descriptor."""
        before = self._tiles.get(tile.register, tile)
        if replace(before, data=b"") != replace(tile, data=b""):
            raise tile_legality(f"S{tile.register} already has another descriptor")
        start, end = (tile.capacity // 4 * bound for bound in (quarter, quarter + 1))
        self._keep(replace(tile, data=before.data[:start] + tile.data[start:end] + before.data[end:]))
        self._loaded.setdefault(tile.register, set()).add(quarter)

    def free(self, register: int) -> None:
        self._tiles.pop(register, None)
        self._loaded.pop(register, None)

    def _keep(self, tile: Tile) -> None:
        tiles = self._tiles | {tile.register: tile}
        held = sum(each.capacity for each in tiles.values())
        if held > POOL_BYTES:
            raise tile_allocation(f"the Shared tiles would take {held:,} bytes of {POOL_BYTES:,}")
        self._tiles = tiles
