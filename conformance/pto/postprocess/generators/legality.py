"""Vectors that try each rule on the fields, the words and the operands. Many are legal, and execute."""

from collections.abc import Iterator
from functools import partial
from itertools import product

import numpy as np
from msgspec.structs import replace

from ....errors import InputError
from ....numerics.rng import Stream, spread
from ...matmul.form import Form
from ...spec.messages import DataType, Function, Layout
from ...spec.rules import FUNCTIONS, Placement
from ..cases.defects import DEFECTS
from ..cases.setup import Setup
from ..messages import PostFields, QuantMode, ReluMode, RMode
from ..rules import words
from ..rules.modes import ACCUMULATORS, GROUP_WIDTHS, MODES, PAIRS, ModeRule, Parameter, PostRules
from ..rules.result import Inputs
from .recipe import ALIGNED, Data, PostRecipe, carried, enabled, exact_data, plain_data

_LEGAL = "These fields are legal, and each operand is in its place."
_BOTH = (False, True)
_FP19_CLASSES = {
    "zero": 0,
    "negative-zero": 0x40000,
    "least-subnormal": 0x00001,
    "largest-subnormal": 0x003FF,
    "negative": 0x5FC00,
    "infinite": 0x3FC00,
    "signalling-nan": 0x3FC01,
    "nan": 0x3FE00,
}


def _any_setup(rules: PostRules, fields: PostFields, accumulator: DataType, *key: object) -> Setup:
    """Mostly tiny, sometimes aligned, and sometimes on two PEs of four, so that two must stay idle."""
    setup = carried(rules, fields, accumulator, 2, 3, 2)
    form = setup.form
    shared = replace(form, m=18, n=4, placement=Placement.SHARED_B)
    aligned = replace(form, m=ALIGNED, n=ALIGNED, k=ALIGNED)
    plain = replace(form, function=Function.TMATMUL)
    return replace(setup, form=spread([form, form, plain, plain, shared, aligned], fields, *key))


def _tried(setup: Setup, tag: str) -> PostRecipe:
    return PostRecipe(setup, tag, _LEGAL, plain_data)


def _both_ways(setup: Setup, tag: str) -> Iterator[PostRecipe]:
    """On one PE, and with idle ones."""
    form = replace(setup.form, m=2, n=4, k=2, placement=Placement.LOCAL)
    yield _tried(replace(setup, form=form), tag)
    yield _tried(replace(setup, form=replace(form, m=18, placement=Placement.SHARED_B)), tag)


def _mode_recipes(rules: PostRules) -> Iterator[PostRecipe]:
    for mode, accumulator in product(range(64), ACCUMULATORS):
        yield _tried(_any_setup(rules, PostFields(mode), accumulator, accumulator), "mode")
    for relu, accumulator in product(range(8), ACCUMULATORS):
        yield from _both_ways(_any_setup(rules, PostFields(relu=relu), accumulator), "relu")
    for code, group_max in product(range(16), _BOTH):
        yield _tried(
            _any_setup(rules, PostFields(group_code=code, group_max=group_max), DataType.FP32), "group"
        )
    for (mode, accumulator), (row, code) in product(PAIRS, ((True, 0), (False, 1))):
        yield _tried(
            _any_setup(rules, enabled(PostFields(mode), row, False, code), accumulator, row), "maxima"
        )
    # The first rule that is broken names the fault.
    for fields, accumulator in (
        (PostFields(6, row_max_init=True), DataType.FP32),
        (PostFields(relu=4, max_abs=True), DataType.FP32),
        (PostFields(QuantMode.REQ8, relu=7), DataType.FP32),
        (PostFields(QuantMode.REQ8, max_abs=True), DataType.FP32),
        (PostFields(QuantMode.REQ8), DataType.FP32),
        (PostFields(row_max=True), DataType.S32),
    ):
        yield from _both_ways(_any_setup(rules, fields, accumulator), "order")


def _enable_recipes(rules: PostRules) -> Iterator[PostRecipe]:
    for code, *switches in product(range(len(GROUP_WIDTHS)), _BOTH, _BOTH, _BOTH, _BOTH):
        fields = PostFields(0, 0, code, *map(bool, switches))
        yield _tried(_any_setup(rules, fields, DataType.FP32), "enables")
    # Every way in which the streams can be filled.
    for mode, relu, init, cscale in product((1, 32, 33), ReluMode, _BOTH, _BOTH):
        setup = carried(rules, enabled(PostFields(mode, relu), init, init, 0), DataType.FP32, 3, 5, 2)
        yield PostRecipe(
            replace(setup, form=replace(setup.form, cscale=cscale)), "streams", _LEGAL, exact_data
        )
    if rules.revision.cctrl:
        yield from _cctrl_recipes(rules)


def _cctrl_recipes(rules: PostRules) -> Iterator[PostRecipe]:
    for function, cctrl in product(Function, range(4)):
        form = Form(function, DataType.FP16, DataType.FP16, 1, 4, 2, cctrl=cctrl, revision=rules.revision)
        shared = replace(
            form, m=18, placement=Placement.SHARED_B, trans_b=True, cscale=FUNCTIONS[function].cscale
        )
        for own in (form,) if FUNCTIONS[function].gemv else (form, shared):
            yield PostRecipe(Setup(own, PostFields()), "cctrl", _LEGAL, exact_data)
    plain = PostFields()
    for cctrl, fields in product(
        (1, 2, 3),
        (
            PostFields(QuantMode.F322F16),
            PostFields(QuantMode.QF322F32_PRE),
            *(PostFields(relu=relu) for relu in (1, 2, 3)),
            enabled(plain, True, False, 0),
            enabled(plain, False, False, 1),
        ),
    ):
        setup = carried(rules, fields, DataType.FP32, 1, 1)
        yield from _both_ways(replace(setup, form=replace(setup.form, cctrl=cctrl)), "cctrl")


def _control_recipes(rules: PostRules) -> Iterator[PostRecipe]:
    for mode, rmode, saturate in product(QuantMode, RMode, _BOTH):
        fields = PostFields(mode, rounding=rmode, saturate=saturate)
        yield _tried(carried(rules, fields, spread(MODES[mode].accumulators, rmode), 1, 2), "controls")


def _with_word(slope: bool, word: int, stray: bool, setup: Setup, _: Stream) -> Data:
    """One column's word is replaced, or has stray bits added."""
    operands, inputs = plain_data(setup)
    given = inputs.slope if slope else inputs.quant
    assert given is not None
    column = spread((0, -1, given.size // 2), word, setup.fields.mode)
    given[0, column] = given[0, column] | np.uint64(word) if stray else word
    return operands, Inputs(inputs.quant, inputs.slope)


def _stray_bits(mode: QuantMode, rule: ModeRule) -> list[int]:
    """Every mode has those beside its fields, and the first bit of each field that it lacks.

    The others are shared out among the modes with the same word.
    """
    mask = words.quant_mask(rule)
    alike = [
        other
        for other, candidate in MODES.items()
        if candidate.parameter is rule.parameter and words.quant_mask(candidate) == mask
    ]
    starts = 1 << words.SCALE_AT | 1 << words.SHIFT_AT | 1 << words.OFFSET_AT
    edges = (mask << 1 | mask >> 1 | starts | 1 << 63 | 1) & ~mask
    return [
        bit
        for bit in range(64)
        if edges >> bit & 1 or (not mask >> bit & 1 and alike[bit % len(alike)] is mode)
    ]


def _word_recipes(rules: PostRules) -> Iterator[PostRecipe]:
    def recipe(fields: PostFields, accumulator: DataType, part: str, word: int, stray: bool) -> PostRecipe:
        setup, slope = _any_setup(rules, fields, accumulator, part), bool(fields.relu)
        make = partial(_with_word, slope, word, stray)
        return PostRecipe(setup, "slope-word" if slope else "quant-word", _LEGAL, make, part)

    for mode, accumulator in PAIRS:
        rule = MODES[mode]
        for bit in _stray_bits(QuantMode(mode), rule) if rule.parameter is not Parameter.NONE else ():
            yield recipe(PostFields(mode), accumulator, f"bit{bit}", 1 << bit, True)
        for name, field in _FP19_CLASSES.items() if rule.parameter is Parameter.SCALE else ():
            if name == "zero" or mode in (2, 3, 32, 33) or spread((True, False, False), mode, name):
                yield recipe(PostFields(mode), accumulator, name, field << words.SCALE_AT, False)
        # A slope is checked even where it is never used.
        for relu in (ReluMode.SLOPE, ReluMode.COLUMN_SLOPES):
            yield recipe(PostFields(mode, relu), accumulator, "negative", _FP19_CLASSES["negative"], False)
    for relu in (ReluMode.SLOPE, ReluMode.COLUMN_SLOPES):
        fields = PostFields(QuantMode.F322F16, relu)
        for name, field in _FP19_CLASSES.items():
            yield recipe(fields, DataType.FP32, name, field, False)
        for bit in range(19, 64):
            if bit in (19, 31, 32, 63) or bit % 2 == relu % 2:
                yield recipe(fields, DataType.FP32, f"bit{bit}", 1 << bit, True)


def _defect_bases(rules: PostRules) -> Iterator[Setup]:
    """Between them they have every operand, and tiles that outgrow their least capacity."""
    acc = Form(Function.TMATMUL_ACC, DataType.FP16, DataType.FP16, 11, 27, 2, cscale=True)
    shared = replace(acc, m=28, n=32, placement=Placement.SHARED_B)
    integer = Form(Function.TMATMUL, DataType.S8, DataType.S8, 16, 32, 16)
    gemv = Form(Function.TGEMV_BIAS, DataType.BF16, DataType.BF16, 1, 17, 2)
    wide = replace(acc, m=20, n=64, cscale=False)
    for form, fields in (
        (acc, enabled(PostFields(QuantMode.VQF322F16_PRE, 3), True, True, 1)),
        (
            replace(shared, layout=Layout.CUBE_M32),
            enabled(PostFields(QuantMode.VQF322F32_PRE, 3), True, True, 1),
        ),
        (integer, enabled(PostFields(QuantMode.VDEQF16, 2), True, True, 1)),
        (integer, PostFields(QuantMode.VSHIFTS322S16, 3)),
        (integer, PostFields(QuantMode.REQ8, 2)),
        (shared, PostFields(QuantMode.QF322B8_PRE, 2)),
        (gemv, enabled(PostFields(relu=3), True, True, 0)),
        # GroupMaxOut has room for all but its last, short group.
        (replace(wide, m=32, n=9), enabled(PostFields(), False, False, 1)),
        (wide, enabled(PostFields(QuantMode.F322BF16), True, True, 1)),
    ):
        yield Setup(replace(form, revision=rules.revision), fields)


def _applies(recipe: PostRecipe) -> bool:
    try:
        recipe.build("", 0, {})
    except InputError:
        return False
    return True


def _operand_recipes(rules: PostRules) -> Iterator[PostRecipe]:
    for name, base in product(DEFECTS, _defect_bases(rules)):
        if _applies(recipe := _tried(replace(base, defect=name), name)):
            yield recipe


def _capacity_recipes(rules: PostRules) -> Iterator[PostRecipe]:
    for mode, accumulator in PAIRS:
        if not MODES[mode].per_column:
            # One column more than a power of two of cells holds, in every type.
            base = carried(rules, PostFields(mode), accumulator, 3, 17, 2)
            for function, spare, d_spare in (
                (Function.TMATMUL_ACC, 0, 1),
                (Function.TMATMUL_ACC, 1, -1),
                (Function.TMATMUL_ACC, 0, -1),
                (Function.TMATMUL, 0, -1),
            ):
                form = replace(base.form, function=function, spare=spare)
                yield _tried(replace(base, form=form, d_spare=d_spare), "capacity")
    base = carried(rules, PostFields(QuantMode.QF322F16_PRE), DataType.FP32, 20, 16, 2)
    small = replace(base, form=replace(base.form, placement=Placement.SHARED_B), d_spare=-1)
    yield _tried(small, "capacity")
    yield _tried(replace(small, fields=PostFields(relu=1)), "capacity")
    yield _tried(replace(small, fields=PostFields(QuantMode.REQ8)), "order")
    yield PostRecipe(small, "order", _LEGAL, partial(_with_word, False, 0, False))
    # Each tile has 64 KiB, and four fill a pool.
    full = replace(base.form, m=2, n=2, spare=9)
    for form, fields in (
        (full, base.fields),
        (full, enabled(base.fields, True, False, 0)),
        (full, PostFields(QuantMode.VQF322F16_PRE)),
        # Each PE has a pool of its own.
        (replace(full, m=64, placement=Placement.SHARED_B), enabled(base.fields, True, False, 0)),
        (replace(full, m=18, placement=Placement.SHARED_B), enabled(base.fields, True, False, 1)),
        (replace(full, function=Function.TMATMUL), enabled(base.fields, True, False, 0)),
        (replace(full, function=Function.TMATMUL), enabled(base.fields, True, False, 1)),
    ):
        yield _tried(replace(base, form=form, fields=fields), "pool")


GROUPS = {
    "modes": _mode_recipes,
    "enables": _enable_recipes,
    "controls": _control_recipes,
    "words": _word_recipes,
    "operands": _operand_recipes,
    "capacities": _capacity_recipes,
}
