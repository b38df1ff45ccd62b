"""Data whose sum is exact in any order, and in which every element and scale changes the result."""

from functools import cache

import numpy as np

from ....numerics.formats import Codes, quantum
from ....numerics.rng import Stream
from ....product.datatypes import FORMATS
from ....product.outline import SCALE_OF
from ....product.product import Operands, Product
from ...spec.messages import DataType, Role
from ...spec.rules import scale_rule
from ..form import Form
from .data import ADDENDS, SIDES, pick, scale_codes

# The largest element in units of the least, and the number of scale exponents. Longer sums need poorer data.
_RICHNESS = ((31, 4), (15, 3), (7, 2), (3, 2), (2, 2))


@cache
def _small_codes(dtype: DataType, units: int) -> Codes:
    number = FORMATS[dtype]
    codes, held = number.encode(np.r_[1 : units + 1, -units:0] * max(number.smallest, 0.25))
    return codes[held]


def exact(form: Form, rng: Stream) -> Operands:
    for units, exponents in _RICHNESS:
        product = _nonzero_groups(form, rng, _matrices(form, rng, units, exponents))
        unit = quantum(product.a).min() * quantum(product.b).min()
        # Small whole multiples of one unit: this product is exact however it is computed.
        if (np.abs(product.a) @ np.abs(product.b)).max() < unit * 2**23:
            break
    operands = product.operands
    for role in ADDENDS:
        if role in form.roles:
            shape, number = form.shape_of(role), FORMATS[form.type_of(role)]
            values = rng.integers(1, 127, shape) * unit
            if form.type_of(role) is not DataType.U32:
                values *= rng.signs(shape)
            if form.cscale:
                operands[Role.C_SCALE] = (1 + (np.arange(form.m)[:, None] + rng.integer(0, 36)) % 37).astype(
                    np.uint8
                )
                values = np.ldexp(values, operands[Role.C_SCALE].astype(np.int32))
            operands[role] = number.nearest(values)
    return operands


def _matrices(form: Form, rng: Stream, units: int, exponents: int) -> Operands:
    operands: Operands = {}
    for matrix in SIDES:
        operands[matrix] = pick(rng, _small_codes(form.type_of(matrix), units), form.shape_of(matrix))
        scale = SCALE_OF[matrix]
        if scale in form.roles:
            # Each group's exponent differs from that of the group before, and none is near 1 by design.
            shape = form.shape_of(scale)
            steps = rng.integers(1, exponents - 1, shape).cumsum(axis=1 if matrix is Role.A else 0)
            starts = rng.integers(0, exponents - 1, (shape[0], 1) if matrix is Role.A else (1, shape[1]))
            powers = (starts + steps) % exponents + rng.integer(-20, 10)
            operands[scale] = scale_codes(rng, form.type_of(scale), powers, rich=units > 2)
    return operands


def _nonzero_groups(form: Form, rng: Stream, operands: Operands) -> Product:
    """Redraw until no scale multiplies only partial sums of zero, which would hide it."""
    while True:
        product, hidden = form.product(operands), False
        for matrix in SIDES:
            rule = scale_rule(form.function, form.type_of(matrix))
            for start in range(0, form.k if rule else 0, rule.group_size if rule else 1):
                ks = slice(start, start + (rule.group_size if rule else 0))
                shown = (product.a[:, ks] @ product.b[ks]).any(axis=1 if matrix is Role.A else 0)
                if not shown.all():
                    lanes = operands[matrix] if matrix is Role.A else operands[matrix].T
                    lanes[~shown, start] = pick(
                        rng, _small_codes(form.type_of(matrix), 2), (int((~shown).sum()),)
                    )
                    hidden = True
        if not hidden:
            return product
