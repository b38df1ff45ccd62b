"""All that describes a logical product apart from its data."""

from msgspec import Struct

from ..pto.spec.messages import DataType, Function, Role
from ..pto.spec.rules import FUNCTIONS, scale_rule
from .datatypes import FORMATS
from .product import SCALE_OF, operand_shape, operand_type


class Outline(Struct, frozen=True):
    function: Function
    left: DataType
    right: DataType
    m: int = 1
    n: int = 1
    k: int = 1
    cscale: bool = False

    @property
    def signature(self) -> tuple[Function, DataType, DataType]:
        return self.function, self.left, self.right

    @property
    def sizes(self) -> tuple[int, int, int]:
        return self.m, self.n, self.k

    @property
    def is_float(self) -> bool:
        return not FORMATS[self.left].is_integer

    @property
    def addend(self) -> Role | None:
        return FUNCTIONS[self.function].addend

    @property
    def roles(self) -> list[Role]:
        roles = [Role.A, Role.B]
        roles += [
            scale for matrix, scale in SCALE_OF.items() if scale_rule(self.function, self.type_of(matrix))
        ]
        if self.addend is not None:
            roles.append(self.addend)
        if self.cscale:
            roles.append(Role.C_SCALE)
        return sorted(roles)

    def type_of(self, role: Role) -> DataType:
        return operand_type(self.function, self.left, self.right, role)

    def shape_of(self, role: Role) -> tuple[int, int]:
        return operand_shape(self.left, self.right, self.m, self.n, self.k, role)
