"""The manual: its links, its Python, its files and the output that it quotes."""

import inspect
import re
from enum import Enum
from pathlib import Path

import pytest

from tilecert import adapters, conformance
from tilecert.adapters.tensix import programs
from tilecert.conformance.gemm_call.entries import CallEntry
from tilecert.conformance.gemm_call.form import MatrixLayout
from tilecert.conformance.pto.matmul.generators.families import FAMILIES
from tilecert.conformance.store.bundled import bundled_manifest
from tilecert.conformance.store.casefile import read_case_file
from tilecert.harness.results.known import read_known
from tilecert.harness.results.report import Report
from tilecert.harness.run.declaration import read_support

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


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


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"{page.name})" not in text("README.md")] == []


def test_the_readme_counts_the_cases():
    assert f" {bundled_manifest('core').count:,} cases" in text("README.md")


def test_the_oracle_example_holds():
    (code,) = blocks("docs/python.md", "python")
    names = {}
    exec(code, names)
    assert names["result"].group_max is None


def public_parts(thing):
    """The fields, methods and members of a class, or the parameters of a function."""
    if not inspect.isclass(thing):
        return list(inspect.signature(thing).parameters)
    if issubclass(thing, Enum):
        return list(thing.__members__)
    if thing in (adapters.Support, adapters.Contract):  # users write these, and never call their methods
        return thing.__struct_fields__
    own = [base for base in thing.__mro__ if base.__module__.startswith("tilecert.")]
    names = {name for base in own for name in (*vars(base), *inspect.get_annotations(base))}
    return sorted(name for name in names if not name.startswith("_") and name != "method")


@pytest.mark.parametrize("module", [adapters, programs, conformance], ids=lambda module: module.__name__)
def test_the_python_page_has_every_public_name_and_field(module):
    page = text("docs/python.md")
    tables_elsewhere = {
        "Contract": "gemm-calls",
        "DataType": "protocol",
        "Function": "protocol",
        "QuantMode": "postprocess",
        "RMode": "postprocess",
        "Support": "support",
    }
    every_adapter = page[page.index("| Every adapter has") : page.index("A method may raise")]
    for name in module.__all__:
        rows = "".join(line for line in page.splitlines() if re.search(rf"`{name}[`(]", line))
        assert rows, name
        if name in tables_elsewhere:
            rows = text(f"docs/{tables_elsewhere[name]}.md")
        elif name.endswith("Adapter"):
            rows += every_adapter
        words = set(re.findall(r"\w+", rows if name in tables_elsewhere else " ".join(rows.split("`")[1::2])))
        if name == "QuantMode":  # the page gives each per-column mode as its partner with a V in front
            words |= {f"V{word}" for word in words}
        assert [part for part in public_parts(getattr(module, name)) if part not in words] == [], name


def test_the_first_adapter_is_the_example():
    assert blocks("docs/adapters.md", "python")[0] in text("examples/adapters/blas.py")


@pytest.mark.parametrize(
    ("page", "position", "read", "count"),
    [
        ("case-files", 0, lambda path: read_case_file(path).cases, 1),
        ("gemm-calls", 0, lambda path: read_case_file(path).cases, 1),
        ("support", 0, read_support, 4),
        ("ci", 1, read_known, 2),
    ],
)
def test_quoted_files_are_read(tmp_path, page, position, read, count):
    (tmp_path / "file.yaml").write_text(blocks(f"docs/{page}.md", "yaml")[position])
    assert len(read(tmp_path / "file.yaml")) == count


def test_the_reference_tables_are_complete():
    fields = [*CallEntry.__struct_fields__, *MatrixLayout.__struct_fields__]
    assert [name for name in fields if f"`{name}`" not in text("docs/gemm-calls.md")] == []
    for names, page in ((Report.__struct_fields__, "reports"), (FAMILIES, "case-files")):
        assert [name for name in names if f"`{name}`" not in text(f"docs/{page}.md")] == []
    core, full = bundled_manifest("core").suites, bundled_manifest("full").suites
    for name in core:
        assert f"| {core[name].count:,} | {full[name].count:,} |" in text("docs/vectors.md")
