"""A matmul vector in words."""

import numpy as np

from ...product.datatypes import FORMATS
from ...product.outline import SCALE_OF
from ...product.wording import matrix_text
from ..exchange.answers import fault_text
from ..spec.messages import DataType, Role
from ..spec.reasons import PLACEMENT_NAMES, ROLE_NAMES
from ..spec.rules import scale_rule
from ..wording import request_text, signature_traits
from .case import WIDE_INPUT_POINT, MatmulCase
from .coverage import result_classes, value_classes
from .generators.data import SIDES

_INPUT_PHRASES = {
    "NaN": "a NaN",
    "+inf": "an infinity",
    "-inf": "an infinity",
    "subnormal": "a subnormal",
    "-0": "a −0",
}
_RESULT_PHRASES = {name: f"{phrase} in the result" for name, phrase in _INPUT_PHRASES.items()} | {
    "fused differs": "products that FP32 cannot hold",
    "S32 wraps": "a sum that wraps",
    "U32 wraps": "a sum that wraps",
}


def traits(case: MatmulCase) -> frozenset[str]:
    form = case.form
    found = set(signature_traits(*form.signature, len(case.request.shared)))
    found.add(PLACEMENT_NAMES[form.placement])
    if case.faults:
        return frozenset(found | {"a vector that must be rejected", f"the defect {case.tag}"})
    found |= {
        "an executed vector",
        f"the {case.tag} data",
        f"D in {case.request.pes[0].destination.layout.name}",
    }
    for name, size, edges in (
        ("M", form.m, (1, 16, 32, 64)),
        ("N", form.n, (1, 2, 8, 32)),
        ("K", form.k, (1, 4, 8, 16, 32, 64, 128, 256, 1024)),
    ):
        found.add(f"{'odd' if size % 2 else 'even'} {name}")
        found |= {f"{name} > {edge}" for edge in edges if size > edge}
    switches = {
        "TransA": form.trans_a,
        "TransB": form.trans_b,
        "CScale": form.cscale,
        "B's type omitted": form.omit_right,
        "extra rows in Shared tiles": form.extra_rows,
        "spare capacity": form.spare,
        "an idle PE": not all(form.pe_rows),
    }
    found |= {name for name, on in switches.items() if on}
    found |= {_RESULT_PHRASES[name] for name in result_classes(case) if name in _RESULT_PHRASES}
    for matrix in SIDES:
        dtype = form.type_of(matrix)
        if rule := scale_rule(form.function, dtype):
            found |= {f"{rule.carrier.name} scales", f"a scaled {matrix.name}"}
            found |= {"a partial last scale group"} if form.k % rule.group_size else set()
            bases = case.product.operands[SCALE_OF[matrix]] & 0xFF
            found |= {f"scale code {code:02X}" for code in (0, 255) if (bases == code).any()}
    for role in {*SIDES, Role.C, Role.BIAS} & set(form.roles):
        classes = value_classes(case.product.decoded(role), FORMATS[form.type_of(role)].min_normal)
        for phrase in {_INPUT_PHRASES[name] for name in classes if name in _INPUT_PHRASES}:
            found |= {f"{phrase} in {ROLE_NAMES[role]}", f"{phrase} among the inputs"}
    return frozenset(found)


def explain(case: MatmulCase) -> str:
    parts = [f"{case.tag}: {case.note}", request_text(case.request)]
    if case.faults:
        parts.append(f"Must raise {fault_text(case.faults)} and leave D as it was.")
    else:
        for role, codes in case.product.operands.items():
            dtype = case.form.type_of(role)
            is_word = role in SCALE_OF.values() and dtype is DataType.U32
            parts.append(matrix_text(ROLE_NAMES[role], dtype, codes, not is_word))
        for arithmetic in ("pto", "pto-unfused")[: 1 + bool(case.unfused)]:
            parts.append(matrix_text(f"D in {arithmetic}", case.form.result_type, case.words(arithmetic)))
    if case.open_point or case.open_elements:
        count = int(np.count_nonzero(case.open_mask()))
        what = f"{count} of the elements rest" if count else "The rejection rests"
        parts.append(
            f"{what} on an open point, which changes no verdict: {case.open_point or WIDE_INPUT_POINT}."
        )
    return "\n\n".join(parts)
