"""Matmul cases in case files. docs/case-files.md lists the keys."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from ....errors import InputError
from ....numerics.formats import Codes
from ....numerics.rng import Stream
from ....product.numbers import Numbers
from ....product.outline import SCALE_OF
from ....product.product import Operands
from ....suite.edition import Edition
from ....suite.record import Entry
from ....userfile.names import choose
from ....userfile.schema import Between, Named, written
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

GIVEN = "given", "Data from a case file."
NO_DATA = "a case with a defect is rejected before any data is read, so it takes none"
TypeName = Annotated[DataType, Named("type", numbered=True)]
Size = Annotated[int, Between(1, MAX_DIMENSION)]
_SWITCHES = ("trans_a", "trans_b", "omit_right", "nan_prior", "extra_rows", "spare", "extra_columns", "cctrl")


class ProductEntry(Struct, kw_only=True):
    """The keys that the suites of PTO's products share."""

    function: Annotated[Function, Named(numbered=True)] | None = None
    left: TypeName | None = None
    right: TypeName | None = None
    m: Size | None = None
    n: Size | None = None
    k: Size | None = None
    shape: Annotated[tuple[Size, Size, Size], Named("[M, N, K]")] | None = None
    cscale: bool | None = None
    family: str | None = None
    a: Any = None
    b: Any = None
    c: Any = None
    bias: Any = None
    a_scale: Any = None
    b_scale: Any = None
    c_scale: Any = None

    def unsized(self) -> Form:
        if self.function is None or self.left is None:
            raise InputError(f"the key {'function' if self.function is None else 'left'!r} is missing")
        right = self.left if self.right is None else self.right
        cscale = self.c_scale is not None if self.cscale is None else self.cscale
        return Form(self.function, self.left, right, cscale=cscale)

    def sized(self, form: Form, folder: Path, problem: Callable[[Form], str | None]) -> tuple[Form, Operands]:
        """Give the form with its sizes, and the operands that are given: all, unless a family is named."""
        data: Operands = {}
        for role in ROLES:
            if (typed := getattr(self, key := role_key(role))) is not None:
                if role not in form.roles:
                    raise InputError("{} with {} × {} takes no {}".format(*written(form.signature), key))
                data[role] = numbers_of(form, role).read(typed, folder)
        form = replace(form, **self._sizes(form, data))
        if why := problem(form):
            raise InputError(why)
        data = {role: _fitted(role, codes, form) for role, codes in data.items()}
        for role in form.roles if data and not self.family else ():
            if role not in data:
                raise InputError(f"{role_key(role)} is missing; give it, or a family to draw it from")
        return form, data

    def _sizes(self, form: Form, data: Operands) -> dict[str, int]:
        """M, N and K as stated or, failing that, as the matrices have them."""
        sizes = {"m": 1} if FUNCTIONS[form.function].gemv else {}
        for role, names in ((Role.B, "kn"), (Role.A, "mk")):
            if role in data and data[role].ndim == 2:
                sizes |= dict(zip(names, data[role].shape, strict=True))
        if self.shape and (self.m or self.n or self.k):
            raise InputError("give either shape, as [M, N, K], or m, n and k")
        for name, stated in zip("mnk", self.shape or (self.m, self.n, self.k), strict=True):
            if stated:
                sizes[name] = stated
            elif name not in sizes:
                matrix = "b" if name == "n" else "a"
                raise InputError(f"the key {name!r} is missing; give it, or {matrix} as rows, like [[1, 2]]")
        return sizes


class MatmulEntry(ProductEntry, kw_only=True):
    placement: Placement | None = None
    shared: Annotated[int, Between(0, 4)] | None = None
    layout: Annotated[Layout, Named(numbered=True)] | None = None
    defect: Annotated[str, Named(names=DEFECTS)] | None = None
    trans_a: bool = False
    trans_b: bool = False
    omit_right: bool = False
    nan_prior: bool = False
    extra_rows: Annotated[int, Between(0, 32768)] = 0
    spare: Annotated[int, Between(0, 9)] = 0
    extra_columns: Annotated[int, Between(0, 32768)] = 0
    cctrl: Annotated[int, Between(0, 3)] = 0


def from_entry(name: str, entry: MatmulEntry, folder: Path, edition: Edition) -> MatmulCase:
    if entry.defect and (entry.family or any(getattr(entry, role_key(role)) is not None for role in ROLES)):
        raise InputError(NO_DATA)
    form, data = entry.sized(
        replace(_placed(entry), revision=revision_named(edition.revision)), folder, problem
    )
    group = f"matmul/custom/{name}"
    if defect := entry.defect:
        if case := rejected(case_id(group, defect, form), defect, form):
            return case
        raise InputError(f"the defect {defect} ({DEFECTS[defect].why}) cannot be put into this case")
    if data and not entry.family:
        return executed(case_id(group, GIVEN[0], form), *GIVEN, form, data)
    tag = choose(entry.family or "exact", FAMILIES, "family")
    if not FAMILIES[tag].suits(form):
        suited = ", ".join(other for other, family in FAMILIES.items() if family.suits(form))
        raise InputError(f"the family {tag} has no data for {form.left.name}; choose from {suited}")
    name = case_id(group, tag, form)
    drawn = FAMILIES[tag].make(form, Stream(name, edition.seed))
    return executed(name, tag, FAMILIES[tag].note, form, drawn | data)


def numbers_of(form: Form, role: Role) -> Numbers:
    return Numbers(role_key(role), form.type_of(role), role in SCALE_OF.values())


def _placed(entry: MatmulEntry) -> Form:
    form, count = entry.unsized(), entry.shared or 0
    if not classify_codes(*form.signature, count).legal:
        raise InputError(why_rejected(*form.signature, count))
    placement = placements(*form.signature)[count]
    if entry.shared is not None and entry.placement not in (None, placement):
        raise InputError(f"shared: {count} means {placement}, but the placement is {entry.placement}")
    if entry.layout is Layout.ROW_MAJOR:
        raise InputError("the layout is CUBE_M16 or CUBE_M32")
    switches = {key: getattr(entry, key) for key in _SWITCHES}
    return replace(form, placement=entry.placement or placement, layout=entry.layout, **switches)


def _fitted(role: Role, codes: Codes, form: Form) -> Codes:
    """One number fills the operand, and a flat list stands for a single row or column."""
    shape = form.shape_of(role)
    if codes.ndim == 0:
        return np.full(shape, codes)
    if codes.shape != shape and not (min(shape) == 1 and codes.shape == (max(shape),)):
        sizes = f"M = {form.m}, N = {form.n} and K = {form.k}"
        raise InputError(f"{role_key(role)} has shape {codes.shape}, but {sizes} call for {shape}")
    return np.ascontiguousarray(codes.reshape(shape))


def written_operands(form: Form, operands: Operands) -> Entry:
    """An operand whose elements are all alike is written as one number."""
    entry = {}
    for role, codes in operands.items():
        write = numbers_of(form, role).write
        entry[role_key(role)] = write(codes[:1, :1])[0][0] if (codes == codes[0, 0]).all() else write(codes)
    return entry


def to_entry(case: MatmulCase) -> Entry:
    form = case.form
    entry: Entry = {"function": form.function.name, "left": form.left.name, "right": form.right.name}
    entry |= {"m": form.m, "n": form.n, "k": form.k}
    if form.placement is not Placement.LOCAL:
        entry["placement"] = form.placement.value
    if form.layout:
        entry["layout"] = form.layout.name
    entry |= {key: getattr(form, key) for key in ("cscale", *_SWITCHES) if getattr(form, key)}
    if case.faults:
        return entry | {"defect": case.tag}
    return entry | written_operands(form, case.operands)
