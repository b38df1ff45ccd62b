"""What `portable` admits for several results, with their elements row by row and end to end."""

from collections.abc import Iterable, Sequence

import numpy as np

from ...numerics.bound import Accumulator, Envelope
from ...numerics.formats import Format
from ...numerics.terms import Mask
from ..bound import joint_envelope
from ..product import Product, Words
from .narrow import holds, narrowed
from .result import values_of


def bound_of(products: Iterable[Product], accumulator: Accumulator, narrow: Format | None) -> Envelope:
    bound = joint_envelope(products, accumulator)
    return narrowed(bound, narrow) if narrow else bound


def admitted(results: Sequence[Words], bound: Envelope, narrow: Format | None) -> Mask:
    values = values_of(np.concatenate(results, axis=None))
    inside = bound.admits(values)
    if narrow:
        inside &= holds(narrow, values)
    return inside
