"""A gemm vector in words."""

import numpy as np

from ...product.data.families import FAMILIES
from ...product.outline import SCALE_OF
from ...product.wording import corner_text, size_traits
from ..spec.messages import DataType
from ..spec.reasons import ROLE_NAMES
from ..spec.rules import scale_rule
from ..wording import signature_traits
from .case import GemmCase


def traits(case: GemmCase) -> frozenset[str]:
    """None of them needs the arrays."""
    form = case.form
    found = {trait for trait in signature_traits(*form.signature, 0) if "Shared" not in trait}
    found.add(f"the {case.tag} data")
    if form.cscale:
        found.add("CScale")
    found |= size_traits(form.sizes)
    for matrix in SCALE_OF:
        if rule := scale_rule(form.function, form.type_of(matrix)):
            found |= {f"{rule.carrier.name} scales", f"a scaled {matrix.name}"}
            if form.k % rule.group_size:
                found.add("a partial last scale group")
    return frozenset(found)


def explain(case: GemmCase) -> str:
    form = case.form
    note = FAMILIES[case.tag].note if case.tag in FAMILIES else "Data from a case file."
    sizes = f"M = {form.m}, N = {form.n}, K = {form.k}"
    parts = [
        f"{case.tag}: {note}",
        f"Product: {form.function.name}, A {form.left.name}, B {form.right.name}, {sizes}",
    ]
    matrices = [
        (
            ROLE_NAMES[role],
            form.type_of(role),
            codes,
            role not in SCALE_OF.values() or form.type_of(role) is not DataType.U32,
        )
        for role, codes in case.product.operands.items()
    ]
    for arithmetic in ("pto", "pto-unfused") if "unfused" in case.data.arrays else ("pto",):
        matrices.append((f"D in {arithmetic}", case.result_type, case.words(arithmetic), True))
    parts += (corner_text(*matrix) for matrix in matrices)
    if count := int(np.count_nonzero(case.open_mask())):
        parts.append(
            f"{count} of the elements rest on an open point, which changes no verdict: {case.element_point}."
        )
    return "\n\n".join(parts)
