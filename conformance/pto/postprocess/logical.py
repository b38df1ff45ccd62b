"""A vector as a plain function of P, for adapters that take no tiles."""

import reprlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...errors import InputError
from ...numerics.formats import Codes
from ...numerics.rounding import round_to
from ...product.datatypes import FORMATS, as_codes
from ..spec.messages import DataType
from .cases.case import PostCase
from .messages import Epilogue, QuantMode, ReluMode, RMode
from .rules import words
from .rules.modes import Parameter, group_width
from .rules.result import Destination


def epilogues(case: PostCase) -> list[Epilogue]:
    """One for each PE that has rows, since each has its own words. All arrays are copies."""
    setup, fields, inputs = case.setup, case.setup.fields, case.data[1]
    rule, found = setup.rule, []
    for pe, rows in enumerate(setup.active_rows):
        quant, slope = (
            None if given is None else np.resize(given[pe], setup.form.n)
            for given in (inputs.quant, inputs.slope)
        )
        own, scaled = slice(rows.start, rows.stop), rule.parameter is Parameter.SCALE
        found.append(
            Epilogue(
                p=case.p[own].view(FORMATS[setup.accumulator].native).copy(),
                mode=QuantMode(fields.mode),
                relu=ReluMode(fields.relu),
                rounding=RMode(fields.rounding),
                saturate=fields.saturate,
                quant=quant,
                slope=slope,
                row_max=fields.row_max,
                row_max_in=None if inputs.row_max_in is None else inputs.row_max_in[own, 0].copy(),
                group_width=group_width(fields),
                max_abs=fields.max_abs,
                revision=setup.rules.name,
                result_type=setup.type_of(Destination.D),
                scales=words.scales(quant) if quant is not None and scaled else None,
                offsets=words.offsets(rule, quant) if quant is not None and rule.offset_bits else None,
                shifts=words.shifts(quant) if quant is not None and not scaled else None,
                slopes=None if slope is None else words.slopes(slope),
            )
        )
    return found


def answered_codes(answer: object, name: str, dtype: DataType, shape: tuple[int, int]) -> Codes:
    """Take one of an epilogue's outputs as codes, or raise InputError."""
    try:
        array = np.asarray(answer)
    except (TypeError, ValueError, RuntimeError) as error:
        raise InputError(f"{name} is {reprlib.repr(answer)}, which is no array of numbers: {error}") from None
    if array.dtype.kind not in "fiuV":
        raise InputError(f"{name} is {reprlib.repr(answer)}, not an array of numbers")
    if array.shape != shape and not (name == Destination.ROW_MAX and array.shape == shape[:1]):
        raise InputError(f"{name} has shape {array.shape}, not {shape}")
    array = array.reshape(shape)
    if array.dtype.kind == "u" or FORMATS[dtype].holds_values(array):
        return as_codes(array, dtype, name)
    return _encoded(array, name, dtype)


def _encoded(array: NDArray[Any], name: str, dtype: DataType) -> Codes:
    values = array.astype(np.float64)
    codes = round_to(FORMATS[dtype], values).codes
    held = FORMATS[dtype].decode(codes)
    for row, column in np.argwhere((held != values) & ~(np.isnan(held) & np.isnan(values)))[:1]:
        raise InputError(f"{name}[{row},{column}] is {array[row, column]}, which {dtype.name} cannot hold")
    return codes
