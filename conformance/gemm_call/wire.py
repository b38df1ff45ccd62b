"""A GEMM call on the wire: its payload, and the reading of its reply."""

import struct

import numpy as np

from ..suite.method import WireForm
from ..suite.payload import Fields, Malformed, Message, counted, words
from .leading import leading_dimension
from .messages import (
    FLOAT_STATE,
    GUARD_PAGES,
    OPERANDS,
    GemmAnswer,
    GemmQuestion,
    Harm,
    SideEffect,
    StridedOperand,
)

_GEMM = 10
_CHECKS = (GUARD_PAGES, FLOAT_STATE)
"""By their bits in a reply."""


def _write_operand(operand: StridedOperand | None, order: str) -> bytes:
    if operand is None:
        return words(0)
    codes = np.ascontiguousarray(operand.codes, f"<u{operand.codes.itemsize}")
    by_columns, _ = leading_dimension(codes.shape[1:], operand.strides[1:])
    return b"".join(
        [
            words(1, operand.dtype, *codes.shape),
            struct.pack("<4Q", *operand.strides, operand.span),
            words(by_columns if order == "either" else order == "columns"),
            words(operand.slack, operand.poison, operand.sparse, codes.itemsize, codes.nbytes),
            codes.tobytes(),
        ]
    )


def _write(call: GemmQuestion) -> Message:
    contract = call.contract
    orders = {"a": contract.a_order, "b": contract.b_order, "d": contract.d_order}
    parts = [
        counted(str(contract.name).encode()),
        words(call.m, call.n, call.k, call.batch),
        struct.pack("<ffI", call.alpha, call.beta, call.relu),
        *(_write_operand(call.operands.get(name), orders.get(name, "either")) for name in OPERANDS),
    ]
    return Message(_GEMM, b"".join(parts), call.operands["d"].codes.nbytes)


def _read_side_effect(call: GemmQuestion, fields: Fields) -> SideEffect:
    harm, index = fields.member(Harm), fields.word()
    offset = int.from_bytes(fields.take(8), "little", signed=True)
    if harm in (Harm.ROUNDING_CHANGED, Harm.FLUSHING_CHANGED):
        return SideEffect(harm)
    if index >= len(OPERANDS) or OPERANDS[index] not in call.operands:
        raise Malformed(f"a side effect on operand {index}, which the call does not have")
    return SideEffect(harm, OPERANDS[index], offset)


def _read(call: GemmQuestion, fields: Fields) -> GemmAnswer:
    if not fields.flag():
        if not any(operand.sparse for operand in call.operands.values()):
            raise Malformed("no result for a call that needs no sparse memory")
        return GemmAnswer(None)
    before, data = call.operands["d"].codes, fields.counted()
    if len(data) != before.nbytes:
        raise Malformed(f"{len(data)} bytes for D, which has {before.nbytes}")
    d = np.frombuffer(data, f"<u{before.itemsize}").reshape(before.shape)
    side_effects = tuple(_read_side_effect(call, fields) for _ in range(fields.word()))
    if (bits := fields.word()) >> len(_CHECKS):
        raise Malformed(f"{bits} for the checks that were not made")
    return GemmAnswer(d, side_effects, tuple(name for bit, name in enumerate(_CHECKS) if bits >> bit & 1))


WIRE = WireForm(7, _write, _read)
