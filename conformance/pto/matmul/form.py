"""All that describes a matmul vector apart from its data, and the tiles that follow from it."""

from functools import lru_cache
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from ..datatypes import FORMATS
from ..layouts import capacity_for, stored_bytes
from ..messages import DataType, Function, Layout, Role
from ..product import operand_shape, operand_type
from ..reasons import ROLE_NAMES, why_rejected
from ..rules import (
    FUNCTIONS,
    MAX_DIMENSION,
    Output,
    Placement,
    cscale_allowed,
    result_type,
    scale_rule,
    streams,
)

R = TypeVar("R", bound=Role | Output, covariant=True)
_Held = TypeVar("_Held", bound=Role | Output)
LOCAL_CAPACITY = 64 * 1024
POOL_BYTES = 256 * 1024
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

    @property
    def signature(self) -> tuple[Function, DataType, DataType]:
        return self.function, self.left, self.right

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
        return operand_type(self.function, self.left, self.right, role)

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

    @property
    def size(self) -> int:
        return stored_bytes(self.layout, FORMATS[self.dtype].bits, self.rows, self.columns)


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


def _slot(
    form: Form, role: _Held, dtype: DataType, transposed: bool, rows: int, columns: int, layout: Layout
) -> Slot[_Held]:
    least = capacity_for(stored_bytes(layout, FORMATS[dtype].bits, rows, columns))
    return Slot(role, dtype, transposed, rows, columns, layout, least << form.spare)


def _shared(form: Form, role: Role) -> Slot[Role]:
    transposed = form.trans_a if role in PER_ROW else form.trans_b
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
        layout = {Role.B: Layout.CUBE_N8, Role.BIAS: Layout.ROW_MAJOR}.get(role, Layout.CUBE_M32)
    rows = pe_rows if role in PER_ROW else rows
    return _slot(form, role, form.type_of(role), transposed, rows, columns, layout)


def _destination(form: Form, pe_rows: int) -> Slot[Output]:
    return _slot(form, Output.D, form.result_type, False, pe_rows, form.n, _row_layout(form, pe_rows))


def power_of_two(number: int) -> bool:
    return number > 0 and number & (number - 1) == 0


def problem(form: Form) -> str | None:
    """Say why no executed vector can have this form; None if one can."""
    result = result_type(*form.signature)
    if result is None:
        return why_rejected(*form.signature, 0)
    name, gemv = form.function.name, FUNCTIONS[form.function].gemv
    local, shared_a = form.placement is Placement.LOCAL, form.placement is Placement.SHARED_AB
    most_rows = len(form.pe_rows[0])
    sizes = form.m, form.n, form.k
    checks = (
        (
            not 1 <= min(sizes) <= max(sizes) <= MAX_DIMENSION,
            f"M, N and K are each from 1 to {MAX_DIMENSION}",
        ),
        (gemv and not local, f"{name} takes no Shared source"),
        (gemv and form.m != 1, f"{name} needs M = 1"),
        (local and form.m > 32, "with no Shared source, M is at most 32"),
        (form.m > 128, "M is at most 128"),
        (
            not local and not (power_of_two(form.n) and power_of_two(form.k)),
            "with a Shared source, N and K are powers of two",
        ),
        (form.layout not in (None, Layout.CUBE_M16, Layout.CUBE_M32), "the layout is CUBE_M16 or CUBE_M32"),
        (form.layout is Layout.CUBE_M16 and most_rows > 16, "CUBE_M16 holds at most 16 rows"),
        (
            form.layout is not None and shared_a and FUNCTIONS[form.function].addend is not Role.C,
            "with a Shared A and no C, the rules fix D's layout",
        ),
        (form.trans_a and not shared_a, "TransA needs a Shared A"),
        (form.trans_b and local, "TransB needs a Shared B"),
        (form.trans_a and not power_of_two(form.m), "TransA is defined only where M is a power of two"),
        (form.extra_rows > 0 and local, "only Shared tiles may have extra rows"),
        (
            form.cscale and not cscale_allowed(form.function, result),
            "CScale needs TMATMUL_ACC or TMATMUL_MX_ACC in FP32",
        ),
        (form.omit_right and form.left is not form.right, "B's type can be omitted only if it is A's"),
    )
    return next((text for broken, text in checks if broken), None) or _storage_problem(slots(form))


def _storage_problem(tiles: Slots) -> str | None:
    if any(FORMATS[slot.dtype].bits == 4 and slot.columns % 2 for slot in tiles.shared):
        return "a Shared tile of a 4-bit type is defined only at an even width"
    for slot in tiles.pes[0].all:
        if slot.capacity > LOCAL_CAPACITY:
            name = slot.role.value if isinstance(slot.role, Output) else ROLE_NAMES[slot.role]
            return f"{name} needs a tile of {slot.capacity} bytes; a Local tile has at most {LOCAL_CAPACITY}"
    total = sum(slot.capacity for slot in tiles.all)
    return f"the tiles need {total} bytes; the pool has {POOL_BYTES}" if total > POOL_BYTES else None
