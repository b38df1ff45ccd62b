"""The legality checks. Each tells whether one rule holds, and none relies on another having passed."""

from collections.abc import Callable
from dataclasses import dataclass

from ....conformance.pto.spec.messages import DataType, Fault, Instruction, Layout, Role, Tile
from .forms import FUNCTIONS, MX_SCALING, ORDINARY_RESULT, TYPES, Signature
from .job import MOST_ROWS, Job
from .storage import BITS, cell_shape, stored_bytes

SourceCheck = Callable[[Job, Role, Tile], bool]

POOL_BYTES = 256 * 1024
RAW_ACCUMULATOR, CACHE_HINT = 1, 2
"""The bits of CCTRL."""
_ANY_PITCH = {DataType.FP32, DataType.FP16, DataType.BF16, DataType.E2M1X2, DataType.E1M2X2}


def _function(instruction: Instruction) -> bool:
    return instruction.function in FUNCTIONS


def _left_code(instruction: Instruction) -> bool:
    return instruction.left in TYPES


def _right_code(instruction: Instruction) -> bool:
    return instruction.right is None or instruction.right in TYPES


def _type_pair(form: Signature) -> bool:
    if form.mx:
        return form.left in MX_SCALING and form.right in MX_SCALING
    return form.left in ORDINARY_RESULT and ORDINARY_RESULT[form.left] is ORDINARY_RESULT.get(form.right)


def _shared_count(form: Signature) -> bool:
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
    bound = job.form.shared_count and job.rules.cooperative_powers_of_two
    return not bound or not (n & (n - 1) or k & (k - 1))


def _gemv_m(job: Job) -> bool:
    return not job.form.gemv or job.instruction.m == 1


def _cctrl(job: Job) -> bool:
    if not job.rules.cctrl:
        return not job.instruction.cctrl
    return not job.instruction.cctrl & CACHE_HINT or Role.C in job.form.local


def _transpose(job: Job) -> bool:
    a, b = job.instruction.trans_a, job.instruction.trans_b
    return (not a or job.is_shared(Role.A)) and (not b or job.is_shared(Role.B))


def _cscale(job: Job) -> bool:
    return job.form.cscale_allowed or not job.instruction.cscale


def _source_type(job: Job, role: Role, tile: Tile) -> bool:
    return tile.dtype == job.dtype(role)


def holds_its_shape(job: Job, tile: Tile) -> bool:
    return tile.capacity >= stored_bytes(tile.layout, BITS[tile.dtype], tile.rows, job.pitch(tile))


def _source_capacity(job: Job, role: Role, tile: Tile) -> bool:
    return holds_its_shape(job, tile)


def allows_pitch(tile: Tile, pitch: int) -> bool:
    """Tell whether a row-major tile may have this pitch, in a revision with pitches."""
    physical_rows = 8 * tile.capacity // max(1, pitch * BITS[tile.dtype])
    return max(pitch, physical_rows) <= 65535 and (tile.dtype in _ANY_PITCH or not pitch & (pitch - 1))


def _source_pitch(job: Job, role: Role, tile: Tile) -> bool:
    if not job.rules.pitches:
        return True
    pitch = job.pitch(tile)
    if tile.layout is Layout.ROW_MAJOR:
        # A Local source that is row-major has the wrong layout, which is another check's concern.
        allowed = allows_pitch(tile, pitch) or not job.is_shared(role)
    else:
        allowed = tile.pitch % cell_shape(tile.layout, BITS[tile.dtype])[1] == 0
    return allowed and pitch >= tile.columns


def _shared_nibbles(job: Job, role: Role, tile: Tile) -> bool:
    bound = job.rules.whole_shared_bytes and BITS[job.dtype(role)] == 4
    return not bound or job.instruction.k % 2 == job.pitch(tile) % 2 == 0


def _shared_shape(job: Job, role: Role, tile: Tile) -> bool:
    rows, columns = job.stored_shape(role)
    return tile.columns == columns and (
        tile.rows >= rows if job.rules.extra_shared_rows else tile.rows == rows
    )


def _shared_layout(job: Job, role: Role, tile: Tile) -> bool:
    return tile.layout is Layout.ROW_MAJOR


def _local_shape(job: Job, role: Role, tile: Tile) -> bool:
    return (tile.rows, tile.columns) == job.stored_shape(role)


def _local_layout(job: Job, role: Role, tile: Tile) -> bool:
    if role is Role.C and Role.A in job.tiles and not job.is_shared(Role.A):
        return tile.layout is job.tiles[Role.A].layout
    if role in (Role.A, Role.C):
        return job.rows <= MOST_ROWS.get(tile.layout, 0)
    if role is Role.B:
        return tile.layout is Layout.CUBE_N8
    if role is Role.BIAS:
        return tile.layout is job.rules.bias_layout
    return tile.layout is Layout.CUBE_M32 and (job.rules.tall_m32 or tile.rows <= 32)


def _c_capacity(job: Job) -> bool:
    bound = Role.C in job.tiles and job.quantised_to is None
    return not bound or job.tiles[Role.C].capacity == job.destination.capacity


def _alias(job: Job) -> bool:
    return Role.C not in job.tiles or job.tiles[Role.C].register != job.destination.register


def _cscale_alias(job: Job) -> bool:
    c_scale = job.tiles.get(Role.C_SCALE)
    return c_scale is None or all(c_scale.register != tile.register for tile in job.destinations)


def pool_bytes(job: Job) -> int:
    """Return what this PE's Local tiles take of its pool. Shared tiles have a pool of their own."""
    sources = {tile.register: tile.capacity for tile in job.sources}
    return sum(sources.values()) + sum(tile.capacity for tile in job.destinations)


def _room(job: Job) -> bool:
    return pool_bytes(job) <= POOL_BYTES


def _d_capacity(job: Job, layout: Layout) -> bool:
    return job.destination.capacity >= stored_bytes(layout, BITS[job.d_type], job.rows, job.instruction.n)


@dataclass(frozen=True, slots=True)
class Checks:
    """The checks in the order in which they are made."""

    function: Callable[[Instruction], bool] = _function
    left_code: Callable[[Instruction], bool] = _left_code
    right_code: Callable[[Instruction], bool] = _right_code
    type_pair: Callable[[Signature], bool] = _type_pair
    shared_count: Callable[[Signature], bool] = _shared_count
    local_count: Callable[[Job], bool] = _local_count
    dimension: Callable[[Job], bool] = _dimension
    cooperative_m: Callable[[Job], bool] = _cooperative_m
    power_of_two: Callable[[Job], bool] = _power_of_two
    gemv_m: Callable[[Job], bool] = _gemv_m
    cctrl: Callable[[Job], bool] = _cctrl
    shared_type: SourceCheck = _source_type
    shared_shape: SourceCheck = _shared_shape
    shared_layout: SourceCheck = _shared_layout
    shared_pitch: SourceCheck = _source_pitch
    shared_nibbles: SourceCheck = _shared_nibbles
    shared_capacity: SourceCheck = _source_capacity
    transpose: Callable[[Job], bool] = _transpose
    cscale: Callable[[Job], bool] = _cscale
    local_type: SourceCheck = _source_type
    local_shape: SourceCheck = _local_shape
    local_layout: SourceCheck = _local_layout
    local_pitch: SourceCheck = _source_pitch
    local_capacity: SourceCheck = _source_capacity
    c_capacity: Callable[[Job], bool] = _c_capacity
    alias: Callable[[Job], bool] = _alias
    cscale_alias: Callable[[Job], bool] = _cscale_alias
    room: Callable[[Job], bool] = _room
    d_capacity: Callable[[Job, Layout], bool] = _d_capacity

    def of_codes(self, instruction: Instruction) -> Fault | None:
        if not (self.function(instruction) and self.left_code(instruction)):
            return Fault.IllegalInstruction
        return None if self.right_code(instruction) else Fault.TileLegality

    def of_form(self, form: Signature) -> Fault | None:
        return None if self.type_pair(form) and self.shared_count(form) else Fault.TileLegality

    def of_any_pe(self, job: Job) -> Fault | None:
        """Make the checks that even a PE with no rows makes."""
        legal = (
            self.local_count(job)
            and self.dimension(job)
            and self.cooperative_m(job)
            and self.power_of_two(job)
            and self.gemv_m(job)
            and self.cctrl(job)
            and all(self._shared(job, role, tile) for role, tile in job.tiles.items() if job.is_shared(role))
            and self.transpose(job)
        )
        return None if legal else Fault.TileLegality

    def of_active_pe(self, job: Job, layout: Layout) -> Fault | None:
        if (
            self.cscale(job)
            and all(
                self._local(job, role, tile) for role, tile in job.tiles.items() if not job.is_shared(role)
            )
            and self.c_capacity(job)
            and self.alias(job)
            and self.cscale_alias(job)
        ):
            return None if self.room(job) and self.d_capacity(job, layout) else Fault.TileAllocation
        return Fault.TileLegality

    def _shared(self, job: Job, role: Role, tile: Tile) -> bool:
        return (
            self.shared_type(job, role, tile)
            and self.shared_shape(job, role, tile)
            and self.shared_layout(job, role, tile)
            and self.shared_pitch(job, role, tile)
            and self.shared_nibbles(job, role, tile)
            and self.shared_capacity(job, role, tile)
        )

    def _local(self, job: Job, role: Role, tile: Tile) -> bool:
        return (
            self.local_type(job, role, tile)
            and self.local_shape(job, role, tile)
            and self.local_layout(job, role, tile)
            and self.local_pitch(job, role, tile)
            and self.local_capacity(job, role, tile)
        )
