"""Smaller variants of a vector for shrinking, and fresh vectors for fuzzing."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ...product.data.families import FAMILIES
from ...product.outline import Outline
from ...suite.support import Support
from ..matmul.generators.data import SIDES, plain_code
from ..matmul.search.shrink import cut, cuts, plainer_values
from ..spec.messages import Function
from ..spec.rules import FUNCTIONS, legal_pairs
from .case import GIVEN, GemmCase, drawn, given
from .entries import as_form, problem

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

_SHRUNK = "gemm/shrunk"
_WRITTEN_OUT = 4096  # the most elements that a drawn case may have if it is to be shrunk value by value
_BLOCKS = (1, 4, 6, 8, 14, 16, 24, 32, 48, 64, 96, 128, 168, 256, 384, 512, 1024, 2048, 4096)
_FUZZ_PRODUCTS = 2**25
_FUZZ_ELEMENTS = 2**20


def simpler(case: GemmCase) -> Iterator[GemmCase]:
    """A large case is drawn afresh at smaller sizes, so that its file stays a few lines long."""
    outline = case.outline
    if case.tag != GIVEN:
        if case.tag != "exact":
            yield drawn(_SHRUNK, "exact", outline, case.seed)
        for smaller in (*_plainer(outline), *_smaller(outline)):
            yield drawn(_SHRUNK, case.tag, smaller, case.seed)
        if sum(codes.size for codes in case.product.operands.values()) > _WRITTEN_OUT:
            return
    operands = case.product.operands
    for plainer in _plainer(outline):
        yield given(_SHRUNK, plainer, {role: operands[role] for role in plainer.roles})
    for axis in "mnk":
        for kept in cuts(getattr(outline, axis), True):
            yield given(
                _SHRUNK,
                replace(outline, **{axis: len(kept)}),
                cut(as_form(outline), operands, axis, kept)[1],
            )
    for role, codes in operands.items():
        for changed in plainer_values(codes, plain_code(outline.type_of(role), role), role in SIDES):
            yield given(_SHRUNK, outline, operands | {role: changed})


def _plainer(outline: Outline) -> Iterator[Outline]:
    """Without CScale, without the addend, and without MX."""
    if outline.cscale:
        yield replace(outline, cscale=False)
    for number in (outline.function & ~3, outline.function & ~4):
        plainer = replace(outline, function=Function(number), cscale=False)
        if number != outline.function and problem(plainer) is None:
            yield plainer


def _smaller(outline: Outline) -> Iterator[Outline]:
    """Take ever less off each size, so that repeating this finds the least size that fails by bisection."""
    for halvings in range(max(outline.sizes).bit_length()):
        for axis in "knm":
            size = getattr(outline, axis)
            if step := (size - 1) >> halvings:
                yield replace(outline, **{axis: size - step})


def fresh(support: Support, inside: Callable[[Outline], bool]) -> "SearchStrategy[GemmCase]":
    from hypothesis import strategies as st

    every = [Outline(function, *pair) for function in Function for pair in legal_pairs(function)]
    unsized = [outline for outline in every if inside(outline)] or every

    @st.composite
    def cases(draw: st.DrawFn) -> GemmCase:
        outline = draw(st.sampled_from(unsized))
        limits = {
            "m": 1 if FUNCTIONS[outline.function].gemv else support.max_m,
            "n": support.max_n,
            "k": support.max_k,
        }
        for axis in draw(st.permutations("mnk")):
            m, n, k = outline.sizes
            most = min(_FUZZ_PRODUCTS // (m * n * k), _FUZZ_ELEMENTS // max(m, n, k), limits[axis] or 2**14)
            block = draw(st.sampled_from([size for size in _BLOCKS if size <= most]))
            rest = draw(st.sampled_from([0, 1, -1]) | st.integers(0, block - 1))
            outline = replace(outline, **{axis: min(max(block * draw(st.integers(1, 3)) + rest, 1), most)})
        scaled = replace(outline, cscale=True)
        if draw(st.booleans()) and problem(scaled) is None and inside(scaled):
            outline = scaled
        tag = draw(st.sampled_from([name for name, family in FAMILIES.items() if family.suits(outline)]))
        return drawn("gemm/fuzz", tag, outline, draw(st.integers(0, 2**32)))

    return cases()
