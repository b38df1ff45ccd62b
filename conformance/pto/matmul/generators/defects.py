"""The ways in which a vector is made illegal. Each leaves exactly one thing wrong."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace

from ...datatypes import FORMATS
from ...layouts import CELL_BYTES, capacity_for, stored_bytes
from ...messages import DataType, Fault, Layout, Request, Role, Tile
from ...reasons import ROLE_NAMES
from ...rules import (
    FUNCTIONS,
    MAX_DIMENSION,
    MX_INPUTS,
    ORDINARY_INPUTS,
    ROLES,
    Placement,
    cscale_allowed,
    placements,
)
from ..form import Form, slots
from ..tiles import lay_out, role_key, zeros

ALIAS_POINT = "D aliasing C"
Stream = tuple[Tile, ...]


@dataclass(frozen=True)
class Defect:
    why: str
    make: Callable[[Form], Request | None]
    """Spoil a legal form, or give None if this defect does not apply to it."""
    idle_pes_fault: bool = True
    """False if the check comes after the point at which a PE with no rows succeeds."""
    fault: Fault = Fault.TileLegality
    open_point: str | None = None


def _plain(form: Form, **changes: Any) -> Request:
    changed = replace(form, **changes)
    return lay_out(changed, zeros(changed))


def _reformed(applies: Callable[[Form], object], **changes: Any) -> Callable[[Form], Request | None]:
    return lambda form: _plain(form, **changes) if applies(form) else None


def _local(form: Form) -> bool:
    return form.placement is Placement.LOCAL


def _local_tmatmul(form: Form) -> bool:
    return _local(form) and not FUNCTIONS[form.function].gemv


def _cooperative(form: Form) -> bool:
    return not _local(form)


def _restreamed(form: Form, shared: bool, change: Callable[[Stream], Stream | None]) -> Request | None:
    """Change the Shared stream, or the Local one of every active PE."""
    request = _plain(form)
    if shared:
        stream = change(request.shared)
        return None if stream is None else replace(request, shared=stream)
    pes = []
    for pe in request.pes:
        stream = change(pe.sources) if pe.destination.rows else pe.sources
        if stream is None:
            return None
        pes.append(replace(pe, sources=stream))
    return replace(request, pes=tuple(pes))


def _retiled(
    form: Form, role: Role, shared: bool, change: Callable[[Tile], dict[str, Any]]
) -> Request | None:
    roles = form.streams[not shared]
    if role not in roles:
        return None
    place = roles.index(role)

    def changed(stream: Stream) -> Stream | None:
        changes = change(stream[place])
        tile = replace(stream[place], **changes)
        if not changes or min(tile.rows, tile.columns) < 1:
            return None
        capacity = changes.get("capacity") or max(tile.capacity, _least_capacity(tile))
        if role is Role.C and capacity != tile.capacity:
            return None  # it would differ from D's too
        return (*stream[:place], replace(tile, capacity=capacity, data=bytes(capacity)), *stream[place + 1 :])

    return _restreamed(form, shared, changed)


_TWINS = "FP32 TF32, TF32 HF32, HF32 FP32, FP16 BF16, BF16 FP16, HiF8 E4M3, E4M3 E5M2, E5M2 E4M3, E3M2 E2M3, \
E2M3 E3M2, E2M1X2 E1M2X2, E1M2X2 HiF4X2, HiF4X2 E2M1X2, E8M0 U8, S32 U32, U32 S32, S16 U16, U16 S16, S8 U8, \
U8 S8, S4X2 U4X2, U4X2 S4X2"
_TWIN = {DataType[pair.split()[0]]: DataType[pair.split()[1]] for pair in _TWINS.split(",")}
"""For each type, a look-alike of the same width."""


def _least_capacity(tile: Tile) -> int:
    return capacity_for(stored_bytes(tile.layout, FORMATS[tile.dtype].bits, tile.rows, tile.columns))


def _too_small(tile: Tile) -> dict[str, Any]:
    least = _least_capacity(tile)
    return {"capacity": least // 2} if least > CELL_BYTES else {}


def _halved(tile: Tile, _: Stream) -> Tile | None:
    return replace(tile, capacity=tile.capacity // 2) if tile.capacity > _least_capacity(tile) else None


def _tile_defects(role: Role, shared: bool) -> Iterator[tuple[str, Defect]]:
    changes: dict[str, tuple[str, Callable[[Tile], dict[str, Any]]]] = {
        "type": ("has another type of the same width", lambda tile: {"dtype": _TWIN[tile.dtype]}),
        "short": ("lacks a row", lambda tile: {"rows": tile.rows - 1}),
        "wide": ("has too many columns", lambda tile: {"columns": tile.columns + 2 * shared + (not shared)}),
        "narrow": ("has too few columns", lambda tile: {"columns": tile.columns - 2 * shared - (not shared)}),
    }
    if not shared:
        changes["tall"] = ("has a row too many", lambda tile: {"rows": tile.rows + 1})
    if role is not Role.C:
        changes["capacity"] = ("has too small a capacity for its shape", _too_small)
    if role in (Role.A_SCALE, Role.B_SCALE):
        other = {DataType.E8M0: DataType.U32, DataType.U32: DataType.E8M0}
        changes["carrier"] = ("has the other scale carrier", lambda tile: {"dtype": other[tile.dtype]})
    for layout in Layout:
        if shared or role not in (Role.A, Role.C) or layout in (Layout.ROW_MAJOR, Layout.CUBE_N8):
            changes[layout.name.lower().replace("_", "-")] = (
                f"is stored as {layout.name}",
                partial(_relaid, layout),
            )
    for kind, (text, change) in changes.items():
        name = f"{'shared-' * shared}{role_key(role)}-{kind}".replace("_", "-")
        why = f"{ROLE_NAMES[role]}, a {'Shared' if shared else 'Local'} tile, {text}"
        yield (
            name,
            Defect(why, partial(_retiled, role=role, shared=shared, change=change), idle_pes_fault=shared),
        )


def _relaid(layout: Layout, tile: Tile) -> dict[str, Any]:
    return {} if layout is tile.layout else {"layout": layout}


def _swapped(form: Form, role: Role, shared: bool) -> Request | None:
    roles = form.streams[not shared]
    if role not in roles[:-1]:
        return None
    at = roles.index(role)
    if shared and len({(slot.dtype, slot.columns) for slot in slots(form).shared[at : at + 2]}) == 1:
        return None  # nothing in their descriptors tells them apart
    return _restreamed(
        form, shared, lambda stream: (*stream[:at], stream[at + 1], stream[at], *stream[at + 2 :])
    )


def _without(form: Form, role: Role, shared: bool) -> Request | None:
    roles = form.streams[not shared]
    if role not in roles:
        return None
    at = roles.index(role)
    return _restreamed(form, shared, lambda stream: stream[:at] + stream[at + 1 :])


def _missing(form: Form, role: Role) -> Request | None:
    return _without(form, role, shared=False) if all(form.pe_rows) else None


def _shared_scale_missing(form: Form, role: Role) -> Request | None:
    """Unlike a legality case, this leaves the Local stream right for the whole group."""
    still_legal = len(form.streams[0]) - 1 in placements(*form.signature)
    return None if still_legal else _without(form, role, shared=True)


def _extra(form: Form) -> Request | None:
    if not form.streams[1] or not all(form.pe_rows):
        return None
    return _restreamed(form, False, lambda stream: (*stream, stream[-1]))


def _other_cube(form: Form) -> Request | None:
    if Role.A not in form.streams[1] or len(form.pe_rows[0]) > 16:
        return None
    other = {Layout.CUBE_M16: Layout.CUBE_M32, Layout.CUBE_M32: Layout.CUBE_M16}
    return _retiled(form, Role.C, False, lambda tile: {"layout": other[tile.layout]})


def _destination(form: Form, with_c: bool, change: Callable[[Tile, Stream], Tile | None]) -> Request | None:
    if (Role.C in form.roles) != with_c:
        return None
    request, pes = _plain(form), []
    for pe in request.pes:
        tile = change(pe.destination, pe.sources) if pe.destination.rows else pe.destination
        if tile is None:
            return None
        pes.append(replace(pe, destination=replace(tile, data=tile.data[:1] * tile.capacity)))
    return replace(request, pes=tuple(pes))


def _stream_defects() -> Iterator[tuple[str, Defect]]:
    for role in ROLES:
        name, text = role_key(role).replace("_", "-"), ROLE_NAMES[role]
        yield from _tile_defects(role, shared=False)
        yield f"{name}-missing", Defect(f"the Local stream lacks {text}", partial(_missing, role=role))
        for shared in (False, True)[: 1 + (Role.A <= role <= Role.B_SCALE)]:
            why = f"{text} and the next {'Shared' if shared else 'Local'} source have changed places"
            yield (
                f"{'shared-' * shared}{name}-swapped",
                Defect(why, partial(_swapped, role=role, shared=shared), shared),
            )
        if Role.A <= role <= Role.B_SCALE:
            yield from _tile_defects(role, shared=True)
        if role in (Role.A_SCALE, Role.B_SCALE):
            why = f"the Shared stream lacks {text}"
            yield f"shared-{name}-missing", Defect(why, partial(_shared_scale_missing, role=role))


def _no_cscale(form: Form) -> bool:
    # Where the function has no CScale at all, an idle PE might fault on the count of sources first.
    settled = all(form.pe_rows) or FUNCTIONS[form.function].cscale
    return settled and not cscale_allowed(form.function, form.result_type)


def _unscaled_mx() -> Iterator[tuple[str, Defect]]:
    """The legality suite gives such a type a scale; a backend that takes it might expect none."""

    def applies(form: Form) -> bool:
        return FUNCTIONS[form.function].mx and _local(form) and not form.omit_right

    for dtype in ORDINARY_INPUTS:
        for side, field in (("A", "left"), ("B", "right")) if dtype not in MX_INPUTS else ():
            why = f"an MX function does not take {dtype.name} for {side}, even with no scale"
            yield f"{side}-{dtype.name}-under-mx".lower(), Defect(why, _reformed(applies, **{field: dtype}))


DEFECTS = {
    "m-zero": Defect("M is 0", _reformed(lambda form: not form.trans_a, m=0)),
    "n-zero": Defect("N is 0", _reformed(lambda form: True, n=0)),
    "k-zero": Defect("K is 0", _reformed(lambda form: True, k=0)),
    "k-too-long": Defect(
        f"K is over {MAX_DIMENSION}",
        _reformed(
            lambda form: form.placement is Placement.SHARED_AB and form.k == 2**15 and not form.extra_rows,
            k=2**16,
        ),
    ),
    "gemv-two-rows": Defect("TGEMV needs M = 1", _reformed(lambda form: FUNCTIONS[form.function].gemv, m=2)),
    "m16-overfull": Defect(
        "CUBE_M16 holds at most 16 rows", _reformed(_local_tmatmul, m=17, layout=Layout.CUBE_M16)
    ),
    "m32-overfull": Defect("a Local A holds at most 32 rows", _reformed(_local_tmatmul, m=33, layout=None)),
    "m-too-large": Defect(
        "a cooperative M is at most 128",
        _reformed(lambda form: _cooperative(form) and not form.trans_a, m=129, layout=None),
    ),
    "n-uneven": Defect("a cooperative N must be a power of two", _reformed(_cooperative, n=6)),
    "k-uneven": Defect("a cooperative K must be a power of two", _reformed(_cooperative, k=96)),
    "local-a-transposed": Defect(
        "TransA needs a Shared A",
        _reformed(lambda form: form.placement is not Placement.SHARED_AB, trans_a=True),
    ),
    "local-b-transposed": Defect("TransB needs a Shared B", _reformed(_local, trans_b=True)),
    "cscale-not-allowed": Defect(
        "CScale needs TMATMUL_ACC or TMATMUL_MX_ACC with an FP32 accumulator",
        _reformed(_no_cscale, cscale=True),
        idle_pes_fault=False,
    ),
    "extra-source": Defect("the Local stream has a source too many", _extra),
    "c-other-cube": Defect("C is not in A's layout", _other_cube, idle_pes_fault=False),
    "c-larger-than-d": Defect(
        "C's capacity differs from D's",
        partial(_destination, with_c=True, change=_halved),
        idle_pes_fault=False,
    ),
    "d-larger-than-c": Defect(
        "C's capacity differs from D's",
        partial(_destination, with_c=True, change=lambda d, _: replace(d, capacity=2 * d.capacity)),
        idle_pes_fault=False,
    ),
    "d-is-c": Defect(
        "D is C's register",
        partial(_destination, with_c=True, change=lambda d, sources: sources[0]),
        idle_pes_fault=False,
        open_point=ALIAS_POINT,
    ),
    "d-too-small": Defect(
        "D's capacity is too small for the result",
        partial(
            _destination,
            with_c=False,
            change=lambda d, _: replace(d, **less) if (less := _too_small(d)) else None,
        ),
        idle_pes_fault=False,
        fault=Fault.TileAllocation,
    ),
    **dict(_stream_defects()),
    **dict(_unscaled_mx()),
}
