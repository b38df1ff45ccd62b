"""Which vectors each group of each tier holds."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from msgspec.structs import replace

from ...rng import spread
from ...suite import Tier
from ..isa import DataType, Function, Layout, Role
from ..rules import FUNCTIONS, Placement, legal_pairs, placements, scale_rule
from . import sweeps
from .case import MatmulCase, case_id, rejected
from .defects import DEFECTS
from .families import FAMILIES
from .form import Form, problem
from .patterns import patterns
from .recipe import Recipe, of_family
from .shapes import COOPERATIVE, boundary_forms, flagged, kinds, limit_forms, paired, varied

_MIXED_GROUPS, _MIXED_CASES = 16, 1000
_BOTH = (False, True)


def _pairs(function: Function) -> Iterator[Recipe]:
    """Three tiny vectors for each legal combination."""
    gemv = FUNCTIONS[function].gemv
    for left, right in legal_pairs(function):
        sizes = [rule.group_size for dtype in (left, right) if (rule := scale_rule(function, dtype))]
        for placement in placements(function, left, right).values():
            local = placement is Placement.LOCAL
            form = Form(function, left, right, placement=placement)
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


def _values(function: Function) -> Iterator[Recipe]:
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
                Form(function, dtype, dtype),
                *(paired(function, [dtype], side, family) for side in (Role.A, Role.B)),
            ):
                if FAMILIES[family].suits(form) and (family != "realistic" or form.left is form.right):
                    length = k + 64 * (scaled and family == "ties")
                    yield of_family(flagged(replace(form, m=m, n=n, k=length), family), family)
        yield of_family(Form(function, dtype, dtype, 1, 1, 64), "ones")
        # Order matters within each PE, and far along K.
        long = Form(function, dtype, dtype, 1, 2, 300)
        yield of_family(long, "rounding" if long.is_float else "wrap")
        shared = flagged(Form(function, dtype, dtype, 64, 2, 4, spread(COOPERATIVE, function, dtype)))
        if problem(shared) is None:
            yield of_family(shared, "rounding" if long.is_float else "wrap")


def _codes(function: Function) -> Iterator[Recipe]:
    for sweep in (sweeps.element_codes, sweeps.scale_codes, sweeps.scale_limits, sweeps.cscale_codes):
        yield from sweep(function)


def _mixed(batch: int, function: Function) -> Iterator[Recipe]:
    """Every choice at once, dealt out by the case's number."""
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
        form = Form(
            function, *pair, spread(ms, "m", *key), spread(ns, "n", *key), spread(ks, "k", *key), placement
        )
        form = varied(
            form,
            number,
            layout=(None, Layout.CUBE_M32),
            trans_a=_BOTH,
            trans_b=_BOTH,
            extra_rows=(0, 0, 1, 5),
        )
        families = [name for name, family in FAMILIES.items() if family.suits(form) and name != "ones"]
        yield of_family(flagged(form, number), spread(families, "family", *key), str(number))


def _reject_bases(function: Function, key: str) -> Iterator[Form]:
    """Legal forms to spoil. Their sizes all differ, so that no wrong descriptor happens to be right."""
    rule = FUNCTIONS[function]
    scaled = [kind for kind in kinds(function) if scale_rule(function, kind[0])]
    for placement in [Placement.LOCAL] if rule.gemv else Placement:
        for kind in scaled[1:] or [spread(kinds(function), function, key, placement)]:
            left, right = (spread(kind, function, key, placement, side) for side in "ab")
            form = Form(function, left, right, placement=placement)
            form = replace(form, right=left) if problem(replace(form, n=2, k=2)) else form
            if placement is Placement.LOCAL:
                yield replace(
                    form, m=1 if rule.gemv else 3, n=40 if "bias" in key else 5, k=161 if scaled else 40
                )
            else:
                everyone = key.endswith(("missing", "source", "allowed")) or spread(_BOTH, function, key)
                yield replace(
                    form, m=64 if everyone else 20, n=64 if "bias" in key else 8, k=256 if scaled else 32
                )


def _rejects(group: str, function: Function) -> Iterator[MatmulCase | None]:
    for name in DEFECTS:
        bases = list(_reject_bases(function, name))
        if name == "cscale-not-allowed" and function is Function.TMATMUL_ACC:
            bases = [Form(function, dtype, dtype, 3, 5, 7) for dtype in (DataType.S8, DataType.U8)]
        for base in bases:
            if name.startswith("c-"):
                # C needs room to change its shape and keep D's capacity.
                base = replace(base, spare=1)
            if name.startswith("c-scale"):
                base = replace(base, left=base.left if base.is_float else DataType.FP16, cscale=True)
                base = replace(base, right=base.left)
            if name.startswith("shared") and "swapped" not in name:
                base = varied(base, name, trans_a=_BOTH, trans_b=_BOTH)
            if problem(base) is None:
                yield rejected(case_id(group, name, base), name, base)


def _too_long(group: str, function: Function) -> Iterator[MatmulCase | None]:
    form = Form(function, DataType.E4M3, DataType.E5M2, 1, 1, 2**15, Placement.SHARED_AB)
    if problem(form) is None:
        yield rejected(case_id(group, "k-too-long", form), "k-too-long", form)


_CORE: dict[str, Callable[[Function], Iterator[Recipe]]] = {
    "pairs": _pairs,
    "shapes": lambda function: map(of_family, boundary_forms(function)),
    "codes": _codes,
    "patterns": patterns,
    "values": _values,
    "reject": lambda function: iter(()),
}
_EXHAUSTIVE = {"codes16": sweeps.sixteen_bit_codes, "products": sweeps.code_products}
_FULL: dict[str, Callable[[Function], Iterator[Recipe]]] = {
    **_CORE,
    **_EXHAUSTIVE,
    "limits": lambda function: map(of_family, limit_forms(function)),
    **{f"mixed-{batch:02}": partial(_mixed, batch) for batch in range(_MIXED_GROUPS)},
}
_REJECTS = {"reject": _rejects, "limits": _too_long}


def groups(tier: Tier) -> list[str]:
    plain = (Function.TMATMUL, Function.TMATMUL_MX)
    return [
        f"matmul/{kind}/{function.name}"
        for kind in (_CORE if tier is Tier.CORE else _FULL)
        for function in (plain if kind in _EXHAUSTIVE else Function)
    ]


def build(group: str, seed: int) -> list[MatmulCase]:
    _, kind, name = group.split("/")
    recipes = {recipe.id(group): recipe for recipe in _FULL[kind](Function[name])}
    spoilt = {
        case.id: case for case in (_REJECTS[kind](group, Function[name]) if kind in _REJECTS else ()) if case
    }
    return [*(recipe.build(its_id, seed) for its_id, recipe in recipes.items()), *spoilt.values()]
