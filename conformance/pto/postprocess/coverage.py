"""What the vectors must cover, and what each one covers, read from its fields and its data."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from ...numerics.formats import FP32, Values
from ...numerics.rounding import Rounding, round_to
from ...product.datatypes import FORMATS
from ..spec.messages import DataType, Function, Layout
from ..spec.rules import FUNCTIONS, Placement
from .cases.case import PostCase
from .cases.defects import DEFECTS
from .messages import QuantMode, ReluMode, RMode
from .rules import words
from .rules.elements import NV, NX, OF, UF
from .rules.modes import ACCUMULATORS, GROUP_WIDTHS, MODES, PAIRS, ModeRule, Parameter, PostRules, group_width
from .rules.result import Destination
from .wording.failures import flags_text

_BOTH = (0, 1)
_MODE = "mode × accumulator"
_RELU = "ReluMode"
_GROUP = "GroupNCode × GroupMaxEn"
_ENABLES = "GroupNCode × the four enables"
_CONTROLS = "mode × RMode × Sat"
_DEFECT = "defect"
_STRAY = "word × stray bit"
_VALUES = "mode × RMode × kind of value"
_ACTIVATION = "mode × ReluMode, on a negative element"
_CODES = "mode × code of an 8- or 4-bit D"
_LONE = "mode × the flags of the only element that raises any"
_WINNER = "group width × place of the winner"
_SHORT = "group width, with a short last group"
_WHOLE = "function × placement, at 16 columns or more"
_CELLS = "type × layout of D, over several cells"
_CCTRL = "function × CCTRL"


def _name(*parts: object) -> str:
    return " ".join(str(int(part)) if isinstance(part, int) else str(part) for part in parts)


def _product_first_differs(y: Values, dtype: DataType, rounding: Rounding) -> bool:
    number = FORMATS[dtype]
    first = round_to(number, round_to(FP32, y).unbounded, rounding).unbounded
    return bool((first != round_to(number, y, rounding).unbounded).any())


def value_kinds(case: PostCase) -> set[str]:
    """What is special in P, or in P times its multiplier."""
    setup, elements = case.setup, case.result.elements
    dtype, x = setup.type_of(Destination.D), FORMATS[setup.accumulator].decode(case.p)
    number, finite = FORMATS[dtype], np.isfinite(elements.exact)
    y = np.where(finite, elements.exact, 0.0)
    low, high = (
        round_to(number, y, way).unbounded for way in (Rounding.TOWARD_NEGATIVE, Rounding.TOWARD_POSITIVE)
    )
    overflow, inexact = finite & (elements.flags & OF != 0), low != high
    kinds = {
        "a NaN": np.isnan(x),
        "+∞": x == np.inf,
        "−∞": x == -np.inf,
        "−0": (x == 0) & np.signbit(x),
        "a positive tie": inexact & (y - low == high - y) & (y > 0),
        "a negative tie": inexact & (y - low == high - y) & (y < 0),
        "a value just below a tie": inexact & (y - low < high - y) & (y - low > 0.49 * (high - low)),
        "a value just above a tie": inexact & (y - low > high - y) & (y - low < 0.51 * (high - low)),
        "overflow upward": overflow & (y > 0),
        "overflow downward": overflow & (y < 0),
        "the largest value": finite & ~overflow & (number.decode(elements.codes) == number.largest),
        "an inexact subnormal": elements.flags & UF != 0,
    }
    found = {name for name, where in kinds.items() if where.any()}
    if _product_first_differs(y, dtype, setup.rule.rounding(setup.fields.rounding)):
        found.add("a product that FP32 rounds differently")
    if (quant := case.row_inputs.quant) is not None and (bits := setup.rule.offset_bits):
        limits = {"the lowest offset": -(2 ** (bits - 1)), "the highest offset": 2 ** (bits - 1) - 1}
        found |= {name for name, limit in limits.items() if (words.offsets(setup.rule, quant) == limit).any()}
    return found


def _wanted_kinds(rule: ModeRule, rmode: RMode) -> Iterator[str]:
    number = FORMATS[rule.result_type(rule.accumulators[0])]
    yield from (
        "a positive tie",
        "a negative tie",
        "overflow upward",
        "overflow downward",
        "the largest value",
    )
    yield from ("a value just below a tie", "a value just above a tie")
    if rule.accumulator is DataType.FP32:
        yield from ("a NaN", "+∞", "−∞", "−0")
    if not number.is_integer and (rule.accumulator is DataType.FP32 or number.min_normal > FP32.min_normal):
        yield "an inexact subnormal"
    if rule.parameter is Parameter.SCALE and (number is not FP32 or rmode > RMode.RNE):
        yield "a product that FP32 rounds differently"
    if rule.offset_bits:
        yield from ("the lowest offset", "the highest offset")


def _lone_flags(rule: ModeRule) -> list[int]:
    kinds = set(_wanted_kinds(rule, RMode.DEFAULT))
    if rule.parameter is Parameter.SHIFT:
        return [OF | NX]
    invalid = rule.offset_bits and "a NaN" in kinds
    return [NX, OF | NX, *([UF | NX] if "an inexact subnormal" in kinds else []), *([NV] if invalid else [])]


def _word_kind(rule: ModeRule) -> str:
    return f"{rule.parameter.value}{rule.offset_bits or ''}"


def bins(rules: PostRules) -> dict[str, frozenset[str]]:
    converting = {mode: rule for mode, rule in MODES.items() if rule.result}
    narrow = {mode: FORMATS[rule.result] for mode, rule in MODES.items() if rule.result}
    rows = {
        _MODE: product(range(64), ACCUMULATORS),
        _RELU: product(range(8)),
        _GROUP: product(range(16), _BOTH),
        _ENABLES: product(range(len(GROUP_WIDTHS)), *[_BOTH] * 4),
        _CONTROLS: product(QuantMode, RMode, _BOTH),
        _CCTRL: product(Function, range(4 if rules.revision.cctrl else 1)),
        _DEFECT: [(name,) for name in DEFECTS if rules.maxima_of_d or name != "row-max-in-other-cells"],
        _STRAY: [
            *product(["slope"], range(19, 64)),
            *(
                (_word_kind(rule), bit)
                for rule, bit in product(MODES.values(), range(64))
                if rule.parameter is not Parameter.NONE and not words.quant_mask(rule) >> bit & 1
            ),
        ],
        _VALUES: [
            (mode, rmode, kind)
            for mode, rule in converting.items()
            for rmode in rule.rmodes
            for kind in _wanted_kinds(rule, rmode)
        ],
        _ACTIVATION: product(QuantMode, ReluMode),
        _CODES: [
            (mode, code)
            for mode, number in narrow.items()
            for code in (range(2**number.bits) if number.bits <= 8 else ())
            if not (MODES[mode].result is DataType.E4M3 and code == 0xFF)  # every NaN is 7F
        ],
        _LONE: [
            (mode, flags_text(flags)) for mode, rule in converting.items() for flags in _lone_flags(rule)
        ],
        _WINNER: [(width, place) for width in GROUP_WIDTHS for place in range(width)],
        _SHORT: product(GROUP_WIDTHS[1:]),
        _WHOLE: [
            (function, placement)
            for function in Function
            for placement in ([Placement.LOCAL] if FUNCTIONS[function].gemv else Placement)
        ],
        _CELLS: product(
            {MODES[mode].result_type(acc) for mode, acc in PAIRS}, (Layout.CUBE_M16, Layout.CUBE_M32)
        ),
    }
    return {row: frozenset(_name(*parts) for parts in found) for row, found in rows.items()}


def _stray_bits(case: PostCase) -> Iterator[tuple[object, ...]]:
    inputs, rule = case.data[1], case.setup.rule
    for kind, given, mask in (
        (_word_kind(rule), inputs.quant, words.quant_mask(rule)),
        ("slope", inputs.slope, 2**19 - 1),
    ):
        stray = 0 if given is None else int(np.bitwise_or.reduce(given, axis=None)) & ~mask
        if stray.bit_count() == 1:
            yield _STRAY, kind, stray.bit_length() - 1


def _executed(case: PostCase) -> Iterator[tuple[object, ...]]:
    setup, fields, form, elements = case.setup, case.setup.fields, case.setup.form, case.result.elements
    x = FORMATS[setup.accumulator].decode(case.p)
    for kind in () if fields.relu else value_kinds(case):
        yield _VALUES, fields.mode, fields.rounding, kind
    if (x < 0).any():
        yield _ACTIVATION, fields.mode, fields.relu
    if FORMATS[setup.type_of(Destination.D)].bits <= 8:
        yield from (
            (_CODES, fields.mode, code)
            for code in np.unique(elements.codes[~case.result.open_elements]).tolist()
        )
    if np.count_nonzero(elements.flags) == 1 and not (case.open_flags or setup.flags):
        yield _LONE, fields.mode, flags_text(case.raised)
    if (width := group_width(fields)) and not case.open_point:
        if form.n % width:
            yield _SHORT, width
        if form.n >= width:
            first = x[:, :width]
            alone = (first == first.max(axis=1, keepdims=True)).sum(axis=1) == 1
            yield from ((_WINNER, width, place) for place in first[alone].argmax(axis=1).tolist())
    if form.n >= 16 and form.k >= 16 and case.tag == "whole":
        yield _WHOLE, form.function, form.placement
    if form.m > 1 and form.n > 16:
        yield _CELLS, setup.type_of(Destination.D), case.request.pes[0].destinations[0].layout


def covered(case: PostCase) -> Iterator[tuple[str, str]]:
    setup, fields = case.setup, case.setup.fields
    enables = fields.row_max, fields.group_max, fields.row_max_init, fields.max_abs
    found: list[tuple[object, ...]] = [
        (_MODE, fields.mode, setup.accumulator),
        (_RELU, fields.relu),
        (_CCTRL, setup.form.function, setup.form.cctrl),
        (_GROUP, fields.group_code, fields.group_max),
        (_ENABLES, fields.group_code, *enables),
        (_CONTROLS, fields.mode, fields.rounding, fields.saturate),
    ]
    found += (
        [(_DEFECT, setup.defect)] if setup.defect else _stray_bits(case) if case.faults else _executed(case)
    )
    return ((str(row), _name(*parts)) for row, *parts in found)
