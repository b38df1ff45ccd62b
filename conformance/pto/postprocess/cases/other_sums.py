"""What the portable level leaves open of an exact sum, and how that shows after post-processing.

No order of summation changes P's value. But a right sum may lose a zero's sign, give a NaN other bits, or
round CScale's quotient the other way.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ....numerics.formats import FP32, Codes
from ....numerics.rounding import Mask
from ....numerics.sums import Arithmetic, scale_accumulator
from ....product.datatypes import FORMATS
from ....product.product import Product
from ...spec.messages import Role
from ..rules.result import Destination, evaluate
from .case import PostCase
from .sums import NEGATIVE_ZERO, cancelled


def _rounded_the_other_way(product: Product) -> Product:
    """The product with C already scaled, each inexact quotient being its other neighbour."""
    operands = dict(product.operands)
    exponents = operands.pop(Role.C_SCALE)
    exact = np.ldexp(product.decoded(Role.C), -exponents.astype(np.int32))
    nearest = scale_accumulator(operands[Role.C].view(np.float32), exponents)
    away = np.where(exact > nearest, np.float32(np.inf), np.float32(-np.inf))
    inexact = np.isfinite(exact) & (exact != nearest)
    operands[Role.C] = np.where(inexact, np.nextafter(nearest, away), nearest).view(np.uint32)
    return replace(product, operands=operands)


def _other_sums(product: Product, p: Codes) -> Iterator[Codes]:
    yield np.where(p == NEGATIVE_ZERO, np.uint32(0), p)  # a sum that starts at +0
    yield np.where(cancelled(product, p), np.uint32(NEGATIVE_ZERO), p)  # one that rounds toward −∞
    if Role.C_SCALE in product.operands:
        yield _rounded_the_other_way(product).result(Arithmetic.PTO)


def _other_outputs(case: PostCase, destination: Destination) -> tuple[list[Codes], Mask]:
    """Give the output for each other P that the level permits, and where it keeps the bits of P's NaN."""
    setup, expected = case.setup, case.outputs()[destination]
    if not setup.form.is_float:
        return [], np.zeros(expected.shape, bool)

    def output(p: Codes) -> Codes:
        return evaluate(p, setup.accumulator, setup.fields, case.row_inputs, setup.rules).outputs[destination]

    others = map(output, _other_sums(setup.form.product(case.data[0]), case.p))
    other_nans = np.where(np.isnan(FP32.decode(case.p)), ~np.uint32(0), case.p)
    return list(others), output(other_nans) != expected


def given_by_another_sum(case: PostCase, destination: Destination, got: Codes) -> Mask:
    """Mark the codes that right post-processing gives for another P that the portable level permits."""
    others, keeps_nan_bits = _other_outputs(case, destination)
    permitted = keeps_nan_bits & np.isnan(FORMATS[case.setup.type_of(destination)].decode(got))
    return np.asarray(np.any([permitted, *(got == other for other in others)], axis=0))


def changed_by_another_sum(case: PostCase, destination: Destination) -> Mask:
    others, keeps_nan_bits = _other_outputs(case, destination)
    expected = case.outputs()[destination]
    return np.asarray(np.any([keeps_nan_bits, *(expected != other for other in others)], axis=0))
