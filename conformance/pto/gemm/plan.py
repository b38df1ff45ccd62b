"""The groups, and the cases of each. A real backend often has one pair of types, so each gets everything."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ...product import shapes
from ...product.data.families import FAMILIES
from ...product.datatypes import FORMATS
from ...suite.record import Shape, Tier
from ..matmul.form import Form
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
    for tag in FAMILIES:
        if tag != "exact":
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


_Theme = Callable[[Pair], Iterator[Recipe]]
_CORE: dict[str, _Theme] = {
    "edges": _edges,
    "values": _values,
    "addends": _addends,
    "blocks": _blocks,
    "models": _models,
}
_THEMES = {Tier.CORE: _CORE, Tier.FULL: _CORE | {"largest": _largest, "layers": _layers}}


@cache
def _groups(tier: Tier) -> dict[str, tuple[_Theme, list[Pair]]]:
    found: dict[str, tuple[_Theme, list[Pair]]] = {}
    for kind, function in KINDS.items():
        pairs = [Pair(FUNCTIONS[function].mx, *types) for types in legal_pairs(function)]
        for dtype in inputs(function):
            same = Pair(FUNCTIONS[function].mx, dtype, dtype)
            for name, theme in _THEMES[tier].items():
                found[f"gemm/{kind}/{dtype.name}-{dtype.name}/{name}"] = theme, [same]
            found[f"gemm/{kind}/mixed/{dtype.name}"] = (
                _mixed,
                [p for p in pairs if p.left is dtype and p != same],
            )
    return found


def groups(tier: Tier) -> list[str]:
    return list(_groups(tier))


def build(group: str, seed: int) -> list[GemmCase]:
    theme, pairs = _groups(Tier.FULL)[group]
    return [drawn(group, tag, form, seed) for pair in pairs for tag, form in theme(pair)]
