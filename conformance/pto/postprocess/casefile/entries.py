"""Post-processing cases in case files. docs/postprocess.md lists the keys."""

from pathlib import Path
from typing import Any

import numpy as np
from msgspec.structs import replace

from ....errors import InputError
from ....numerics.rng import Stream
from ....numerics.sums import Arithmetic
from ....product.product import Operands
from ....suite.edition import Edition
from ....suite.record import Entry
from ....userfile import reading as userfile
from ....userfile.names import choose, member
from ...matmul.case import executed
from ...matmul.casefile import entries as products
from ...matmul.casefile.numbers import Numbers
from ...matmul.form import Form
from ...matmul.tiles import role_key
from ...spec.messages import DataType, Role
from ...spec.revisions import Revision, revision_named
from ...spec.rules import MAX_DIMENSION
from ..cases.case import PostCase, build
from ..cases.defects import DEFECTS
from ..cases.setup import Setup
from ..cases.sums import carrier_form, carrying, is_carried
from ..generators.recipe import fitted_inputs, plain_data
from ..messages import PostFields, QuantMode, ReluMode, RMode
from ..oracle import group_code
from ..rules.modes import ACCUMULATORS, GROUP_WIDTHS, MODES, mode_name, rule_of
from ..rules.result import Inputs
from .parameters import read_inputs, write_inputs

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
        p = form.product(operands).result(Arithmetic.PTO)
        drawn = fitted_inputs(setup, p, Stream(its_id, edition.seed))
    return build(its_id, tag, note, setup, operands, read_inputs(given, setup, drawn, folder))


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
    return entry | write_inputs(setup, inputs)
