"""Post-processing cases in case files. docs/postprocess.md lists the keys."""

from pathlib import Path
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from ... import userfile
from ...edition import Edition
from ...errors import InputError
from ...names import choose, member
from ...numerics.formats import Codes
from ...numerics.sums import Arithmetic
from ...rng import Stream
from ...suite import Entry
from ..matmul.case import executed
from ..matmul.casefile import entries as products
from ..matmul.casefile.numbers import Numbers
from ..matmul.form import Form
from ..matmul.tiles import role_key
from ..messages import DataType, Role
from ..product import Operands, Product
from ..revisions import Revision, revision_named
from ..rules import MAX_DIMENSION
from . import words
from .case import PostCase, build
from .defects import DEFECTS
from .generators.recipe import fitted_inputs, plain_data
from .messages import PostFields, QuantMode, ReluMode, RMode
from .modes import ACCUMULATORS, GROUP_WIDTHS, MODES, Parameter, mode_name, rule_of
from .oracle import group_code
from .result import Destination, Inputs
from .setup import Setup
from .sums import carrier_form, carrying, is_carried
from .words import ParameterWords

_SWITCHES = ("saturate", "row_max", "group_max", "row_max_init", "max_abs")
_FIELDS = ("mode", "relu", "rounding", "group_width", "group_code", *_SWITCHES)
_PARAMETERS = ("quant", "scale", "offset", "shift", "slope", "row_max_in")
_KEYS = (*_FIELDS, *_PARAMETERS, "p", "accumulator", "flags", "d_spare", "cctrl", "defect")
_DATA = ("p", "family", *_PARAMETERS, *map(role_key, Role))


def from_entry(name: str, entry: Entry, folder: Path, edition: Edition) -> PostCase:
    for key in entry:
        if key.strip().lower() in ("d", "expect", "expected", "result"):
            raise InputError(f"tilecert computes the result, so leave out the key {key!r}")
    given = userfile.fields(entry, (*_KEYS, *products.KEYS), required=("mode",))
    fields = _fields(given)
    defect = (
        choose(userfile.text(given["defect"], "defect"), DEFECTS, "defect") if "defect" in given else None
    )
    if defect and given.keys() & _DATA:
        raise InputError("a case with a defect is rejected before any data is read, so it takes none")
    rest = {key: value for key, value in given.items() if key not in _KEYS}
    if "p" in given:
        form, operands = _carrier(given, rest, fields, folder, revision_named(edition.revision))
    elif "function" not in given or "accumulator" in given:
        raise InputError("give p, as rows like [[1, 2]], or a function and its types with no accumulator")
    else:
        product = products.from_entry(name, rest, folder, edition)
        form, operands = product.form, product.operands
    flags = userfile.integer(given.get("flags", 0), "flags", 0, 31)
    d_spare = userfile.integer(given.get("d_spare", 0), "d_spare", -9, 9)
    form = replace(form, cctrl=userfile.integer(given.get("cctrl", 0), "cctrl", 0, 3))
    setup = Setup(form, fields, flags, d_spare, defect)
    tag, note = products.GIVEN
    its_id = setup.id(f"postprocess/custom/{name}", defect or tag)
    if defect:
        return build(its_id, defect, note, setup, *plain_data(setup))
    drawn = Inputs()
    if "p" not in given:
        p = Product(*form.signature, operands).result(Arithmetic.PTO)
        drawn = fitted_inputs(setup, p, Stream(its_id, edition.seed))
    return build(its_id, tag, note, setup, operands, _inputs(given, setup, drawn, folder))


def _code(given: dict[str, Any], key: str, kind: type[QuantMode | ReluMode | RMode], most: int) -> int:
    """By name or number. Unlike a name, a number may be reserved."""
    typed = userfile.text(given.get(key, 0), key)
    return userfile.integer(typed, key, 0, most) if typed[:1].isdecimal() else int(member(kind, typed, key))


def _fields(given: dict[str, Any]) -> PostFields:
    if "group_width" in given and "group_code" in given:
        raise InputError("give either group_width or group_code")
    code = userfile.integer(given.get("group_code", 0), "group_code", 0, 15)
    code = code or group_code(userfile.integer(given.get("group_width", 0), "group_width", 0, MAX_DIMENSION))
    initial = "row_max_in" in given
    switches: dict[str, Any] = {"group_max": code > 0, "row_max": initial, "row_max_init": initial}
    switches |= {key: userfile.flag(given[key], key) for key in _SWITCHES if key in given}
    codes = _code(given, "mode", QuantMode, 63), _code(given, "relu", ReluMode, 7)
    return PostFields(*codes, code, rounding=_code(given, "rounding", RMode, 7), **switches)


def _carrier(
    given: dict[str, Any], rest: Entry, fields: PostFields, folder: Path, revision: Revision
) -> tuple[Form, Operands]:
    for key in sorted(rest.keys() - {"k"}):
        raise InputError(f"p stands for the whole product, so leave out the key {key!r}")
    usual = rule_of(fields).accumulators[0].name
    typed = userfile.text(given.get("accumulator", usual), "accumulator")
    accumulator = DataType[choose(typed, (dtype.name for dtype in ACCUMULATORS), "accumulator")]
    p = np.atleast_2d(Numbers("p", accumulator, False).read(given["p"], folder))
    if len(p) > 32:
        raise InputError(f"p has {len(p)} rows, and one PE has at most 32")
    form = carrier_form(
        revision, accumulator, len(p), p.shape[1], userfile.integer(rest.get("k", 1), "k", 1, 4096)
    )
    return form, carrying(form, p)


def _typed_words(given: object, key: str) -> ParameterWords:
    rows = userfile.items(given)
    rows = rows if rows and all(isinstance(row, list) for row in rows) else [rows]
    if len({len(row) for row in rows}) > 1:
        raise InputError(f"{key} takes a word, a list of words, or rows of equal length")
    return np.array([[userfile.integer(word, key, 0, 2**64 - 1) for word in row] for row in rows], np.uint64)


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
    typed = [str(item).strip().lower() for row in userfile.items(given) for item in userfile.items(row)]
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


def _inputs(given: dict[str, Any], setup: Setup, drawn: Inputs, folder: Path) -> Inputs:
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


def _parameter_entries(setup: Setup, inputs: Inputs) -> Entry:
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


def to_entry(case: PostCase) -> Entry:
    setup, fields, form = case.setup, case.setup.fields, case.setup.form
    entry: Entry = {"mode": mode_name(fields.mode) if fields.mode in MODES else fields.mode}
    if fields.relu:
        entry["relu"] = ReluMode(fields.relu).name if fields.relu < len(ReluMode) else fields.relu
    if fields.rounding:
        entry["rounding"] = RMode(fields.rounding).name
    if fields.group_code:
        assigned = fields.group_code < len(GROUP_WIDTHS)
        entry |= (
            {"group_width": GROUP_WIDTHS[fields.group_code]}
            if assigned
            else {"group_code": fields.group_code}
        )
    initial = fields.row_max_init and not setup.defect
    implied = {"group_max": fields.group_code > 0, "row_max": initial, "row_max_init": initial}
    entry |= {
        key: getattr(fields, key) for key in _SWITCHES if getattr(fields, key) != implied.get(key, False)
    }
    entry |= {key: getattr(setup, key) for key in ("flags", "d_spare", "defect") if getattr(setup, key)}
    operands, inputs = plain_data(setup) if setup.defect else case.data
    if is_carried(form, operands):
        if setup.accumulator is not setup.rule.accumulators[0]:
            entry["accumulator"] = setup.accumulator.name
        if form.k > 1:
            entry["k"] = form.k
        if form.cctrl:
            entry["cctrl"] = form.cctrl
        entry["p"] = Numbers("p", setup.accumulator, False).write(operands[Role.C])
    else:
        entry |= products.to_entry(executed(case.id, case.tag, case.note, form, operands))
    if setup.defect:
        return {key: value for key, value in entry.items() if key not in _DATA}
    return entry | _parameter_entries(setup, inputs)
