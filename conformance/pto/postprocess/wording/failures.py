"""What is wrong in a failed vector, in words."""

import math
from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from ....numerics.formats import Codes
from ....numerics.rounding import Mask, Rounding
from ....product.datatypes import FORMATS
from ...spec.messages import DataType
from ..cases.case import PostCase
from ..cases.tiles import WINNING_POISON
from ..messages import ReluMode, StatusFlag
from ..rules import words
from ..rules.elements import convert, multipliers
from ..rules.modes import group_width
from ..rules.result import Destination

WRONG_MAXIMUM = "wrong maximum"
_SHOWN = 4


def flags_text(flags: int) -> str:
    return " ".join(str(flag.name) for flag in StatusFlag if flags & flag) or "none"


def value_text(value: float) -> str:
    """With every digit, since a near-tie may differ from a tie only in the last."""
    text, (fraction, exponent) = repr(float(value)).removesuffix(".0"), math.frexp(value)
    return f"2^{exponent - 1}" if fraction == 0.5 and len(text) > 8 else text


def code_text(dtype: DataType, code: int) -> str:
    number = FORMATS[dtype]
    value = number.decode(np.array([code], number.code_dtype))[0]
    return f"0x{code:0{number.bits // 4}X} ({value:.10g})"


def working(case: PostCase, at: tuple[int, int]) -> str:
    """How an element of D comes from P."""
    setup, inputs, x = case.setup, case.row_inputs, FORMATS[case.setup.accumulator].decode(case.p)
    text = f"P is {code_text(setup.accumulator, int(case.p[at]))}"
    multiplier = multipliers(x, setup.fields, inputs.quant, inputs.slope)[at]
    if multiplier != 1:
        text += f", which times {value_text(multiplier)} is {value_text(case.result.elements.exact[at])}"
    if inputs.quant is not None and (
        offset := np.broadcast_to(words.offsets(setup.rule, inputs.quant), x.shape)[at]
    ):
        text += f", and the offset is {offset}"
    return text


def _source(case: PostCase, destination: Destination, at: tuple[int, int]) -> str:
    if destination is Destination.D:
        return working(case, at)
    fields, n = case.setup.fields, case.setup.form.n
    matrix = "D" if case.setup.rules.maxima_of_d else "P"
    text = f"it is the {'largest size' if fields.max_abs else 'maximum'} in row {at[0]} of {matrix}"
    if destination is Destination.GROUP_MAX:
        first = at[1] * group_width(fields)
        return f"{text}, columns {first} to {min(first + group_width(fields), n) - 1}"
    if (initial := case.row_inputs.row_max_in) is not None:
        text += f" and RowMaxIn, {code_text(case.setup.type_of(destination), int(initial[at[0], 0]))}"
    return text


@lru_cache(maxsize=32)
def _converted(case: PostCase, rounding: Rounding, saturate: bool, relu: int) -> Codes:
    """Kept, since diagnosis judges many answers to one case."""
    inputs, fields = case.row_inputs, replace(case.setup.fields, saturate=saturate, relu=relu)
    return convert(case.p, case.setup.accumulator, fields, inputs.quant, inputs.slope, rounding).codes


def _other_conversion(case: PostCase, got: Codes) -> tuple[str, str]:
    """Look for another rounding, the other Sat or no ReLU that gives all of this D."""
    setup, judged = case.setup, ~case.open_masks()[Destination.D]
    fields, right = setup.fields, setup.rule.rounding(setup.fields.rounding)

    def gives(rounding: Rounding, saturate: bool, relu: int = fields.relu) -> bool:
        return bool((_converted(case, rounding, saturate, relu) == got)[judged].all())

    if gives(right, not fields.saturate):
        return (
            "wrong saturation",
            f"Sat is {fields.saturate:d}, and Sat = {not fields.saturate:d} gives this D.",
        )
    if others := [
        rounding.value for rounding in Rounding if rounding is not right and gives(rounding, fields.saturate)
    ]:
        found = f"Rounding {others[0]} gives" if len(others) == 1 else f"{len(others)} other roundings give"
        return "wrong rounding", f"It must round {right.value}. {found} this D."
    if fields.relu and any(gives(right, saturate, ReluMode.NONE) for saturate in (False, True)):
        return "ReLU ignored", "ReLU is on, and this D is what no ReLU gives."
    relu = ReluMode(fields.relu).name
    return "wrong value", f"ReluMode is {relu}, Sat is {fields.saturate:d}, and it rounds {right.value}."


def wrong_elements(
    case: PostCase, destination: Destination, got: Codes, wrong: Mask, unknown: Mask | None
) -> tuple[str, str]:
    """Give the kind of failure and its message."""
    dtype, expected, pes = (
        case.setup.type_of(destination),
        case.outputs()[destination],
        case.setup.form.pe_rows,
    )
    lines, places = [], np.argwhere(wrong)
    for row, column in places[:_SHOWN].tolist():
        at = row, column
        seen = "x or z bits" if unknown is not None and unknown[at] else code_text(dtype, int(got[at]))
        where = f" on PE {next(pe for pe, rows in enumerate(pes) if row in rows)}" if len(pes) > 1 else ""
        lines.append(
            f"{destination}[{row},{column}]{where}: expected {code_text(dtype, int(expected[at]))}, "
            f"got {seen}; {_source(case, destination, at)}"
        )
    lines[0] = f"{len(places)} of {wrong.size} elements wrong; {lines[0]}"
    prior = int.from_bytes(bytes([WINNING_POISON]) * (FORMATS[dtype].bits // 8))
    if unknown is not None and (unknown & wrong).any():
        kind, hint = "unknown bits", ""
    elif destination is Destination.D and (other := _other_conversion(case, got))[0] != "wrong value":
        kind, hint = other
    elif unknown is not None and prior and (got[wrong] == prior).all():
        kind, hint = "element not written", f"{destination} held these bits before the run"
        hint += "." if destination is Destination.D else ", as does the padding that a maximum must not read."
    else:
        kind, hint = other if destination is Destination.D else (WRONG_MAXIMUM, "")
    return kind, "\n".join(filter(None, [*lines, hint]))


def _raiser(case: PostCase, flag: StatusFlag) -> str:
    for row, column in np.argwhere(case.result.elements.flags & int(flag))[:1].tolist():
        return f"D[{row},{column}] raises {flag.name}: {working(case, (row, column))}"
    if flag & case.result.maxima_flags:
        return f"A maximum raises {flag.name}"
    return (
        f"CScale raises {flag.name}"
        if flag & case.raised_by_cscale
        else f"{flag.name} was set before, and is sticky"
    )


def wrong_flags(case: PostCase, wanted: int, got: int, wrong: int) -> str:
    lines = [f"expected the flags {flags_text(wanted)}, got {flags_text(got)}"]
    lines += [f"{_raiser(case, flag)}." for flag in StatusFlag if flag & wrong & wanted]
    if spurious := wrong & got:
        lines.append(f"Nothing raises {flags_text(spurious)}.")
        if len(places := np.argwhere(case.p)) == 1:
            row, column = places[0].tolist()
            lines.append(
                f"Only D[{row},{column}] comes from a P other than zero: {working(case, (row, column))}."
            )
    return "\n".join(lines)
