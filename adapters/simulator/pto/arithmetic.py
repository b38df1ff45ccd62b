"""Products and their sum. Values travel as float64, and each rounding to FP32 is explicit."""

import numpy as np

from ....conformance.pto.messages import DataType
from ..arrays import Values, Words
from .job import Job

CANONICAL_NAN = 0x7FC00000
_BLOCK_ELEMENTS = 1 << 14


def fp32(x: Values) -> Values:
    return x.astype(np.float32).astype(np.float64)


def sticky_sum(x: Values, y: Values) -> Values:
    """Add, rounding to odd. The result rounds to any narrower format as the exact sum would."""
    total = x + y
    from_y = total - x
    lost = (x - (total - from_y)) + (y - from_y)
    # An infinite or NaN sum loses NaN, which compares false.
    nudge = (np.abs(lost) > 0) & ((total.view(np.int64) & 1) == 0)
    return np.where(nudge, np.nextafter(total, lost * np.inf), total)


def fused_sum(terms: Values) -> Values:
    """Add exact terms in order along the first axis, with one rounding to FP32 after each."""
    total = fp32(terms[0])
    length = max(1, min(256, _BLOCK_ELEMENTS // max(1, total.size)))
    for first in range(1, len(terms), length):
        total = _add_block(total, terms[first : first + length])
    return total


def _add_block(total: Values, terms: Values) -> Values:
    trail = np.concatenate([total[None], terms], dtype=np.float32)
    if not (np.abs(trail[1:] - terms) > 0).any():
        # FP32 holds every term, so its own addition is the fused one.
        return np.asarray(np.add.accumulate(trail)[-1], np.float64)
    # Rounding twice is one call a step and nearly always right; checking all steps at once is cheap.
    for before, term, after in zip(trail, terms, trail[1:], strict=False):
        np.add(before, term, out=after)
    if not (np.abs(fp32(sticky_sum(trail[:-1].astype(np.float64), terms)) - trail[1:]) > 0).any():
        return np.asarray(trail[-1], np.float64)
    for term in terms:
        total = fp32(sticky_sum(total, term))
    return total


def start(job: Job, c: Values | None, c_scale: Values | None) -> Values:
    if c is None:
        return np.zeros((job.rows, job.instruction.n))
    return c if c_scale is None else fp32(c * 2.0**-c_scale)


def exact_products(job: Job, a: Values, b: Values) -> Values:
    """Return the K×M×N products of an M×K and an N×K matrix."""
    return np.multiply(a.T[:, :, None], b.T[:, None, :], order="C")


def rounded_products(job: Job, a: Values, b: Values) -> Values:
    products = exact_products(job, a, b)
    return fp32(products) if job.form.result is DataType.FP32 else products


def order(job: Job, first: Values, products: Values, bias: Values | None) -> Values:
    """Stack all that is to be added, in the order of adding."""
    last = [] if bias is None else [np.broadcast_to(bias, first.shape)[None]]
    return np.concatenate([first[None], products, *last])


def add_up(job: Job, terms: Values) -> Values:
    if job.form.result is DataType.FP32:
        return fused_sum(terms)
    # Integer sums stay below 2^49, so float64 adds them exactly in any order.
    return np.asarray(terms.sum(axis=0))


def encode(job: Job, sums: Values) -> Words:
    if job.form.result is not DataType.FP32:
        return sums.astype(np.int64).astype(np.uint32)
    return np.where(np.isnan(sums), np.uint32(CANONICAL_NAN), sums.astype(np.float32).view(np.uint32))
