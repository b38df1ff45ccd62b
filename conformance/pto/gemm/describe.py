"""A gemm vector in words."""

import numpy as np

from ...product.data.families import FAMILIES
from ...product.outline import SCALE_OF
from ..matmul.describe import matrix_text
from ..spec.messages import DataType
from ..spec.reasons import ROLE_NAMES
from ..spec.rules import scale_rule
from ..wording import signature_traits
from .case import GemmCase

_EDGES = (1, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192)
_MULTIPLES = (4, 8, 16, 32, 64, 128)
_SHOWN = 16, 16


def traits(case: GemmCase) -> frozenset[str]:
    """None of them needs the arrays."""
    form = case.form
    found = {trait for trait in signature_traits(*form.signature, 0) if "Shared" not in trait}
    found.add(f"the {case.tag} data")
    if form.cscale:
        found.add("CScale")
    for name, size in zip("MNK", form.sizes, strict=True):
        found |= {f"{name} > {edge}" for edge in _EDGES if size > edge}
        found.add(f"{'odd' if size % 2 else 'even'} {name}")
        found |= {f"{name} {'no' if size % step else 'a'} multiple of {step}" for step in _MULTIPLES}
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
    for title, dtype, codes, with_values in matrices:
        corner = codes[: _SHOWN[0], : _SHOWN[1]]
        heading = (
            title
            if corner.size == codes.size
            else f"The first corner of {title} ({len(codes)}×{codes.shape[1]})"
        )
        parts.append(matrix_text(heading, dtype, corner, with_values))
    if count := int(np.count_nonzero(case.open_mask())):
        parts.append(
            f"{count} of the elements rest on an open point, which changes no verdict: {case.element_point}."
        )
    return "\n\n".join(parts)
