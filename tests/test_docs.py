"""The manual: its links, its Python, its files and the output that it quotes."""

import re
from pathlib import Path

import pytest

from tests.command import tilecert
from tilecert.adapters import Contract
from tilecert.conformance.gemm_call.entries import CallEntry
from tilecert.conformance.gemm_call.form import MatrixLayout
from tilecert.conformance.pto.matmul.generators.families import FAMILIES
from tilecert.conformance.store.bundled import bundled_manifest
from tilecert.conformance.store.casefile import read_case_file
from tilecert.conformance.suite.support import Support
from tilecert.harness.results.known import read_known
from tilecert.harness.results.report import Report
from tilecert.harness.run.declaration import read_support

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def text(name):
    return (ROOT / name).read_text()


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text(name), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", line).lower().replace(" ", "-") for line in headings]


def test_ci_runs_the_test_command_of_the_readme():
    assert blocks("README.md", "sh")[1].strip() in text(".ci/run")


def test_the_oracle_example_holds():
    (code,) = blocks("docs/vectors.md", "python")
    names = {}
    exec(code, names)
    assert names["verdict"].legal


def test_the_first_adapter_is_the_example():
    assert blocks("docs/adapters.md", "python")[0] in text("examples/adapters/blas.py")


@pytest.mark.parametrize(
    ("page", "position", "read", "count"),
    [
        ("case-files", 0, lambda path: read_case_file(path).cases, 2),
        ("faults", 0, lambda path: read_case_file(path).cases, 1),
        ("gemm-calls", 0, lambda path: read_case_file(path).cases, 1),
        ("adapters", 0, read_support, 4),
        ("ci", 1, read_known, 2),
    ],
)
def test_quoted_files_are_read(tmp_path, page, position, read, count):
    (tmp_path / "file.yaml").write_text(blocks(f"docs/{page}.md", "yaml")[position])
    assert len(read(tmp_path / "file.yaml")) == count


@pytest.mark.slow
def test_the_first_gemm_adapter_passes(tmp_path):
    (tmp_path / "mine.py").write_text(blocks("docs/gemm-calls.md", "python")[0])
    done = tilecert("certify", f"{tmp_path}/mine.py:Sgemm", "-j", 1, "-k", "small-pairs")
    assert done.returncode == 0, done.stdout


def test_the_reference_tables_are_complete():
    contract_fields = [name for name in Contract.__struct_fields__ if name[-2:] not in ("_n", "_k")]
    fields = [*contract_fields, *CallEntry.__struct_fields__, *MatrixLayout.__struct_fields__]
    assert [name for name in fields if f"`{name}`" not in text("docs/gemm-calls.md")] == []
    for names, page in ((Report.__struct_fields__, "reports"), (FAMILIES, "case-files")):
        assert [name for name in names if f"`{name}`" not in text(f"docs/{page}.md")] == []
    assert [name for name in Support.__struct_fields__ if f"`{name}`" not in text("docs/adapters.md")] == []
    core, full = bundled_manifest("core").suites, bundled_manifest("full").suites
    for name in core:
        assert f"| {core[name].count:,} | {full[name].count:,} |" in text("docs/vectors.md")
