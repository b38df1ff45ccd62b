"""Wrong ways to read a call's arguments. Each is tried on a wrong D, and named only if it gives that D."""

from collections.abc import Callable, Iterator

import numpy as np
from msgspec.structs import replace
from numpy.lib.stride_tricks import as_strided

from ...numerics.formats import Codes, Values
from ...numerics.terms import Mask
from ...suite.contract import Contract
from ...suite.deferred import Arrays
from ..form import CallForm, problem
from ..kernel import SIDES, operand_format
from ..placement import misalignment, placed
from ..values import MatrixValues
from .admitted import block_envelope
from .side_effects import NAMES

_Misreading = tuple[str, CallForm, Arrays]
_SAMPLED = 4
"""So many wrong elements, and as many others, give the rows and columns that are examined."""
_MOST_NAMED = 3
_TO_POWERS: dict[str, Callable[[Values], Values]] = {"down": np.floor, "up": np.ceil, "": np.rint}


def misreadings(form: CallForm, arrays: Arrays, got: Values, wrong: Mask) -> str:
    """Both arrays have the batch's matrices one below another. Gives "" if nothing accounts for them."""
    matrix = int(wrong.any(axis=1).argmax()) // form.m
    own = slice(matrix * form.m, (matrix + 1) * form.m)
    got, wrong = got[own], wrong[own]
    places = [np.flatnonzero(marks) for marks in (wrong, ~wrong)]
    chosen = np.concatenate(
        [each[np.linspace(0, len(each) - 1, min(len(each), _SAMPLED), dtype=int)] for each in places]
    )
    rows, columns = (np.unique(index) for index in np.divmod(chosen, form.n))
    sample = got[np.ix_(rows, columns)]
    found = []
    for text, variant, changed in _candidates(form, arrays):
        bound, _ = block_envelope(MatrixValues(variant, changed, matrix), rows, columns)
        unjudged = (bound.order_dependent | bound.too_wide)[wrong[np.ix_(rows, columns)]]
        if bound.admits(sample).all() and not unjudged.all():
            found.append(text)
    if not 0 < len(found) <= _MOST_NAMED:
        return ""
    examined = "The element is" if got.size == 1 else f"All {sample.size} elements that were examined are"
    return f"{examined} what a kernel gives that {'; or that '.join(found)}."


def _candidates(form: CallForm, arrays: Arrays) -> Iterator[_Misreading]:
    changes: dict[str, dict[str, float]] = {
        "takes α for 1": {"alpha": 1.0},
        "takes β for 0": {"beta": 0.0},
        "takes β for 1" if form.beta else "reads D though β is 0": {"beta": 1.0},
        "multiplies β·D by α too": {"beta": form.alpha * form.beta if form.alpha else form.beta},
        "leaves out the bias": {"bias": False},
        "leaves out ReLU": {"relu": False},
    }
    for text, change in changes.items():
        if (variant := replace(form, **change)) != form:
            yield text, variant, arrays
    for side in SIDES:
        for text, changed in _of_side(form, arrays, side):
            yield text, form, arrays | changed


def _of_side(form: CallForm, arrays: Arrays, side: str) -> Iterator[tuple[str, Arrays]]:
    layout, name = form.layout_of(side), NAMES[side]
    if not layout.far and arrays[side].size:
        other = "columns" if layout.order == "rows" else "rows"
        layouts = {
            f"takes the length of {name}'s {layout.order} for its leading dimension": replace(layout, gap=0),
            f"takes {name} for dense": replace(layout, step=1, gap=0) if layout.step > 1 else layout,
            f"reads {name} as if it were stored by {other}": replace(layout, order=other),
        }
        for text, mistaken in layouts.items():
            if mistaken != layout and not problem(
                read_as := replace(form, contract=_any_layout(form), **{side: mistaken})
            ):
                yield text, {side: _reread(form, arrays, side, read_as)}
        if early := misalignment(placed(form, arrays, side)) % 16:
            yield (
                f"rounds {name}'s pointer down to a multiple of 16",
                {side: _reread(form, arrays, side, form, early)},
            )
    if len(arrays[side]) > 1:
        yield f"uses the batch's first {name} for every matrix", {side: arrays[side][:1]}
    if (key := f"{side}_zero") in arrays:
        yield f"leaves out {NAMES[key]}", {key: np.zeros_like(arrays[key])}
    for key in (f"{side}_zero", f"{side}_scale"):
        if key in arrays and arrays[key].shape[along := 2 if side == "a" else 1] > 1:
            first = np.broadcast_to(arrays[key].take([0], along), arrays[key].shape)
            yield f"uses the first of {NAMES[key]} for all of K", {key: first}
    if (key := f"{side}_scale") in arrays:
        number = operand_format(form.contract, key)
        exponents, seen = np.log2(number.decode(arrays[key])), [arrays[key]]
        for way, whole in _TO_POWERS.items():
            powers = number.nearest(np.exp2(whole(exponents)))
            if not any(np.array_equal(powers, earlier) for earlier in seen):
                seen.append(powers)
                yield " ".join(filter(None, ("rounds", NAMES[key], way, "to powers of two"))), {key: powers}


def _any_layout(form: CallForm) -> Contract:
    return replace(form.contract, takes=[*form.contract.takes, "strides"])


def _reread(form: CallForm, arrays: Arrays, side: str, mistaken: CallForm, early: int = 0) -> Codes:
    """Lay the operand out as it is, and read it with another form's strides, from so many bytes too early."""
    real, read = placed(form, arrays, side), placed(mistaken, arrays, side)
    size = real.codes.itemsize
    memory = np.full((max(real.span, read.span) + early) // size, real.poison, real.codes.dtype)
    as_strided(memory[early // size :], real.codes.shape, [size * step for step in real.strides])[...] = (
        real.codes
    )
    return as_strided(memory, real.codes.shape, [size * step for step in read.strides])
