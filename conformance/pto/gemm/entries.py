"""Gemm cases in case files. docs/gemm.md lists the keys."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from ...errors import InputError
from ...product.data.families import FAMILIES
from ...product.product import Operands
from ...suite.record import Entry
from ...userfile import reading as userfile
from ...userfile.names import choose, member
from ..matmul.casefile.entries import fitted, numbers_of, stated_sizes
from ..matmul.form import Form
from ..matmul.tiles import role_key
from ..spec.messages import DataType, Function
from ..spec.reasons import why_rejected
from ..spec.rules import FUNCTIONS, ROLES, cscale_allowed, result_type
from . import case as cases
from .case import GIVEN, GemmCase

MAX_ELEMENTS = 2**24
"""Of A, B and D together, so that a process stays under 1 GB."""
_KEYS = (
    "function",
    "left",
    "right",
    "m",
    "n",
    "k",
    "shape",
    "cscale",
    "family",
    "seed",
    *map(role_key, ROLES),
)


def problem(form: Form) -> str | None:
    """Say why no vector can have this form; None if one can."""
    result, (m, n, k) = result_type(*form.signature), form.sizes
    if result is None:
        return why_rejected(*form.signature, 0)
    if FUNCTIONS[form.function].gemv and m != 1:
        return f"{form.function.name} needs M = 1"
    if form.cscale and not cscale_allowed(form.function, result):
        return "CScale needs TMATMUL_ACC or TMATMUL_MX_ACC in FP32"
    if (count := m * k + k * n + m * n) > MAX_ELEMENTS:
        return f"A, B and D have {count} elements together; the limit is {MAX_ELEMENTS}"
    return None


def from_entry(name: str, entry: Entry, folder: Path, seed: int) -> GemmCase:
    given = userfile.fields(entry, _KEYS, required=("function", "left"))
    form = _checked(_unsized(given))
    data: Operands = {}
    for role in ROLES:
        if (key := role_key(role)) in given:
            if role not in form.roles:
                raise InputError("{} with {} × {} takes no {}".format(*(x.name for x in form.signature), key))
            data[role] = numbers_of(form, role).read(given[key], folder)
    form = _checked(replace(form, **stated_sizes(given, form, data)))
    data = {role: fitted(role, codes, form) for role, codes in data.items()}
    group = f"gemm/custom/{name}"
    if data and "family" not in given:
        for role in set(form.roles) - data.keys():
            raise InputError(f"{role_key(role)} is missing; give it, or a family to draw it from")
        return cases.given(group, form, data)
    suited = [tag for tag, family in FAMILIES.items() if family.suits(form.outline)]
    tag = choose(
        userfile.text(given.get("family", "exact"), "family"), suited, f"family for {form.left.name}"
    )
    seed = userfile.integer(given["seed"], "seed", -(2**63), 2**64) if "seed" in given else seed
    if data:
        return cases.given(group, form, cases.family_operands(tag, form, seed) | data)
    return cases.drawn(group, tag, form, seed)


def _unsized(given: dict[str, Any]) -> Form:
    function = member(Function, userfile.text(given["function"], "function"), "function")
    left = member(DataType, userfile.text(given["left"], "left"), "type")
    right = member(DataType, userfile.text(given.get("right", left.name), "right"), "type")
    cscale = userfile.flag(given["cscale"], "cscale") if "cscale" in given else "c_scale" in given
    return Form(function, left, right, cscale=cscale)


def _checked(form: Form) -> Form:
    if why := problem(form):
        raise InputError(why)
    return form


def to_entry(case: GemmCase) -> Entry:
    form = case.form
    entry: Entry = {"function": form.function.name, "left": form.left.name, "right": form.right.name}
    entry["shape"] = list(form.sizes)
    if form.cscale:
        entry["cscale"] = True
    if case.tag != GIVEN:
        return entry | {"family": case.tag, "seed": case.seed}
    for role, codes in case.product.operands.items():
        number = numbers_of(form, role)
        uniform = (codes == codes[0, 0]).all()
        entry[role_key(role)] = number.write(codes[:1, :1])[0][0] if uniform else number.write(codes)
    return entry
