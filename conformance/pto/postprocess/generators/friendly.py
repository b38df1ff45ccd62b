"""Vectors as people write them without tilecert, but generously: every mode, with ReLU and maxima."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....numerics.rng import Stream
from ....product.datatypes import FORMATS
from ...matmul.tiles import contents
from ..cases.case import build
from ..cases.sums import carrying
from ..messages import PostFields, PostRequest, PostResult, ReluMode
from ..rules.modes import PAIRS, PostRules
from ..rules.result import Destination
from .aiming import inputs_for
from .recipe import ALIGNED, carried, enabled


def requests(rules: PostRules) -> list[PostRequest]:
    found = []
    for mode, accumulator in PAIRS:
        for relu in (ReluMode.NONE, ReluMode.RELU):
            setup = carried(rules, PostFields(mode, relu), accumulator, ALIGNED, ALIGNED, ALIGNED)
            if setup.type_of(Destination.ROW_MAX) in rules.maxima_types:
                setup = carried(
                    rules, enabled(setup.fields, True, False, 1), accumulator, ALIGNED, ALIGNED, ALIGNED
                )
            values = Stream(f"{mode} {relu}", 0).integers(-3, 3, (ALIGNED, ALIGNED)).astype(np.float64)
            operands = carrying(setup.form, FORMATS[accumulator].nearest(values))
            found.append(build("", "", "", setup, operands, inputs_for(setup, 1)).request)
    return found


def numbers(request: PostRequest, result: PostResult) -> NDArray[Any] | None:
    (own,), (pe,) = request.pes, result.pes
    parts = []
    for tile, data in zip(own.destinations, pe.destinations, strict=True):
        if pe.fault or data is None:
            return None
        parts.append(FORMATS[tile.dtype].decode(contents(tile, data)))
    return np.hstack(parts)
