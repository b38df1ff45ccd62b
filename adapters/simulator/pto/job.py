"""One PE's part of an instruction, and what the rules expect of each of its operands."""

from collections.abc import Mapping

from msgspec import Struct

from ....conformance.pto.spec.messages import DataType, Instruction, Layout, Role, Tile
from .forms import Scaling, Signature
from .revisions import Rules

LEFT = (Role.A, Role.A_SCALE)
RIGHT = (Role.B, Role.B_SCALE)
SCALES = (Role.A_SCALE, Role.B_SCALE)
MOST_ROWS = {Layout.CUBE_M16: 16, Layout.CUBE_M32: 32}


class Job(Struct, frozen=True):
    instruction: Instruction
    form: Signature
    rules: Rules
    pe: int
    first_row: int
    rows: int
    local_count: int
    """How many Local sources were given for the product."""
    tiles: Mapping[Role, Tile]
    sources: tuple[Tile, ...]
    """The whole Local stream."""
    destinations: tuple[Tile, ...]
    """D, and then any that post-processing has."""
    quantised_to: DataType | None = None
    """D's type, under any quantisation mode but 0."""
    is_logical: bool = False
    """The tiles only stand for the arrays of a logical product."""

    @property
    def destination(self) -> Tile:
        return self.destinations[0]

    @property
    def d_type(self) -> DataType:
        return self.form.result if self.quantised_to is None else self.quantised_to

    def is_shared(self, role: Role) -> bool:
        return role in self.form.shared

    def scaling(self, role: Role) -> Scaling:
        """Return the scaling of the side that `role` is on, which must have one."""
        scaling = self.form.left_scaling if role in LEFT else self.form.right_scaling
        assert scaling is not None
        return scaling

    def dtype(self, role: Role) -> DataType:
        if role is Role.A:
            return self.form.left
        if role is Role.B:
            return self.form.right
        if role in SCALES:
            return self.scaling(role).carrier
        return DataType.U8 if role is Role.C_SCALE else self.form.result

    def shape(self, role: Role) -> tuple[int, int]:
        """Return the shape that this PE computes with. K and G run along a row, so B is N×K."""
        n, k = self.instruction.n, self.instruction.k
        if role is Role.C:
            return self.rows, n
        if role is Role.BIAS:
            return 1, n
        if role is Role.C_SCALE:
            return self.rows, 1
        return self.rows if role in LEFT else n, self.scaling(role).groups(k) if role in SCALES else k

    def is_sideways(self, role: Role) -> bool:
        """Tell whether the operand is stored with K or G running down a column."""
        if not self.is_shared(role):
            return role is Role.B
        if role is Role.A:
            return self.instruction.trans_a
        if role is Role.A_SCALE:
            return self.rules.shared_a_scale[self.instruction.trans_a]
        sideways = self.rules.shared_b if role is Role.B else self.rules.shared_b_scale
        return sideways[self.instruction.trans_b]

    def pitch(self, tile: Tile) -> int:
        """Return a source's physical columns, before any rounding up to whole cells."""
        return tile.pitch if self.rules.pitches and tile.pitch else tile.columns

    def stored_shape(self, role: Role) -> tuple[int, int]:
        outer, inner = self.shape(role)
        if role in LEFT and self.is_shared(role):
            outer = self.instruction.m
        return (inner, outer) if self.is_sideways(role) else (outer, inner)


def share_rows(m: int, pe: int) -> tuple[int, int]:
    """Return the first row and the row count of one PE in a cooperative operation."""
    each = 16 if m <= 64 else 32
    return pe * each, min(max(m - pe * each, 0), each)


def result_layout(job: Job) -> Layout:
    model = job.tiles.get(Role.C if job.is_shared(Role.A) else Role.A)
    if model is not None and model.layout in MOST_ROWS:
        return model.layout
    return Layout.CUBE_M16 if job.rows <= 16 else Layout.CUBE_M32
