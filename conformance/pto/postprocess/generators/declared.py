"""The vectors for a backend that takes only some modes, roundings, types or functions.

The bundled groups share their maxima, flags and operands out among all of these, so each meets only a few.
The group `postprocess/KIND/declared/NAME` has the vectors of `postprocess/KIND/NAME`, moved into the
declaration.
"""

import dataclasses
from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import cache

from msgspec.structs import replace

from ....errors import InputError
from ....suite.edition import Edition
from ....suite.record import Tier
from ....suite.support import Support
from ...matmul.form import Form
from ...matmul.generators.shapes import varied
from ...matmul.legality import problem
from ...scope import inside
from ...spec.messages import DataType, Function
from ...spec.rules import FUNCTIONS, legal_pairs, result_type
from .. import scope
from ..cases.case import PostCase
from ..cases.setup import Setup
from ..messages import PostRequest, QuantMode, RMode
from ..rules.modes import MODES, POST_RULES
from ..rules.result import Destination
from . import plan
from .recipe import Data, PostRecipe

_MARK = "/declared/"
_FEW_MODES, _FEW_ROUNDINGS = 8, 3
_OF_EACH_MODE = ("elements/", "flags/float", "flags/integer", "maxima/modes", "rules/modes", "rules/controls")
"""These groups give every mode its own vectors already."""


@cache
def _signatures(function: Function, accumulator: DataType) -> list[tuple[Function, DataType, DataType]]:
    """All that can stand in for a product of this function: it, with MX or without, and any pair."""
    kin = [
        other
        for other, rule in FUNCTIONS.items()
        if (rule.gemv, rule.addend) == (FUNCTIONS[function].gemv, FUNCTIONS[function].addend)
    ]
    kin.sort(key=lambda other: other is not function)
    return [
        (other, *pair)
        for other in kin
        for pair in legal_pairs(other)
        if result_type(other, *pair) is accumulator
    ]


def _form(form: Form, accumulator: DataType, support: Support) -> Form | None:
    if form.result_type is accumulator and scope.takes(form, support):
        return form
    plain = replace(
        form, cscale=form.cscale and support.cscale and accumulator is DataType.FP32, omit_right=False
    )
    others = (
        replace(plain, function=function, left=left, right=right)
        for function, left, right in _signatures(form.function, accumulator)
        if inside(support, function.name, left.name, right.name, form.placement)
    )
    return next((other for other in others if scope.takes(other, support) and problem(other) is None), None)


def _moved(setup: Setup, modes: list[int], support: Support) -> Iterator[Setup]:
    for mode in modes:
        rule, fields = MODES[mode], setup.fields
        kept = mode == fields.mode or setup.accumulator in rule.accumulators
        form = _form(setup.form, setup.accumulator if kept else rule.accumulators[0], support)
        allowed = [rmode for rmode in rule.rmodes if rule.fixed is not None or rmode in scope.rmodes(support)]
        # An RMode or a Sat that its own mode forbids is there on purpose.
        own = mode == fields.mode and fields.rounding not in rule.rmodes
        roundings = [fields.rounding] if own or fields.rounding in allowed else allowed[:_FEW_ROUNDINGS]
        saturate = fields.saturate if mode == fields.mode or fields.saturate in rule.sats else rule.sats[0]
        moved = (replace(fields, mode=mode, rounding=rounding, saturate=saturate) for rounding in roundings)
        if form:
            form = (
                varied(form, omit_right=(False, True)) if form != setup.form or mode != fields.mode else form
            )
            yield from (replace(setup, form=form, fields=each) for each in moved)


def _keeps_its_data(name: str, recipe: PostRecipe, moved: Setup) -> bool:
    """Some data is made for one type of maxima, or for CScale."""
    if name.startswith("maxima/"):
        types = ((each.accumulator, each.type_of(Destination.ROW_MAX)) for each in (recipe.setup, moved))
        return len(set(types)) == 1
    return moved.form.cscale or recipe.tag != "cscale"


def _recipes(name: str, edition: Edition) -> Iterator[PostRecipe]:
    bundled = list(plan.CORE[name](POST_RULES[edition.revision]))
    for support in edition.support.scopes:
        named = [int(QuantMode[mode]) for mode in support.modes or QuantMode.__members__]
        shared = len(named) <= _FEW_MODES and not name.startswith(_OF_EACH_MODE)
        for recipe in bundled:
            mode = recipe.setup.fields.mode
            modes = named if shared and mode in MODES else [mode] if mode in named else []
            for setup in _moved(recipe.setup, modes, support):
                if _keeps_its_data(name, recipe, setup):
                    yield dataclasses.replace(recipe, setup=setup)


def _cases(group: str, edition: Edition) -> Iterator[PostCase]:
    name = group.removeprefix("postprocess/").replace(_MARK, "/")
    bundled = {recipe.id(group) for recipe in plan.CORE[name](POST_RULES[edition.revision])}
    made: dict[Hashable, Data] = {}
    for case_id, recipe in {recipe.id(group): recipe for recipe in _recipes(name, edition)}.items():
        if case_id not in bundled:
            with suppress(InputError):  # its data or its defect does not go with this mode or these types
                yield recipe.build(group, edition.seed, made)


def added(_: Tier, edition: Edition, methods: frozenset[str]) -> dict[str, int]:
    """A backend that sees no tiles gets nothing that tries their rules."""
    names = [name for name in plan.CORE if PostRequest.method in methods or not name.startswith("rules/")]
    groups = [f"postprocess/{name.replace('/', _MARK)}" for name in names if edition.support.limits_scope]
    return {group: count for group in groups if (count := len(build(group, edition)))}


def declaration_for(case_id: str) -> Support:
    words = case_id.replace("/", ".").split(".")
    pairs = [(left, right) for left, _, right in (word.partition("-") for word in words)]
    return Support(
        functions=[function.name for function in Function if f"f{function:d}" in words],
        pairs=[pair for pair in pairs if set(pair) <= DataType.__members__.keys()],
        modes=[word for word in words if word in QuantMode.__members__],
        roundings=[word for word in words if word in RMode.__members__] or [RMode.RNE.name],
    )


def build(group: str, edition: Edition) -> list[PostCase]:
    """Build any group of the suite, bundled or added."""
    return list(_cases(group, edition)) if _MARK in group else plan.build(group, edition)
