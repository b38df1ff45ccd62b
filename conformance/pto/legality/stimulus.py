"""The smallest instruction that carries a combination to a backend.

Its operands are as right as its types and Shared count allow. A backend that skips one check must go on to
accept the instruction, not trip over a second defect and raise the right fault for the wrong reason.
"""

from functools import cache

from ...product.datatypes import FORMATS
from ..spec.layouts import CELL_BYTES
from ..spec.messages import DataType, Instruction, Layout, PeTiles, Request, Role, Tile
from ..spec.poison import DESTINATION_POISON
from ..spec.revisions import Revision
from ..spec.rules import E8M0_SCALE, MX_INPUTS, ORDINARY_INPUTS, Placement, streams
from .cases import LegalityCase

# N and K are 2 because a Shared tile of a 4-bit type has no defined form at an odd width.
M, N, K = 1, 2, 2
_LOCAL = {
    Role.C: (M, N, Layout.CUBE_M16),
    Role.A: (M, K, Layout.CUBE_M16),
    Role.A_SCALE: (M, 1, Layout.CUBE_M32),
    Role.B: (K, N, Layout.CUBE_N8),
    Role.B_SCALE: (N, 1, Layout.CUBE_M32),
}
_SHARED = {Role.A: (M, K), Role.A_SCALE: (M, 1), Role.B: (K, N), Role.B_SCALE: (1, N)}
"""B is square, so only its scale shows which way it lies."""
_PER_ROW = (Role.C, Role.A, Role.A_SCALE)
_DESTINATION_REGISTER = 7


def request_for(case: LegalityCase) -> Request:
    # Assigned numbers say MX in bit 2 and the addend in bits 1:0. A decoder that lacks the check on the
    # function number reads an unassigned one the same way.
    tiles = _tiles(
        case.revision, bool(case.function & 4), case.function & 3, case.left, case.right, case.shared_count
    )
    return Request(Instruction(case.function, case.left, case.right, M, N, K), *tiles, case.revision.name)


@cache
def _tiles(
    revision: Revision, mx: bool, addend_bits: int, left_code: int, right_code: int, shared_count: int
) -> tuple[tuple[Tile, ...], tuple[PeTiles, ...]]:
    # No tile can have a reserved type, so that side takes the other's.
    named = [DataType(code) for code in (left_code, right_code) if code in revision.types]
    left, right = (named[0], named[-1]) if named else (DataType.FP16, DataType.FP16)
    result = DataType.FP32 if mx else ORDINARY_INPUTS.get(left) or ORDINARY_INPUTS.get(right) or DataType.FP32
    types = {Role.C: result, Role.A: left, Role.B: right, Role.BIAS: result}
    for role, dtype in ((Role.A_SCALE, left), (Role.B_SCALE, right)):
        if mx and (rule := MX_INPUTS.get(dtype, E8M0_SCALE)):
            types[role] = rule.carrier

    addend = {1: Role.BIAS, 2: Role.C}.get(addend_bits)
    scaled = Role.A_SCALE in types, Role.B_SCALE in types
    groups = streams(addend, *scaled, Placement.SHARED_AB)[0]
    # A count that is no whole group splits one, taking the matrix first; one past both groups repeats B.
    taken = [role for role in (Role.B, Role.B_SCALE, Role.A, Role.A_SCALE) if role in groups][:shared_count]
    shared_roles = sorted(taken) + [Role.B] * (shared_count - len(taken))
    local_roles = [role for role in streams(addend, *scaled, Placement.LOCAL)[1] if role not in taken]

    shapes = _SHARED if revision.shared_scales_turn else _SHARED | {Role.B_SCALE: (N, 1)}
    shared = tuple(
        _tile(register, types[role], *shapes[role], Layout.ROW_MAJOR)
        for register, role in enumerate(shared_roles)
    )
    local = tuple((role, types[role]) for role in local_roles)
    active = _pe(revision, local, result, M)
    return shared, (active, *[_pe(revision, local, result, 0)] * 3) if shared else (active,)


@cache
def _pe(
    revision: Revision, operands: tuple[tuple[Role, DataType], ...], result: DataType, pe_rows: int
) -> PeTiles:
    sources = []
    for role, dtype in operands:
        rows, columns, layout = (1, N, revision.bias_layout) if role is Role.BIAS else _LOCAL[role]
        sources.append(_tile(int(role), dtype, pe_rows if role in _PER_ROW else rows, columns, layout))
    prior = bytes([DESTINATION_POISON]) * CELL_BYTES
    return PeTiles(
        tuple(sources), Tile(_DESTINATION_REGISTER, result, pe_rows, N, Layout.CUBE_M16, CELL_BYTES, prior)
    )


@cache
def _tile(register: int, dtype: DataType, rows: int, columns: int, layout: Layout) -> Tile:
    capacity = CELL_BYTES * (2 if FORMATS[dtype].bits == 64 else 1)
    return Tile(register, dtype, rows, columns, layout, capacity, bytes(capacity))
