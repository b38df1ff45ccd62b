"""Case files, shrinking, fuzzing, declared support and descriptions."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given

from tilecert.conformance.errors import InputError
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.support import Support
from tilecert.conformance.tensix.gemm.scope import checked
from tilecert.conformance.tensix.reader.cases import Refusal
from tilecert.conformance.tensix.reader.entries import problem
from tilecert.conformance.tensix.reader.suite import SUITE


def typed(text, seed=0):
    return SUITE.entries.read("mine", yaml.load(f"{{{text}}}", yaml.BaseLoader), Path(), Edition(seed))


def test_an_entry_as_people_type_it():
    case = typed(
        "Mt: 2, KT: 06, nt: 3, depth: 0x4, Shrink-Depth: no, layout: n_major, b_format: BFP4_B, b: {cb: 9}"
    )
    assert case.id == "tensix/custom/mine/Bfp4_b/n-major/2x6x3/handed4"
    assert (case.program.b_cb, case.program.b.y) == (9, 15)
    assert SUITE.codec.decode("tensix/custom", *SUITE.codec.encode("tensix/custom", [case]), Edition()) == [
        case
    ]


def test_an_entrys_own_seed_comes_before_the_runs():
    shape = "mt: 1, kt: 1, nt: 1"
    assert typed(shape, 7) == typed(f"{shape}, seed: 7", 8) != typed(shape, 8)


def test_an_entry_may_be_one_that_the_host_must_refuse():
    assert typed("mt: 1, kt: 1, nt: 0").expected == Refusal("Nt is zero")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("mt: 1, kt: 1", "'nt' is missing"),
        ("mt: 1, kt: 1, nt: 1, dept: 2", "did you mean depth"),
        ("mt: 1.5, kt: 1, nt: 1", "mt takes a whole number"),
        ("mt: 4097, kt: 1, nt: 1", "from 0 to 4096"),
        ("mt: 300, kt: 0, nt: 300", "over the limit of 65536"),
        ("mt: 60, kt: 60, nt: 60", "over the limit of 131072 pairs"),
        ("mt: 1, kt: 9, nt: 1, fill: dense", "exact only up to kt = 8"),
        ("mt: 1, kt: 1, nt: 1, b_format: Float32", "unknown b_format"),
        ("mt: 1, kt: 1, nt: 1, a: 5", "a: expected keys and values"),
        ("mt: 1, kt: 1, nt: 1, a: {x: 64}", "a: x is 64"),
        ("mt: 1, kt: 1, nt: 1, a: {cb: 1}", "three different CBs"),
        ("mt: 1, kt: 1, nt: 1, b: {address: 32}", "b: address 0x20 must be a multiple of 64"),
        ("mt: 1, kt: 1, nt: 1, c: {address: 0xFEFFF810}", "pass the bank's end"),
        ("mt: 1, kt: 1, nt: 1, c: {y: 12, address: 0x1007F0}", "a and c overlap"),
    ],
)
def test_bad_entries(text, words):
    with pytest.raises(InputError, match=words):
        typed(text)


@given(SUITE.search.fresh(Support(), Edition()))
def test_drawn_cases_are_sound_and_come_back_from_their_entries(case):
    assert problem(case.setup) is None
    entry = yaml.load(yaml.safe_dump(SUITE.entries.write(case)), yaml.BaseLoader)
    again = SUITE.entries.read("again", entry, Path(), Edition(99))
    assert (again.program, again.expected) == (case.program, case.expected)


def test_shrinking_ends_at_the_smallest_case_that_fails():
    def fails(case):
        return case.setup.n_major and case.setup.kt > 1 and case.setup.nt > 2

    case = typed("mt: 5, kt: 12, nt: 7, depth: 6, layout: N-major, b_format: Bfp8_b, seed: 3, a: {cb: 9}")
    while smaller := next(filter(fails, SUITE.search.simpler(case)), None):
        case = smaller
    assert case.setup == typed("mt: 1, kt: 2, nt: 3, layout: N-major, fill: diagonal").setup


def test_declared_support():
    case = typed("mt: 1, kt: 2, nt: 3, b_format: Bfp8_b")
    assert SUITE.judge.supports(case, checked(Support(formats=["bfp8_b"], max_m=32, max_k=64, max_n=96)))
    for narrower in (Support(formats=["Bfp4_b"]), Support(max_k=63), Support(max_n=95), Support(max_m=31)):
        assert not SUITE.judge.supports(case, checked(narrower))
    with pytest.raises(InputError, match="did you mean Bfp8_b"):
        checked(Support(formats=["bfp8"]))


def test_descriptions():
    case = typed("mt: 1, kt: 6, nt: 2, depth: 4, layout: N-major, b_format: Bfp4_b")
    assert {"N-major B", "a Bfp4_b B", "a depth that the host shrinks", "Mt = 1"} <= SUITE.description.traits(
        case
    )
    assert "Mt > 1" not in SUITE.description.traits(case)
    text = SUITE.description.explain(case)
    assert "At most 8 reads, 4 barriers and 31488 bytes" in text
    assert "7  A[0][1] × B[1][1]  (tiles 1 and 7 in DRAM)" in text
    assert SUITE.description.explain(typed("mt: 0, kt: 1, nt: 1")).endswith(
        "The host must refuse this: Mt is zero."
    )
