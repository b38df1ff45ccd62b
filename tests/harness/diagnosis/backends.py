"""Logical backends that are right but for one function. None of them runs the simulator."""

import numpy as np

from tilecert.adapters import MatmulAdapter, Support


class Altered(MatmulAdapter):
    """Computes `product(a, b)` in float64, and then adds C or the bias."""

    def __init__(self, product, dtype="S8", functions=("TMATMUL",), **declared):
        self.product = product
        self.support = Support(functions=functions, types=dtype.split(), cscale=False, **declared)

    def matmul(self, op):
        d = self.product(op.a_values, op.b_values)
        return sum((its for its in (op.c, op.bias) if its is not None), d)


def after(spoil):
    """Make a product that is right until `spoil` changes it in place."""

    def product(a, b):
        d = a @ b
        spoil(d)
        return d

    return product


def narrowed(x, bits):
    unit = np.maximum(np.frexp(x)[1], -125) - 1 - bits
    return np.ldexp(np.rint(np.ldexp(x, -unit)), unit)


def saturating_pairs(a, b):
    pairs = (a[:, k : k + 2] @ b[k : k + 2] for k in range(0, len(b), 2))
    return sum(np.clip(its, -(2**15), 2**15 - 1) for its in pairs)


def offset_saturating_pairs(a, b):
    """S8 × S8 on a U8 × S8 instruction: A is shifted up by 128, and the shift is taken off afterwards."""
    return saturating_pairs(a + 128, b) - 128 * b.sum(axis=0)


def rows_32_apart(a, b):
    m, k = a.shape
    return (a.ravel()[np.arange(m)[:, None] * 32 + np.arange(k)] if k > 32 else a) @ b


def bf16_between_blocks(a, b):
    total = np.zeros((len(a), b.shape[1]))
    for k in range(0, len(b), 32):
        total = narrowed(total, 7) + a[:, k : k + 32] @ b[k : k + 32]
    return total


def flushes_inputs(a, b):
    return np.einsum("mk,kn->mn", *(np.where(np.abs(its) < 2.0**-126, 0 * its, its) for its in (a, b)))


def overflow_is_nan(a, b):
    terms = a.T[:, :, None] * b[:, None, :]
    return np.where(np.isfinite(terms) & np.isinf(terms.astype(np.float32)), np.nan, terms).sum(axis=0)
