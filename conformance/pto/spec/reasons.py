"""The rules in words: why a combination is legal or not."""

from collections.abc import Iterable

from .messages import DataType, Function, Role
from .revisions import V0_58_4, Revision
from .rules import (
    FUNCTIONS,
    ORDINARY_INPUTS,
    Placement,
    Reason,
    classify_codes,
    function_name,
    inputs,
    placements,
)

ROLE_NAMES = {
    Role.C: "C",
    Role.A: "A",
    Role.A_SCALE: "A's scale",
    Role.B: "B",
    Role.B_SCALE: "B's scale",
    Role.BIAS: "bias",
    Role.C_SCALE: "CScale",
}
PLACEMENT_NAMES = {
    Placement.LOCAL: "no Shared source",
    Placement.SHARED_B: "a Shared B",
    Placement.SHARED_AB: "Shared A and B",
}


def order_text(roles: Iterable[Role]) -> str:
    return ", ".join(ROLE_NAMES[role] for role in roles) or "empty"


def why_rejected(
    function: int, left: int, right: int, shared_count: int, revision: Revision = V0_58_4
) -> str:
    """Name the rule that an illegal combination breaks."""
    match classify_codes(function, left, right, shared_count, revision).reason:
        case Reason.UNASSIGNED_FUNCTION:
            return f"function number {function} is unassigned"
        case Reason.RESERVED_LEFT_TYPE if left in revision.later_types:
            return f"a matrix instruction cannot name {revision.type_name(left)} as A's type"
        case Reason.TYPE_PAIR if right in revision.later_types:
            return f"{revision.type_name(right)} is no matrix input"
        case Reason.RESERVED_LEFT_TYPE:
            return f"A's code {left} names no type"
        case Reason.RESERVED_RIGHT_TYPE:
            return f"B's code {right} names no type"
        case Reason.TYPE_PAIR:
            return _why_no_pair(Function(function), DataType(left), DataType(right))
        case _:
            if FUNCTIONS[Function(function)].gemv:
                return f"{function_name(function)} takes no Shared source"
            counts = placements(Function(function), DataType(left), DataType(right))
            choices = ", ".join(f"{count} ({PLACEMENT_NAMES[meant]})" for count, meant in counts.items())
            return (
                f"Shared sources come in whole groups, so their count is one of {choices}, not {shared_count}"
            )


def _why_no_pair(function: Function, left: DataType, right: DataType) -> str:
    taken = inputs(function)
    for dtype in (left, right):
        if dtype not in taken:
            return f"{function.name} does not take {dtype.name}; it takes {', '.join(t.name for t in taken)}"
    sums = ORDINARY_INPUTS[left].name, ORDINARY_INPUTS[right].name
    return f"{left.name} sums in {sums[0]} and {right.name} in {sums[1]}; both inputs must be of one class"


def explain_combination(
    function: int, left: int, right: int, shared_count: int, revision: Revision, k: int | None = None
) -> str:
    verdict = classify_codes(function, left, right, shared_count, revision)
    types = f"{revision.type_name(left)} × {revision.type_name(right)}"
    title = f"{function_name(function)}, {types}, Shared count {shared_count}"
    if verdict.result_type is None:
        fault = verdict.fault.name if verdict.fault else "any fault"
        why = why_rejected(function, left, right, shared_count, revision)
        return f"{title}: illegal ({verdict.reason}), raises {fault}\n  {why}"
    rows = {
        "sources": f"{verdict.source_count}, of which {verdict.local_source_count} Local",
        "Shared stream": order_text(verdict.shared_order),
        "Local stream": order_text(verdict.local_order),
        "result type": verdict.result_type.name,
        "CScale": "allowed, as a further Local source" if verdict.cscale_allowed else "not allowed",
    }
    for role, rule in ((Role.A_SCALE, verdict.left_scale), (Role.B_SCALE, verdict.right_scale)):
        rows[ROLE_NAMES[role]] = f"{rule.carrier.name}, groups of {rule.group_size}" if rule else "none"
        if rule and k:
            rows[ROLE_NAMES[role]] += f"; {rule.groups(k)} at K = {k}"
    return "\n".join([f"{title}: legal", *(f"  {name:<14} {text}" for name, text in rows.items())])
