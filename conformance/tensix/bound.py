"""What `portable` admits for each element of C, whatever the order of summation.

docs/tensix-arithmetic.md proves each constant and condition here.
"""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .gemm.messages import Fidelity, Spills, TensixGemm
from .oracle import bias_row, matrices, operands, spill_count
from .spec.matrix_unit import PHASES, SIGNIFICANT_BITS, pieces
from .spec.messages import TileFormat
from .spec.packer import FLOAT_BITS, pack
from .spec.tiles import FACE, MAGNITUDE_BITS, SIDE
from .spec.unpacker import SCALE, Unpacked, unpack

Values = NDArray[np.float64]
Mask = NDArray[np.bool_]

DROPPED = {
    Fidelity.LoFi: (2.0**-4, 5 * 2.0**-6),
    Fidelity.HiFi2: (2.0**-7, 17 * 2.0**-10),
    Fidelity.HiFi3: (2.0**-11, 2.0**-9),
    Fidelity.HiFi4: (0.0, 2.0**-10),
}
"""δ, the part of a product that the phases leave out: without a TF32 operand, and with one."""
ALIGNMENT = 2.0**-8
"""What aligning the products within their groups of eight can cost."""
STEP = {16: 1.3 * 2.0**-8, 32: 2.0**-22}
"""u, what one step can cost, by the width of Dst."""
PACKING = {
    TileFormat.Float32: 0.0,
    TileFormat.Float16_b: 2.0**-8,
    TileFormat.Bfp8_b: 2.0**-6,
    TileFormat.Bfp4_b: 2.0**-2,
}
"""w, what packing can cost. For a block format it is a part of the largest of the block's 16 values."""
_TF32_BITS = 11
_SMALLEST_QUANTUM, _LARGEST_SUM = 2.0**-114, 2.0**127


@dataclass(frozen=True)
class Bound:
    """The matrices of a batch lie one below another."""

    exact: Values
    """Σ a·b over the unpacked values, with any bias and ReLU."""
    magnitude: Values
    """Σ |a·b|."""
    radius: Values
    """How far C may lie from `exact`: 0 where nothing can round, infinite where a sum may leave the range."""
    in_c: Mask
    """False in the padding, which may hold anything."""

    @property
    def too_wide(self) -> Mask:
        """The bound admits both zero and twice the exact value, so staying inside it shows little."""
        return self.in_c & (self.radius > 0) & (self.radius >= np.abs(self.exact))

    def counts(self) -> tuple[int, int, int]:
        """How many elements must be exact, how many are bounded, and on how many the bound is too wide."""
        exact, too_wide = int((self.in_c & (self.radius == 0)).sum()), int(self.too_wide.sum())
        return exact, int(self.in_c.sum()) - exact - too_wide, too_wide

    def admits(self, values: Values) -> Mask:
        return (np.abs(values - self.exact) <= self.radius) | np.isinf(self.radius) | ~self.in_c


def error_bound(gemm: TensixGemm, spills: Spills | None = None) -> Bound:
    parts = [_in_dst(product, spills if spill_count(gemm, spills) else None) for product in matrices(gemm)]
    exact, magnitude, radius, ceiling = map(np.vstack, zip(*parts, strict=True))
    if gemm.relu:
        exact = np.maximum(exact, 0.0)
    m, _, n = gemm.sizes
    in_c = np.outer(np.arange(len(exact)) % (SIDE * gemm.mt) < m, np.arange(SIDE * gemm.nt) < n)
    return Bound(exact, magnitude, radius + _packing_error(gemm, exact, radius, ceiling), in_c)


def _in_dst(gemm: TensixGemm, spills: Spills | None) -> tuple[Values, Values, Values, Values]:
    """The exact sums of one product, their magnitudes, their radii, and the most that Dst can hold."""
    partial_format = spills.partial_format if spills else None
    (a, b), bias = operands(gemm), bias_row(gemm)
    left, right = a.values(), b.values()
    exact, magnitude = left @ right + bias.values(), np.abs(left) @ np.abs(right) + np.abs(bias.values())
    # Every term of an element is a multiple of its quantum, and no partial sum passes its reach.
    product_quantum = np.outer(_quanta(a).min(axis=1), _quanta(b).min(axis=0))
    quantum = np.minimum(product_quantum, _quanta(bias))
    reach = (magnitude + np.abs(exact)) / 2
    rounds = ~(
        _products_whole(a, b, gemm.fidelity)
        & _groups_exact(a, b, product_quantum)
        & _sums_exact(gemm, spills, reach, quantum)
    )
    rounds = _shared(rounds, partial_format)

    ceiling = np.where(rounds, _ceiling(gemm, spills, magnitude), reach)
    tf32 = gemm.dst_bits == 32 and TileFormat.Float32 in (gemm.a_format, gemm.b_format)
    radius = np.where(rounds, ceiling - magnitude + DROPPED[gemm.fidelity][tf32] * magnitude, 0.0)
    not_finite = (a.exponents == 255).any(axis=1)[:, None] | (b.exponents == 255).any(axis=0)
    unbounded = not_finite | (quantum < _SMALLEST_QUANTUM) | (ceiling >= _LARGEST_SUM)
    if gemm.bias is not None:
        # Nothing is known of how that addition rounds, and the sum may pass through Float16_b on its way.
        unbounded |= rounds | (reach > 256 * quantum)
    radius[_shared(unbounded, partial_format)] = np.inf
    return exact, magnitude, radius, ceiling


def _shared(values: NDArray[Any], kind: TileFormat | None) -> NDArray[Any]:
    """Give each element the largest value among those that share its exponent in this format."""
    if kind not in MAGNITUDE_BITS:
        return values
    largest: NDArray[Any] = values.reshape(len(values), -1, FACE).max(axis=2).repeat(FACE, axis=1)
    return largest


def _quanta(operand: Unpacked) -> Values:
    """The value of each element's lowest set bit; infinite for zero."""
    lowest = (operand.significands & -operand.significands).astype(np.float64)
    return np.where(lowest == 0, np.inf, np.ldexp(lowest, operand.exponents - SCALE))


def _products_whole(a: Unpacked, b: Unpacked, fidelity: Fidelity) -> Mask:
    """The phases that are left out would all add zero, and no element of B has the bit that none takes."""
    in_rows = [piece.any(axis=1) for piece in pieces(a, left=True)]
    in_columns = [piece.any(axis=0) for piece in pieces(b, left=False)]
    lost = np.outer(in_rows[0], (b.significands & 1).any(axis=0))
    for a_piece, b_piece, _ in PHASES[fidelity:]:
        lost |= np.outer(in_rows[a_piece], in_columns[b_piece])
    return ~lost


def _groups_exact(a: Unpacked, b: Unpacked, quantum: Values) -> Mask:
    """Aligning products drops no bit: they span few enough bits, or there is only one."""
    exponents = a.exponents.max(axis=1)[:, None] + b.exponents.max(axis=0)
    unit = np.ldexp(1024.0, exponents - 2 * SCALE)
    products = (a.exponents != 0).astype(np.float32) @ (b.exponents != 0).astype(np.float32)
    exact: Mask = (unit <= quantum) | (products <= 1)
    return exact


def _sums_exact(gemm: TensixGemm, spills: Spills | None, reach: Values, quantum: Values) -> Mask:
    """Every partial sum fits Dst, and the spills' format too."""
    fits = reach <= 256 * quantum if gemm.dst_bits == 16 else reach < 2**24 * quantum
    if not spills or spills.direct:
        return fits
    kind = spills.partial_format
    if kind in FLOAT_BITS:
        fits &= reach <= np.ldexp(quantum, min(FLOAT_BITS[kind], _TF32_BITS))
    else:
        finest = -_shared(-quantum, kind)
        fits &= _shared(reach, kind) < np.ldexp(finest, MAGNITUDE_BITS[kind])
    return fits


def _ceiling(gemm: TensixGemm, spills: Spills | None, magnitude: Values) -> Values:
    """Σ |a·b| plus all that rounding can add to it before C is packed."""
    growth: float = (1 + ALIGNMENT) * _compounded(STEP[gemm.dst_bits], 2 * gemm.fidelity * gemm.kt)
    if not spills:
        return growth * magnitude
    kind, count = spills.partial_format, spill_count(gemm, spills)
    if kind in MAGNITUDE_BITS:
        spilled: Values = (_compounded(PACKING[kind], count) - 1) * _shared(magnitude, kind)
        return growth * (magnitude + spilled)
    cut = kind is TileFormat.Float32 and not spills.direct
    if gemm.dst_bits == 32:
        growth *= _compounded(PACKING[kind], count)
        if cut:
            growth *= _compounded(2.0**-10, 1 if spills.l1_accumulate else count)
    elif cut and spills.l1_accumulate:
        growth *= 1 + 2.0**-7
    if spills.l1_accumulate:
        growth *= _compounded(2.0 ** -FLOAT_BITS[kind], count - 1)
    return growth * magnitude


def _compounded(error: float, times: int) -> float:
    """(1 + error)^times, or a factor that takes every sum out of range if that is larger."""
    return math.exp2(min(times * math.log2(1 + error), 256))


def _packing_error(gemm: TensixGemm, exact: Values, radius: Values, ceiling: Values) -> Values:
    kind = gemm.c_format
    if kind in FLOAT_BITS and FLOAT_BITS[kind] >= SIGNIFICANT_BITS[gemm.dst_bits]:
        return np.zeros_like(exact)
    known = np.where(radius == 0, exact, 0.0)
    packed = unpack(pack(known, kind), kind, len(known) // SIDE, gemm.nt, 32).values()
    kept = (_shared(radius, kind) == 0) & (packed == exact)
    largest = np.where(np.isinf(radius), np.inf, np.minimum(np.abs(exact) + radius, ceiling))
    return np.where(kept, 0.0, PACKING[kind] * _shared(largest, kind))
