"""Smaller and plainer variants of a vector. Each is a valid vector with its own golden result."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace as with_inputs

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from ....errors import InputError
from ....numerics.formats import Codes
from ....product.product import Operands
from ....product.search import cuts, plainer_values
from ...matmul.case import executed
from ...matmul.casefile.entries import GIVEN
from ...matmul.search import shrink as products
from ...spec.messages import Role
from ..cases.case import PostCase, build
from ..cases.setup import Setup
from ..cases.sums import carrier_form, carrying, is_carried
from ..cases.tiles import problem
from ..generators.recipe import enabled, plain_data, plain_inputs
from ..messages import QuantMode, ReluMode, RMode
from ..rules import words
from ..rules.modes import Parameter
from ..rules.result import Inputs

_Variant = tuple[Setup, Operands, Inputs]
_Index = slice | NDArray[np.intp]
_ALL = slice(None)


def simpler(case: PostCase) -> Iterator[PostCase]:
    for setup, operands, inputs in _variants(case):
        with suppress(InputError):
            tag = setup.defect or GIVEN[0]
            variant = build(setup.id("postprocess/shrunk", tag), tag, GIVEN[1], setup, operands, inputs)
            # One that breaks another rule, or none, would show another bug.
            if not (case.faults or variant.faults) or variant.note == case.note:
                yield variant


def _variants(case: PostCase) -> Iterator[_Variant]:
    setup = case.setup
    operands, inputs = plain_data(setup) if setup.defect else case.data
    carried = is_carried(setup.form, operands)
    if not (setup.defect or case.faults or (carried and setup.form.k == 1)):
        # Most bugs need no product: each PE's P alone shows them.
        for pe, rows in enumerate(setup.active_rows):
            own = slice(rows.start, rows.stop)
            yield carried_variant(setup, case.p[own], _part(inputs, pe, own, _ALL))
    if carried:
        yield from _cuts(setup, operands[Role.C], inputs)
    plainer_setups = [plainer for _, plainer in features(setup)]
    if setup.fields.mode and not (setup.rules.maxima_of_d and setup.fields.row_max_init):
        plainer_setups.append(
            replace(setup, fields=replace(setup.fields, mode=0, rounding=0, saturate=False))
        )
    for plainer in dict.fromkeys(plainer_setups):
        yield plainer, operands, refitted(plainer, inputs)
    if carried:
        yield from _plainer_values(setup, operands[Role.C], inputs)
        return
    for smaller in products.simpler(executed(case.id, *GIVEN, setup.form, operands)):
        changed = replace(setup, form=smaller.form)
        if problem(changed) is None and not setup.defect:
            yield changed, smaller.operands, refitted(changed, inputs)
        elif problem(changed) is None and changed != setup:
            yield changed, *plain_data(changed)


def _part(inputs: Inputs, pe: int, rows: _Index, columns: _Index) -> Inputs:
    """One PE's inputs, for these rows and columns of P."""
    quant, slope = (
        None if given is None else given[pe : pe + 1, columns if given.shape[1] > 1 else _ALL]
        for given in (inputs.quant, inputs.slope)
    )
    return Inputs(quant, slope, None if inputs.row_max_in is None else inputs.row_max_in[rows])


def carried_variant(setup: Setup, p: Codes, inputs: Inputs, k: int = 1) -> _Variant:
    form = replace(
        carrier_form(setup.form.revision, setup.accumulator, len(p), p.shape[1], k), cctrl=setup.form.cctrl
    )
    return replace(setup, form=form), carrying(form, np.ascontiguousarray(p)), inputs


def _cuts(setup: Setup, p: Codes, inputs: Inputs) -> Iterator[_Variant]:
    for rows in cuts(len(p), anywhere=True):
        yield carried_variant(setup, p[rows], _part(inputs, 0, rows, _ALL), setup.form.k)
    for columns in cuts(p.shape[1], anywhere=True):
        yield carried_variant(setup, p[:, columns], _part(inputs, 0, _ALL, columns), setup.form.k)


def features(setup: Setup) -> Iterator[tuple[str, Setup]]:
    """Give each feature of the post-processing in words, with the setup that lacks it."""
    fields = setup.fields
    row, init, code, max_abs = fields.row_max, fields.row_max_init, fields.group_code, fields.max_abs
    choices = {
        "maxima": enabled(fields, False, False, 0),
        "row maxima": enabled(fields, False, False, code, max_abs and code > 0),
        "group maxima": enabled(fields, row, init, 0, max_abs and row),
        "RowMaxIn": replace(fields, row_max_init=False),
        "MaxAbsEn": replace(fields, max_abs=False),
        f"GroupNCode {code}": replace(fields, group_code=min(code, 1)),
        "ReLU": replace(fields, relu=0),
        "a slope for each column": replace(fields, relu=min(fields.relu, ReluMode.SLOPE)),
        f"RMode {RMode(fields.rounding).name}": replace(fields, rounding=0),
        "Sat = 1": replace(fields, saturate=False),
    }
    if setup.rule.per_column:
        scalar = QuantMode[QuantMode(fields.mode).name.removeprefix("V")]
        choices["a per-column mode"] = replace(fields, mode=scalar)
    changed = {phrase: replace(setup, fields=choice) for phrase, choice in choices.items()} | {
        "flags set before": replace(setup, flags=0),
        "another capacity of D": replace(setup, d_spare=0),
        "CCTRL": replace(setup, form=replace(setup.form, cctrl=0)),
    }
    return ((phrase, plainer) for phrase, plainer in changed.items() if plainer != setup)


def refitted(setup: Setup, inputs: Inputs) -> Inputs:
    """Keep as much of the inputs as a smaller or plainer setup has room for."""
    pes, wanted = len(setup.active_rows), plain_inputs(setup)
    quant, slope, initial = (
        None if given is None or model is None else given[:rows, : model.shape[1]]
        for given, model, rows in (
            (inputs.quant, wanted.quant, pes),
            (inputs.slope, wanted.slope, pes),
            (inputs.row_max_in, wanted.row_max_in, setup.form.m),
        )
    )
    return Inputs(quant, slope, initial)


def _plainer_values(setup: Setup, p: Codes, inputs: Inputs) -> Iterator[_Variant]:
    """Zero the elements of P in smaller and smaller runs, then the offsets and RowMaxIn."""
    for changed in plainer_values(p, 0, False):
        yield carried_variant(setup, changed, inputs, setup.form.k)
    operands, quant = carrying(setup.form, p), inputs.quant
    if (
        quant is not None
        and setup.rule.parameter is Parameter.SCALE
        and words.offsets(setup.rule, quant).any()
    ):
        yield setup, operands, with_inputs(inputs, quant=quant & np.uint64(2**32 - 1))
    if inputs.row_max_in is not None and inputs.row_max_in.any():
        yield setup, operands, with_inputs(inputs, row_max_in=np.zeros_like(inputs.row_max_in))
