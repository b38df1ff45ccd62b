"""One matrix product in logical form, and its right result."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from ..numerics.formats import Codes, Values
from ..numerics.sums import CANONICAL_NAN, Arithmetic, accumulate, scale_accumulator
from .datatypes import FORMATS, lane_scales
from .messages import DataType, Function, Role
from .rules import MX_INPUTS, result_type, scale_rule

Operands = dict[Role, Codes]
"""Matrices of codes: A M×K, B K×N, their scales M×G and G×N, C M×N, bias 1×N and CScale M×1."""
Words = NDArray[np.uint32]
SCALE_OF = {Role.A: Role.A_SCALE, Role.B: Role.B_SCALE}


@cache
def operand_type(function: Function, left: DataType, right: DataType, role: Role) -> DataType:
    if role in (Role.C, Role.BIAS):
        # An illegal pair has no result type, yet a vector that must be rejected still needs a C.
        return result_type(function, left, right) or result_type(function, left, left) or DataType.FP32
    if role is Role.C_SCALE:
        return DataType.U8
    matrix = left if role in (Role.A, Role.A_SCALE) else right
    rule = scale_rule(function, matrix)
    return rule.carrier if rule and role in (Role.A_SCALE, Role.B_SCALE) else matrix


def operand_shape(left: DataType, right: DataType, m: int, n: int, k: int, role: Role) -> tuple[int, int]:
    if role in (Role.A_SCALE, Role.B_SCALE):
        rule = MX_INPUTS[left if role is Role.A_SCALE else right]
        assert rule is not None
        return (m, rule.groups(k)) if role is Role.A_SCALE else (rule.groups(k), n)
    return {Role.A: (m, k), Role.B: (k, n), Role.C: (m, n), Role.BIAS: (1, n), Role.C_SCALE: (m, 1)}[role]


@dataclass(frozen=True, eq=False)
class Product:
    """A legal function and type pair with valid operands."""

    function: Function
    left: DataType
    right: DataType
    operands: Operands

    def type_of(self, role: Role) -> DataType:
        return operand_type(self.function, self.left, self.right, role)

    def decoded(self, role: Role) -> Values:
        return FORMATS[self.type_of(role)].decode(self.operands[role])

    def scales(self, matrix: Role) -> Values | None:
        """The scale of each element of A or of B; None if that side has none."""
        role = SCALE_OF[matrix]
        if role not in self.operands:
            return None
        codes = self.operands[role] if matrix is Role.A else self.operands[role].T
        k = len(self.operands[Role.B])
        lanes = lane_scales(self.type_of(role), codes).reshape(len(codes), -1)[:, :k]
        return lanes if matrix is Role.A else lanes.T

    def _scaled(self, matrix: Role) -> Values:
        scales = self.scales(matrix)
        return self.decoded(matrix) if scales is None else self.decoded(matrix) * scales

    @cached_property
    def a(self) -> Values:
        return self._scaled(Role.A)

    @cached_property
    def b(self) -> Values:
        return self._scaled(Role.B)

    def result(self, arithmetic: Arithmetic) -> Words:
        """The bits of D, M×N."""
        return (
            self._float_result(arithmetic)
            if self.type_of(Role.C) is DataType.FP32
            else self._integer_result()
        )

    def _integer_result(self) -> Words:
        total = self.a.astype(np.int64) @ self.b.astype(np.int64)
        for role in self.operands.keys() & {Role.C, Role.BIAS}:
            total += self.operands[role].astype(np.int64)
        return total.astype(np.uint32)

    def _float_result(self, arithmetic: Arithmetic) -> Words:
        start = np.zeros((len(self.a), self.b.shape[1]), np.float32)
        if Role.C in self.operands:
            start = self.operands[Role.C].view(np.float32)
        if Role.C_SCALE in self.operands:
            start = scale_accumulator(start, self.operands[Role.C_SCALE])
        total = accumulate(start, self.a, self.b, arithmetic)
        if Role.BIAS in self.operands:
            with np.errstate(all="ignore"):
                total = total + self.operands[Role.BIAS].view(np.float32)
        return np.where(np.isnan(total), np.uint32(CANONICAL_NAN), total.view(np.uint32))

    def rests_on_wide_inputs(self) -> NDArray[np.bool_]:
        """Mark the elements fed by a scaled input that FP32 cannot hold, unless a NaN input settles them."""
        with np.errstate(all="ignore"):
            wide_a, wide_b = (np.asarray(side.astype(np.float32) != side) for side in (self.a, self.b))
        if not (wide_a.any() or wide_b.any()):
            return np.zeros((len(self.a), self.b.shape[1]), bool)
        wide = np.logical_or.outer(wide_a.any(axis=1), wide_b.any(axis=0))
        return np.asarray(
            wide & ~np.logical_or.outer(np.isnan(self.a).any(axis=1), np.isnan(self.b).any(axis=0))
        )
