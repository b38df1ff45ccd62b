"""The quantisation modes, their parameter words, and what post-processing is asked to do."""

from enum import Enum, auto

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from ....conformance.pto.postprocess.messages import RMode
from ....conformance.pto.spec.messages import DataType as T
from ..arrays import Codes, Mask, Values
from ..pto.revisions import Rules


class Word(Enum):
    """What a mode's quantisation word holds."""

    NONE = auto()
    SCALE = auto()
    SHIFT = auto()


class Mode(Struct, frozen=True):
    accumulator: T | None
    output: T | None
    """Both None in mode 0, which takes any accumulator and keeps its type."""
    word: Word
    rounding: RMode | None
    """None if RMode chooses."""
    offset_bits: int = 0
    per_column: bool = False


_WITH_A_WORD = (
    # One word, a word for each column, accumulator, D, word, rounding, offset bits
    (32, 33, T.FP32, T.FP16, Word.SCALE, RMode.RNE, 0),
    (34, 36, T.FP32, T.BF16, Word.SCALE, RMode.RNE, 0),
    (26, 37, T.FP32, T.E4M3, Word.SCALE, RMode.RNE, 0),
    (25, 28, T.FP32, T.HiF8, Word.SCALE, RMode.RHB, 0),
    (27, 38, T.FP32, T.FP32, Word.SCALE, None, 0),
    (24, 23, T.FP32, T.S8, Word.SCALE, None, 9),
    (17, 18, T.S32, T.S4X2, Word.SCALE, None, 5),
    (3, 2, T.S32, T.S8, Word.SCALE, None, 9),
    (19, 20, T.S32, T.S16, Word.SCALE, None, 17),
    (5, 4, T.S32, T.FP16, Word.SCALE, None, 0),
    (35, 39, T.S32, T.BF16, Word.SCALE, None, 0),
    (13, 12, T.S32, T.S16, Word.SHIFT, RMode.RTM, 0),
)
MODES = {
    0: Mode(None, None, Word.NONE, RMode.RNE),
    1: Mode(T.FP32, T.FP16, Word.NONE, RMode.RNE),
    16: Mode(T.FP32, T.BF16, Word.NONE, RMode.RNE),
    **{row[0]: Mode(*row[2:]) for row in _WITH_A_WORD},
    **{row[1]: replace(Mode(*row[2:]), per_column=True) for row in _WITH_A_WORD},
}


class Task(Struct, frozen=True, kw_only=True):
    """All that turns P into the results, but for the operands."""

    rules: Rules
    mode: Mode
    accumulator: T
    relu: int
    rounding: RMode
    """The one in force, which is never DEFAULT."""
    saturate: bool
    row_max: bool
    group_width: int
    max_abs: bool

    @property
    def output(self) -> T:
        return self.accumulator if self.mode.output is None else self.mode.output

    @property
    def maxima_type(self) -> T:
        return self.output if self.rules.maxima_of_d else self.accumulator


def rounding_of(mode: Mode, field: int) -> RMode:
    return mode.rounding or RMode(field or RMode.RNE)


class Parameters(Struct, frozen=True):
    """Each has one entry, or one for each column. What a mode lacks is neutral."""

    scales: Values
    offsets: Values
    shifts: Values
    slopes: Values


def field_of(words: Codes, low: int, width: int) -> Values:
    return (words >> np.uint64(low) & np.uint64(2**width - 1)).astype(np.float64)


def fp19(words: Codes, low: int) -> Values:
    return (field_of(words, low, 19).astype(np.uint32) << 13).view(np.float32).astype(np.float64)


def parameters(task: Task, quant: Codes, slope: Codes) -> Parameters:
    width = task.mode.offset_bits
    offsets = field_of(quant, 37, width)
    return Parameters(
        fp19(quant, 13) if task.mode.word is Word.SCALE else np.ones(1),
        np.where(offsets >= 2.0 ** (width - 1), offsets - 2**width, offsets),
        field_of(quant, 32, 4) + 1,
        fp19(slope, 0),
    )


def _is_positive_normal(words: Codes, low: int) -> Mask:
    sign_and_exponent = field_of(words, low + 10, 9)
    return (sign_and_exponent >= 1) & (sign_and_exponent <= 254)


def quant_fields(mode: Mode) -> int:
    """Return the bits that may be set in a mode's quantisation word."""
    return 0xF << 32 if mode.word is Word.SHIFT else 0xFFFFE000 | (2**mode.offset_bits - 1) << 37


def are_quant_words(mode: Mode, words: Codes) -> bool:
    if (words & ~np.uint64(quant_fields(mode))).any():
        return False
    return mode.word is Word.SHIFT or bool(_is_positive_normal(words, 13).all())


def are_slope_words(words: Codes) -> bool:
    return bool(((words == 0) | (words < 2**19) & _is_positive_normal(words, 0)).all())
