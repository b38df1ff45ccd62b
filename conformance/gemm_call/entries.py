"""Calls in case files. docs/gemm-calls.md lists the keys."""

import math
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from ..errors import InputError
from ..numerics.formats import Codes
from ..product.numbers import Numbers
from ..suite.contract import Contract
from ..suite.deferred import Arrays
from ..suite.edition import Edition
from ..suite.record import Entry
from ..userfile.names import choose
from ..userfile.schema import Between, Named, convert, text
from .case import GIVEN, SUITE_NAME, CallCase, drawn, given
from .contracts import checked_contract
from .data.families import FAMILIES, draw, unread_d
from .form import MAX_ELEMENTS, POINTERS, CallForm, MatrixLayout, number_text, plain_form, problem
from .kernel import MATRICES, element_range, operand_format
from .messages import OPERANDS

_Size = Annotated[int, Between(0, MAX_ELEMENTS)]


class CallEntry(Struct, kw_only=True):
    contract: Contract
    shape: Annotated[tuple[_Size, _Size, _Size], Named("M, N and K, as in [2, 3, 4]")] | None = None
    batch: _Size = 1
    alpha: Any = "1"
    beta: Any = "0"
    relu: bool = False
    with_bias: bool = False
    a_layout: Any = None
    b_layout: Any = None
    d_layout: Any = None
    pointers: Annotated[str, Named(names=POINTERS)] = "tight"
    family: str | None = None
    part: Annotated[int, Between(0, 2**31)] = 0
    seed: Annotated[int, Between(high=2**64)] = 0
    a: Any = None
    b: Any = None
    d: Any = None
    a_scale: Any = None
    b_scale: Any = None
    a_zero: Any = None
    b_zero: Any = None
    bias: Any = None


def from_entry(name: str, entry: CallEntry, folder: Path, _: Edition) -> CallCase:
    form, group = _unsized(entry), f"{SUITE_NAME}/custom/{name}"
    typed: Arrays = {}
    for key in OPERANDS:
        if getattr(entry, key) is not None:
            if key not in form.operands:
                raise InputError(f"the call has {key}, but the contract has none")
            typed[key] = _numbers(form, key).read(getattr(entry, key), folder)
    m, n, k = entry.shape or _sizes_of(form, typed)
    if why := problem(form := replace(form, m=m, n=n, k=k)):
        raise InputError(why)
    operands = {key: _fitted(form, key, codes) for key, codes in typed.items()}
    if entry.family or not operands:
        suited = [tag for tag, family in FAMILIES.items() if family.suits(form.contract)]
        form = replace(
            form, family=choose(entry.family or "exact", suited, "family for this contract"), part=entry.part
        )
        if not operands:
            return drawn(group, form, entry.seed)
        operands = draw(form, entry.seed) | operands
    for key in form.operands:
        if key not in operands and (key != "d" or form.beta) and math.prod(form.shape_of(key)):
            raise InputError(f"{key} is missing; give it, or a family to draw it from")
        empty = np.zeros(form.shape_of(key), operand_format(form.contract, key).code_dtype)
        operands.setdefault(key, unread_d(form) if key == "d" else empty)
    return given(group, replace(form, family=GIVEN, part=0), operands)


def _unsized(entry: CallEntry) -> CallForm:
    try:
        form = plain_form(checked_contract(entry.contract))
    except InputError as error:
        raise InputError(f"contract: {error}") from None
    layouts: dict[str, Any] = {}
    for name in MATRICES:
        try:
            typed = getattr(entry, f"{name}_layout") or {}
            layouts[name] = convert(typed, MatrixLayout, order=form.layout_of(name).order)
        except InputError as error:
            raise InputError(f"{name}_layout: {error}") from None
    return replace(
        form,
        batch=entry.batch,
        alpha=_factor(entry.alpha, "alpha"),
        beta=_factor(entry.beta, "beta"),
        bias=entry.with_bias or entry.bias is not None,
        relu=entry.relu,
        pointers=entry.pointers,
        **layouts,
    )


def _factor(given_value: object, key: str) -> float:
    """A kernel takes it as FP32, so 0.7 stands for the nearest such number."""
    typed = text(given_value, key)
    try:
        value = float(typed.replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        raise InputError(f"{key} takes a number, such as -1 or 0.5, not {typed!r}") from None
    if value and not 2.0**-126 <= abs(value) <= 2.0**127:
        raise InputError(f"{key} is {typed}, but must be 0 or a normal FP32 number")
    return float(np.float32(value)) + 0.0


def _numbers(form: CallForm, key: str) -> Numbers:
    return Numbers(key, form.type_of(key), is_scale=False)


def _sizes_of(form: CallForm, typed: Arrays) -> tuple[int, int, int]:
    if any(side not in typed or typed[side].ndim != 2 for side in "ab"):
        raise InputError("the key 'shape' is missing; give it, or give a and b as rows, like [[1, 2]]")
    return len(typed["a"]) // max(form.shape_of("a")[0], 1), typed["b"].shape[1], typed["a"].shape[1]


def _fitted(form: CallForm, key: str, codes: Codes) -> Codes:
    """One number fills the operand, and a flat list stands for one row or column. A batch is stacked."""
    count, rows, columns = whole = form.shape_of(key)
    shape = count * rows, columns
    if codes.ndim and codes.shape != shape and not (min(shape) == 1 and codes.shape == (max(shape),)):
        sizes = f"M = {form.m}, N = {form.n}, K = {form.k} and a batch of {form.batch}"
        raise InputError(f"{key} has shape {codes.shape}, but {sizes} call for {shape}")
    values = operand_format(form.contract, key).decode(codes)
    if key.endswith("_scale") and not (np.isfinite(values) & (values > 0)).all():
        raise InputError(f"{key} must be positive and finite")
    if key in ("a", "b") and getattr(form.contract, f"{key}_range"):
        low, high = element_range(form.contract, key)
        if ((values < low) | (values > high)).any():
            raise InputError(f"{key} has an element outside the contract's {key}_range, {low} to {high}")
    return codes.reshape(whole) if codes.ndim else np.full(whole, codes)


def to_entry(case: CallCase) -> Entry:
    form, plain = case.form, plain_form(case.form.contract)
    entry: Entry = {"contract": msgspec.to_builtins(form.contract), "shape": list(form.sizes)}
    for key in ("batch", "alpha", "beta", "relu", "pointers", "part"):
        if (value := getattr(form, key)) != getattr(plain, key):
            entry[key] = float(number_text(value)) if isinstance(value, float) else value
    for name in MATRICES:
        if (layout := form.layout_of(name)) != plain.layout_of(name):
            entry[f"{name}_layout"] = {"order": layout.order} | msgspec.to_builtins(layout)
    if form.family != GIVEN:
        return entry | ({"with_bias": True} if form.bias else {}) | {"family": form.family, "seed": case.seed}
    for key, codes in case.operands.items():
        if codes.size and not (key == "d" and not form.beta and (codes == unread_d(form)).all()):
            rows = _numbers(form, key).write(codes.reshape(-1, codes.shape[2]))
            entry[key] = rows[0][0] if (codes == codes.flat[0]).all() else rows
        elif key == "bias":
            entry["with_bias"] = True
    return entry
