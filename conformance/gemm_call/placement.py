"""From a call's form and data to its question: where each operand lies, and what surrounds it."""

from msgspec.structs import replace

from ..product.datatypes import FORMATS
from ..product.messages import DataType
from ..suite.deferred import Arrays
from .form import CallForm
from .messages import GemmQuestion, StridedOperand

_ROUND, _PAGE = 64, 4096
_POISON = {
    **dict.fromkeys((DataType.FP32, DataType.TF32, DataType.HF32), 0x7FA5A000),
    DataType.FP16: 0x7D5A,
    DataType.BF16: 0x7FA5,
    DataType.HiF8: 0x80,
    DataType.E4M3: 0x7F,
    DataType.E5M2: 0x7D,
    DataType.E8M0: 0xFF,
}
"""NaNs. Where they can, they signal, so that even adding zero to one changes it."""


def poison(dtype: DataType) -> int:
    number = FORMATS[dtype]
    return _POISON.get(dtype, 0x5B5B5B5B & 2**number.bits - 1 & ~number.zero_bits)


def question(form: CallForm, arrays: Arrays) -> GemmQuestion:
    return GemmQuestion(
        contract=form.contract,
        m=form.m,
        n=form.n,
        k=form.k,
        batch=form.batch,
        alpha=form.alpha,
        beta=form.beta,
        relu=form.relu,
        operands={name: placed(form, arrays, name) for name in form.operands},
    )


def placed(form: CallForm, arrays: Arrays, name: str) -> StridedOperand:
    dtype, codes, contract = form.type_of(name), arrays[name], form.contract
    far = bool(form.layout_of(name).far)
    operand = StridedOperand(dtype, codes, form.strides_of(name), 0, poison(dtype), far)
    alignment = max(contract.alignment or 1, codes.itemsize)
    modulus = alignment if form.pointers == "tight" else min(max(2 * alignment, _ROUND), _PAGE)
    remainder = alignment if form.pointers == "odd" else 0
    least = contract.over_read + (0 if form.pointers == "tight" else _ROUND)
    return replace(operand, slack=least + -(least + operand.span + remainder) % modulus)


def misalignment(operand: StridedOperand) -> int:
    """The bytes by which the pointer lies past a multiple of 64."""
    return -(operand.slack + operand.span) % _ROUND
