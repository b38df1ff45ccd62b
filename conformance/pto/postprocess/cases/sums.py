"""The product behind P: how to have it give a chosen P, and what it leaves to the backend."""

import numpy as np
from msgspec.structs import replace

from ....numerics.formats import FP32, Codes, Values, quantum
from ....numerics.rounding import Mask
from ....numerics.sums import scale_accumulator
from ....product.datatypes import FORMATS
from ....product.product import Operands, Product
from ...matmul.form import Form
from ...matmul.generators.data import plain
from ...spec.messages import DataType, Function, Role
from ...spec.revisions import Revision
from ..rules.elements import NV, NX, UF, signalling

_CARRIERS = {DataType.FP32: DataType.FP16, DataType.S32: DataType.S8, DataType.U32: DataType.U8}
NEGATIVE_ZERO = 0x80000000


def carrier_form(revision: Revision, accumulator: DataType, m: int, n: int, k: int = 1) -> Form:
    """TMATMUL_ACC on the commonest inputs, which with A = 0 carries any C into P."""
    return Form(
        Function.TMATMUL_ACC, _CARRIERS[accumulator], _CARRIERS[accumulator], m, n, k, revision=revision
    )


def carrying(form: Form, p: Codes) -> Operands:
    """Operands of an ACC function without MX for which the product is P."""
    operands = plain(form) | {Role.C: p}
    operands[Role.A][:] = 0
    if form.is_float:
        # Only −0 can be added to −0 without changing it.
        operands[Role.A][(p == NEGATIVE_ZERO).any(axis=1)] = 1 << FORMATS[form.left].bits - 1
    return operands


def is_carried(form: Form, operands: Operands) -> bool:
    """Tell whether `carrier_form` and `carrying` give just this."""
    if replace(form, cctrl=0) != carrier_form(form.revision, form.result_type, form.m, form.n, form.k):
        return False
    return all((operands[role] == codes).all() for role, codes in carrying(form, operands[Role.C]).items())


def _addend(product: Product) -> Values | None:
    """C as it enters the sum, or the bias."""
    operands = product.operands
    if Role.C_SCALE in operands:
        return scale_accumulator(operands[Role.C].view(np.float32), operands[Role.C_SCALE]).astype(np.float64)
    return next((product.decoded(role) for role in (Role.C, Role.BIAS) if role in operands), None)


def partial_sums(product: Product) -> tuple[Values, Values]:
    """For each element, the most that a finite partial sum can be, and the unit that divides them all."""
    a, b = product.a, product.b
    most, unit = np.abs(a) @ np.abs(b), np.outer(quantum(a).min(axis=1), quantum(b).min(axis=0))
    if (addend := _addend(product)) is None:
        return most, unit
    return most + np.where(np.isfinite(addend), np.abs(addend), 0), np.minimum(unit, quantum(addend))


def exact_in_any_order(product: Product) -> bool:
    """Tell whether FP32 holds every partial sum of every element, so that no order or rounding matters."""
    if not product.is_float:
        return True
    if not (np.isfinite(product.a).all() and np.isfinite(product.b).all()):
        return False
    if product.operands.keys() & {Role.A_SCALE, Role.B_SCALE} and product.rests_on_wide_inputs().any():
        return False
    if not (product.a.any() and product.b.any()):
        return True
    most, unit = partial_sums(product)
    return bool(((most <= unit * 2**FP32.precision) & (most <= FP32.largest) & (unit >= FP32.smallest)).all())


def has_subnormal_input(product: Product) -> bool:
    roles = product.operands.keys() & {Role.A, Role.B, Role.C, Role.BIAS}
    sizes = ((np.abs(product.decoded(role)), FORMATS[product.types[role]].min_normal) for role in roles)
    return any(((size > 0) & (size < least)).any() for size, least in sizes)


def cancelled(product: Product, p: Codes) -> Mask:
    """Mark each +0 of P that would be −0 if the sum were rounded toward −∞: one with a negative term."""
    zeros = np.asarray(p == 0)
    if not product.is_float or not zeros.any():
        return np.zeros(p.shape, bool)
    left, right = np.signbit(product.a), np.signbit(product.b)
    negative = (left @ ~right) | (~left @ right)
    if (addend := _addend(product)) is not None:
        negative |= np.signbit(addend)
    return np.asarray(zeros & negative)


def cscale_flags(product: Product) -> int:
    if Role.C_SCALE not in product.operands:
        return 0
    exact = np.ldexp(product.decoded(Role.C), -product.operands[Role.C_SCALE].astype(np.int32))
    return UF | NX if (np.isfinite(exact) & (exact != _addend(product))).any() else 0


def open_sum_flags(product: Product) -> int:
    """What IEEE 754 raises in an exact sum, and the specification's model does not."""
    if not product.is_float:
        return 0
    addends = [codes for role, codes in product.operands.items() if role in (Role.C, Role.BIAS)]
    return NV if any(signalling(FP32, codes).any() for codes in addends) else 0
