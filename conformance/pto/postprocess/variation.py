"""A post-processing vector at other sizes, with fewer features or with other operands."""

from collections.abc import Iterator, Mapping
from dataclasses import replace as with_inputs

import numpy as np
from msgspec.structs import replace

from ...errors import InputError
from ...numerics.formats import Values
from ...numerics.rng import Stream
from ...product.datatypes import FORMATS
from ...product.product import Operands
from ...suite.outcome import Criteria
from ...suite.record import Shape
from ...suite.variation import CaseValues, OperandValues, Variation
from ..matmul.casefile.entries import GIVEN
from ..matmul.search import shrink as products
from .cases.case import PostCase, build
from .cases.setup import Setup
from .cases.sums import is_carried
from .cases.tiles import problem
from .generators.recipe import exact_data
from .rules import words
from .rules.modes import MODES, Parameter, mode_name
from .rules.result import Destination, Inputs
from .search.shrink import carried_variant, features, refitted
from .wording.failures import WRONG_MAXIMUM


def _built(setup: Setup, operands: Operands, inputs: Inputs) -> PostCase | None:
    try:
        case = build(setup.id("postprocess/shrunk", GIVEN[0]), *GIVEN, setup, operands, inputs)
    except InputError:
        return None
    return None if case.faults else case


def _features(setup: Setup) -> Iterator[tuple[str, Setup]]:
    yield from features(setup)
    yield from ((phrase, replace(setup, form=form)) for phrase, form in products.features(setup.form))


def _kernel_traits(case: PostCase) -> frozenset[str]:
    setup, dtype = case.setup, case.setup.type_of(Destination.D)
    types = f"P in {setup.accumulator.name}", f"D in {dtype.name}", mode_name(setup.fields.mode)
    sort = "an integer D" if FORMATS[dtype].is_integer else "a float D"
    return frozenset([*types, sort, f"Sat = {setup.fields.saturate:d}", *dict(_features(setup))])


def _values(case: PostCase, _: Criteria) -> CaseValues:
    number = FORMATS[case.setup.type_of(Destination.D)]
    return CaseValues(
        number=number, right=number.decode(case.outputs()[Destination.D].astype(number.code_dtype))
    )


def _redrawn(case: PostCase, shape: Shape, seed: int) -> PostCase | None:
    setup = replace(case.setup, form=replace(case.setup.form, m=shape[0], n=shape[1], k=shape[2]))
    return None if problem(setup) else _built(setup, *exact_data(setup, Stream("postprocess/shrunk", seed)))


def _without(case: PostCase) -> Iterator[tuple[str, PostCase]]:
    operands, inputs = case.data
    # A product that only carries P in is no feature of the case.
    for phrase, setup in (features if is_carried(case.setup.form, operands) else _features)(case.setup):
        if problem(setup) is None:
            kept = {role: operands[role] for role in setup.form.roles}
            if variant := _built(setup, kept, refitted(setup, inputs)):
                yield phrase, variant


def _siblings(case: PostCase) -> Iterator[tuple[str, PostCase]]:
    """Modes with the same kind of parameter come first."""
    setup, fields = case.setup, case.setup.fields
    for mode in sorted(MODES, key=lambda mode: MODES[mode].parameter is not setup.rule.parameter):
        other = replace(setup, fields=replace(fields, mode=mode))
        if mode == fields.mode or setup.accumulator not in other.rule.accumulators or problem(other):
            continue
        if variant := _built(other, *exact_data(other, Stream("postprocess/shrunk", 0))):
            yield f"{mode_name(mode)} in place of this mode", variant


def _operands(case: PostCase) -> dict[str, OperandValues]:
    setup, quant = case.setup, case.data[1].quant
    if len(setup.form.pe_rows) > 1:
        return {}
    found = {"P": OperandValues(FORMATS[setup.accumulator].decode(case.p), 1)}
    if quant is not None and setup.rule.parameter is Parameter.SCALE:
        found["the scale"] = OperandValues(words.scales(quant), 1)
    return found


def _given(case: PostCase, values: Mapping[str, Values]) -> PostCase | None:
    setup, inputs = case.setup, case.data[1]
    p = FORMATS[setup.accumulator].encode(values["P"])[0] if "P" in values else case.p
    if inputs.quant is not None and "the scale" in values:
        offsets = words.offsets(setup.rule, inputs.quant)
        quant = words.quant_words(setup.rule, values["the scale"], offsets)
        inputs = with_inputs(inputs, quant=np.asarray(quant))
    return _built(*carried_variant(setup, p, inputs, setup.form.k))


VARIATION = Variation(
    kernel_traits=_kernel_traits,
    values=_values,
    other_kinds=frozenset([WRONG_MAXIMUM]),
    redrawn=_redrawn,
    without=_without,
    siblings=_siblings,
    operands=_operands,
    given=_given,
)
