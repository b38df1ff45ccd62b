"""Vectors that walk every code of a format, each code alone in its own element of D."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from msgspec.structs import replace

from ....numerics.formats import Codes
from ....numerics.rng import spread
from ....product.data.drawing import held_codes
from ....product.datatypes import FORMATS
from ....product.outline import SCALE_OF
from ....product.product import Operands
from ...spec.messages import DataType, Function, Role
from ...spec.revisions import Revision
from ...spec.rules import FUNCTIONS, MX_INPUTS, Placement, inputs, legal_pairs
from ..form import Form
from .data import SIDES, codes_of, finite_codes, plain
from .recipe import Recipe, fixed

_CODES = "Each code times one: a single misread code."
_SCALES = "Each scale code on an element of one: a single misread scale."
_NEGATIVE_ZERO = 0x80000000


def _start(form: Form) -> Operands:
    """Plain operands whose C, if it is a float, is −0 and so lets the sign of a zero product through."""
    operands = plain(form)
    if Role.C in operands and form.is_float:
        operands[Role.C][...] = _NEGATIVE_ZERO
    return operands


def _most_columns(form: Form, wanted: int) -> int:
    return wanted if form.revision.tall_m32 or Role.B_SCALE not in form.roles else 32


def _lanes(base: Form, role: Role, codes: Codes, tag: str, note: str, step: int = 0) -> Iterator[Recipe]:
    """Put one code in each row of A or its scale, or in each column of B or its scale."""
    rows = role in (Role.A, Role.A_SCALE)
    step = step or ((1 if FUNCTIONS[base.function].gemv else 32) if rows else _most_columns(base, 256))
    for first in range(0, len(codes), step):
        some = codes[first : first + step]
        m, n = (len(some), 1) if rows else (1, len(some))
        placement = Placement.SHARED_B if m > 32 else Placement.LOCAL
        form = Form(*base.signature, m, n, base.k, placement, revision=base.revision)
        operands = _start(form) | {role: some.reshape(m, n)}
        if form.k > 1:
            # Distinct weights on the other side tell the lanes of a scale group apart.
            other = Role.B if rows else Role.A
            operands[other] = codes_of(form.type_of(other), np.arange(1, form.k + 1)).reshape(
                form.shape_of(other)
            )
        yield fixed(
            form, f"{role.name.lower().replace('_', '-')}-{tag}", note, operands, f"{int(some[0]):02X}"
        )


def _diagonal(base: Form) -> Iterator[Recipe]:
    """TGEMV has one row, so A's finite codes lie along it and B is the identity."""
    dtype, step = base.left, _most_columns(base, 64)
    codes = finite_codes(dtype)
    for first in range(0, len(codes), step):
        some = codes[first : first + step]
        form = replace(base, n=len(some), k=len(some))
        operands = plain(form) | {Role.A: some[None], Role.B: codes_of(base.right, np.eye(len(some)))}
        yield fixed(form, "a-codes", _CODES, operands, f"{int(some[0]):02X}")


def _wide_codes(dtype: DataType) -> tuple[Codes, Codes]:
    """Of a 16- or 32-bit type: each bit alone, clear among ones and flipped in 1; and the specials' edges."""
    number = FORMATS[dtype]
    ones, bits = 2**number.bits - 1, [1 << bit for bit in range(number.bits)]
    unit = int(codes_of(dtype, 1)[0])
    edges = [0, ones, ones >> 1]
    if not number.is_integer:
        infinity, least = int(codes_of(dtype, np.inf)[0]), number.zero_bits + 1
        normal = int(codes_of(dtype, number.min_normal)[0])
        edges += [infinity, infinity + least, infinity - least, normal, normal - least, unit - least]
        edges += [code | bits[-1] for code in edges]
    walk = np.array([*bits, *(unit ^ bit for bit in bits), *(ones ^ bit for bit in bits[-12:])])
    chosen = (
        np.unique(np.array(codes) & ~number.zero_bits).astype(number.code_dtype) for codes in (walk, edges)
    )
    first, second = chosen
    return np.union1d(first, second), second


def _element_codes(base: Form) -> Iterator[Recipe]:
    for matrix in (Role.B, Role.A):
        dtype, one_row = base.type_of(matrix), matrix is Role.A and FUNCTIONS[base.function].gemv
        number = FORMATS[dtype]
        if number.bits <= 8:
            codes, singly = number.all_codes, np.setdiff1d(number.all_codes, finite_codes(dtype))
        else:
            codes, singly = _wide_codes(dtype)
        yield from _lanes(base, matrix, singly if one_row else codes, "codes", _CODES)
        if one_row and number.bits <= 8:
            yield from _diagonal(base)


def element_codes(function: Function, revision: Revision) -> Iterator[Recipe]:
    for dtype in inputs(function):
        yield from _element_codes(Form(function, dtype, dtype, revision=revision))


def of_pair(base: Form) -> Iterator[Recipe]:
    """All the sweeps, whole, for one function and pair of types."""
    yield from _element_codes(base)
    for role in (role for role in SCALE_OF.values() if role in base.roles):
        carrier = FORMATS[base.type_of(role)].code_dtype
        yield from _lanes(base, role, np.arange(256).astype(carrier), "codes", _SCALES)
    yield from _nan_scales(base)
    if all(role in base.roles and base.type_of(role) is DataType.E8M0 for role in SCALE_OF.values()):
        yield from _scale_limits(base)
    if FUNCTIONS[base.function].cscale and base.is_float:
        yield from _cscale_codes(base)


def scale_codes(function: Function, revision: Revision) -> Iterator[Recipe]:
    rule = FUNCTIONS[function]
    kin = [other for other, row in FUNCTIONS.items() if row.mx and row.gemv]
    for dtype, scale in MX_INPUTS.items() if rule.mx else ():
        if scale is None:
            continue
        carrier = FORMATS[scale.carrier].code_dtype
        for matrix in SIDES:
            codes = np.arange(256).astype(carrier)
            if rule.gemv and matrix is Role.A:
                # One vector a code: the ends go everywhere, and the rest take turns.
                peers = [(f, t) for f in kin for t, own in MX_INPUTS.items() if own == scale]
                codes = codes[
                    [c in (0, 1, 254, 255) or peers[c % len(peers)] == (function, dtype) for c in range(256)]
                ]
            yield from _lanes(
                Form(function, dtype, dtype, revision=revision), SCALE_OF[matrix], codes, "codes", _SCALES
            )
            if scale.carrier is DataType.U32:
                pair = (dtype, DataType.FP16) if matrix is Role.A else (DataType.FP16, dtype)
                words = np.array([*(0xC0 | 1 << bit for bit in range(8, 32)), 0xFFFFFFC0], carrier)
                note = "Each exponent bit of the HiF4 word alone: a bit applied to the wrong lanes."
                yield from _lanes(
                    Form(function, *pair, k=64, revision=revision), SCALE_OF[matrix], words, "bits", note
                )


def _nan_scales(form: Form) -> Iterator[Recipe]:
    note = "A NaN scale makes NaN even of a group of zeros, or against one."
    for scaled, zeroed in product(SIDES, SIDES):
        if SCALE_OF[scaled] in form.roles:
            operands = plain(form)
            operands[SCALE_OF[scaled]][...], operands[zeroed][...] = 0xFF, 0
            yield fixed(form, "nan-scale", note, operands, f"{scaled.name}-zero-{zeroed.name}".lower())


def nan_scales(function: Function, revision: Revision) -> Iterator[Recipe]:
    for dtype in MX_INPUTS if FUNCTIONS[function].mx else ():
        yield from _nan_scales(Form(function, dtype, dtype, revision=revision))


def _scale_limits(form: Form) -> Iterator[Recipe]:
    """Results in range whose scales, multiplied by each other or into an element, are not."""
    note = "Scales at the ends of their range: a product of scales, or a scaled input, held in FP32."
    small, large = (
        [getattr(FORMATS[dtype], end) for dtype in (form.left, form.right)] for end in ("smallest", "largest")
    )
    for part, values, exponents in (
        ("high", small, (65, 64)),
        ("low", large, (-75, -76)),
        ("ends", [1.0, 1.0], (127, -127)),
        ("zero", [0.0, 1.0], (127, 127)),
        ("wide", [large[0] if large[0] >= 2 else 1.0, small[1]], (127, -120)),
    ):
        for flip in (1, -1) if part in ("ends", "zero") else (1,):
            operands = plain(form)
            for matrix, value, exponent in zip(SIDES, values[::flip], exponents[::flip], strict=True):
                operands[matrix] = codes_of(form.type_of(matrix), [[value]])
                operands[SCALE_OF[matrix]][...] = 127 + exponent
            yield fixed(form, "scale-limits", note, operands, f"{part}-b" if flip < 0 else part)


def scale_limits(function: Function, revision: Revision) -> Iterator[Recipe]:
    types = [dtype for dtype, rule in MX_INPUTS.items() if rule and rule.carrier is DataType.E8M0]
    for left in types if FUNCTIONS[function].mx else ():
        yield from _scale_limits(Form(function, left, spread(types, function, left), revision=revision))


def _cscale_codes(base: Form) -> Iterator[Recipe]:
    note = "Each CScale exponent on hard values of C: a clipped, signed, late or unrounded scaling."
    hard = [0x7F7FFFFF, 0xFF000001, 0x3FC00000, 0x40200000, 0x00800003, 0x80000000, 0xFF800000, 0xFFC00001]
    form = replace(base, m=32, n=len(hard), cscale=True)
    for first in range(0, 256, 32):
        operands = plain(form)
        operands[Role.C][...] = hard
        operands[Role.C_SCALE][:, 0] = range(first, first + 32)
        # A product of −0 shows the scaled C; one of half the least subnormal shows if that was rounded.
        for part, values in (("alone", (0.0, -1.0)), ("added", (2.0**-75, 2.0**-75))):
            codes = {role: held_codes(form.type_of(role), x) for role, x in zip(SIDES, values, strict=True)}
            if all(map(len, codes.values())):
                sides = {role: np.full_like(operands[role], code[0]) for role, code in codes.items()}
                yield fixed(form, "cscale-codes", note, operands | sides, f"{first:02X}-{part}")


def cscale_codes(function: Function, revision: Revision) -> Iterator[Recipe]:
    if FUNCTIONS[function].cscale:
        yield from _cscale_codes(Form(function, DataType.BF16, DataType.BF16, revision=revision))


def sixteen_bit_codes(function: Function, revision: Revision) -> Iterator[Recipe]:
    for dtype in inputs(function):
        if FORMATS[dtype].bits == 16:
            for matrix, step in ((Role.A, 128), (Role.B, 1024)):
                yield from _lanes(
                    Form(function, dtype, dtype, revision=revision),
                    matrix,
                    FORMATS[dtype].all_codes,
                    "codes",
                    _CODES,
                    step,
                )


def code_products(function: Function, revision: Revision) -> Iterator[Recipe]:
    for left, right in legal_pairs(function):
        if max(FORMATS[left].bits, FORMATS[right].bits) <= 8:
            a, b = FORMATS[left].all_codes, FORMATS[right].all_codes
            base = Form(function, left, right, revision=revision)
            step = _most_columns(base, 256)
            for row, column in product(range(0, len(a), 32), range(0, len(b), step)):
                rows, columns = a[row : row + 32], b[column : column + step]
                form = replace(base, m=len(rows), n=len(columns))
                operands = _start(form) | {Role.A: rows[:, None], Role.B: columns[None]}
                note = "Every product of two codes: a wrong multiplier entry."
                yield fixed(
                    form, "products", note, operands, f"{row:02X}-{column:02X}" if column else f"{row:02X}"
                )
