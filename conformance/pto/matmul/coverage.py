"""What the vectors must cover, and what each one covers, read from its own tiles and results."""

from collections.abc import Iterator
from functools import cache
from itertools import product

import numpy as np

from ...numerics.formats import Codes, Values
from ...product.datatypes import FORMATS
from ...product.outline import SCALE_OF
from ...suite.edition import Edition
from ...suite.record import Tier
from ..spec.messages import DataType, Function, Layout, Role
from ..spec.revisions import revision_named
from ..spec.rules import FUNCTIONS, MX_INPUTS, Output, Placement, inputs, legal_pairs, placements, scale_rule
from .case import MatmulCase
from .form import LOCAL_CAPACITY, slots
from .generators.data import SIDES
from .generators.defects import DEFECTS
from .generators.families import FAMILIES
from .generators.patterns import PATTERNS
from .generators.shapes import COOPERATIVE, COOPERATIVE_M_EDGES, LOCAL_M_EDGES, N_EDGES, k_edges
from .real_coverage import CUBES, Bin, covered_real, required_real

_BLOCK = 128
_CLASSES = ("NaN", "+inf", "-inf", "+0", "subnormal", "normal")
_SWITCHES = ("trans_a", "trans_b", "cscale", "omit_right", "extra_rows", "spare", "extra_columns", "cctrl")


def _storage(function: Function, dtype: DataType) -> str:
    rule = scale_rule(function, dtype)
    return f"{FORMATS[dtype].bits}-bit" + (f" with {rule.carrier.name}" if rule else "")


def _whole_blocks(dtype: DataType, codes: Codes) -> list[int]:
    """The runs of 32 codes of a narrow type, or of all if it has fewer, of which none is missing."""
    size = min(32, len(FORMATS[dtype].all_codes))
    return list(map(int, np.flatnonzero(np.bincount(np.unique(codes) // size) == size)))


def _mode(function: Function) -> str:
    return "MX" if FUNCTIONS[function].mx else "ordinary"


def _required(tier: Tier, edition: Edition) -> Iterator[Bin]:
    revision = revision_named(edition.revision)
    for function, rule in FUNCTIONS.items():
        name = function.name
        yield from required_real(function)
        for left, right in legal_pairs(function):
            for count in placements(function, left, right):
                yield "legal combinations", f"{name} {left.name} {right.name} {count}"
        for dtype, matrix in product(inputs(function), SIDES):
            stored, number = _storage(function, dtype), FORMATS[dtype]
            for k, layout in product(
                k_edges(function, dtype, matrix), CUBES if matrix is Role.A else [Layout.CUBE_N8]
            ):
                yield "K boundaries by layout", f"{name} {stored} {layout.name} {k}"
            for transposed in () if rule.gemv else (False, True):
                yield "Shared matrices and transposes", f"{name} {stored} {matrix.name} {transposed}"
            for code in number.all_codes.tolist() if number.bits <= 8 else ():
                yield "element codes", f"{name} {matrix.name} {dtype.name} {code}"
            if tier is Tier.FULL and number.bits == 16:
                for block in range(2**16 // _BLOCK):
                    yield "blocks of 16-bit codes", f"{_mode(function)} {matrix.name} {dtype.name} {block}"
        yield from (("N boundaries", f"{name} {n}") for n in N_EDGES)
        if not rule.gemv:
            yield from (("M boundaries", f"{name} {Placement.LOCAL} {m}") for m in LOCAL_M_EDGES)
            yield from (("M boundaries", f"{name} {p} {m}") for p in COOPERATIVE for m in COOPERATIVE_M_EDGES)
        classes = [*_CLASSES, "fused differs"]
        classes += ["-0"] if rule.addend is Role.C else []
        classes += [] if rule.mx else ["S32 wraps", "U32 wraps"]
        yield from (("result classes", f"{name} {kind}") for kind in classes)
        if tier is Tier.FULL:
            for left, right in legal_pairs(function):
                if max(FORMATS[left].bits, FORMATS[right].bits) <= 8:
                    pair = f"{_mode(function)} {left.name} {right.name}"
                    for blocks in product(*(_whole_blocks(t, FORMATS[t].all_codes) for t in (left, right))):
                        yield "blocks of products of two codes", f"{pair} {blocks}"
    for matrix, carrier, code in product(SIDES, (DataType.E8M0, DataType.U32), range(256)):
        yield "scale codes", f"{matrix.name} {carrier.name} {code}"
    yield from (("HiF4 exponent bits", f"{matrix.name} {bit}") for matrix in SIDES for bit in range(8, 32))
    yield from (("CScale exponents", str(code)) for code in range(256))
    has = {
        "extra_rows": revision.extra_shared_rows,
        "extra_columns": revision.pitches,
        "cctrl": revision.cctrl,
    }
    yield from (("switches", name) for name in _SWITCHES if has.get(name, True))
    yield from (("families and patterns", name) for name in (*FAMILIES, *PATTERNS))
    for name, defect in DEFECTS.items():
        if defect.possible(revision) and defect.tier and tier in (defect.tier, Tier.FULL):
            yield "defects", name
    if tier is Tier.FULL:
        yield from (
            ("Local tiles at full capacity", role.name) for role in (Role.A, Role.B, Role.C, Output.D)
        )


@cache
def bins(tier: Tier, edition: Edition) -> dict[str, frozenset[str]]:
    rows: dict[str, set[str]] = {}
    for row, name in _required(tier, edition):
        rows.setdefault(row, set()).add(name)
    return {row: frozenset(names) for row, names in rows.items()}


def value_classes(values: Values, min_normal: float) -> list[str]:
    sizes = np.abs(values)
    zero, negative = sizes == 0, np.signbit(values)
    masks = (
        np.isnan(values),
        values == np.inf,
        values == -np.inf,
        zero & ~negative,
        ~zero & (sizes < min_normal),
        (sizes >= min_normal) & (sizes < np.inf),
        zero & negative,
    )
    return [name for name, mask in zip((*_CLASSES, "-0"), masks, strict=True) if mask.any()]


def result_classes(case: MatmulCase) -> list[str]:
    dtype = case.form.result_type
    values = FORMATS[dtype].decode(case.words("pto"))
    if case.form.is_float:
        classes = value_classes(values, FORMATS[dtype].min_normal)
        return [*classes, "fused differs"] if case.unfused else classes
    product = case.product
    addends = (product.decoded(role) for role in (Role.C, Role.BIAS) if role in product.operands)
    return [f"{dtype.name} wraps"] if (sum(addends, product.a @ product.b) != values).any() else []


def covered(case: MatmulCase) -> Iterator[Bin]:
    form, name = case.form, case.form.function.name
    if case.faults:
        yield "defects", case.tag
        return
    yield "families and patterns", case.tag
    yield "M boundaries", f"{name} {form.placement} {form.m}"
    if case.open_point:
        return
    yield "legal combinations", f"{name} {form.left.name} {form.right.name} {len(case.request.shared)}"
    yield "N boundaries", f"{name} {form.n}"
    yield from (("switches", switch) for switch in _SWITCHES if getattr(form, switch))
    yield from (("result classes", f"{name} {kind}") for kind in result_classes(case))
    layout = slots(form)
    for shared in layout.shared:
        if shared.role in SIDES:
            stored = _storage(form.function, shared.dtype)
            yield "Shared matrices and transposes", f"{name} {stored} {shared.role.name} {shared.transposed}"
    for slot in layout.pes[0].all:
        if slot.role in SIDES:
            yield (
                "K boundaries by layout",
                f"{name} {_storage(form.function, slot.dtype)} {slot.layout.name} {form.k}",
            )
        if slot.size == LOCAL_CAPACITY:
            yield "Local tiles at full capacity", slot.role.name
    yield from covered_real(case)
    yield from _codes(case)


def _codes(case: MatmulCase) -> Iterator[Bin]:
    """A code counts only where it stands alone in an element of D, so that nothing can mask it."""
    form, operands = case.form, case.operands
    for matrix, scale in SCALE_OF.items():
        if form.k == 64 and scale in operands and form.type_of(scale) is DataType.U32:
            for word in np.unique(operands[scale] >> 8).tolist():
                if word.bit_count() == 1:
                    yield "HiF4 exponent bits", f"{matrix.name} {word.bit_length() + 7}"
    if form.k > 1 and (form.k != form.n or np.count_nonzero(operands[Role.B], axis=0).max() > 1):
        return
    for matrix in SIDES:
        dtype, codes = form.type_of(matrix), np.unique(operands[matrix])
        if FORMATS[dtype].bits <= 8:
            yield from (
                ("element codes", f"{form.function.name} {matrix.name} {dtype.name} {c}")
                for c in codes.tolist()
            )
        elif FORMATS[dtype].bits == 16:
            for block in np.flatnonzero(np.bincount(codes // _BLOCK) == _BLOCK).tolist():
                yield "blocks of 16-bit codes", f"{_mode(form.function)} {matrix.name} {dtype.name} {block}"
        if SCALE_OF[matrix] in operands and (rule := MX_INPUTS[dtype]):
            bases = np.unique(operands[SCALE_OF[matrix]] & 0xFF).tolist()
            yield from (("scale codes", f"{matrix.name} {rule.carrier.name} {code}") for code in bases)
    if Role.C_SCALE in operands:
        yield from (("CScale exponents", str(code)) for code in np.unique(operands[Role.C_SCALE]).tolist())
    if form.k == 1 and max(FORMATS[form.left].bits, FORMATS[form.right].bits) <= 8:
        pair = f"{_mode(form.function)} {form.left.name} {form.right.name}"
        for blocks in product(*(_whole_blocks(form.type_of(side), operands[side]) for side in SIDES)):
            yield "blocks of products of two codes", f"{pair} {blocks}"
