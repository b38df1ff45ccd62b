"""A product in plain numbers, for diagnosis."""

from collections.abc import Mapping

import numpy as np

from ..numerics.formats import Codes, Values
from ..suite.outcome import Criteria
from ..suite.variation import CaseValues, OperandValues
from .datatypes import FORMATS, lane_scales
from .judging.result import ProductCase
from .messages import DataType, Role
from .product import Operands, Product

_NAMES = {
    Role.A: "A",
    Role.B: "B",
    Role.A_SCALE: "A's scale",
    Role.B_SCALE: "B's scale",
    Role.C: "C",
    Role.BIAS: "bias",
    Role.C_SCALE: "CScale",
}
_ADDENDS = {Role.C: "C", Role.BIAS: "the bias"}
_SCALES = (Role.A_SCALE, Role.B_SCALE)


def case_values(case: ProductCase, by: Criteria) -> CaseValues:
    product, number = case.product, FORMATS[case.result_type]
    role = next((role for role in _ADDENDS if role in product.operands), None)
    addend = 0.0 if role is None else product.decoded(role)
    if Role.C_SCALE in product.operands:
        addend = addend * 2.0 ** -product.decoded(Role.C_SCALE)
    prior = None if case.prior_word is None else number.decode(np.array([case.prior_word], np.uint32))
    narrowest = FORMATS[DataType[by.result_type]] if by.result_type else number
    return CaseValues(
        number=number,
        right=number.decode(case.words(by.arithmetic)),
        a=product.a,
        b=product.b,
        addend=addend,
        addend_name="" if role is None else _ADDENDS[role],
        unwritten=None if prior is None else float(prior[0]),
        sum_error=2.0**-by.accumulator_bits * case.is_float,
        result_error=2.0 ** (1 - narrowest.precision) * case.is_float,
    )


def _scale_values(carrier: DataType) -> Values:
    """By the low byte of a scale, in rising order. The doublings of a HiF4 word are left out."""
    return lane_scales(carrier, np.arange(256, dtype=FORMATS[carrier].code_dtype))[:, 0]


def operand_values(product: Product) -> dict[str, OperandValues]:
    return {
        _NAMES[role]: OperandValues(
            _scale_values(product.types[role])[codes & 0xFF] if role in _SCALES else product.decoded(role),
            float(role in (Role.A, Role.B, *_SCALES)),
        )
        for role, codes in product.operands.items()
    }


def with_values(product: Product, given: Mapping[str, Values]) -> Operands:
    def encoded(role: Role) -> Codes:
        values, dtype = given[_NAMES[role]], product.types[role]
        if role in _SCALES:
            return np.searchsorted(_scale_values(dtype), values).astype(FORMATS[dtype].code_dtype)
        return FORMATS[dtype].encode(values)[0]

    return {role: encoded(role) if _NAMES[role] in given else own for role, own in product.operands.items()}
