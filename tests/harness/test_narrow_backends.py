"""A backend with one pair of types or one mode meets all that the bundled vectors share out among many."""

import json

import numpy as np
import pytest

from tests.harness.driving import certify, command, under_pytest
from tests.harness.test_evidence import evasive
from tilecert.adapters import DataType, Function, Role, Support
from tilecert.adapters.catalogue import Faulty
from tilecert.adapters.simulator import Simulator
from tilecert.conformance.product.datatypes import FORMATS
from tilecert.conformance.pto.spec.rules import legal_pairs
from tilecert.conformance.registry import METHODS, SUITES, suite_of
from tilecert.conformance.store.vectorset import find_case, open_set
from tilecert.conformance.suite.outcome import Criteria, Status

FAULTS = ["k", "rows", "columns", "scale", "one-row"]
PAIR = Support(pairs=[("BF16", "E2M1X2")])


def mxfp4(folder, fault, *more):
    return certify(folder, evasive("Mxfp4"), "--level", "portable", "-O", f"fault={fault}", *more)


@pytest.mark.parametrize("fault", FAULTS)
def test_the_bundled_set_catches_the_faults_of_an_undeclared_mixed_pair(tmp_path, fault):
    cases = "mx/mixed-sizes/BF16/BF16-E2M1X2/ or mx/codes/BF16/BF16-E2M1X2/"
    assert mxfp4(tmp_path, fault, "-O", "declares=no", "-k", cases).report["counts"]["failed"] > 0


@pytest.mark.slow
def test_a_declared_pair_gets_the_whole_spread(tmp_path):
    right = mxfp4(tmp_path, "none")
    assert (right.code, right.report["generated"]) == (0, True)
    assert right.report["counts_by_suite"]["gemm"]["passed"] > 150
    assert right.report["vector_digest"] != open_set().manifest.digest
    failures = mxfp4(tmp_path, "second-wave", "-k", "/waves/").report["failures"]
    assert len(failures) == 3


@pytest.mark.slow
def test_added_cases_are_in_shards_reports_and_pytest_alike(tmp_path):
    chosen = "--suite", "gemm", "-k", "gemm/mx/BF16-E2M1X2/thin/"
    shards = [tmp_path / "1.json", tmp_path / "2.json"]
    for number, path in enumerate(shards, 1):
        path.write_text(json.dumps(mxfp4(tmp_path, "k", *chosen, "--shard", f"{number}/2").report))
    merged, whole = (
        command("merge", *shards, report=tmp_path / "all.json").report,
        mxfp4(tmp_path, "k", *chosen).report,
    )
    options = (
        f"--tilecert-backend={evasive('Mxfp4')}",
        "--tilecert-level=portable",
        "--tilecert-option=fault=k",
    )
    tested = under_pytest(tmp_path, *options, "--tilecert-suite=gemm", f"--tilecert-k={chosen[-1]}").report
    assert whole["counts"]["failed"] == 4
    for field in ("statuses", "vector_digest"):
        assert merged[field] == tested[field] == whole[field]
    assert "4 failures" in command("diagnose", tmp_path / "all.json").text


def added(support, suite, revision="0.58.4"):
    vectors = open_set(revision=revision).extended(support, METHODS, [suite])
    return vectors, sorted(vectors.added)


def test_limits_cut_the_large_cases_down():
    vectors, groups = added(Support(types=["FP32"], max_m=48, max_k=1000, multiple_k=16), "gemm")
    assert groups == ["gemm/plain/FP32-FP32/within-m48n0k992"]
    cases = vectors.load(groups[0])
    assert (48, 277, 992) in {case.form.sizes for case in cases}
    assert find_case(cases[0].id, None, None).data == cases[0].data


def test_a_filter_on_a_kind_of_group_holds_for_added_groups_too():
    groups = added(Support(functions=["TGEMV"], types=["S8"]), "matmul")[1]
    assert groups == [f"matmul/{kind}/S8-S8/TGEMV" for kind in ("reject", "shapes", "tiles", "values")]


@pytest.mark.parametrize("pair", [("E4M3", "HiF4X2"), ("FP16", "E1M2X2"), ("E2M1X2", "E5M2")])
def test_scales_take_a_declared_pair_to_the_ends_of_fp32(pair):
    vectors, groups = added(Support(functions=["TMATMUL_MX_ACC"], pairs=[pair]), "matmul")
    cases = {case.tag: case for case in vectors.load(groups[-1])}
    for tag, result in {"wide-product": 2.0**127, "overflow": np.inf, "subnormal-tie": 2.0**-148}.items():
        assert np.frombuffer(cases[tag].content.expected, "<f4").tolist() == [result, -result]
        assert not cases[tag].content.open_elements


@pytest.mark.parametrize("bug", ["pes-share-one-pool", "shared-tiles-use-local-pool"])
def test_a_declared_pair_fills_the_pools(bug):
    vectors, _ = added(Support(functions=["TMATMUL_ACC"], pairs=[("BF16", "E2M1X2")]), "matmul")
    cases = vectors.load("matmul/tiles/BF16-E2M1X2/TMATMUL_ACC")
    widest = [case for case in cases if case.form.sizes[:2] == (128, 512)]
    assert any(Faulty(bug).execute(case.request)[0].fault for case in widest)


@pytest.mark.parametrize("mode", ["F322BF16", "VREQ8"])
def test_a_declared_mode_meets_a_fault_with_flags_set_and_a_long_sum(mode):
    vectors, _ = added(Support(modes=[mode], functions=["TMATMUL"]), "postprocess")
    assert any(case.setup.flags for case in vectors.load("postprocess/rules/declared/operands"))
    assert max(case.setup.form.k for case in vectors.load("postprocess/whole/declared/TMATMUL")) > 1024


def test_a_backend_with_many_pairs_or_none_gets_no_more():
    for support in (Support(), Support(types=["FP32", "FP16", "BF16", "E4M3", "E5M2"])):
        assert added(support, "gemm")[1] == added(support, "matmul")[1] == []


@pytest.mark.parametrize("function", [Function.TMATMUL, Function.TMATMUL_MX])
def test_each_pair_meets_every_code_and_scale_code(function):
    kind = "mx" if function is Function.TMATMUL_MX else "plain"
    cases = [
        case
        for group in open_set().groups
        if f"gemm/{kind}/codes/" in group
        for case in open_set().load(group)
    ]
    assert {(case.form.left, case.form.right) for case in cases} == set(legal_pairs(function))
    for case in cases[::7]:
        _, what, _, side = case.tag.split("-")
        role = Role[side.upper() + "_SCALE" * (what == "scale")]
        codes, dtype = case.product.operands[role], case.form.type_of(role)
        if what == "scale":
            assert len(np.unique(codes & 0xFF)) == 256
        elif dtype not in (DataType.FP32, DataType.TF32, DataType.HF32):
            assert set(codes.flat) == set(FORMATS[dtype].all_codes)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("suite", "revision", "support"),
    [
        ("matmul", "0.58.4", PAIR),
        ("matmul", "0.59", Support(pairs=[("HiF4X2", "E4M3"), ("S4X2", "S16")])),
        ("postprocess", "0.58.4", Support(modes=["VREQ8", "QF322HIF8_PRE"])),
        ("postprocess", "0.59", Support(modes=["QF322BF16_PRE"], functions=["TMATMUL_MX", "TMATMUL_MX_ACC"])),
        ("postprocess", "0.59", Support(roundings=["RTZ"])),
        ("postprocess", "0.58.4", Support(modes=["F322BF16"])),
    ],
)
def test_the_simulator_passes_what_a_declaration_adds(suite, revision, support):
    vectors, groups = added(support, suite, revision)
    simulator, methods = Simulator(), frozenset(METHODS)
    for group in groups:
        cases = vectors.load(group)
        assert len({case.id for case in cases}) == vectors.groups[group].count
        for case in cases:
            questions = suite_of(group).questions(case, methods)
            with np.errstate(all="ignore"):
                outcome = SUITES[suite].outcome(
                    case, questions, list(simulator.answer(questions)), Criteria()
                )
            assert outcome.status in (Status.PASSED, Status.OPEN), (case.id, outcome.message)
    assert sum(vectors.groups[group].count for group in groups) > 500
    assert find_case(case.id, None, None, revision).id == case.id
