"""One matrix product in logical form, and its right result."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..numerics.environment import in_default_environment
from ..numerics.formats import Codes, Values
from ..numerics.sums import CANONICAL_NAN, Arithmetic, accumulate, accumulate_integers, scale_accumulator
from .datatypes import FORMATS, lane_scales
from .messages import DataType, Role
from .outline import SCALE_OF

Operands = dict[Role, Codes]
"""Matrices of codes: A M×K, B K×N, their scales M×G and G×N, C M×N, bias 1×N and CScale M×1."""
Words = NDArray[np.uint32]


@dataclass(frozen=True, eq=False)
class Product:
    types: Mapping[Role, DataType]
    operands: Operands

    @property
    def is_float(self) -> bool:
        return not FORMATS[self.types[Role.A]].is_integer

    @property
    def sizes(self) -> tuple[int, int, int]:
        """M, N and K."""
        k, n = self.operands[Role.B].shape
        return len(self.operands[Role.A]), n, k

    def element(self, row: int, column: int) -> "Product":
        """The 1×1 product that gives one element of the result."""
        operands = dict(self.operands)
        for role in operands.keys() & {Role.A, Role.A_SCALE, Role.C, Role.C_SCALE}:
            operands[role] = operands[role][row : row + 1]
        for role in operands.keys() & {Role.B, Role.B_SCALE, Role.C, Role.BIAS}:
            operands[role] = operands[role][:, column : column + 1]
        return replace(self, operands=operands)

    def decoded(self, role: Role) -> Values:
        return FORMATS[self.types[role]].decode(self.operands[role])

    def scales(self, matrix: Role) -> Values | None:
        """The scale of each element of A or of B; None if that side has none."""
        role = SCALE_OF[matrix]
        if role not in self.operands:
            return None
        lanes, k = lane_scales(self.types[role], self.operands[role]), self.sizes[2]
        if matrix is Role.A:
            return lanes.reshape(len(lanes), -1)[:, :k]
        return lanes.transpose(0, 2, 1).reshape(-1, lanes.shape[1])[:k]

    @in_default_environment
    def _scaled(self, matrix: Role) -> Values:
        values, scales = self.decoded(matrix), self.scales(matrix)
        if scales is not None:
            values *= scales
        return values

    @cached_property
    def a(self) -> Values:
        return self._scaled(Role.A)

    @cached_property
    def b(self) -> Values:
        return self._scaled(Role.B)

    @in_default_environment
    def result(self, arithmetic: Arithmetic) -> Words:
        """The bits of D, M×N."""
        return self._float_result(arithmetic) if self.is_float else self._integer_result()

    def _integer_result(self) -> Words:
        start = np.zeros(self.sizes[:2], np.uint32)
        for role in self.operands.keys() & {Role.C, Role.BIAS}:
            start += self.operands[role]
        return accumulate_integers(start, self.a, self.b)

    def _float_result(self, arithmetic: Arithmetic) -> Words:
        start = np.zeros(self.sizes[:2], np.float32)
        if Role.C in self.operands:
            start = self.operands[Role.C].view(np.float32)
        if Role.C_SCALE in self.operands:
            start = scale_accumulator(start, self.operands[Role.C_SCALE])
        total = accumulate(start, self.a, self.b, arithmetic)
        if Role.BIAS in self.operands:
            with np.errstate(all="ignore"):
                total += self.operands[Role.BIAS].view(np.float32)
        words = total.view(np.uint32)
        words[np.isnan(total)] = CANONICAL_NAN
        return words

    @in_default_environment
    def rests_on_wide_inputs(self) -> NDArray[np.bool_]:
        """Mark the elements fed by a scaled input that FP32 cannot hold, unless a NaN input settles them."""
        with np.errstate(all="ignore"):
            wide_a, wide_b = (np.asarray(side.astype(np.float32) != side) for side in (self.a, self.b))
        if not (wide_a.any() or wide_b.any()):
            return np.zeros(self.sizes[:2], bool)
        wide = np.logical_or.outer(wide_a.any(axis=1), wide_b.any(axis=0))
        return np.asarray(
            wide & ~np.logical_or.outer(np.isnan(self.a).any(axis=1), np.isnan(self.b).any(axis=0))
        )
