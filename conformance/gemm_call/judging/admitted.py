"""What a contract admits for each element of D."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from msgspec import structs

from ...numerics.bound import Envelope
from ...numerics.formats import Values
from ...product.judging.narrow import narrowed
from ...suite.deferred import Arrays
from ..form import CallForm
from ..kernel import operand_format
from ..values import Index, MatrixValues, SideValues
from .floats import Lanes, float_envelope
from .integers import integer_envelope

_ELEMENTS_AT_ONCE = 1 << 19


def call_envelope(form: CallForm, arrays: Arrays) -> tuple[Envelope, Values]:
    """Give the bound and the exact sums, with the batch's matrices one below another."""
    shape = form.batch * form.m, form.n
    low, high, infinity, sums = np.empty((4, *shape))
    bound = Envelope(low, high, infinity, np.empty(shape, bool), np.empty(shape, bool))
    for matrix in range(form.batch):
        for rows, columns in _blocks(form):
            at = np.s_[
                matrix * form.m + rows[0] : matrix * form.m + rows[-1] + 1, columns[0] : columns[-1] + 1
            ]
            part, sums[at] = block_envelope(MatrixValues(form, arrays, matrix), rows, columns)
            for whole, own in zip(vars(bound).values(), vars(part).values(), strict=True):
                whole[at] = own
    return bound, sums


def _blocks(form: CallForm) -> Iterator[tuple[Index, Index]]:
    """Cut D so that neither a block nor the lanes that give it take much memory."""
    most_lanes = max(4 * _ELEMENTS_AT_ONCE // max(form.k, 1), 1)
    width = min(form.n, most_lanes, _ELEMENTS_AT_ONCE)
    height = min(most_lanes, _ELEMENTS_AT_ONCE // width)
    for top in range(0, form.m, height):
        for left in range(0, form.n, width):
            yield np.arange(top, min(top + height, form.m)), np.arange(left, min(left + width, form.n))


def block_envelope(values: MatrixValues, rows: Index, columns: Index) -> tuple[Envelope, Values]:
    form, addends = values.form, values.addends(rows, columns)
    with np.errstate(all="ignore"):
        a, b = values.side("a", rows), values.side("b", columns)
        if not form.is_float:
            bound, sums = integer_envelope(form, a, b, addends)
        elif form.alpha:
            bound, sums = float_envelope(Lanes(form, "a", a), Lanes(form, "b", b), addends)
        else:
            bound, sums = _without_products(form, a, b, addends)
        return _finished(form, bound), sums


def _without_products(
    form: CallForm, a: SideValues, b: SideValues, addends: dict[str, Values]
) -> tuple[Envelope, Values]:
    """With α = 0 a kernel may skip the products, or multiply their sum by zero, which must then be finite."""
    form = structs.replace(form, alpha=1.0)
    products, _ = float_envelope(Lanes(form, "a", a), Lanes(form, "b", b), {})
    unsure = products.order_dependent | ~np.isfinite(products.low) | ~np.isfinite(products.high)
    empty_a, empty_b = (SideValues(side.elements[:, :0], None, None) for side in (a, b))
    bound, sums = float_envelope(Lanes(form, "a", empty_a), Lanes(form, "b", empty_b), addends)
    return replace(bound, order_dependent=bound.order_dependent | unsure), sums


def _finished(form: CallForm, bound: Envelope) -> Envelope:
    """ReLU, rounding and flushing all keep order, so each takes the ends of a range to those of the next."""
    if form.relu:
        undecided = bound.order_dependent | np.isnan(bound.low)
        bound = replace(
            bound, low=np.maximum(bound.low, 0), high=np.maximum(bound.high, 0), order_dependent=undecided
        )
    number = operand_format(form.contract, "d")
    low, high = bound.low, bound.high
    if number.bits == 16:
        bound = narrowed(bound, number)
    if form.contract.flush_subnormals:
        least = np.where((low > 0) & (low < number.min_normal), 0, bound.low)
        bound = replace(
            bound, low=least, high=np.where((high < 0) & (high > -number.min_normal), 0, bound.high)
        )
    return bound
