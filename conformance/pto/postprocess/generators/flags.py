"""Vectors in which one element alone raises flags, or nearly does, among zeros that raise none."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import permutations, product

import numpy as np
from msgspec.structs import replace

from ....numerics.formats import FP32, Format
from ....numerics.rng import Stream, spread
from ....product.datatypes import FORMATS
from ...spec.messages import DataType, Role
from ...spec.rules import Placement
from ..cases.setup import Setup
from ..cases.sums import carrying
from ..messages import PostFields, QuantMode, ReluMode, StatusFlag
from ..rules.checks import RAW_D
from ..rules.modes import MODES, PAIRS, ModeRule, Parameter, PostRules
from .aiming import aimed, exponent_for, inputs_for, next_above
from .elements import FP32_TIE_SCALE
from .recipe import ALIGNED, Data, PostRecipe, carried, plain_data, plain_inputs

_LONE = "One element alone decides the flags; the others are zero."
_PAIR = "Two elements raise different flags, and the later must not clear those of the earlier."
_STICKY = "Flags that were set stay set, and no others are added."
_CSCALE = "CScale raises UF and NX where its division is inexact, and nothing else."
_AWKWARD = 1.25 * (1 + 2.0**-23)
"""An FP32 number times 1.25, which no format holds."""


@dataclass(frozen=True)
class Lone:
    y: float
    """The element times its multiplier."""
    significand: float = 1
    offset: int = 0
    at_limit: bool = False
    """Sat matters."""
    every_rounding: bool = False
    relu: int = 0


def _float_elements(number: Format, accumulator: DataType) -> dict[str, Lone]:
    gap = float(next_above(number, [number.largest])[0]) - number.largest
    near = (
        Lone(number.largest + gap / 2, FP32_TIE_SCALE) if number is FP32 else Lone(number.largest + gap / 4)
    )
    found = {
        "exact": Lone(-1.5),
        "inexact": Lone(_AWKWARD, 1.25),
        "largest": Lone(-number.largest),
        "near-overflow": Lone(near.y, near.significand, every_rounding=True),
        "overflow": Lone(-2 * (number.largest + gap), at_limit=True),
    }
    if accumulator is DataType.FP32 or number.min_normal > FP32.min_normal:
        found |= {
            "exact-subnormal": Lone(2 * number.smallest),
            "inexact-subnormal": Lone(-1.25 * number.smallest),
            "inexact-top-subnormal": Lone(number.min_normal / 2 * _AWKWARD, 1.25),
            "nearly-normal": Lone(number.min_normal * (1 - 2.0**-24)),
            "inexact-least-normal": Lone(number.min_normal * _AWKWARD, 1.25),
            "vanishing": Lone(number.smallest / 8),
        }
    return found


def _integer_elements(number: Format, rule: ModeRule) -> dict[str, Lone]:
    found = {
        "exact": Lone(-3),
        "inexact": Lone(-2.25),
        "lowest": Lone(number.lowest),
        "largest": Lone(number.largest),
        "near-overflow": Lone(number.largest + 0.25, every_rounding=True),
        "above": Lone(number.largest + 1, at_limit=True),
        "below": Lone(number.lowest - 1, at_limit=True),
    }
    if rule.offset_bits:
        # With these offsets the zeros around the element stay within D's range.
        half = 2 ** (rule.offset_bits - 1)
        found |= {
            "offset-overflows": Lone(number.largest, offset=1),
            "offset-rescues": Lone(number.largest + 1, offset=-1),
            "at-the-clamp": Lone(half - 1, offset=int(number.lowest)),
            "clamped-only": Lone(half, offset=int(number.lowest), at_limit=True),
        }
    return found


def _lone_elements(rule: ModeRule, accumulator: DataType) -> dict[str, Lone]:
    number = FORMATS[rule.result_type(accumulator)]
    found = _integer_elements(number, rule) if number.is_integer else _float_elements(number, accumulator)
    if rule.result is None:
        # NoQuant rounds only what a slope multiplies.
        found = {
            name: Lone(-abs(lone.y) if number.signed else 1, lone.significand, relu=ReluMode.SLOPE)
            for name, lone in found.items()
            if number.signed or name == "exact"
        }
    if accumulator is DataType.FP32:
        found |= {name: Lone(float(name), at_limit=True) for name in ("inf", "-inf", "nan")}
        found["rectified-inf"] = Lone(-np.inf, relu=ReluMode.RELU)
    if rule.parameter is Parameter.SCALE:
        found["rectified"] = Lone(-2.25 * number.largest, relu=ReluMode.RELU)
    return found


def _lone(lone: Lone, setup: Setup, rng: Stream) -> Data:
    targets = np.zeros((setup.form.m, setup.form.n))
    targets.flat[rng.integer(0, targets.size - 1)] = lone.y
    scale = lone.significand * 2.0 ** exponent_for(setup.accumulator, lone.y if np.isfinite(lone.y) else 1)
    return aimed(setup, inputs_for(setup, scale, lone.offset, scale), targets)


def _lone_recipes(rules: PostRules, accumulators: tuple[DataType, ...]) -> Iterator[PostRecipe]:
    for mode, accumulator in PAIRS:
        rule = MODES[mode]
        for name, lone in _lone_elements(rule, accumulator).items() if accumulator in accumulators else ():
            key = mode, name
            shape = spread([(2, 3, 1), (3, 9, 1), (1, 1, 1), (ALIGNED,) * 3], *key)
            rmodes = rule.rmodes[1:] if lone.every_rounding and not rule.per_column else ()
            for rmode in rmodes or (spread(rule.rmodes, "rmode", *key),):
                for saturate in rule.sats if lone.at_limit else (spread(rule.sats, rmode, *key),):
                    fields = PostFields(mode, lone.relu, rounding=rmode, saturate=saturate)
                    setup = carried(rules, fields, accumulator, *shape)
                    yield PostRecipe(setup, "lone", _LONE, partial(_lone, lone), name)


def _in_turn(values: tuple[float, ...], setup: Setup, _: Stream) -> Data:
    return aimed(setup, inputs_for(setup, 1), np.array([values]))


def _pair_recipes(rules: PostRules) -> Iterator[PostRecipe]:
    for mode in map(QuantMode, (24, 25, 26, 32)):
        least = FORMATS[MODES[mode].result_type(DataType.FP32)].smallest
        values = {"tiny": 1.25 * least, "overflow": 1e6, "inf": np.inf, "nan": np.nan}
        for saturate, names in product((False, True), permutations(values, 2)):
            setup = carried(rules, PostFields(mode, saturate=saturate), DataType.FP32, 1, 2)
            make = partial(_in_turn, tuple(values[name] for name in names))
            yield PostRecipe(setup, "pair", _PAIR, make, "-".join(names))


def _on_one_pe(pe: int, setup: Setup, _: Stream) -> Data:
    targets = np.zeros((setup.form.m, setup.form.n))
    targets[setup.form.pe_rows[pe][-1], -1] = 1e6
    return aimed(setup, inputs_for(setup, 1), targets)


def _cscaled(code: int, exponent: int, setup: Setup, _: Stream) -> Data:
    c = np.zeros((setup.form.m, setup.form.n), np.uint32)
    c[-1, 1] = code
    exponents = np.full((setup.form.m, 1), exponent, np.uint8)
    return carrying(setup.form, c) | {Role.C_SCALE: exponents}, plain_inputs(setup)


def _register_recipes(rules: PostRules) -> Iterator[PostRecipe]:
    """What concerns the register of flags, not any one mode."""
    base = carried(rules, PostFields(QuantMode.F322F16), DataType.FP32, 2, 3)
    for flags in (*StatusFlag, ~StatusFlag(0)):
        for name, y in (("exact", 1), ("inexact", _AWKWARD), ("overflow", 1e6)):
            yield PostRecipe(
                replace(base, flags=int(flags)), "sticky", _STICKY, partial(_lone, Lone(y)), name
            )
    for fields in (PostFields(), PostFields(6), PostFields(QuantMode.REQ8)):
        setup = replace(base, fields=fields, flags=0x1F)
        yield PostRecipe(setup, "sticky", _STICKY, plain_data, "all")
    yield from _pair_recipes(rules)
    cooperative = replace(base, form=replace(base.form, m=64, n=2, k=2, placement=Placement.SHARED_B))
    for pe in range(4):
        yield PostRecipe(cooperative, "lone", _LONE, partial(_on_one_pe, pe), f"pe{pe}")
    raw = [(QuantMode.NoQuant, RAW_D)] if rules.revision.cctrl else []
    for mode, cctrl in ((QuantMode.NoQuant, 0), (QuantMode.F322BF16, 0), *raw):
        setup = replace(base, fields=PostFields(mode), form=replace(base.form, cscale=True, cctrl=cctrl))
        for name, code, exponent in (
            ("exact", 0x3F800001, 100),
            ("exact-subnormal", 0x3F800000, 130),
            ("inexact", 0x3F800001, 130),
            ("up-to-normal", 0x00FFFFFF, 1),
            ("vanishing", 0x3F800000, 255),
            ("inf", 0xFF800000, 255),
            ("nan", 0x7FC00000, 200),
        ):
            yield PostRecipe(setup, "cscale", _CSCALE, partial(_cscaled, code, exponent), name)


GROUPS = {
    "float": lambda rules: _lone_recipes(rules, (DataType.FP32,)),
    "integer": lambda rules: _lone_recipes(rules, (DataType.S32, DataType.U32)),
    "register": _register_recipes,
}
