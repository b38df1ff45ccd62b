"""Smaller variants of a vector for shrinking, and fresh vectors for fuzzing."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ...product.data.families import FAMILIES
from ...product.search import WRITTEN_OUT, cuts, draw_sizes, plainer_values, smaller_sizes
from ...suite.support import Support
from ..matmul.form import Form
from ..matmul.generators.data import SIDES, plain_code
from ..matmul.search.shrink import cut, features
from ..matmul.variation import variation_of_products
from ..spec.messages import Function
from ..spec.rules import FUNCTIONS, legal_pairs
from .case import GIVEN, GemmCase, drawn, given
from .entries import problem

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

_SHRUNK = "gemm/shrunk"

VARIATION = variation_of_products(
    lambda form: problem(form) is None,
    lambda form, seed: drawn(_SHRUNK, "exact", form, seed),
    lambda form, operands: given(_SHRUNK, form, operands),
)


def simpler(case: GemmCase) -> Iterator[GemmCase]:
    """A large case is drawn afresh at smaller sizes, so that its file stays a few lines long."""
    form = case.form
    if case.tag != GIVEN:
        if case.tag != "exact":
            yield drawn(_SHRUNK, "exact", form, case.seed)
        sizes = smaller_sizes(dict(zip("mnk", form.sizes, strict=True)))
        for smaller in (*_plainer(form), *(replace(form, **{axis: size}) for axis, size in sizes)):
            yield drawn(_SHRUNK, case.tag, smaller, case.seed)
        if sum(codes.size for codes in case.product.operands.values()) > WRITTEN_OUT:
            return
    operands = case.product.operands
    for plainer in _plainer(form):
        yield given(_SHRUNK, plainer, {role: operands[role] for role in plainer.roles})
    for axis in "mnk":
        for kept in cuts(getattr(form, axis), True):
            yield given(
                _SHRUNK,
                replace(form, **{axis: len(kept)}),
                cut(form, operands, axis, kept)[1],
            )
    for role, codes in operands.items():
        for changed in plainer_values(codes, plain_code(form.type_of(role), role), role in SIDES):
            yield given(_SHRUNK, form, operands | {role: changed})


def _plainer(form: Form) -> Iterator[Form]:
    return (plainer for _, plainer in features(form) if problem(plainer) is None)


def fresh(support: Support, inside: Callable[[Form], bool]) -> "SearchStrategy[GemmCase]":
    from hypothesis import strategies as st

    every = [Form(function, *pair) for function in Function for pair in legal_pairs(function)]
    unsized = [form for form in every if inside(form)] or every

    @st.composite
    def cases(draw: st.DrawFn) -> GemmCase:
        form = draw(st.sampled_from(unsized))
        limits = {
            "m": 1 if FUNCTIONS[form.function].gemv else support.max_m,
            "n": support.max_n,
            "k": support.max_k,
        }
        m, n, k = draw_sizes(draw, limits)
        form = replace(form, m=m, n=n, k=k)
        scaled = replace(form, cscale=True)
        if draw(st.booleans()) and problem(scaled) is None and inside(scaled):
            form = scaled
        tag = draw(st.sampled_from([name for name, family in FAMILIES.items() if family.suits(form.outline)]))
        return drawn("gemm/fuzz", tag, form, draw(st.integers(0, 2**32)))

    return cases()
