"""The results that the `portable` level admits for each element of a product."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from ..numerics.bound import (
    Accumulator,
    Envelope,
    Losses,
    add_block_losses,
    alignment_sizes,
    enclose,
    flushed_products,
    no_losses,
)
from ..numerics.environment import in_default_environment
from ..numerics.formats import FP32, Values, quantum
from ..numerics.terms import Mask, Terms, finite_part, gather
from .datatypes import FORMATS, group_size, lane_scales
from .messages import DataType, Role
from .outline import SCALE_OF
from .product import Product

__all__ = ["Envelope", "Mask", "envelope", "joint_envelope"]

_SIDES = (Role.A, Role.B)
_ELEMENTS_AT_ONCE = 1 << 18
_HIF4_LANE_FACTOR = 4  # the most by which a lane's scale exceeds the base, which is its word's low byte


def envelope(product: Product, accumulator_bits: int, flush_subnormals: bool) -> Envelope:
    """Bound a float product for an accumulator with this many fraction bits. The arrays are M×N."""
    flat = joint_envelope([product], Accumulator(accumulator_bits, flush_subnormals))
    return flat.part(slice(None), product.sizes[:2])


@in_default_environment
def joint_envelope(products: Iterable[Product], accumulator: Accumulator) -> Envelope:
    """Bound the elements of many products, row by row and end to end. Small ones cost far less so."""
    parts, bands, size = [], list[Product](), 0
    for band in chain.from_iterable(map(_bands, products)):
        if size >= _ELEMENTS_AT_ONCE // 2:
            parts.append(_enclosed(bands, accumulator))
            bands, size = [], 0
        bands.append(band)
        size += band.sizes[0] * band.sizes[1]
    last = _enclosed(bands, accumulator)
    fields = zip(*(vars(part).values() for part in (*parts, last)), strict=True)
    return Envelope(*map(np.concatenate, fields)) if parts else last


def _bands(product: Product) -> Iterator[Product]:
    """Cut a large result into bands of rows, since its bound needs over 200 bytes for each element."""
    m, n, _ = product.sizes
    step = max(_ELEMENTS_AT_ONCE // max(n, 1), 1)
    if m <= step:
        yield product
        return
    by_row = product.operands.keys() & {Role.A, Role.A_SCALE, Role.C, Role.C_SCALE}
    for first in range(0, m, step):
        rows = {role: product.operands[role][first : first + step] for role in by_row}
        yield replace(product, operands=product.operands | rows)


def _enclosed(products: Sequence[Product], accumulator: Accumulator) -> Envelope:
    with np.errstate(all="ignore"):
        facts = [gather(product.a, product.b, _addend(product)) for product in products]
        losses = [
            _losses(product, Terms(*terms), accumulator)
            for product, terms in zip(products, facts, strict=True)
        ]
    all_losses = None
    if any(found is not None for found in losses):
        pairs = zip(losses, facts, strict=True)
        all_losses = Losses(
            *_joined([no_losses(terms.shape[1:]) if lost is None else lost for lost, terms in pairs])
        )
    return enclose(Terms(*_joined(facts)), all_losses, accumulator)


def _joined(arrays: Sequence[Values]) -> Values:
    flat = [array.reshape(len(array), -1) for array in arrays]
    return flat[0] if len(flat) == 1 else np.concatenate(flat, axis=1)


def _addend(product: Product) -> Values | None:
    if Role.C_SCALE in product.operands:
        return np.ldexp(product.decoded(Role.C), -product.operands[Role.C_SCALE].astype(np.int32))
    return next((product.decoded(role) for role in (Role.C, Role.BIAS) if role in product.operands), None)


def _losses(product: Product, terms: Terms, accumulator: Accumulator) -> Values | None:
    """The fields of Losses; None for the many products that can have none."""
    scaled = [matrix for matrix in _SIDES if SCALE_OF[matrix] in product.operands]
    types = product.types[Role.A], product.types[Role.B]
    uneven_scales = DataType.HiF4X2 in types
    # Only BF16 has the range to take an unscaled sum out of the accumulator's, and it has no scale itself.
    wide_blocks = bool(scaled) and DataType.BF16 in types
    alignment = _alignment(product, terms.quantum / accumulator.unit)
    if alignment is None and not (uneven_scales or wide_blocks or accumulator.flushes_subnormals):
        return None
    fields = no_losses(product.sizes[:2])
    losses = Losses(*fields)
    if alignment is not None:
        losses.alignment[...] = alignment
    if uneven_scales:
        losses.cuts[...] = 2
    if wide_blocks:
        _add_block_losses(losses, product, scaled[0], accumulator)
    if accumulator.flushes_subnormals:
        small_a, small_b = _subnormal(product, Role.A, product.a), _subnormal(product, Role.B, product.b)
        if small_a.any() or small_b.any():
            losses.flushed[...] = flushed_products(product.a, product.b, small_a, small_b)
    return fields


def _alignment(product: Product, harmless: Values) -> Values | None:
    scales = (product.scales(matrix) for matrix in _SIDES)
    least_a, least_b = (
        FORMATS[product.types[matrix]].min_normal * (1.0 if scale is None else scale)
        for matrix, scale in zip(_SIDES, scales, strict=True)
    )
    return alignment_sizes(product.a, product.b, least_a, least_b, harmless)


def _subnormal(product: Product, matrix: Role, scaled: Values) -> Mask:
    """Mark inputs that are subnormal in their own format, in FP32 once scaled, or through their scale."""
    small = np.abs(product.decoded(matrix)) < FORMATS[product.types[matrix]].min_normal
    scales = product.scales(matrix)
    if scales is not None:
        small |= (scales < FP32.min_normal) | (np.abs(scaled) < FP32.min_normal)
    return np.asarray(small & (scaled != 0))


def _add_block_losses(losses: Losses, product: Product, matrix: Role, accumulator: Accumulator) -> None:
    """Allow for summing each group of products before applying the scale of `matrix`, the one scaled side."""
    carrier, size = product.types[SCALE_OF[matrix]], group_size(product.types[matrix])
    number = FORMATS[product.types[matrix]]
    spread = 1 if carrier is DataType.E8M0 else _HIF4_LANE_FACTOR
    other = finite_part(product.b if matrix is Role.A else product.a.T)
    top = number.largest * spread * size * (1 + accumulator.growth(2 * size + 1))
    at_risk = np.abs(other).max(axis=1) * top > accumulator.largest
    if FORMATS[DataType.BF16].smallest * number.smallest < accumulator.floor:
        at_risk |= quantum(other).min(axis=1) * number.smallest < accumulator.floor
    for group in np.unique(np.flatnonzero(at_risk) // size).tolist():
        codes = product.operands[SCALE_OF[matrix]].take([group], axis=1 if matrix is Role.A else 0)
        base = lane_scales(carrier, codes.astype(np.uint8))[..., 0]
        most = lane_scales(carrier, codes).max(axis=-1)
        ks = slice(group * size, (group + 1) * size)
        add_block_losses(losses, product.a[:, ks], product.b[ks], base, most, accumulator)
