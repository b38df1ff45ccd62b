"""Padding a product to the multiples that a kernel needs, so that no element of its result changes."""

from functools import cache

import numpy as np

from ..numerics.formats import Codes
from .datatypes import FORMATS
from .messages import DataType, Role
from .outline import SCALE_OF, operand_shape
from .product import Product

_UNIT_SCALES = {DataType.E8M0: 127, DataType.U32: 4 * 48}


def padded(product: Product, m: int, n: int, k: int) -> Product:
    """The result is the top left corner of the padded one's."""
    if (m, n, k) == product.sizes:
        return product
    operands = {}
    for role, codes in product.operands.items():
        shape = operand_shape(product.types[Role.A], product.types[Role.B], m, n, k, role)
        whole: Codes = np.full(shape, _filler(product.types[role], role), codes.dtype)
        whole[: len(codes), : codes.shape[1]] = codes
        operands[role] = whole
    return Product(product.types, operands)


@cache
def _filler(dtype: DataType, role: Role) -> int:
    """Along K, padding meets only padding, so it makes no NaN. Adding +0 × −0 changes no sum, not even −0."""
    if role in SCALE_OF.values():
        return _UNIT_SCALES[dtype]
    if role is not Role.B or FORMATS[dtype].is_integer:
        return 0
    # HiF8 has one zero, so there −1 gives the product its sign.
    return int(FORMATS[dtype].encode(np.array([-1.0 if dtype is DataType.HiF8 else -0.0]))[0][0])
