"""Gemm cases in case files. docs/gemm.md lists the keys."""

from pathlib import Path
from typing import Annotated

from ...errors import InputError
from ...product.data.families import FAMILIES
from ...suite.edition import Edition
from ...suite.record import Entry
from ...userfile.names import choose
from ...userfile.schema import Between
from ..matmul.casefile.entries import ProductEntry, written_operands
from ..matmul.form import Form
from ..spec.reasons import why_rejected
from ..spec.rules import FUNCTIONS, cscale_allowed, result_type
from . import case as cases
from .case import GIVEN, GemmCase

MAX_ELEMENTS = 2**24
"""Of A, B and D together, so that a process stays under 1 GB."""


class GemmEntry(ProductEntry, kw_only=True):
    seed: Annotated[int, Between(high=2**64)] = 0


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


def from_entry(name: str, entry: GemmEntry, folder: Path, _: Edition) -> GemmCase:
    if why := problem(form := entry.unsized()):
        raise InputError(why)
    form, data = entry.sized(form, folder, problem)
    group = f"gemm/custom/{name}"
    if data and not entry.family:
        return cases.given(group, form, data)
    suited = [tag for tag, family in FAMILIES.items() if family.suits(form.outline)]
    tag = choose(entry.family or "exact", suited, f"family for {form.left.name}")
    if data:
        return cases.given(group, form, cases.family_operands(tag, form, entry.seed) | data)
    return cases.drawn(group, tag, form, entry.seed)


def to_entry(case: GemmCase) -> Entry:
    form = case.form
    entry: Entry = {"function": form.function.name, "left": form.left.name, "right": form.right.name}
    entry["shape"] = list(form.sizes)
    if form.cscale:
        entry["cscale"] = True
    if case.tag != GIVEN:
        return entry | {"family": case.tag, "seed": case.seed}
    return entry | written_operands(form, case.product.operands)
