"""The maxima of rows and of groups of columns."""

import numpy as np

from ....numerics.formats import Codes, Format
from ....numerics.rounding import round_to
from .elements import NV, OF, signalling


def maxima(codes: Codes, number: Format, width: int, max_abs: bool) -> tuple[Codes, int]:
    """Give the maximum of each run of `width` columns in each row, and the flags that all of them raise."""
    columns = codes.shape[1]
    starts = np.arange(0, columns, width)
    values = number.decode(codes)
    if max_abs:
        values = np.abs(values)
    if number.is_integer:
        best = round_to(number, np.maximum.reduceat(values, starts, axis=1), saturate=True)
        return best.codes, OF if best.overflow.any() else 0
    # To rank below +0, −0 stands in as a negative number that rounds back to it.
    ranks = np.where((values == 0) & np.signbit(values), -number.smallest / 4, values)
    # Not np.fmax, which lets a signalling NaN win.
    skipped = np.isnan(values)
    best_rank = np.maximum.reduceat(np.where(skipped, -np.inf, ranks), starts, axis=1)
    result = round_to(
        number, np.where(np.logical_and.reduceat(skipped, starts, axis=1), np.nan, best_rank)
    ).codes
    compared = codes
    if not max_abs and starts[-1] == columns - 1:
        result[:, -1] = codes[:, -1]  # a lone value is copied
        compared = codes[:, :-1]
    return result, NV if signalling(number, compared).any() else 0
