"""What a defect is, and the ways in which one changes a legal form's Request."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from msgspec.structs import replace

from ....product.datatypes import FORMATS
from ....suite.record import Tier
from ...spec.layouts import capacity_for, stored_bytes
from ...spec.messages import DataType, Fault, Request, Role, Tile
from ...spec.revisions import Revision
from ...spec.rules import Placement
from ..form import Form, least_pitch
from ..tiles import lay_out, zeros

Sources = tuple[Tile, ...]
Make = Callable[[Form], Request | None]
ALL_PES, SOME_IDLE = 64, 20
_SCALES = (Role.A_SCALE, Role.B_SCALE, Role.C_SCALE)
_TWINS = "FP32 TF32, TF32 HF32, HF32 FP32, FP16 BF16, BF16 FP16, HiF8 E4M3, E4M3 E5M2, E5M2 E4M3, E3M2 E2M3, \
E2M3 E3M2, E2M1X2 E1M2X2, E1M2X2 HiF4X2, HiF4X2 E2M1X2, E8M0 U8, S32 U32, U32 S32, S16 U16, U16 S16, S8 U8, \
U8 S8, S4X2 U4X2, U4X2 S4X2"
TWIN = {DataType[pair.split()[0]]: DataType[pair.split()[1]] for pair in _TWINS.split(",")}
"""For each type, a look-alike of the same width."""


@dataclass(frozen=True)
class Defect:
    why: str
    make: Make
    """Gives the illegal Request for a legal form, or None if this defect does not apply to it."""
    idle_pes_fault: bool = True
    """False if the check comes after the point at which a PE with no rows succeeds."""
    fault: Fault = Fault.TileLegality
    open_point: str | None = None
    role: Role | None = None
    """The operand whose shape, type or place is wrong, if it is one operand's."""
    shared: bool = False
    """That operand is a Shared tile."""
    transposes: bool = False
    """It is tried with TransA and TransB too."""
    types: Literal["any", "scaled", "4-bit"] = "any"
    """It is tried on one kind of input type, on each kind that has a scale, or on each of 4 bits."""
    integers: bool = False
    """It is also tried on TMATMUL_ACC with integer types."""
    cooperative_m: int | None = None
    """The M that it needs over four PEs: ALL_PES, SOME_IDLE or either."""
    overflows: bool = False
    """It is about capacity, and so is also tried on tiles that are barely too large."""
    possible: Callable[[Revision], bool] = lambda _: True
    """Whether it breaks a rule of the revision."""
    tier: Tier | None = Tier.CORE
    """The first that has it; None if no vector's form leaves room for it."""

    def request(self, form: Form) -> Request | None:
        return self.make(form) if self.possible(form.revision) else None


def of_operand(role: Role, shared: bool, why: str, make: Make, **fields: Any) -> Defect:
    """A defect of one source. An idle PE checks the Shared ones, and succeeds before it sees its own."""
    usual: dict[str, Any] = {
        "idle_pes_fault": shared,
        "transposes": shared,
        "types": "scaled" if role in _SCALES else "any",
    }
    return Defect(why, make, role=role, shared=shared, **usual | fields)


def plain_request(form: Form, **changes: Any) -> Request:
    changed = replace(form, **changes)
    return lay_out(changed, zeros(changed))


def reformed(applies: Callable[[Form], object], **changes: Any) -> Make:
    return lambda form: plain_request(form, **changes) if applies(form) else None


def is_local(form: Form) -> bool:
    return form.placement is Placement.LOCAL


def is_cooperative(form: Form) -> bool:
    return not is_local(form)


def restreamed(form: Form, shared: bool, change: Callable[[Sources], Sources | None]) -> Request | None:
    """Change the Shared stream, or the Local one of every active PE."""
    request = plain_request(form)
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


def retiled(form: Form, role: Role, shared: bool, change: Callable[[Tile], dict[str, Any]]) -> Request | None:
    roles = form.streams[not shared]
    if role not in roles:
        return None
    place = roles.index(role)

    def changed(stream: Sources) -> Sources | None:
        changes = change(stream[place])
        tile = replace(stream[place], **changes)
        if not changes or min(tile.rows, tile.columns) < 1:
            return None
        if "pitch" not in changes:
            extra = form.extra_columns
            tile = replace(
                tile, pitch=least_pitch(form.revision, tile.dtype, tile.layout, tile.columns, extra)
            )
        capacity = changes.get("capacity") or max(tile.capacity, least_capacity(tile))
        if role is Role.C and capacity != tile.capacity:
            return None  # it would differ from D's too
        return (*stream[:place], replace(tile, capacity=capacity, data=bytes(capacity)), *stream[place + 1 :])

    return restreamed(form, shared, changed)


def least_capacity(tile: Tile) -> int:
    return capacity_for(
        stored_bytes(tile.layout, FORMATS[tile.dtype].bits, tile.rows, tile.pitch or tile.columns)
    )
