"""A post-processing vector: the PostRequest and what must come of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....errors import InputError
from ....numerics.environment import in_default_environment
from ....numerics.formats import Codes
from ....numerics.rounding import Mask
from ....numerics.sums import Arithmetic
from ....product.product import Operands, Product
from ...matmul.form import POOL_BYTES
from ...matmul.legality import power_of_two
from ...spec.messages import Fault, Role
from ..messages import PostRequest, QuantMode, RMode
from ..rules import words
from ..rules.checks import Rejection, rejection
from ..rules.result import Destination, Inputs, Result, evaluate
from . import sums
from .defects import DEFECTS
from .setup import Setup
from .tiles import lay_out, problem, read_back, size_of

GROUP_COUNT_POINT = "a number of groups that is no power of two"
ZERO_SUM_POINT = "the sign of a sum that cancels to zero, with an RMode above 1"


@dataclass(frozen=True)
class PostCase:
    id: str
    tag: str
    note: str
    """The bug that the vector hunts, or the rule that it breaks."""
    setup: Setup
    request: PostRequest
    faults: tuple[Fault | None, ...] = ()
    """Each PE's fault. Empty if the vector executes."""
    expected: bytes = b""
    """The codes of each destination in turn, row by row, as little-endian words."""
    open_elements: bytes = b""
    """A flag for each of those, set if it rests on an open point; empty if none does."""
    raised: int = 0
    """The flags that post-processing raises."""
    raised_by_cscale: int = 0
    open_flags: int = 0
    """The flags that may be raised or not, unless CScale raises them."""
    open_point: str | None = None

    @cached_property
    def data(self) -> tuple[Operands, Inputs]:
        """Only for a vector without a defect."""
        return read_back(self.setup, self.request)

    @cached_property
    def p(self) -> Codes:
        return self.setup.form.product(self.data[0]).result(Arithmetic.PTO)

    @cached_property
    def row_inputs(self) -> Inputs:
        return by_rows(self.setup, self.data[1])

    @cached_property
    def result(self) -> Result:
        """The working behind `expected`, to describe it by."""
        setup = self.setup
        return evaluate(self.p, setup.accumulator, setup.fields, self.row_inputs, setup.rules)

    def outputs(self) -> dict[Destination, Codes]:
        return self._split(np.frombuffer(self.expected, "<u4"))

    def open_masks(self) -> dict[Destination, Mask]:
        return self._split(np.frombuffer(self.open_elements or bytes(len(self.expected) // 4), bool))

    def _split(self, flat: NDArray[Any]) -> dict[Destination, NDArray[Any]]:
        parts, start, m = {}, 0, self.setup.form.m
        for output in self.setup.outputs:
            size = m * self.setup.columns_of(output)
            parts[output] = flat[start : start + size].reshape(m, -1)
            start += size
        return parts


def by_rows(setup: Setup, inputs: Inputs) -> Inputs:
    """Repeat each PE's words for each of its rows."""
    counts = [len(rows) for rows in setup.active_rows]
    quant, slope = (
        own if own is None or len(own) == 1 else np.repeat(own, counts, axis=0)
        for own in (inputs.quant, inputs.slope)
    )
    return Inputs(quant, slope, inputs.row_max_in)


def _rejections(setup: Setup, request: PostRequest, inputs: Inputs) -> Iterator[Rejection | None]:
    yield rejection(setup.fields, setup.accumulator, setup.rules, setup.form.function, setup.form.cctrl)
    for name, given, valid in (
        ("quantisation", inputs.quant, lambda own: words.valid_quant(setup.rule, own)),
        ("slope", inputs.slope, words.valid_slopes),
    ):
        if given is not None and (invalid := ~valid(given)).any():
            if not invalid.any(axis=1).all():
                raise InputError(f"an invalid {name} word must be on every PE that has rows, or on none")
            yield Rejection(f"the {name} word 0x{int(given[invalid][0]):X} is invalid", idle_pes_fault=False)
    pe = request.pes[0]
    d = pe.destinations[0]
    if setup.fields.mode == QuantMode.NoQuant and setup.d_spare and Role.C in setup.form.roles:
        yield Rejection("with NoQuant, C's capacity must equal D's", idle_pes_fault=False)
    if (total := sum(tile.capacity for tile in (*pe.sources, *pe.destinations))) > POOL_BYTES:
        why = f"with its destinations a PE needs {total} bytes, and its pool has {POOL_BYTES}"
        yield Rejection(why, Fault.TileAllocation, idle_pes_fault=False)
    if setup.d_spare < 0:
        short = {size_of(own.destinations[0]) > d.capacity for own in request.pes[: len(setup.active_rows)]}
        if len(short) > 1:
            raise InputError("D must be too small on every PE that has rows, or on none")
        if short.pop():
            yield Rejection("D is too small", Fault.TileAllocation, idle_pes_fault=False)


@in_default_environment
def build(name: str, tag: str, note: str, setup: Setup, operands: Operands, inputs: Inputs) -> PostCase:
    """Make a vector that executes, or one that must be rejected if anything in it is illegal.

    Raises InputError if it can be neither.
    """
    if why := problem(setup):
        raise InputError(why)
    request = lay_out(setup, operands, inputs)
    refusals = list(filter(None, _rejections(setup, request, inputs)))
    if setup.defect:
        defect = DEFECTS[setup.defect]
        if (illegal := defect.apply(setup, request)) is None:
            raise InputError(
                f"the defect {setup.defect} ({defect.rejection.why}) cannot be put into this case"
            )
        request, refusals = illegal, [*refusals, defect.rejection]
    if refusals:
        return _rejected(name, tag, setup, request, refusals)
    product = setup.form.product(operands)
    if not sums.exact_in_any_order(product):
        raise InputError(
            "the product must be exact in FP32 in any order, so that only what follows is judged"
        )
    return _executed(name, tag, note, setup, request, product, inputs)


def _rejected(name: str, tag: str, setup: Setup, request: PostRequest, refusals: list[Rejection]) -> PostCase:
    # Faults are numbered in the order of their checks.
    first = min(refusals, key=lambda refusal: (refusal.fault, not refusal.idle_pes_fault))
    faults = tuple(first.fault if rows or first.idle_pes_fault else None for rows in setup.form.pe_rows)
    point = next((refusal.open_point for refusal in refusals if refusal.open_point), None)
    return PostCase(name, tag, first.why, setup, request, faults, open_point=point)


def _executed(
    name: str,
    tag: str,
    note: str,
    setup: Setup,
    request: PostRequest,
    product: Product,
    inputs: Inputs,
) -> PostCase:
    fields, inputs, p = setup.fields, by_rows(setup, inputs), product.result(Arithmetic.PTO)
    result = evaluate(p, setup.accumulator, fields, inputs, setup.rules)
    codes = _joined(result)
    undecided = np.zeros(codes.shape, bool)
    undecided[: p.size] = result.open_elements.ravel()
    if fields.rounding > RMode.RNE and (zeros := sums.cancelled(product, p)).any():
        turned = np.where(zeros, np.uint32(sums.NEGATIVE_ZERO), p)
        undecided |= codes != _joined(evaluate(turned, setup.accumulator, fields, inputs, setup.rules))
    uneven = fields.group_max and not power_of_two(setup.columns_of(Destination.GROUP_MAX))
    case = PostCase(
        *(name, tag, note, setup, request),
        expected=codes.tobytes(),
        open_elements=undecided.tobytes() if undecided.any() else b"",
        raised=result.flags,
        raised_by_cscale=sums.cscale_flags(product),
        open_flags=result.open_flags | sums.open_sum_flags(product) & ~result.flags,
        open_point=GROUP_COUNT_POINT if uneven and not setup.rules.any_group_count else None,
    )
    vars(case).update(p=p, result=result)  # what reading the request back would give
    return case


def _joined(result: Result) -> Codes:
    return np.concatenate([codes.ravel() for codes in result.outputs.values()]).astype("<u4")
