"""The legality checks. Each tells whether one rule holds, and none relies on another having passed."""

from collections.abc import Callable
from dataclasses import dataclass

from ....conformance.pto.messages import Fault, Instruction, Layout, Role, Tile
from .forms import FUNCTIONS, MX_SCALING, ORDINARY_RESULT, TYPES, Form
from .job import MOST_ROWS, Job
from .storage import BITS, stored_bytes

SourceCheck = Callable[[Job, Role, Tile], bool]


def _function(instruction: Instruction) -> bool:
    return instruction.function in FUNCTIONS


def _left_code(instruction: Instruction) -> bool:
    return instruction.left in TYPES


def _right_code(instruction: Instruction) -> bool:
    return instruction.right is None or instruction.right in TYPES


def _type_pair(form: Form) -> bool:
    if form.mx:
        return form.left in MX_SCALING and form.right in MX_SCALING
    return form.left in ORDINARY_RESULT and ORDINARY_RESULT[form.left] is ORDINARY_RESULT.get(form.right)


def _shared_count(form: Form) -> bool:
    if form.gemv:
        return form.shared_count == 0
    right = len(form.right_group)
    return form.shared_count in (0, right, len(form.left_group) + right)


def _local_count(job: Job) -> bool:
    return job.local_count == len(job.form.local) + job.instruction.cscale


def _dimension(job: Job) -> bool:
    return all(1 <= size <= 65535 for size in (job.instruction.m, job.instruction.n, job.instruction.k))


def _cooperative_m(job: Job) -> bool:
    return not job.form.shared_count or job.instruction.m <= 128


def _power_of_two(job: Job) -> bool:
    n, k = job.instruction.n, job.instruction.k
    return not job.form.shared_count or not (n & (n - 1) or k & (k - 1))


def _gemv_m(job: Job) -> bool:
    return not job.form.gemv or job.instruction.m == 1


def _transpose(job: Job) -> bool:
    a, b = job.instruction.trans_a, job.instruction.trans_b
    return (not a or job.is_shared(Role.A)) and (not b or job.is_shared(Role.B))


def _cscale(job: Job) -> bool:
    return job.form.cscale_allowed or not job.instruction.cscale


def _source_type(job: Job, role: Role, tile: Tile) -> bool:
    return tile.dtype == job.dtype(role)


def _source_capacity(job: Job, role: Role, tile: Tile) -> bool:
    return tile.capacity >= stored_bytes(tile.layout, BITS[tile.dtype], tile.rows, tile.columns)


def _shared_shape(job: Job, role: Role, tile: Tile) -> bool:
    rows, columns = job.stored_shape(role)
    return tile.rows >= rows and tile.columns == columns


def _shared_layout(job: Job, role: Role, tile: Tile) -> bool:
    return tile.layout is Layout.ROW_MAJOR


def _local_shape(job: Job, role: Role, tile: Tile) -> bool:
    return (tile.rows, tile.columns) == job.stored_shape(role)


def _local_layout(job: Job, role: Role, tile: Tile) -> bool:
    if role is Role.C and Role.A in job.tiles and not job.is_shared(Role.A):
        return tile.layout is job.tiles[Role.A].layout
    if role in (Role.A, Role.C):
        return job.rows <= MOST_ROWS.get(tile.layout, 0)
    return tile.layout is {Role.B: Layout.CUBE_N8, Role.BIAS: Layout.ROW_MAJOR}.get(role, Layout.CUBE_M32)


def _c_capacity(job: Job) -> bool:
    return Role.C not in job.tiles or job.tiles[Role.C].capacity == job.destination.capacity


def _alias(job: Job) -> bool:
    return Role.C not in job.tiles or job.tiles[Role.C].register != job.destination.register


def _d_capacity(job: Job, layout: Layout) -> bool:
    return job.destination.capacity >= stored_bytes(layout, 32, job.rows, job.instruction.n)


@dataclass(frozen=True, slots=True)
class Checks:
    """The checks in the order in which they are made."""

    function: Callable[[Instruction], bool] = _function
    left_code: Callable[[Instruction], bool] = _left_code
    right_code: Callable[[Instruction], bool] = _right_code
    type_pair: Callable[[Form], bool] = _type_pair
    shared_count: Callable[[Form], bool] = _shared_count
    local_count: Callable[[Job], bool] = _local_count
    dimension: Callable[[Job], bool] = _dimension
    cooperative_m: Callable[[Job], bool] = _cooperative_m
    power_of_two: Callable[[Job], bool] = _power_of_two
    gemv_m: Callable[[Job], bool] = _gemv_m
    shared_type: SourceCheck = _source_type
    shared_shape: SourceCheck = _shared_shape
    shared_layout: SourceCheck = _shared_layout
    shared_capacity: SourceCheck = _source_capacity
    transpose: Callable[[Job], bool] = _transpose
    cscale: Callable[[Job], bool] = _cscale
    local_type: SourceCheck = _source_type
    local_shape: SourceCheck = _local_shape
    local_layout: SourceCheck = _local_layout
    local_capacity: SourceCheck = _source_capacity
    c_capacity: Callable[[Job], bool] = _c_capacity
    alias: Callable[[Job], bool] = _alias
    d_capacity: Callable[[Job, Layout], bool] = _d_capacity

    def of_codes(self, instruction: Instruction) -> Fault | None:
        if not (self.function(instruction) and self.left_code(instruction)):
            return Fault.IllegalInstruction
        return None if self.right_code(instruction) else Fault.TileLegality

    def of_form(self, form: Form) -> Fault | None:
        return None if self.type_pair(form) and self.shared_count(form) else Fault.TileLegality

    def of_any_pe(self, job: Job) -> Fault | None:
        """Make the checks that even a PE with no rows makes."""
        sizes = (self.local_count, self.dimension, self.cooperative_m, self.power_of_two, self.gemv_m)
        sources = (self.shared_type, self.shared_shape, self.shared_layout, self.shared_capacity)
        legal = (
            all(check(job) for check in sizes) and _each(job, sources, shared=True) and self.transpose(job)
        )
        return None if legal else Fault.TileLegality

    def of_active_pe(self, job: Job, layout: Layout) -> Fault | None:
        sources = (self.local_type, self.local_shape, self.local_layout, self.local_capacity)
        if (
            self.cscale(job)
            and _each(job, sources, shared=False)
            and self.c_capacity(job)
            and self.alias(job)
        ):
            return None if self.d_capacity(job, layout) else Fault.TileAllocation
        return Fault.TileLegality


def _each(job: Job, checks: tuple[SourceCheck, ...], *, shared: bool) -> bool:
    return all(
        check(job, role, tile)
        for role, tile in job.tiles.items()
        if job.is_shared(role) == shared
        for check in checks
    )
