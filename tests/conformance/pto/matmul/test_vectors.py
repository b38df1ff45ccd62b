"""Properties of the generated vectors."""

from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilecert.conformance.numerics.rng import Stream
from tilecert.conformance.numerics.sums import Arithmetic
from tilecert.conformance.product.bound import envelope
from tilecert.conformance.product.datatypes import FORMATS
from tilecert.conformance.pto.matmul.form import POOL_BYTES
from tilecert.conformance.pto.matmul.generators import plan
from tilecert.conformance.pto.matmul.generators.families import FAMILIES
from tilecert.conformance.pto.matmul.generators.shapes import within_core
from tilecert.conformance.pto.matmul.legality import problem
from tilecert.conformance.pto.matmul.search.draw import forms
from tilecert.conformance.pto.matmul.tiles import lay_out, read_back
from tilecert.conformance.pto.spec.messages import DataType, Role
from tilecert.conformance.pto.spec.revisions import REVISIONS
from tilecert.conformance.store.vectorset import open_set
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.record import Tier
from tilecert.conformance.suite.support import Support

FORMS = st.one_of([forms(Support(), revision) for revision in REVISIONS.values()])


@pytest.fixture(scope="module")
def core():
    """All but the real tiles, which test_real_tiles.py has."""
    return [
        case
        for group in plan.groups(Tier.CORE)
        if group.split("/")[1] not in ("tiles", "pair-codes")
        for case in open_set().load(group)
    ]


def test_core_has_several_binding_vectors_for_each_legal_combination(core):
    executed = [case for case in core if not case.faults and not case.open_point]
    combinations = Counter((*case.form.signature, len(case.request.shared)) for case in executed)
    assert len(executed) >= 10_000
    assert len(combinations) == 2532
    assert min(combinations.values()) >= 3


def test_every_executed_vector_is_legal_and_fits_the_executable_model(core):
    assert [case.id for case in core if not case.faults and not within_core(case.form)] == []
    for case in core:
        tiles = [
            *case.request.shared,
            *(tile for pe in case.request.pes for tile in (*pe.sources, pe.destination)),
        ]
        assert sum(tile.capacity for tile in tiles) <= POOL_BYTES, case.id


def test_no_id_continues_another_except_by_digits(core):
    for one, other in pairwise(sorted(case.id for case in core)):
        assert one[-1].isdigit()
        assert not other.startswith(one) or other[len(one) :][:1].isdigit(), other


def test_a_nan_seldom_blanks_a_whole_tile(core):
    specials = [case.words("pto").view(np.float32) for case in core if case.tag == "specials"]
    assert not any(np.isnan(values).all() for values in specials)
    assert sum(np.isnan(values).any() for values in specials) > len(specials) / 4


def test_tgemv_with_two_rows_must_be_rejected(core):
    case = next(case for case in core if case.tag == "gemv-two-rows")
    assert (case.request.instruction.m, [fault.name for fault in case.faults]) == (2, ["TileLegality"])


def test_a_seed_changes_data_and_no_id():
    one, other = (plan.build("matmul/values/TGEMV_MX", Edition(seed)) for seed in (0, 1))
    assert [case.id for case in one] == [case.id for case in other]
    assert all(a.request != b.request for a, b in zip(one, other, strict=True) if a.tag == "ties")
    assert one == open_set().load("matmul/values/TGEMV_MX")


@given(FORMS, st.data())
def test_tiles_hold_exactly_the_operands_of_any_family(form, data):
    assert problem(form) is None
    family = data.draw(st.sampled_from([its for its in FAMILIES.values() if its.suits(form)]))
    operands = family.make(form, Stream("test", 0))
    back = read_back(form, lay_out(form, operands))
    assert back.keys() == operands.keys()
    for role, codes in operands.items():
        assert FORMATS[form.type_of(role)].valid(codes).all()
        assert (back[role].dtype, back[role].tolist()) == (codes.dtype, codes.tolist())


@given(FORMS.filter(lambda form: form.k <= 200), st.integers(0, 2**32))
def test_exact_data_is_exact_and_every_element_of_it_matters(form, seed):
    rng = Stream("test", seed)
    operands = FAMILIES["exact"].make(form, rng)
    product = form.product(operands)
    if form.is_float:
        bound = envelope(product, 23, False)
        assert (bound.low == bound.high).all()
    for role, codes in operands.items():
        changed, number = codes.copy(), FORMATS[form.type_of(role)]
        at = rng.integer(0, codes.size - 1)
        if role in (Role.A_SCALE, Role.B_SCALE, Role.C_SCALE):
            changed.flat[at] += 4 if form.type_of(role) is DataType.U32 else 1
        else:
            changed.flat[at] = number.nearest(np.zeros(1))[0]
        other = form.product(operands | {role: changed})
        assert (other.result(Arithmetic.PTO) != product.result(Arithmetic.PTO)).any(), role
