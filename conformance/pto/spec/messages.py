"""PTO's names and the messages of the adapter contract. Plain data: backends may share all of it."""

from enum import IntEnum
from typing import Any, ClassVar

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from ...product.messages import DataType as DataType
from ...product.messages import Role as Role


class Function(IntEnum):
    TMATMUL = 0
    TMATMUL_BIAS = 1
    TMATMUL_ACC = 2
    TMATMUL_MX = 4
    TMATMUL_MX_BIAS = 5
    TMATMUL_MX_ACC = 6
    TGEMV = 16
    TGEMV_BIAS = 17
    TGEMV_ACC = 18
    TGEMV_MX = 20
    TGEMV_MX_BIAS = 21
    TGEMV_MX_ACC = 22


class Layout(IntEnum):
    ROW_MAJOR = 0
    CUBE_M16 = 1
    CUBE_M32 = 2
    CUBE_N8 = 3


class Fault(IntEnum):
    IllegalInstruction = 1
    TileLegality = 2
    TileAllocation = 3


class Instruction(Struct, frozen=True):
    """The instruction's fields. Function and types are raw 5-bit codes, which may name nothing."""

    function: int
    left: int
    right: int | None
    """None where the instruction omits B's type."""
    m: int
    n: int
    k: int
    trans_a: bool = False
    trans_b: bool = False
    cscale: bool = False
    cctrl: int = 0
    """From 0.59: B.DATR bits 28:27. Bit 0 asks for the raw accumulator, and bit 1 is a cache hint."""


class Tile(Struct, frozen=True):
    """A tile register's descriptor and contents."""

    register: int
    """Local and Shared registers are numbered apart."""
    dtype: DataType
    rows: int
    columns: int
    """The valid shape as stored, in elements. A 4-bit type counts nibbles."""
    layout: Layout
    capacity: int
    data: bytes
    """Exactly `capacity` bytes. All but the valid elements is poison."""
    pitch: int = 0
    """From 0.59: the physical columns, which count against the capacity. 0 means the least that hold the
    valid ones: `columns` in a row-major tile, and whole cells in the others."""


class PeTiles(Struct, frozen=True):
    """One PE's Local tiles. On a PE with no rows they are all present, and those of M rows have none."""

    sources: tuple[Tile, ...]
    """The Local stream, in order."""
    destination: Tile
    """D with its prior bytes. Only its register and its capacity are ever wrong."""


class Request(Struct, frozen=True):
    """One instruction to execute. The answer is a sequence with one PeResult for each of `pes`."""

    method: ClassVar[str] = "execute"

    instruction: Instruction
    shared: tuple[Tile, ...]
    """The Shared stream, in order."""
    pes: tuple[PeTiles, ...]
    """Four PEs if there is a Shared source, else one."""
    revision: str = "0.58.4"
    """The rules that it runs under: always one that the backend declares."""


class PeResult(Struct, frozen=True):
    fault: Fault | None
    d: bytes | None
    """All `capacity` bytes of D afterwards. None if they cannot be read after a fault or on an idle PE."""
    unknown: bytes | None = None
    """For four-state simulators: as long as `d`, and nonzero where its byte has x or z bits."""


class DecodeQuery(Struct, frozen=True):
    """Asks how a legal combination decodes, without executing it. The answer is a Decoded."""

    method: ClassVar[str] = "decode"

    function: Function
    left: DataType
    right: DataType
    shared_count: int
    k: int


class Scale(Struct, frozen=True):
    carrier: DataType
    group_size: int
    groups: int
    """The number of groups at the query's K."""


class Decoded(Struct, frozen=True):
    """Counts and orders leave out CScale."""

    source_count: int
    local_source_count: int
    shared_order: tuple[Role, ...]
    local_order: tuple[Role, ...]
    result_type: DataType
    cscale_allowed: bool
    """Whether this function allows CScale with this result type."""
    left_scale: Scale | None
    right_scale: Scale | None


class Operation(Struct, frozen=True):
    """A legal product in logical form, one element an entry. The answer is an M×N array.

    `a` (M×K), `b` (K×N), `a_scale` (M×G), `b_scale` (G×N) and `c_scale` (M) hold raw codes. `bias` (N) and
    `c` (M×N) are float32, int32 or uint32. Absent operands are None.
    """

    method: ClassVar[str] = "matmul"

    function: Function
    left: DataType
    right: DataType
    a: NDArray[Any]
    b: NDArray[Any]
    a_scale: NDArray[Any] | None
    b_scale: NDArray[Any] | None
    bias: NDArray[Any] | None
    c: NDArray[Any] | None
    c_scale: NDArray[Any] | None
    a_values: NDArray[np.float64]
    b_values: NDArray[np.float64]
    """A and B decoded and scaled, exactly."""
