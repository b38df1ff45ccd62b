"""The question and the answer of the gemm-call suite. Plain data: backends may share all of it."""

from enum import IntEnum
from typing import Any, ClassVar

from msgspec import Struct
from numpy.typing import NDArray

from ..product.messages import DataType
from ..suite.contract import Contract as Contract

OPERANDS = ("a", "b", "d", "a_scale", "b_scale", "a_zero", "b_zero", "bias")
GUARD_PAGES = "reads past an input's end"
FLOAT_STATE = "the rounding mode and flushing after a call"
"""What a device may be unable to check."""


class StridedOperand(Struct, frozen=True):
    """An operand, and where its elements lie in memory.

    Its last element ends `slack` bytes before a page boundary, from which memory cannot be read. That fixes
    its pointer, and how well that is aligned. Every other element-sized place around it holds `poison`.
    """

    dtype: DataType
    codes: NDArray[Any]
    """Dense unsigned codes by matrix, row and column, a byte or more each. For D, what it holds beforehand.
    An operand that the batch shares has one matrix. The bias is 1×1×N."""
    strides: tuple[int, int, int]
    """In elements, from one matrix, row and column to the next. The first is 0 if the batch shares it."""
    slack: int
    poison: int
    sparse: bool = False
    """It spans gigabytes. Only the pages of its elements, and one on either side of those, need exist."""

    @property
    def span(self) -> int:
        """The bytes from its pointer to the end of its last element."""
        last = sum((size - 1) * stride for size, stride in zip(self.codes.shape, self.strides, strict=True))
        return (last + 1) * self.codes.itemsize if self.codes.size else 0


class GemmQuestion(Struct, frozen=True, kw_only=True):
    """One call of a kernel. The answer is a GemmAnswer."""

    method: ClassVar[str] = "gemm"

    contract: Contract
    m: int
    n: int
    k: int
    batch: int
    """1 if the contract takes none."""
    alpha: float
    beta: float
    """FP32 holds both. For an S32 D they are whole numbers."""
    relu: bool
    operands: dict[str, StridedOperand]
    """Those of OPERANDS that the call has, in that order."""


class Harm(IntEnum):
    """What a call can do besides computing D."""

    INPUT_CHANGED = 1
    POISON_CHANGED = 2
    """In a gap of an operand, or before or after it."""
    GUARD_TOUCHED = 3
    """It read or wrote a page that is no part of the operand's memory."""
    ROUNDING_CHANGED = 4
    FLUSHING_CHANGED = 5


class SideEffect(Struct, frozen=True):
    harm: Harm
    operand: str = ""
    """One of OPERANDS, for harm to memory."""
    offset: int = 0
    """Of the first byte concerned, from the operand's pointer. It may be negative."""


class GemmAnswer(Struct, frozen=True):
    d: NDArray[Any] | None
    """D afterwards, as dense codes like its `codes`. None if there is no sparse memory for the call."""
    side_effects: tuple[SideEffect, ...] = ()
    unchecked: tuple[str, ...] = ()
    """GUARD_PAGES and FLOAT_STATE, where the device cannot check them. Either leaves the run partial."""


class GemmCall(Struct, frozen=True, kw_only=True):
    """A call as a Python kernel gets it. Arrays are views with the real strides, in their own dtype.

    `a` is M×K, `b` K×N and `d` M×N, each with a batch axis in front if the contract takes `batch`. A scale
    or a zero point has one entry for each block and, like the bias of N entries, serves the whole batch.
    """

    contract: Contract
    a: NDArray[Any]
    b: NDArray[Any]
    d: NDArray[Any]
    alpha: float = 1
    beta: float = 0
    bias: NDArray[Any] | None = None
    relu: bool = False
    a_scale: NDArray[Any] | None = None
    b_scale: NDArray[Any] | None = None
    a_zero: NDArray[Any] | None = None
    b_zero: NDArray[Any] | None = None
