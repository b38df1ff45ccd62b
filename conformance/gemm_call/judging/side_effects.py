"""What a call did besides computing D, in words."""

from ..messages import GemmQuestion, Harm, SideEffect, StridedOperand

NAMES = {
    "a": "A",
    "b": "B",
    "d": "D",
    "a_scale": "A's scales",
    "b_scale": "B's scales",
    "a_zero": "A's zero points",
    "b_zero": "B's zero points",
    "bias": "the bias",
}
_FAR = 2**30


def side_effect_text(asked: GemmQuestion, effect: SideEffect) -> tuple[str, str]:
    """Give the kind of failure, and its message."""
    if effect.harm is Harm.ROUNDING_CHANGED:
        return "rounding mode changed", "the call left another rounding mode than it found"
    if effect.harm is Harm.FLUSHING_CHANGED:
        return "flushing changed", "the call left the flushing of subnormals other than it found it"
    name, operand = NAMES[effect.operand], asked.operands[effect.operand]
    place = _place(name, operand, effect.offset)
    if effect.harm is Harm.INPUT_CHANGED:
        return (
            "input changed",
            f"the call changed {name}, first at byte {effect.offset:,}; inputs must stay as they are",
        )
    if effect.harm is Harm.POISON_CHANGED:
        kind = "gap written" if 0 <= effect.offset < operand.span else "write outside an operand"
        return kind, f"the call wrote {place}, which must stay as it was"
    if operand.sparse and not 0 <= effect.offset - operand.span < _FAR:
        reach = (
            f"{name} spans {operand.span // operand.codes.itemsize:,} elements, which 32 bits cannot index"
        )
        return "wild offset", f"the call touched memory {place}, far from any element; {reach}"
    if effect.offset < operand.span or effect.operand == "d":
        return "access outside an operand", f"the call touched memory {place}, in a page that is not its own"
    allowed = f"the contract's over_read is {asked.contract.over_read}"
    return "read past an input", f"the call read memory {place}, in a page that cannot be read; {allowed}"


def _place(name: str, operand: StridedOperand, offset: int) -> str:
    if 0 <= offset < operand.span:
        return f"between the elements of {name}, {offset:,} bytes from its start"
    gap, where = (-offset - 1, "before the start") if offset < 0 else (offset - operand.span, "past the end")
    return f"{f'{gap + 1:,} bytes' if gap else 'just'} {where} of {name}"
