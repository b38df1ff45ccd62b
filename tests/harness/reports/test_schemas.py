"""The published schemas are current, take the files that tilecert reads and writes, and find mistakes."""

import json
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import needs
from tilecert.conformance.registry import SUITES
from tilecert.conformance.store.casefile import cases_text
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.support import Support
from tilecert.harness.reports.schemas import SCHEMAS, schema_text
from tilecert.harness.run.declaration import checked

ROOT = Path(__file__).parents[3]


def problems(kind, text):
    validator = needs.module("jsonschema").Draft202012Validator
    schema = json.loads((ROOT / f"docs/{kind}.schema.json").read_text())
    return [error.message for error in validator(schema).iter_errors(yaml.safe_load(text))]


@pytest.mark.parametrize("kind", SCHEMAS)
def test_the_published_schema_is_current(kind):
    path = f"docs/{kind}.schema.json"
    assert (ROOT / path).read_text() == schema_text(kind), f"run: tilecert schema {kind} > {path}"


@pytest.mark.tools
def test_the_examples_and_the_manuals_files_follow_their_schemas():
    texts = [path.read_text() for path in ROOT.glob("examples/**/*.yaml")]
    for page in ROOT.glob("docs/**/*.md"):
        texts += re.findall(r"^```yaml\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
    seen = set()
    for text in texts:
        keys = set(yaml.safe_load(text))
        marks = {
            "cases": {"cases"},
            "known-failures": {"known_failures"},
            "support": Support.__struct_fields__,
        }
        for kind in (kind for kind in marks if keys.intersection(marks[kind])):
            assert problems(kind, text) == [], text
            seen.add(kind)
    assert len(seen) == 3


@pytest.mark.tools
@pytest.mark.parametrize("name", [name for name, suite in SUITES.items() if suite.entries and suite.search])
@settings(max_examples=5)
@given(st.data())
def test_a_written_case_follows_the_schema(name, data):
    scope = Support(max_m=64, max_n=32, max_k=64, contracts=[{"a": "FP16", "b": "FP16", "takes": ["alpha"]}])
    case = data.draw(SUITES[name].search.fresh(checked(scope), Edition(revision="0.59")))
    assert problems("cases", cases_text({"case": case}, revision="0.59")) == []


@pytest.mark.tools
@pytest.mark.parametrize(
    ("kind", "text", "words"),
    [
        ("cases", "cases: [{function: TMATMUL, left: FP16, spar: 1}]", "'spar' was unexpected"),
        ("cases", "- {function: TMATMUL, left: FP17}", "FP17"),
        ("cases", "cases: [{suite: tensix, mt: 1, kt: 1}]", "'nt' is a required"),
        ("cases", "cases: [{suite: tensix-gemm, mt: 0, kt: 1, nt: 1}]", "less than the minimum"),
        ("cases", "cases: [{suite: matmull}]", "matmull"),
        ("support", "any_of: [{max_k: many}]", "many"),
        ("support", "contracts: [{a: FP16}]", "FP16"),
        ("support", "contracts: [{a: FP16, b: FP17}]", "FP17"),
        ("support", "any_of: [{pairs: [[FP16, E4M4]]}]", "E4M4"),
        ("support", "fidelities: [HiFi5]", "HiFi5"),
        ("support", "revisions: [0.60]", "0.6"),
        ("known-failures", "known_failures: [{id: matmul/x}]", "'reason' is a required"),
        ("known-failures", "known_failure: []", "known_failure"),
    ],
)
def test_a_mistake_is_found(kind, text, words):
    assert words in " ".join(problems(kind, text))
