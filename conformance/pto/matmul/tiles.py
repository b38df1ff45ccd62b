"""Logical operands into the tiles of a Request, and back."""

from functools import cache

import numpy as np

from ...numerics.formats import Codes
from ...product.datatypes import FORMATS
from ...product.product import Operands
from ..spec.layouts import pack, unpack
from ..spec.messages import Instruction, PeTiles, Request, Role, Tile
from ..spec.poison import DESTINATION_POISON, NAN_POISON, source_poison
from .form import PER_ROW, Form, Slot, slots

_REGISTERS = 16


@cache
def _prior(capacity: int, nan: bool) -> bytes:
    return bytes([NAN_POISON if nan else DESTINATION_POISON]) * capacity


def lay_out(form: Form, operands: Operands) -> Request:
    """Build the Request. The form need not be legal."""
    layout = slots(form)
    # Register numbers move with the shape and follow no stream's order, so nothing can be read off them.
    first = form.m + form.n + form.k

    def register(place: int) -> int:
        return (first + 7 * place) % _REGISTERS

    def tile(place: int, slot: Slot[Role], codes: Codes) -> Tile:
        stored = codes.T if slot.transposed else codes
        data = pack(stored, slot.dtype, slot.layout, slot.capacity, source_poison(slot.dtype), slot.pitch)
        return Tile(
            register(place), slot.dtype, slot.rows, slot.columns, slot.layout, slot.capacity, data, slot.pitch
        )

    shared = tuple(tile(place, slot, operands[slot.role]) for place, slot in enumerate(layout.shared))
    pes: list[PeTiles] = []
    for rows, pe in zip(form.pe_rows, layout.pes, strict=True):
        if pes and not rows and not pes[-1].destination.rows:
            pes.append(pes[-1])
            continue
        own, d = slice(rows.start, rows.stop), pe.destination
        local = tuple(
            tile(place, slot, operands[slot.role][own if slot.role in PER_ROW else slice(None)])
            for place, slot in enumerate(pe.sources)
        )
        prior = _prior(d.capacity, form.nan_prior)
        pes.append(
            PeTiles(
                local, Tile(register(len(local)), d.dtype, d.rows, d.columns, d.layout, d.capacity, prior)
            )
        )
    right = None if form.omit_right else int(form.right)
    flags = form.trans_a, form.trans_b, form.cscale, form.cctrl
    instruction = Instruction(int(form.function), int(form.left), right, form.m, form.n, form.k, *flags)
    return Request(instruction, shared, tuple(pes), form.revision.name)


def contents(tile: Tile, data: bytes) -> Codes:
    """The valid elements that `data` holds under the tile's descriptor."""
    return unpack(data, tile.dtype, tile.layout, tile.rows, tile.columns, tile.pitch)


def read_back(form: Form, request: Request) -> Operands:
    layout = slots(form)
    operands: Operands = {}
    for slot, tile in zip(layout.shared, request.shared, strict=True):
        codes = contents(tile, tile.data)[: tile.rows - form.extra_rows]
        operands[slot.role] = codes.T if slot.transposed else codes
    active = [pe for pe in request.pes if pe.destination.rows]
    for place, slot in enumerate(layout.pes[0].sources):
        holders = active if slot.role in PER_ROW else active[:1]
        codes = np.concatenate([contents(pe.sources[place], pe.sources[place].data) for pe in holders])
        operands[slot.role] = codes.T if slot.transposed else codes
    return {role: np.ascontiguousarray(operands[role]) for role in sorted(operands)}


def zeros(form: Form) -> Operands:
    return {
        role: np.zeros(form.shape_of(role), FORMATS[form.type_of(role)].code_dtype) for role in form.roles
    }


def role_key(role: Role) -> str:
    """The operand's name in `golden` and in case files."""
    return role.name.lower()
