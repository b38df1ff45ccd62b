"""All that describes a matmul vector apart from its data, and the tiles that follow from it."""

from functools import lru_cache
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from ...product.datatypes import FORMATS
from ...product.outline import Outline, operand_shape
from ...product.product import Operands, Product
from ..spec.layouts import capacity_for, cell_shape, stored_bytes
from ..spec.messages import DataType, Function, Layout, Role
from ..spec.revisions import V0_58_4, Revision
from ..spec.rules import FUNCTIONS, MAX_DIMENSION, Output, Placement, result_type, scale_rule, streams

R = TypeVar("R", bound=Role | Output, covariant=True)
_Held = TypeVar("_Held", bound=Role | Output)
LOCAL_CAPACITY = 64 * 1024
POOL_BYTES = 256 * 1024
"""Of each PE's pool of Local tiles, and of the pool of Shared ones."""
CACHE_HINT = 2
"""The bit of CCTRL that only the ACC functions may set."""
PES = 4
PER_ROW = (Role.C, Role.A, Role.A_SCALE, Role.C_SCALE)
"""The operands of which a PE holds only its own rows."""


class Form(Struct, frozen=True, cache_hash=True):
    function: Function
    left: DataType
    right: DataType
    m: int = 1
    n: int = 1
    k: int = 1
    placement: Placement = Placement.LOCAL
    layout: Layout | None = None
    """Of a Local A and of C. None: CUBE_M16 on a PE with at most 16 rows, else CUBE_M32."""
    trans_a: bool = False
    trans_b: bool = False
    cscale: bool = False
    omit_right: bool = False
    extra_rows: int = 0
    """Rows of poison below each Shared tile's own."""
    spare: int = 0
    """How many times each tile's least capacity is doubled."""
    extra_columns: int = 0
    """At least this many columns of poison beside the valid ones, in each source that may have them."""
    cctrl: int = 0
    nan_prior: bool = False
    """D holds NaN before the run."""
    revision: Revision = V0_58_4

    @property
    def signature(self) -> tuple[Function, DataType, DataType]:
        return self.function, self.left, self.right

    @property
    def sizes(self) -> tuple[int, int, int]:
        return self.m, self.n, self.k

    @property
    def streams(self) -> tuple[tuple[Role, ...], tuple[Role, ...]]:
        """The roles of the Shared stream and of the Local one, CScale included."""
        scaled = (scale_rule(self.function, side) is not None for side in (self.left, self.right))
        shared, local = streams(FUNCTIONS[self.function].addend, *scaled, self.placement)
        return shared, (*local, Role.C_SCALE) if self.cscale else local

    @property
    def roles(self) -> list[Role]:
        shared, local = self.streams
        return sorted(shared + local)

    @property
    def is_float(self) -> bool:
        return not FORMATS[self.left].is_integer

    @property
    def pe_rows(self) -> list[range]:
        """The rows of D that each PE computes."""
        if self.placement is Placement.LOCAL:
            return [range(self.m)]
        share = 16 if self.m <= 64 else 32
        return [range(min(pe * share, self.m), min((pe + 1) * share, self.m)) for pe in range(PES)]

    @property
    def result_type(self) -> DataType:
        # An illegal pair has no result type, yet a vector that must be rejected still needs a D.
        return (
            result_type(*self.signature) or result_type(self.function, self.left, self.left) or DataType.FP32
        )

    def type_of(self, role: Role) -> DataType:
        if role in (Role.C, Role.BIAS):
            return self.result_type
        if role is Role.C_SCALE:
            return DataType.U8
        matrix = self.left if role in (Role.A, Role.A_SCALE) else self.right
        rule = scale_rule(self.function, matrix)
        return rule.carrier if rule and role in (Role.A_SCALE, Role.B_SCALE) else matrix

    @property
    def outline(self) -> Outline:
        return Outline({role: self.type_of(role) for role in self.roles}, *self.sizes)

    def product(self, operands: Operands) -> Product:
        return Product({role: self.type_of(role) for role in operands}, operands)

    def shape_of(self, role: Role) -> tuple[int, int]:
        """The operand's logical shape."""
        return operand_shape(self.left, self.right, self.m, self.n, self.k, role)

    def flags(self) -> list[str]:
        """Short names of all that is not the default, for IDs."""
        named = {
            "m16": self.layout is Layout.CUBE_M16,
            "m32": self.layout is Layout.CUBE_M32,
            "ta": self.trans_a,
            "tb": self.trans_b,
            "cs": self.cscale,
            "omit": self.omit_right,
            f"rows{self.extra_rows}": self.extra_rows,
            f"cap{self.spare}": self.spare,
            f"cols{self.extra_columns}": self.extra_columns,
            f"cc{self.cctrl}": self.cctrl,
            "dnan": self.nan_prior,
        }
        return [name for name, on in named.items() if on]


class Slot(Struct, Generic[R], frozen=True):
    """A tile without its contents."""

    role: R
    dtype: DataType
    transposed: bool
    """The tile holds the transpose of the logical operand."""
    rows: int
    columns: int
    layout: Layout
    capacity: int
    pitch: int = 0

    @property
    def size(self) -> int:
        return stored_bytes(self.layout, FORMATS[self.dtype].bits, self.rows, self.pitch or self.columns)


class PeSlots(Struct, frozen=True):
    sources: tuple[Slot[Role], ...]
    destination: Slot[Output]

    @property
    def all(self) -> list[Slot[Role | Output]]:
        return [*self.sources, self.destination]


class Slots(Struct, frozen=True):
    shared: tuple[Slot[Role], ...]
    pes: tuple[PeSlots, ...]

    @property
    def all(self) -> list[Slot[Role | Output]]:
        return [*self.shared, *(slot for pe in self.pes for slot in pe.all)]


@lru_cache(maxsize=64)
def slots(form: Form) -> Slots:
    shared, local = form.streams
    counts = [len(rows) for rows in form.pe_rows]
    first = PeSlots(tuple(_local(form, role, counts[0]) for role in local), _destination(form, counts[0]))
    if Role.C in local:  # the two must have one capacity, and C may have the wider pitch
        first = replace(first, destination=replace(first.destination, capacity=first.sources[0].capacity))
    by_rows = {counts[0]: first}
    for count in set(counts) - by_rows.keys():
        # A register has one capacity on all PEs, and PE 0 needs the most.
        sources = tuple(
            replace(_local(form, slot.role, count), capacity=slot.capacity) for slot in first.sources
        )
        by_rows[count] = PeSlots(
            sources, replace(_destination(form, count), capacity=first.destination.capacity)
        )
    return Slots(tuple(_shared(form, role) for role in shared), tuple(by_rows[count] for count in counts))


def least_pitch(revision: Revision, dtype: DataType, layout: Layout, columns: int, extra: int = 0) -> int:
    """The pitch of a tile with at least `extra` more physical columns than valid ones, as `Tile` has it."""
    bits = FORMATS[dtype].bits
    if not revision.pitches or layout is Layout.CUBE_N8 or not columns:
        return 0
    if layout is not Layout.ROW_MAJOR:
        width = cell_shape(layout, bits)[1]
        return columns + -columns % width + extra + -extra % width if extra else 0
    pitch = columns + extra
    padded = max(1 << (pitch - 1).bit_length(), 8 // bits)
    if dtype not in revision.free_pitch_types:
        pitch = padded
    elif bits == 4:  # vectors pad it too, as long as a tile can be that wide
        pitch = padded if padded <= MAX_DIMENSION else pitch + pitch % 2
    return 0 if pitch == columns else pitch


def _slot(
    form: Form, role: _Held, dtype: DataType, transposed: bool, rows: int, columns: int, layout: Layout
) -> Slot[_Held]:
    pitch = least_pitch(form.revision, dtype, layout, columns, 0 if role is Output.D else form.extra_columns)
    least = capacity_for(stored_bytes(layout, FORMATS[dtype].bits, rows, pitch or columns))
    return Slot(role, dtype, transposed, rows, columns, layout, least << form.spare, pitch)


def _shared(form: Form, role: Role) -> Slot[Role]:
    revision = form.revision
    if role in (Role.A_SCALE, Role.B_SCALE) and not revision.shared_scales_turn:
        transposed = role is Role.B_SCALE
    else:
        transposed = form.trans_a if role in PER_ROW else form.trans_b != revision.shared_b_is_n_by_k
    rows, columns = form.shape_of(role)[:: -1 if transposed else 1]
    return _slot(
        form, role, form.type_of(role), transposed, rows + form.extra_rows, columns, Layout.ROW_MAJOR
    )


def _row_layout(form: Form, pe_rows: int) -> Layout:
    return form.layout or (Layout.CUBE_M16 if pe_rows <= 16 else Layout.CUBE_M32)


def _local(form: Form, role: Role, pe_rows: int) -> Slot[Role]:
    transposed = role is Role.B_SCALE
    rows, columns = form.shape_of(role)[:: -1 if transposed else 1]
    if role in (Role.A, Role.C):
        layout = _row_layout(form, pe_rows)
    else:
        layout = {Role.B: Layout.CUBE_N8, Role.BIAS: form.revision.bias_layout}.get(role, Layout.CUBE_M32)
    rows = pe_rows if role in PER_ROW else rows
    return _slot(form, role, form.type_of(role), transposed, rows, columns, layout)


def _destination(form: Form, pe_rows: int) -> Slot[Output]:
    return _slot(form, Output.D, form.result_type, False, pe_rows, form.n, _row_layout(form, pe_rows))
