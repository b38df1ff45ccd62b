"""The suite as its users meet it: the example, the manual, case files and offline runs."""

import re
import shutil
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest

from tests.command import certify, tilecert
from tests.conformance.pto.postprocess.backends import SUITE, logically
from tilecert.conformance.store.casefile import read_case_file
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.outcome import Status

ROOT = Path(__file__).parents[4]
EXAMPLE = ROOT / "examples/postprocess/requantise.py"
PAGE = (ROOT / "docs/postprocess.md").read_text()


def block(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)[0]


@pytest.mark.slow
def test_the_examples_rounding_bug_is_found_and_named_as_the_manual_shows():
    command, *quoted = block("console").splitlines()
    done = tilecert(*command.split()[2:], cwd=ROOT)
    assert done.returncode == 1
    assert [line for line in quoted if line not in [*done.stdout.splitlines(), "..."]] == []


@pytest.mark.slow
def test_the_example_passes_once_mended(tmp_path):
    mended = tmp_path / "mended.py"
    mended.write_text(EXAMPLE.read_text().replace("np.trunc(y + np.copysign(0.5, y))", "np.rint(y)"))
    code, report = certify(tmp_path, f"{mended}:Requantiser", "-k", "postprocess/elements/REQ8/", "-j", 1)
    assert (code, report["verdict"], report["suites"]) == (0, "partial", ["postprocess"])
    assert report["counts"]["passed"] > 15


@pytest.mark.parametrize(("mode", "dtype"), [("F322F16", np.float16), ("F322BF16", ml_dtypes.bfloat16)])
def test_a_librarys_own_cast_passes(mode, dtype):
    cases = SUITE.generator.build(f"postprocess/elements/{mode}", Edition())
    plain = [its for its in cases if not (its.setup.fields.relu or its.setup.fields.saturate)]
    with np.errstate(over="ignore"):
        assert {logically(its, lambda op: op.p.astype(dtype)).status for its in plain} == {Status.PASSED}


def test_a_librarys_cast_of_an_fp32_product_fails_only_for_rounding_twice():
    def cast(op):
        with np.errstate(over="ignore"):
            return (op.p * op.scales.astype(np.float32)).astype(np.float16)

    cases = SUITE.generator.build("postprocess/elements/VQF322F16_PRE", Edition())
    plain = [its for its in cases if not (its.setup.fields.relu or its.setup.fields.saturate)]
    assert {its.tag for its in plain if logically(its, cast).status is not Status.PASSED} == {"product-first"}


@pytest.mark.slow
def test_the_manuals_cases_are_exported_and_their_results_judged(tmp_path):
    cases, vectors, out = tmp_path / "cases.yaml", tmp_path / "set", tmp_path / "out"
    cases.write_text(block("yaml"))
    ties, softmax = read_case_file(cases).cases.values()
    assert ties.outputs()["D"].tolist() == [[0, 0xFC], [1, 0x93]]
    assert tilecert("generate", "--cases", cases, "-o", vectors).returncode == 0
    assert tilecert("export", "--vectors", vectors, "-o", out, "--format", "bin").returncode == 0
    index = (out / "index.txt").read_text()
    assert "  fields 2 0 0 0 0 0 0 7 0 0\n" in index
    for path in out.glob("expected/*.out*"):
        shutil.copy(path, out / "results")
    for path in out.glob("expected/*.txt"):
        _, fault, flags, _ = path.read_text().splitlines()
        (out / "results" / path.name).write_text(f"{fault}\n{flags}\n")

    def run():
        return certify(tmp_path, f"results:{out}", "--vectors", vectors, "-j", 1)

    assert run()[1]["counts"]["passed"] == 2
    first, second = (re.search(rf"post (\w+) .* {re.escape(its.id)}", index)[1] for its in (ties, softmax))
    (out / f"results/{first}.txt").write_text("fault 0\nflags 0x14\n")
    (out / f"results/{second}.out32.bin").write_bytes(bytes(128))
    code, report = run()
    assert code == 1
    assert "is no value of the flags" in str(report)
    assert "GroupMaxOut[48,0] on PE 3" in str(report)
