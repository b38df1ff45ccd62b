"""What the real tiles must cover, and what a vector covers of that."""

from collections.abc import Iterator
from itertools import product

from ...product.data.families import FAMILIES, HARD_FAMILIES
from ..spec.messages import Function, Layout
from ..spec.rules import FUNCTIONS, inputs
from .case import MatmulCase
from .form import LOCAL_CAPACITY, Form, slots
from .generators.data import SIDES
from .generators.real_tiles import GRID
from .generators.shapes import FLIPS

Bin = tuple[str, str]
CUBES = (Layout.CUBE_M16, Layout.CUBE_M32)
_REAL = 16
"""The least M, N and K of a real tile. A TGEMV has one row at any size."""


def _size_bin(form: Form) -> str | None:
    """Name the least sizes of the grid that hold the form, if it is over half of each."""
    sizes = zip((form.m, form.n, form.k), GRID, strict=True)
    held = [next((edge for edge in edges if edge // 2 < size <= edge), None) for size, edges in sizes]
    return None if None in held else "×".join(map(str, held))


def required_real(function: Function) -> Iterator[Bin]:
    name, gemv = function.name, FUNCTIONS[function].gemv
    for dtype in inputs(function):
        yield "real tiles: same-type pairs", f"{name} {dtype.name}"
        yield "real tiles: D holds NaN", f"{name} {dtype.name}"
        yield from (("real tiles: mixed pairs", f"{name} {side.name} {dtype.name}") for side in SIDES)
        yield from (("real tiles: layouts", f"{name} {dtype.name} {layout.name}") for layout in CUBES)
        for family in HARD_FAMILIES:
            if FAMILIES[family].suits(Form(function, dtype, dtype).outline):
                yield "real tiles: hard values", f"{name} {dtype.name} {family}"
        for flip in () if gemv else FLIPS:
            yield "real tiles: placements and transposes", "{} {} {} {} {}".format(name, dtype.name, *flip)
        if not gemv:
            yield "real tiles: 64 KiB", f"{name} {dtype.name}"
    for sizes in () if gemv else product(*GRID):
        yield "M, N and K together", f"{name} {'×'.join(map(str, sizes))}"


def covered_real(case: MatmulCase) -> Iterator[Bin]:
    form, name = case.form, case.form.function.name
    if min(form.n, form.k) < _REAL or (form.m < _REAL and not FUNCTIONS[form.function].gemv):
        return
    yield "M, N and K together", f"{name} {_size_bin(form)}"
    if form.left is not form.right:
        yield from (("real tiles: mixed pairs", f"{name} {s.name} {form.type_of(s).name}") for s in SIDES)
        return
    typed, tiles = f"{name} {form.left.name}", slots(form)
    yield "real tiles: same-type pairs", typed
    yield "real tiles: hard values", f"{typed} {case.tag}"
    yield "real tiles: layouts", f"{typed} {tiles.pes[0].destination.layout.name}"
    yield "real tiles: placements and transposes", f"{typed} {form.placement} {form.trans_a} {form.trans_b}"
    if form.nan_prior:
        yield "real tiles: D holds NaN", typed
    if all(slot.size == LOCAL_CAPACITY for slot in tiles.all if slot.role in SIDES):
        yield "real tiles: 64 KiB", typed
