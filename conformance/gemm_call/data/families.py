"""The named kinds of data. Most draw A and B as `gemm` does, and add what the contract has besides."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from msgspec.structs import replace

from ...numerics.formats import FP32, Codes
from ...numerics.rng import Stream
from ...product.data import families as shared
from ...product.data.drawing import drawn, held_codes, random_bits
from ...product.messages import DataType
from ...suite.contract import Contract
from ...suite.deferred import Arrays
from ..form import CallForm
from ..kernel import SIDES, Working, element_range, is_quantised, operand_format
from ..placement import poison
from .budget import factor_units, thinnable
from .drawing import ROLES, filled, integer_codes, stacked_outline, unlike_neighbours, unstacked
from .exact import exact, thin

SCALE_CODES = 256
"""The most that the `every-scale` families walk through."""
_OTHER = {"a": "b", "b": "a"}


@dataclass(frozen=True)
class CallFamily:
    note: str
    make: Callable[[CallForm, Stream], Arrays]
    """It may leave out D, the bias, scales and zero points, which then change nothing."""
    suits: Callable[[Contract], bool] = lambda _: True
    reseeds: bool = True
    """Each part has other random numbers. Otherwise the parts share out one set of data."""


def _is_float(contract: Contract) -> bool:
    return contract.d != "S32"


def _has_integers(contract: Contract) -> bool:
    return all(operand_format(contract, side).is_integer for side in SIDES)


def _shared_sides(name: str, form: CallForm, rng: Stream) -> Arrays:
    return unstacked(form, shared.FAMILIES[name].make(stacked_outline(form), rng))


def _any_integers(form: CallForm, rng: Stream, name: str) -> Codes:
    values = rng.integers(*element_range(form.contract, name[0]), form.shape_of(name))
    return integer_codes(operand_format(form.contract, name), values)


def _codes(name: str, side: str, form: CallForm, rng: Stream) -> Arrays:
    """The other side selects single elements. Those that scaling could make overflow are left out."""
    contract, number = form.contract, operand_format(form.contract, side)
    arrays = _shared_sides(name, form, rng)
    if f"{side}_zero" in form.operands:
        arrays[f"{side}_zero"] = _any_integers(form, rng, f"{side}_zero")
    if _is_float(contract) and any(is_quantised(contract, each) for each in SIDES):
        summed = form.k if f"{_OTHER[side]}_zero" in form.operands else 1
        sizes = np.abs(number.decode(arrays[side]))
        too_large = np.isfinite(sizes) & (sizes > Working.of(contract, side).largest / summed)
        arrays[side] = np.where(too_large, 0, arrays[side]).astype(number.code_dtype)
    return arrays


def scale_codes(contract: Contract, side: str, rng: Stream) -> Codes:
    """The positive scales that every type holds in which a kernel may apply them, or a sample of those."""
    number = operand_format(contract, f"{side}_scale")
    working = [Working.of(contract, each) for each in SIDES]
    every = number.all_codes if number.bits <= 16 else random_bits(rng, (16 * SCALE_CODES,), 32)
    codes: Codes = every[rng.permutation(len(every))]
    values, floor = number.decode(codes), max(kind.floor for kind in working)
    with np.errstate(invalid="ignore"):
        in_range = (values >= max(kind.min_normal for kind in working)) | (values % floor == 0)
    least = number.min_normal if contract.flush_subnormals else number.smallest
    usable = in_range & (values >= least) & (values <= 0.75 * min(kind.largest for kind in working))
    return np.asarray(codes[usable][:SCALE_CODES])


def _scales(side: str, form: CallForm, rng: Stream) -> Arrays:
    """A lane keeps one scale along K, so that no sum of it can overflow before it is scaled."""
    name, axis = f"{side}_scale", 1 if side == "a" else 2
    shape = form.shape_of(name)
    walked = np.take(
        scale_codes(form.contract, side, rng), form.part * shape[axis] + np.arange(shape[axis]), mode="wrap"
    )
    arrays = _shared_sides(f"codes-of-{side}", form, rng)
    arrays[side] = drawn(rng, held_codes(form.type_of(side), [1, -1]), form.shape_of(side))
    return arrays | {name: np.broadcast_to(walked[:, None] if side == "a" else walked, shape)}


def _specials(form: CallForm, rng: Stream) -> Arrays:
    arrays = exact(form, rng)
    b = arrays["b"].transpose(1, 0, 2).reshape(form.k, -1)
    operands = {ROLES["a"]: arrays["a"].reshape(-1, form.k), ROLES["b"]: b}
    shared.plant_specials(stacked_outline(form), rng, operands)
    for name in sorted(arrays.keys() & {"d", "bias"}):
        if len(pool := held_codes(form.type_of(name), [np.inf, -np.inf, np.nan])):
            chosen = rng.permutation(arrays[name].size)[: arrays[name].size // 16]
            arrays[name].flat[chosen] = drawn(rng, pool, chosen.shape)
    return arrays | unstacked(form, operands)


def _rounding(form: CallForm, rng: Stream) -> Arrays:
    arrays = _shared_sides("rounding", form, rng)
    for name in form.operands[2:]:
        dtype, number = form.type_of(name), operand_format(form.contract, name)
        if name.endswith("_zero"):
            arrays[name] = drawn(rng, arrays[name[0]].ravel()[:256], form.shape_of(name))
        elif name.endswith("_scale"):
            sizes = np.abs(FP32.decode(shared.full_width(rng, DataType.FP32, -4, 0)))
            arrays[name] = drawn(rng, number.nearest(sizes), form.shape_of(name))
        else:
            arrays[name] = drawn(rng, shared.full_width(rng, dtype, -4, 6), form.shape_of(name))
    return arrays


def _extremes(form: CallForm, rng: Stream) -> Arrays:
    """Where the caller must avoid overflow, it has no more terms than fit."""
    contract, arrays = form.contract, _shared_sides("extremes", form, rng)
    ranges = {side: element_range(contract, side) for side in SIDES}
    largest = factor_units(form, form.alpha) * max(map(abs, ranges["a"])) * max(map(abs, ranges["b"]))
    avoids = contract.overflow == "never" or (form.is_float and contract.accumulator == "S32")
    # Zero points bring terms of both signs, with which only a sum that wraps may overflow.
    if (contract.overflow == "wrap" and not avoids) or 4 * form.k * largest < 2**30:
        for side in SIDES:
            if (name := f"{side}_zero") in form.operands:
                ends = integer_codes(operand_format(contract, side), ranges[side][::-1])
                arrays[name] = unlike_neighbours(form, rng, name, ends)
    if avoids:
        terms, thinned = 2**30 // largest, thinnable(form, apart=False)[0]
        if terms < form.k and not (terms and thinned):
            return exact(form, rng)
        thin(form, rng, arrays, min(terms, form.k), thinned)
    for name in () if form.is_float else ("d", "bias")[: 1 + form.bias]:
        top = 2**28 // factor_units(form, form.beta) if avoids else 2**31
        ends = integer_codes(operand_format(contract, name), [top - 1, -top, top - 2, 1 - top])
        arrays[name] = drawn(rng, ends, form.shape_of(name))
    return arrays


def _shared_note(name: str) -> str:
    return shared.FAMILIES[name].note


FAMILIES = {
    "exact": CallFamily(_shared_note("exact"), exact, reseeds=False),
    "sparse": CallFamily(
        "So few terms to an element that a 16-bit D holds their sum: any one k that is dropped.",
        exact,
        lambda contract: contract.d in ("FP16", "BF16"),
        reseeds=False,
    ),
    "least": CallFamily(
        _shared_note("least"),
        exact,
        lambda contract: (
            _is_float(contract) and not (contract.a_scale or contract.b_scale or contract.flush_subnormals)
        ),
    ),
    "large": CallFamily(
        "Exact, with sums on both sides of FP16's largest number: a D that saturates or wraps.",
        exact,
        lambda contract: contract.d == "FP16" and contract.accumulator != "FP16",
    ),
    **{
        name: CallFamily(_shared_note(name), partial(_codes, name, side))
        for side in SIDES
        for name in (f"codes-of-{side}", f"every-code-of-{side}")
    },
    **{
        f"every-scale-of-{side}": CallFamily(
            _shared_note(f"every-scale-of-{side}"), partial(_scales, side), suits, reseeds=False
        )
        for side, suits in (
            ("a", lambda contract: bool(contract.a_scale)),
            ("b", lambda contract: bool(contract.b_scale)),
        )
    },
    "specials": CallFamily(_shared_note("specials"), _specials, _is_float),
    "rounding": CallFamily(_shared_note("rounding"), _rounding, _is_float),
    "extremes": CallFamily(
        _shared_note("extremes"),
        _extremes,
        lambda contract: _has_integers(contract) and contract.accumulator in ("FP32", "S32"),
    ),
}


def draw(form: CallForm, seed: int) -> Arrays:
    """The data does not depend on the contract's name, on where the operands lie, or on the case's group."""
    family = FAMILIES[form.family]
    whole = replace(form, m=form.m or 1, n=form.n or 1, k=form.k or 1, batch=form.batch or 1)
    key = f"gemm-call/{form.family}.{form.part * family.reseeds}/m{form.m}n{form.n}k{form.k}"
    found = family.make(whole, Stream(key, seed))
    if not form.beta:  # D must not be read
        found["d"] = unread_d(whole)
    arrays = {}
    for name in form.operands:
        codes = found[name] if name in found else filled(whole, name, name.endswith("_scale"))
        arrays[name] = _in_range(form, name, codes)[tuple(map(slice, form.shape_of(name)))]
    return arrays


def unread_d(form: CallForm) -> Codes:
    return np.full(
        form.shape_of("d"), poison(form.type_of("d")), operand_format(form.contract, "d").code_dtype
    )


def _in_range(form: CallForm, name: str, codes: Codes) -> Codes:
    side = name.removesuffix("_zero")
    if side not in SIDES or not getattr(form.contract, f"{side}_range"):
        return codes
    number = operand_format(form.contract, side)
    return integer_codes(number, np.clip(number.decode(codes), *element_range(form.contract, side)))
