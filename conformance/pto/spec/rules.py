"""Which function, type pair and Shared count go together, and what operands they then take."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import cache

from ...errors import InputError
from ...userfile.names import member
from .messages import DataType, Fault, Function, Role
from .revisions import LATER_TYPE_CODES, V0_58_4, Revision, revision_named

MAX_DIMENSION = 65535
FUNCTION_CODES = range(32)
SHARED_COUNTS = range(5)
TYPE_CODES = range(32)
ROLES = (Role.C, Role.A, Role.A_SCALE, Role.B, Role.B_SCALE, Role.BIAS, Role.C_SCALE)
"""The sources of a matrix product, in the order of a stream."""


class Output(Enum):
    """What an instruction writes. Each has a type of its own, which need not be that of any source."""

    D = "D"


@dataclass(frozen=True)
class FunctionRule:
    gemv: bool
    mx: bool
    addend: Role | None
    cscale: bool = False


FUNCTIONS = {
    Function.TMATMUL: FunctionRule(gemv=False, mx=False, addend=None),
    Function.TMATMUL_BIAS: FunctionRule(gemv=False, mx=False, addend=Role.BIAS),
    Function.TMATMUL_ACC: FunctionRule(gemv=False, mx=False, addend=Role.C, cscale=True),
    Function.TMATMUL_MX: FunctionRule(gemv=False, mx=True, addend=None),
    Function.TMATMUL_MX_BIAS: FunctionRule(gemv=False, mx=True, addend=Role.BIAS),
    Function.TMATMUL_MX_ACC: FunctionRule(gemv=False, mx=True, addend=Role.C, cscale=True),
    Function.TGEMV: FunctionRule(gemv=True, mx=False, addend=None),
    Function.TGEMV_BIAS: FunctionRule(gemv=True, mx=False, addend=Role.BIAS),
    Function.TGEMV_ACC: FunctionRule(gemv=True, mx=False, addend=Role.C),
    Function.TGEMV_MX: FunctionRule(gemv=True, mx=True, addend=None),
    Function.TGEMV_MX_BIAS: FunctionRule(gemv=True, mx=True, addend=Role.BIAS),
    Function.TGEMV_MX_ACC: FunctionRule(gemv=True, mx=True, addend=Role.C),
}

_CLASSES = {
    DataType.FP32: "FP32 TF32 HF32 FP16 BF16 HiF8 E4M3 E5M2 E3M2 E2M3 E2M1X2 E1M2X2",
    DataType.S32: "S16 S8 S4X2",
    DataType.U32: "U16 U8 U4X2",
}
ORDINARY_INPUTS = {DataType[name]: result for result, names in _CLASSES.items() for name in names.split()}
"""Each input of the ordinary functions, with the type of C, bias and D."""


@dataclass(frozen=True)
class ScaleRule:
    carrier: DataType
    group_size: int

    def groups(self, k: int) -> int:
        return -(-k // self.group_size)


E8M0_SCALE = ScaleRule(DataType.E8M0, 32)
MX_INPUTS = {
    DataType.FP16: None,
    DataType.BF16: None,
    DataType.E4M3: E8M0_SCALE,
    DataType.E5M2: E8M0_SCALE,
    DataType.E2M1X2: E8M0_SCALE,
    DataType.E1M2X2: E8M0_SCALE,
    DataType.HiF4X2: ScaleRule(DataType.U32, 64),
}


class Placement(StrEnum):
    LOCAL = "local"
    SHARED_B = "shared-b"
    SHARED_AB = "shared-ab"


class Reason(StrEnum):
    """Why a combination is rejected: the first rule that it breaks, in the order of the checks."""

    LEGAL = "legal"
    UNASSIGNED_FUNCTION = "unassigned-function"
    RESERVED_LEFT_TYPE = "reserved-left-type"
    RESERVED_RIGHT_TYPE = "reserved-right-type"
    TYPE_PAIR = "type-pair"
    SHARED_COUNT = "shared-count"


_FAULTS = {
    Reason.UNASSIGNED_FUNCTION: Fault.IllegalInstruction,
    Reason.RESERVED_LEFT_TYPE: Fault.IllegalInstruction,
    Reason.TYPE_PAIR: Fault.TileLegality,
    Reason.SHARED_COUNT: Fault.TileLegality,
}


@dataclass(frozen=True)
class Classification:
    """The verdict on a combination. Counts and orders leave out CScale, and are empty unless it is legal."""

    reason: Reason
    shared_order: tuple[Role, ...] = ()
    local_order: tuple[Role, ...] = ()
    result_type: DataType | None = None
    cscale_allowed: bool = False
    left_scale: ScaleRule | None = None
    right_scale: ScaleRule | None = None

    @property
    def legal(self) -> bool:
        return self.reason is Reason.LEGAL

    @property
    def fault(self) -> Fault | None:
        """None if it is legal, and for a reserved code for B, which may raise any fault."""
        return _FAULTS.get(self.reason)

    @property
    def source_count(self) -> int | None:
        return len(self.shared_order) + len(self.local_order) if self.legal else None

    @property
    def local_source_count(self) -> int | None:
        return len(self.local_order) if self.legal else None


_REJECTED = {reason: Classification(reason) for reason in Reason}


def inputs(function: Function) -> tuple[DataType, ...]:
    return tuple(MX_INPUTS if FUNCTIONS[function].mx else ORDINARY_INPUTS)


def result_type(function: Function, left: DataType, right: DataType) -> DataType | None:
    """The type of C, bias and D; None if the function does not take the pair."""
    if FUNCTIONS[function].mx:
        return DataType.FP32 if left in MX_INPUTS and right in MX_INPUTS else None
    result = ORDINARY_INPUTS.get(left)
    return result if result is ORDINARY_INPUTS.get(right) else None


def scale_rule(function: Function, dtype: DataType) -> ScaleRule | None:
    return MX_INPUTS.get(dtype) if FUNCTIONS[function].mx else None


@cache
def streams(
    addend: Role | None, left_scaled: bool, right_scaled: bool, placement: Placement
) -> tuple[tuple[Role, ...], tuple[Role, ...]]:
    """The Shared stream and the Local one. A matrix and its scale always travel together."""
    left = (Role.A, Role.A_SCALE)[: 1 + left_scaled]
    right = (Role.B, Role.B_SCALE)[: 1 + right_scaled]
    shared = {Placement.LOCAL: (), Placement.SHARED_B: right, Placement.SHARED_AB: left + right}[placement]
    return shared, tuple(role for role in ROLES if role in (addend, *left, *right) and role not in shared)


def placements(function: Function, left: DataType, right: DataType) -> dict[int, Placement]:
    """The legal Shared counts of a legal pair, each with what it means."""
    allowed = [Placement.LOCAL] if FUNCTIONS[function].gemv else list(Placement)
    scaled = scale_rule(function, left) is not None, scale_rule(function, right) is not None
    return {len(streams(None, *scaled, placement)[0]): placement for placement in allowed}


def function_code(given: object) -> int:
    return _code(given, Function, "function")


def type_code(given: object) -> int:
    later = LATER_TYPE_CODES.get(given.strip().upper()) if isinstance(given, str) else None
    return later or _code(given, DataType, "type")


def _code(given: object, kind: type[Function] | type[DataType], what: str) -> int:
    """A 5-bit code by name, number or enum. Unlike a name, a number need not be assigned."""
    typed = str(given).strip()
    if type(given) in (Function, DataType) or not typed.isdecimal():
        return int(member(kind, given, what))
    if int(typed) > 31:
        raise InputError(f"a {what} code has 5 bits, so {typed} is out of range")
    return int(typed)


def classify(
    function: object, left: object, right: object = None, shared_count: int = 0, revision: str = "0.58.4"
) -> Classification:
    """Judge a function, the types of A and B, and a number of Shared sources.

    Functions and types are taken by name, number or enum. B's type defaults to A's.
    """
    if shared_count not in SHARED_COUNTS:
        raise InputError(f"the Shared count is from 0 to 4, not {shared_count!r}")
    codes = function_code(function), type_code(left), type_code(left if right is None else right)
    return classify_codes(*codes, shared_count, revision_named(revision))


def classify_codes(
    function_number: int, left_code: int, right_code: int, shared_count: int, revision: Revision = V0_58_4
) -> Classification:
    if function_number not in FUNCTIONS:
        return _REJECTED[Reason.UNASSIGNED_FUNCTION]
    if left_code not in revision.types:
        return _REJECTED[Reason.RESERVED_LEFT_TYPE]
    if right_code in revision.later_types:
        return _REJECTED[Reason.TYPE_PAIR]
    if right_code not in revision.types:
        return _REJECTED[Reason.RESERVED_RIGHT_TYPE]
    function, left, right = Function(function_number), DataType(left_code), DataType(right_code)
    result = result_type(function, left, right)
    if result is None:
        return _REJECTED[Reason.TYPE_PAIR]
    placement = placements(function, left, right).get(shared_count)
    if placement is None:
        return _REJECTED[Reason.SHARED_COUNT]
    left_scale, right_scale = scale_rule(function, left), scale_rule(function, right)
    orders = streams(FUNCTIONS[function].addend, left_scale is not None, right_scale is not None, placement)
    return Classification(
        Reason.LEGAL, *orders, result, cscale_allowed(function, result), left_scale, right_scale
    )


def cscale_allowed(function: Function, result: DataType) -> bool:
    return FUNCTIONS[function].cscale and result is DataType.FP32


@cache
def legal_pairs(function: Function) -> Sequence[tuple[DataType, DataType]]:
    types = inputs(function)
    return [
        (left, right) for left in types for right in types if result_type(function, left, right) is not None
    ]


_FUNCTION_NAMES = {int(function): function.name for function in Function}
_TYPE_NAMES = {int(dtype): dtype.name for dtype in DataType}


def function_name(code: int) -> str:
    return _FUNCTION_NAMES.get(code) or f"function{code}"


def type_name(code: int) -> str:
    return _TYPE_NAMES.get(code) or f"code{code}"
