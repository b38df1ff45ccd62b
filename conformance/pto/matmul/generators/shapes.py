"""Forms at every boundary of a cell, a layout, a PE or a scale group.

A boundary is crossed with what it depends on: the function, the side, and the type's width or scale. All
else is chosen by `spread`, so that over the whole set every choice meets every other many times.
"""

from collections.abc import Iterator
from itertools import product
from typing import Any

from msgspec.structs import replace

from ....numerics.rng import spread
from ....product.datatypes import FORMATS
from ...spec.messages import DataType, Function, Layout, Role
from ...spec.revisions import Revision
from ...spec.rules import FUNCTIONS, Placement, inputs, legal_pairs, scale_rule
from ..form import LOCAL_CAPACITY, POOL_BYTES, Form, slots
from ..legality import power_of_two, problem

CORE_TILE_ELEMENTS = 16384
"""Half of what the specification's executable model stores in one tile."""
COOPERATIVE = (Placement.SHARED_B, Placement.SHARED_AB)
FLIPS = [(Placement.SHARED_B, False, trans_b) for trans_b in (False, True)]
FLIPS += [(Placement.SHARED_AB, trans_a, trans_b) for trans_a, trans_b in product((False, True), repeat=2)]
"""Each cooperative placement with each TransA and TransB that it allows."""


def around(*edges: int) -> list[int]:
    return sorted({1} | {edge + step for edge in edges for step in (-1, 0, 1)} - {0})


N_EDGES = around(2, 8, 16, 32, 64)
LOCAL_M_EDGES = around(16, 32)[:-1]
COOPERATIVE_M_EDGES = around(16, 32, 48, 64, 80, 96, 112, 128)[:-1]


def k_edges(function: Function, dtype: DataType, matrix: Role) -> list[int]:
    bits, rule = FORMATS[dtype].bits, scale_rule(function, dtype)
    cells = (32 // bits, 64 // bits, 128 // bits) if matrix is Role.A else (128 // bits, 256 // bits)
    # Four E8M0 groups fill a cell of the scale's tile.
    return around(*cells, *((rule.group_size, 2 * rule.group_size, 128) if rule else ()))


def kinds(function: Function) -> list[list[DataType]]:
    """The input types, grouped by all that their storage depends on."""
    grouped: dict[object, list[DataType]] = {}
    for dtype in inputs(function):
        grouped.setdefault((FORMATS[dtype].bits, scale_rule(function, dtype)), []).append(dtype)
    return list(grouped.values())


def paired(revision: Revision, function: Function, kind: list[DataType], matrix: Role, *key: object) -> Form:
    """A form with a type of this kind on one side, and any legal type on the other."""
    pairs = [pair for pair in legal_pairs(function) if pair[matrix is Role.B] in kind]
    return Form(function, *spread(pairs, function, kind[0], matrix, *key), revision=revision)


def modest(form: Form) -> bool:
    """Tell whether the form is legal, fits one pool with all its tiles, and has no TransA at an uneven M.

    Released IDs depend on this choice, so it stays narrower than the rules.
    """
    if problem(form) or (form.trans_a and not power_of_two(form.m)):
        return False
    return sum(slot.capacity for slot in slots(form).all) <= POOL_BYTES


def varied(form: Form, *key: object, **options: tuple[Any, ...]) -> Form:
    """Set each field to one of its options, by the key, wherever the form stays legal."""
    for field, values in options.items():
        value = spread(values, field, *map(int, form.signature), form.m, form.n, form.k, *key)
        if value != getattr(form, field) and modest(changed := replace(form, **{field: value})):
            form = changed
    return form


def flagged(form: Form, *key: object) -> Form:
    return varied(
        form,
        *key,
        cscale=(False, True),
        omit_right=(False, True),
        spare=(0, 0, 0, 1, 2),
        extra_columns=(0, 0, 1, 5),
        cctrl=(0, 0, 1, 2, 3),
    )


def within_core(form: Form) -> bool:
    if not modest(form):
        return False
    return all(slot.size * 8 <= CORE_TILE_ELEMENTS * FORMATS[slot.dtype].bits for slot in slots(form).all)


def _local(revision: Revision, function: Function, kind: list[DataType]) -> Iterator[Form]:
    gemv = FUNCTIONS[function].gemv
    rows = 1 if gemv else 2
    for layout in (None, Layout.CUBE_M32):
        for k in k_edges(function, kind[0], Role.A):
            yield replace(
                paired(revision, function, kind, Role.A, k, layout), m=rows, n=2, k=k, layout=layout
            )
        for m in [1] if gemv else LOCAL_M_EDGES:
            if m <= 16 or layout is None:
                yield replace(
                    paired(revision, function, kind, Role.A, "m", m, layout), m=m, n=3, k=5, layout=layout
                )
    for k in k_edges(function, kind[0], Role.B):
        yield replace(paired(revision, function, kind, Role.B, k), m=rows, n=spread((2, 9), function, k), k=k)
    for n in N_EDGES:
        yield varied(
            replace(paired(revision, function, kind, Role.B, "n", n), m=rows, n=n, k=3),
            layout=(None, Layout.CUBE_M32),
        )
    # Several cells each way in every tile, the scales' too; and the longest K that a Local tile takes.
    for matrix in (Role.A, Role.B):
        m, n = (17, 3) if matrix is Role.A else (2, 35)
        yield replace(paired(revision, function, kind, matrix, "cells"), m=1 if gemv else m, n=n, k=161)
    for k in (513, 1024):
        yield replace(paired(revision, function, kind, Role.A, k), k=k)


def _cooperative(revision: Revision, function: Function, kind: list[DataType]) -> Iterator[Form]:
    for placement, m in product(COOPERATIVE, COOPERATIVE_M_EDGES):
        form = replace(
            paired(revision, function, kind, Role.A, placement, m), m=m, n=2, k=2, placement=placement
        )
        yield varied(form, layout=(None, Layout.CUBE_M32), trans_b=(False, True), extra_rows=(0, 0, 3))
    long = 128 if scale_rule(function, kind[0]) else 16
    for (placement, trans_a, trans_b), matrix in product(FLIPS, (Role.A, Role.B)):
        # In the square shape a transpose changes no descriptor, so only the data can show it.
        for m, n, k in (
            (2, 4, long),
            (4, 4, 4),
            (32, 2, long // 2) if matrix is Role.A else (1, 32, long // 2),
        ):
            base = paired(revision, function, kind, matrix, placement, trans_a, trans_b, m)
            form = replace(base, m=m, n=n, k=k, placement=placement, trans_a=trans_a, trans_b=trans_b)
            yield varied(form, trans_a, trans_b, extra_rows=(0, 0, 1))
    dtype = spread(kind, function)
    for placement in COOPERATIVE:
        yield Form(function, dtype, dtype, placement=placement, revision=revision)
        yield Form(
            function,
            dtype,
            dtype,
            128,
            2,
            long,
            placement,
            trans_a=placement is Placement.SHARED_AB,
            revision=revision,
        )
    for k in (2048, spread((4096, 8192, 16384), function, dtype)):
        yield Form(function, dtype, dtype, 1, 1, k, Placement.SHARED_AB, trans_b=True, revision=revision)


def _ragged(revision: Revision, function: Function, kind: list[DataType]) -> Iterator[Form]:
    """Cooperative forms whose N and K are no powers of two, so that valid widths and pitches differ."""
    long = 130 if scale_rule(function, kind[0]) else 18
    for (placement, trans_a, trans_b), matrix in product(FLIPS, (Role.A, Role.B)):
        for m, n, k in ((2, 3, 6), (4, 5, 7), (1, 1, 2), (32, 9, long), (4, 35, long - 1), (3, 6, 6)):
            base = paired(revision, function, kind, matrix, placement, trans_a, trans_b, m, n)
            form = replace(base, m=m, n=n, k=k, placement=placement, trans_a=trans_a, trans_b=trans_b)
            yield flagged(form, trans_a, trans_b)
    for n in N_EDGES:
        placement = spread(COOPERATIVE, function, kind[0], n)
        yield replace(paired(revision, function, kind, Role.B, "n", n), m=2, n=n, k=4, placement=placement)


def boundary_forms(function: Function, revision: Revision) -> Iterator[Form]:
    gemv = FUNCTIONS[function].gemv
    for n, k in ((8, 2), (2, 8)) if revision.extra_shared_rows and not gemv else ():
        # B, and then A, in a Shared register larger than any Local one.
        yield Form(
            function,
            DataType.FP16,
            DataType.BF16,
            1,
            n,
            k,
            Placement.SHARED_AB,
            extra_rows=2000,
            spare=2,
            revision=revision,
        )
    for kind in kinds(function):
        forms = [*_local(revision, function, kind), *(() if gemv else _cooperative(revision, function, kind))]
        yield from (form for form in map(flagged, filter(within_core, forms)) if within_core(form))
        if not (gemv or revision.cooperative_powers_of_two):
            yield from (form for form in _ragged(revision, function, kind) if problem(form) is None)


def single_row_forms(function: Function, revision: Revision) -> Iterator[Form]:
    """A Shared B of nibbles with K = 1, which only a revision with no rule on their K allows."""
    for dtype in inputs(function):
        form = Form(function, dtype, dtype, 2, 4, 1, Placement.SHARED_B, revision=revision)
        if FORMATS[dtype].bits == 4 and problem(form) is None:
            yield form


def limit_forms(function: Function, revision: Revision) -> Iterator[Form]:
    """Forms in which a tile is as large as a tile or the pool allows, and one element short of that."""
    rows = 1 if FUNCTIONS[function].gemv else 32
    for kind in kinds(function):
        for dtype in kind:
            count = LOCAL_CAPACITY * 8 // FORMATS[dtype].bits
            shapes = [
                (1, 8, count // 16),
                (rows, 8, count // 32),
                (rows, 512, count // 512),
                (1, 1024, count // 1024),
            ]
            forms = [
                Form(function, dtype, dtype, m, n - less, k - less, revision=revision)
                for m, n, k in shapes
                for less in (0, 1)
            ]
            for m, n, k in (
                (128, 16, count // 64),
                (1, 64, count // 32),
                (1, 2, 32768),
                (1, 1, 32768),
                (128, 128, 64),
            ):
                forms += [
                    Form(function, dtype, dtype, m, n, k, place, trans_b=n == 1, revision=revision)
                    for place in COOPERATIVE
                ]
            yield from (form for form in forms if modest(form))
