"""The numbers in one matrix of a call, and the result of summing them in order."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..numerics.formats import Codes, Values
from ..numerics.rounding import round_to
from ..suite.deferred import Arrays
from .data.drawing import by_element
from .form import CallForm
from .kernel import operand_format

Index = NDArray[np.intp]
_STEPS_FOR_AN_ELEMENT = 16


@dataclass(frozen=True)
class SideValues:
    """Some rows of A, or some columns of B. Either way each is a *lane*, and is a row here."""

    elements: Values
    zero_points: Values | None
    scales: Values | None

    @property
    def parts(self) -> list[Values]:
        """What a kernel may multiply apart: the scaled elements, and the scaled zero points negated."""
        parts = [self.elements] if self.zero_points is None else [self.elements, -self.zero_points]
        return parts if self.scales is None else [part * self.scales for part in parts]

    @property
    def whole(self) -> Values:
        values = self.elements if self.zero_points is None else self.elements - self.zero_points
        return values if self.scales is None else values * self.scales


@dataclass(frozen=True)
class MatrixValues:
    form: CallForm
    arrays: Arrays
    matrix: int
    """Its place in the batch."""

    def _decoded(self, name: str, codes: NDArray[Any]) -> Values:
        return operand_format(self.form.contract, name).decode(codes)

    def side(self, name: str, lanes: Index) -> SideValues:
        codes, along = self.arrays[name][self.matrix % len(self.arrays[name])], np.arange(self.form.k)
        rows, columns = (lanes, along) if name == "a" else (along, lanes)
        elements = self._decoded(name, codes.take(lanes, 0 if name == "a" else 1))
        extras = (
            by_element(self.form, key, self._decoded(key, self.arrays[key]), rows, columns)
            if key in self.arrays
            else None
            for key in (f"{name}_zero", f"{name}_scale")
        )
        if name == "a":
            return SideValues(elements, *extras)
        return SideValues(elements.T, *(None if extra is None else extra.T for extra in extras))

    def addends(self, rows: Index, columns: Index) -> dict[str, Values]:
        """D and the bias, before β, where the call adds them. Each spreads to rows × columns."""
        found = {}
        if self.form.beta:
            found["d"] = self._decoded("d", self.arrays["d"][self.matrix].take(rows, 0).take(columns, 1))
        if self.form.bias:
            found["bias"] = self._decoded("bias", self.arrays["bias"][0].take(columns, 1))
        return found

    def factor_of(self, addend: str) -> float:
        return self.form.beta if addend == "d" else 1.0


def paired_parts(of_a: list[NDArray[Any]], of_b: list[NDArray[Any]]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Give the matrices of a product whose terms pair each part of A with each part of B."""
    if len(of_a) == len(of_b) == 1:
        return of_a[0], of_b[0].T
    return np.hstack([a for a in of_a for _ in of_b]), np.vstack([b.T for _ in of_a for b in of_b])


def result_codes(form: CallForm, sums: NDArray[Any]) -> Codes:
    """Apply ReLU, and round to D's type. An integer's `sums` have been wrapped or clamped."""
    sums = np.maximum(sums, 0) if form.relu else sums
    return round_to(operand_format(form.contract, "d"), sums).codes


def in_s32(form: CallForm, sums: NDArray[np.int64]) -> NDArray[np.int64]:
    if form.contract.overflow == "saturate":
        return np.clip(sums, -(2**31), 2**31 - 1)
    return sums.astype(np.int32).astype(np.int64)


def _summed_in_order(a: Values, b: Values) -> Values:
    """With few elements, a loop over them is far quicker than one over a long K."""
    sums = np.zeros((len(a), len(b)))
    if sums.size * _STEPS_FOR_AN_ELEMENT < a.shape[1]:
        for row, column in np.ndindex(sums.shape):
            sums[row, column] += np.add.accumulate(a[row] * b[column])[-1]
    else:
        for of_a, of_b in zip(a.T, b.T, strict=True):
            sums += np.multiply.outer(of_a, of_b)
    return sums


def ordered_result(form: CallForm, arrays: Arrays) -> Codes:
    """One right D, the same on every machine: each element is summed in float64, by rising k."""
    result = np.empty_like(arrays["d"])
    rows, columns = np.arange(form.m), np.arange(form.n)
    for matrix in range(form.batch):
        values = MatrixValues(form, arrays, matrix)
        with np.errstate(all="ignore"):
            sums = _summed_in_order(values.side("a", rows).whole, values.side("b", columns).whole)
            kind: Any = np.float64 if form.is_float else np.int64
            total = sums.astype(kind) * kind(form.alpha) if form.alpha else np.zeros(sums.shape, kind)
            for name, addend in values.addends(rows, columns).items():
                total += addend.astype(kind) * kind(values.factor_of(name))
        result[matrix] = result_codes(form, total if form.is_float else in_s32(form, total))
    return result
