"""A call at other sizes, with fewer features or with other operands."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from msgspec.structs import replace

from ..numerics.formats import FP32, S32, Values
from ..product.datatypes import FORMATS
from ..product.messages import DataType
from ..suite.deferred import Arrays
from ..suite.outcome import Criteria
from ..suite.record import Shape
from ..suite.variation import CaseValues, OperandValues, Variation
from . import describe
from .case import GIVEN, SUITE_NAME, CallCase, drawn, given
from .form import CallForm, plain_form, problem
from .judging.side_effects import NAMES
from .kernel import MATRICES, SIDES, operand_format
from .values import MatrixValues, in_s32, result_codes

_SHRUNK = f"{SUITE_NAME}/shrunk"


def _features(form: CallForm) -> Iterator[tuple[str, CallForm]]:
    unbatched: dict[str, Any] = {
        name: replace(form.layout_of(name), shared=False, interleaved=False) for name in MATRICES
    }
    variants = {
        "a batch": replace(form, batch=1, **unbatched),
        "a batch of more than 2": replace(form, batch=min(form.batch, 2)),
        "α other than 1": replace(form, alpha=1.0),
        "β other than 0": replace(form, beta=0.0),
        "β other than 0 and 1": replace(form, beta=float(bool(form.beta))),
        "a bias": replace(form, bias=False),
        "ReLU": replace(form, relu=False),
        "pointers that need not be multiples of 64": replace(form, pointers="round"),
    }
    for name in MATRICES:
        layout, usual, matrix = form.layout_of(name), plain_form(form.contract).layout_of(name), name.upper()
        for field, words in {
            "far": f"offsets past 2^31 in {matrix}",
            "interleaved": f"an interleaved {matrix}",
            "shared": f"a shared {matrix}",
            "step": f"a strided {matrix}",
            "gap": f"a padded {matrix}",
            "order": f"{matrix} stored by {layout.order}",
        }.items():
            variants[words] = replace(form, **{name: replace(layout, **{field: getattr(usual, field)})})
    return ((words, variant) for words, variant in variants.items() if variant != form)


def _kernel_traits(case: CallCase) -> frozenset[str]:
    return describe.traits(case) - {f"the {case.form.family} data"} | dict(_features(case.form)).keys()


def _values(case: CallCase, _: Criteria) -> CaseValues:
    form, rows, columns = case.form, np.arange(case.form.m), np.arange(case.form.n)
    number = operand_format(form.contract, "d")
    a, b, addend = (
        np.zeros((form.batch, *shape)) for shape in ((form.m, form.k), (form.k, form.n), form.sizes[:2])
    )
    for place in range(form.batch):
        matrix = MatrixValues(form, case.operands, place)
        a[place], b[place] = form.alpha * matrix.side("a", rows).whole, matrix.side("b", columns).whole.T
        for name, values in matrix.addends(rows, columns).items():
            addend[place] += matrix.factor_of(name) * values
    sums = (a @ b + addend).reshape(case.shape[:2])
    added = [name for name, there in (("β·D", form.beta), ("the bias", form.bias)) if there]
    precision = FORMATS[DataType[str(form.contract.accumulator)]].precision or FP32.precision
    return CaseValues(
        number=FP32 if form.is_float else S32,
        right=number.decode(
            result_codes(form, sums if form.is_float else in_s32(form, sums.astype(np.int64)))
        ),
        a=a,
        b=b,
        addend=addend,
        addend_name=" and ".join(added),
        relu=form.relu,
        sum_error=2.0 ** -(form.contract.accumulator_bits or precision - 1) * form.is_float,
        result_error=2.0 ** (1 - number.precision) * form.is_float,
    )


def _redrawn(case: CallCase, shape: Shape, seed: int) -> CallCase | None:
    steps = (getattr(case.form.contract, f"multiple_{axis}") for axis in "mnk")
    m, n, k = (size + -size % step for size, step in zip(shape, steps, strict=True))
    form = replace(case.form, m=m, n=n, k=k, family="exact", part=0)
    return None if problem(form) else drawn(_SHRUNK, form, seed)


def _with_codes(form: CallForm, codes: Arrays) -> CallCase:
    """A batch keeps its first matrices, and one that is no longer shared is repeated."""
    kept = {name: np.resize(codes[name], form.shape_of(name)) for name in form.operands}
    return given(_SHRUNK, replace(form, family=GIVEN, part=0), kept)


def _without(case: CallCase) -> Iterator[tuple[str, CallCase]]:
    return (
        (words, _with_codes(form, case.operands)) for words, form in _features(case.form) if not problem(form)
    )


def _siblings(case: CallCase) -> Iterator[tuple[str, CallCase]]:
    for beta in (1, 2):
        form = replace(case.form, beta=float(beta), family="exact", part=0)
        if beta != case.form.beta and not problem(form):
            yield f"β = {beta} in place of this β", drawn(_SHRUNK, form, 0)


def _operands(case: CallCase) -> dict[str, OperandValues]:
    form = case.form
    return {
        NAMES[name]: OperandValues(
            operand_format(form.contract, name).decode(codes[0]),
            float(name in SIDES or name.endswith("_scale")),
        )
        for name, codes in case.operands.items()
        if form.batch == 1 and (name != "d" or form.beta)
    }


def _given(case: CallCase, values: Mapping[str, Values]) -> CallCase | None:
    contract, codes = case.form.contract, dict(case.operands)
    for name in (name for name in case.operands if NAMES[name] in values):
        own, ends = values[NAMES[name]], name in SIDES and getattr(contract, f"{name}_range")
        if ends and ((own < ends[0]) | (own > ends[1])).any():
            return None
        codes[name] = operand_format(contract, name).encode(own)[0]
    return _with_codes(case.form, codes)


VARIATION = Variation(
    kernel_traits=_kernel_traits,
    values=_values,
    redrawn=_redrawn,
    without=_without,
    siblings=_siblings,
    operands=_operands,
    given=_given,
)
