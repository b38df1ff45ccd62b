"""Diagnosis, shrinking, fuzzing and the fault catalogue, as a user runs them."""

import json
import re
from itertools import islice
from pathlib import Path

import pytest
import yaml

from tests.command import certify, tilecert
from tilecert.conformance.registry import SUITES
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.support import Support
from tilecert.harness.fuzz.fresh_cases import fresh_cases

FAULTY = "tilecert.adapters.catalogue:Faulty"


def test_two_separate_faults_are_both_named_in_every_report(tmp_path):
    files = "--html", tmp_path / "r.html", "--junit", tmp_path / "r.xml", "--json", tmp_path / "r.json"
    faults = ["e4m3-nan-is-480", "e8m0-zero-code-is-zero"]
    done = tilecert(
        "certify", FAULTY, "-O", f"fault={','.join(faults)}", "-k", "matmul/codes/TMATMUL_MX", *files
    )
    assert sorted(found["name"] for found in json.loads(files[5].read_text())["diagnoses"]) == faults
    for text in (done.stdout, files[1].read_text(), files[3].read_text()):
        assert "E8M0 code 00 is read as zero" in text


def test_a_fault_unlike_any_in_the_catalogue_gets_no_name(tmp_path, backend):
    report = certify(tmp_path, backend("Unruly"), "-O", "act=last-bit", "-k", "matmul/pairs/TGEMV/")[1]
    assert (report["counts"]["failed"], report["diagnoses"]) == (1, [])


@pytest.mark.slow
def test_the_longest_tensix_case_does_not_use_up_the_diagnosis(tmp_path):
    groups = "tensix/counter-wrap/ or tensix/square/"
    report = certify(tmp_path, FAULTY, "-O", "fault=n-major-flag-ignored", "-k", groups)[1]
    assert any("counter-wrap" in failure["id"] for failure in report["failures"])
    assert [found["name"] for found in report["diagnoses"]] == ["n-major-flag-ignored"]


@pytest.mark.slow
def test_a_misread_code_shrinks_to_one_product_that_still_fails(tmp_path):
    wrong = FAULTY, "-O", "fault=e4m3-nan-is-480"
    failures = certify(
        tmp_path, *wrong, "-k", "matmul/pairs/TMATMUL_MX_ACC/E4M3-HiF4X2 or matmul/codes/TMATMUL_MX_BIAS/"
    )[1]["failures"]
    for failure in (failures[0], failures[-1]):
        done = tilecert("shrink", *wrong, failure["id"], "-o", tmp_path / "small.yaml")
        (entry,) = yaml.safe_load(done.stdout)["cases"]
        assert [entry[key] for key in ("function", "m", "n", "k")] == [
            "TMATMUL" + "_MX" * ("HiF4X2" in entry.values()),
            1,
            1,
            1,
        ]
        assert {entry["a"] & 0x7F, entry["b"] & 0x7F} == {0x7F, 1}
    assert tilecert("generate", "--cases", tmp_path / "small.yaml", "-o", tmp_path / "set").returncode == 0
    assert certify(tmp_path, *wrong, "--vectors", tmp_path / "set")[0] == 1
    assert tilecert("shrink", "simulator", failure["id"]).returncode == 2


@pytest.mark.slow
def test_fuzzing_passes_a_right_backend_and_leaves_nothing_behind(tmp_path):
    done = tilecert("fuzz", "simulator", "--count", 240, "--seed", 1, cwd=tmp_path)
    assert (done.returncode, "240 cases" in done.stdout, list(tmp_path.iterdir())) == (0, True, [])


@pytest.mark.parametrize("suite", SUITES)
def test_fuzzing_draws_inside_the_declared_support(suite):
    support = Support(
        functions=["TGEMV_MX"], pairs=[("E4M3", "BF16")], formats=["Bfp4_b"], max_n=40, max_k=70
    )
    assert all(
        SUITES[suite].judge.supports(case, support)
        for case in islice(fresh_cases([suite], 1, lambda _: support, Edition()), 40)
    )


@pytest.mark.slow
def test_fuzzing_counts_only_cases_that_run(tmp_path):
    blas = f"{Path(__file__).parents[2]}/examples/adapters/blas.py:Blas"
    done = tilecert("fuzz", blas, "--level", "portable", "--count", 10, "--seed", 1, cwd=tmp_path)
    drawn, refused = (int(re.search(rf"(\d+) {word}", done.stdout)[1]) for word in ("cases", "unsupported"))
    assert (done.returncode, drawn - refused) == (0, 10)


@pytest.mark.slow
def test_fuzzing_saves_the_same_shrunk_failures_for_the_same_seed(tmp_path):
    wrong = FAULTY, "-O", "fault=c-added-last"
    for folder in ("one", "two"):
        done = tilecert(
            "fuzz", *wrong, "--suite", "matmul", "--count", 150, "--seed", 2, "-o", tmp_path / folder
        )
        assert done.returncode == 1
    saved = [
        {path.name: path.read_text() for path in (tmp_path / folder).iterdir()} for folder in ("one", "two")
    ]
    assert saved[0] == saved[1]
    tilecert("generate", "--cases", tmp_path / "one/matmul-1.yaml", "-o", tmp_path / "set")
    assert [certify(tmp_path, *its, "--vectors", tmp_path / "set")[0] for its in (wrong, ["simulator"])] == [
        1,
        0,
    ]


@pytest.mark.slow
def test_faults_exits_with_1_when_a_set_lets_one_survive(tmp_path):
    (tmp_path / "my.yaml").write_text("- {function: TMATMUL, left: E4M3, a: [[0x7F]], b: [[1]]}")
    tilecert("generate", "--cases", tmp_path / "my.yaml", "-o", tmp_path / "set")
    arguments = "faults", "--vectors", tmp_path / "set", "-j", 1, "e4m3-nan-is-480"
    assert tilecert(*arguments).returncode == 0
    done = tilecert(*arguments, "c-added-last", "--count", "--json", tmp_path / "faults.json")
    assert (done.returncode, done.stderr) == (1, "tilecert: c-added-last survived\n")
    assert [trial["catches"] for trial in json.loads((tmp_path / "faults.json").read_text())["faults"]] == [
        1,
        0,
    ]
    assert tilecert(*arguments, "c-added-last", "--level", "portable").returncode == 0


@pytest.mark.slow
def test_fuzzing_saves_one_file_for_each_bug_that_is_not_known(tmp_path):
    wrong, known = (FAULTY, "-O", "fault=c-added-last,s4-read-as-unsigned"), tmp_path / "known.yaml"
    certify(tmp_path, *wrong, "-k", "matmul/codes/TMATMUL/S4X2", "--write-known-failures", known)
    # Draws differ between versions of Hypothesis. In this scope each bug fails many of them.
    (tmp_path / "scope.yaml").write_text("functions: [TMATMUL, TMATMUL_ACC]\ntypes: [S4X2, FP32]")
    arguments = "--suite", "matmul", "--count", 200, "--seed", 2, "--support", tmp_path / "scope.yaml"
    done = tilecert("fuzz", *wrong, *arguments, "--known-failures", known, "-o", tmp_path / "found")
    (saved,) = (tmp_path / "found").iterdir()
    assert (done.returncode, "# c-added-last: " in saved.read_text()) == (1, True)
    assert "Known: s4-read-as-unsigned" in done.stdout


@pytest.mark.slow
def test_fuzzing_learns_what_is_unsupported(tmp_path):
    arguments = "--suite", "matmul", "--level", "portable", "--count", 40, "--seed", 1, "-o", tmp_path
    done = tilecert("fuzz", "tests.harness.probe.models:Plain", *arguments)
    assert done.returncode == 0
    assert int(re.search(r"(\d+) unsupported", done.stdout)[1]) <= 10
