"""Which legal forms each defect is put into."""

from collections.abc import Iterator

from msgspec.structs import replace

from ....numerics.rng import spread
from ....product.datatypes import FORMATS
from ....suite.edition import Edition
from ...spec.messages import DataType, Function, Role
from ...spec.revisions import Revision, revision_named
from ...spec.rules import FUNCTIONS, Placement, scale_rule
from ..case import MatmulCase, case_id, rejected
from ..form import Form
from ..legality import problem
from .defect import ALL_PES, SOME_IDLE
from .defects import DEFECTS
from .shapes import kinds, varied, within_core


def _bases(function: Function, name: str, revision: Revision) -> Iterator[Form]:
    """Their sizes all differ, so that no wrong descriptor happens to be right."""
    rule, defect = FUNCTIONS[function], DEFECTS[name]
    scaled = [kind for kind in kinds(function) if scale_rule(function, kind[0])]
    for placement in [Placement.LOCAL] if rule.gemv else Placement:
        chosen = {
            "any": [],
            "scaled": scaled,
            "4-bit": [kind for kind in kinds(function) if FORMATS[kind[0]].bits == 4],
        }[defect.types]
        for kind in chosen or [spread(scaled or kinds(function), function, name, placement)]:
            left, right = (spread(kind, function, name, placement, side) for side in "ab")
            form = Form(function, left, right, placement=placement, revision=revision)
            if problem(replace(form, n=2, k=2)):
                form = replace(form, right=left)
            if placement is Placement.LOCAL:
                yield replace(form, m=1 if rule.gemv else 3, n=5, k=161 if scaled else 40)
            else:
                m = defect.cooperative_m or spread((SOME_IDLE, ALL_PES), function, name)
                yield replace(form, m=m, n=8, k=256 if scaled else 32)
            if defect.overflows:
                # Tiles that overflow by a single cell, row or element.
                tight = [{"k": 513}, {"n": 257}]
                if placement is not Placement.LOCAL:
                    over = (
                        {"m": 32, "n": 32, "extra_rows": 1}
                        if revision.extra_shared_rows
                        else {"m": 33, "n": 33}
                    )
                    tight = [over | {"k": 256}] if defect.shared else []
                yield from (replace(form, **sizes) for sizes in tight)
    if defect.integers and function is Function.TMATMUL_ACC:
        for dtype in (DataType.S8, DataType.U8):
            yield from (
                Form(function, dtype, dtype, 20, 4, 8, placement, revision=revision)
                for placement in Placement
            )


def _suited(base: Form, name: str) -> Form:
    defect = DEFECTS[name]
    if defect.role is Role.C_SCALE:
        dtype = base.left if base.is_float else DataType.FP16
        return replace(base, left=dtype, right=dtype, cscale=True)
    if defect.role is Role.C:
        return replace(base, spare=1)  # room for C to change its shape and keep D's capacity
    if defect.transposes:
        return varied(base, name, trans_a=(False, True), trans_b=(False, True))
    return base


def core_rejects(group: str, function: Function, edition: Edition) -> Iterator[MatmulCase | None]:
    for name in DEFECTS:
        for base in _bases(function, name, revision_named(edition.revision)):
            if within_core(form := _suited(base, name)):
                yield rejected(case_id(group, name, form), name, form)


def limit_rejects(group: str, function: Function, edition: Edition) -> Iterator[MatmulCase | None]:
    form = Form(
        function,
        DataType.E4M3,
        DataType.E5M2,
        1,
        1,
        2**15,
        Placement.SHARED_AB,
        revision=revision_named(edition.revision),
    )
    if problem(form) is None:
        yield rejected(case_id(group, "k-too-long", form), "k-too-long", form)
