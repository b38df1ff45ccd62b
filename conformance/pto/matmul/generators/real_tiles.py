"""Vectors with M, N and K large together, as kernels run them: whole tiles and their ragged neighbours.

They are deferred: a group's file has their forms and digests, and their data is made when it is first used.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import product

from msgspec.structs import replace

from ....numerics.rng import Stream, spread
from ....product.data.families import FAMILIES, HARD_FAMILIES, code_walks
from ....product.datatypes import FORMATS
from ....suite.deferred import Arrays, Deferred
from ...spec.messages import DataType, Function, Layout, Role
from ...spec.revisions import Revision
from ...spec.rules import FUNCTIONS, MAX_DIMENSION, Placement, inputs, legal_pairs
from ..case import MatmulCase, case_id, computed
from ..content import to_arrays
from ..form import LOCAL_CAPACITY, Form
from ..legality import open_point, problem
from .shapes import COOPERATIVE, FLIPS

Shape = tuple[int, int, int]
GRID = (16, 32, 128), (32, 64, 256), (32, 128, 512)
"""M, N and K of which every function has every combination."""
_WHOLE = ((64, 32, 64), (128, 64, 128), (128, 128, 64), (64, 64, 256), (128, 32, 32), (32, 128, 128))
_RAGGED = ((97, 37, 70), (72, 65, 130), (49, 127, 66), (100, 24, 190))
_SWITCHES: dict[str, tuple[int, ...]] = {
    "cscale": (False, True),
    "omit_right": (False, True),
    "nan_prior": (False, True),
    "extra_rows": (0, 0, 3),
    "extra_columns": (0, 0, 3),
    "cctrl": (0, 0, 1, 2, 3),
}


def _sized(base: Form, shape: Shape, placement: Placement = Placement.LOCAL) -> Form:
    """The shape, as far as a TGEMV or a Local scale of B allows."""
    m, n, k = shape
    if placement is Placement.LOCAL and Role.B_SCALE in base.roles and not base.revision.tall_m32:
        n = min(n, 32 - n % 2)
    return replace(base, m=1 if FUNCTIONS[base.function].gemv else m, n=n, k=k, placement=placement)


def _most_elements(base: Form) -> int:
    return LOCAL_CAPACITY * 8 // max(FORMATS[base.left].bits, FORMATS[base.right].bits)


def _local(base: Form) -> Iterator[Form]:
    most = _most_elements(base)
    if FUNCTIONS[base.function].gemv:
        shapes = [(1, 64, 64), (1, 129, 65), (1, 128, most // 128)]
    else:
        ragged = spread(((15, 17, 31), (17, 15, 33), (17, 17, 17)), *base.signature)
        shapes = [(16, 16, 16), ragged, (32, 32, 32), (31, 33, 97), (24, 72, 160)]
        # A and B both at full capacity; B, C and D at it; and one element short of a full B.
        shapes += [(32, 32, most // 32), (32, 512, most // 512), (31, 127, most // 128 - 1)]
    yield from (_sized(base, shape) for shape in shapes)
    yield replace(_sized(base, (16, 64, 64)), layout=Layout.CUBE_M32)


def _cooperative(base: Form) -> Iterator[Form]:
    most, ragged = _most_elements(base), not base.revision.cooperative_powers_of_two
    for place, (placement, trans_a, trans_b) in enumerate(FLIPS):
        turn = place + base.left + base.function
        shapes = _RAGGED if ragged and not trans_a and turn % 2 else _WHOLE
        form = _sized(base, shapes[turn // 2 % len(shapes)], placement)
        yield replace(form, trans_a=trans_a, trans_b=trans_b)
    # A PE that is not full, and then Shared A and B both of 64 KiB.
    yield _sized(base, (spread((65, 113, 127), *base.signature), 64, 64), Placement.SHARED_B)
    yield _sized(base, (128, 128, most // 128), Placement.SHARED_AB)


def _hard(base: Form) -> Iterator[tuple[Form, str]]:
    """Local, so that a backend without Shared tiles meets them all, and one of them over four PEs."""
    families = [name for name in HARD_FAMILIES if FAMILIES[name].suits(base.outline)]
    yield from ((_sized(base, (32, 48, 128)), name) for name in families)
    if not FUNCTIONS[base.function].gemv:
        placement = spread(COOPERATIVE, "hard", *base.signature)
        yield _sized(base, (128, 32, 128), placement), spread(families, "hard", *base.signature)


def _mixed(base: Form) -> Iterator[Form]:
    pairs = [pair for pair in legal_pairs(base.function) if pair[0] is not pair[1]]
    for side in (0, 1):
        left, right = spread([pair for pair in pairs if pair[side] is base.left], side, *base.signature)
        yield _sized(replace(base, left=left, right=right), (32, 32, 128) if side else (30, 41, 130))


def _any_of(bases: Sequence[Form], shape: Shape, placements: Sequence[Placement]) -> Iterator[Form]:
    """The shape in one pair of types and one placement that can hold it, if there is any."""
    m, n, k = shape
    forms = (replace(base, m=m, n=n, k=k, placement=place) for base, place in product(bases, placements))
    legal = [form for form in forms if problem(form) is None]
    if legal:
        yield spread([form for form in legal if not open_point(form)[0]] or legal, bases[0].function, shape)


def shared_out(bases: Sequence[Form]) -> Iterator[Form]:
    """The shapes that only one of these pairs gets, each."""
    for m, n, k in product(*GRID):
        yield from _any_of(bases, (m, n, k), list(Placement))
    # Local tiles that only a pool for each PE holds; Shared tiles over 64 KiB; and the longest K,
    # also of the 4-bit types whose pitch need not be a power of two.
    longest = (1, 1, MAX_DIMENSION), (1, 2, MAX_DIMENSION - 1)
    for shape in ((128, 512, 32), (16, 256, 1024), (16, 512, 1024), *longest):
        yield from _any_of(bases, shape, COOPERATIVE)


def _across_types(function: Function, revision: Revision) -> Iterator[Form]:
    yield from shared_out([Form(function, dtype, dtype, revision=revision) for dtype in inputs(function)])
    if function is Function.TMATMUL_ACC:
        # A, B, C and D of 64 KiB each, and CScale: too much if Shared tiles came out of a PE's pool.
        sized = DataType.FP32, DataType.E4M3, 128, 512, 128, Placement.SHARED_AB
        yield Form(function, *sized, cscale=True, revision=revision)


def _switched(form: Form, family: str) -> Form:
    for field, values in _SWITCHES.items():
        changed = replace(form, **{field: spread(values, field, family, case_id("", "", form))})
        # A NaN left in D could pass for a NaN result.
        telling = family == "exact" or not changed.nan_prior
        if telling and problem(changed) is None and open_point(changed) == open_point(form):
            form = changed
    return form


def of_pair(base: Form, others: Iterable[Form] = ()) -> Iterator[tuple[Form, str]]:
    """Give the forms and families for a function and a pair of types."""
    forms = [*_local(base), *others, *(() if FUNCTIONS[base.function].gemv else _cooperative(base))]
    planned = [*((form, "exact") for form in forms), *_hard(base)]
    yield from ((_switched(form, family), family) for form, family in planned if problem(form) is None)
    yield replace(_sized(base, (16, 16, 32)), nan_prior=True), "exact"


def of_function(function: Function, revision: Revision) -> Iterator[tuple[Form, str]]:
    for dtype in inputs(function):
        base = Form(function, dtype, dtype, revision=revision)
        yield from of_pair(base, _mixed(base))
    if not FUNCTIONS[function].gemv:
        yield from ((form, "exact") for form in _across_types(function, revision))


def code_walks_of(function: Function, revision: Revision) -> Iterator[tuple[Form, str]]:
    """Every code of each side and scale of each pair. Of a 16-bit type, a Local tile takes only a sample."""
    for pair in legal_pairs(function):
        base = Form(function, *pair, revision=revision)
        for family, (m, n, k) in code_walks(base.outline):
            yield replace(base, m=min(m, 32), n=min(n, 32), k=k), family


def _arrays(name: str, family: str, form: Form, seed: int) -> Arrays:
    return to_arrays([computed(form, FAMILIES[family].make(form.outline, Stream(name, seed)))], 2)


def deferred_content(name: str, family: str, form: Form, seed: int, digest: str | None = None) -> Deferred:
    return Deferred(name, partial(_arrays, name, family, form, seed), digest)


def deferred_case(group: str, family: str, form: Form, seed: int) -> MatmulCase:
    name = case_id(group, family, form)
    content = deferred_content(name, family, form, seed)
    return MatmulCase(name, family, FAMILIES[family].note, form, content, (), open_point(form)[0])
