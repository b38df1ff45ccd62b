"""Matmul cases in case files. docs/case-files.md lists the keys."""

from pathlib import Path
from typing import Any

import numpy as np
from msgspec.structs import replace

from ....errors import InputError
from ....numerics.formats import Codes
from ....numerics.rng import Stream
from ....product.outline import SCALE_OF
from ....product.product import Operands
from ....suite.edition import Edition
from ....suite.record import Entry
from ....userfile import reading as userfile
from ....userfile.names import choose, member
from ...spec.messages import DataType, Function, Layout, Role
from ...spec.reasons import why_rejected
from ...spec.revisions import revision_named
from ...spec.rules import FUNCTIONS, MAX_DIMENSION, ROLES, Placement, classify_codes, placements
from ..case import MatmulCase, case_id, executed, rejected
from ..form import Form
from ..generators.defects import DEFECTS
from ..generators.families import FAMILIES
from ..legality import problem
from ..tiles import role_key
from .numbers import Numbers

GIVEN = "given", "Data from a case file."
_FLAGS = ("trans_a", "trans_b", "cscale", "omit_right", "nan_prior")
_COUNTS = {"extra_rows": 32768, "spare": 9, "extra_columns": 32768, "cctrl": 3}
KEYS = (
    *(
        "function",
        "left",
        "right",
        "m",
        "n",
        "k",
        "shape",
        "placement",
        "shared",
        "layout",
        "family",
        "defect",
    ),
    *_FLAGS,
    *_COUNTS,
    *map(role_key, ROLES),
)


def from_entry(name: str, entry: Entry, folder: Path, edition: Edition) -> MatmulCase:
    for key in entry:
        if key.strip().lower() in ("d", "expect", "expected", "result"):
            raise InputError(f"tilecert computes the result, so leave out the key {key!r}")
    given = userfile.fields(entry, KEYS, required=("function", "left"))
    form = replace(_unsized(given), revision=revision_named(edition.revision))
    data: Operands = {}
    for role in ROLES:
        if (key := role_key(role)) in given:
            if role not in form.roles:
                raise InputError(
                    f"{form.function.name} with {form.left.name} × {form.right.name} takes no {key}"
                )
            data[role] = numbers_of(form, role).read(given[key], folder)
    form = replace(form, **stated_sizes(given, form, data))
    if why := problem(form):
        raise InputError(why)
    group = f"matmul/custom/{name}"
    if "defect" in given:
        return _defective(group, given, form, bool(data))
    data = {role: fitted(role, codes, form) for role, codes in data.items()}
    if data and "family" not in given:
        for role in set(form.roles) - data.keys():
            raise InputError(f"{role_key(role)} is missing; give it, or a family to draw it from")
        return executed(case_id(group, GIVEN[0], form), *GIVEN, form, data)
    tag = choose(userfile.text(given.get("family", "exact"), "family"), FAMILIES, "family")
    if not FAMILIES[tag].suits(form):
        suited = ", ".join(other for other, family in FAMILIES.items() if family.suits(form))
        raise InputError(f"the family {tag} has no data for {form.left.name}; choose from {suited}")
    its_id = case_id(group, tag, form)
    return executed(
        its_id, tag, FAMILIES[tag].note, form, FAMILIES[tag].make(form, Stream(its_id, edition.seed)) | data
    )


def numbers_of(form: Form, role: Role) -> Numbers:
    return Numbers(role_key(role), form.type_of(role), role in SCALE_OF.values())


def _unsized(given: dict[str, Any]) -> Form:
    function = member(Function, userfile.text(given["function"], "function"), "function")
    left = member(DataType, userfile.text(given["left"], "left"), "type")
    right = member(DataType, userfile.text(given.get("right", left.name), "right"), "type")
    count = userfile.integer(given.get("shared", 0), "shared", 0, 4)
    if not classify_codes(function, left, right, count).legal:
        raise InputError(why_rejected(function, left, right, count))
    placement = placements(function, left, right)[count]
    if "placement" in given:
        named = member(Placement, userfile.text(given["placement"], "placement"), "placement")
        if "shared" in given and named is not placement:
            raise InputError(f"shared: {count} means {placement}, but the placement is {named}")
        placement = named
    layout = member(Layout, userfile.text(given["layout"], "layout"), "layout") if "layout" in given else None
    if layout is Layout.ROW_MAJOR:
        raise InputError("the layout is CUBE_M16 or CUBE_M32")
    switches: dict[str, Any] = {"cscale": "c_scale" in given}
    switches |= {key: userfile.flag(given[key], key) for key in _FLAGS if key in given}
    switches |= {
        key: userfile.integer(given[key], key, 0, most) for key, most in _COUNTS.items() if key in given
    }
    return Form(function, left, right, placement=placement, layout=layout, **switches)


def stated_sizes(given: dict[str, Any], form: Form, data: Operands) -> dict[str, int]:
    """M, N and K as stated or, failing that, as the matrices have them."""
    sizes = {"m": 1} if FUNCTIONS[form.function].gemv else {}
    for role, names in ((Role.B, "kn"), (Role.A, "mk")):
        if role in data and data[role].ndim == 2:
            sizes |= dict(zip(names, data[role].shape, strict=True))
    stated = {name: given[name] for name in "mnk" if name in given}
    if "shape" in given:
        if stated or len(userfile.items(given["shape"])) != 3:
            raise InputError("give either shape, as [M, N, K], or m, n and k")
        stated = dict(zip("mnk", given["shape"], strict=True))
    sizes |= {name: userfile.integer(size, name, 1, MAX_DIMENSION) for name, size in stated.items()}
    for name in "mnk":
        if name not in sizes:
            matrix = "b" if name == "n" else "a"
            raise InputError(f"the key {name!r} is missing; give it, or give {matrix} as rows, like [[1, 2]]")
    return sizes


def fitted(role: Role, codes: Codes, form: Form) -> Codes:
    """One number fills the operand, and a flat list stands for a single row or column."""
    shape = form.shape_of(role)
    if codes.ndim == 0:
        return np.full(shape, codes)
    if codes.shape != shape and not (min(shape) == 1 and codes.shape == (max(shape),)):
        sizes = f"M = {form.m}, N = {form.n} and K = {form.k}"
        raise InputError(f"{role_key(role)} has shape {codes.shape}, but {sizes} call for {shape}")
    return np.ascontiguousarray(codes.reshape(shape))


def _defective(group: str, given: dict[str, Any], form: Form, has_data: bool) -> MatmulCase:
    defect = choose(userfile.text(given["defect"], "defect"), DEFECTS, "defect")
    if has_data or "family" in given:
        raise InputError("a case with a defect is rejected before any data is read, so it takes none")
    case = rejected(case_id(group, defect, form), defect, form)
    if case is None:
        raise InputError(f"the defect {defect} ({DEFECTS[defect].why}) cannot be put into this case")
    return case


def to_entry(case: MatmulCase) -> Entry:
    form = case.form
    entry: Entry = {"function": form.function.name, "left": form.left.name, "right": form.right.name}
    entry |= {"m": form.m, "n": form.n, "k": form.k}
    if form.placement is not Placement.LOCAL:
        entry["placement"] = form.placement.value
    if form.layout:
        entry["layout"] = form.layout.name
    entry |= {key: getattr(form, key) for key in (*_FLAGS, *_COUNTS) if getattr(form, key)}
    if case.faults:
        return entry | {"defect": case.tag}
    for role, codes in case.operands.items():
        rows = numbers_of(form, role).write(codes)
        entry[role_key(role)] = rows[0][0] if (codes == codes[0, 0]).all() else rows
    return entry
