"""What a backend declares decides what it is asked, and the certificate says how much that was."""

import math

import pytest

from tests.harness.driving import certify, command, field_backend, under_pytest
from tilecert.adapters import DataType, Support
from tilecert.adapters.offline.results import Results
from tilecert.conformance.errors import InputError
from tilecert.conformance.registry import SUITES
from tilecert.conformance.store.bundled import bundled_manifest
from tilecert.conformance.store.vectorset import open_set
from tilecert.harness.options import Options
from tilecert.harness.run.declaration import checked, read_support
from tilecert.harness.run.settings import make_settings

REJECTS = "matmul/reject/TGEMV/"


def test_a_support_file_has_every_field_that_code_has(tmp_path):
    (tmp_path / "s.yaml").write_text(
        "any_of:\n- {functions: tmatmul, types: [fp16], cscale: no}\n- types: s8, u8\n  multiple-k: 0x10\n"
        "result_type: bf16\nany_nan: yes\nloads_tiles: true\nrevisions: [0.58.4, 0.59]\ndst_bits: 32\n"
    )
    in_code = Support(
        any_of=[
            Support(functions=["TMATMUL"], types=[DataType.FP16], cscale=False),
            {"types": ["S8", "U8"], "multiple_k": 16},
        ],
        result_type=DataType.BF16,
        any_nan=True,
        loads_tiles=True,
        revisions=["0.58.4", "0.59"],
        dst_bits=[32],
    )
    declared = checked(Support(**read_support(tmp_path / "s.yaml")))
    assert declared == checked(in_code)
    assert (declared.result_type, declared.any_of[1].types, declared.any_of[1].multiple_k) == (
        "BF16",
        ["S8", "U8"],
        16,
    )


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"any_of": []}, "any_of is empty"),
        ({"any_of": [{"any_nan": True}]}, "scope 1 of any_of: any_nan limits no case"),
        ({"any_of": [{}, {"any_of": [{}]}]}, "scope 2 of any_of: any_of limits no case"),
        ({"any_of": [{"typse": ["S8"]}]}, "did you mean types"),
        ({"any_of": [{"types": ["int8"]}]}, "did you mean S8"),
        ({"pairs": ["S8", "U8"]}, "pairs takes pairs"),
        ({"revisions": ["0.60"]}, "unknown revision"),
        ({"multiple_m": 0}, "must be from 1"),
        ({"result_type": "S8"}, "unknown result type"),
        ({"cscale": "maybe"}, "cscale takes true or false"),
    ],
)
def test_a_wrong_declaration_names_its_cause(fields, words):
    with pytest.raises(InputError, match=words):
        checked(Support(**fields))


@pytest.mark.slow
def test_a_backend_that_refuses_large_cases_is_told_to_declare_its_limits(tmp_path):
    arguments = field_backend("SmallOnly"), "-k", "matmul/tiles/TMATMUL/S8-S8/"
    run = certify(tmp_path, *arguments)
    assert "declare max_m, max_n and max_k" in run.report["failures"][0]["message"]
    sizes = run.report["sizes"]["matmul"]
    assert f"max_k: {sizes['highest'][2]}" in run.text
    assert max(sizes["highest"]) <= 64 < max(sizes["highest_refused"])

    (tmp_path / "s.yaml").write_text("{max_m: 16, max_n: 64, max_k: 64}")
    run = certify(
        tmp_path, field_backend("SmallOnly"), "-k", "matmul/pairs/TMATMUL/", "--support", tmp_path / "s.yaml"
    )
    assert (run.code, "Warning: in matmul, only small products ran" in run.text) == (0, True)


def test_the_sizes_are_those_asked_and_the_timeout_grows_with_them(tmp_path):
    log = tmp_path / "log"
    run = certify(tmp_path, field_backend("Watching"), "-O", f"log={log}", "-k", "gemm/plain/S8-S8/models/")
    calls = [[float(word) for word in line.split()] for line in log.read_text().splitlines()]
    m, k, n, seconds = max(calls, key=lambda call: math.prod(call[:3]))
    assert f"  {m:.0f}×{n:.0f}×{k:.0f}\n" in run.text
    assert (run.report["sizes"]["gemm"]["products"], "Warning" in run.text) == (len(calls), False)
    assert seconds == 30 + 2 * (m * n * k // 10**6) > 30
    assert make_settings(Options("simulator", timeout=5)).time_limit(10**9) == 5


def test_what_execute_refuses_is_asked_through_matmul(tmp_path):
    arguments = (
        field_backend("TilesAndProducts"),
        "-k",
        "matmul/tiles/TMATMUL/S8-S8/ or matmul/pairs/TMATMUL/S8-S8/",
    )
    run = certify(tmp_path, *arguments)
    ((what, count),) = run.report["fallbacks"].items()
    assert (run.code, run.report["counts"]["unsupported"]) == (0, 0)
    assert 0 < count < run.report["counts"]["passed"]
    assert f"{count} cases {what}" in run.report["reasons"]
    assert what.startswith("refused by execute and asked through matmul")


@pytest.mark.slow
def test_a_wrong_fault_still_fails_a_backend_that_has_both(tmp_path):
    run = certify(tmp_path, field_backend("TilesAndProducts"), "-k", "legality/TMATMUL/ and S8-S8")
    assert run.code == 0
    (tmp_path / "s.yaml").write_text("types: [S8, U8]")
    arguments = "-O", "faults=wrong", "--support", tmp_path / "s.yaml", "-k", "legality/TMATMUL/S8-U8/"
    run = certify(tmp_path, field_backend("TilesAndProducts"), *arguments)
    assert [its["kind"] for its in run.report["failures"]] == ["illegal, but accepted"]


def test_cases_that_no_program_can_load_neither_pass_nor_stand_in_the_way(tmp_path):
    (tmp_path / "s.yaml").write_text("loads_tiles: true")
    run = certify(tmp_path, "simulator", "-k", REJECTS, "--support", tmp_path / "s.yaml")
    cases, counts = open_set().load(REJECTS[:-1]), run.report["counts"]
    spared = sum(map(SUITES["matmul"].judge.needs_injection, cases))
    assert counts["not_loadable"] == spared > 0
    assert counts["passed"] + counts["open"] == len(cases) - spared
    assert run.report["reasons"] == [f"{counts['filtered']:,} cases filtered out"]
    assert f"Not sent: {spared} cases" in run.text


def test_the_declared_revision_is_the_default_and_no_other_is_asked(tmp_path):
    run = certify(tmp_path, field_backend("Newer"), "-k", REJECTS)
    assert (run.code, run.report["revision"], "; revision 0.59)" in run.text) == (0, "0.59", True)
    run = certify(tmp_path, field_backend("TilesAndProducts"), "-k", REJECTS, "--revision", "0.59")
    assert (run.code, run.report, "declares only 0.58.4" in run.text) == (2, None, True)


@pytest.mark.slow
def test_a_logical_backend_needs_no_revision_and_revisions_are_not_mixed(tmp_path):
    arguments = "certify", field_backend("Integers"), "-k", "gemm/plain/S8-S8/values/"
    old, new = tmp_path / "old.json", tmp_path / "new.json"
    assert command(*arguments, report=old).code == 0
    assert command(*arguments, "--revision", "0.59", report=new).code == 0
    for run in (
        command("merge", old, new),
        command("compare", old, new),
        command(*arguments, "--resume", new),
    ):
        assert (run.code, "different revisions" in run.text) == (2, True)


@pytest.mark.slow
def test_pytest_takes_the_revision_from_the_backend_too(tmp_path):
    options = f"--tilecert-backend={field_backend('Newer')}", f"--tilecert-k={REJECTS}"
    run = under_pytest(tmp_path, *options, "--tilecert-repeat=2", "--tilecert-shuffle=0", "-n1")
    assert (run.code, *(run.report[key] for key in ("revision", "repeat", "shuffle"))) == (0, "0.59", 2, 0)
    run = under_pytest(tmp_path, *options, "--tilecert-revision=0.58.4")
    assert (run.code, run.report, "declares only 0.59" in run.text) == (
        pytest.ExitCode.USAGE_ERROR,
        None,
        True,
    )


@pytest.mark.slow
def test_results_are_judged_against_the_vectors_that_were_exported(tmp_path):
    assert command("export", "-o", tmp_path / "out", "-k", REJECTS, "--revision", "0.59").code == 0
    (tmp_path / "out/results").mkdir(exist_ok=True)
    empty = Results(str(tmp_path / "out")).identity()
    (tmp_path / "out/results/legality.txt").write_text("# no row yet")
    report = certify(tmp_path, f"results:{tmp_path / 'out'}", "-k", REJECTS).report
    assert report["revision"] == "0.59"
    assert report["vector_digest"] == bundled_manifest("core", "0.59").digest
    assert report["counts"]["error"] > 0 == report["counts"]["unsupported"]  # each result is missing
    assert report["backend"]["identity"] != empty
