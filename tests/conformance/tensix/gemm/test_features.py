"""Batches, padding, bias and ReLU, and spills whose last block is added in L1."""

import numpy as np
import pytest
from hypothesis import given
from msgspec.structs import replace

from tests.command import certify, tilecert
from tests.conformance.tensix.gemm.backends import plain_c
from tests.conformance.tensix.gemm.test_suite import BACKENDS, read
from tests.conformance.tensix.gemm.test_vectors import SUITE
from tilecert.adapters import Spills, Support, TensixGemmResult, TileFormat
from tilecert.conformance import pack_tiles, tensix_golden, unpack_tiles
from tilecert.conformance.errors import InputError
from tilecert.conformance.store.casefile import cases_text, read_case_file
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.outcome import Level, Status
from tilecert.conformance.tensix.bound import error_bound
from tilecert.conformance.tensix.gemm import export, files
from tilecert.conformance.tensix.gemm.case import GemmSetup, make_case
from tilecert.conformance.tensix.gemm.feature_plan import FEATURE_SETUPS
from tilecert.conformance.tensix.gemm.judge import judge
from tilecert.conformance.tensix.gemm.messages import Feature
from tilecert.conformance.tensix.gemm.operands import EXACT_FILLS, GemmFill
from tilecert.conformance.tensix.oracle import golden_c

F32, BF16, BFP8, BFP4 = TileFormat
EVERYTHING = GemmSetup(2, 2, 2, batch=2, padding=(3, 31, 20), bias=True, relu=True, packer_l1_acc=False)
EXACT = [
    setup
    for feature, setups in FEATURE_SETUPS.items()
    for setup in setups
    if setup.fill in EXACT_FILLS and feature is not Feature.OUTPUT_BLOCKS
]


def case_of(setup):
    return make_case("tensix-gemm/custom/x", setup)


def judged(case, c, level=Level.STRICT, spills=None):
    return judge(case, TensixGemmResult(c=c, spills=spills), level)


@pytest.mark.parametrize("setup", [EVERYTHING, *EXACT], ids=lambda setup: setup.label)
def test_plain_arithmetic_passes_and_each_feature_matters(setup):
    case = case_of(setup)
    gemm, spills = case.gemm, Spills(2, setup.c_format)
    assert not error_bound(gemm, spills).radius.any()
    assert judged(case, plain_c(gemm), spills=spills).status is Status.PASSED
    rows, _, columns = gemm.padding
    first_b = gemm.b[: len(gemm.b) // (1 if gemm.shared_b else gemm.batch)]
    for words, changes in {
        "sums the padding of K's last tile": {"padding": (rows, 0, columns)},
        "lacks the bias": {"bias": None},
        "lacks the ReLU": {"relu": False},
        "of matrix 1 was multiplied by the B of matrix 0": {"b": first_b * (len(gemm.b) // len(first_b))},
    }.items():
        if (wrong := replace(gemm, **changes)) != gemm:
            assert words in judged(case, golden_c(wrong), Level.PORTABLE).message


def test_only_the_padding_of_c_may_hold_anything():
    case = case_of(EVERYTHING)
    assert judged(case, plain_c(case.gemm, padding=np.nan)).status is Status.PASSED
    c = unpack_tiles(case.c, BF16, (128, 64))
    c[64 + 60, 43] += 1
    assert "C[1][1] of matrix 1 has 1 of 1024 elements wrong" in judged(case, pack_tiles(c, BF16)).message


def test_a_single_element_of_k_still_reaches_every_row():
    bound = error_bound(case_of(GemmSetup(1, 1, 1, padding=(0, 31, 0))).gemm)
    assert bound.exact.all()


@pytest.mark.parametrize("level", Level)
def test_a_bias_is_not_judged_under_spills_that_round(level):
    case = case_of(GemmSetup(1, 4, 1, bias=True))
    outcome = judged(case, bytes(len(case.c)), level, Spills(1, BFP4))
    assert (outcome.status, len(outcome.unseen)) == (Status.UNJUDGED, 1)


def test_the_last_block_added_in_l1_rounds_to_even_there():
    a, b = np.zeros((32, 64)), np.zeros((64, 32))
    a[0, 0], a[0, 32], b[0, 0], b[32, 0] = 256, 1, 1, 1

    def first(**keys):
        c = tensix_golden(pack_tiles(a, BF16), pack_tiles(b, BF16), (1, 2, 1), c_format=F32, **keys)
        return unpack_tiles(c, F32, (32, 32))[0, 0]

    in_l1 = {"partial_format": BF16, "l1_accumulate": True}
    assert first(block=1, **in_l1) == 257
    assert first(block=1, last_in_l1=True, **in_l1) == 256
    assert first(block=2, last_in_l1=True, **in_l1) == 258  # a single block is still packed, with ties away
    with pytest.raises(InputError, match="needs l1_accumulate"):
        first(last_in_l1=True)


@pytest.mark.parametrize("dst_bits", [16, 32])
@pytest.mark.parametrize("kind", [F32, BF16])
@pytest.mark.parametrize("block", [1, 3])
def test_the_bound_holds_when_the_last_block_is_added_in_l1(dst_bits, kind, block):
    gemm = case_of(GemmSetup(1, 3, 1, c_format=F32, dst_bits=dst_bits, fill=GemmFill.SAME_SIGN)).gemm
    spills = Spills(block, kind, l1_accumulate=True, last_in_l1=True)
    bound = error_bound(gemm, spills)
    assert bound.admits(unpack_tiles(golden_c(gemm, spills), F32, (32, 32))).all()
    assert not bound.too_wide.any()


def test_a_few_judged_elements_do_not_carry_a_case_that_its_own_spills_blur():
    case, spills = case_of(GemmSetup(1, 6, 1, fill=GemmFill.NORMAL)), Spills(3, BFP4)
    bound = error_bound(case.gemm, spills)
    assert 0 < sum(bound.counts()[:2]) < 100
    lazy = pack_tiles(np.where(bound.too_wide, 0, bound.exact), BF16)
    outcome = judged(case, lazy, Level.PORTABLE, spills)
    assert (outcome.status, len(outcome.unseen)) == (Status.UNJUDGED, 1)
    assert judged(case, golden_c(case.gemm, spills), Level.PORTABLE, spills).status is Status.PASSED


def test_a_feature_is_asked_only_if_it_is_declared():
    case = case_of(EVERYTHING)
    assert SUITE.questions(case, SUITE.methods, Support(features=list(Feature)))
    assert not SUITE.questions(case, SUITE.methods, Support(features=["batch", "ragged", "bias", "relu"]))
    with pytest.raises(InputError, match="batch"):
        SUITE.judge.checked(Support(features=["batches"]))


BATCHED = Support(features=["batch", "relu"])


@given(SUITE.search.fresh(BATCHED, Edition()))
def test_fuzzing_draws_only_declared_features(case):
    assert case.setup.features <= set(BATCHED.features)


def test_features_pass_through_case_files_and_sets_and_shrink_away(tmp_path):
    keys = "batch: 2, padding: 3x31x20, bias: yes, relu: true, packer_l1_acc: off"
    case = read(tmp_path, f"mt: 2, kt: 2, nt: 2, {keys}")
    assert case.setup == EVERYTHING
    (tmp_path / "again.yaml").write_text(cases_text({"case1": case}))
    assert list(read_case_file(tmp_path / "again.yaml").cases.values()) == [case]
    assert files.decode("tensix-gemm/custom/case1", files.encode([case]))[0].setup == EVERYTHING
    assert "M × K × N = 61 × 33 × 44 elements" in SUITE.description.explain(case)
    while smaller := next((each for each in SUITE.search.simpler(case) if each.setup.padding[1]), None):
        case = smaller
    assert case.setup == GemmSetup(1, 1, 1, padding=(0, 31, 0))
    with pytest.raises(InputError, match="need exact data"):
        read(tmp_path, "mt: 1, kt: 1, nt: 1, bias: true, fill: normal")


def test_an_export_has_more_lines_only_for_features():
    assert export.GEMM.record(case_of(EVERYTHING).gemm).lines[3:] == [
        "bias 4096 49152",
        "features 2 0 61 33 44 1 1",
    ]
    assert len(export.GEMM.record(case_of(GemmSetup(1, 1, 1)).gemm).lines) == 3
    assert export._status("declined 0\nspills 2 1 0 2").spills == Spills(2, BF16, False, True, True)


@pytest.mark.slow
def test_a_declaration_adds_cases_and_the_certificate_lists_the_rest(tmp_path):
    (tmp_path / "support.yaml").write_text("features: [Ragged, bias]\n")
    chosen = "--support", tmp_path / "support.yaml", "-k", "tensix-gemm/ragged/ or tensix-gemm/bias/"
    code, report = certify(tmp_path, f"{BACKENDS}:Plain", "-j", "1", *chosen)
    assert (code, report["counts"]["passed"], report["counts"]["unsupported"]) == (0, 10, 0)
    left_out = "Tensix features that are not declared: batch, relu, packer-l1-acc, output-blocks"
    assert report["not_exercised"][left_out] == sum(map(len, FEATURE_SETUPS.values())) - 10
    out = tmp_path / "out"
    assert tilecert("export", "-o", out, *chosen).returncode == 0
    assert (out / "index.txt").read_text().count("\n  features ") == 10
    for c in (out / "expected").glob("*.c.hex"):
        (out / "results" / c.name).write_bytes(c.read_bytes())
        (out / "results" / c.name.replace("c.hex", "txt")).write_text("declined 0")
    code, report = certify(tmp_path, f"results:{out}", "-j", "1", *chosen[2:])
    assert (code, report["counts"]["passed"]) == (0, 10)
