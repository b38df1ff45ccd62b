"""The suite as users meet it: declarations, case files, shrinking, fuzzing and each way to a backend."""

import shlex
import sys
from pathlib import Path

import pytest
from hypothesis import given

from tests.command import certify, tilecert
from tests.conformance.tensix.gemm.backends import WARNING
from tests.conformance.tensix.gemm.test_vectors import SUITE, cases
from tests.test_docs import blocks
from tilecert.adapters import Fidelity, Support, TileFormat
from tilecert.conformance import tensix_golden
from tilecert.conformance.errors import InputError
from tilecert.conformance.store.casefile import cases_text, read_case_file
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.offline.text import MalformedFile
from tilecert.conformance.tensix.gemm import export
from tilecert.conformance.tensix.gemm.case import GemmSetup, make_case
from tilecert.conformance.tensix.gemm.operands import GemmFill

BACKENDS = Path(__file__).with_name("backends.py")
F32, BF16, BFP8, BFP4 = TileFormat
FEW = "--suite", "tensix-gemm", "-j", "1", "-k", "tensix-gemm/real and (1x1x1 or 1x7x1 or 2x2x2 or 2x6x2)"


def supported(**fields):
    support = SUITE.judge.checked(Support(**fields))
    return [case.setup for case in cases() if SUITE.judge.supports(case, support)]


def test_one_declared_format_holds_for_all_three_tensors():
    assert {setup.formats for setup in supported(formats=["float16_b"])} == {(BF16,) * 3}
    narrowed = supported(formats=["Bfp8_b"], a_formats=["Float32"], c_formats=["Bfp4_b", "Bfp8_b"])
    assert {setup.formats for setup in narrowed} == {(F32, BFP8, BFP4), (F32, BFP8, BFP8)}
    narrowed = supported(fidelities=["lofi"], dst_bits=[16], multiple_k=64, max_k=128)
    assert {(setup.fidelity, setup.dst_bits, setup.kt % 2) for setup in narrowed} == {(Fidelity.LoFi, 16, 0)}
    assert max(setup.kt for setup in narrowed) <= 4


@pytest.mark.parametrize("fields", [{"dst_bits": [24]}, {"fidelities": ["HiFi"]}, {"c_formats": ["BF16"]}])
def test_a_wrong_declaration_is_refused(fields):
    with pytest.raises(InputError):
        SUITE.judge.checked(Support(**fields))


def read(tmp_path, entry):
    path = tmp_path / "cases.yaml"
    path.write_text(f"cases:\n- {{suite: tensix-gemm, {entry}}}\n")
    (case,) = read_case_file(path).cases.values()
    return case


@pytest.mark.parametrize("grid", ["[4, 2]", "4x2", "4 × 2", "'4, 2'"])
def test_a_case_file_gives_its_case_and_is_written_back(tmp_path, grid):
    case = read(
        tmp_path, f"mt: 2, Kt: 3, nt: 1, grid: {grid}, b_format: bfp8_b, fidelity: hifi2, fill: normal"
    )
    assert case.setup == GemmSetup(
        2, 3, 1, (4, 2), b_format=BFP8, fidelity=Fidelity.HiFi2, fill=GemmFill.NORMAL
    )
    (tmp_path / "again.yaml").write_text(cases_text({"case1": case}))
    assert list(read_case_file(tmp_path / "again.yaml", 5).cases.values()) == [case]


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("mt: 1, kt: 1", "'nt' is missing"),
        ("mt: 0, kt: 1, nt: 1", "from 1 to"),
        ("mt: 640, kt: 640, nt: 640", "count tiles"),
        ("mt: 1, kt: 1, nt: 1, grid: 64", "columns and rows"),
        ("mt: 1, kt: 1, nt: 1, grid: [8, 13]", "number of rows is 13"),
        ("mt: 1, kt: 1, nt: 1, dst_bits: 24", "16 or 32"),
        ("mt: 1, kt: 3, nt: 1, fill: extremes", "at most 2"),
    ],
)
def test_a_bad_entry_is_explained(tmp_path, entry, words):
    with pytest.raises(InputError, match=words):
        read(tmp_path, entry)


def test_shrinking_ends_at_the_least_case_that_fails():
    def fails(setup):
        return setup.kt >= 6 and setup.kt % 2 == 0 and setup.b_format is BFP4 and setup.grid[1] > 1

    case = make_case("x", GemmSetup(8, 20, 6, (8, 8), F32, BFP4, BFP8, Fidelity.LoFi, 16, GemmFill.SPREAD, 9))
    while smaller := next((each for each in SUITE.search.simpler(case) if fails(each.setup)), None):
        case = smaller
    assert case.setup == GemmSetup(1, 6, 1, (1, 2), b_format=BFP4)


NARROW = Support(formats=("Bfp4_b",), dst_bits=(16,), multiple_k=64, max_m=96)


@given(SUITE.search.fresh(NARROW, Edition()))
def test_fuzzing_stays_inside_the_declaration(case):
    assert SUITE.judge.supports(case, NARROW)


def test_explain_says_what_each_level_asks():
    text = SUITE.description.explain(make_case("x", GemmSetup(1, 2, 1)))
    assert "portable asks for 1024 exactly and bounds 0" in text
    assert "A, with 64 of 2048 elements not zero" in text


@pytest.mark.slow
def test_declining_inside_a_declared_scope_is_no_failure(tmp_path):
    (tmp_path / "support.yaml").write_text("formats: Float16_b\n")
    code, report = certify(tmp_path, f"{BACKENDS}:Spilling", *FEW, "--support", tmp_path / "support.yaml")
    counts = report["counts"]
    assert (code, report["verdict"], counts["passed"], counts["unsupported"]) == (0, "partial", 2, 2)


@pytest.mark.slow
def test_an_agent_is_judged_over_the_wire(tmp_path):
    agent = f"hardware:{shlex.join([sys.executable, str(BACKENDS)])}"
    code, report = certify(tmp_path, agent, *FEW, "--level", "portable")
    assert (code, report["counts"]["passed"], report["counts"]["unsupported"]) == (0, 2, 2)
    assert report["tables"]["Warnings"] == {WARNING: {"cases": 2}}
    assert report["tables"]["Tensix GEMM spills"]["Float16_b spills every 2 pairs"] == {"cases": 1}
    assert report["tables"]["Tensix GEMM traffic (bytes)"]["4×4 grid"]["multicast"] == 7


@pytest.mark.slow
def test_an_export_is_run_from_its_index_and_judged(tmp_path):
    out = tmp_path / "out"
    done = tilecert("export", "-o", out, "--format", "bin", *FEW[:2], *FEW[4:])
    assert done.returncode == 0, done.stderr
    lines = [line.split() for line in (out / "index.txt").read_text().splitlines()]
    for number in [number for number, words in enumerate(lines) if words[:1] == ["tensix-gemm"]]:
        name, (mt, kt, nt, *choices) = lines[number][1], map(int, lines[number][2:10])
        image = (out / "stimulus" / f"{name}.bin").read_bytes()
        a, b = (image[int(offset) :][: int(size)] for _, size, offset in lines[number + 1 : number + 3])
        assert (out / "expected" / f"{name}.c.bin").read_bytes() == tensix_golden(
            a, b, (mt, kt, nt), *choices
        )
        status = "declined 1 one tile" if kt == 1 else f"declined 0\nspills 2 {choices[2]} 0 0"
        (out / "results" / f"{name}.txt").write_text(status)
        (out / "results" / f"{name}.c.bin").write_bytes(tensix_golden(a, b, (mt, kt, nt), *choices, 2))
    code, report = certify(tmp_path, f"results:{out}", *FEW)
    assert (code, report["counts"]["passed"], report["counts"]["unsupported"]) == (0, 3, 1)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("spills 2 1 0 0", "no `declined` line"),
        ("declined", "nothing follows"),
        ("declined 2", "0 or 1"),
        ("declined 0\nspills 2 1", "four numbers"),
        ("declined 0\nspills 2 5 0 0", "from 0 to 3"),
        ("declined 0\ntraffic 1 2", "three numbers"),
    ],
)
def test_a_bad_result_file_is_explained(text, words):
    with pytest.raises(MalformedFile, match=words):
        export._status(text)


def test_the_manuals_case_has_the_defaults(tmp_path):
    (tmp_path / "cases.yaml").write_text(blocks("docs/tensix-gemm.md", "yaml")[0])
    (case,) = read_case_file(tmp_path / "cases.yaml").cases.values()
    assert case.setup == GemmSetup(2, 6, 4)
