"""Padding a product to the multiples that a kernel needs, so that no element of its result changes."""

from functools import cache

import numpy as np

from ...numerics.formats import Codes
from ...pto.spec.messages import DataType, Function, Role
from ..datatypes import FORMATS
from ..product import SCALE_OF, Product, operand_shape

_GEMV = 16  # the bit of a function's number
_UNIT_SCALES = {DataType.E8M0: 127, DataType.U32: 4 * 48}


def padded(product: Product, m: int, n: int, k: int) -> Product:
    """The result is the top left corner of the padded one's. A TGEMV that gains rows becomes its TMATMUL."""
    if (m, n, k) == product.sizes:
        return product
    operands = {}
    for role, codes in product.operands.items():
        shape = operand_shape(product.left, product.right, m, n, k, role)
        whole: Codes = np.full(shape, _filler(product.type_of(role), role), codes.dtype)
        whole[: len(codes), : codes.shape[1]] = codes
        operands[role] = whole
    function = Function(product.function & ~_GEMV) if m > 1 else product.function
    return Product(function, product.left, product.right, operands)


@cache
def _filler(dtype: DataType, role: Role) -> int:
    """Along K, padding meets only padding, so it makes no NaN. Adding +0 × −0 changes no sum, not even −0."""
    if role in SCALE_OF.values():
        return _UNIT_SCALES[dtype]
    if role is not Role.B or FORMATS[dtype].is_integer:
        return 0
    # HiF8 has one zero, so there −1 gives the product its sign.
    return int(FORMATS[dtype].encode(np.array([-1.0 if dtype is DataType.HiF8 else -0.0]))[0][0])
