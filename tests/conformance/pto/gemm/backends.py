"""Logical backends as functions: right ones of each usual design, and bugs that spoil a right result."""

import random

import ml_dtypes
import numpy as np

from tilecert.conformance.product.datatypes import FORMATS, lane_scales
from tilecert.conformance.pto.spec.messages import DataType


def _with_addend(op, sum_products):
    """Integers are summed in float64, which holds them, and floats by `sum_products`. C comes last."""
    is_float = not FORMATS[op.left].is_integer
    total = sum_products(op) if is_float else op.a_values @ op.b_values
    addend = op.bias if op.c is None else op.c
    if op.c_scale is not None:
        addend = np.ldexp(addend.astype(np.float64), -op.c_scale.astype(np.int32)[:, None]).astype(np.float32)
    return total if addend is None else total + addend


def _sgemm(op, ks=slice(None)):
    return op.a_values[:, ks].astype(np.float32) @ op.b_values[ks].astype(np.float32)


def blas(op):
    return _with_addend(op, _sgemm)


def pairwise(op):
    def tree(first, end):
        middle = (first + end) // 2
        return _sgemm(op, slice(first, end)) if end - first <= 32 else tree(first, middle) + tree(middle, end)

    return _with_addend(op, lambda _: tree(0, len(op.b)))


def split_k(op):
    """Each of up to five cores takes every fifth k, and the last to start is the first to finish."""
    cores = min(len(op.b), 5)
    return _with_addend(
        op, lambda _: sum(_sgemm(op, slice(core, None, cores)) for core in reversed(range(cores)))
    )


def _unscaled(codes, dtype, scales):
    """One side, with K along its rows, and a scale for each 32 of K. HiF4's doublings go into the side."""
    values, k = FORMATS[dtype].decode(codes), codes.shape[1]
    if scales is None:
        return values.astype(np.float32), np.ones((len(codes), -(-k // 32)))
    if dtype is not DataType.HiF4X2:
        return values.astype(np.float32), FORMATS[DataType.E8M0].decode(scales)
    doublings = lane_scales(DataType.U32, scales & 0xFFFFFF00 | 4 * 48).reshape(len(codes), -1)[:, :k]
    bases = lane_scales(DataType.U32, scales & 0xFF)[..., 0]
    return (values * doublings).astype(np.float32), np.repeat(bases, 2, axis=1)


def block_scaled(op):
    """Sums 32 unscaled products in FP32 and then scales the sum, as MX hardware does."""

    def blocks(_):
        a, a_scales = _unscaled(op.a, op.left, op.a_scale)
        b, b_scales = _unscaled(op.b.T, op.right, None if op.b_scale is None else op.b_scale.T)
        total = np.zeros((len(a), len(b)), np.float32)
        for group, first in enumerate(range(0, a.shape[1], 32)):
            block = a[:, first : first + 32] @ b[:, first : first + 32].T
            total += (block * np.outer(a_scales[:, group], b_scales[:, group])).astype(np.float32)
        return total

    return _with_addend(op, blocks)


RIGHT = (blas, pairwise, split_k, block_scaled)


def zeros_beyond_8x8(right, op):
    return np.zeros_like(right) if min(right.shape) > 8 else right


def columns_rotated_beyond_16x16(right, op):
    return np.roll(right, 16, axis=1) if min(right.shape) > 16 else right


def a_row_stride_of_32(right, op):
    if len(op.b) <= 32:
        return right
    rows = op.a_values.ravel()[32 * np.arange(len(op.a))[:, None] + np.arange(len(op.b))]
    return right + (rows - op.a_values) @ op.b_values


def bf16_between_long_blocks(right, op):
    if len(op.b) <= 2048:
        return right
    head = op.a_values[:, :2048] @ op.b_values[:2048]
    return right + (head.astype(ml_dtypes.bfloat16).astype(np.float64) - head)


def first_column_block_reused(right, op):
    return right[:, np.arange(right.shape[1]) % 4080]


class NeighboursScales:
    """In 1.5% of the calls with M from 24 to 32, each row of A takes the scales of the next."""

    def __init__(self):
        self.chance = random.Random(0)

    def __call__(self, right, op):
        if op.a_scale is None or not 24 <= len(op.a) <= 32 or self.chance.random() >= 0.015:
            return right
        values, scales = _unscaled(op.a, op.left, np.roll(op.a_scale, 1, axis=0))
        return right + (values * np.repeat(scales, 32, axis=1)[:, : len(op.b)] - op.a_values) @ op.b_values
