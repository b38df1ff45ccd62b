"""Smaller and plainer variants of a vector. Each is a valid vector with its own golden result."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from ....product.product import Operands
from ....product.search import cuts, plainer_values
from ...spec.messages import Function, Role
from ...spec.rules import FUNCTIONS, Placement, scale_rule
from ..case import MatmulCase, case_id, executed, rejected
from ..casefile.entries import GIVEN
from ..form import Form
from ..generators.data import SIDES, plain, plain_code
from ..legality import problem

_GROUP = "matmul/shrunk"
_AXES = {
    "m": {Role.A: 0, Role.A_SCALE: 0, Role.C: 0, Role.C_SCALE: 0},
    "n": {Role.B: 1, Role.B_SCALE: 1, Role.C: 1, Role.BIAS: 1},
    "k": {Role.A: 1, Role.A_SCALE: 1, Role.B: 0, Role.B_SCALE: 0},
}
_FEATURES = {
    "trans_a": "TransA",
    "trans_b": "TransB",
    "cscale": "CScale",
    "omit_right": "B's type omitted",
    "extra_rows": "extra rows in Shared tiles",
    "spare": "spare capacity",
    "layout": "a Local layout that is given",
    "extra_columns": "a wider pitch",
    "cctrl": "CCTRL",
    "nan_prior": "NaN in D before",
}


def simpler(case: MatmulCase) -> Iterator[MatmulCase]:
    if case.faults:
        forms = [*_plainer_forms(case.form)]
        forms += [
            replace(case.form, **{axis: len(kept)})
            for axis in _AXES
            for kept in cuts(getattr(case.form, axis), False)
        ]
        for form in forms:
            if problem(form) is None and (
                variant := rejected(case_id(_GROUP, case.tag, form), case.tag, form)
            ):
                yield variant
        return
    for form, operands in _variants(case.form, case.operands):
        if problem(form) is None:
            yield executed(case_id(_GROUP, GIVEN[0], form), *GIVEN, form, operands)


def _variants(form: Form, operands: Operands) -> Iterator[tuple[Form, Operands]]:
    for plainer in _plainer_forms(form):
        if problem(plainer) is None:
            yield plainer, {role: operands[role] for role in plainer.roles}
    for axis in _AXES:
        for kept in cuts(getattr(form, axis), True):
            yield cut(form, operands, axis, kept)
    for role, codes in plain(form).items():
        for changed in plainer_values(operands[role], int(codes.flat[0]), role in SIDES):
            yield form, operands | {role: changed}
    # The type of a side whose values are all one may not matter either.
    for field, role, other in (("right", Role.B, form.left), ("left", Role.A, form.right)):
        ones = (operands[role] == plain_code(form.type_of(role), role)).all()
        if form.left is not form.right and ones:
            same = replace(form, **{field: other})
            own = (role, Role(role + 1))
            yield same, {r: codes if r in own else operands[r] for r, codes in plain(same).items()}


def features(form: Form) -> Iterator[tuple[str, Form]]:
    """Give each feature of the form in words, with the form that lacks it. That may be illegal."""
    default, rule = Form(*form.signature), FUNCTIONS[form.function]
    for field, words in _FEATURES.items():
        if getattr(form, field):
            yield words, replace(form, **{field: getattr(default, field)})
    if form.placement is Placement.SHARED_AB:
        yield "a Shared A", replace(form, placement=Placement.SHARED_B)
    if form.placement is not Placement.LOCAL:
        yield "a Shared source", replace(form, placement=Placement.LOCAL)
    addend = "an ACC function" if rule.addend is Role.C else "a BIAS function"
    for bits, words in ((3, addend), (4, "an MX function"), (16, "a TGEMV function")):
        if form.function & bits:
            function = Function(form.function & ~bits)
            yield words, replace(form, function=function, cscale=form.cscale and FUNCTIONS[function].cscale)


def _plainer_forms(form: Form) -> Iterator[Form]:
    default = Form(*form.signature, form.m, form.n, form.k, revision=form.revision)
    if default != form:
        yield default
    yield from (plainer for _, plainer in features(form))


def cut(form: Form, operands: Operands, axis: str, kept: NDArray[np.intp]) -> tuple[Form, Operands]:
    result = dict(operands)
    for role, dimension in _AXES[axis].items():
        if role in operands:
            indices = kept
            if axis == "k" and role not in SIDES:
                rule = scale_rule(form.function, form.left if role is Role.A_SCALE else form.right)
                assert rule is not None
                indices = kept[:: rule.group_size] // rule.group_size
            result[role] = np.ascontiguousarray(operands[role].take(indices, dimension))
    return replace(form, **{axis: len(kept)}), result
