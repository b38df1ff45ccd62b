"""Which vectors each group of each tier holds."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from msgspec.structs import replace

from ....numerics.rng import spread
from ....product.datatypes import FORMATS
from ....suite.edition import Edition
from ....suite.record import Tier
from ...spec.messages import DataType, Function, Layout, Role
from ...spec.revisions import Revision, revision_named
from ...spec.rules import FUNCTIONS, Placement, inputs, legal_pairs, placements, scale_rule
from ..case import MatmulCase, case_id
from ..form import Form
from ..legality import problem
from . import real_tiles, sweeps
from .families import FAMILIES
from .patterns import far_patterns, near_ties, patterns
from .recipe import Recipe, of_family
from .rejects import core_rejects, limit_rejects
from .shapes import COOPERATIVE, boundary_forms, flagged, kinds, limit_forms, paired, single_row_forms, varied

_MIXED_GROUPS, _MIXED_CASES = 16, 1000
_BOTH = (False, True)
# A choice among these is part of released IDs, so the list is fixed. A new family gets groups of its own.
_MIXED_FAMILIES = (
    *("exact", "rounding", "ties", "cancellation", "subnormal", "overflow", "far-apart", "specials"),
    *("wrap", "extremes", "realistic"),
)


def _pairs(function: Function, revision: Revision) -> Iterator[Recipe]:
    """Three tiny vectors for each legal combination."""
    gemv = FUNCTIONS[function].gemv
    for left, right in legal_pairs(function):
        sizes = [rule.group_size for dtype in (left, right) if (rule := scale_rule(function, dtype))]
        for placement in placements(function, left, right).values():
            local = placement is Placement.LOCAL
            form = Form(function, left, right, placement=placement, revision=revision)
            two_groups = (max(sizes) + 3 if local else 2 * max(sizes)) if sizes else (11 if local else 8)
            shapes = ((2, 3 if local else 2, two_groups), (2, 2, 8), (2 if local else 4, 4, 2 + local))
            families = ("exact", "rounding", "specials") if form.is_float else ("exact", "wrap", "extremes")
            for family, (m, n, k) in zip(families, shapes, strict=True):
                sized = replace(form, m=1 if gemv else m, n=n, k=k)
                layouts = (None, None, Layout.CUBE_M32)
                sized = varied(
                    sized,
                    placement,
                    layout=layouts,
                    trans_a=_BOTH,
                    trans_b=_BOTH,
                    cscale=_BOTH,
                    omit_right=_BOTH,
                )
                yield of_family(sized, family)


def _values(function: Function, revision: Revision) -> Iterator[Recipe]:
    """The remaining families for each type on each side."""
    m = 1 if FUNCTIONS[function].gemv else 3
    shapes = {
        "ties": (4, 12),
        "cancellation": (3, 9),
        "subnormal": (4, 3),
        "overflow": (4, 3),
        "far-apart": (2, 3),
    }
    shapes |= {"realistic": (3, 70), "extremes": (3, 40)}
    for dtype in chain(*kinds(function)):
        scaled = scale_rule(function, dtype) is not None
        for family, (n, k) in shapes.items():
            for form in (
                Form(function, dtype, dtype, revision=revision),
                *(paired(revision, function, [dtype], side, family) for side in (Role.A, Role.B)),
            ):
                if FAMILIES[family].suits(form) and (family != "realistic" or form.left is form.right):
                    length = k + 64 if scaled and family == "ties" else k
                    yield of_family(flagged(replace(form, m=m, n=n, k=length), family), family)
        yield of_family(Form(function, dtype, dtype, 1, 1, 64, revision=revision), "ones")
        # Order matters within each PE, and far along K.
        long = Form(function, dtype, dtype, 1, 2, 300, revision=revision)
        yield of_family(long, "rounding" if long.is_float else "wrap")
        shared = flagged(
            Form(function, dtype, dtype, 64, 2, 4, spread(COOPERATIVE, function, dtype), revision=revision)
        )
        if problem(shared) is None:
            yield of_family(shared, "rounding" if long.is_float else "wrap")


def _long_sums(function: Function, revision: Revision) -> Iterator[Recipe]:
    """A backend may split a long K, which only sums that round can show."""
    floats = [
        dtype for dtype in inputs(function) if FORMATS[dtype].bits >= 8 and not FORMATS[dtype].is_integer
    ]
    for k in (1024,) if FUNCTIONS[function].gemv else (1024, 2048, 16384):
        dtype = DataType.E5M2 if k > 2048 else spread(floats, function, k)
        placement = Placement.SHARED_AB if k > 1024 else Placement.LOCAL
        yield of_family(
            Form(function, dtype, dtype, 1, 1 if k > 2048 else 2, k, placement, revision=revision), "rounding"
        )


def value_recipes(function: Function, revision: Revision) -> Iterator[Recipe]:
    return chain(_values(function, revision), _long_sums(function, revision))


def _codes(function: Function, revision: Revision) -> Iterator[Recipe]:
    for sweep in (
        sweeps.element_codes,
        sweeps.scale_codes,
        sweeps.nan_scales,
        sweeps.scale_limits,
        sweeps.cscale_codes,
    ):
        yield from sweep(function, revision)


def _mixed(batch: int, function: Function, revision: Revision) -> Iterator[Recipe]:
    """Every choice at once, made by the case's number."""
    pairs = legal_pairs(function)
    for number in range(batch * _MIXED_CASES, (batch + 1) * _MIXED_CASES):
        key = int(function), number
        pair = pairs[number % len(pairs)]
        placement = spread(list(placements(function, *pair).values()), "placement", *key)
        if placement is Placement.LOCAL:
            ms = [1] if FUNCTIONS[function].gemv else [*range(1, 9), *range(1, 33)]
            ns, ks = [*range(1, 11), *range(1, 41)], [*range(1, 18), *range(1, 72), *range(120, 140), 257]
        else:
            ms, ns, ks = (
                [*range(1, 129), *[1, 2, 4, 8, 16, 32, 64, 128] * 16],
                [2, 2, 4, 8, 16],
                [2, 4, 8, 16, 32, 64, 128],
            )
            if not revision.cooperative_powers_of_two:
                ns, ks = [*ns, *range(1, 20)], [*ks, *range(1, 72), 130]
        form = Form(
            function,
            *pair,
            spread(ms, "m", *key),
            spread(ns, "n", *key),
            spread(ks, "k", *key),
            placement,
            revision=revision,
        )
        if problem(form):  # only a later revision refuses any of these
            form = replace(form, n=min(form.n, 32), k=form.k + form.k % 2)
        form = varied(
            form,
            number,
            layout=(None, Layout.CUBE_M32),
            trans_a=_BOTH,
            trans_b=_BOTH,
            extra_rows=(0, 0, 1, 5),
        )
        families = [name for name in _MIXED_FAMILIES if FAMILIES[name].suits(form)]
        yield of_family(flagged(form, number), spread(families, "family", *key), str(number))


_CORE: dict[str, Callable[[Function, Revision], Iterator[Recipe]]] = {
    "pairs": _pairs,
    "shapes": lambda *chosen: map(of_family, chain(boundary_forms(*chosen), single_row_forms(*chosen))),
    "codes": _codes,
    "patterns": lambda *chosen: chain(patterns(*chosen), near_ties(*chosen)),
    "values": value_recipes,
    "reject": lambda function, revision: iter(()),
    "far-patterns": far_patterns,
}
_EXHAUSTIVE = {"codes16": sweeps.sixteen_bit_codes, "products": sweeps.code_products}
_FULL: dict[str, Callable[[Function, Revision], Iterator[Recipe]]] = {
    **_CORE,
    **_EXHAUSTIVE,
    "limits": lambda *chosen: map(of_family, limit_forms(*chosen)),
    **{f"mixed-{batch:02}": partial(_mixed, batch) for batch in range(_MIXED_GROUPS)},
}
_DEFERRED = {"tiles": real_tiles.of_function, "pair-codes": real_tiles.code_walks_of}
_REJECTS = {"reject": core_rejects, "limits": limit_rejects}


def groups(tier: Tier) -> list[str]:
    only = dict.fromkeys([*_EXHAUSTIVE, "pair-codes"], (Function.TMATMUL, Function.TMATMUL_MX))
    only["far-patterns"] = (Function.TMATMUL_ACC, Function.TGEMV_ACC)
    return [
        f"matmul/{kind}/{function.name}"
        for kind in [*(_CORE if tier is Tier.CORE else _FULL), *_DEFERRED]
        for function in only.get(kind, Function)
    ]


def build(group: str, edition: Edition) -> list[MatmulCase]:
    _, kind, name = group.split("/")
    function, revision = Function[name], revision_named(edition.revision)
    if kind in _DEFERRED:
        planned = {
            case_id(group, family, form): (family, form)
            for form, family in _DEFERRED[kind](function, revision)
        }
        return [real_tiles.deferred_case(group, *each, edition.seed) for each in planned.values()]
    recipes = {recipe.id(group): recipe for recipe in _FULL[kind](function, revision)}
    cases = [recipe.build(case_id, edition.seed) for case_id, recipe in recipes.items()]
    rejects = _REJECTS[kind](group, function, edition) if kind in _REJECTS else ()
    return [*cases, *{case.id: case for case in rejects if case}.values()]
