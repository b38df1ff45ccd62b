"""The groups, and the cases of each. A real backend often has one pair of types, so each gets much."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from ...product import shapes
from ...product.data.families import FAMILIES, HARD_FAMILIES, code_walks
from ...product.datatypes import FORMATS
from ...suite.edition import Edition
from ...suite.record import Shape, Tier
from ...suite.support import UNLIMITED, Support
from ..matmul.form import Form
from ..scope import named_signatures
from ..spec.messages import DataType, Function, Role
from ..spec.rules import FUNCTIONS, inputs, legal_pairs
from .case import GemmCase, drawn

Recipe = tuple[str, Form]
"""A family of data, and what to fill with it."""
KINDS = {"plain": Function.TMATMUL, "mx": Function.TMATMUL_MX}


class Pair(NamedTuple):
    """Two types, under the functions with MX or those without."""

    mx: bool
    left: DataType
    right: DataType

    @property
    def is_float(self) -> bool:
        return not FORMATS[self.left].is_integer

    def recipes(
        self,
        tag: str,
        sizes: Sequence[Shape],
        addend: Role | None = None,
        gemv: bool = False,
        cscale: bool = False,
    ) -> list[Recipe]:
        """None where the family or CScale does not go with these types."""
        function = next(
            candidate
            for candidate, rule in FUNCTIONS.items()
            if (rule.gemv, rule.mx, rule.addend) == (gemv, self.mx, addend)
        )
        forms = [Form(function, self.left, self.right, *shape, cscale=cscale) for shape in sizes]
        return [
            (tag, form)
            for form in forms
            if FAMILIES[tag].suits(form.outline) and (self.is_float or not cscale)
        ]


def _blocks(pair: Pair) -> Iterator[Recipe]:
    yield from pair.recipes("exact", shapes.JOINT + shapes.BLOCKS + shapes.COUNTS)


def _edges(pair: Pair) -> Iterator[Recipe]:
    yield from pair.recipes("exact", shapes.REMAINDERS + shapes.NEIGHBOURS + shapes.WHOLE)


def _addends(pair: Pair) -> Iterator[Recipe]:
    for addend in (Role.C, Role.BIAS):
        yield from pair.recipes("exact", shapes.ADDENDS + shapes.REMAINDERS[1::7], addend)
        yield from pair.recipes("exact", shapes.VECTORS[1:3], addend, gemv=True)
    yield from pair.recipes("exact", [(283, 91, 301), (1061, 21, 35), (35, 37, 4163)], Role.C, cscale=True)


def _models(pair: Pair) -> Iterator[Recipe]:
    yield from pair.recipes("exact", shapes.MODELS)
    yield from pair.recipes("exact", shapes.VECTORS, gemv=True)
    yield from pair.recipes("rounding", [(32, 256, 768)], Role.BIAS)


def _values(pair: Pair) -> Iterator[Recipe]:
    for tag in HARD_FAMILIES:
        yield from pair.recipes(tag, shapes.VALUES)
        yield from pair.recipes(tag, [(71, 79, 149)], Role.C)
        yield from pair.recipes(tag, [(79, 71, 157)], Role.BIAS)
        yield from pair.recipes(tag, [(1, 139, 331)], gemv=True)
    # The bound grows with K, so only short sums show a small error at `portable`.
    yield from pair.recipes("rounding", [(71, 67, 3), (37, 41, 2309)])
    yield from pair.recipes("rounding", [(37, 41, 2309)], Role.C, cscale=True)
    for tag in ("specials", "extremes"):
        yield from pair.recipes(tag, [(37, 41, 4163)])


def _mixed(pair: Pair) -> Iterator[Recipe]:
    yield from pair.recipes("exact", shapes.MIXED[:1])
    yield from pair.recipes("exact", shapes.MIXED[1:], Role.C)
    yield from pair.recipes("rounding" if pair.is_float else "extremes", [(37, 41, 131)], Role.BIAS)


def _largest(pair: Pair) -> Iterator[Recipe]:
    yield from pair.recipes("exact", shapes.LARGEST)


def _layers(pair: Pair) -> Iterator[Recipe]:
    yield from pair.recipes("exact", shapes.LAYERS)


def _thin(pair: Pair) -> Iterator[Recipe]:
    yield from pair.recipes("exact", shapes.ROWS + shapes.NARROW)
    yield from pair.recipes("exact", shapes.ROWS[:1], gemv=True)


def _waves(pair: Pair) -> Iterator[Recipe]:
    yield from pair.recipes("exact", shapes.WAVES)


def _codes(pair: Pair) -> Iterator[Recipe]:
    form = Form(KINDS["mx" if pair.mx else "plain"], pair.left, pair.right)
    for tag, sizes in code_walks(form.outline):
        yield from pair.recipes(tag, [sizes])


def _mixed_sizes(pair: Pair) -> Iterator[Recipe]:
    yield from _thin(pair)
    yield from pair.recipes("exact", shapes.BEYOND)


def _within(limits: Sequence[int], pair: Pair) -> Iterator[Recipe]:
    """Those of the pair's recipes that a backend's limits leave out, cut down to the limits."""
    for tag, form in chain(*(theme(pair) for theme in (*_SPREAD.values(), _codes))):
        m, n, k = (min(size, limit or size) for size, limit in zip(form.sizes, limits, strict=True))
        if (m, n, k) != form.sizes:
            yield tag, replace(form, m=m, n=n, k=k)


_Theme = Callable[[Pair], Iterator[Recipe]]
_SPREAD: dict[str, _Theme] = {
    "edges": _edges,
    "values": _values,
    "addends": _addends,
    "blocks": _blocks,
    "models": _models,
    "thin": _thin,
    "waves": _waves,
}
_THEMES = {Tier.CORE: _SPREAD, Tier.FULL: _SPREAD | {"largest": _largest, "layers": _layers}}
_WITHIN = re.compile(r"within-m(\d+)n(\d+)k(\d+)")
"""The theme of a group that is cut down to these limits, where 0 is none."""


def _prefix(pair: Pair) -> str:
    return f"gemm/{'mx' if pair.mx else 'plain'}/{pair.left.name}-{pair.right.name}"


@cache
def _pairs() -> dict[str, Pair]:
    pairs = (Pair(FUNCTIONS[kind].mx, *types) for kind in KINDS.values() for types in legal_pairs(kind))
    return {_prefix(pair): pair for pair in pairs}


@cache
def _groups(tier: Tier) -> dict[str, tuple[_Theme, list[Pair]]]:
    found: dict[str, tuple[_Theme, list[Pair]]] = {}
    for kind, function in KINDS.items():
        for dtype in inputs(function):
            same = Pair(FUNCTIONS[function].mx, dtype, dtype)
            mixed = [pair for pair in _pairs().values() if pair[:2] == same[:2] and pair != same]
            found |= {f"{_prefix(same)}/{name}": (theme, [same]) for name, theme in _THEMES[tier].items()}
            found[f"gemm/{kind}/mixed/{dtype.name}"] = _mixed, mixed
            found[f"gemm/{kind}/mixed-sizes/{dtype.name}"] = _mixed_sizes, mixed
            found[f"gemm/{kind}/codes/{dtype.name}"] = _codes, [same, *mixed]
    return found


def groups(tier: Tier) -> list[str]:
    return list(_groups(tier))


def _added_groups(tier: Tier, support: Support) -> Iterator[str]:
    for function, left, right, scope in named_signatures(support):
        prefix = _prefix(Pair(FUNCTIONS[function].mx, left, right))
        if left is not right:
            yield from (f"{prefix}/{theme}" for theme in _THEMES[tier])
        if any(limits := scope.largest):
            yield "{}/within-m{}n{}k{}".format(prefix, *(limit or 0 for limit in limits))


def added(tier: Tier, edition: Edition, _: frozenset[str]) -> dict[str, int]:
    """The whole spread for each mixed pair that is named, and for each pair what fits within its limits."""
    return {group: len(_recipes(group)) for group in dict.fromkeys(_added_groups(tier, edition.support))}


def declaration_for(case_id: str) -> Support:
    prefix, theme = "/".join(case_id.split("/")[:4]).rpartition("/")[::2]
    if (pair := _pairs().get(prefix)) is None:
        return UNLIMITED
    cut = _WITHIN.fullmatch(theme)
    m, n, k = (int(size) or None for size in (cut.groups() if cut else "000"))
    return Support(pairs=[(pair.left.name, pair.right.name)], max_m=m, max_n=n, max_k=k)


def _recipes(group: str) -> list[Recipe]:
    if group in _groups(Tier.FULL):
        theme, pairs = _groups(Tier.FULL)[group]
    else:
        prefix, _, name = group.rpartition("/")
        cut, pairs = _WITHIN.fullmatch(name), [_pairs()[prefix]]
        theme = partial(_within, [*map(int, cut.groups())]) if cut else _THEMES[Tier.FULL][name]
    return list(dict.fromkeys(recipe for pair in pairs for recipe in theme(pair)))


def build(group: str, edition: Edition) -> list[GemmCase]:
    return [drawn(group, tag, form, edition.seed) for tag, form in _recipes(group)]
