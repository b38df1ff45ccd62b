"""Release 2's defects: CScale aliasing D, a wrong tile on idle PEs, and those against PTO 0.59's rules."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from ....product.datatypes import FORMATS
from ...spec.messages import Request, Role, Tile
from ...spec.reasons import ROLE_NAMES
from ..form import CACHE_HINT, Form
from ..tiles import role_key
from .spoiling import TWIN, Defect, is_cooperative, plain_request, reformed, retiled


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


def _shared_change(
    role: Role, applies: Callable[[Form], object], change: Callable[[Tile], dict[str, Any]]
) -> Callable[[Form], Request | None]:
    return lambda form: retiled(form, role, True, change) if applies(form) else None


def _turned(tile: Tile) -> dict[str, Any]:
    return {} if tile.rows == tile.columns else {"rows": tile.columns, "columns": tile.rows}


def _overfull_pitch(tile: Tile) -> dict[str, Any]:
    """The valid columns fit the capacity, and the physical ones do not."""
    return {"pitch": 4 * tile.capacity, "capacity": tile.capacity}


def _odd_k(form: Form, role: Role) -> Request | None:
    applies = role in form.streams[0] and FORMATS[form.type_of(role)].bits == 4 and all(form.pe_rows)
    return plain_request(form, k=form.k - 1) if applies and form.revision.even_k_for_shared_nibbles else None


def later_defects() -> Iterator[tuple[str, Defect]]:
    yield "c-scale-is-d", Defect("D is CScale's register", _aliased_cscale, idle_pes_fault=False)
    why = "A has another type of the same width, on the idle PEs too"
    yield "a-type-idle-too", Defect(why, _wrong_a_on_idle_pes_too, idle_pes_fault=False)
    for role in (Role.A, Role.A_SCALE, Role.B, Role.B_SCALE):
        name, text = f"shared-{role_key(role)}".replace("_", "-"), f"{ROLE_NAMES[role]}, a Shared tile,"
        yield (
            f"{name}-turned",
            Defect(f"{text} lies the other way", _shared_change(role, is_cooperative, _turned)),
        )
        tall = _shared_change(
            role, lambda form: not form.revision.extra_shared_rows, lambda t: {"rows": t.rows + 1}
        )
        yield f"{name}-tall", Defect(f"{text} has a valid row too many", tall)
        overfull = _shared_change(role, lambda form: form.revision.pitches, _overfull_pitch)
        yield f"{name}-pitch-overfull", Defect(f"{text} has too small a capacity for its pitch", overfull)
    for role in (Role.A, Role.B):
        name, text = role_key(role), f"{ROLE_NAMES[role]}, a Shared tile,"
        short = _shared_change(role, lambda form: form.revision.pitches, lambda t: {"pitch": t.columns // 2})
        yield f"shared-{name}-pitch-short", Defect(f"{text} has a pitch below its valid width", short)
        why = f"K is odd, and {ROLE_NAMES[role]} is Shared and of a 4-bit type"
        yield f"shared-{name}-nibbles-odd-k", Defect(why, partial(_odd_k, role=role), any_fault=True)
        odd = _shared_change(
            role,
            lambda form: form.revision.even_k_for_shared_nibbles and all(form.pe_rows),
            lambda t: {"pitch": t.columns + 1} if FORMATS[t.dtype].bits == 4 else {},
        )
        yield (
            f"shared-{name}-nibbles-odd-pitch",
            Defect(f"{text} has a 4-bit type and an odd pitch", odd, any_fault=True),
        )
    yield (
        "a-pitch-overfull",
        Defect(
            "A, a Local tile, has too small a capacity for its physical columns",
            lambda form: retiled(form, Role.A, False, _overfull_pitch) if form.revision.pitches else None,
            idle_pes_fault=False,
        ),
    )
    yield (
        "b-scale-overfull",
        Defect(
            "CUBE_M32 holds at most 32 rows, so a Local scaled B needs N ≤ 32",
            reformed(lambda form: Role.B_SCALE in form.streams[1] and not form.revision.tall_m32, n=33),
            idle_pes_fault=False,
        ),
    )
    for cctrl in (CACHE_HINT, CACHE_HINT | 1):
        yield (
            f"cctrl-{cctrl}-not-allowed",
            Defect(
                "CCTRL's cache hint needs an ACC function",
                reformed(lambda form: form.revision.cctrl and Role.C not in form.roles, cctrl=cctrl),
            ),
        )
