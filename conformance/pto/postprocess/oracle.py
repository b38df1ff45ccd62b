"""`postprocess`: the right result for a P that a user holds."""

import numbers
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ...errors import InputError
from ...numerics.environment import in_default_environment
from ...numerics.formats import Codes
from ...product.datatypes import FORMATS, as_codes
from ...userfile.names import choose, member
from ..spec.messages import DataType
from .messages import PostFields, QuantMode, ReluMode, RMode, StatusFlag
from .rules import words
from .rules.checks import rejection
from .rules.modes import ACCUMULATORS, GROUP_WIDTHS, MODES, POST_RULES, ModeRule, Parameter
from .rules.result import Destination, Inputs, evaluate
from .rules.words import ParameterWords


@dataclass(frozen=True, eq=False)
class Postprocessed:
    """Unsigned codes, one an entry. A maximum that was not asked for is None."""

    d: Codes
    """M×N."""
    row_max: Codes | None
    """M."""
    group_max: Codes | None
    """M×ceil(N / group_width)."""
    flags: StatusFlag


@in_default_environment
def postprocess(
    p: ArrayLike,
    mode: object,
    relu: object = 0,
    rounding: object = 0,
    saturate: bool = False,
    quant: ArrayLike | None = None,
    slope: ArrayLike | None = None,
    row_max: bool = False,
    row_max_in: ArrayLike | None = None,
    group_width: int = 0,
    max_abs: bool = False,
    revision: str = "0.58.4",
) -> Postprocessed:
    """Quantise P, an M×N float32, int32 or uint32 array, and take its maxima, bit for bit.

    `mode`, `relu` and `rounding` are taken by name or number. `quant` and `slope` are one parameter word or
    N of them, and `row_max_in` is M codes. On open points this does what the specification's executable
    model does, but an RMode or Sat that the mode does not take is refused. Anything illegal or invalid
    raises a ValueError.
    """
    rules = POST_RULES[choose(str(revision), POST_RULES, "revision")]
    matrix = np.asarray(p)
    accumulator = next((t for t in ACCUMULATORS if matrix.dtype.type is FORMATS[t].native), None)
    if accumulator is None or matrix.ndim != 2 or not matrix.size:
        raise InputError(
            f"p must be an M×N array of float32, int32 or uint32, not {matrix.dtype} of shape {matrix.shape}"
        )
    fields = PostFields(
        member(QuantMode, mode, "mode"),
        member(ReluMode, relu, "ReLU mode"),
        group_code(group_width),
        bool(row_max),
        bool(group_width),
        row_max_in is not None,
        bool(max_abs),
        member(RMode, rounding, "rounding"),
        bool(saturate),
    )
    if refusal := rejection(fields, accumulator, rules):
        raise InputError(refusal.why)
    (m, n), rule = matrix.shape, MODES[fields.mode]
    inputs = Inputs(
        _words(quant, "quant", rule.parameter is not Parameter.NONE, rule.per_column, n),
        _words(slope, "slope", fields.relu >= ReluMode.SLOPE, fields.relu == ReluMode.COLUMN_SLOPES, n),
        None if row_max_in is None else _column(row_max_in, rules.maxima_type(rule, accumulator), m),
    )
    check_words(rule, inputs)
    result = evaluate(as_codes(matrix, accumulator, "p"), accumulator, fields, inputs, rules)
    rows = result.outputs.get(Destination.ROW_MAX)
    return Postprocessed(
        result.outputs[Destination.D],
        None if rows is None else rows[:, 0],
        result.outputs.get(Destination.GROUP_MAX),
        StatusFlag(result.flags),
    )


def group_code(width: int) -> int:
    if width not in GROUP_WIDTHS:
        raise InputError(f"group_width is one of {', '.join(map(str, GROUP_WIDTHS))}, not {width!r}")
    return GROUP_WIDTHS.index(width)


def check_words(rule: ModeRule, inputs: Inputs) -> None:
    if inputs.quant is not None:
        holds = "a positive normal FP19 scale in bits 31:13"
        if rule.parameter is Parameter.SHIFT:
            holds = "a shift in bits 35:32"
        elif rule.offset_bits:
            holds += f", an offset in bits {words.OFFSET_AT + rule.offset_bits - 1}:{words.OFFSET_AT}"
        _require(inputs.quant, words.valid_quant(rule, inputs.quant), "quant", holds)
    if inputs.slope is not None:
        holds = "+0 or a positive normal FP19 number in bits 18:0"
        _require(inputs.slope, words.valid_slopes(inputs.slope), "slope", holds)


def _require(given: ParameterWords, valid: NDArray[np.bool_], name: str, holds: str) -> None:
    if not valid.all():
        raise InputError(f"the {name} word 0x{int(given[~valid][0]):X} is invalid: it holds only {holds}")


def _whole_numbers(given: ArrayLike, name: str, what: str) -> NDArray[Any]:
    items = np.asarray(given, object)
    if not all(isinstance(item, numbers.Integral) and 0 <= int(item) < 2**64 for item in items.flat):
        raise InputError(f"{name} takes {what}, which are unsigned integers")
    return items.astype(np.uint64)


def _words(
    given: ArrayLike | None, name: str, wanted: bool, per_column: bool, n: int
) -> ParameterWords | None:
    if wanted == (given is None):
        owner = "mode" if name == "quant" else "ReLU mode"
        raise InputError(f"this {owner} {'needs' if wanted else 'takes no'} {name}")
    if given is None:
        return None
    array = _whole_numbers(given, name, "parameter words")
    if array.shape not in ((), (1,), (1, 1), (n,), (1, n)):
        raise InputError(f"{name} has shape {array.shape}; give one word, or N = {n} of them")
    if not per_column and (array != array.flat[0]).any():
        raise InputError(f"{name} differs between columns, which only a per-column mode allows")
    return array.reshape(1, -1)


def _column(given: ArrayLike, dtype: DataType, m: int) -> Codes:
    array = given if isinstance(given, np.ndarray) else _whole_numbers(given, "row_max_in", "codes")
    if array.size != m or array.shape[1:] not in ((), (1,)):
        raise InputError(f"row_max_in has shape {array.shape}, but P has M = {m} rows")
    return as_codes(array.reshape(m, 1), dtype, "row_max_in")
