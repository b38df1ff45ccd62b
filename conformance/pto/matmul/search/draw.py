"""Fresh matmul vectors, drawn with hypothesis."""

from functools import partial

from hypothesis import strategies as st
from msgspec.structs import replace

from ....numerics.rng import Stream
from ....product.datatypes import FORMATS
from ....suite.support import Support
from ... import scope
from ...spec.messages import Function, Layout
from ...spec.revisions import Revision
from ...spec.rules import FUNCTIONS, Placement, legal_pairs, placements
from ..case import MatmulCase, case_id, executed, rejected
from ..form import Form
from ..generators.defects import DEFECTS
from ..generators.families import FAMILIES
from ..legality import problem

_GROUP = "matmul/fuzz"
_OPTIONS = {
    "layout": (None, Layout.CUBE_M32),
    "trans_a": (False, True),
    "trans_b": (False, True),
    "cscale": (False, True),
    "omit_right": (False, True),
    "extra_rows": (0, 1, 7),
    "spare": (0, 1, 3),
    "extra_columns": (0, 1, 9),
    "cctrl": (0, 1, 2, 3),
}


def _inside(support: Support, function: str, left: str, right: str, placement: Placement) -> bool:
    inside = partial(scope.inside, function=function, left=left, right=right, placement=placement)
    return inside(support) and (support.any_of is None or any(map(inside, support.any_of)))


def _supported(support: Support, revision: Revision) -> dict[Function, list[Form]]:
    """By function, each pair of types in each placement that the declaration allows, as yet unsized."""
    found: dict[Function, list[Form]] = {}
    for function in Function:
        for left, right in legal_pairs(function):
            for placement in placements(function, left, right).values():
                if _inside(support, function.name, left.name, right.name, placement):
                    found.setdefault(function, []).append(
                        Form(function, left, right, placement=placement, revision=revision)
                    )
    return found


@st.composite
def _sized(draw: st.DrawFn, form: Form, support: Support) -> Form:
    real, local = draw(st.integers(0, 2)) == 2, form.placement is Placement.LOCAL

    def size(small: int, large: int, declared: int | None, step: int, power_of_two: bool = False) -> int:
        most = min(large if real else small, declared or large)
        drawn = draw(st.integers(min(16, most) if real else 1, most))
        return max(2, 1 << drawn.bit_length() - 1) if power_of_two else max(step, drawn - drawn % step)

    step_m, step_n, step_k = support.multiples
    powers = not local and form.revision.cooperative_powers_of_two
    rows = 1 if FUNCTIONS[form.function].gemv else 32 if local else 128
    form = replace(
        form,
        m=min(rows, size(rows, rows, support.max_m, step_m)),
        n=size(40, 256, support.max_n, step_n, powers),
        k=size(200, 1024, support.max_k, step_k, powers),
    )
    while problem(form):  # too large for its tiles, or an odd K of Shared nibbles
        form = replace(form, n=min(form.n, 32), k=max(2, form.k // 4 * 2) if form.n <= 32 else form.k)
    for field, options in _OPTIONS.items():
        changed = replace(form, **{field: draw(st.sampled_from(options))})
        form = form if problem(changed) or (changed.cscale and not support.cscale) else changed
    return form


def forms(support: Support, revision: Revision) -> st.SearchStrategy[Form]:
    by_function = _supported(support, revision) or _supported(Support(), revision)
    unsized = st.one_of([st.sampled_from(some) for some in by_function.values()])
    return unsized.flatmap(lambda form: _sized(form, support))


def cases(support: Support, revision: Revision) -> st.SearchStrategy[MatmulCase]:
    return forms(support, revision).flatmap(_filled)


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
