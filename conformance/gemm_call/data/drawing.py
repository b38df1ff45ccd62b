"""What the families of a call have in common."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...numerics.formats import Codes, Format
from ...numerics.rng import Stream
from ...product.messages import Role
from ...product.outline import Outline
from ...product.product import Operands
from ...suite.deferred import Arrays
from ..form import CallForm
from ..kernel import block_index, block_of, operand_format

ROLES = {"a": Role.A, "b": Role.B}


def stacked_outline(form: CallForm) -> Outline:
    """One unscaled product that holds the batch: its As one below another, and its Bs side by side."""
    types = {role: form.type_of(side) for side, role in ROLES.items()}
    return Outline(types, form.shape_of("a")[0] * form.m, form.shape_of("b")[0] * form.n, form.k)


def unstacked(form: CallForm, operands: Operands) -> Arrays:
    b = operands[Role.B].reshape(form.k, -1, form.n).transpose(1, 0, 2)
    return {"a": operands[Role.A].reshape(-1, form.m, form.k), "b": b}


def integer_codes(number: Format, values: NDArray[Any] | Sequence[int]) -> Codes:
    return np.asarray(np.asarray(values).astype(np.int64) & 2**number.bits - 1).astype(number.code_dtype)


def filled(form: CallForm, name: str, value: float) -> Codes:
    """The operand with the one value throughout."""
    code = operand_format(form.contract, name).nearest(np.array([value], np.float64))
    return np.full(form.shape_of(name), code[0])


def unlike_neighbours(form: CallForm, rng: Stream, name: str, pool: Codes) -> Codes:
    """Scales or zero points that differ from block to block, in both directions. The first is `pool[0]`."""
    _, rows, columns = form.shape_of(name)
    down, across = (rng.integers(1, max(len(pool) - 1, 1), (size,)).cumsum() for size in (rows, columns))
    return np.asarray(pool[np.add.outer(down - down[0], across - across[0]) % len(pool)][None])


def by_element(
    form: CallForm, name: str, entries: NDArray[Any], rows: NDArray[Any], columns: NDArray[Any]
) -> NDArray[Any]:
    """Spread the scales or zero points of this name over some rows and columns of their matrix."""
    down, across = block_of(form.contract, name) or ()
    return np.take(entries[0].take(block_index(down, rows), 0), block_index(across, columns), 1)


def zero_codes(form: CallForm, arrays: Arrays, side: str) -> Codes:
    """For each element of one of the side's matrices, the code that makes its products zero."""
    _, rows, columns = form.shape_of(side)
    if (name := f"{side}_zero") not in arrays:
        return np.zeros((rows, columns), arrays[side].dtype)
    return by_element(form, name, arrays[name], np.arange(rows), np.arange(columns))
