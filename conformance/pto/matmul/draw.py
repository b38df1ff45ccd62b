"""Fresh matmul vectors, drawn with hypothesis."""

from hypothesis import strategies as st
from msgspec.structs import replace

from ...rng import Stream
from ..formats import FORMATS
from ..isa import Function, Layout
from ..rules import FUNCTIONS, Placement, legal_pairs, placements
from .case import MatmulCase, case_id, executed, rejected
from .defects import DEFECTS
from .families import FAMILIES
from .form import Form, problem

_GROUP = "matmul/fuzz"
_OPTIONS = {
    "layout": (None, Layout.CUBE_M32),
    "trans_a": (False, True),
    "trans_b": (False, True),
    "cscale": (False, True),
    "omit_right": (False, True),
    "extra_rows": (0, 1, 7),
    "spare": (0, 1, 3),
}


@st.composite
def forms(draw: st.DrawFn) -> Form:
    function = draw(st.sampled_from(Function))
    pair = draw(st.sampled_from(legal_pairs(function)))
    placement = draw(st.sampled_from(list(placements(function, *pair).values())))
    if placement is Placement.LOCAL:
        m = 1 if FUNCTIONS[function].gemv else draw(st.integers(1, 32))
        n, k = draw(st.integers(1, 40)), draw(st.integers(1, 200))
    else:
        m, n, k = draw(st.integers(1, 128)), 2 ** draw(st.integers(1, 5)), 2 ** draw(st.integers(1, 7))
    form = Form(function, *pair, m, n, k, placement)
    for field, options in _OPTIONS.items():
        changed = replace(form, **{field: draw(st.sampled_from(options))})
        form = form if problem(changed) else changed
    return form


@st.composite
def cases(draw: st.DrawFn) -> MatmulCase:
    form = draw(forms())
    if draw(st.integers(0, 4)) == 4:
        names = list(DEFECTS)
        first = draw(st.integers(0, len(names) - 1))
        for name in names[first:] + names[:first]:
            if case := rejected(case_id(_GROUP, name, form), name, form):
                return case
    tag = draw(st.sampled_from([name for name, family in FAMILIES.items() if family.suits(form)]))
    operands = FAMILIES[tag].make(form, Stream(_GROUP, draw(st.integers(0, 2**32))))
    # A few elements take any code at all, which reaches what no family aims at.
    for role in draw(st.lists(st.sampled_from(form.roles), max_size=4)):
        number, codes = FORMATS[form.type_of(role)], operands[role]
        codes.flat[draw(st.integers(0, codes.size - 1))] = (
            draw(st.integers(0, 2**number.bits - 1)) & ~number.zero_bits
        )
    return executed(case_id(_GROUP, tag, form), tag, FAMILIES[tag].note, form, operands)
