"""What an error bound needs to know of the terms of each element of a matrix product."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import compiled
from .formats import Values, quantum

Mask = NDArray[np.bool_]


class Terms(NamedTuple):
    """Each field has one entry an element. All but the last are about its finite terms."""

    positive: Values
    negative: Values
    """The sum of the positive terms, and the size of that of the negative ones, in any order of float64."""
    nonzero: Values
    """How many terms are not zero."""
    quantum: Values
    """The largest power of two that divides every term; infinity if all are zero."""
    special: Values
    """The sum of the terms that are not finite: 0, an infinity or NaN."""


def gather(a: Values, b: Values, addend: Values | None = None) -> Values:
    """Give the fields of Terms, 5×M×N, for the products a[m,k]·b[k,n] and an addend that spreads to M×N."""
    if loops := compiled.loops():
        return loops.gather_terms(a, b, addend)
    with np.errstate(all="ignore"):
        facts = _of_products(a, b)
        if addend is not None:
            add_terms(Terms(*facts), addend)
    return facts


def add_terms(terms: Terms, addend: Values) -> None:
    """Give each element one more term."""
    value = finite_part(addend)
    terms.positive[...] += np.maximum(value, 0)
    terms.negative[...] += np.maximum(-value, 0)
    terms.nonzero[...] += value != 0
    np.minimum(terms.quantum, quantum(value), out=terms.quantum)
    terms.special[...] += addend - value


def finite_part(values: Values) -> Values:
    return np.where(np.isfinite(values), values, 0.0)


def meet(in_a: Mask, in_b: Mask) -> Mask:
    """Mark the elements with a product whose two inputs are both marked."""
    return np.asarray(in_a.astype(np.float32) @ in_b.astype(np.float32) > 0)


def _of_products(a: Values, b: Values) -> Values:
    left, right = finite_part(a), finite_part(b)
    parts = np.hstack([np.maximum(left, 0), np.maximum(-left, 0)])
    above, below = np.maximum(right, 0), np.maximum(-right, 0)
    finest = np.full((len(a), b.shape[1]), np.inf)
    for column, row in zip(quantum(left).T, quantum(right), strict=True):
        np.minimum(finest, np.multiply.outer(column, row), out=finest)
    special = np.zeros(finest.shape)
    for k in np.flatnonzero((left != a).any(axis=0) | (right != b).any(axis=1)):
        products = np.multiply.outer(a[:, k], b[k])
        special += products - finite_part(products)
    count = np.abs(np.sign(left)) @ np.abs(np.sign(right))
    return np.stack(
        [parts @ np.vstack([above, below]), parts @ np.vstack([below, above]), count, finest, special]
    )
