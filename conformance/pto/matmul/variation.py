"""A product at other sizes, with fewer features or with other operands. The `gemm` suite shares this."""

from collections.abc import Callable, Iterator
from typing import Protocol, TypeVar

from msgspec.structs import replace

from ...numerics.rng import Stream
from ...product.case_values import case_values, operand_values, with_values
from ...product.data.exact import exact
from ...product.judging.result import ProductCase
from ...product.product import Operands
from ...suite.record import Shape
from ...suite.variation import Variation
from ..spec.messages import Function
from ..spec.rules import inputs, legal_pairs
from ..wording import signature_traits
from .case import MatmulCase, case_id, executed
from .casefile.entries import GIVEN
from .form import Form
from .legality import problem
from .search.shrink import features


class _HasForm(ProductCase, Protocol):
    @property
    def form(self) -> Form: ...


C = TypeVar("C", bound=_HasForm)


def form_traits(form: Form) -> frozenset[str]:
    return signature_traits(*form.signature, len(form.streams[0])).union(words for words, _ in features(form))


def variation_of_products(
    is_legal: Callable[[Form], bool], drawn: Callable[[Form, int], C], given: Callable[[Form, Operands], C]
) -> Variation[C]:
    def redrawn(case: C, shape: Shape, seed: int) -> C | None:
        form = replace(case.form, m=shape[0], n=shape[1], k=shape[2])
        return drawn(form, seed) if is_legal(form) else None

    def without(case: C) -> Iterator[tuple[str, C]]:
        for words, form in features(case.form):
            if is_legal(form):
                yield words, given(form, {role: case.product.operands[role] for role in form.roles})

    def siblings(case: C) -> Iterator[tuple[str, C]]:
        own = case.form
        forms = {
            f"{each.name}×{each.name} in place of these types": replace(own, left=each, right=each)
            for each in inputs(own.function)
        }
        forms |= {f"{each.name} in place of this function": replace(own, function=each) for each in Function}
        for words, form in forms.items():
            if form != own and form.signature[1:] in legal_pairs(form.function) and is_legal(form):
                yield words, drawn(form, 0)

    return Variation(
        kernel_traits=lambda case: form_traits(case.form),
        values=case_values,
        redrawn=redrawn,
        without=without,
        siblings=siblings,
        operands=lambda case: operand_values(case.product),
        given=lambda case, values: given(case.form, with_values(case.product, values)),
    )


def _given(form: Form, operands: Operands) -> MatmulCase:
    return executed(case_id("matmul/shrunk", GIVEN[0], form), *GIVEN, form, operands)


VARIATION = variation_of_products(
    lambda form: problem(form) is None,
    lambda form, seed: _given(form, exact(form.outline, Stream("matmul/shrunk", seed))),
    _given,
)
