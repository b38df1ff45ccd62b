"""What a function, two types and a Shared count say about an instruction's operands."""

from functools import cache

from msgspec import Struct

from ....conformance.pto.spec.messages import DataType as T
from ....conformance.pto.spec.messages import Decoded, Function, Request, Role, Scale

FUNCTIONS = frozenset(map(int, Function))
TYPES = {int(dtype): dtype for dtype in T}

_FLOATS = (T.FP32, T.TF32, T.HF32, T.FP16, T.BF16, T.HiF8, T.E4M3, T.E5M2, T.E3M2, T.E2M3, T.E2M1X2, T.E1M2X2)
ORDINARY_RESULT = {
    **dict.fromkeys(_FLOATS, T.FP32),
    **dict.fromkeys((T.S16, T.S8, T.S4X2), T.S32),
    **dict.fromkeys((T.U16, T.U8, T.U4X2), T.U32),
}


class Scaling(Struct, frozen=True):
    carrier: T
    group_size: int

    def groups(self, k: int) -> int:
        return -(-k // self.group_size)


_E8M0_GROUPS = Scaling(T.E8M0, 32)
MX_SCALING: dict[T, Scaling | None] = {
    **dict.fromkeys((T.FP16, T.BF16)),
    **dict.fromkeys((T.E4M3, T.E5M2, T.E2M1X2, T.E1M2X2), _E8M0_GROUPS),
    T.HiF4X2: Scaling(T.U32, 64),
}


class Signature(Struct, frozen=True):
    """An instruction decoded. Illegal ones decode too, so that no check depends on an earlier one."""

    function: int
    gemv: bool
    mx: bool
    left: T
    right: T
    result: T
    left_scaling: Scaling | None
    right_scaling: Scaling | None
    cscale_allowed: bool
    shared_count: int
    shared: tuple[Role, ...]
    local: tuple[Role, ...]
    """The Local stream without CScale."""

    @property
    def left_group(self) -> tuple[Role, ...]:
        return (Role.A, Role.A_SCALE) if self.left_scaling else (Role.A,)

    @property
    def right_group(self) -> tuple[Role, ...]:
        return (Role.B, Role.B_SCALE) if self.right_scaling else (Role.B,)


@cache
def decode(function: int, left: T, right: T, shared_count: int) -> Signature:
    """Read the function number as fields: bit 4 is TGEMV, bit 2 is MX, and bits 1:0 add bias or C."""
    gemv, mx, bias, accumulates = (
        bool(function & 16),
        bool(function & 4),
        function & 3 == 1,
        function & 3 == 2,
    )
    left_scaling = MX_SCALING.get(left, _E8M0_GROUPS) if mx else None
    right_scaling = MX_SCALING.get(right, _E8M0_GROUPS) if mx else None
    result = T.FP32 if mx else ORDINARY_RESULT.get(left, ORDINARY_RESULT.get(right, T.FP32))
    a = (Role.A, Role.A_SCALE) if left_scaling else (Role.A,)
    b = (Role.B, Role.B_SCALE) if right_scaling else (Role.B,)
    # A count that parts a group takes the matrix before its scale.
    shared = a[: max(0, shared_count - len(b))] + b[:shared_count]
    local = tuple(role for role in a + b if role not in shared)
    if accumulates:
        local = (Role.C, *local)
    if bias:
        local = (*local, Role.BIAS)
    cscale_allowed = accumulates and not gemv and result is T.FP32
    return Signature(
        function,
        gemv,
        mx,
        left,
        right,
        result,
        left_scaling,
        right_scaling,
        cscale_allowed,
        shared_count,
        shared,
        local,
    )


def input_types(request: Request) -> tuple[T, T]:
    """Name A's and B's types. A reserved code that got past its check stands for the type of its tile."""
    instruction = request.instruction
    left = TYPES.get(instruction.left)
    right = left if instruction.right is None else TYPES.get(instruction.right)
    if left is not None and right is not None:
        return left, right
    streams = (request.shared, request.pes[0].sources)
    seen = list(dict.fromkeys(tile.dtype for stream in streams for tile in stream)) or [T.FP32]
    pairs = [(a, b) for a in (seen if left is None else [left]) for b in (seen if right is None else [right])]

    def agreement(pair: tuple[T, T]) -> int:
        form = decode(instruction.function, *pair, len(request.shared))
        found = {
            role: tile.dtype
            for roles, stream in zip((form.shared, form.local), streams, strict=True)
            for role, tile in zip(roles, stream, strict=False)
        }
        return (found.get(Role.A) is pair[0]) + (found.get(Role.B) is pair[1])

    return max(pairs, key=agreement)


def describe(form: Signature, k: int) -> Decoded:
    left, right = (
        Scale(scaling.carrier, scaling.group_size, scaling.groups(k)) if scaling else None
        for scaling in (form.left_scaling, form.right_scaling)
    )
    sources = len(form.shared) + len(form.local)
    return Decoded(
        sources, len(form.local), form.shared, form.local, form.result, form.cscale_allowed, left, right
    )
