"""How a post-processing vector would differ under another revision."""

from collections.abc import Iterator

from msgspec.structs import replace

from ...matmul.form import Slot, slots
from ...spec.messages import Role
from ...spec.reasons import ROLE_NAMES
from ..cases.case import PostCase
from ..cases.setup import Extra, Setup
from ..cases.tiles import layout_of, problem
from ..rules.checks import Rejection, rejection
from ..rules.modes import POST_RULES
from ..rules.result import Destination


def _rejection(setup: Setup) -> Rejection | None:
    return rejection(setup.fields, setup.accumulator, setup.rules, setup.form.function, setup.form.cctrl)


def _stored(slot: Slot[Role]) -> str:
    return f"{'transposed ' if slot.transposed else ''}in {slot.layout.name}"


def _facts(setup: Setup) -> dict[str, str]:
    tiles = slots(setup.form)
    facts = {
        f"{ROLE_NAMES[slot.role]} is stored": _stored(slot) for slot in (*tiles.shared, *tiles.pes[0].sources)
    }
    d_layout = tiles.pes[0].destination.layout
    for extra in setup.extras:
        facts[f"{extra} is stored"] = f"in {layout_of(setup, extra, d_layout).name}"
    if len(setup.outputs) > 1:
        facts["maxima are taken"] = "of D" if setup.rules.maxima_of_d else "of P"
        layout = layout_of(setup, Extra.ROW_MAX_IN, d_layout)
        facts["their tiles hold"] = f"{setup.type_of(Destination.ROW_MAX).name} in {layout.name}"
    return facts


def _under(ours: Setup, theirs: Setup) -> Iterator[str]:
    if why := problem(theirs):
        yield f"there is no such vector: {why}"
    elif (refusal := _rejection(theirs)) != _rejection(ours):
        yield f"the fields raise {refusal.fault.name}: {refusal.why}" if refusal else "the fields are legal"
    else:
        here = _facts(ours)
        yield from (
            f"{what} {how}, not {here[what]}" for what, how in _facts(theirs).items() if how != here[what]
        )


def differences(case: PostCase) -> str:
    parts, setup = [], case.setup
    for rules in POST_RULES.values():
        if rules is not setup.rules:
            theirs = replace(setup, form=replace(setup.form, revision=rules.revision))
            lines = list(_under(setup, theirs)) or ["post-processing is the same"]
            parts.append("\n  ".join([f"Under PTO {rules.name}:", *lines]))
    return "\n\n".join(parts)
