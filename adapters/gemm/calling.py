"""Calling a Python kernel on guarded memory, and finding what it did besides computing D."""

import contextlib
import ctypes
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...conformance.gemm_call.messages import GemmAnswer, GemmCall, GemmQuestion, Harm, SideEffect
from ...conformance.numerics.environment import flushing_state, restored_environment, rounding_state
from ...conformance.numerics.native import own_library
from ...conformance.product.datatypes import FORMATS
from .memory import GuardedOperand


def call_guarded(kernel: Callable[[GemmCall], object], question: GemmQuestion) -> GemmAnswer:
    try:
        memory = {name: GuardedOperand(name, operand) for name, operand in question.operands.items()}
    except OSError:
        if any(operand.sparse for operand in question.operands.values()):
            return GemmAnswer(None)
        raise
    number = int if question.contract.d == "S32" else float
    call = GemmCall(
        contract=question.contract,
        alpha=number(question.alpha),
        beta=number(question.beta),
        relu=question.relu,
        **{name: _view(question, operand) for name, operand in memory.items()},
    )
    effects: list[SideEffect] = []
    with restored_environment(), _guard_pages(list(memory.values()), effects):
        rounding, flushing = rounding_state(), flushing_state()
        returned = kernel(call)
        changed = {
            Harm.ROUNDING_CHANGED: rounding_state() != rounding,
            Harm.FLUSHING_CHANGED: flushing_state() != flushing,
        }
    d = memory["d"].codes.copy()
    if (
        d.size
        and hasattr(returned, "shape")
        and returned is not call.d
        and (d == question.operands["d"].codes).all()
        and not question.beta
    ):
        raise TypeError("gemm returned an array and left D as it was; write the result into call.d[...]")
    effects += (effect for operand in memory.values() for effect in operand.side_effects())
    return GemmAnswer(d, (*effects, *(SideEffect(harm) for harm, holds in changed.items() if holds)))


def _view(question: GemmQuestion, operand: GuardedOperand) -> NDArray[Any]:
    """A type that neither numpy nor ml_dtypes has stays in codes."""
    number = FORMATS[question.operands[operand.name].dtype]
    codes = operand.codes
    if operand.name == "bias":
        codes = codes[0, 0]
    elif "_" in operand.name or "batch" not in question.contract.takes:
        codes = codes[0]
    elif len(codes) != question.batch:
        codes = np.lib.stride_tricks.as_strided(codes, (question.batch, *codes.shape[1:]), codes.strides)
    if number.dtype_name and not number.native:
        import ml_dtypes  # takes longer than a short run

        return np.asarray(codes.view(getattr(ml_dtypes, number.dtype_name)))
    return codes.view(number.native or codes.dtype)


@cache
def _guard() -> ctypes.CDLL | None:
    return own_library(Path(__file__).with_name("guard.c"))


@contextlib.contextmanager
def _guard_pages(operands: Sequence[GuardedOperand], effects: list[SideEffect]) -> Iterator[None]:
    """Note the guard pages that are touched. With no C compiler, touching one is a crash instead."""
    if (library := _guard()) is None:
        yield
        return
    bounds = [address for operand in operands for address in operand.bounds]
    faults = (ctypes.c_size_t * len(operands))()
    library.guard_begin(ctypes.c_size_t(len(operands)), (ctypes.c_size_t * len(bounds))(*bounds))
    try:
        yield
    finally:
        library.guard_end(faults)
    effects += (
        SideEffect(Harm.GUARD_TOUCHED, operand.name, address - operand.pointer)
        for operand, address in zip(operands, faults, strict=True)
        if address
    )
