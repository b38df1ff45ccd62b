"""Fresh matmul vectors, drawn with hypothesis."""

from hypothesis import strategies as st
from msgspec.structs import replace

from ....rng import Stream
from ....support import Support
from ... import scope
from ...datatypes import FORMATS
from ...messages import Function, Layout
from ...rules import FUNCTIONS, Placement, legal_pairs, placements
from ..case import MatmulCase, case_id, executed, rejected
from ..form import Form, problem
from ..generators.defects import DEFECTS
from ..generators.families import FAMILIES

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


def _supported(support: Support) -> dict[Function, list[Form]]:
    """By function, each pair of types in each placement that the declaration allows, as yet unsized."""
    found: dict[Function, list[Form]] = {}
    for function in Function:
        for left, right in legal_pairs(function):
            for placement in placements(function, left, right).values():
                if scope.inside(support, function.name, left.name, right.name, placement):
                    found.setdefault(function, []).append(Form(function, left, right, placement=placement))
    return found


@st.composite
def _sized(draw: st.DrawFn, form: Form, support: Support) -> Form:
    def size(most: int, declared: int | None) -> int:
        return draw(st.integers(1, min(most, declared or most)))

    def power_of_two(most: int, declared: int | None) -> int:
        return 1 << draw(st.integers(1, max(min(most, declared or most).bit_length() - 1, 1)))

    if form.placement is Placement.LOCAL:
        m = 1 if FUNCTIONS[form.function].gemv else size(32, support.max_m)
        n, k = size(40, support.max_n), size(200, support.max_k)
    else:
        m, n, k = size(128, support.max_m), power_of_two(32, support.max_n), power_of_two(128, support.max_k)
    form = replace(form, m=m, n=n, k=k)
    for field, options in _OPTIONS.items():
        changed = replace(form, **{field: draw(st.sampled_from(options))})
        form = form if problem(changed) else changed
    return form


def forms(support: Support) -> st.SearchStrategy[Form]:
    by_function = _supported(support) or _supported(Support())
    unsized = st.one_of([st.sampled_from(some) for some in by_function.values()])
    return unsized.flatmap(lambda form: _sized(form, support))


def cases(support: Support) -> st.SearchStrategy[MatmulCase]:
    return forms(support).flatmap(_filled)


@st.composite
def _filled(draw: st.DrawFn, form: Form) -> MatmulCase:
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
