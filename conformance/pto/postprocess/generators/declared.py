"""The vectors for a backend that takes only some modes, roundings, types or functions.

The bundled groups share their maxima, flags and operands out among all of these, so each meets only a few.
The group `postprocess/KIND/declared/NAME` has the vectors of `postprocess/KIND/NAME`, moved into the
declaration.
"""

import dataclasses
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice

from msgspec.structs import replace

from ....errors import InputError
from ....suite.edition import Edition
from ....suite.record import Shape, Tier
from ....suite.support import Support
from ...matmul.form import Form
from ...matmul.generators.shapes import varied
from ...matmul.legality import problem
from ...scope import inside
from ...spec.messages import DataType, Function, Layout
from ...spec.revisions import Revision
from ...spec.rules import FUNCTIONS, Placement, legal_pairs, result_type
from .. import scope
from ..cases.case import PostCase
from ..cases.setup import Setup
from ..cases.tiles import problem as post_problem
from ..messages import PostFields, PostRequest, QuantMode, RMode
from ..rules.modes import MODES, POST_RULES
from ..rules.result import Destination
from . import plan
from .recipe import Data, PostRecipe, exact_data, plain_data
from .whole import WHOLE

_MARK = "/declared/"
_FEW_MODES, _FEW_ROUNDINGS = 8, 3
_OF_EACH_MODE = ("elements/", "flags/float", "flags/integer", "maxima/modes", "rules/modes", "rules/controls")
"""These groups give every mode its own vectors already, but for the codes of ReLU."""
_PAIRS = {False: (DataType.FP16, DataType.FP16), True: (DataType.E4M3, DataType.E2M1X2)}
_LARGE: list[tuple[Shape, dict[str, object]]] = [
    ((25, 30, 1031), {}),
    ((25, 30, 671), {}),
    ((3, 137, 225), {}),
    ((3, 137, 547), {}),
    ((3, 41, 1061), {}),
    ((3, 7, 1061), {}),
    ((109, 8, 8), {"placement": Placement.SHARED_AB}),
    ((40, 16, 64), {"placement": Placement.SHARED_AB, "layout": Layout.CUBE_M32}),
    ((5, 4, 128), {"placement": Placement.SHARED_B, "extra_rows": 7}),
]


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
    """Some data is made for one type of maxima, for CScale, or for one mode's word."""
    if recipe.tag == "quant-word" or (name == "rules/capacities" and recipe.make is not plain_data):
        return moved.quant_count > 0
    if name.startswith("maxima/"):
        types = ((each.accumulator, each.type_of(Destination.ROW_MAX)) for each in (recipe.setup, moved))
        return len(set(types)) == 1
    return moved.form.cscale or recipe.tag != "cscale"


def _large(function: Function, revision: Revision) -> Iterator[PostRecipe]:
    """Products past the blocks of a kernel, which a backend with only this method meets nowhere else."""
    gemv = FUNCTIONS[function].gemv
    for (m, n, k), changes in _LARGE:
        form = Form(function, *_PAIRS[FUNCTIONS[function].mx], 1 if gemv else m, n, k, revision=revision)
        if not post_problem(setup := Setup(replace(form, **changes), PostFields(QuantMode.QF322BF16_PRE))):
            yield PostRecipe(setup, *WHOLE, exact_data)


def _each_pair(function: Function, revision: Revision) -> Iterator[PostRecipe]:
    for pair in legal_pairs(function):
        form = Form(function, *pair, 1, 3, 34, revision=revision)
        mode = QuantMode.QF322BF16_PRE if form.result_type is DataType.FP32 else QuantMode.DEQF16
        if not post_problem(setup := Setup(form, PostFields(mode))):
            yield PostRecipe(setup, *WHOLE, exact_data)


def _rejected_with_flags(recipes: Iterable[PostRecipe]) -> Iterator[PostRecipe]:
    """A fault must leave the flags as they were."""
    for recipe in islice(recipes, 0, None, 16):
        yield dataclasses.replace(recipe, setup=replace(recipe.setup, flags=0x1F))


def _recipes(name: str, edition: Edition) -> Iterator[PostRecipe]:
    rules = POST_RULES[edition.revision]
    bundled, (kind, _, part) = list(plan.CORE[name](rules)), name.partition("/")
    if kind == "whole" and part in Function.__members__:
        bundled += _large(Function[part], rules.revision)
    if name in ("whole/TMATMUL", "whole/TMATMUL_MX"):
        bundled += _each_pair(Function[part], rules.revision)
    if name == "rules/operands":
        bundled += list(_rejected_with_flags(bundled))
    for support in edition.support.scopes:
        named = [int(QuantMode[mode]) for mode in support.modes or QuantMode.__members__]
        for recipe in bundled:
            mode = recipe.setup.fields.mode
            shared = len(named) <= _FEW_MODES and (recipe.tag == "relu" or not name.startswith(_OF_EACH_MODE))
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
