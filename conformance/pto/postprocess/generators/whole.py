"""Whole instructions: real products, with every part of post-processing at once."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Protocol, TypeVar

from msgspec.structs import replace

from ....numerics.rng import spread
from ...matmul.form import CACHE_HINT, Form
from ...matmul.generators.shapes import varied
from ...matmul.legality import power_of_two, uneven_scaled_rows
from ...spec.messages import DataType, Function, Layout
from ...spec.rules import FUNCTIONS, Placement, legal_pairs, result_type
from ..cases.setup import Setup
from ..cases.sums import carrier_form
from ..cases.tiles import problem
from ..messages import PostFields, QuantMode, ReluMode
from ..rules.modes import GROUP_WIDTHS, MODES, PAIRS, PostRules
from .recipe import PostRecipe, enabled, exact_data

T = TypeVar("T")
WHOLE = "whole", "A real product, with parameters that differ between columns and between PEs."
_LAYOUT = "D in its own type's cells, with rows and columns that fill them and that do not."
_BOTH = (False, True)
_OPTIONS: dict[str, tuple[object, ...]] = {
    "layout": (None, None, Layout.CUBE_M32),
    **dict.fromkeys(("trans_a", "trans_b", "cscale"), _BOTH),
    "extra_columns": (0, 0, 5),
    "cctrl": (0, 0, CACHE_HINT),
}
_LOCAL, _SHARED_B, _SHARED_AB = Placement
_TMATMUL_SHAPES = (
    (16, 32, 32, _LOCAL),
    (32, 32, 64, _LOCAL),
    (21, 27, 35, _LOCAL),
    (16, 64, 16, _LOCAL),
    (64, 32, 32, _SHARED_B),
    (100, 16, 16, _SHARED_B),
    (40, 16, 32, _SHARED_AB),
    (128, 16, 64, _SHARED_AB),
    (36, 27, 34, _SHARED_B),  # only where a cooperative N and K need not be powers of two
)
_TGEMV_SHAPES = ((1, 32, 64, _LOCAL), (1, 29, 35, _LOCAL), (1, 128, 32, _LOCAL), (1, 16, 128, _LOCAL))
_LARGEST = {
    Function.TMATMUL: ((128, 128, 64, _SHARED_AB), QuantMode.VREQ8),
    Function.TMATMUL_BIAS: ((32, 512, 16, _LOCAL), QuantMode.VQF322FP8_PRE),
    Function.TMATMUL_ACC: ((128, 32, 64, _SHARED_B), QuantMode.F322F16),
    Function.TMATMUL_MX: ((64, 128, 64, _SHARED_AB), QuantMode.QF322BF16_PRE),
    Function.TGEMV: ((1, 256, 16, _LOCAL), QuantMode.VDEQF16),
}


class Pick(Protocol):
    def __call__(self, options: Sequence[T], name: str) -> T: ...


def picker(*key: object) -> Pick:
    def pick(options: Sequence[T], name: str) -> T:
        return spread(options, name, *key)

    return pick


def picked_fields(
    pick: Pick, mode: int, form: Form, rules: PostRules, rmodes: Sequence[int] = range(8)
) -> PostFields:
    """Legal fields, with a number of groups that no open point touches."""
    rule = MODES[mode]
    rmode = pick([rmode for rmode in rule.rmodes if rmode in rmodes] or rule.rmodes, "rmode")
    fields = PostFields(mode, pick(list(ReluMode), "relu"), rounding=rmode, saturate=pick(rule.sats, "sat"))
    if rules.maxima_type(rule, form.result_type) not in rules.maxima_types:
        return fields
    codes = [
        code
        for code, width in enumerate(GROUP_WIDTHS)
        if code and width < 2 * form.n + 8 and (rules.any_group_count or power_of_two(-(-form.n // width)))
    ]
    row, code = pick((False, True, True), "row"), pick([0, *codes], "group")
    return enabled(fields, row, row and pick(_BOTH, "init"), code, bool(row or code) and pick(_BOTH, "abs"))


def _setup(
    function: Function, shape: tuple[int, int, int, Placement], mode: int, rules: PostRules, *key: object
) -> Setup | None:
    """Choose the rest. Gives None if no pair of types suits the shape."""
    pick = picker(function, shape, *key)
    accumulator = pick(MODES[mode].accumulators[: 1 if FUNCTIONS[function].mx else None], "accumulator")
    pairs = [pair for pair in legal_pairs(function) if result_type(function, *pair) is accumulator]
    first = pick(range(len(pairs)), "pair")
    for pair in pairs[first:] + pairs[:first]:
        form = Form(function, pair[0], pair[1], *shape, revision=rules.revision)
        # Stored sets name the pair that this picks, so it passes over the same ones in every revision.
        if problem(Setup(form, PostFields(mode))) is None and not uneven_scaled_rows(form):
            form = varied(form, *key, **_OPTIONS)
            setup = Setup(form, picked_fields(pick, mode, form, rules))
            return None if problem(setup) else setup
    return None


def _modes(function: Function) -> list[QuantMode]:
    """An MX product is FP32, and may be far too small for FP16 without a scale."""
    if FUNCTIONS[function].mx:
        return [
            mode for mode, accumulator in PAIRS if accumulator is DataType.FP32 and mode != QuantMode.F322F16
        ]
    return list(QuantMode)


def recipes(function: Function, rules: PostRules) -> Iterator[PostRecipe]:
    shapes, modes = _TGEMV_SHAPES if FUNCTIONS[function].gemv else _TMATMUL_SHAPES, _modes(function)
    chosen = [
        (shape, modes[(8 * function + 5 * place) % len(modes) if place else 0])
        for place, shape in enumerate(shapes)
    ]
    for shape, mode in chosen + ([_LARGEST[function]] if function in _LARGEST else []):
        if setup := _setup(function, shape, mode, rules, mode):
            yield PostRecipe(setup, *WHOLE, exact_data)
    # Every source that the function can have: nine, under TMATMUL_MX_ACC.
    gemv, fields = FUNCTIONS[function].gemv, enabled(PostFields(QuantMode.VQF322BF16_PRE, 3), True, True, 1)
    for placement in [_LOCAL] if gemv else Placement:
        m = 1 if gemv else 16 if placement is _LOCAL else 24
        form = Form(
            function, DataType.E4M3, DataType.E2M1X2, m, 16, 64, placement, cscale=FUNCTIONS[function].cscale
        )
        yield PostRecipe(Setup(replace(form, revision=rules.revision), fields), *WHOLE, exact_data)


def layout_recipes(rules: PostRules) -> Iterator[PostRecipe]:
    by_type = {MODES[mode].result_type(accumulator): (mode, accumulator) for mode, accumulator in PAIRS[::-1]}
    for (mode, accumulator), layout in product(by_type.values(), (Layout.CUBE_M16, Layout.CUBE_M32)):
        rows = 16 if layout is Layout.CUBE_M16 else 32
        for m, n, k, placement in ((rows, 32, 16, _LOCAL), (5, 19, 3, _LOCAL), (rows + 5, 2, 2, _SHARED_B)):
            form = replace(carrier_form(rules.revision, accumulator, m, n, k), function=Function.TMATMUL)
            form = replace(form, placement=placement, layout=layout)
            yield PostRecipe(Setup(form, PostFields(mode)), "layout", _LAYOUT, exact_data)


def mixed_recipes(numbers: range, rules: PostRules) -> Iterator[PostRecipe]:
    """Every choice at once, picked by the case's number."""
    for number in numbers:
        pick = picker(number)
        function = pick(list(Function), "function")
        if FUNCTIONS[function].gemv or pick(_BOTH, "local"):
            m = 1 if FUNCTIONS[function].gemv else pick(range(1, 33), "m")
            shape = m, pick([*range(1, 34), *range(1, 270, 7)], "n"), pick(range(1, 70), "k"), _LOCAL
        else:
            sizes = pick(range(1, 129), "m"), 2 << pick(range(7), "n"), 2 << pick(range(6), "k")
            shape = *sizes, pick((_SHARED_B, _SHARED_AB), "placement")
        if setup := _setup(function, shape, pick(_modes(function), "mode"), rules, number):
            yield PostRecipe(
                replace(setup, flags=pick((0, 0, 0, 1, 4, 8, 16), "flags")), *WHOLE, exact_data, str(number)
            )
