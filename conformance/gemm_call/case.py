"""A gemm-call vector: a form, and arrays that are built when they are needed."""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from ..numerics.environment import in_default_environment
from ..suite.deferred import Arrays, Deferred
from ..suite.record import Shape
from .data.families import draw
from .form import CallForm
from .values import ordered_result

SUITE_NAME = "gemm-call"
GIVEN = "given"
"""The family of a case whose operands were written out."""


@dataclass(frozen=True)
class CallCase:
    id: str
    form: CallForm
    seed: int
    data: Deferred
    """The codes of each operand, as its question has them, and `expected`, which is one right D."""
    is_stored: bool = False

    open_point = None

    @cached_property
    def operands(self) -> Arrays:
        """The judge needs no `expected`, so a run does not pay for it."""
        if self.is_stored or self.form.family == GIVEN:
            return {name: self.data.arrays[name] for name in self.form.operands}
        return _drawn_operands(self.form, self.seed)

    @property
    def shape(self) -> Shape:
        """The batch's matrices count as one, each below the last."""
        return self.form.batch * self.form.m, self.form.n, self.form.k


def drawn(group: str, form: CallForm, seed: int, digest: str | None = None) -> CallCase:
    """The form names a family, and has no `problem`."""
    name = f"{group}/{form.label}"
    return CallCase(
        name, form, seed, Deferred(name, partial(_drawn_arrays, form, seed), digest), bool(digest)
    )


def given(group: str, form: CallForm, operands: Arrays) -> CallCase:
    """The form's family is GIVEN. `operands` has the codes of each of its operands, shaped as it says."""
    name = f"{group}/{form.label}"
    return CallCase(name, form, 0, Deferred(name, partial(_with_expected, form, _frozen(operands))))


def _frozen(arrays: Arrays) -> Arrays:
    """Questions share them with the judge, so no adapter may write to them."""
    frozen = {
        name: np.array(codes, codes.dtype.newbyteorder("<"), order="C") for name, codes in arrays.items()
    }
    for codes in frozen.values():
        codes.flags.writeable = False
    return frozen


@in_default_environment
def _drawn_operands(form: CallForm, seed: int) -> Arrays:
    return _frozen(draw(form, seed))


def _drawn_arrays(form: CallForm, seed: int) -> Arrays:
    return _with_expected(form, _drawn_operands(form, seed))


@in_default_environment
def _with_expected(form: CallForm, operands: Arrays) -> Arrays:
    return operands | {"expected": ordered_result(form, operands)}
