"""Post-processing's operands into the tiles and registers of a PostRequest, and back."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache

import numpy as np
from msgspec.structs import replace

from ....numerics.formats import Codes
from ....product.datatypes import FORMATS
from ....product.product import Operands
from ...matmul import form as forms
from ...matmul import legality
from ...matmul import tiles as product_tiles
from ...matmul.tiles import contents
from ...spec.layouts import CELL_BYTES, capacity_for, pack, stored_bytes
from ...spec.messages import DataType, Layout, PeTiles, Request, Role, Tile
from ...spec.poison import NAN_POISON
from ..messages import PostPe, PostRequest, ReluMode
from ..rules.checks import RAW_D
from ..rules.result import Destination, Inputs
from ..rules.words import ParameterWords
from .setup import Extra, Setup

WINNING_POISON = 0x7B
"""In every type a large, positive and finite number, so that it wins a maximum into which it is read."""
_WORD_POISON = 0xFF
"""No mode takes a word of these."""
_FINITE_POISON = 0x11
_REGISTERS = 16


def layout_of(setup: Setup, tile: Destination | Extra, d_layout: Layout) -> Layout:
    if tile in (Extra.QUANT, Extra.SLOPE):
        return setup.rules.parameter_layout
    return d_layout if tile is Destination.D or setup.rules.maxima_of_d else Layout.ROW_MAJOR


def _described(setup: Setup, tile: Destination | Extra, rows: int, d_layout: Layout) -> Tile:
    """The tile on a PE with so many rows, as yet without register, capacity or contents."""
    layout, form = layout_of(setup, tile, d_layout), setup.form
    if tile in (Extra.QUANT, Extra.SLOPE):
        return Tile(0, DataType.U64, 1, form.n, layout, 0, b"")
    if isinstance(tile, Destination):
        return Tile(0, setup.type_of(tile), rows, setup.columns_of(tile), layout, 0, b"")
    dtype = setup.type_of(Destination.ROW_MAX)
    pitch = forms.least_pitch(form.revision, dtype, layout, 1, form.extra_columns)
    return Tile(0, dtype, rows, 1, layout, 0, b"", pitch)


def size_of(tile: Tile) -> int:
    return stored_bytes(tile.layout, FORMATS[tile.dtype].bits, tile.rows, tile.pitch or tile.columns)


def filled(tile: Tile, codes: Codes, poison: int) -> Tile:
    return replace(tile, data=pack(codes, tile.dtype, tile.layout, tile.capacity, poison, tile.pitch))


@lru_cache(maxsize=8)
def capacities(setup: Setup) -> Mapping[Destination | Extra, int]:
    """A register has one capacity on all PEs, and PE 0 needs the most."""
    d = forms.slots(setup.form).pes[0].destination
    found: dict[Destination | Extra, int] = {}
    tiles: list[Destination | Extra] = [*setup.extras, *setup.outputs]
    for tile in tiles:
        found[tile] = capacity_for(size_of(_described(setup, tile, d.rows, d.layout))) << setup.form.spare
    if setup.rule.result is None:
        found[Destination.D] = d.capacity
    found[Destination.D] = int(found[Destination.D] * 2.0**setup.d_spare)
    return found


def problem(setup: Setup) -> str | None:
    """Say why no vector, legal or not, can have this setup; None if one can."""
    form = setup.form
    # A cache hint where there may be none makes a vector that must be rejected.
    if why := legality.problem(replace(form, cctrl=min(form.cctrl, RAW_D))):
        return why
    if point := legality.open_point(form)[0]:
        return f"the product rests on an open point: {point}"
    own = capacities(setup)
    for tile, capacity in own.items():
        if not CELL_BYTES <= capacity <= forms.LOCAL_CAPACITY:
            return f"{tile} would have {capacity} bytes; a Local tile has 128 to {forms.LOCAL_CAPACITY}"
    total = sum(slot.capacity for slot in forms.slots(setup.form).pes[0].sources)
    total += sum(own[extra] for extra in setup.extras)
    if total > forms.POOL_BYTES:
        return f"a PE's sources need {total} bytes; its pool has {forms.POOL_BYTES}"
    return None


@cache
def prior(capacity: int, nan: bool = False) -> bytes:
    return bytes([NAN_POISON if nan else WINNING_POISON]) * capacity


def free_registers(taken: list[Tile]) -> Iterator[int]:
    used = {tile.register for tile in taken}
    turn = ((taken[-1].register + 7 * step) % _REGISTERS for step in range(_REGISTERS))
    return (register for register in turn if register not in used)


def _with_winning_padding(tile: Tile, role: Role) -> Tile:
    """The usual poison is NaN, which a maximum skips. With this, a column beyond N has a P that wins."""
    if role not in (Role.B, Role.C, Role.BIAS) or not tile.rows:
        return tile
    poison = _FINITE_POISON if role is Role.B else WINNING_POISON
    return filled(tile, contents(tile, tile.data), poison)


def _own_words(words: ParameterWords | None, pe: int, active: bool) -> ParameterWords | None:
    """A PE with no rows succeeds before its words are checked, so it is given invalid ones."""
    if words is None:
        return None
    return words[pe % len(words)][None] if active else np.full_like(words[:1], 2**64 - 1)


def lay_out(setup: Setup, operands: Operands, inputs: Inputs) -> PostRequest:
    """Words have one row for all PEs, or one for each PE that has rows."""
    product, sizes, fields = product_tiles.lay_out(setup.form, operands), capacities(setup), setup.fields
    free = free_registers([*product.pes[0].sources, product.pes[0].destination])
    registers = {
        tile: product.pes[0].destination.register if tile is Destination.D else next(free) for tile in sizes
    }
    pes = []
    for pe, (rows, own) in enumerate(zip(setup.form.pe_rows, product.pes, strict=True)):
        quant, slope = (_own_words(words, pe, bool(rows)) for words in (inputs.quant, inputs.slope))
        held: dict[Destination | Extra, Codes | None] = {Extra.QUANT: quant, Extra.SLOPE: slope}
        if inputs.row_max_in is not None:
            held[Extra.ROW_MAX_IN] = inputs.row_max_in[rows.start : rows.stop]
        added = {}
        for tile, capacity in sizes.items():
            bare = _described(setup, tile, len(rows), own.destination.layout)
            data = prior(capacity, setup.form.nan_prior)
            added[tile] = replace(bare, register=registers[tile], capacity=capacity, data=data)
            if (codes := held.get(tile)) is not None:
                added[tile] = filled(
                    added[tile], codes, WINNING_POISON if tile is Extra.ROW_MAX_IN else _WORD_POISON
                )
        sources = own.sources
        if fields.row_max or fields.group_max:
            sources = tuple(map(_with_winning_padding, sources, setup.form.streams[1]))
        scalars = [words for extra, words in held.items() if extra not in sizes and words is not None]
        pes.append(
            PostPe(
                (*sources, *(added[extra] for extra in setup.extras)),
                tuple(int(words[0, 0]) for words in scalars),
                tuple(added[output] for output in setup.outputs),
            )
        )
    return PostRequest(product.instruction, fields, product.shared, tuple(pes), setup.flags, product.revision)


def read_back(setup: Setup, request: PostRequest) -> tuple[Operands, Inputs]:
    """Undo `lay_out`, giving a row of words for each PE that has rows."""
    count, active = len(setup.form.streams[1]), request.pes[: len(setup.active_rows)]
    own = tuple(PeTiles(pe.sources[:count], pe.destinations[0]) for pe in request.pes)
    operands = product_tiles.read_back(setup.form, Request(request.instruction, request.shared, own))
    held = {
        extra: np.concatenate([contents(pe.sources[place], pe.sources[place].data) for pe in active])
        for place, extra in enumerate(setup.extras, count)
    }
    scalars = np.array([pe.scalars for pe in active], np.uint64)
    if setup.quant_count and not setup.rule.per_column:
        held[Extra.QUANT] = scalars[:, :1]
    if setup.fields.relu == ReluMode.SLOPE:
        held[Extra.SLOPE] = scalars[:, -1:]
    return operands, Inputs(held.get(Extra.QUANT), held.get(Extra.SLOPE), held.get(Extra.ROW_MAX_IN))
