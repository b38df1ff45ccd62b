"""`golden`: the right result for arrays that a user holds."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..errors import InputError
from ..numerics.environment import in_default_environment
from ..numerics.sums import Arithmetic
from ..product.datatypes import FORMATS, as_codes
from ..product.outline import operand_shape
from ..product.product import Operands
from ..userfile.names import member
from .matmul.form import Form
from .spec.messages import DataType, Function, Role
from .spec.reasons import why_rejected
from .spec.rules import FUNCTIONS, classify_codes, function_code, type_code


@in_default_environment
def golden(
    function: object,
    left: object,
    right: object = None,
    *,
    a: ArrayLike,
    b: ArrayLike,
    a_scale: ArrayLike | None = None,
    b_scale: ArrayLike | None = None,
    bias: ArrayLike | None = None,
    c: ArrayLike | None = None,
    c_scale: ArrayLike | None = None,
    arithmetic: str = "pto",
) -> NDArray[Any]:
    """Compute the M×N result of a matrix function, bit for bit, as float32, int32 or uint32.

    Arrays are logical, one element an entry, and of any size: `a` M×K, `b` K×N, `a_scale` M×G, `b_scale`
    G×N, `bias` N, `c` M×N and `c_scale` M. An unsigned array holds raw codes, and an array of the type's
    own numpy or ml_dtypes dtype holds values. Every NaN result is 7FC00000; infinities, subnormals and
    signed zeros follow IEEE 754; integers wrap. Anything illegal or invalid raises a ValueError.
    """
    codes = function_code(function), type_code(left), type_code(left if right is None else right)
    verdict = classify_codes(*codes, 0)
    if verdict.result_type is None:
        raise InputError(why_rejected(*codes, 0))
    signature = Function(codes[0]), DataType(codes[1]), DataType(codes[2])
    given = {
        Role.C: c,
        Role.A: a,
        Role.A_SCALE: a_scale,
        Role.B: b,
        Role.B_SCALE: b_scale,
        Role.BIAS: bias,
        Role.C_SCALE: c_scale,
    }
    operands: Operands = {}
    for role, array in given.items():
        name = role.name.lower()
        wanted = role in verdict.local_order
        if array is None and not wanted:
            continue
        if array is None or not (wanted or (role is Role.C_SCALE and verdict.cscale_allowed)):
            form = "{} with {} × {}".format(*(part.name for part in signature))
            raise InputError(f"{form} {'needs' if wanted else 'takes no'} {name}")
        operands[role] = as_codes(np.asarray(array), Form(*signature).type_of(role), name)
    product = Form(*signature).product(_shaped(*signature, operands))
    words = product.result(member(Arithmetic, arithmetic, "arithmetic"))
    return np.asarray(words.view(FORMATS[verdict.result_type].native))


def _shaped(function: Function, left: DataType, right: DataType, operands: Operands) -> Operands:
    a, b = operands[Role.A], operands[Role.B]
    if a.ndim != 2 or b.ndim != 2 or 0 in (a.size, b.size):
        raise InputError(f"a and b must be matrices with at least one element, not {a.shape} and {b.shape}")
    (m, k), n = a.shape, b.shape[1]
    if FUNCTIONS[function].gemv and m != 1:
        raise InputError(f"{function.name} needs M = 1, but a has {m} rows")
    shaped = {}
    for role, array in operands.items():
        shape = operand_shape(left, right, m, n, k, role)
        wanted = (max(shape),) if role in (Role.BIAS, Role.C_SCALE) else shape
        if array.shape not in (shape, wanted):
            sizes = f"M = {m}, N = {n} and K = {k}"
            raise InputError(f"{role.name.lower()} has shape {array.shape}, but {sizes} call for {wanted}")
        shaped[role] = array.reshape(shape)
    return shaped
