"""The values at which converting one element goes wrong, for each mode and rounding."""

from collections.abc import Iterator
from functools import partial
from itertools import product

import numpy as np
from msgspec.structs import replace
from numpy.typing import ArrayLike

from ....numerics.formats import FP32, Format, Values
from ....numerics.rng import Stream, spread
from ....product.datatypes import FORMATS
from ...matmul.generators.data import exponent_of
from ...spec.messages import DataType
from ..cases.setup import Setup
from ..cases.sums import carrying
from ..messages import PostFields, QuantMode, ReluMode
from ..rules.modes import MODES, Parameter, PostRules
from ..rules.result import Destination, Inputs
from .aiming import aimed, exponent_for, inputs_for, next_above, values_and_ties
from .recipe import ALIGNED, Data, Make, PostRecipe, carried

NOTES = {
    "ties": "Values of D, the ties between them, and P's nearest neighbours on both sides of each.",
    "codes": "Every code of D, and every tie between two of them.",
    "product-first": "Products so close to a tie, or to a value of D, that rounding to FP32 lands on it.",
    "limits": "Both sides of every overflow and clamp, with the offset at zero and at its limits.",
    "subnormal": "Both sides of zero, of the subnormals and of the smallest normal.",
    "specials": "Both zeros, both infinities and NaN, which take no offset.",
    "extremes": "The largest and smallest P with the largest and smallest scale.",
    "zero-slope": "A slope of zero gives +0, even for −∞.",
}
FP32_TIE_SCALE = 31 / 16
"""31 divides 2^25 − 1, so with this an FP32 P can land on the tie above FP32's largest value."""
_OFFSETS = ("zero", "lowest", "highest", "odd")
_SCALES = {"least": FP32.min_normal, "one": 1.0, "most": FP32.largest}


def _number(setup: Setup) -> Format:
    return FORMATS[setup.type_of(Destination.D)]


def _offset(setup: Setup, name: str) -> int:
    half = (1 << setup.rule.offset_bits) // 2
    return {"zero": 0, "lowest": -half, "highest": half - 1, "odd": -3}[name] if half else 0


def _inputs(
    setup: Setup, top: float, significands: ArrayLike, offset: ArrayLike, exponent: int | None
) -> Inputs:
    """Parameters under which P reaches `top`. Neighbouring columns differ, and so do scale and slope."""
    if setup.rule.parameter is Parameter.SHIFT:
        return inputs_for(setup, 2.0 ** -(1 + (np.arange(16) + (exponent or 0)) % 16), slope=0.25)
    scale = (
        np.resize(significands, 48) * np.resize([1, 4, 2], 48) * 2.0 ** exponent_for(setup.accumulator, top)
    )
    return inputs_for(setup, scale, offset, np.roll(scale, 5) * 8)


def _filled(setup: Setup, inputs: Inputs, targets: Values, steps: ArrayLike) -> Data:
    """Every target with every step, as often as P has room for."""
    shape = setup.form.m, setup.form.n
    moves = np.broadcast_to(steps, (len(targets), np.shape(steps)[-1]))
    return aimed(setup, inputs, np.resize(np.repeat(targets, moves.shape[1]), shape), np.resize(moves, shape))


def _sizes(setup: Setup, rng: Stream, count: int) -> Values:
    """Sizes all over D's range, as far as one scale lets P reach, and some from which rounding carries."""
    number = _number(setup)
    if number.is_integer:
        top = min(number.largest, 2**20)
        return np.array([0, 1, 2, *rng.integers(0, int(top), (count - 3,))], np.float64)
    low, high = max(exponent_of(number.min_normal), -40), min(exponent_of(number.largest) - 1, 40)
    if setup.accumulator is not DataType.FP32:
        low, high = 0, 12
    significands = np.r_[2 - 2.0**-30, 1, 1 + rng.uniform((count - 2,))]
    return np.ldexp(significands, rng.integers(low, high, (count,)).astype(np.int32))


def _ties(setup: Setup, rng: Stream, distance: int | None = None) -> Data:
    targets = values_and_ties(_number(setup), _sizes(setup, rng, 16))
    # A far step sets a single bit, which a backend that keeps too few for rounding loses.
    far = rng.signs(targets.shape) << rng.integers(1, 10, targets.shape)
    steps = np.column_stack([np.tile([-1, 0, 1], (len(targets), 1)), far])
    # With a power of two for a scale, FP32 has nothing to round.
    significand = 1.5 if _number(setup) is FP32 else 1
    inputs = _inputs(setup, np.abs(targets).max(), significand, [-3, 2, 0, 1, -1], distance)
    return _filled(setup, inputs, targets, steps)


def _codes(setup: Setup, _: Stream) -> Data:
    number = _number(setup)
    values = number.decode(number.all_codes)
    targets = values_and_ties(number, np.unique(np.abs(values[np.isfinite(values)])))
    inputs = _inputs(setup, number.largest * 2, 1, 0, None)
    return _filled(setup, inputs, targets, [0] if number.is_integer else [-1, 0, 1])


def _product_first(setup: Setup, rng: Stream) -> Data:
    targets = values_and_ties(_number(setup), _sizes(setup, rng, 64))
    significands = 1 + (2 * rng.integers(0, 511, (48,)) + 1) / 1024
    return _filled(setup, _inputs(setup, np.abs(targets).max(), significands, [1, -2, 0], None), targets, [0])


def _float_limits(setup: Setup, _: Stream, significand: float = 1) -> Data:
    number = _number(setup)
    beyond = float(next_above(number, [number.largest])[0])
    targets = values_and_ties(number, [np.nextafter(number.largest, 0), number.largest, beyond, 2 * beyond])
    return _filled(setup, _inputs(setup, 4 * beyond, significand, 0, None), targets, [-1, 0, 1, -64, 64])


def _integer_limits(
    setup: Setup, _: Stream, offsets: tuple[str, ...] = _OFFSETS, distance: int | None = None
) -> Data:
    number, shape = _number(setup), (setup.form.m, setup.form.n)
    offset = np.array([_offset(setup, name) for name in offsets])
    half = 2 ** (setup.rule.offset_bits - 1) if setup.rule.offset_bits else number.largest + 1
    # D's range ends where the offset puts it; the clamp before the offset does not move.
    edges = np.array(
        [number.lowest - offset, number.largest - offset, 0 * offset - half, 0 * offset + half - 1]
    )
    grid = np.array(list(product(range(len(edges)), (-1, -0.5, 0, 0.5, 1), (-1, 0, 1))))
    targets = edges[grid[:, 0].astype(int)] + grid[:, 1:2]
    steps = np.repeat(grid[:, 2].astype(np.int64), len(offset))
    inputs = _inputs(setup, 4 * half, 1, offset, distance)
    return aimed(setup, inputs, np.resize(targets, shape), np.resize(steps, shape))


def _subnormal(setup: Setup, rng: Stream) -> Data:
    number = _number(setup)
    edges = [0, number.smallest, 2 * number.smallest, np.nextafter(number.min_normal, 0), number.min_normal]
    targets = values_and_ties(number, np.r_[edges, rng.uniform((7,)) * number.min_normal])
    targets = np.r_[targets, np.array([1, -1, 3, -3]) * number.smallest / 4]
    significands = [1, 1.5] if number is FP32 and setup.rule.per_column else 1
    return _filled(setup, _inputs(setup, 2 * number.min_normal, significands, 0, None), targets, [-1, 0, 1])


def _specials(setup: Setup, _: Stream, slope: ArrayLike = (0.375, 3)) -> Data:
    """Each has a row to itself, so that the two zeros both come through the sum."""
    column = np.resize([0.0, -0.0, np.inf, -np.inf, np.nan, 1.25, -2.75], (setup.form.m, 1))
    inputs = inputs_for(setup, [1.5, 0.75, 2], [5, -2, 0], slope)
    return aimed(setup, inputs, np.repeat(column, setup.form.n, axis=1))


def _extremes(setup: Setup, _: Stream, scales: tuple[str, ...]) -> Data:
    number = FORMATS[setup.accumulator]
    sizes = [1, 3, 2**15, 2**16 + 256, 2**24 + 1, 2**31 - 128, 2**31, number.largest]
    if not number.is_integer:
        sizes += [2**32, 2**63, 2**64, 2**100, number.smallest, number.min_normal, number.min_normal * 0.75]
    values = np.resize([*sizes, *(-size for size in sizes), 0], (setup.form.m, setup.form.n))
    chosen = [_SCALES[name] for name in scales]
    inputs = inputs_for(setup, chosen, [1, -1], chosen[::-1] if setup.quant_count else chosen)
    return carrying(setup.form, number.nearest(values.astype(np.float64))), inputs


def families(setup: Setup) -> Iterator[tuple[str, str, Make, bool]]:
    """Each family that the mode has, with its part, and whether Sat changes much in it."""
    rule, number, floating = setup.rule, _number(setup), setup.accumulator is DataType.FP32
    if rule.parameter is Parameter.SHIFT:
        for distance in range(1 if rule.per_column else 16):
            yield "ties", str(distance + 1), partial(_ties, distance=distance), False
            yield "limits", str(distance + 1), partial(_integer_limits, distance=distance), False
    else:
        yield "ties", "", _ties, False
    if rule.parameter is Parameter.SCALE or setup.slope_count:
        yield "product-first", "", _product_first, False
    if number.bits <= 8:
        yield "codes", "", _codes, False
    if not number.is_integer:
        yield "limits", "", _float_limits, True
        if number is FP32:
            yield "limits", "tie", partial(_float_limits, significand=FP32_TIE_SCALE), True
        if floating or number.min_normal > FP32.min_normal:
            yield "subnormal", "", _subnormal, False
    elif rule.offset_bits and not rule.per_column:
        for name in _OFFSETS[:3]:
            yield "limits", name, partial(_integer_limits, offsets=(name,)), name == "zero"
    elif rule.parameter is not Parameter.SHIFT:
        yield "limits", "", _integer_limits, True
    if floating:
        yield "specials", "", _specials, True


def _sized(setup: Setup, tag: str) -> Setup:
    n = ALIGNED
    if tag == "codes":
        n *= {4: 1, 8: 3}[_number(setup).bits] * (1 if _number(setup).is_integer else 2)
    return replace(setup, form=replace(setup.form, n=n))


def recipes(mode: QuantMode, rules: PostRules) -> Iterator[PostRecipe]:
    rule = MODES[mode]

    def base(accumulator: DataType, relu: int, rmode: int, saturate: bool) -> Setup:
        fields = PostFields(mode, relu, rounding=rmode, saturate=saturate)
        return carried(rules, fields, accumulator, ALIGNED, ALIGNED, ALIGNED)

    for accumulator in rule.accumulators:
        # NoQuant rounds only what a slope multiplies.
        relus = (0,) if rule.result else (0, 2, 3)
        for relu, rmode in product(relus, rule.rmodes):
            for tag, part, make, with_both in families(base(accumulator, relu, rmode, False)):
                chosen = rule.sats[(rmode + len(tag + part)) % len(rule.sats)]
                for saturate in rule.sats if with_both or rule.fixed else (chosen,):
                    yield PostRecipe(
                        _sized(base(accumulator, relu, rmode, saturate), tag), tag, NOTES[tag], make, part
                    )
            together = rule.per_column or not (rule.parameter is not Parameter.NONE or relu)
            for scales in [tuple(_SCALES)] if together else [(name,) for name in _SCALES]:
                for saturate in rule.sats if not rmode else (spread(rule.sats, mode, rmode, scales),):
                    if not rmode or scales != ("one",):
                        make = partial(_extremes, scales=scales)
                        setup = base(accumulator, relu, rmode, saturate)
                        yield PostRecipe(
                            setup, "extremes", NOTES["extremes"], make, "" if together else scales[0]
                        )
        for relu in list(ReluMode)[1:]:
            makers: dict[str, Make] = {"ties": _ties, "extremes": partial(_extremes, scales=("one",))}
            if relu is not ReluMode.RELU and rule.parameter is not Parameter.SHIFT:
                makers["product-first"] = _product_first
                makers["zero-slope"] = partial(_specials, slope=(0, 0.5, 0))
            if accumulator is DataType.FP32:
                makers["specials"] = _specials
            for tag, make in makers.items():
                key = mode, relu, tag
                setup = base(accumulator, relu, spread(rule.rmodes, *key), spread(rule.sats, "sat", *key))
                yield PostRecipe(setup, tag, NOTES[tag], make, "relu")


SWEPT = (1, 5, 16, 19, 32, 34)
"""The modes whose P can reach every code of a 16-bit D, a tile at a time."""
_SWEEP_SIZES = 4096


def _sweep(first: int, setup: Setup, _: Stream) -> Data:
    number = _number(setup)
    sizes = number.decode(np.arange(first, first + _SWEEP_SIZES, dtype=np.uint16))
    targets = values_and_ties(number, sizes[np.isfinite(sizes)])
    return _filled(setup, _inputs(setup, 2 * np.abs(targets).max(), 1, 0, None), targets, [0])


def sweep_recipes(mode: QuantMode, rules: PostRules) -> Iterator[PostRecipe]:
    rule = MODES[mode]
    for rmode, first in product(rule.rmodes[1:] or rule.rmodes, range(0, 2**15, _SWEEP_SIZES)):
        setup = carried(rules, PostFields(mode, rounding=rmode), rule.accumulators[0], 32, 512)
        yield PostRecipe(setup, "codes", NOTES["codes"], partial(_sweep, first), f"{first:04X}")
