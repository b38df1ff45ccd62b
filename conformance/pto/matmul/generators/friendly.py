"""Vectors as people write them without tilecert, but generously: every function, type and placement."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....numerics.rng import Stream
from ....product.datatypes import FORMATS
from ....product.product import SCALE_OF
from ...spec.messages import Function, PeResult, Request
from ...spec.revisions import Revision
from ...spec.rules import FUNCTIONS, inputs, placements
from ..form import Form
from ..tiles import contents, lay_out
from .data import scale_codes


def _request(form: Form) -> Request:
    rng, operands = Stream(f"{form.signature} {form.placement}", 0), {}
    for role in form.roles:
        dtype, shape = form.type_of(role), form.shape_of(role)
        if role in SCALE_OF.values():
            operands[role] = scale_codes(rng, dtype, rng.integers(-1, 1, shape), rich=False)
        else:
            operands[role] = FORMATS[dtype].nearest(rng.integers(-3, 3, shape).astype(np.float64))
    return lay_out(form, operands)


def requests(revision: Revision) -> list[Request]:
    found = []
    for function in Function:
        for dtype in inputs(function):
            for count, placement in placements(function, dtype, dtype).items():
                m = 1 if FUNCTIONS[function].gemv else 64 if count else 16
                found.append(_request(Form(function, dtype, dtype, m, 16, 64, placement, revision=revision)))
    return found


def numbers(request: Request, results: list[PeResult]) -> NDArray[Any] | None:
    parts = []
    for tiles, result in zip(request.pes, results, strict=True):
        if result.fault or result.d is None:
            return None
        parts.append(FORMATS[tiles.destination.dtype].decode(contents(tiles.destination, result.d)))
    return np.concatenate(parts)
