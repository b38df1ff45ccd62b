"""The ways in which a vector is made illegal. Each leaves exactly one thing wrong."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from ....suite.record import Tier
from ...spec.layouts import CELL_BYTES
from ...spec.messages import DataType, Fault, Layout, Request, Role, Tile
from ...spec.reasons import ROLE_NAMES
from ...spec.revisions import Revision
from ...spec.rules import (
    FUNCTIONS,
    MAX_DIMENSION,
    MX_INPUTS,
    ORDINARY_INPUTS,
    ROLES,
    Placement,
    cscale_allowed,
    placements,
)
from ..form import Form, Slot, slots
from ..tiles import role_key
from .defect import (
    ALL_PES,
    SOME_IDLE,
    TWIN,
    Defect,
    Sources,
    is_cooperative,
    is_local,
    least_capacity,
    of_operand,
    plain_request,
    reformed,
    restreamed,
    retiled,
)
from .revision_defects import revision_defects

ALIAS_POINT = "D aliasing C"
_LEAST_ALREADY = {(Role.BIAS, "short"), (Role.C_SCALE, "narrow"), (Role.C_SCALE, "capacity")}
"""A single row or column cannot lose one, and one cell cannot be too small."""


def _local_tmatmul(form: Form) -> bool:
    return is_local(form) and not FUNCTIONS[form.function].gemv


def _powers_of_two(revision: Revision) -> bool:
    return revision.cooperative_powers_of_two


def _too_small(tile: Tile) -> dict[str, Any]:
    least = least_capacity(tile)
    return {"capacity": least // 2} if least > CELL_BYTES else {}


def _halved(tile: Tile, _: Sources) -> Tile | None:
    return replace(tile, capacity=tile.capacity // 2) if tile.capacity > least_capacity(tile) else None


def _tile_defects(role: Role, shared: bool) -> Iterator[tuple[str, Defect]]:
    step = 2 if shared else 1  # a Shared tile of a 4-bit type must keep an even width
    changes: dict[str, tuple[str, Callable[[Tile], dict[str, Any]]]] = {
        "type": ("has another type of the same width", lambda tile: {"dtype": TWIN[tile.dtype]}),
        "short": ("lacks a row", lambda tile: {"rows": tile.rows - 1}),
        "wide": ("has too many columns", lambda tile: {"columns": tile.columns + step}),
        "narrow": ("has too few columns", lambda tile: {"columns": tile.columns - step}),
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
            changes[_layout_name(layout)] = (
                f"is stored as {layout.name}",
                partial(_relaid, layout),
            )
    for kind, (text, change) in changes.items():
        name = f"{'shared-' if shared else ''}{role_key(role)}-{kind}".replace("_", "-")
        why = f"{ROLE_NAMES[role]}, a {'Shared' if shared else 'Local'} tile, {text}"
        make = partial(retiled, role=role, shared=shared, change=change)
        fields = {"overflows": change is _too_small, "possible": partial(_is_wrong, role, shared, kind)}
        tier = None if (role, kind) in _LEAST_ALREADY else Tier.CORE
        yield name, of_operand(role, shared, why, make, tier=tier, **fields)


def _is_wrong(role: Role, shared: bool, kind: str, revision: Revision) -> bool:
    """Every change is, but that to the tile's own layout."""
    layouts = {Role.A: None, Role.C: None, Role.B: Layout.CUBE_N8, Role.BIAS: revision.bias_layout}
    own = Layout.ROW_MAJOR if shared else layouts.get(role, Layout.CUBE_M32)
    return own is None or kind != _layout_name(own)


def _layout_name(layout: Layout) -> str:
    return layout.name.lower().replace("_", "-")


def _relaid(layout: Layout, tile: Tile) -> dict[str, Any]:
    return {} if layout is tile.layout else {"layout": layout}


def _told_by(form: Form, slot: Slot[Role]) -> tuple[int, ...]:
    return slot.dtype, slot.columns, 0 if form.revision.extra_shared_rows else slot.rows


def _swapped(form: Form, role: Role, shared: bool) -> Request | None:
    roles = form.streams[not shared]
    if role not in roles[:-1]:
        return None
    at = roles.index(role)
    if shared and len({_told_by(form, slot) for slot in slots(form).shared[at : at + 2]}) == 1:
        return None  # nothing in their descriptors tells them apart
    return restreamed(
        form, shared, lambda stream: (*stream[:at], stream[at + 1], stream[at], *stream[at + 2 :])
    )


def _without(form: Form, role: Role, shared: bool) -> Request | None:
    roles = form.streams[not shared]
    if role not in roles:
        return None
    at = roles.index(role)
    return restreamed(form, shared, lambda stream: stream[:at] + stream[at + 1 :])


def _missing(form: Form, role: Role) -> Request | None:
    return _without(form, role, shared=False) if all(form.pe_rows) else None


def _shared_scale_missing(form: Form, role: Role) -> Request | None:
    """Unlike a legality case, this leaves the Local stream right for the whole group."""
    still_legal = len(form.streams[0]) - 1 in placements(*form.signature)
    return None if still_legal else _without(form, role, shared=True)


def _extra(form: Form) -> Request | None:
    if not form.streams[1] or not all(form.pe_rows):
        return None
    return restreamed(form, False, lambda stream: (*stream, stream[-1]))


def _other_cube(form: Form) -> Request | None:
    if Role.A not in form.streams[1] or len(form.pe_rows[0]) > 16:
        return None
    other = {Layout.CUBE_M16: Layout.CUBE_M32, Layout.CUBE_M32: Layout.CUBE_M16}
    return retiled(form, Role.C, False, lambda tile: {"layout": other[tile.layout]})


def _destination(form: Form, with_c: bool, change: Callable[[Tile, Sources], Tile | None]) -> Request | None:
    if (Role.C in form.roles) != with_c:
        return None
    request, pes = plain_request(form), []
    for pe in request.pes:
        tile = change(pe.destination, pe.sources) if pe.destination.rows else pe.destination
        if tile is None:
            return None
        pes.append(replace(pe, destination=replace(tile, data=tile.data[:1] * tile.capacity)))
    return replace(request, pes=tuple(pes))


def _aliased_cscale(form: Form) -> Request | None:
    """One register has one capacity and one content, so CScale takes on D's."""
    if not form.cscale:
        return None
    request, pes = plain_request(form), []
    for pe in request.pes:
        d, cscale = pe.destination, pe.sources[-1]
        if d.rows:
            d = replace(d, register=cscale.register, data=bytes(d.capacity))
            cscale = replace(cscale, capacity=d.capacity, data=d.data)
        pes.append(replace(pe, sources=(*pe.sources[:-1], cscale), destination=d))
    return replace(request, pes=tuple(pes))


def _wrong_a_on_idle_pes_too(form: Form) -> Request | None:
    """PEs run one program, so an idle one gets the wrong tile as well, and must succeed before it looks."""
    if Role.A not in form.streams[1] or all(form.pe_rows):
        return None
    request, place = plain_request(form), form.streams[1].index(Role.A)
    pes = []
    for pe in request.pes:
        sources = list(pe.sources)
        sources[place] = replace(sources[place], dtype=TWIN[form.left])
        pes.append(replace(pe, sources=tuple(sources)))
    return replace(request, pes=tuple(pes))


def _stream_defects() -> Iterator[tuple[str, Defect]]:
    for role in ROLES:
        name, text = role_key(role).replace("_", "-"), ROLE_NAMES[role]
        yield from _tile_defects(role, shared=False)
        why, make = f"the Local stream lacks {text}", partial(_missing, role=role)
        yield (
            f"{name}-missing",
            of_operand(role, False, why, make, idle_pes_fault=True, cooperative_m=ALL_PES),
        )
        for shared in (False, True) if Role.A <= role <= Role.B_SCALE else (False,):
            why = f"{text} and the next {'Shared' if shared else 'Local'} source have changed places"
            make = partial(_swapped, role=role, shared=shared)
            last = role in (Role.BIAS, Role.C_SCALE) or (shared and role is Role.B_SCALE)
            defect = of_operand(role, shared, why, make, transposes=False, tier=None if last else Tier.CORE)
            yield f"shared-{name}-swapped" if shared else f"{name}-swapped", defect
        if Role.A <= role <= Role.B_SCALE:
            yield from _tile_defects(role, shared=True)
        if role in (Role.A_SCALE, Role.B_SCALE):
            why, make = f"the Shared stream lacks {text}", partial(_shared_scale_missing, role=role)
            yield f"shared-{name}-missing", of_operand(role, True, why, make, cooperative_m=ALL_PES)


def _no_cscale(form: Form) -> bool:
    # Where the function has no CScale at all, an idle PE might fault on the count of sources first.
    settled = all(form.pe_rows) or FUNCTIONS[form.function].cscale
    return settled and not cscale_allowed(form.function, form.result_type)


def _unscaled_mx() -> Iterator[tuple[str, Defect]]:
    """The legality suite gives such a type a scale; a backend that takes it might expect none."""

    def applies(form: Form) -> bool:
        return FUNCTIONS[form.function].mx and is_local(form) and not form.omit_right

    for dtype in ORDINARY_INPUTS:
        for side, field in (("A", "left"), ("B", "right")) if dtype not in MX_INPUTS else ():
            why = f"an MX function does not take {dtype.name} for {side}, even with no scale"
            yield f"{side}-{dtype.name}-under-mx".lower(), Defect(why, reformed(applies, **{field: dtype}))


DEFECTS = {
    "m-zero": Defect("M is 0", reformed(lambda form: not form.trans_a, m=0)),
    "n-zero": Defect("N is 0", reformed(lambda form: True, n=0)),
    "k-zero": Defect("K is 0", reformed(lambda form: True, k=0)),
    "k-too-long": Defect(
        f"K is over {MAX_DIMENSION}",
        reformed(
            lambda form: form.placement is Placement.SHARED_AB and form.k == 2**15 and not form.extra_rows,
            k=2**16,
        ),
        tier=Tier.FULL,
    ),
    "gemv-two-rows": Defect("TGEMV needs M = 1", reformed(lambda form: FUNCTIONS[form.function].gemv, m=2)),
    "m16-overfull": Defect(
        "CUBE_M16 holds at most 16 rows", reformed(_local_tmatmul, m=17, layout=Layout.CUBE_M16)
    ),
    "m32-overfull": Defect("a Local A holds at most 32 rows", reformed(_local_tmatmul, m=33, layout=None)),
    "m-too-large": Defect(
        "a cooperative M is at most 128",
        reformed(lambda form: is_cooperative(form) and not form.trans_a, m=129, layout=None),
    ),
    "n-uneven": Defect(
        "a cooperative N must be a power of two", reformed(is_cooperative, n=6), possible=_powers_of_two
    ),
    "k-uneven": Defect(
        "a cooperative K must be a power of two", reformed(is_cooperative, k=96), possible=_powers_of_two
    ),
    "local-a-transposed": Defect(
        "TransA needs a Shared A",
        reformed(lambda form: form.placement is not Placement.SHARED_AB, trans_a=True),
    ),
    "local-b-transposed": Defect("TransB needs a Shared B", reformed(is_local, trans_b=True)),
    "cscale-not-allowed": Defect(
        "CScale needs TMATMUL_ACC or TMATMUL_MX_ACC with an FP32 accumulator",
        reformed(_no_cscale, cscale=True),
        types="scaled",
        integers=True,
        cooperative_m=ALL_PES,
        idle_pes_fault=False,
    ),
    "extra-source": Defect("the Local stream has a source too many", _extra, cooperative_m=ALL_PES),
    "c-other-cube": of_operand(Role.C, False, "C is not in A's layout", _other_cube),
    "c-larger-than-d": of_operand(
        Role.C, False, "C's capacity differs from D's", partial(_destination, with_c=True, change=_halved)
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
        overflows=True,
    ),
    **dict(_stream_defects()),
    **dict(_unscaled_mx()),
    "c-scale-is-d": of_operand(Role.C_SCALE, False, "D is CScale's register", _aliased_cscale),
    "a-type-idle-too": of_operand(
        Role.A,
        False,
        "A has another type of the same width, on the idle PEs too",
        _wrong_a_on_idle_pes_too,
        cooperative_m=SOME_IDLE,
    ),
    **dict(revision_defects()),
}
