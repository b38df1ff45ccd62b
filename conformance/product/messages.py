"""The types and operands of a product. Plain data: backends may share all of it."""

from enum import IntEnum


class DataType(IntEnum):
    """Element types. Backends tell the codes that PTO 0.58.4 reserves by their absence, so add none."""

    FP64 = 0
    FP32 = 1
    TF32 = 2
    HF32 = 3
    FP16 = 4
    BF16 = 5
    HiF8 = 6
    E4M3 = 7
    E5M2 = 8
    E3M2 = 9
    E2M3 = 10
    E2M1X2 = 11
    E1M2X2 = 12
    E8M0 = 13
    HiF4X2 = 14
    S64 = 16
    S32 = 17
    S16 = 18
    S8 = 19
    S4X2 = 20
    U64 = 24
    U32 = 25
    U16 = 26
    U8 = 27
    U4X2 = 28


class Role(IntEnum):
    """What an operand is to the product."""

    C = 0
    A = 1
    A_SCALE = 2
    B = 3
    B_SCALE = 4
    BIAS = 5
    C_SCALE = 6
