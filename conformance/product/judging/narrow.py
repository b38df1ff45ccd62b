"""Results of a backend that declares that it rounds them, to nearest and ties to even, to a 16-bit type."""

from dataclasses import replace

import numpy as np

from ...numerics.bound import Envelope
from ...numerics.formats import FP32, Format, Values
from ...numerics.rounding import Rounding, round_to
from ...numerics.sums import CANONICAL_NAN
from ...numerics.terms import Mask
from ...suite.outcome import Criteria
from ..datatypes import FORMATS
from ..messages import DataType
from ..product import Words
from .result import ProductResult, is_nan, values_of


def declared_format(result: ProductResult, by: Criteria) -> Format | None:
    narrow = by.result_type and result.logical and result.case.is_float
    return FORMATS[DataType[str(by.result_type)]] if narrow else None


def rounded(values: Values, number: Format, rounding: Rounding = Rounding.TIES_TO_EVEN) -> Values:
    return number.decode(round_to(number, values, rounding).codes)


def holds(number: Format, values: Values) -> Mask:
    return np.asarray((rounded(values, number) == values) | np.isnan(values))


def expected_words(result: ProductResult, by: Criteria, arithmetic: str | None = None) -> Words:
    """The bits that `strict` wants, as FP32."""
    words, number = result.case.words(arithmetic or by.arithmetic), declared_format(result, by)
    if number is None:
        return words
    narrow = rounded(values_of(words), number).astype(np.float32).view(np.uint32)
    return np.where(is_nan(words), np.uint32(CANONICAL_NAN), narrow)


def narrowed(bound: Envelope, number: Format) -> Envelope:
    """Rounding keeps order, so the ends are those of the least and the greatest admitted FP32 number."""
    least = rounded(bound.low, FP32, Rounding.TOWARD_POSITIVE)
    greatest = rounded(bound.high, FP32, Rounding.TOWARD_NEGATIVE)
    return replace(bound, low=rounded(least, number), high=rounded(greatest, number))
