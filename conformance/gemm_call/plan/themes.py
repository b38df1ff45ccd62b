"""The groups that each contract gets, and the forms of their cases."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import product

import msgspec
from msgspec.structs import replace

from ...numerics.rng import Stream
from ...product import shapes
from ...product.data.every_code import sizes_for
from ...suite.contract import Contract
from ...suite.record import Shape, Tier
from ..data.budget import ExactBudget, grid
from ..data.drawing import ROLES
from ..data.families import FAMILIES, scale_codes
from ..form import CallForm, problem
from ..kernel import MATRICES, SIDES, block_of, fitted_size, largest_size, operand_format, orders, takes
from .features import Choice, chosen_form, features, pairwise, scattered

LARGE: Shape = shapes.JOINT[-1]
MOST_PARTS = 256
_SMALL: list[Shape] = [
    (11, 13, 37),
    (3, 2, 5),
    (1, 91, 301),
    (77, 1, 301),
    (1, 1, 37),
    (19, 21, 1),
    (64, 64, 64),
    (77, 91, 301),
]
"""Kernels have paths of their own for small products, single rows and columns, and whole blocks."""
_TINY = range(1, 18)
_TINIEST = range(1, 5)
_TINY_PRODUCT = 2**21
_LONG: list[Shape] = [(37, 41, 301), (19, 23, 1091), (9, 19, 4163), (2, 3, 33001)]
_WIDER_THAN_LONG: Shape = (2, 2179, 2083)
"""K is long enough to be split, and a buffer that is sized by K still cannot hold a row."""
_WRAPPING: Shape = (5, 7, 140001)
_FAR: list[Shape] = [(7, 9, 11), (131, 139, 149)]
_WIDENED = 64
"""Up to so many rows and columns are added to a product, so that its elements can share out a long K."""
_MOST_RESEEDS = 64
_LARGEST_AT_LIMIT = 2**16


def _sized(contract: Contract, sizes: Iterable[Shape]) -> Iterator[CallForm]:
    """Each size plain, and with a scattering of features."""
    for shape in sizes:
        yield _widened(chosen_form(contract, shape, {}))
        yield _widened(chosen_form(contract, shape, scattered(contract, *shape)))


def parts_needed(form: CallForm) -> int:
    """Over how many cases exact data of this form has to share out K."""
    budget = ExactBudget.of(form)
    return grid(form, budget.terms, budget.thinned)[2]


def _widened(form: CallForm) -> CallForm:
    """Give a product more rows and columns if a narrow accumulator or D leaves some k to no element."""
    least = 2
    while parts_needed(form) > 1 and least < _WIDENED:
        least *= 2
        m, n = (
            max(size, fitted_size(form.contract, axis, least + 1))
            for axis, size in (("m", form.m), ("n", form.n))
        )
        if (wider := replace(form, m=m, n=n)).elements > 2**22:
            break
        form = wider
    return form


def _edges(contract: Contract) -> Iterator[CallForm]:
    for m, n in product(_TINY, repeat=2):
        form = chosen_form(contract, (m, n, 1 + (3 * m + 5 * n) % len(_TINY)), scattered(contract, m, n))
        if math.prod(form.sizes) <= _TINY_PRODUCT:
            yield form
    yield from (chosen_form(contract, (m, n, k), {}) for m, n, k in product(_TINIEST, repeat=3))
    yield from _sized(contract, shapes.REMAINDERS + shapes.NEIGHBOURS)


def _limits(contract: Contract) -> list[Shape]:
    """The largest sizes that the contract takes, alone and together."""
    m, n, k = (min(largest_size(contract, axis) or 0, _LARGEST_AT_LIMIT) for axis in "mnk")
    alone = [shape for shape in ((m, 7, 19), (5, n, 19), (3, 5, k)) if all(shape)]
    together = m or 77, n or 91, k or 301
    return [*alone, together] if alone and math.prod(together) <= 2 * math.prod(LARGE) else alone


def _blocks(contract: Contract) -> Iterator[CallForm]:
    yield from _sized(contract, shapes.JOINT + shapes.BLOCKS + shapes.COUNTS + _limits(contract))


def _models(contract: Contract) -> Iterator[CallForm]:
    columns = [(n, m, k) for m, n, k in shapes.VECTORS]
    yield from _sized(contract, shapes.WHOLE + shapes.MODELS + shapes.VECTORS + columns + shapes.NARROW)
    yield from (chosen_form(contract, shape, {}) for shape in (*shapes.WAVES, _WIDER_THAN_LONG))


def _pairs_large(contract: Contract) -> Iterator[CallForm]:
    return (_widened(chosen_form(contract, LARGE, choice)) for choice in pairwise(contract))


def _pairs_small(contract: Contract) -> Iterator[CallForm]:
    for turn, shape in enumerate(_SMALL, 1):
        yield from (chosen_form(contract, shape, choice) for choice in pairwise(contract, turn))


def _degenerate(contract: Contract) -> Iterator[CallForm]:
    """Calls with nothing to sum. Each follows one that leaves sums behind in the kernel's buffers."""
    values = features(contract)
    for stored, beta, (m, n, k) in product(
        values["orders"], values["beta"][:4], ((5, 7, 9), (131, 139, 149))
    ):
        choice = {**scattered(contract, stored, beta, m), "orders": stored, "beta": beta}
        ordinary = chosen_form(contract, (m, n, k), choice)
        if takes(contract, "empty"):
            yield from (ordinary, chosen_form(contract, (m, n, 0), choice))
        if takes(contract, "alpha"):
            yield replace(ordinary, alpha=0.0)
    if takes(contract, "empty"):
        yield from (chosen_form(contract, shape, {}) for shape in ((1, 1, 8), (1, 1, 0)))
        for stored, shape in product(values["orders"], product((0, 5), (0, 7), (0, 9))):
            if not all(shape):
                choice = {**scattered(contract, stored, *shape), "orders": stored}
                yield chosen_form(contract, (shape[0], shape[1], shape[2]), choice)
        if takes(contract, "batch"):
            yield replace(chosen_form(contract, (5, 7, 9), {}), batch=0)


def _far(contract: Contract) -> Iterator[CallForm]:
    ways = [way for way, feature in (("lines", "padding"), ("batch", "batch")) if takes(contract, feature)]
    for name, way, shape in product(MATRICES, ways if takes(contract, "large-offsets") else (), _FAR):
        for order in orders(contract, name):
            choice = {**scattered(contract, name, way, order, *shape), "batch": "", "relu": False}
            form = chosen_form(contract, shape, choice)
            layout = replace(form.layout_of(name), order=order, gap=0, far=way)
            form = replace(form, batch=5 if way == "batch" else 1, **{name: layout})
            if not problem(form):  # a single row has no offset to get wrong
                yield form


def _long(contract: Contract) -> Iterator[CallForm]:
    """Every k of these counts in some element, however narrow the accumulator and D."""
    for shape in _LONG:
        form = _widened(
            chosen_form(contract, shape, {}, "sparse" if FAMILIES["sparse"].suits(contract) else "exact")
        )
        yield from (replace(form, part=part) for part in range(min(parts_needed(form), MOST_PARTS)))
    if FAMILIES["sparse"].suits(contract):
        for shape in (LARGE, *shapes.VECTORS[:1], *shapes.JOINT[:9], *shapes.BLOCKS[1:3]):
            yield chosen_form(
                contract, shape, {**scattered(contract, "sparse", *shape), "relu": False}, "sparse"
            )


def _plain_factors(contract: Contract, *key: object) -> Choice:
    return {**scattered(contract, *key), "alpha": 1, "relu": False, "batch": ""}


def _values(contract: Contract) -> Iterator[CallForm]:
    sizes = [*shapes.VALUES, (1, 139, 331), (149, 1, 331), (7, 5, 37)]
    for family in ("least", "large", "codes-of-a", "codes-of-b", "specials", "extremes"):
        for shape in sizes if FAMILIES[family].suits(contract) else ():
            yield chosen_form(contract, shape, {}, family)
            choice = _plain_factors(contract, family, *shape)
            if family.startswith("codes"):
                choice = {**choice, "beta": 0, "bias": False}
            yield chosen_form(contract, shape, choice, family)
    if FAMILIES["specials"].suits(contract):
        for stored, beta in product(features(contract)["orders"], features(contract)["beta"][:3]):
            choice = {**scattered(contract, "specials", stored, beta), "orders": stored, "beta": beta}
            yield chosen_form(contract, (37, 41, 43), choice, "specials")
        yield from _rounding(contract)
    if FAMILIES["extremes"].suits(contract) and contract.d == "S32":
        yield chosen_form(contract, _WRAPPING, {}, "extremes")


def _rounding(contract: Contract) -> Iterator[CallForm]:
    """The bound grows with K, so only short sums show a small error, or any in a narrow accumulator."""
    short: list[Shape] = [(71, 67, 3), (256, 256, 1), (1, 67, 2), (67, 1, 2)]
    for shape in short + (shapes.VALUES if (contract.accumulator_bits or 23) > 20 else []):
        yield chosen_form(contract, shape, {}, "rounding")
        form = chosen_form(contract, shape, scattered(contract, "rounding", *shape), "rounding")
        # FP32's nearest to 0.7 and 1.3, which no 16-bit type holds.
        alpha = 11744051 / 2**24 if takes(contract, "alpha") else 1.0
        yield replace(form, alpha=alpha, beta=10905190 / 2**23 if takes(contract, "beta") else form.beta)


def _codes(contract: Contract) -> Iterator[CallForm]:
    """Where the contract's limits cut a walk short, further parts draw the codes in other orders."""
    for side in SIDES:
        wanted = sizes_for(ROLES[side], chosen_form(contract, (1, 1, 1), {}).type_of(side))
        form = chosen_form(contract, wanted, {}, f"every-code-of-{side}")
        share = math.prod(min(size / whole, 1) for size, whole in zip(form.sizes, wanted, strict=True))
        parts = 1 if share == 1 else min(math.ceil(8 / share), _MOST_RESEEDS)
        yield from (replace(form, part=part) for part in range(parts))
        if block := block_of(contract, f"{side}_scale"):
            count = len(scale_codes(contract, side, Stream("", 0)))
            extent = block[0 if side == "a" else 1]
            lanes = min(count * extent, 4096) if isinstance(extent, int) else 3
            form = chosen_form(
                contract, (lanes, 3, 5) if side == "a" else (3, lanes, 5), {}, f"every-scale-of-{side}"
            )
            entries = form.shape_of(f"{side}_scale")[1 if side == "a" else 2]
            if operand_format(contract, f"{side}_scale").bits > 8:
                count = min(count, 32 * entries)
            yield from (replace(form, part=part) for part in range(-(-count // entries)))


def _largest(contract: Contract) -> Iterator[CallForm]:
    return _sized(contract, shapes.LARGEST + shapes.LAYERS)


_Theme = Callable[[Contract], Iterator[CallForm]]
_CORE: dict[str, _Theme] = {
    "edges": _edges,
    "small-pairs": _pairs_small,
    "degenerate": _degenerate,
    "values": _values,
    "codes": _codes,
    "far": _far,
    "long": _long,
    "blocks": _blocks,
    "models": _models,
    "large-pairs": _pairs_large,
}
THEMES = {Tier.CORE: _CORE, Tier.FULL: _CORE | {"largest": _largest}}


def wanted_forms(contract: Contract, theme: str) -> list[CallForm]:
    """With those that the contract's multiples make too large for a case."""
    return _wanted_forms(msgspec.json.encode(contract), theme)


@lru_cache(maxsize=1024)
def _wanted_forms(contract: bytes, theme: str) -> list[CallForm]:
    forms = THEMES[Tier.FULL][theme](msgspec.json.decode(contract, type=Contract))
    return list({form.label: form for form in forms}.values())


def forms(contract: Contract, theme: str) -> list[CallForm]:
    return [form for form in wanted_forms(contract, theme) if not problem(form)]
