"""Post-processing cases in case files. docs/postprocess.md lists the keys."""

from pathlib import Path
from typing import Annotated, Any

import numpy as np
from msgspec.structs import replace

from ....errors import InputError
from ....numerics.rng import Stream
from ....numerics.sums import Arithmetic
from ....product.numbers import Numbers
from ....product.product import Operands
from ....suite.edition import Edition
from ....suite.record import Entry
from ....userfile.schema import Between, Named, fields_of, integer
from ...matmul.case import executed
from ...matmul.casefile import entries as products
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
_DATA = ("p", "family", "quant", "scale", "offset", "shift", "slope", "row_max_in", *map(role_key, Role))
_NUMBERED = Named(numbered=True)


class PostEntry(products.MatmulEntry, kw_only=True):
    """Unlike a name, the number of a mode, a ReLU or a rounding may be reserved."""

    mode: Annotated[int, Between(0, 63)] | Annotated[QuantMode, _NUMBERED]
    relu: Annotated[int, Between(0, 7)] | Annotated[ReluMode, _NUMBERED] = 0
    rounding: Annotated[int, Between(0, 7)] | Annotated[RMode, _NUMBERED] = 0
    group_width: Annotated[int, Between(0, MAX_DIMENSION)] | None = None
    group_code: Annotated[int, Between(0, 15)] | None = None
    saturate: bool | None = None
    row_max: bool | None = None
    group_max: bool | None = None
    row_max_init: bool | None = None
    max_abs: bool | None = None
    quant: Any = None
    scale: Any = None
    offset: Any = None
    shift: Any = None
    slope: Any = None
    row_max_in: Any = None
    p: Any = None
    accumulator: Annotated[DataType, Named(names=[dtype.name for dtype in ACCUMULATORS])] | None = None
    flags: Annotated[int, Between(0, 31)] = 0
    d_spare: Annotated[int, Between(-9, 9)] = 0
    defect: Annotated[str, Named(names=DEFECTS)] | None = None


def from_entry(name: str, entry: PostEntry, folder: Path, edition: Edition) -> PostCase:
    fields = _fields(entry)
    data = {key: typed for key in _DATA if (typed := getattr(entry, key)) is not None}
    if entry.defect and data:
        raise InputError(products.NO_DATA)
    if "p" in data:
        form, operands = _carrier(entry, fields, folder, revision_named(edition.revision))
    elif entry.function is None or entry.accumulator is not None:
        raise InputError("give p, as rows like [[1, 2]], or a function and its types with no accumulator")
    else:
        product = products.from_entry(name, replace(entry, defect=None, cctrl=0), folder, edition)
        form, operands = product.form, product.operands
    setup = Setup(replace(form, cctrl=entry.cctrl), fields, entry.flags, entry.d_spare, entry.defect)
    tag, note = products.GIVEN
    name = setup.id(f"postprocess/custom/{name}", entry.defect or tag)
    if entry.defect:
        return build(name, entry.defect, note, setup, *plain_data(setup))
    drawn = Inputs()
    if "p" not in data:
        p = setup.form.product(operands).result(Arithmetic.PTO)
        drawn = fitted_inputs(setup, p, Stream(name, edition.seed))
    return build(name, tag, note, setup, operands, read_inputs(data, setup, drawn, folder))


def _fields(entry: PostEntry) -> PostFields:
    if entry.group_width is not None and entry.group_code is not None:
        raise InputError("give either group_width or group_code")
    code, initial = entry.group_code or group_code(entry.group_width or 0), entry.row_max_in is not None
    switches: dict[str, Any] = {"group_max": code > 0, "row_max": initial, "row_max_init": initial}
    switches |= {key: getattr(entry, key) for key in _SWITCHES if getattr(entry, key) is not None}
    return PostFields(int(entry.mode), int(entry.relu), code, rounding=int(entry.rounding), **switches)


def _carrier(entry: PostEntry, fields: PostFields, folder: Path, revision: Revision) -> tuple[Form, Operands]:
    for field in fields_of(products.MatmulEntry):
        if field.name not in ("k", "cctrl") and getattr(entry, field.name) != field.default:
            raise InputError(f"p stands for the whole product, so leave out the key {field.name!r}")
    accumulator = rule_of(fields).accumulators[0] if entry.accumulator is None else entry.accumulator
    p = np.atleast_2d(Numbers("p", accumulator, False).read(entry.p, folder))
    if len(p) > 32:
        raise InputError(f"p has {len(p)} rows, and one PE has at most 32")
    form = carrier_form(revision, accumulator, len(p), p.shape[1], integer(entry.k or 1, "k", 1, 4096))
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
