"""The vectors for one pair of types that a backend names.

The bundled groups share their shapes, patterns and defects out among all the pairs, so each pair meets only
a few. The groups `matmul/KIND/A-B/FUNCTION` give all of them to one pair. They start as the bundled
groups do, so that a filter such as `not matmul/reject` holds for them too.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import chain, islice

from msgspec.structs import replace

from ....product.datatypes import FORMATS
from ....suite.edition import Edition
from ....suite.record import Tier
from ....suite.support import UNLIMITED, Support
from ...scope import named_signatures
from ...spec.messages import DataType, Function, Request
from ...spec.revisions import Revision, revision_named
from ...spec.rules import Placement, scale_rule
from ..case import MatmulCase, case_id, rejected
from ..form import Form
from ..legality import open_point, problem
from . import plan, real_tiles, sweeps
from .families import FAMILIES
from .patterns import PATTERNS, realised
from .recipe import Recipe, of_family
from .rejects import core_rejects
from .shapes import boundary_forms, within_core

_Planned = Iterator[tuple[str, Callable[[int], MatmulCase]]]
"""Each case's ID, and what builds it from the seed."""


@cache
def _bundled(kind: str, function: Function, revision: Revision) -> list[tuple[Form, str]]:
    """The forms of a kind of bundled group, each with its family or defect."""
    if kind == "values":
        return [(recipe.form, recipe.tag) for recipe in plan.value_recipes(function, revision)]
    if kind == "shapes":
        return [(form, "exact") for form in boundary_forms(function, revision)]
    rejects = core_rejects("", function, Edition(revision=revision.name))
    return [(case.form, case.tag) for case in rejects if case]


def _retyped(form: Form, base: Form) -> Form:
    changed = {
        "cscale": form.cscale and base.is_float,
        "omit_right": form.omit_right and base.left is base.right,
    }
    return replace(form, left=base.left, right=base.right, **changed)


def _stored_alike(form: Form, base: Form) -> bool:
    """Tell whether a side of each has the same width and scale, and so the same boundaries."""
    return any(
        (FORMATS[one].bits, scale_rule(form.function, one))
        == (FORMATS[two].bits, scale_rule(form.function, two))
        for one, two in ((form.left, base.left), (form.right, base.right))
    )


def _of_recipes(group: str, recipes: Iterator[Recipe]) -> _Planned:
    return ((recipe.id(group), partial(recipe.build, recipe.id(group))) for recipe in recipes)


def _drawn(kind: str, base: Form) -> Iterator[Recipe]:
    alike = (each for each in _bundled(kind, base.function, base.revision) if _stored_alike(each[0], base))
    for form, family in dict.fromkeys((_retyped(form, base), family) for form, family in alike):
        if FAMILIES[family].suits(form) and within_core(form):
            yield of_family(form, family)


def _values(group: str, base: Form) -> _Planned:
    patterns = (
        realised(name, base.revision, *base.signature, scaled=True) for name in PATTERNS if base.is_float
    )
    return _of_recipes(group, chain(_drawn("values", base), filter(None, patterns), sweeps.of_pair(base)))


def _shapes(group: str, base: Form) -> _Planned:
    return _of_recipes(group, _drawn("shapes", base))


def _fullest(base: Form) -> Iterator[Form]:
    """C and D of 64 KiB, CScale, and the longest Shared matrices: too much for a PE's own pool."""
    wide = replace(base, m=128, n=512, placement=Placement.SHARED_AB, cscale=True)
    forms = (replace(wide, k=k) for k in (256, 128, 64, 32))
    return islice((form for form in forms if problem(form) is None and not open_point(form)[0]), 1)


def _tiles(group: str, base: Form) -> _Planned:
    for form, family in real_tiles.of_pair(base, chain(real_tiles.shared_out([base]), _fullest(base))):
        yield case_id(group, family, form), partial(real_tiles.deferred_case, group, family, form)


def _rejects(group: str, base: Form) -> _Planned:
    for bundled, defect in _bundled("reject", base.function, base.revision):
        form = _retyped(bundled, base)
        fits = form.cscale == bundled.cscale and within_core(form)
        if fits and (case := rejected(case_id(group, defect, form), defect, form)):
            yield case.id, partial(_as_built, case)


def _as_built(case: MatmulCase, _seed: int) -> MatmulCase:
    return case


_KINDS = {"values": _values, "shapes": _shapes, "tiles": _tiles, "reject": _rejects}


def _planned(group: str, edition: Edition) -> dict[str, Callable[[int], MatmulCase]]:
    _, kind, pair, function = group.split("/")
    left, right = (DataType[name] for name in pair.split("-"))
    return dict(
        _KINDS[kind](group, Form(Function[function], left, right, revision=revision_named(edition.revision)))
    )


def added(_: Tier, edition: Edition, methods: frozenset[str]) -> dict[str, int]:
    """A backend that sees no tiles gets only the values: the gemm suite has its sizes."""
    kinds = list(_KINDS) if Request.method in methods else ["values"]
    groups = dict.fromkeys(
        f"matmul/{kind}/{left.name}-{right.name}/{function.name}"
        for function, left, right, _ in named_signatures(edition.support)
        for kind in kinds
    )
    return {group: count for group in groups if (count := len(_planned(group, edition)))}


def declaration_for(typed_id: str) -> Support:
    left, _, right = f"{typed_id}/".split("/")[2].partition("-")
    return Support(pairs=[(left, right)]) if {left, right} <= DataType.__members__.keys() else UNLIMITED


def build(group: str, edition: Edition) -> list[MatmulCase]:
    """Build any group of the suite, bundled or added."""
    if group in plan.groups(Tier.FULL):
        return plan.build(group, edition)
    return [make(edition.seed) for make in _planned(group, edition).values()]
