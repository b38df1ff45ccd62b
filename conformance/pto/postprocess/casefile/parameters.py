"""Scales, offsets, shifts, slopes and RowMaxIn in case files."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....errors import InputError
from ....numerics.formats import Codes
from ....product.numbers import Numbers
from ....suite.record import Entry
from ....userfile.schema import integer, items
from ...spec.messages import DataType
from ..cases.setup import Setup
from ..rules import words
from ..rules.modes import Parameter, mode_name
from ..rules.result import Destination, Inputs
from ..rules.words import ParameterWords


def _typed_words(given: object, key: str) -> ParameterWords:
    rows = items(given)
    rows = rows if rows and all(isinstance(row, list) for row in rows) else [rows]
    if len({len(row) for row in rows}) > 1:
        raise InputError(f"{key} takes a word, a list of words, or rows of equal length")
    return np.array([[integer(word, key, 0, 2**64 - 1) for word in row] for row in rows], np.uint64)


def _fitted(array: NDArray[Any], key: str, setup: Setup, count: int) -> NDArray[Any]:
    """One number serves every column, and one row every PE."""
    array, pes = np.atleast_2d(array), len(setup.active_rows)
    if array.shape[0] not in (1, pes) or array.shape[1] not in (1, count):
        columns = "one number" if count == 1 else f"one number or N = {count}"
        rows = f", in one row or in one for each of the {pes} PEs that have rows" if pes > 1 else ""
        raise InputError(f"{key} has shape {array.shape}; give {columns}{rows}")
    return np.broadcast_to(array, (pes, count))


def _whole(given: dict[str, Any], key: str, folder: Path, low: int, high: int) -> NDArray[Any]:
    values = Numbers(key, DataType.S32, False).read(given.get(key, "0"), folder).view(np.int32)
    for value in values[(values < low) | (values > high)][:1]:
        raise InputError(f"{key} is {value}, but must be from {low} to {high}")
    return values


def _fp19(given: object, key: str, folder: Path) -> ParameterWords:
    """TF32 has FP19's values."""
    return Numbers(key, DataType.TF32, False).read(given, folder).astype(np.uint64) >> np.uint64(
        words.SCALE_AT
    )


def _quant(given: dict[str, Any], setup: Setup, folder: Path) -> ParameterWords | None:
    rule, count = setup.rule, setup.quant_count
    taken = {rule.parameter.value, *(["offset"] if rule.offset_bits else [])} if count else set()
    for key in sorted(given.keys() & {"quant", "scale", "offset", "shift"}):
        if key not in taken and not (key == "quant" and count):
            raise InputError(f"{mode_name(setup.fields.mode)} takes no {key}")
        if key != "quant" and "quant" in given:
            raise InputError(f"give either quant, the whole word, or {key}")
    if "quant" in given:
        return _fitted(_typed_words(given["quant"], "quant"), "quant", setup, count)
    if "shift" in given:
        return words.quant_words(
            rule, _fitted(2.0 ** -_whole(given, "shift", folder, 1, 16), "shift", setup, count)
        )
    if "scale" not in given:
        if "offset" in given:
            raise InputError("an offset needs a scale")
        return None
    half = (1 << rule.offset_bits) // 2
    offsets = _fitted(_whole(given, "offset", folder, -half, max(half - 1, 0)), "offset", setup, count)
    scales = _fitted(_fp19(given["scale"], "scale", folder), "scale", setup, count)
    return np.asarray(words.quant_words(rule, 0, offsets) | scales << np.uint64(words.SCALE_AT))


def _slope(given: object, setup: Setup, folder: Path) -> ParameterWords:
    if not setup.slope_count:
        raise InputError("a slope needs relu: SLOPE or COLUMN_SLOPES")
    # As everywhere in a case file, what starts with 0x is a code: here, the word.
    typed = [str(item).strip().lower() for row in items(given) for item in items(row)]
    is_word = {item.startswith("0x") and "p" not in item for item in typed}
    if len(is_word) > 1:
        raise InputError("give every slope as a value, or every one as a word that starts with 0x")
    slopes = _typed_words(given, "slope") if any(is_word) else _fp19(given, "slope", folder)
    return _fitted(slopes, "slope", setup, setup.slope_count)


def _row_max_in(given: object, setup: Setup, folder: Path) -> Codes:
    if not setup.fields.row_max_init:
        raise InputError("row_max_in needs row_max_init")
    codes, m = (
        Numbers("row_max_in", setup.type_of(Destination.ROW_MAX), False).read(given, folder),
        setup.form.m,
    )
    if codes.shape not in ((), (m,), (m, 1)):
        raise InputError(f"row_max_in has shape {codes.shape}, but M = {m}")
    return np.resize(codes, (m, 1))


def read_inputs(given: dict[str, Any], setup: Setup, drawn: Inputs, folder: Path) -> Inputs:
    """What the entry leaves out is taken from `drawn`."""
    quant = _quant(given, setup, folder)
    inputs = Inputs(
        drawn.quant if quant is None else quant,
        _slope(given["slope"], setup, folder) if "slope" in given else drawn.slope,
        _row_max_in(given["row_max_in"], setup, folder) if "row_max_in" in given else drawn.row_max_in,
    )
    for key, wanted, found in (
        ("shift" if setup.rule.parameter is Parameter.SHIFT else "scale", setup.quant_count, inputs.quant),
        ("slope", setup.slope_count, inputs.slope),
        ("row_max_in", setup.fields.row_max_init, inputs.row_max_in),
    ):
        if wanted and found is None:
            raise InputError(f"the key {key!r} is missing")
    return inputs


def _brief(rows: list[list[Any]]) -> Any:
    """The shortest form that `_fitted` reads the same."""
    if any(row != rows[0] for row in rows):
        return rows
    return rows[0] if any(item != rows[0][0] for item in rows[0]) else rows[0][0]


def write_inputs(setup: Setup, inputs: Inputs) -> Entry:
    entry: Entry = {}
    rule, fp19 = setup.rule, Numbers("", DataType.TF32, False)
    if (quant := inputs.quant) is not None:
        if not words.valid_quant(rule, quant).all():
            entry["quant"] = [[f"0x{word:X}" for word in row] for row in quant.tolist()]
        elif rule.parameter is Parameter.SHIFT:
            entry["shift"] = words.shifts(quant).tolist()
        else:
            entry["scale"] = fp19.write(quant.astype(np.uint32))
            if (offsets := words.offsets(rule, quant)).any():
                entry["offset"] = offsets.tolist()
    if (slope := inputs.slope) is not None:
        if words.valid_slopes(slope).all():
            entry["slope"] = words.slopes(slope).tolist()
        else:
            entry["slope"] = [[f"0x{word:X}" for word in row] for row in slope.tolist()]
    if inputs.row_max_in is not None:
        entry["row_max_in"] = Numbers("", setup.type_of(Destination.ROW_MAX), False).write(
            inputs.row_max_in.T
        )
    return {key: _brief(rows) for key, rows in entry.items()}
