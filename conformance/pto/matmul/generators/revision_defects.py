"""Defects against the rules in which PTO's revisions differ."""

from collections.abc import Callable, Iterator
from functools import partial
from operator import attrgetter
from typing import Any

from ....product.datatypes import FORMATS
from ...spec.messages import Request, Role, Tile
from ...spec.reasons import ROLE_NAMES
from ..form import CACHE_HINT, Form
from ..tiles import role_key
from .defect import ALL_PES, Defect, of_operand, plain_request, reformed, retiled

_PITCHES, _CCTRL = attrgetter("pitches"), attrgetter("cctrl")
_NIBBLES: dict[str, Any] = {
    "possible": attrgetter("even_k_for_shared_nibbles"),
    "types": "4-bit",
    "cooperative_m": ALL_PES,
}


def _shared(role: Role, wrong: str, change: Callable[[Tile], dict[str, Any]], **fields: Any) -> Defect:
    make = partial(retiled, role=role, shared=True, change=change)
    return of_operand(role, True, f"{ROLE_NAMES[role]}, a Shared tile, {wrong}", make, **fields)


def _turned(tile: Tile) -> dict[str, Any]:
    return {} if tile.rows == tile.columns else {"rows": tile.columns, "columns": tile.rows}


def _overfull_pitch(tile: Tile) -> dict[str, Any]:
    """The valid columns fit the capacity, and the physical ones do not."""
    return {"pitch": 4 * tile.capacity, "capacity": tile.capacity}


def _has_shared_nibbles(form: Form, role: Role) -> bool:
    return role in form.streams[0] and FORMATS[form.type_of(role)].bits == 4 and all(form.pe_rows)


def _odd_k(form: Form, role: Role) -> Request | None:
    return plain_request(form, k=form.k - 1) if _has_shared_nibbles(form, role) else None


def _odd_pitch(form: Form, role: Role) -> Request | None:
    if not _has_shared_nibbles(form, role):
        return None
    return retiled(form, role, True, lambda tile: {"pitch": tile.columns + 1})


def revision_defects() -> Iterator[tuple[str, Defect]]:
    for role in (Role.A, Role.A_SCALE, Role.B, Role.B_SCALE):
        name = f"shared-{role_key(role)}".replace("_", "-")
        yield f"{name}-turned", _shared(role, "lies the other way", _turned)
        yield (
            f"{name}-tall",
            _shared(
                role,
                "has a valid row too many",
                lambda tile: {"rows": tile.rows + 1},
                possible=lambda revision: not revision.extra_shared_rows,
            ),
        )
        wrong = "has too small a capacity for its pitch"
        yield f"{name}-pitch-overfull", _shared(role, wrong, _overfull_pitch, possible=_PITCHES)
    for role in (Role.A, Role.B):
        name, text = f"shared-{role_key(role)}", ROLE_NAMES[role]
        wrong = "has a pitch below its valid width"
        yield (
            f"{name}-pitch-short",
            _shared(role, wrong, lambda t: {"pitch": t.columns // 2}, possible=_PITCHES),
        )
        why = f"K is odd, and {text} is Shared and of a 4-bit type"
        yield f"{name}-nibbles-odd-k", of_operand(role, True, why, partial(_odd_k, role=role), **_NIBBLES)
        why, make = (
            f"{text}, a Shared tile, has a 4-bit type and an odd pitch",
            partial(_odd_pitch, role=role),
        )
        yield f"{name}-nibbles-odd-pitch", of_operand(role, True, why, make, **_NIBBLES)
    why = "A, a Local tile, has too small a capacity for its physical columns"
    make = partial(retiled, role=Role.A, shared=False, change=_overfull_pitch)
    yield "a-pitch-overfull", of_operand(Role.A, False, why, make, possible=_PITCHES)
    why = "CUBE_M32 holds at most 32 rows, so a Local scaled B needs N ≤ 32"
    tall = reformed(lambda form: Role.B_SCALE in form.streams[1], n=33)
    yield "b-scale-overfull", of_operand(Role.B_SCALE, False, why, tall, possible=lambda r: not r.tall_m32)
    for cctrl in (CACHE_HINT, CACHE_HINT | 1):
        hinted = reformed(lambda form: Role.C not in form.roles, cctrl=cctrl)
        yield (
            f"cctrl-{cctrl}-not-allowed",
            Defect("CCTRL's cache hint needs an ACC function", hinted, possible=_CCTRL),
        )
