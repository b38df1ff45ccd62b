"""The ways in which post-processing's operands are made illegal. Each leaves one thing wrong."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from msgspec.structs import replace

from ....product.datatypes import FORMATS
from ...matmul.form import least_pitch
from ...matmul.generators.defects import ALIAS_POINT
from ...matmul.tiles import contents
from ...spec.layouts import CELL_BYTES, capacity_for
from ...spec.messages import DataType, Fault, Layout, Role, Tile
from ..messages import PostPe, PostRequest
from ..rules.checks import Rejection
from ..rules.result import Destination
from .setup import Extra, Setup
from .tiles import filled, free_registers, prior, size_of

Change = Callable[[Setup, PostPe], PostPe | None]
"""Changes one PE's operands, or gives None if the defect does not apply to them."""


@dataclass(frozen=True)
class PostDefect:
    rejection: Rejection
    change: Change

    def apply(self, setup: Setup, request: PostRequest) -> PostRequest | None:
        """Change every PE that will fault."""
        count = len(request.pes) if self.rejection.idle_pes_fault else len(setup.active_rows)
        changed = [pe for own in request.pes[:count] if (pe := self.change(setup, own)) not in (None, own)]
        return replace(request, pes=(*changed, *request.pes[count:])) if len(changed) == count else None


def _place(setup: Setup, source: Extra | Role) -> int | None:
    stream = [*setup.form.streams[1], *setup.extras]
    return stream.index(source) if source in stream else None


def _put(tiles: tuple[Tile, ...], place: int, tile: Tile) -> tuple[Tile, ...]:
    return (*tiles[:place], tile, *tiles[place + 1 :])


def _retiled(
    source: Extra | Role, change: Callable[[Setup, Tile], dict[str, Any]], setup: Setup, pe: PostPe
) -> PostPe | None:
    """Change a source's descriptor. It is filled with its first element, so that its words stay valid."""
    if (place := _place(setup, source)) is None:
        return None
    old = pe.sources[place]
    changes = change(setup, old)
    new = replace(old, **changes)
    if new == old or min(new.rows, new.columns) < 1 or (new.layout is Layout.CUBE_M16 and new.rows > 16):
        return None
    new = replace(new, pitch=least_pitch(setup.form.revision, new.dtype, new.layout, new.columns))
    new = replace(new, capacity=max(old.capacity, capacity_for(size_of(new))))
    codes = np.full((new.rows, new.columns), contents(old, old.data)[0, 0]).astype(
        FORMATS[new.dtype].code_dtype
    )
    data = filled(new, codes, 0).data[: changes.get("capacity")]
    return replace(pe, sources=_put(pe.sources, place, replace(new, capacity=len(data), data=data)))


def _too_small(_: Setup, tile: Tile) -> dict[str, Any]:
    half = capacity_for(size_of(replace(tile, pitch=0))) // 2
    return {"capacity": half} if half >= CELL_BYTES else {}


def _other_layout(_: Setup, tile: Tile) -> dict[str, Any]:
    """The layout that the other revision has."""
    in_cells = Layout.CUBE_N8 if tile.dtype is DataType.U64 else Layout.CUBE_M16
    return {"layout": in_cells if tile.layout is Layout.ROW_MAJOR else Layout.ROW_MAJOR}


_TWINS = {
    DataType.FP32: DataType.U32,
    DataType.S32: DataType.U32,
    DataType.U32: DataType.S32,
    DataType.FP16: DataType.BF16,
    DataType.BF16: DataType.FP16,
    DataType.U64: DataType.S64,
}
_OTHER_M = {Layout.CUBE_M16: Layout.CUBE_M32, Layout.CUBE_M32: Layout.CUBE_M16}
_DESCRIPTORS: dict[str, tuple[str, Callable[[Setup, Tile], dict[str, Any]]]] = {
    "type": ("has another type of the same width", lambda _, t: {"dtype": _TWINS.get(t.dtype, t.dtype)}),
    "extra-row": ("has a row too many", lambda _, t: {"rows": t.rows + 1}),
    "row-short": ("has a row too few", lambda _, t: {"rows": t.rows - 1}),
    "extra-column": ("has a column too many", lambda _, t: {"columns": t.columns + 1}),
    "column-short": ("has a column too few", lambda _, t: {"columns": t.columns - 1}),
    "transposed": ("is transposed", lambda _, t: {"rows": t.columns, "columns": t.rows}),
    "layout": ("has the wrong layout", _other_layout),
    "capacity": ("is too small for its shape", _too_small),
}
_NEVER_APPLY = ("row-max-in-column-short", "row-max-in-capacity", "quant-row-short", "slope-row-short")


def _other_revisions_type(setup: Setup, tile: Tile) -> dict[str, Any]:
    d_type = setup.type_of(Destination.D)
    return {"dtype": setup.accumulator if tile.dtype is d_type else d_type}


def _without(source: Extra, setup: Setup, pe: PostPe) -> PostPe | None:
    place = _place(setup, source)
    return None if place is None else replace(pe, sources=(*pe.sources[:place], *pe.sources[place + 1 :]))


def _swapped(first: Extra | Role, second: Extra, setup: Setup, pe: PostPe) -> PostPe | None:
    one, other = _place(setup, first), _place(setup, second)
    if one is None or other is None:
        return None
    return replace(pe, sources=_put(_put(pe.sources, one, pe.sources[other]), other, pe.sources[one]))


def _copy_of(tile: Tile, pe: PostPe) -> Tile:
    return replace(tile, register=next(free_registers([*pe.sources, *pe.destinations])))


def _scalar_for_tile(setup: Setup, pe: PostPe) -> PostPe | None:
    bare = _without(Extra.QUANT, setup, pe)
    if bare is None or (place := _place(setup, Extra.QUANT)) is None:
        return None
    return replace(bare, scalars=(int.from_bytes(pe.sources[place].data[:8], "little"), *pe.scalars))


def _resized(tile: Tile, capacity: int) -> Tile:
    return replace(tile, capacity=capacity, data=prior(capacity))


def _group_max_too_small(setup: Setup, pe: PostPe) -> PostPe | None:
    smaller = _too_small(setup, pe.destinations[-1])
    if not (setup.fields.group_max and smaller):
        return None
    return replace(
        pe, destinations=(*pe.destinations[:-1], _resized(pe.destinations[-1], smaller["capacity"]))
    )


def _destinations_swapped(first: Destination, setup: Setup, pe: PostPe) -> PostPe | None:
    """Trade the registers of RowMaxOut and a larger destination, which then lacks room."""
    if not {first, Destination.ROW_MAX} <= set(setup.outputs):
        return None
    place = setup.outputs.index(first)
    large, small = pe.destinations[place], pe.destinations[1]
    tied_to_c = first is Destination.D and setup.rule.result is None and Role.C in setup.form.roles
    if tied_to_c or size_of(large) <= small.capacity:
        return None
    traded = _put(pe.destinations, place, _resized(replace(large, register=small.register), small.capacity))
    return replace(
        pe, destinations=_put(traded, 1, _resized(replace(small, register=large.register), large.capacity))
    )


def _aliased(role: Role, output: Destination, setup: Setup, pe: PostPe) -> PostPe | None:
    if (place := _place(setup, role)) is None or output not in setup.outputs:
        return None
    source, at = pe.sources[place], setup.outputs.index(output)
    capacity = max(source.capacity, pe.destinations[at].capacity)
    source = replace(source, capacity=capacity, data=source.data.ljust(capacity, b"\0"))
    destination = replace(pe.destinations[at], register=source.register, capacity=capacity, data=source.data)
    return PostPe(_put(pe.sources, place, source), pe.scalars, _put(pe.destinations, at, destination))


def _counted(why: str, change: Change) -> PostDefect:
    """Counts are checked on every PE."""
    return PostDefect(Rejection(why), change)


def _local(
    why: str, change: Change, fault: Fault = Fault.TileLegality, point: str | None = None
) -> PostDefect:
    return PostDefect(Rejection(why, fault, idle_pes_fault=False, open_point=point), change)


def _key(member: Extra | Destination) -> str:
    return member.name.lower().replace("_", "-")


DEFECTS: dict[str, PostDefect] = {
    **{
        f"{_key(extra)}-missing": _counted(f"{extra} is missing", partial(_without, extra)) for extra in Extra
    },
    **{
        name: _local(f"{extra} {why}", partial(_retiled, extra, change))
        for extra in Extra
        for part, (why, change) in _DESCRIPTORS.items()
        if (name := f"{_key(extra)}-{part}") not in _NEVER_APPLY
    },
    **{
        f"{_key(extra)}-32-bit": _local(
            f"{extra} is U32, not U64", partial(_retiled, extra, lambda *_: {"dtype": DataType.U32})
        )
        for extra in (Extra.QUANT, Extra.SLOPE)
    },
    "row-max-in-other-width": _local(
        "RowMaxIn must have the type of the maxima",
        partial(_retiled, Extra.ROW_MAX_IN, _other_revisions_type),
    ),
    "row-max-in-other-cells": _local(
        "RowMaxIn must have D's layout",
        partial(_retiled, Extra.ROW_MAX_IN, lambda _, t: {"layout": _OTHER_M.get(t.layout, t.layout)}),
    ),
    "row-max-in-all-rows": _local(
        "RowMaxIn must have the PE's own rows, not those of all PEs",
        partial(_retiled, Extra.ROW_MAX_IN, lambda setup, _: {"rows": setup.form.m}),
    ),
    "a-column-short": _local(
        "A has a column too few", partial(_retiled, Role.A, lambda _, t: {"columns": t.columns - 1})
    ),
    "c-has-type-of-d": _local(
        "C must keep the accumulator's type",
        partial(_retiled, Role.C, lambda setup, _: {"dtype": setup.type_of(Destination.D)}),
    ),
    "extra-source": _counted(
        "there is a Local source too many",
        lambda _, pe: replace(pe, sources=(*pe.sources, _copy_of(pe.sources[-1], pe))),
    ),
    "scalar-for-quant-tile": _counted("a per-column mode takes its words from a tile", _scalar_for_tile),
    "slope-before-quant": _local(
        "the quantisation tile must come before the slope tile", partial(_swapped, Extra.QUANT, Extra.SLOPE)
    ),
    "quant-before-row-max-in": _local(
        "RowMaxIn must come before the quantisation tile", partial(_swapped, Extra.ROW_MAX_IN, Extra.QUANT)
    ),
    "row-max-in-before-cscale": _local(
        "CScale must come before RowMaxIn", partial(_swapped, Role.C_SCALE, Extra.ROW_MAX_IN)
    ),
    "extra-scalar": _counted(
        "B.IOR's unused source fields must be zero", lambda _, pe: replace(pe, scalars=(*pe.scalars, 0x1FC00))
    ),
    "scalars-swapped": _local(
        "the quantisation word must come before the slope",
        lambda _, pe: replace(pe, scalars=pe.scalars[::-1]),
    ),
    "destination-missing": _counted(
        "the last destination is missing",
        lambda _, pe: replace(pe, destinations=pe.destinations[:-1] or pe.destinations),
    ),
    "extra-destination": _counted(
        "there is a destination too many",
        lambda _, pe: replace(pe, destinations=(*pe.destinations, _copy_of(pe.destinations[-1], pe))),
    ),
    "group-max-too-small": _local("GroupMaxOut is too small", _group_max_too_small, Fault.TileAllocation),
    **{
        f"row-max-swapped-with-{_key(output)}": _local(
            f"{output} has RowMaxOut's register, which is too small for it",
            partial(_destinations_swapped, output),
            Fault.TileAllocation,
        )
        for output in (Destination.D, Destination.GROUP_MAX)
    },
    **{
        f"cscale-is-{_key(output)}": _local(
            f"{output} may not be CScale's register", partial(_aliased, Role.C_SCALE, output)
        )
        for output in Destination
    },
    "c-is-d": _local(
        "D may not be C's register", partial(_aliased, Role.C, Destination.D), point=ALIAS_POINT
    ),
}
