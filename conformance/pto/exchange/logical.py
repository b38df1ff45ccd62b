"""A product in logical form, for adapters that take no tiles."""

import reprlib
from numbers import Real

import numpy as np
from numpy.typing import NDArray

from ...numerics.sums import CANONICAL_NAN, Arithmetic
from ...product.datatypes import FORMATS
from ...product.judging.result import ProductCase, ProductResult
from ...product.padding import padded
from ...product.product import Product, Words
from ...suite.outcome import Outcome, malformed
from ...suite.support import UNLIMITED, Support
from ..spec.messages import Function, Operation, Role


def operation(function: Function, product: Product, support: Support = UNLIMITED) -> Operation:
    """Pad to the declared multiples. All arrays are copies, so an adapter that changes them harms nothing."""
    product = padded(product, *support.padded(*product.sizes))
    arrays = {role: codes.copy() for role, codes in product.operands.items()}
    for role in arrays.keys() & {Role.C, Role.BIAS}:
        arrays[role] = arrays[role].view(FORMATS[product.types[role]].native)
    for role in arrays.keys() & {Role.BIAS, Role.C_SCALE}:
        arrays[role] = arrays[role].reshape(-1)
    optional = (arrays.get(role) for role in (Role.A_SCALE, Role.B_SCALE, Role.BIAS, Role.C, Role.C_SCALE))
    a_scale, b_scale, bias, c, c_scale = optional
    if len(arrays[Role.A]) > 1:  # a TGEMV that gains rows becomes its TMATMUL
        function = Function(function & ~Function.TGEMV)
    signature = function, product.types[Role.A], product.types[Role.B]
    matrices = arrays[Role.A], arrays[Role.B]
    return Operation(
        *signature, *matrices, a_scale, b_scale, bias, c, c_scale, product.a.copy(), product.b.copy()
    )


def logical_result(
    case: ProductCase, asked: Operation, answer: object, not_exercised: tuple[str, ...] = ()
) -> ProductResult | Outcome:
    """Read the answer to an operation, and cut its padding off."""
    got = result_words(answer, (len(asked.a), asked.b.shape[1]), case.is_float)
    if isinstance(got, str):
        return malformed(got)
    m, n = case.words(Arithmetic.PTO).shape
    sent = len(asked.a), asked.b.shape[1], len(asked.b)
    return ProductResult(
        case, got[:m, :n], None, True, not_exercised, None if sent == case.product.sizes else sent
    )


def result_words(answer: object, shape: tuple[int, int], is_float: bool) -> Words | str:
    """Round an answer to FP32 or wrap it modulo 2^32; or say why it is no M×N matrix of numbers."""
    try:
        array = np.asarray(answer)
        # ml_dtypes arrays, and Python's own numbers: fractions, and integers of any size.
        if array.dtype.kind == "V" or (
            array.dtype == object and all(isinstance(x, Real) for x in array.flat)
        ):
            array = (array if is_float else array.astype(object) % 2**32).astype(np.float64)
    except (TypeError, ValueError, RuntimeError, OverflowError) as error:
        return f"matmul returned {reprlib.repr(answer)}, which is no array of numbers: {error}"
    if array.dtype.kind not in "fiu":
        return f"matmul returned {reprlib.repr(answer)}, not an array of numbers"
    if array.shape != shape:
        return f"matmul returned shape {array.shape}, not {shape}"
    with np.errstate(all="ignore"):
        return _rounded(array) if is_float else _wrapped(array)


def _rounded(array: NDArray[np.number]) -> Words:
    words = np.ascontiguousarray(array, np.float32).view(np.uint32)
    # The bits of a NaN are the backend's only if it gave FP32 itself.
    return words if array.dtype == np.float32 else np.where(np.isnan(array), np.uint32(CANONICAL_NAN), words)


def _wrapped(array: NDArray[np.number]) -> Words | str:
    if array.dtype.kind != "f":
        return array.astype(np.uint32)
    values = array.astype(np.float64)
    if not (np.isfinite(values) & (values == np.rint(values))).all():
        return "matmul returned a fraction, an infinity or NaN for an integer product"
    return np.mod(values, 2.0**32).astype(np.uint32)
