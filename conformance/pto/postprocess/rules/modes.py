"""What each quantisation mode takes and gives, and what each revision changes in post-processing."""

from dataclasses import dataclass, replace
from enum import Enum

from ....numerics.rounding import Rounding
from ...spec.messages import DataType, Layout
from ...spec.revisions import V0_58_4, V0_59, Revision
from ..messages import PostFields, QuantMode, RMode

GROUP_WIDTHS = (0, 8, 16, 32, 48, 64, 80, 96, 112, 128)
"""By GroupNCode."""
ACCUMULATORS = (DataType.FP32, DataType.S32, DataType.U32)
ROUNDINGS = {
    RMode.DEFAULT: Rounding.TIES_TO_EVEN,
    RMode.RNE: Rounding.TIES_TO_EVEN,
    RMode.RTZ: Rounding.TOWARD_ZERO,
    RMode.RTM: Rounding.TOWARD_NEGATIVE,
    RMode.RTP: Rounding.TOWARD_POSITIVE,
    RMode.RNA: Rounding.TIES_AWAY,
    RMode.RTO: Rounding.TO_ODD,
    RMode.RHB: Rounding.TIES_TO_POSITIVE,
}


class Parameter(Enum):
    """What a mode's quantisation word holds."""

    NONE = "none"
    SCALE = "scale"
    SHIFT = "shift"


@dataclass(frozen=True)
class ModeRule:
    accumulator: DataType | None
    result: DataType | None
    """Both None for the mode that keeps any accumulator's type."""
    parameter: Parameter
    fixed: RMode | None = None
    """The rounding, unless RMode chooses it."""
    offset_bits: int = 0
    per_column: bool = False

    @property
    def takes_sat(self) -> bool:
        return self.result is not None and self.parameter is not Parameter.SHIFT

    @property
    def accumulators(self) -> tuple[DataType, ...]:
        return ACCUMULATORS if self.accumulator is None else (self.accumulator,)

    @property
    def rmodes(self) -> tuple[RMode, ...]:
        """The legal values of RMode."""
        return tuple(RMode) if self.fixed is None else (RMode.DEFAULT,)

    @property
    def sats(self) -> tuple[bool, ...]:
        return (False, True) if self.takes_sat else (False,)

    def result_type(self, accumulator: DataType) -> DataType:
        return accumulator if self.result is None else self.result

    def rounding(self, rmode: int) -> Rounding:
        return ROUNDINGS[RMode(rmode) if self.fixed is None else self.fixed]


_SINGLE = {
    QuantMode.NoQuant: ModeRule(None, None, Parameter.NONE, RMode.RNE),
    QuantMode.F322F16: ModeRule(DataType.FP32, DataType.FP16, Parameter.NONE, RMode.RNE),
    QuantMode.F322BF16: ModeRule(DataType.FP32, DataType.BF16, Parameter.NONE, RMode.RNE),
    QuantMode.QF322F16_PRE: ModeRule(DataType.FP32, DataType.FP16, Parameter.SCALE, RMode.RNE),
    QuantMode.QF322BF16_PRE: ModeRule(DataType.FP32, DataType.BF16, Parameter.SCALE, RMode.RNE),
    QuantMode.QF322FP8_PRE: ModeRule(DataType.FP32, DataType.E4M3, Parameter.SCALE, RMode.RNE),
    QuantMode.QF322HIF8_PRE: ModeRule(DataType.FP32, DataType.HiF8, Parameter.SCALE, RMode.RHB),
    QuantMode.QF322F32_PRE: ModeRule(DataType.FP32, DataType.FP32, Parameter.SCALE),
    QuantMode.QF322B8_PRE: ModeRule(DataType.FP32, DataType.S8, Parameter.SCALE, offset_bits=9),
    QuantMode.REQ4: ModeRule(DataType.S32, DataType.S4X2, Parameter.SCALE, offset_bits=5),
    QuantMode.REQ8: ModeRule(DataType.S32, DataType.S8, Parameter.SCALE, offset_bits=9),
    QuantMode.DEQS16: ModeRule(DataType.S32, DataType.S16, Parameter.SCALE, offset_bits=17),
    QuantMode.DEQF16: ModeRule(DataType.S32, DataType.FP16, Parameter.SCALE),
    QuantMode.QS322BF16_PRE: ModeRule(DataType.S32, DataType.BF16, Parameter.SCALE),
    QuantMode.SHIFTS322S16: ModeRule(DataType.S32, DataType.S16, Parameter.SHIFT, RMode.RTM),
}
MODES: dict[int, ModeRule] = {
    mode: _SINGLE.get(mode) or replace(_SINGLE[QuantMode[mode.name.removeprefix("V")]], per_column=True)
    for mode in QuantMode
}
PAIRS = [(mode, accumulator) for mode in QuantMode for accumulator in MODES[mode].accumulators]
"""Each mode with each accumulator type that it takes."""


def rule_of(fields: PostFields) -> ModeRule:
    """A reserved mode counts as NoQuant, so that a vector that must be rejected still has operands."""
    return MODES.get(fields.mode, MODES[QuantMode.NoQuant])


def group_width(fields: PostFields) -> int:
    return GROUP_WIDTHS[fields.group_code] if fields.group_code < len(GROUP_WIDTHS) else 0


def group_count(fields: PostFields, n: int) -> int:
    return -(-n // (group_width(fields) or n))


def mode_name(code: int) -> str:
    return QuantMode(code).name if code in MODES else f"mode{code}"


@dataclass(frozen=True)
class PostRules:
    """One revision's post-processing, where revisions differ."""

    revision: Revision
    maxima_of_d: bool
    """Maxima are taken of D, and their tiles have its type and layout. Else of P, in row-major tiles."""
    maxima_types: tuple[DataType, ...]
    """The types of which maxima may be taken."""
    parameter_layout: Layout
    """Of the tiles of quantisation words and slopes."""
    any_group_count: bool
    """It is settled that the number of groups need not be a power of two."""

    @property
    def name(self) -> str:
        return self.revision.name

    def maxima_type(self, rule: ModeRule, accumulator: DataType) -> DataType:
        return rule.result_type(accumulator) if self.maxima_of_d else accumulator


POST_RULES = {
    rules.revision.name: rules
    for rules in (
        PostRules(
            V0_58_4,
            maxima_of_d=False,
            maxima_types=ACCUMULATORS,
            parameter_layout=Layout.ROW_MAJOR,
            any_group_count=False,
        ),
        PostRules(
            V0_59,
            maxima_of_d=True,
            maxima_types=(DataType.FP32, DataType.FP16, DataType.BF16),
            parameter_layout=Layout.CUBE_N8,
            any_group_count=True,
        ),
    )
}
