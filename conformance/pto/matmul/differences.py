"""How a vector would differ under another revision."""

from collections.abc import Iterator

from msgspec.structs import replace

from ..spec.messages import Role
from ..spec.reasons import ROLE_NAMES
from ..spec.revisions import REVISIONS, Revision
from ..spec.rules import Output
from .case import MatmulCase
from .form import Slot, slots
from .generators.defects import DEFECTS
from .legality import open_point, problem


def _stored(slot: Slot[Role | Output]) -> str:
    text = f"{slot.rows}×{slot.columns} in {slot.layout.name}"
    if slot.transposed:
        text += ", transposed"
    return f"{text}, with a pitch of {slot.pitch}" if slot.pitch else text


def _under(case: MatmulCase, other: Revision) -> Iterator[str]:
    form = replace(case.form, revision=other)
    if why := problem(form):
        yield f"there is no such vector: {why}"
        return
    if case.faults and DEFECTS[case.tag].request(form) is None:
        yield f"{case.tag} breaks no rule"
    ours, theirs = ([*tiles.shared, *tiles.pes[0].sources] for tiles in (slots(case.form), slots(form)))
    for here, there in zip(ours, theirs, strict=True):
        if _stored(here) != _stored(there):
            yield f"{ROLE_NAMES[here.role]} is stored {_stored(there)}; here it is {_stored(here)}"
    if not case.faults and (point := open_point(form)[0]) != case.open_point:
        yield f"{point} is an open point" if point else f"{case.open_point} is settled as legal"


def differences(case: MatmulCase) -> str:
    parts = []
    for other in REVISIONS.values():
        if other is not case.form.revision:
            lines = list(_under(case, other)) or ["the tiles and the result are the same"]
            parts.append("\n  ".join([f"Under PTO {other.name}:", *lines]))
    return "\n\n".join(parts)
