"""PTO's revisions. Each is a record that the rules read, so that another revision is another record."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from ...userfile.names import choose
from .messages import DataType, Layout

_TYPES = frozenset(map(DataType, [*range(15), *range(16, 21), *range(24, 29)]))


@dataclass(frozen=True, eq=False, repr=False)
class Revision:
    name: str
    types: frozenset[DataType]
    """The types that a matrix instruction can name for A."""
    later_types: Mapping[int, str]
    """Codes that name a type too, but not in A's field. No matrix function takes one."""
    bias_layout: Layout
    shared_b_is_n_by_k: bool
    """Without TransB. With it, Shared B lies the other way."""
    shared_scales_turn: bool
    """A Shared scale lies as its matrix does. If not, A's is always M×G and B's N×G."""
    extra_shared_rows: bool
    """A Shared tile may have more valid rows than its operand."""
    pitches: bool
    """A tile may have more physical columns than valid ones."""
    free_pitch_types: frozenset[DataType]
    """Of any other type, a row-major tile's pitch is a power of two."""
    tall_m32: bool
    """CUBE_M32 may have more than 32 rows, as a Local scale of B needs when N is over 32."""
    cooperative_powers_of_two: bool
    """With a Shared source, N and K must be powers of two."""
    even_k_for_shared_nibbles: bool
    """With a Shared 4-bit matrix, K and that tile's pitch must be even."""
    reads_shared_in_place: bool
    """So these are legal: a Shared source over 64 KiB, and a scaled or transposed Shared A of any M."""
    cctrl: bool
    """B.DATR has the CCTRL field."""
    names_newest_first: bool
    """A hand's tile #1 is its newest. If not, it is the oldest."""
    loads_hif4_cells: bool
    loads_u64_cells: bool
    """A load makes a HiF4X2 tile in a CUBE layout; a U64 one in CUBE_N8."""
    marks_reuse: bool
    """Assembly marks each source that is not used last with `.reuse`."""
    one_pe_loads_shared: bool
    """One PE loads a whole Shared tile. If not, each of the four loads a quarter."""

    @property
    def title(self) -> str:
        return f"PTO ISA {self.name}"

    @cached_property
    def type_codes(self) -> frozenset[int]:
        """The codes that name a type. All others are reserved."""
        return frozenset([*map(int, self.types), *self.later_types])

    def type_name(self, code: int) -> str:
        return DataType(code).name if code in self.types else self.later_types.get(code, f"code{code}")

    def __repr__(self) -> str:
        return f"revision_named({self.name!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return revision_named, (self.name,)


V0_58_4 = Revision(
    name="0.58.4",
    types=_TYPES,
    later_types={},
    bias_layout=Layout.ROW_MAJOR,
    shared_b_is_n_by_k=False,
    shared_scales_turn=True,
    extra_shared_rows=True,
    pitches=False,
    free_pitch_types=frozenset(),
    tall_m32=True,
    cooperative_powers_of_two=True,
    even_k_for_shared_nibbles=False,
    reads_shared_in_place=False,
    cctrl=False,
    names_newest_first=False,
    loads_hif4_cells=True,
    loads_u64_cells=False,
    marks_reuse=False,
    one_pe_loads_shared=False,
)
V0_59 = replace(
    V0_58_4,
    name="0.59",
    later_types={15: "E6M2", 21: "RCPE6M2"},
    bias_layout=Layout.CUBE_N8,
    shared_b_is_n_by_k=True,
    shared_scales_turn=False,
    extra_shared_rows=False,
    pitches=True,
    free_pitch_types=frozenset(
        {DataType.FP32, DataType.FP16, DataType.BF16, DataType.E2M1X2, DataType.E1M2X2}
    ),
    tall_m32=False,
    cooperative_powers_of_two=False,
    even_k_for_shared_nibbles=True,
    reads_shared_in_place=True,
    cctrl=True,
    names_newest_first=True,
    loads_hif4_cells=False,
    loads_u64_cells=True,
    marks_reuse=True,
    one_pe_loads_shared=True,
)
REVISIONS = {revision.name: revision for revision in (V0_58_4, V0_59)}
LATER_TYPE_CODES = {name: code for each in REVISIONS.values() for code, name in each.later_types.items()}


def revision_named(name: str) -> Revision:
    return REVISIONS.get(name) or REVISIONS[choose(str(name), REVISIONS, "revision")]
