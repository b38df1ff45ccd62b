"""Logical backends that are right but for one function. None of them runs the simulator."""

import os

import numpy as np

from tilecert.adapters import MatmulAdapter, Support
from tilecert.conformance.product.datatypes import FORMATS


class Altered(MatmulAdapter):
    """Computes `product(a, b)` in float64, and then adds C or the bias."""

    def __init__(self, product, dtype="S8", functions=("TMATMUL",), **declared):
        self.product = product
        self.support = Support(functions=functions, types=dtype.split(), cscale=False, **declared)

    def matmul(self, op):
        d = self.product(op.a_values, op.b_values)
        return sum((each for each in (op.c, op.bias) if each is not None), d)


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


def reads_b_early(a, b):
    k = np.arange(len(b))
    return a @ b[np.where(k % 256 >= 128, k - 64, k)]


def reads_narrow_panels(a, b):
    (depth, n), (k, column) = b.shape, np.indices(b.shape)
    packed = np.zeros((n + 16) * depth)
    packed[column // 16 * 16 * depth + k * 16 + column % 16] = b
    return a @ packed[column // 4 * 4 * depth + k * 4 + column % 4]


def needs_two_columns(a, b):
    assert b.shape[1] > 1, "the kernel wants a matrix"
    return a @ b


class IntegersThroughFp32(MatmulAdapter):
    support = Support(functions=["TMATMUL", "TMATMUL_ACC"], types=["U8"])

    def matmul(self, op):
        total = np.float32(0) if op.c is None else op.c.astype(np.float32)
        for column, row in zip(op.a_values.T, op.b_values, strict=True):
            total = total + np.outer(column, row).astype(np.float32)
        return total.astype(np.float64)


class Decoding(MatmulAdapter):
    """Passes each side through `read(op, side, dtype, codes, values)`, and sums from the last k down."""

    def __init__(self, read, **declared):
        self.read, self.support = read, Support(cscale=False, **declared)

    def matmul(self, op):
        a = self.read(op, "A", op.left.name, op.a, FORMATS[op.left].decode(op.a))
        b = self.read(op, "B", op.right.name, op.b, FORMATS[op.right].decode(op.b))
        if op.a_scale is not None:
            a = a * self.scales(op, "A", op.a_scale).repeat(32, axis=1)[:, : len(b)]
        if op.b_scale is not None:
            b = b * self.scales(op, "B", op.b_scale).repeat(32, axis=0)[: len(b)]
        total = np.zeros((len(a), b.shape[1]), np.float32)
        for column, row in zip(a.T[::-1], b[::-1], strict=True):
            total = (total + np.outer(column, row)).astype(np.float32)
        return total

    def scales(self, op, side, codes):
        values = np.where(codes == 0xFF, np.nan, 2.0 ** (codes - 127.0))
        return self.read(op, side, "E8M0", codes, values)


def nan_is_480(codes, values):
    return np.where(codes & 0x7F == 0x7F, np.where(codes & 0x80, -480.0, 480.0), values)


class ReadsBEarly(Altered):
    """With `-O crash=K`, its process dies at that K."""

    def __init__(self, crash=0):
        super().__init__(reads_b_early)
        self.crash = int(crash)

    def matmul(self, op):
        if len(op.b) == self.crash:
            os.abort()
        return super().matmul(op)
