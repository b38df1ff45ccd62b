"""A matmul vector in an export: what must come of it, and what it shows in a smoke selection."""

from collections.abc import Hashable

import numpy as np

from ...numerics.sums import Arithmetic
from ...product.datatypes import FORMATS
from ...product.judging.result import is_zero
from ...suite.offline.forms import ExportedCase
from ...suite.offline.smoke import Features, Kind
from ...suite.offline.text import line
from ..spec.layouts import cell_shape, pack
from ..spec.messages import Layout, Role
from ..spec.rules import Output
from .case import MatmulCase
from .form import slots

_PRODUCT, _REJECTION = Kind("product", 130), Kind("rejection", 25)
_SMALL_BYTES = _SMALL_PRODUCTS = 16 * 1024


def exported(case: MatmulCase, arithmetic: str) -> ExportedCase:
    faults = case.faults or (None,) * len(case.request.pes)
    status = [line("fault", *(int(fault or 0) for fault in faults))]
    if case.open_point:
        status.append(f"open {case.open_point}")
    if case.faults:
        return ExportedCase(case.request, status, {})
    result, mask = case.words(arithmetic), np.where(case.open_mask(), np.uint32(0), np.uint32(0xFFFFFFFF))
    if arithmetic == Arithmetic.PTO_UNFUSED and case.is_float:
        mask[is_zero(result)] &= 0x7FFFFFFF
    images = {}
    for pe, (rows, tiles) in enumerate(zip(case.form.pe_rows, case.request.pes, strict=True)):
        if rows:
            d, own = tiles.destination, slice(rows.start, rows.stop)
            images[f"d{pe}"] = pack(result[own], d.dtype, d.layout, d.capacity, d.data[0])
            images[f"mask{pe}"] = pack(mask[own], d.dtype, d.layout, d.capacity, 0)
    return ExportedCase(case.request, status, images)


def features(case: MatmulCase) -> Features:
    return _rejection(case) if case.faults else _product(case)


def _bytes(case: MatmulCase) -> int:
    local = (tile for pe in case.request.pes for tile in (*pe.sources, pe.destination))
    return sum(tile.capacity for tile in (*case.request.shared, *local))


def _rejection(case: MatmulCase) -> Features:
    form, size = case.form, _bytes(case)
    needed: list[Hashable] = [("fault", fault) for fault in case.faults if fault]
    operand, _, flaw = case.tag.rpartition("-")
    wanted: list[Hashable] = [("function", form.function), ("operand", operand), ("flaw", flaw), case.tag]
    return Features(_REJECTION, [*needed, form.placement], wanted, size, size <= _SMALL_BYTES)


def _product(case: MatmulCase) -> Features:
    form, tiles = case.form, slots(case.form)
    needed: list[Hashable] = [(form.function, form.placement), ("A", form.left), ("B", form.right)]
    needed += [flag.rstrip("0123456789") for flag in form.flags()]
    needed += [
        ("result", form.function, form.result_type),
        ("active PEs", sum(map(bool, form.pe_rows))),
        ("D", form.placement, tiles.pes[0].destination.layout),
    ]
    wanted: list[Hashable] = [("data", case.tag)]
    if form.n > 1 and form.k > 1:
        wanted.append((form.function, "A", form.left))
    for slot in (*tiles.shared, *tiles.pes[0].all):
        bits = FORMATS[slot.dtype].bits
        role = Role.C if slot.role is Output.D else slot.role  # the two lie alike
        stored = role, slot.layout, bits, slot.transposed
        wanted.append((role, slot.layout, slot.dtype, slot.transposed))
        # A tile of one row, one column or one cell would lie the same way in a wrong layout.
        rows, columns = (1, 1) if slot.layout is Layout.ROW_MAJOR else cell_shape(slot.layout, bits)
        shown = {
            "stored": True,
            "a matrix": slot.rows > 1 and slot.columns > 1,
            "a matrix of cells across": slot.rows > 1 and slot.columns > columns,
            "a matrix of cells down": slot.rows > rows and slot.columns > 1,
        }
        needed += [(stored, how) for how, holds in shown.items() if holds]
    size, products = sum(slot.capacity for slot in tiles.all), form.m * form.n * form.k
    small = size <= _SMALL_BYTES and products <= _SMALL_PRODUCTS
    return Features(_PRODUCT, needed, wanted, size + products, small)
