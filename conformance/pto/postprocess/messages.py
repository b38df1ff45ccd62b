"""Post-processing's names and its messages of the adapter contract. Plain data: backends may share all of it.

P is the M×N matrix product after CScale and bias, in the accumulator type. Post-processing turns P into D,
and may also give each row's maximum (RowMaxOut) and the maxima of groups of columns (GroupMaxOut).
"""

from enum import IntEnum, IntFlag
from typing import Any, ClassVar

import numpy as np
from msgspec import Struct
from numpy.typing import ArrayLike, NDArray

from ..spec.messages import DataType, Fault, Instruction, Tile


class QuantMode(IntEnum):
    """B.FPATR's PreQuantMode. A mode whose name starts with V takes a parameter word for each column."""

    NoQuant = 0
    F322F16 = 1
    VREQ8 = 2
    REQ8 = 3
    VDEQF16 = 4
    DEQF16 = 5
    VSHIFTS322S16 = 12
    SHIFTS322S16 = 13
    F322BF16 = 16
    REQ4 = 17
    VREQ4 = 18
    DEQS16 = 19
    VDEQS16 = 20
    VQF322B8_PRE = 23
    QF322B8_PRE = 24
    QF322HIF8_PRE = 25
    QF322FP8_PRE = 26
    QF322F32_PRE = 27
    VQF322HIF8_PRE = 28
    QF322F16_PRE = 32
    VQF322F16_PRE = 33
    QF322BF16_PRE = 34
    QS322BF16_PRE = 35
    VQF322BF16_PRE = 36
    VQF322FP8_PRE = 37
    VQF322F32_PRE = 38
    VQS322BF16_PRE = 39


class ReluMode(IntEnum):
    NONE = 0
    RELU = 1
    SLOPE = 2
    """One slope for all negative elements."""
    COLUMN_SLOPES = 3


class RMode(IntEnum):
    """B.DATR's rounding mode."""

    DEFAULT = 0
    """The quantisation mode's own rounding, which is RNE wherever there is a choice."""
    RNE = 1
    """To nearest, ties to even."""
    RTZ = 2
    """Toward zero."""
    RTM = 3
    """Toward −∞."""
    RTP = 4
    """Toward +∞."""
    RNA = 5
    """To nearest, ties away from zero."""
    RTO = 6
    """To the odd neighbour, if inexact."""
    RHB = 7
    """To nearest, ties toward +∞."""


class StatusFlag(IntFlag):
    """The sticky flags, bits 36:32 of CORE_STATE, moved down to bits 4:0."""

    NV = 0x01
    DZ = 0x02
    OF = 0x04
    UF = 0x08
    NX = 0x10


class PostFields(Struct, frozen=True):
    """The raw fields of B.FPATR and B.DATR. They may be reserved, or disagree with each other.

    B.FPATR's transpose and CScale bits, and B.DATR's CCTRL, are in the Instruction.
    """

    mode: int = 0
    """PreQuantMode, 0 to 63."""
    relu: int = 0
    """ReluMode, 0 to 7."""
    group_code: int = 0
    """GroupNCode, 0 to 15."""
    row_max: bool = False
    """RowMaxEn."""
    group_max: bool = False
    """GroupMaxEn."""
    row_max_init: bool = False
    max_abs: bool = False
    rounding: int = 0
    """RMode, 0 to 7."""
    saturate: bool = False
    """Sat."""


class PostPe(Struct, frozen=True):
    """One PE's operands. On a PE with no rows they are all present, and tiles of M rows have none.

    The PE's pool holds these tiles, each register once, and no others.
    """

    sources: tuple[Tile, ...]
    """The Local stream: the product's sources, then RowMaxIn, the quantisation words and the slopes."""
    scalars: tuple[int, ...]
    """The 64-bit words in the registers that B.IOR names: the quantisation word, then the slope.

    A word beyond those that the fields call for stands for an unused source field that is not zero. There
    are never too few.
    """
    destinations: tuple[Tile, ...]
    """D, RowMaxOut and GroupMaxOut, with their prior bytes.

    A program gives a destination only a register and a capacity, so only those, and the number of
    destinations, are ever wrong. The rest describes what a legal instruction writes there.
    """


class PostRequest(Struct, frozen=True):
    """One instruction with post-processing to execute, legal or not. The answer is a PostResult.

    Its bundle has one B.FPATR in the right place, and every tile has the location tag that it needs.
    """

    method: ClassVar[str] = "postprocess"

    instruction: Instruction
    fields: PostFields
    shared: tuple[Tile, ...]
    """The Shared stream, in order."""
    pes: tuple[PostPe, ...]
    """Four PEs if there is a Shared source, else one."""
    flags: int = 0
    """The sticky flags before the instruction, as in StatusFlag. All PEs have them in common."""
    revision: str = "0.58.4"


class PostPeResult(Struct, frozen=True):
    fault: Fault | None
    destinations: tuple[bytes | None, ...]
    """For each of the PE's destinations, all its `capacity` bytes afterwards.

    None for one that cannot be read after a fault or on an idle PE.
    """
    unknown: tuple[bytes | None, ...] | None = None
    """For four-state simulators: each as long as its destination, and nonzero where that has x or z bits."""


class PostResult(Struct, frozen=True):
    pes: tuple[PostPeResult, ...]
    """One for each PE of the request."""
    flags: int | None = None
    """The sticky flags afterwards, those from before included. None if the backend cannot show them."""


class Epilogue(Struct, frozen=True):
    """Legal post-processing of P in logical form, one element an entry.

    The answer is an EpilogueResult, or D alone. Absent operands are None. A mode with one parameter word has
    it N times here, so every parameter broadcasts against P.
    """

    method: ClassVar[str] = "epilogue"

    p: NDArray[Any]
    """M×N float32, int32 or uint32."""
    mode: QuantMode
    relu: ReluMode
    rounding: RMode
    saturate: bool
    quant: NDArray[np.uint64] | None
    slope: NDArray[np.uint64] | None
    """N parameter words each, as the instruction has them."""
    row_max: bool
    row_max_in: NDArray[Any] | None
    """M codes, of P's type in PTO 0.58.4 and of D's in 0.59."""
    group_width: int
    """The columns in a group, or 0 for no group maxima."""
    max_abs: bool
    revision: str
    result_type: DataType
    """D's type."""
    scales: NDArray[np.float64] | None
    offsets: NDArray[np.int64] | None
    shifts: NDArray[np.int64] | None
    slopes: NDArray[np.float64] | None
    """The parameter words decoded, N of each that the mode has. A shift is its distance, 1 to 16."""


class EpilogueResult(Struct, frozen=True):
    """An unsigned array holds codes. Any other holds values, which the output's type must hold exactly.

    What is left at None is reported as not exercised.
    """

    d: ArrayLike
    """M×N."""
    row_max: ArrayLike | None = None
    """M."""
    group_max: ArrayLike | None = None
    """M×ceil(N / group_width)."""
    flags: int | None = None
    """The flags that this post-processing raises, as in StatusFlag."""
