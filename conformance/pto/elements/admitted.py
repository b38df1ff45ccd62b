"""What `portable` admits for several results, with their elements row by row and end to end."""

from collections.abc import Sequence

import numpy as np

from ...numerics.bound import Accumulator, Envelope
from ...numerics.formats import Format
from ...numerics.terms import Mask
from ..bound import joint_envelope
from .narrow import holds, narrowed
from .result import Result, values_of


def bound_of(results: Sequence[Result], accumulator: Accumulator, narrow: Format | None) -> Envelope:
    bound = joint_envelope((result.case.product for result in results), accumulator)
    return narrowed(bound, narrow) if narrow else bound


def admitted(results: Sequence[Result], bound: Envelope, narrow: Format | None) -> Mask:
    values = values_of(np.concatenate([result.got for result in results], axis=None))
    inside = bound.admits(values)
    if narrow:
        inside &= holds(narrow, values)
    return inside
