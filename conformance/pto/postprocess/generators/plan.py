"""Which vectors each group of each tier holds."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from ....suite.edition import Edition
from ....suite.record import Tier
from ...spec.messages import Function
from ..cases.case import PostCase
from ..messages import QuantMode
from ..rules.modes import POST_RULES, PostRules
from . import elements, flags, legality, maxima, whole
from .recipe import Data, PostRecipe

_MIXED_GROUPS, _MIXED_CASES = 8, 250
Recipes = Callable[[PostRules], Iterator[PostRecipe]]

CORE: dict[str, Recipes] = {
    **{f"elements/{mode.name}": partial(elements.recipes, mode) for mode in QuantMode},
    **{f"flags/{name}": recipes for name, recipes in flags.GROUPS.items()},
    **{f"maxima/{name}": recipes for name, recipes in maxima.GROUPS.items()},
    **{f"whole/{function.name}": partial(whole.recipes, function) for function in Function},
    "whole/layouts": whole.layout_recipes,
    **{f"rules/{name}": recipes for name, recipes in legality.GROUPS.items()},
}
_FULL: dict[str, Recipes] = {
    **CORE,
    **{
        f"codes16/{mode.name}": partial(elements.sweep_recipes, mode)
        for mode in map(QuantMode, elements.SWEPT)
    },
    **{
        f"mixed/{batch:02}": partial(
            whole.mixed_recipes, range(batch * _MIXED_CASES, (batch + 1) * _MIXED_CASES)
        )
        for batch in range(_MIXED_GROUPS)
    },
}


def groups(tier: Tier) -> list[str]:
    return [f"postprocess/{name}" for name in (CORE if tier is Tier.CORE else _FULL)]


def build(group: str, edition: Edition) -> list[PostCase]:
    recipes = _FULL[group.removeprefix("postprocess/")](POST_RULES[edition.revision])
    # Two rules may ask for the same vector.
    unique = {recipe.id(group): recipe for recipe in recipes}
    made: dict[Hashable, Data] = {}
    return [recipe.build(group, edition.seed, made) for recipe in unique.values()]
