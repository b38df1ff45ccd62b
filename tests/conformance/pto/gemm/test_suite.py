"""The gemm suite's plan, files, case files and searches."""

import math
import pickle

import numpy as np
import pytest
from hypothesis import given, settings

from tests.conformance.pto.gemm.cases import SUITE, case, judged
from tilecert.conformance import golden
from tilecert.conformance.errors import InputError
from tilecert.conformance.pto.spec.messages import Role
from tilecert.conformance.store.casefile import cases_text, read_case_file
from tilecert.conformance.store.generate import generate_custom
from tilecert.conformance.store.vectorset import open_set
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.outcome import Status
from tilecert.conformance.suite.record import Tier
from tilecert.conformance.suite.support import Support

EDITION = Edition()
VECTOR = "gemm/mx/HiF4X2-HiF4X2/values/TMATMUL_MX_ACC/specials/m71n79k149"


def test_the_plan_covers_every_bin_with_distinct_ids_and_groups_that_fit_in_memory():
    groups = [SUITE.generator.build(group, EDITION) for group in SUITE.generator.groups(Tier.FULL)]
    for cases in groups:
        assert len({its.id for its in cases}) == len(cases)
        assert sum(m * k + k * n + m * n for m, n, k in map(SUITE.shape, cases)) < 2**25
    core = tuple(f"{group}/" for group in SUITE.generator.groups(Tier.CORE))
    covered = {
        pair
        for cases in groups
        if cases[0].id.startswith(core)
        for its in cases
        for pair in SUITE.generator.covered(its)
    }
    assert {
        (row, name) for row, names in SUITE.generator.bins(Tier.CORE, EDITION).items() for name in names
    } <= covered


def test_a_stored_case_is_chosen_and_described_without_its_arrays():
    its = open_set().find(VECTOR)
    its.data.source = None
    assert SUITE.judge.supports(its, Support(types=["HiF4X2"], max_k=149, placements=["shared-b"]))
    assert not SUITE.judge.supports(its, Support(max_k=149, multiple_k=16))
    assert {"K > 128", "odd M", "a partial last scale group"} <= SUITE.description.traits(its)


def test_data_that_misses_its_digest_is_refused():
    document, arrays = SUITE.codec.encode("gemm/custom/test", [case(shape=[3, 4, 5])])
    assert (
        judged(SUITE.codec.decode("gemm/custom/test", document, arrays, EDITION)[0], None).status
        is Status.ERROR
    )
    document.seed += 1
    with pytest.raises(InputError, match="does not match its stored digest"):
        SUITE.codec.decode("gemm/custom/test", document, arrays, EDITION)[0].words("pto")


@pytest.mark.parametrize("arithmetic", ["pto", "pto-unfused"])
@pytest.mark.parametrize("family", ["exact", "least", "specials", "rounding", "codes-of-b"])
def test_each_family_has_the_result_of_each_arithmetic(family, arithmetic):
    its = case("TMATMUL_ACC", shape=[9, 17, 70], family=family, cscale=True)
    np.testing.assert_array_equal(its.words(arithmetic), its.product.result(arithmetic))


def test_cases_come_back_from_a_case_file_a_stored_set_and_a_pickle(tmp_path):
    cases = {
        "drawn": open_set().find(VECTOR),
        "typed": case("TMATMUL_BIAS", "FP16", a=[[1, "-0"]], b=[[3, "inf"], [0.5, "0x0001"]], bias=2),
        "mended": case("TMATMUL_MX", "E4M3", shape=[40, 3, 70], family="rounding", a_scale="0xFE"),
    }
    (tmp_path / "cases.yaml").write_text(cases_text(cases))
    edition, read = read_case_file(tmp_path / "cases.yaml", 7)
    generate_custom(tmp_path / "set", read, edition)
    stored = open_set(tmp_path / "set")
    for original, group in zip(cases.values(), read, strict=True):
        again = pickle.loads(pickle.dumps(stored.load(group)[0]))
        assert again.data == read[group].data == original.data
        np.testing.assert_array_equal(again.words("pto"), original.words("pto"))
    assert again.open_elements


def test_a_users_own_matrices_may_be_larger_than_a_tile(tmp_path):
    a, b = np.random.default_rng(0).integers(-128, 128, (2, 800, 700), np.int8)
    np.save(tmp_path / "a.npy", a)
    np.save(tmp_path / "b.npy", b[:700, :9])
    its = SUITE.entries.read(
        "own", {"function": "TMATMUL", "left": "S8", "a": "a.npy", "b": "b.npy"}, tmp_path, EDITION
    )
    assert judged(its, a.astype(np.int32) @ b[:700, :9].astype(np.int32)).status is Status.PASSED


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"shape": [4096, 4096, 8]}, "the limit is 16777216"),
        ({"shape": [1, 1, 65536]}, "65535"),
        ({"m": 1, "n": 1}, "the key 'k' is missing"),
        ({"function": "TGEMV", "shape": [2, 1, 1]}, "needs M = 1"),
        ({"right": "S8", "shape": [1, 1, 1]}, "one class"),
        ({"cscale": "true", "shape": [1, 1, 1]}, "CScale needs"),
        ({"bias": 1, "shape": [1, 1, 1]}, "takes no bias"),
        ({"a": [[1]], "n": 1}, "b is missing"),
        ({"left": "S8", "family": "rounding", "shape": [1, 1, 1]}, "family for S8"),
        ({"layout": "CUBE_M16", "shape": [1, 1, 1]}, "layout"),
    ],
)
def test_a_bad_entry_is_refused_with_its_cause(entry, message):
    with pytest.raises(InputError, match=message):
        case(**entry)


def shrunk(its, still_fails):
    while smaller := next(filter(still_fails, SUITE.search.simpler(its)), None):
        its = smaller
    return its


def test_shrinking_finds_the_sizes_at_which_a_bug_starts_and_keeps_the_file_short():
    def past_two_blocks(its):
        return its.form.n > 168 and its.form.k > 256

    small = shrunk(
        open_set().find("gemm/mx/E4M3-E4M3/addends/TMATMUL_MX_ACC/exact/m197n263k523"), past_two_blocks
    )
    assert (small.form.function.name, SUITE.shape(small)) == ("TMATMUL", (1, 169, 257))
    assert len(cases_text({"small": small})) < 200


def test_shrinking_finds_the_one_value_that_matters():
    def has_subnormal(its):
        return ((np.abs(its.product.a) < 2.0**-14) & (its.product.a != 0)).any()

    small = shrunk(case("TMATMUL_BIAS", "FP16", shape=[100, 90, 80], family="codes-of-a"), has_subnormal)
    assert SUITE.shape(small) == (1, 1, 1)
    assert small.product.decoded(Role.B).item() in (0, 1)


DECLARED = Support(types=["BF16", "S8"], max_k=3000, cscale=False)


@settings(max_examples=25)
@given(SUITE.search.fresh(DECLARED, EDITION))
def test_fresh_cases_lie_inside_the_declaration_and_the_oracle_passes_them(its):
    assert SUITE.judge.supports(its, DECLARED)
    assert math.prod(SUITE.shape(its)) <= 2**25
    operands = {role.name.lower(): codes for role, codes in its.product.operands.items()}
    assert judged(its, golden(*its.form.signature, **operands)).status is Status.PASSED


def test_a_large_case_is_explained_by_its_corners():
    text = SUITE.description.explain(open_set().find(VECTOR))
    assert "M = 71, N = 79, K = 149" in text
    assert "The first corner of D in pto (71×79)" in text
    assert len(text) < 30_000


def test_export_says_what_to_do_instead():
    with pytest.raises(InputError, match="--arrays"):
        SUITE.exporter.exported(case(shape=[1, 1, 1]), "pto")
