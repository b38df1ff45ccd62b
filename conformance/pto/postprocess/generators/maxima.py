"""Vectors for the maxima of rows and groups."""

from collections.abc import Iterator
from functools import partial
from itertools import product

import numpy as np
from msgspec.structs import replace

from ....numerics.formats import Codes, Format, Values
from ....numerics.rng import Stream, spread
from ....numerics.rounding import round_to
from ....product.datatypes import FORMATS
from ...spec.messages import DataType, Layout
from ..cases.setup import Setup
from ..cases.sums import carrying
from ..messages import PostFields, QuantMode
from ..rules.modes import GROUP_WIDTHS, MODES, PAIRS, PostRules
from ..rules.result import Destination, Inputs
from .aiming import inputs_for
from .recipe import ALIGNED, Data, Make, PostRecipe, carried, enabled, fitted_inputs

_NOTES = {
    "winner": "The winner of each row and group in every position.",
    "slopes": "Rising and falling rows, in which a group that is too long or too short has another maximum.",
    "signs": "Rows that are all negative, and negatives that win only with MaxAbsEn.",
    "specials": "Zeros of both signs, infinities, NaNs and the ends of the integers, in P and in RowMaxIn.",
    "source": "Maxima in every mode that allows them, with scales that change which element is largest.",
    "lone": "One input of one maximum alone decides the flags.",
    "added": "The flags of a maximum are added to those of the elements, and of the other maximum.",
}
_Maxima = tuple[bool, bool, int]
"""RowMaxEn, RowMaxInit and GroupNCode."""
_ROW, _ROW_IN, _GROUP = (True, False, 0), (True, True, 0), (False, False, 1)
_BOTH, _ALL = (True, False, 1), (True, True, 1)
_CODES = range(1, len(GROUP_WIDTHS))


def _pairs(rules: PostRules) -> list[tuple[QuantMode, DataType]]:
    return [(mode, acc) for mode, acc in PAIRS if rules.maxima_type(MODES[mode], acc) in rules.maxima_types]


def _plainest(rules: PostRules) -> list[tuple[QuantMode, DataType]]:
    """For each type that maxima can have, the first mode that gives it."""
    by_type = {
        rules.maxima_type(MODES[mode], acc): (mode, acc)
        for mode, acc in _pairs(rules)[::-1]
        if mode in (0, 1, 16)
    }
    return [by_type[dtype] for dtype in rules.maxima_types]


def _data(setup: Setup, values: Values, initial: Codes | None = None) -> Data:
    """P with these values, and scales of one."""
    p = round_to(FORMATS[setup.accumulator], values, saturate=FORMATS[setup.accumulator].is_integer).codes
    words = inputs_for(setup, 1)
    return carrying(setup.form, p), Inputs(
        words.quant, words.slope, initial if setup.fields.row_max_init else None
    )


def _winners(first: int, setup: Setup, _: Stream) -> Data:
    """Row r has the winner of each group at place first + r, and that of the row in each group by turns."""
    m, n = setup.form.m, setup.form.n
    width = GROUP_WIDTHS[setup.fields.group_code] or n
    values, groups = np.ones((m, n)), n // width
    for row, group in product(range(m), range(groups)):
        values[row, group * width + (first + row) % width] = (
            2 + 2 * row + (row // width + row + group) % groups
        )
    return _data(setup, values)


def _winner_recipes(rules: PostRules) -> Iterator[PostRecipe]:
    for mode, accumulator in _plainest(rules):
        for row, code in ((True, 0), (True, 1), (False, 2)):
            setup = carried(rules, enabled(PostFields(mode), row, False, code), accumulator, 32, 32, ALIGNED)
            yield PostRecipe(setup, "winner", _NOTES["winner"], partial(_winners, 0))
    for code in _CODES[2:]:
        for first in range(0, GROUP_WIDTHS[code], 32):
            mode, accumulator = spread(_plainest(rules), code, first)
            fields = enabled(PostFields(mode), True, False, code)
            setup = carried(rules, fields, accumulator, 32, 2 * GROUP_WIDTHS[code], ALIGNED)
            yield PostRecipe(setup, "winner", _NOTES["winner"], partial(_winners, first), str(first))


def _slopes(setup: Setup, _: Stream) -> Data:
    """The last row is negative, so that padding read as zero would win."""
    n, number = setup.form.n, FORMATS[setup.type_of(Destination.ROW_MAX)]
    # Steps of BF16's last place, which every type can tell apart.
    rising = (128 + np.arange(n) % 128) * 2.0 ** (np.arange(n) // 128)
    values = np.array([rising, rising[::-1], -rising[::-1] if number.signed else rising + 2**31])
    return _data(setup, values, round_to(number, [[30000], [1], [0]]).codes)


def _group_recipes(rules: PostRules) -> Iterator[PostRecipe]:
    for code in _CODES:
        width = GROUP_WIDTHS[code]
        sizes = [1, width - 1, width, width + 1, 2 * width - 1, 2 * width + 3, 3 * width + 2]
        for n in sizes + ([8 * width - 3, 5 * width, 32 * width] if code == 1 else []):
            for mode, accumulator in _plainest(rules) if code == 1 else [spread(_plainest(rules), code, n)]:
                row, init = spread([(False, False), (True, False), (True, True)], code, n, accumulator, mode)
                setup = carried(rules, enabled(PostFields(mode), row, init, code), accumulator, 3, n)
                layout = spread((None, Layout.CUBE_M32), code, n, mode)
                yield PostRecipe(
                    replace(setup, form=replace(setup.form, layout=layout)),
                    "slopes",
                    _NOTES["slopes"],
                    _slopes,
                )


def _signs(setup: Setup, rng: Stream) -> Data:
    shape, number = (setup.form.m, setup.form.n), FORMATS[setup.type_of(Destination.ROW_MAX)]
    sizes = rng.integers(1, 255, (shape[0], shape[1] + 1)).astype(np.float64)
    if number.is_integer:
        sizes += rng.choice((1, 3)) * 2**29  # differences that FP32 loses
    signs = np.where(np.arange(shape[0])[:, None] % 2, rng.signs(sizes.shape), -1)
    values = sizes * signs if number.signed else sizes + 2**31 * (signs < 0)
    values[::3, -1] += np.sign(values[::3, -1]) * rng.integers(0, 255, values[::3, -1].shape)
    return _data(setup, values[:, :-1], round_to(number, values[:, -1:]).codes)


def _special_values(number: Format) -> list[float]:
    if number.is_integer:
        return [number.lowest, number.lowest + 1, number.largest, 0, -1 if number.signed else 2**31]
    return [0.0, -0.0, np.nan, -np.inf, np.inf, -number.smallest, -2.0]


def _nans(number: Format) -> tuple[int, int, int]:
    """A quiet NaN with a payload, a negative quiet one and a signalling one."""
    quiet = int(round_to(number, [np.nan]).codes[0])
    return quiet + 1, quiet | 1 << number.bits - 1, (quiet ^ 1 << number.precision - 2) + 1


def _specials(part: int, setup: Setup, _: Stream) -> Data:
    """Every ordered pair of special values in a row, and every one of them as RowMaxIn."""
    m, n, number = setup.form.m, setup.form.n, FORMATS[setup.type_of(Destination.ROW_MAX)]
    specials = _special_values(number)
    pairs = np.resize(np.roll(list(product(specials, repeat=2)), -part * m, axis=0), (m, 2))
    initial = round_to(number, specials).codes
    if not number.is_integer:
        initial = np.r_[initial, _nans(number)[:2]].astype(number.code_dtype)
    values = np.where(np.arange(n) % 8 < 1 + np.arange(m)[:, None] % 7, pairs[:, :1], pairs[:, 1:])
    return _data(setup, values, np.resize(np.roll(initial, part + n), (m, 1)))


def _against_initial(value: float, setup: Setup, _: Stream) -> Data:
    """Rows of one special value, each against another RowMaxIn."""
    number = FORMATS[setup.type_of(Destination.ROW_MAX)]
    initial = [
        *round_to(number, _special_values(number)).codes,
        *([] if number.is_integer else _nans(number)),
    ]
    values = np.full((setup.form.m, setup.form.n), value)
    return _data(setup, values, np.resize(np.array(initial, number.code_dtype), (setup.form.m, 1)))


def _values_of(
    rules: PostRules, mode: QuantMode, accumulator: DataType, max_abs: bool
) -> Iterator[PostRecipe]:
    def recipe(tag: str, make: Make, maxima: _Maxima, shape: tuple[int, ...], part: str = "") -> PostRecipe:
        setup = carried(rules, enabled(PostFields(mode), *maxima, max_abs), accumulator, *shape)
        return PostRecipe(setup, tag, _NOTES[tag], make, part)

    number = FORMATS[rules.maxima_type(MODES[mode], accumulator)]
    for maxima, shape in product((_ROW, _ROW_IN, _GROUP, _ALL), ((ALIGNED,) * 3, (7, 1), (5, 9))):
        yield recipe("signs", _signs, maxima, shape)
    for part in (0, 1):
        for maxima, size in ((_BOTH, (32, 1, 1)), (_BOTH, (32, 9, 1)), (_ALL, (32, ALIGNED, ALIGNED))):
            yield recipe("specials", partial(_specials, part), maxima, size, str(part))
    for place, value in enumerate(_special_values(number)):
        yield recipe("specials", partial(_against_initial, value), _ROW_IN, (10, 1 + place % 2), f"in{place}")
    for name, maxima, make in _lone_makers(number):
        yield recipe("lone", make, maxima, (2, 9), name)


def _value_recipes(rules: PostRules) -> Iterator[PostRecipe]:
    for (mode, accumulator), max_abs in product(_plainest(rules), (False, True)):
        yield from _values_of(rules, mode, accumulator, max_abs)
    yield from _added_recipes(rules)


def _lone(value: float, column: int, initial: int, setup: Setup, _: Stream) -> Data:
    values = np.ones((setup.form.m, setup.form.n))
    values[-1, column] = value
    dtype = FORMATS[setup.type_of(Destination.ROW_MAX)].code_dtype
    return _data(setup, values, np.array([[0], [initial]], dtype))


def _lone_makers(number: Format) -> Iterator[tuple[str, _Maxima, Make]]:
    if number.is_integer:
        sign_bit = number.lowest or 2**31
        yield "sign-bit-row", _ROW, partial(_lone, sign_bit, 4, 0)
        yield "sign-bit-group", _GROUP, partial(_lone, sign_bit, 0, 0)
        yield "sign-bit-alone", _GROUP, partial(_lone, sign_bit, 8, 0)
        yield "sign-bit-in", _ROW_IN, partial(_lone, 1, 0, 2**31)
        yield "above-sign-bit", _BOTH, partial(_lone, sign_bit + 1, 3, 0)
    else:
        quiet, _, signalling = _nans(number)
        yield "nan", _BOTH, partial(_lone, np.nan, 2, 0)
        yield "quiet-in", _ROW_IN, partial(_lone, 1, 0, quiet)
        yield "signalling-in", _ROW_IN, partial(_lone, 1, 0, signalling)


def _after_inexact(value: float, initial: int, setup: Setup, _: Stream) -> Data:
    """Every element raises NX and nothing else."""
    values = np.full((setup.form.m, setup.form.n), 4097.0)
    values[0, 0] = value
    operands, inputs = _data(
        setup, values, np.array([[initial], [0]], FORMATS[setup.type_of(Destination.ROW_MAX)].code_dtype)
    )
    return operands, Inputs(inputs_for(setup, 2.0**-20).quant, None, inputs.row_max_in)


def _added_recipes(rules: PostRules) -> Iterator[PostRecipe]:
    def recipe(mode: QuantMode, maxima: _Maxima, max_abs: bool, value: float, initial: int) -> PostRecipe:
        setup = carried(rules, enabled(PostFields(mode), *maxima, max_abs), MODES[mode].accumulators[0], 2, 9)
        return PostRecipe(setup, "added", _NOTES["added"], partial(_after_inexact, value, initial))

    signalling = _nans(FORMATS[rules.maxima_type(MODES[QuantMode.F322F16], DataType.FP32)])[2]
    for maxima, max_abs in product((_ROW_IN, _ALL), (False, True)):
        yield recipe(QuantMode.F322F16, maxima, max_abs, 4097, signalling)
    if DataType.S32 in rules.maxima_types:
        yield from (recipe(QuantMode.DEQS16, maxima, True, -(2**31), 0) for maxima in (_ROW, _GROUP))
        yield recipe(QuantMode.DEQS16, _ALL, True, 4097, 2**31)


def _source(setup: Setup, rng: Stream) -> Data:
    """The last rows hold what Sat and ReLU change most."""
    number = FORMATS[setup.accumulator]
    values = rng.integers(-30000 if number.signed else 0, 30000, (setup.form.m, setup.form.n)).astype(
        np.float64
    )
    values[-1] = -np.abs(values[-1]) if number.signed else values[-1]
    if not number.is_integer:
        values[-1, 1], values[-2, -1] = np.nan, np.inf
    p = round_to(number, values).codes
    return carrying(setup.form, p), fitted_inputs(setup, p, rng)


def _source_recipes(rules: PostRules) -> Iterator[PostRecipe]:
    for mode, accumulator in _pairs(rules):
        rule = MODES[mode]
        for relu in range(4) if rule.result is None or rules.maxima_of_d else (0, 1 + mode % 3):
            key = mode, accumulator, relu
            fields = PostFields(
                mode, relu, rounding=spread(rule.rmodes, *key), saturate=rule.sats[-(relu % 2)]
            )
            fields = enabled(fields, True, spread((False, True), "in", *key), 1, relu == 2)
            yield PostRecipe(carried(rules, fields, accumulator, 4, 13), "source", _NOTES["source"], _source)


GROUPS = {
    "winners": _winner_recipes,
    "groups": _group_recipes,
    "values": _value_recipes,
    "modes": _source_recipes,
}
