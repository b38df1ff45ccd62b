"""What one GEMM kernel takes. Plain data: backends may share all of it."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypedDict

from msgspec import Struct

from ..userfile.schema import Between, Named

Block = Sequence[int | Literal["all"]]
"""The rows and the columns of a matrix that share one entry."""
FEATURES = ("alpha", "beta", "accumulate", "padding", "strides", "batch", "empty", "relu", "large-offsets")
_Order = Annotated[str, Named(names=("rows", "columns", "either"))]
_Size = Annotated[int, Between(1, 2**63)]
_UpToPage = Annotated[int, Between(1, 4096)]


class BlockScales(TypedDict):
    type: str
    block: Block


class ZeroPoints(TypedDict):
    block: Block


class Contract(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A kernel that computes D ← relu(α · Σ (a − a_zero)·a_scale · (b − b_zero)·b_scale + β·D + bias).

    In the contract that a call carries, names are spelled as here, and `name`, `d`, `accumulator` and
    `accumulator_bits` are filled in.
    """

    name: str | None = None
    """A word for the case IDs. Left out: from the types."""
    a: str
    b: str
    """Element types."""
    d: str | None = None
    """FP32, FP16, BF16 or S32. Left out: S32 for two integer types without scales, else FP32."""
    accumulator: str | None = None
    """What it sums in, from the same four types. Left out: S32 if `d` is, else FP32."""
    accumulator_bits: Annotated[int, Between(1, 112)] | None = None
    """The fraction bits that a float accumulator keeps. Left out: those of its type."""
    flush_subnormals: bool = False
    overflow: Annotated[str, Named(names=("wrap", "saturate", "never"))] = "wrap"
    """Of an integer sum: wrap, saturate, or never if the caller must avoid it."""
    a_range: Sequence[int] | None = None
    b_range: Sequence[int] | None = None
    """The least and the greatest integer element. Left out: the type's."""
    a_scale: BlockScales | None = None
    b_scale: BlockScales | None = None
    a_zero: ZeroPoints | None = None
    b_zero: ZeroPoints | None = None
    bias: str | None = None
    """Its type. Some calls have one."""
    a_order: _Order = "rows"
    b_order: _Order = "rows"
    d_order: _Order = "rows"
    """rows, columns or either."""
    takes: Sequence[Annotated[str, Named("feature in takes", FEATURES)]] = ()
    """Any of FEATURES."""
    alignment: _UpToPage | None = None
    """The bytes to which pointers are aligned. Left out: one element."""
    over_read: Annotated[int, Between(0, 4096)] = 0
    """The bytes that it may read past an input."""
    max_m: _Size | None = None
    max_n: _Size | None = None
    max_k: _Size | None = None
    multiple_m: _UpToPage = 1
    multiple_n: _UpToPage = 1
    multiple_k: _UpToPage = 1
    """The sizes that it takes. Nothing is padded."""
