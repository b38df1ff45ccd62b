"""All that describes a logical product apart from its data."""

from collections.abc import Mapping
from dataclasses import dataclass

from .datatypes import FORMATS, group_size
from .messages import DataType, Role

SCALE_OF = {Role.A: Role.A_SCALE, Role.B: Role.B_SCALE}


def operand_shape(left: DataType, right: DataType, m: int, n: int, k: int, role: Role) -> tuple[int, int]:
    if role in (Role.A_SCALE, Role.B_SCALE):
        groups = -(-k // group_size(left if role is Role.A_SCALE else right))
        return (m, groups) if role is Role.A_SCALE else (groups, n)
    return {Role.A: (m, k), Role.B: (k, n), Role.C: (m, n), Role.BIAS: (1, n), Role.C_SCALE: (m, 1)}[role]


@dataclass(frozen=True)
class Outline:
    types: Mapping[Role, DataType]
    """The operands that it has, in the order of their roles, and the type of each."""
    m: int
    n: int
    k: int

    @property
    def is_float(self) -> bool:
        return not FORMATS[self.types[Role.A]].is_integer

    @property
    def addend(self) -> Role | None:
        return next((role for role in (Role.C, Role.BIAS) if role in self.types), None)

    def shape_of(self, role: Role) -> tuple[int, int]:
        return operand_shape(self.types[Role.A], self.types[Role.B], self.m, self.n, self.k, role)
