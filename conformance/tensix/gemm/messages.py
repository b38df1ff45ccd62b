"""The messages of the `tensix-gemm` suite. Plain data: backends may share all of it."""

from collections.abc import Sequence
from enum import IntEnum, StrEnum
from typing import ClassVar

from msgspec import Struct

from ..spec.messages import TileFormat

_SIDE = 32


class Fidelity(IntEnum):
    """How much of each significand the matrix unit multiplies. The value is the number of phases."""

    LoFi = 1
    HiFi2 = 2
    HiFi3 = 3
    HiFi4 = 4


class Feature(StrEnum):
    """What a program is asked for only if `Support.features` names it."""

    BATCH = "batch"
    RAGGED = "ragged"
    BIAS = "bias"
    RELU = "relu"
    PACKER_L1_ACC = "packer-l1-acc"
    OUTPUT_BLOCKS = "output-blocks"
    """More of C to a core than its L1 holds at once. It adds cases, and no field."""


class TensixGemm(Struct, frozen=True, kw_only=True):
    """C = A·B for a program to compute, or to decline. The answer is a TensixGemmResult.

    A tensor is its 32×32 tiles in row-major order, one tile to a page. The backend chooses where in DRAM
    the pages lie, and how the work is split. The fields after `c` keep their defaults unless the backend
    declares their Feature.
    """

    method: ClassVar[str] = "run_gemm"

    mt: int
    kt: int
    nt: int
    """The shape in tiles, each at least 1: A is mt×kt, B is kt×nt and C is mt×nt."""
    a_format: TileFormat
    b_format: TileFormat
    c_format: TileFormat
    fidelity: Fidelity
    dst_bits: int
    """The width of the accumulators in Dst: 32 with `fp32_dest_acc_en`, otherwise 16."""
    grid: tuple[int, int]
    """The cores on offer, as columns and rows. A program may leave any of them idle."""
    a: bytes
    b: bytes
    c: bytes
    """What C's buffer holds before the run, so that a tile which is never written shows."""
    batch: int = 1
    """A, B and C each hold so many matrices, one after another."""
    shared_b: bool = False
    """B is a single matrix, which serves the whole batch."""
    padding: tuple[int, int, int] = (0, 0, 0)
    """By how many elements M, K and N fall short of whole tiles. Padding holds other values than zero."""
    bias: bytes | None = None
    """nt tiles of Float16_b, whose first row is added to every row of C."""
    relu: bool = False
    """Negative elements of C become zero, after the bias is added."""
    packer_l1_acc: bool | None = None
    """Whether the caller wants blocks of K added up in L1. None leaves it to the program."""

    @property
    def sizes(self) -> tuple[int, int, int]:
        """M, K and N in elements."""
        m, k, n = self.padding
        return _SIDE * self.mt - m, _SIDE * self.kt - k, _SIDE * self.nt - n

    @property
    def features(self) -> frozenset[Feature]:
        used = {
            Feature.BATCH: self.batch > 1,
            Feature.RAGGED: any(self.padding),
            Feature.BIAS: self.bias is not None,
            Feature.RELU: self.relu,
            Feature.PACKER_L1_ACC: self.packer_l1_acc is not None,
        }
        return frozenset(filter(used.__getitem__, used))


class Spills(Struct, frozen=True):
    """How a program carries partial sums from one block of K to the next, outside Dst."""

    block: int
    """Tile pairs in a block; the last block may be shorter. At `kt` or more, nothing is spilled."""
    partial_format: TileFormat
    """The format of the circular buffer that holds the partial sums."""
    direct: bool = False
    """Partial sums are unpacked straight into Dst (`UnpackToDestFp32`). Needs Float32 and a 32-bit Dst."""
    l1_accumulate: bool = False
    """The packer adds the blocks up in L1, and only the last block reloads. Needs Float32 or Float16_b."""
    last_in_l1: bool = False
    """With `l1_accumulate`, the last block is added in L1 too, even if it is alone, and then reloaded."""


class GemmTraffic(Struct, frozen=True):
    """The bytes that all cores together moved in one run. Reports show them."""

    dram_read: int
    """No less than A and B hold together, in a run that computes C."""
    dram_written: int
    """No less than C holds."""
    multicast: int = 0
    """A multicast counts once, however many cores receive it."""


class TensixGemmResult(Struct, frozen=True, kw_only=True):
    """What became of a TensixGemm: one of `declined`, `violation` and `c` must be given."""

    declined: str | None = None
    """Why the program cannot take the case, if it ran nothing. That is neither a pass nor a failure.

    Reports count cases by these words, so give the rule ("Kt is odd") and not the case's numbers.
    """
    c: bytes | None = None
    """C's buffer after the run."""
    spills: Spills | None = None
    """None if each sum stays in Dst from the first tile pair to the last."""
    violation: str | None = None
    """A rule of the machine that the backend saw broken. It fails the case.

    Reports group failures by the words before the first colon, as in "deadlock: core (1, 2) waits for ...".
    """
    warnings: Sequence[str] = ()
    """Doubtful practice, worded as a violation is. It is reported, and fails the case only at `strict`."""
    traffic: GemmTraffic | None = None
    """None if it cannot be counted."""
