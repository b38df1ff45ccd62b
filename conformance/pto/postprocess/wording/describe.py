"""A post-processing vector in words."""

from collections.abc import Iterator

import numpy as np

from ....product.datatypes import FORMATS
from ....product.wording import matrix_text
from ...exchange.answers import fault_text
from ...spec.messages import Function, Request
from ...spec.reasons import PLACEMENT_NAMES, ROLE_NAMES
from ...wording import request_text, tile_text
from ..cases.case import ZERO_SUM_POINT, PostCase
from ..cases.sums import is_carried
from ..coverage import value_kinds
from ..messages import RMode
from ..rules import words
from ..rules.modes import MODES, Parameter, group_width, mode_name
from ..rules.result import Destination
from .failures import flags_text, value_text

OF_THE_INSTRUCTION = frozenset([*Function.__members__, "CScale", "flags set before"])
"""The traits that a plain function of P cannot see, apart from those of storage."""
_RELU_PHRASES = ("no ReLU", "plain ReLU", "one slope", "a slope for each column")


def traits(case: PostCase) -> frozenset[str]:
    setup, fields, form, rule = case.setup, case.setup.fields, case.setup.form, case.setup.rule
    dtype = setup.type_of(Destination.D)
    found = {
        mode_name(fields.mode),
        form.function.name,
        PLACEMENT_NAMES[form.placement],
        f"P in {setup.accumulator.name}",
        f"D in {dtype.name}",
        "an integer D" if FORMATS[dtype].is_integer else "a float D",
        f"Sat = {fields.saturate:d}",
        f"RMode {RMode(fields.rounding).name}",
        _RELU_PHRASES[fields.relu] if fields.relu < len(_RELU_PHRASES) else "a reserved ReluMode",
    }
    switches = {
        "a per-column mode": rule.per_column,
        "one quantisation word": setup.quant_count and not rule.per_column,
        "a shift": rule.parameter is Parameter.SHIFT,
        "an offset": rule.offset_bits,
        "ReLU": fields.relu,
        "a slope": setup.slope_count,
        "maxima": fields.row_max or fields.group_max,
        "row maxima": fields.row_max,
        "group maxima": fields.group_max,
        "RowMaxIn": fields.row_max_init,
        "MaxAbsEn": fields.max_abs,
        "a short last group": group_width(fields) and form.n % group_width(fields),
        "CScale": form.cscale,
        "flags set before": setup.flags,
        "a Shared source": len(form.pe_rows) > 1,
        "an idle PE": not all(form.pe_rows),
    }
    found |= {name for name, on in switches.items() if on}
    if case.faults:
        return frozenset(found | {"a vector that must be rejected", f"the rule that {case.note}"})
    found |= {
        "an executed vector",
        f"the {case.tag} data",
        f"rounding {rule.rounding(fields.rounding).value}",
    }
    found.add(f"D in {case.request.pes[0].destinations[0].layout.name}")
    found |= {
        f"{name} > {edge}"
        for name, size in (("M", form.m), ("N", form.n))
        for edge in (1, 8, 16, 32)
        if size > edge
    }
    return frozenset(found | value_kinds(case))


def _instruction_text(case: PostCase) -> Iterator[str]:
    request, fields = case.request, case.request.fields
    yield request_text(Request(request.instruction, request.shared, ()))
    for pe, own in enumerate(request.pes):
        yield from (tile_text(f"PE {pe} Local {place}", tile) for place, tile in enumerate(own.sources))
        yield from (f"  PE {pe} scalar {place} 0x{word:016X}" for place, word in enumerate(own.scalars))
        yield from (tile_text(f"PE {pe} out {place}", tile) for place, tile in enumerate(own.destinations))
    enables = {"RowMaxEn": fields.row_max, "GroupMaxEn": fields.group_max}
    enables |= {"RowMaxInit": fields.row_max_init, "MaxAbsEn": fields.max_abs}
    yield (
        f"PreQuantMode {fields.mode:d}{f' ({mode_name(fields.mode)})' if fields.mode in MODES else ''}, "
        f"ReluMode {fields.relu:d}, GroupNCode {fields.group_code}, "
        + "".join(f"{name}, " for name, on in enables.items() if on)
        + f"RMode {fields.rounding:d} ({RMode(fields.rounding).name}), Sat {fields.saturate:d}"
    )
    yield f"Flags before: {flags_text(request.flags)}"


def _parameters_text(case: PostCase) -> Iterator[str]:
    inputs, rule = case.data[1], case.setup.rule
    decoded = {}
    if inputs.quant is not None and rule.parameter is Parameter.SHIFT:
        decoded["Shift"] = words.shifts(inputs.quant).astype(np.float64)
    elif inputs.quant is not None:
        decoded["Scale"] = words.scales(inputs.quant)
        if rule.offset_bits:
            decoded["Offset"] = words.offsets(rule, inputs.quant).astype(np.float64)
    if inputs.slope is not None:
        decoded["Slope"] = words.slopes(inputs.slope)
    for name, rows in decoded.items():
        for pe, row in enumerate(rows):
            where = f" on PE {pe}" if len(case.request.pes) > 1 else ""
            yield f"{name}{where}: {' '.join(map(value_text, row))}"
    yield f"Rounding: {rule.rounding(case.setup.fields.rounding).value}"


def _open_text(case: PostCase) -> Iterator[str]:
    if case.open_point:
        yield f"Whether it faults rests on an open point, which changes no verdict: {case.open_point}."
    if case.faults or not (case.open_elements or case.open_flags):
        return
    for point, doubt in case.result.elements.doubts.items():
        if count := np.count_nonzero(doubt.where):
            yield f"An open point touches {count} of the elements, and changes no verdict: {point}."
    if count := case.open_elements.count(1) - np.count_nonzero(case.result.open_elements):
        yield f"An open point touches {count} of the elements, and changes no verdict: {ZERO_SUM_POINT}."
    if case.open_flags:
        yield f"These flags may be raised or not: {flags_text(case.open_flags)}."


def explain(case: PostCase) -> str:
    setup = case.setup
    parts = [f"{case.tag}: {case.note}", "\n".join(_instruction_text(case))]
    if case.faults:
        parts.append(
            f"Must raise {fault_text(case.faults)}, and leave the destinations and the flags as they were."
        )
        return "\n\n".join([*parts, *_open_text(case)])
    operands, inputs = case.data
    if not is_carried(setup.form, operands):
        parts += (
            matrix_text(ROLE_NAMES[role], setup.form.type_of(role), codes) for role, codes in operands.items()
        )
    parts += matrix_text("P", setup.accumulator, case.p), "\n".join(_parameters_text(case))
    if inputs.row_max_in is not None:
        parts.append(matrix_text("RowMaxIn", setup.type_of(Destination.ROW_MAX), inputs.row_max_in))
    parts += (matrix_text(name, setup.type_of(name), codes) for name, codes in case.outputs().items())
    parts.append(f"Flags afterwards: {flags_text(setup.flags | case.raised | case.raised_by_cscale)}")
    return "\n\n".join([*parts, *_open_text(case)])
