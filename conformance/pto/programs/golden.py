"""The golden copy of a case's results, and the bits of it that a comparison for equality can judge."""

from typing import NamedTuple

import numpy as np

from ...numerics.bound import Accumulator
from ...numerics.environment import in_default_environment
from ...numerics.formats import Codes
from ...numerics.rounding import Mask
from ...numerics.sums import Arithmetic
from ...product.datatypes import FORMATS
from ...product.judging.admitted import bound_of
from ...product.judging.result import is_nan, values_of
from ...suite.outcome import Criteria, Level
from ..matmul.case import MatmulCase
from ..postprocess.cases.case import PostCase
from ..postprocess.cases.other_sums import changed_by_another_sum
from .case import ProgramCase
from .results import Mark, result_layout

_WHOLE_WORD, _MAGNITUDE, _ALL_FLAGS = 0xFFFFFFFF, 0x7FFFFFFF, 0x1F


class Golden(NamedTuple):
    image: bytes
    mask: bytes
    """Both lie as the case's part of the result area does."""
    compared: int
    unjudged: int
    """Elements that are compared, and those for which the criteria admit more than one result."""


class _Matrix(NamedTuple):
    codes: Codes
    bits: Codes | int
    """Those of an element that are compared."""
    undecided: Mask
    inexact: Mask


def _product(case: MatmulCase, by: Criteria) -> _Matrix:
    words = case.words(by.arithmetic)
    bits: Codes | int = _WHOLE_WORD
    inexact = is_nan(words) & (by.any_nan and case.is_float)
    if by.level is Level.PORTABLE and case.is_float:
        bound = bound_of([case.product], Accumulator(by.accumulator_bits, by.flush_subnormals), None)
        values = values_of(words).ravel()
        exact = (bound.low == values) & (bound.high == values) & ~bound.order_dependent
        inexact = ~(exact & (np.isnan(bound.infinity) | (bound.infinity == values))).reshape(words.shape)
    if case.is_float and (by.level is Level.PORTABLE or by.arithmetic == Arithmetic.PTO_UNFUSED):
        # A zero may then have either sign.
        bits = np.where(words & _MAGNITUDE, np.uint32(_WHOLE_WORD), np.uint32(_MAGNITUDE))
    return _Matrix(words, bits, case.open_mask(), inexact)


def _post_processed(case: PostCase, by: Criteria) -> list[_Matrix]:
    matrices, undecided = [], case.open_masks()
    for destination, codes in case.outputs().items():
        number, inexact = FORMATS[case.setup.type_of(destination)], np.zeros(codes.shape, bool)
        if by.any_nan:
            inexact |= np.isnan(number.decode(codes))
        if by.level is Level.PORTABLE:
            inexact |= changed_by_another_sum(case, destination)
        matrices.append(_Matrix(codes, 2**number.bits - 1, undecided[destination], inexact))
    return matrices


@in_default_environment
def golden_copy(case: ProgramCase, by: Criteria) -> Golden:
    source, matrices, flags, binding_flags = case.source, [], 0, 0
    if case.stores_tiles and isinstance(source, MatmulCase):
        matrices = [_product(source, by)]
    elif case.stores_tiles and isinstance(source, PostCase):
        matrices, certain = _post_processed(source, by), source.request.flags | source.raised_by_cscale
        flags, binding_flags = certain | source.raised, _ALL_FLAGS & ~(source.open_flags & ~certain)
    layout, pes = result_layout(case), len(case.request.pes)
    masks = [np.where(each.undecided | each.inexact, 0, each.bits).astype(np.uint32) for each in matrices]
    return Golden(
        layout.image([Mark.DONE] * pes, flags, [each.codes for each in matrices]),
        layout.image([_WHOLE_WORD] * pes, binding_flags, masks),
        sum(int(np.count_nonzero(mask)) for mask in masks),
        sum(int(np.count_nonzero(each.inexact & ~each.undecided)) for each in matrices),
    )
