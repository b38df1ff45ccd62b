"""All that legal post-processing gives, and which of it rests on open points."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from ....numerics.formats import Codes
from ....numerics.rounding import Mask
from ....product.datatypes import FORMATS
from ...spec.messages import DataType
from ..messages import PostFields
from .elements import Converted, convert
from .maxima import maxima
from .modes import MODES, PostRules, group_width
from .words import ParameterWords


class Destination(StrEnum):
    """The destinations, in their order."""

    D = "D"
    ROW_MAX = "RowMaxOut"
    GROUP_MAX = "GroupMaxOut"


def outputs_of(fields: PostFields) -> list[Destination]:
    enabled = True, fields.row_max, fields.group_max
    return [output for output, on in zip(Destination, enabled, strict=True) if on]


@dataclass(frozen=True, eq=False)
class Inputs:
    """What post-processing reads beside P. Words broadcast against P, and RowMaxIn is M×1."""

    quant: ParameterWords | None = None
    slope: ParameterWords | None = None
    row_max_in: Codes | None = None


@dataclass(frozen=True, eq=False)
class Result:
    """What the specification's executable model gives."""

    elements: Converted
    outputs: dict[Destination, Codes]
    """Each is a matrix with a row for each of P's."""
    maxima_flags: int

    @property
    def flags(self) -> int:
        return int(np.bitwise_or.reduce(self.elements.flags, axis=None)) | self.maxima_flags

    @property
    def open_elements(self) -> Mask:
        """Those of D whose bits are open. No type of D of which maxima are taken has any."""
        undecided = np.zeros(self.elements.codes.shape, bool)
        for doubt in self.elements.doubts.values():
            if doubt.bits:
                undecided |= doubt.where
        return undecided

    @property
    def open_flags(self) -> int:
        """Those that an open point may raise or not, and that nothing else raises."""
        doubtful = np.zeros(self.elements.flags.shape, np.uint8)
        for doubt in self.elements.doubts.values():
            doubtful[doubt.where] |= doubt.flags
        certain = int(np.bitwise_or.reduce(self.elements.flags & ~doubtful, axis=None)) | self.maxima_flags
        return int(np.bitwise_or.reduce(doubtful, axis=None)) & ~certain


def evaluate(p: Codes, accumulator: DataType, fields: PostFields, inputs: Inputs, rules: PostRules) -> Result:
    elements = convert(p, accumulator, fields, inputs.quant, inputs.slope)
    outputs, flags = {Destination.D: elements.codes}, 0
    number = FORMATS[rules.maxima_type(MODES[fields.mode], accumulator)]
    for output in outputs_of(fields)[1:]:
        codes = elements.codes if rules.maxima_of_d else p
        if output is Destination.ROW_MAX and inputs.row_max_in is not None:
            codes = np.hstack([codes, inputs.row_max_in])
        width = codes.shape[1] if output is Destination.ROW_MAX else group_width(fields)
        outputs[output], more = maxima(codes, number, width, fields.max_abs)
        flags |= more
    return Result(elements, outputs, flags)
