"""Smaller variants of a call for shrinking, and fresh calls for fuzzing."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
from msgspec.structs import replace

from ..product.search import WRITTEN_OUT, cuts, draw_sizes, plainer_values, smaller_sizes
from ..suite.contract import Contract
from ..suite.deferred import Arrays
from ..suite.edition import Edition
from ..suite.support import Support
from .case import GIVEN, SUITE_NAME, CallCase, drawn, given
from .contracts import checked_contract
from .data.drawing import filled
from .data.families import FAMILIES
from .form import CallForm, plain_form, problem
from .kernel import MATRICES, SIDES, block_of, largest_size, takes
from .plan.features import chosen_form, features

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

_SHRUNK = f"{SUITE_NAME}/shrunk"
_AXES = {"m": {"a": 1, "d": 1}, "n": {"b": 2, "d": 2, "bias": 2}, "k": {"a": 2, "b": 1}}
"""The operands that each size runs through, with its axis in them. Scales and zero points follow theirs."""


def simpler(case: CallCase) -> Iterator[CallCase]:
    """A large case is drawn afresh at smaller sizes, so that its file stays a few lines long."""
    form = case.form
    if form.family != GIVEN:
        variants = [replace(form, family="exact", part=0), *plainer(form), *_smaller(form)]
        yield from (
            drawn(_SHRUNK, each, case.seed) for each in variants if each != form and not problem(each)
        )
        if form.elements > WRITTEN_OUT or form.is_empty or not form.k:
            return
    for variant, operands in _plainer_data(replace(form, family=GIVEN, part=0), case.operands):
        if not problem(variant):
            kept = {
                name: operands[name][tuple(map(slice, variant.shape_of(name)))] for name in variant.operands
            }
            yield given(_SHRUNK, variant, kept)


def plainer(form: CallForm) -> Iterator[CallForm]:
    """The form without all of its features, and then without each. Some may have a `problem`."""
    plain = replace(
        plain_form(form.contract), m=form.m, n=form.n, k=form.k, family=form.family, part=form.part
    )
    unbatched: dict[str, Any] = {
        name: replace(form.layout_of(name), shared=False, interleaved=False) for name in MATRICES
    }
    variants = [plain, replace(form, batch=1, **unbatched)] if form.batch else []
    variants += [
        replace(form, **{key: getattr(plain, key)}) for key in ("alpha", "beta", "bias", "relu", "pointers")
    ]
    if form.batch > 2:
        variants.append(replace(form, batch=form.batch - 1))
    for name in MATRICES:
        layout, usual = form.layout_of(name), plain.layout_of(name)
        changes = [{key: getattr(usual, key)} for key in ("far", "interleaved", "step", "gap", "order")]
        if layout.gap and not form.contract.alignment:
            changes.append({"gap": 1})
        variants += [replace(form, **{name: replace(layout, **change)}) for change in changes]
    return (variant for variant in variants if variant != form)


def _steps(form: CallForm) -> dict[str, int]:
    return {axis: getattr(form.contract, f"multiple_{axis}") for axis in "mnk"}


def _smaller(form: CallForm) -> Iterator[CallForm]:
    steps = _steps(form)
    counts = {axis: getattr(form, axis) // step for axis, step in steps.items()}
    return (replace(form, **{axis: count * steps[axis]}) for axis, count in smaller_sizes(counts))


def _plainer_data(form: CallForm, operands: Arrays) -> Iterator[tuple[CallForm, Arrays]]:
    """The operands may be larger than the form, which then takes their first corner."""
    yield from ((variant, operands) for variant in plainer(form))
    for axis, step in _steps(form).items():
        extras = [
            (f"{side}_{extra}", at)
            for side, at in _AXES[axis].items()
            if side in SIDES
            for extra in ("scale", "zero")
        ]
        blocked = any(
            (block := block_of(form.contract, name)) and block[at - 1] != "all" for name, at in extras
        )
        for chosen in cuts(getattr(form, axis) // step, anywhere=not blocked):
            kept = np.add.outer(chosen * step, np.arange(step)).ravel()
            cut = {
                name: operands[name].take(kept, at) for name, at in _AXES[axis].items() if name in operands
            }
            yield replace(form, **{axis: len(kept)}), operands | cut
    for name, codes in operands.items():
        ends = getattr(form.contract, f"{name[0]}_range", None) or (0, 1)
        if codes.size and (name != "d" or form.beta) and ends[0] <= 0 and ends[1] >= 1:
            one = int(filled(form, name, not name.endswith("_zero")).flat[0])
            yield from (
                (form, operands | {name: changed}) for changed in plainer_values(codes, one, name in SIDES)
            )


def fresh(support: Support, _: Edition) -> "SearchStrategy[CallCase]":
    from hypothesis import strategies as st

    contracts = support.contracts or [checked_contract(Contract(a="FP32", b="FP32"))]

    @st.composite
    def forms(draw: st.DrawFn) -> CallForm:
        contract = draw(st.sampled_from(contracts))
        m, n, k = draw_sizes(draw, {axis: largest_size(contract, axis) for axis in "mnk"})
        if takes(contract, "empty"):
            m, n, k = draw(st.sampled_from([(m, n, k)] * 12 + [(m, n, 0), (0, n, k), (m, 0, k)]))
        choice = {name: draw(st.sampled_from(values)) for name, values in features(contract).items()}
        family = draw(st.sampled_from([name for name, each in FAMILIES.items() if each.suits(contract)]))
        return chosen_form(contract, (m, n, k), choice, family)

    possible = forms().filter(lambda form: not problem(form))
    return st.builds(drawn, st.just(f"{SUITE_NAME}/fuzz"), possible, st.integers(0, 2**32))
