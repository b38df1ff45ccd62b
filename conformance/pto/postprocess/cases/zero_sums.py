"""Under `pto-unfused` the sign of a zero sum is open, and with it what post-processing makes of that sign."""

import numpy as np

from ....numerics.formats import Codes
from ....product.judging.result import is_zero
from ..rules.result import Destination, evaluate
from .case import PostCase
from .sums import NEGATIVE_ZERO


def with_either_zero(case: PostCase, destination: Destination) -> list[Codes]:
    """Give the output if every zero in P is +0, and if every one is −0."""
    setup, zeros = case.setup, is_zero(case.p) & case.setup.form.is_float
    sums = (np.where(zeros, np.uint32(zero), case.p) for zero in (0, NEGATIVE_ZERO))
    how = setup.accumulator, setup.fields, case.row_inputs, setup.rules
    return [evaluate(p, *how).outputs[destination] for p in sums]
