"""The stages from decoded operands to the words of the result."""

from collections.abc import Callable

import numpy as np
from msgspec import Struct

from ....conformance.pto.spec.messages import DataType
from ..arrays import Values, Words
from .job import Job
from .sums import fp32, fused_sum, ordered_product, products, slices

CANONICAL_NAN = 0x7FC00000
_MOST_LISTED = 1 << 20


class Addends(Struct, frozen=True):
    """All that enters the sums, in the order of adding."""

    first: Values
    """M×N: zero, or C after CScale."""
    a: Values
    b: Values
    """M×K and N×K, scaled."""
    last: Values | None
    """The bias. It broadcasts against `first`."""


class Summation(Struct, frozen=True):
    """How terms are added. Each function takes an array with k on its first axis and sums on the others.

    Giving either function means listing every product, which is some ten times slower.
    """

    fused: bool = True
    regroup: Callable[[Values], Values] | None = None
    """Turns the products into what is added in their place."""
    add: Callable[[Values], Values] | None = None
    """Adds all the terms."""


def start(job: Job, c: Values | None, c_scale: Values | None) -> Values:
    if c is None:
        return np.zeros((job.rows, job.instruction.n))
    return c if c_scale is None else fp32(c * 2.0**-c_scale)


def add_up(job: Job, how: Summation, terms: Addends) -> Values:
    is_float = job.form.result is DataType.FP32
    if how.regroup or how.add:
        return _add_listed(how, terms, is_float)
    if not is_float:
        # Integer sums stay below 2^49, so float64 adds them exactly in any order.
        return terms.first + terms.a @ terms.b.T + (0 if terms.last is None else terms.last)
    total = ordered_product(terms.first, terms.a, terms.b, how.fused)
    # float64 is more than twice as wide as FP32, so a sum of two FP32 values may be rounded twice.
    return total if terms.last is None else fp32(total + terms.last)


def _add_listed(how: Summation, terms: Addends, is_float: bool) -> Values:
    (m, n), k = terms.first.shape, max(1, terms.a.shape[1])
    add = how.add or (fused_sum if is_float else np.add.reduce)
    last = np.empty((0, m, n)) if terms.last is None else np.broadcast_to(terms.last, (1, m, n))
    total = np.empty((m, n))
    for columns in slices(n, _MOST_LISTED // k):
        for rows in slices(m, _MOST_LISTED // (k * n)):
            listed = products(terms.a[rows], terms.b[columns])
            if is_float and not how.fused:
                listed = fp32(listed)
            if how.regroup:
                listed = how.regroup(listed)
            parts = terms.first[None, rows, columns], listed, last[:, rows, columns]
            total[rows, columns] = add(np.concatenate(parts))
    return total


def encode(job: Job, sums: Values) -> Words:
    if job.form.result is not DataType.FP32:
        return sums.astype(np.int64).astype(np.uint32)
    return np.where(np.isnan(sums), np.uint32(CANONICAL_NAN), sums.astype(np.float32).view(np.uint32))
