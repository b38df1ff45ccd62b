"""The words of tile bundles, and the names that they give to tiles."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..postprocess.messages import PostRequest
from ..spec import encoding as e
from ..spec.loading import loaded_pitch
from ..spec.messages import DataType, Layout, Tile
from ..spec.revisions import Revision
from .assembler import A0, A1, A2, ZERO

FIRST_PE, ALL_PES = e.PE_MODES.index((0,)), e.PE_MODES.index((0, 1, 2, 3))
SCALAR_REGISTERS = (A0, A1, A2)
SOURCE_TILES, DESTINATION_TILES = 3 * e.HAND_TILES, e.HAND_TILES
_T, _U = 0, 1
_SOURCE_HANDS = (1, 2, 3)


class TransferShape(NamedTuple):
    """What the words of a load or a store say of its tile, apart from the rows."""

    dtype: DataType
    layout: Layout
    columns: int
    pitch: int
    capacity: int


def transfer_of(tile: Tile, revision: Revision) -> TransferShape:
    return TransferShape(tile.dtype, tile.layout, tile.columns, loaded_pitch(tile, revision), tile.capacity)


class LocalName(NamedTuple):
    hand: int
    serial: int
    """How many tiles the hand had before this one."""


class OperandNames(NamedTuple):
    shared: list[int]
    sources: list[LocalName]
    destinations: list[LocalName]


class Hands:
    """The tiles that a program has made. It frees none, since 0.58.4 has no way to.

    Aliasing is judged on fields, and only the fields of hand T can equal a hand's number. So destinations go
    to T and sources to the other hands, unless the case is meant to alias.
    """

    def __init__(self, revision: Revision) -> None:
        self._newest_first = revision.names_newest_first
        self._counts = [0] * len(e.HANDS)
        self._shared = 0

    def _new(self, hand: int) -> LocalName:
        self._counts[hand] += 1
        return LocalName(hand, self._counts[hand] - 1)

    def allocate(self, request: PostRequest) -> OperandNames:
        """Name a case's tiles. A register that is a source twice is one tile."""
        pe = request.pes[0]
        written = [tile.register for tile in pe.destinations]
        names: dict[int, LocalName] = {}
        for tile in pe.sources:
            if tile.register not in names:
                emptiest = min(_SOURCE_HANDS, key=self._counts.__getitem__)
                names[tile.register] = self._new(_T if tile.register in written else emptiest)
        aliased = not names.keys().isdisjoint(written)
        destinations = [self._new(_U if aliased and own not in names else _T) for own in written]
        first, self._shared = self._shared, self._shared + len(request.shared)
        # An odd step visits every register, and the first few already set each bit of the field.
        shared = [(37 + 27 * serial) % e.SHARED_REGISTERS for serial in range(first, self._shared)]
        return OperandNames(shared, [names[tile.register] for tile in pe.sources], destinations)

    def field(self, name: LocalName, unmade: Sequence[LocalName] = ()) -> int:
        """Give a tile's source field, at a time when these of the allocated tiles do not exist yet."""
        count = self._counts[name.hand] - sum(other.hand == name.hand for other in unmade)
        return e.HAND_TILES * name.hand + (count - 1 - name.serial if self._newest_first else name.serial)


def _dimension(bound: int, value: int, register: int = ZERO) -> int:
    return e.DIM.word(bound=bound, a=register, low=value & 0xFFF, high=value >> 12)


def _transfer(
    start: int, layout: int | None, tile: TransferShape, rows: int | None, io: int
) -> tuple[int, ...]:
    shape = _dimension(0, tile.columns), _dimension(1, 0, A2) if rows is None else _dimension(1, rows)
    if layout is None:
        head = *shape, _dimension(2, tile.pitch)
    else:
        head = e.DATR.word(type=e.NO_TYPE, layout=layout), *shape
    return start, *head, e.IOR.word(a=A0, b=A1), io, e.BSTOP.match


@lru_cache(maxsize=1024)
def local_load(tile: TransferShape, rows: int | None, hand: int, pe_mode: int) -> tuple[int, ...]:
    """Loads and stores take their address from a0 and their stride from a1. With no `rows`, a2 has them."""
    io = e.IOT_NONE.word(last=1, size=e.size_code(tile.capacity), hand=hand, pe_mode=pe_mode)
    return _transfer(e.TLOAD.word(type=tile.dtype), e.LOAD_LAYOUTS.get(tile.layout), tile, rows, io)


def shared_load(tile: TransferShape, rows: int, register: int, pe_mode: int) -> tuple[int, ...]:
    io = e.IOS.word(shared=register, size=e.size_code(tile.capacity), pe_mode=pe_mode)
    return _transfer(e.TLOAD.word(type=tile.dtype), None, tile, rows, io)


def store(tile: TransferShape, rows: int, field: int, pe_mode: int) -> tuple[int, ...]:
    io = e.IOT_ONE.word(first=field, last=1, pe_mode=pe_mode)
    return _transfer(e.TSTORE.word(type=tile.dtype), e.STORE_LAYOUTS.get(tile.layout), tile, rows, io)


def pe_mode_of(request: PostRequest) -> int:
    return ALL_PES if request.shared else FIRST_PE


def matrix(request: PostRequest, hands: Hands, names: OperandNames) -> list[int]:
    op, post, pe, pe_mode = request.instruction, request.fields, request.pes[0], pe_mode_of(request)
    words = [e.MATRIX.word(function=op.function, type=op.left)]
    if op.right is not None or op.cctrl or post.rounding or post.saturate:
        right = op.left if op.right is None else op.right
        words.append(e.DATR.word(type=right, pad=op.cctrl, rounding=post.rounding, saturate=post.saturate))
    words.append(
        e.FPATR.word(
            mode=post.mode,
            relu=post.relu,
            group_code=post.group_code,
            row_max=post.row_max,
            group_max=post.group_max,
            row_max_init=post.row_max_init,
            max_abs=post.max_abs,
            trans_a=op.trans_a,
            trans_b=op.trans_b,
            cscale=op.cscale,
        )
    )
    words += map(_dimension, range(3), (op.m, op.n, op.k))
    if pe.scalars:
        words.append(e.IOR.word(**dict(zip("abc", SCALAR_REGISTERS[: len(pe.scalars)], strict=False))))
    words += (e.IOS.word(shared=register, pe_mode=pe_mode) for register in names.shared)

    # Sources fill the first words two at a time, and destinations the last ones.
    sources = [hands.field(name, names.destinations) for name in names.sources]
    count = max(-(-len(sources) // 2), len(pe.destinations))
    for place in range(count):
        pair, written = sources[2 * place : 2 * place + 2], place + len(pe.destinations) - count
        fields = dict(zip(("first", "second"), pair, strict=False))
        if written >= 0:
            fields["size"] = e.size_code(pe.destinations[written].capacity)
            fields["hand"] = names.destinations[written].hand
        form = (e.IOT_NONE, e.IOT_ONE, e.IOT_TWO)[len(pair)]
        words.append(form.word(last=place == count - 1, pe_mode=pe_mode, **fields))
    return [*words, e.BSTOP.match]
