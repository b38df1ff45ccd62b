"""What the vectors must cover, and what each one covers."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import product

from ...product.data.families import FAMILIES, HARD_FAMILIES, code_walks
from ...product.shapes import long_axes, size_classes
from ..matmul.form import Form
from ..spec.rules import FUNCTIONS, inputs, legal_pairs
from .case import GemmCase, pair_name
from .plan import KINDS

Bin = tuple[str, str]
_MODULUS = 48
_WHOLE_BLOCKS = (16, 48, 80, 112, 128, 256)
_JOINT = "M, N and K together, by type"
_REMAINDERS = f"remainders of M, N and K by {_MODULUS}, by type"
_WHOLE = "whole blocks, by type"
_LONG_SIZES = "long M, N and K, by function and type"
_FAMILIES = "families, by function and type"
_PAIRS = "classes of sizes, by pair of types"
_CODES = "every code and scale code, by pair of types"
_OF_EACH_PAIR: dict[str, Callable[[int, int, int], bool]] = {
    "one long row": lambda m, n, k: m == 1 and n > 1 and k >= 1024,
    "N below 8": lambda m, n, k: m > 1 and n < 8 and k > 64,
    "long M": lambda m, n, k: m > 8192,
    "long N": lambda m, n, k: n > 8192,
    "long K": lambda m, n, k: k > 32768,
    "large together": lambda m, n, k: min(m, n) > 256 and k > 1024,
}


def _kind(form: Form) -> str:
    return f"{'MX' if FUNCTIONS[form.function].mx else 'plain'} {pair_name(form)}"


def _required() -> Iterator[Bin]:
    for function in KINDS.values():
        for form in (Form(function, *pair) for pair in legal_pairs(function)):
            yield from ((_PAIRS, f"{_kind(form)} {name}") for name in _OF_EACH_PAIR)
            yield from ((_CODES, f"{_kind(form)} {tag}") for tag, _ in code_walks(form.outline))
        for dtype in inputs(function):
            kind = _kind(Form(function, dtype, dtype))
            yield from ((_JOINT, f"{kind} {classes}") for classes in product(range(3), repeat=3))
            yield from ((_REMAINDERS, f"{kind} {axis} {rest}") for axis in "MNK" for rest in range(_MODULUS))
            yield from ((_WHOLE, f"{kind} {block}") for block in _WHOLE_BLOCKS)
    for function, rule in FUNCTIONS.items():
        for dtype in inputs(function):
            form = Form(function, dtype, dtype)
            name = f"{function.name} {pair_name(form)}"
            yield from ((_LONG_SIZES, f"{name} {axis}") for axis in ("NK" if rule.gemv else "MNK"))
            if not rule.gemv:
                yield from (
                    (_FAMILIES, f"{name} {tag}")
                    for tag in ("exact", *HARD_FAMILIES)
                    if FAMILIES[tag].suits(form.outline)
                )


@cache
def bins() -> dict[str, frozenset[str]]:
    rows: dict[str, set[str]] = {}
    for row, name in _required():
        rows.setdefault(row, set()).add(name)
    return {row: frozenset(names) for row, names in rows.items()}


def covered(case: GemmCase) -> Iterator[Bin]:
    """Sizes count only with exact data, the one family in which every element matters at both levels."""
    form = case.form
    kind, name = _kind(form), f"{form.function.name} {pair_name(form)}"
    yield _FAMILIES, f"{name} {case.tag}"
    if (case.tag, form.sizes) in code_walks(form.outline):
        yield _CODES, f"{kind} {case.tag}"
    if case.tag != "exact":
        return
    sizes = dict(zip("MNK", form.sizes, strict=True))
    yield from ((_PAIRS, f"{kind} {name}") for name, holds in _OF_EACH_PAIR.items() if holds(*form.sizes))
    yield _JOINT, f"{kind} {size_classes(form.sizes)}"
    yield from ((_LONG_SIZES, f"{name} {axis}") for axis in long_axes(form.sizes))
    if min(form.sizes) > 32:
        yield from ((_REMAINDERS, f"{kind} {axis} {size % _MODULUS}") for axis, size in sizes.items())
    for block in _WHOLE_BLOCKS:
        if not any(size % block for size in form.sizes):
            yield _WHOLE, f"{kind} {block}"
