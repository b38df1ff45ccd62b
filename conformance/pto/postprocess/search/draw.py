"""Fresh post-processing vectors, drawn with hypothesis."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from hypothesis import assume, reject
from hypothesis import strategies as st
from msgspec.structs import replace

from ....errors import InputError
from ....numerics.rng import Stream
from ....suite.edition import Edition
from ....suite.support import Support
from ...matmul.search.draw import forms
from ...spec.messages import Role
from .. import scope
from ..cases.case import PostCase, build
from ..cases.defects import DEFECTS
from ..cases.setup import Setup
from ..cases.sums import carrier_form, carrying
from ..generators import elements
from ..generators.recipe import Data, exact_data, fitted_inputs, plain_data
from ..generators.whole import WHOLE, Pick, picked_fields
from ..rules.modes import PAIRS, POST_RULES
from ..rules.result import Inputs

T = TypeVar("T")
_FIELD_VALUES: dict[str, Sequence[int]] = {
    "mode": range(64),
    "relu": range(8),
    "group_code": range(16),
    "rounding": range(8),
    **dict.fromkeys(("row_max", "group_max", "row_max_init", "max_abs", "saturate"), (False, True)),
}


def _aimed_data(draw: st.DrawFn, pick: Pick, setup: Setup, rng: Stream) -> tuple[str, Data]:
    tag, _, make, _ = pick(list(elements.families(setup)), "family")
    operands, inputs = make(setup, rng)
    p = operands[Role.C]
    # A few elements take any code at all, which reaches what no family aims at.
    for place, code in draw(
        st.lists(st.tuples(st.integers(0, p.size - 1), st.integers(0, 2**32 - 1)), max_size=4)
    ):
        p.flat[place] = code
    initial = fitted_inputs(setup, p, rng).row_max_in
    return tag, (carrying(setup.form, p), Inputs(inputs.quant, inputs.slope, initial))


def _spoilt(draw: st.DrawFn, pick: Pick, setup: Setup) -> tuple[Setup, Data]:
    """Most of these are illegal: a field at any value, a bit of a word turned, or a defect."""
    if pick((False, True), "defect"):
        setup = replace(setup, defect=pick(list(DEFECTS), "defect"))
        return setup, plain_data(setup)
    operands, inputs = plain_data(setup)
    if (words := pick((None, inputs.quant, inputs.slope), "words")) is not None:
        words.flat[draw(st.integers(0, words.size - 1))] ^= np.uint64(1 << draw(st.integers(0, 63)))
        return setup, (operands, inputs)
    name = pick(list(_FIELD_VALUES), "field")
    setup = replace(setup, fields=replace(setup.fields, **{name: pick(_FIELD_VALUES[name], name)}))
    return setup, plain_data(setup)


@st.composite
def cases(draw: st.DrawFn, support: Support, edition: Edition) -> PostCase:
    def pick(options: Sequence[T], name: str) -> T:
        return options[draw(st.integers(0, len(options) - 1))]

    rules, rng = POST_RULES[edition.revision], Stream("postprocess/fuzz", draw(st.integers(0, 2**32)))
    pairs = [pair for pair in PAIRS if support.modes is None or pair[0].name in support.modes] or PAIRS
    kind = pick(("aimed", "aimed", "whole", "whole", "illegal"), "kind")
    if kind == "aimed":
        mode, accumulator = pick(pairs, "mode")
        sizes = (
            draw(st.integers(1, min(most, limit or most)))
            for most, limit in ((32, support.max_m), (70, support.max_n))
        )
        form = carrier_form(rules.revision, accumulator, *sizes)
        if not scope.takes(form, support):
            kind = "whole"
    if kind != "aimed":
        form = draw(forms(support, rules.revision))
        suited = [mode for mode, accumulator in pairs if accumulator is form.result_type]
        assume(suited)
        mode = pick(suited, "mode")
    fields = picked_fields(pick, mode, form, rules, scope.rmodes(support))
    setup = Setup(form, fields, pick((0, 0, 0, 1, 4, 8, 16), "flags"))
    try:
        if kind == "aimed":
            tag, data = _aimed_data(draw, pick, setup, rng)
            note = elements.NOTES[tag]
        elif kind == "whole":
            (tag, note), data = WHOLE, exact_data(setup, rng)
        else:
            setup, data = _spoilt(draw, pick, setup)
            tag, note = setup.defect or "changed", "A field or a word is changed, and stays legal."
        return build(setup.id("postprocess/fuzz", tag), tag, note, setup, *data)
    except InputError:
        reject()
