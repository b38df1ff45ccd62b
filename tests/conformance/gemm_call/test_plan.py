"""What the spread of a contract holds."""

from itertools import combinations, product

import numpy as np
import pytest

from tilecert.conformance.gemm_call.form import problem
from tilecert.conformance.gemm_call.kernel import element_range
from tilecert.conformance.gemm_call.placement import placed
from tilecert.conformance.gemm_call.plan.features import features, pairwise
from tilecert.conformance.gemm_call.plan.themes import THEMES, wanted_forms
from tilecert.conformance.product.datatypes import FORMATS
from tilecert.conformance.suite.deferred import digest
from tilecert.conformance.suite.record import Tier

from .kernels import CONTRACTS, cases


@pytest.mark.parametrize("turn", [0, 3])
@pytest.mark.parametrize("name", ["sgemm", "everything"])
def test_every_value_of_a_feature_meets_every_value_of_each_other(name, turn):
    values, choices = features(CONTRACTS[name]), list(pairwise(CONTRACTS[name], turn))
    assert len(values["orders"]) == 8
    assert len(choices) < 64
    for one, other in combinations(values, 2):
        assert {(choice[one], choice[other]) for choice in choices} == set(
            product(values[one], values[other])
        )


@pytest.mark.parametrize("name", ["everything", "nvfp4", "gemv", "never"])
def test_every_planned_call_is_one_that_its_contract_takes(name):
    assert not any(
        problem(form) for theme in THEMES[Tier.FULL] for form in wanted_forms(CONTRACTS[name], theme)
    )


def test_pairs_of_features_meet_on_a_product_that_is_large_in_every_direction():
    assert all(
        form.m > 256 and form.n > 256 and form.k > 1024
        for form in wanted_forms(CONTRACTS["sgemm"], "large-pairs")
    )


def test_each_matrix_has_offsets_past_32_bits_with_strides_that_an_int_holds():
    far = set()
    for case in cases(CONTRACTS["everything"], "far"):
        for name in "abd":
            operand = placed(case.form, case.operands, name)
            assert max(operand.strides) < 2**31
            if operand.span > 4 * 2**32:
                far.add((name, case.form.layout_of(name).far, case.form.layout_of(name).order))
    assert far == set(product("abd", ("lines", "batch"), ("rows", "columns")))


@pytest.mark.parametrize(
    ("name", "operand", "count"),
    [
        ("fp8-blocks", "a", 256),
        ("fp8-blocks", "b", 256),
        ("mxfp6", "a", 64),
        ("mxfp6", "b_scale", 255),
        ("nvfp4", "a_scale", 126),
        ("addmm", "b", 2**16),
        ("w4a16", "b", 16),
    ],
)
def test_every_code_of_a_narrow_type_is_used(name, operand, count):
    walks = (
        case for case in cases(CONTRACTS[name], "codes") if case.form.family.endswith(f"-of-{operand[0]}")
    )
    assert len(np.unique(np.concatenate([case.operands[operand].ravel() for case in walks]))) == count


def test_scales_and_zero_points_differ_between_neighbouring_blocks_and_are_not_all_powers_of_two():
    case = next(case for case in cases(CONTRACTS["w4a16"], "small-pairs") if case.form.sizes == (77, 91, 301))
    for name in ("b_scale", "b_zero"):
        entries = FORMATS[case.form.type_of(name)].decode(case.operands[name][0])
        assert entries.shape == (3, 91)
        assert np.diff(entries, axis=0).all()
        assert np.diff(entries, axis=1).all()
    assert np.frexp(case.operands["b_scale"].view(np.float16))[0].max() > 0.5


def test_elements_stay_inside_a_declared_range_and_reach_both_ends():
    values = np.concatenate(
        [case.operands["a"].ravel() for case in cases(CONTRACTS["u8s8"], "values", "codes", most=10**6)]
    )
    assert (values.min(), values.max()) == element_range(CONTRACTS["u8s8"], "a")


def test_a_seed_changes_the_data_and_no_id():
    first, second = (list(cases(CONTRACTS["sgemm"], "values", most=2000, seed=seed)) for seed in (0, 1))
    assert [case.id for case in first] == [case.id for case in second]
    assert all(one.data != other.data for one, other in zip(first, second, strict=True))


@pytest.mark.parametrize(
    ("name", "frozen"),
    [
        ("everything", "f6e9ccb3"),
        ("hgemm", "6b608f5a"),
        ("w4-bf16", "ade6bdb2"),
        ("mxfp6", "f3313341"),
        ("u8s8", "e4ba9cb3"),
        ("never", "72f5657f"),
    ],
)
def test_the_families_give_the_data_that_stored_sets_and_case_files_name(name, frozen):
    """Never change these digests: add another family instead."""
    by_family = {}
    for case in cases(CONTRACTS[name], "values", "codes", "long", most=500_000):
        by_family.setdefault(case.form.family, case)
    assert digest(*(case.data.digest.encode() for case in by_family.values()))[:8] == frozen
