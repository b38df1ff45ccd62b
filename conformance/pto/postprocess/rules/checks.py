"""Which fields of B.FPATR and B.DATR go together, in the order in which they are checked."""

from dataclasses import dataclass

from ...matmul.form import CACHE_HINT
from ...spec.messages import DataType, Fault, Function, Role
from ...spec.rules import FUNCTIONS
from ..messages import PostFields, ReluMode
from .modes import GROUP_WIDTHS, MODES, PostRules, mode_name

CONTROLS_POINT = "an RMode or Sat that the mode does not take"
RAW_D = 1
"""The bit of CCTRL that asks for the accumulator as it is."""


@dataclass(frozen=True)
class Rejection:
    why: str
    fault: Fault = Fault.TileLegality
    idle_pes_fault: bool = True
    """False if the check comes after the point at which a PE with no rows succeeds."""
    open_point: str | None = None


def _reserved(fields: PostFields) -> str | None:
    for name, value, assigned in (
        ("PreQuantMode", fields.mode, MODES),
        ("ReluMode", fields.relu, range(len(ReluMode))),
        ("GroupNCode", fields.group_code, range(len(GROUP_WIDTHS))),
    ):
        if value not in assigned:
            return f"{name} {value} is reserved"
    return None


def _disagreement(fields: PostFields) -> str | None:
    if fields.row_max_init and not fields.row_max:
        return "RowMaxInit needs RowMaxEn"
    if fields.group_max != (fields.group_code > 0):
        return "GroupMaxEn is 1 exactly when GroupNCode is not 0"
    if fields.max_abs and not (fields.row_max or fields.group_max):
        return "MaxAbsEn needs RowMaxEn or GroupMaxEn"
    return None


def _cctrl_breach(fields: PostFields, function: Function, cctrl: int) -> str | None:
    if cctrl & RAW_D and (fields.mode or fields.relu or fields.row_max or fields.group_max):
        return "CCTRL's bit for a raw D forbids post-processing"
    if cctrl & CACHE_HINT and FUNCTIONS[function].addend is not Role.C:
        return "CCTRL's cache hint needs an ACC function"
    return None


def rejection(
    fields: PostFields,
    accumulator: DataType,
    rules: PostRules,
    function: Function = Function.TMATMUL,
    cctrl: int = 0,
) -> Rejection | None:
    if why := _reserved(fields):
        return Rejection(why, Fault.IllegalInstruction)
    if why := _disagreement(fields) or _cctrl_breach(fields, function, cctrl):
        return Rejection(why)
    rule, name = MODES[fields.mode], mode_name(fields.mode)
    if accumulator not in rule.accumulators:
        why = f"{name} takes an {rule.accumulators[0].name} accumulator, not {accumulator.name}"
        return Rejection(why, idle_pes_fault=False)
    dtype = rules.maxima_type(rule, accumulator)
    if (fields.row_max or fields.group_max) and dtype not in rules.maxima_types:
        types = ", ".join(allowed.name for allowed in rules.maxima_types)
        why = f"in PTO {rules.name} maxima need a D of {types}, not {dtype.name}"
        return Rejection(why, idle_pes_fault=False)
    if fields.rounding not in rule.rmodes:
        return Rejection(f"{name} has its own rounding, so RMode must be 0", open_point=CONTROLS_POINT)
    if fields.saturate not in rule.sats:
        return Rejection(f"{name} needs Sat = 0", open_point=CONTROLS_POINT)
    return None
