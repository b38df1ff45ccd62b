"""The generated vectors, and all that can be done with one."""

import functools
from collections import defaultdict
from itertools import pairwise

import pytest
from hypothesis import HealthCheck, given, settings

from tests.conformance.pto.postprocess.backends import (
    SUITE,
    by_tiles,
    case,
    logically,
    rational_epilogue,
    right_answer,
)
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.outcome import Status
from tilecert.conformance.suite.record import Tier
from tilecert.conformance.suite.support import Support

revisions = pytest.mark.parametrize("revision", SUITE.generator.revisions)
SAMPLED = ("elements/VREQ4", "maxima/modes", "whole/TMATMUL_MX_ACC", "flags/register", "rules/capacities")


@functools.cache
def built(group, revision):
    return SUITE.generator.build(group, Edition(revision=revision))


def core(revision):
    return [its for group in SUITE.generator.groups(Tier.CORE) for its in built(group, revision)]


def check_whole(its, revision):
    """It is right by the rational version, can be described, and comes back from a case file."""
    assert by_tiles(its, right_answer(its)).status in (Status.PASSED, Status.OPEN), its.id
    if not its.faults:
        outcome = logically(its, rational_epilogue)
        assert outcome.status in (Status.PASSED, Status.OPEN), (its.id, outcome.message)
    assert its.note in SUITE.description.explain(its)
    assert SUITE.description.traits(its)
    again = case(revision, **SUITE.entries.write(its))
    assert (again.request, again.faults, again.expected) == (its.request, its.faults, its.expected), its.id


@revisions
@pytest.mark.parametrize("name", SAMPLED)
def test_a_group_is_stored_whole_and_some_of_it_is_right(name, revision):
    group = f"postprocess/{name}"
    cases = built(group, revision)
    stored = SUITE.codec.decode(group, *SUITE.codec.encode(group, cases), Edition(revision=revision))
    assert stored == cases
    for its in stored[::9]:
        check_whole(its, revision)


@revisions
@pytest.mark.slow
def test_core_covers_every_bin_and_a_sample_is_right_by_the_rational_version(revision):
    cases, covered = core(revision), defaultdict(set)
    for its in cases:
        for row, name in SUITE.generator.covered(its):
            covered[row].add(name)
    assert {
        row: names - covered[row]
        for row, names in SUITE.generator.bins(Tier.CORE, Edition(revision=revision)).items()
        if names - covered[row]
    } == {}
    ids = sorted(its.id for its in cases)
    assert all(not later.startswith(id_) or later[len(id_) :].isdecimal() for id_, later in pairwise(ids))
    for its in cases[::13]:
        check_whole(its, revision)


def test_the_seed_changes_data_and_no_id():
    group = "postprocess/maxima/modes"
    usual, other = built(group, "0.58.4"), SUITE.generator.build(group, Edition(seed=1))
    assert [its.id for its in usual] == [its.id for its in other]
    assert all(one.expected != two.expected for one, two in zip(usual, other, strict=True))


def test_padding_would_win_a_maximum_that_read_it():
    (pe,) = case(mode=0, p=[[-1]], row_max_in=-2).request.pes
    for tile in (pe.sources[0], pe.sources[-1], *pe.destinations):
        assert tile.data[4:8] == b"\x7b" * 4


@revisions
@pytest.mark.slow
def test_fresh_cases_are_right(revision):
    @settings(max_examples=25, suppress_health_check=list(HealthCheck))
    @given(SUITE.search.fresh(Support(max_m=20, max_n=16), Edition(revision=revision)))
    def check(its):
        check_whole(its, revision)

    check()


@pytest.mark.slow
def test_fresh_cases_mostly_keep_to_the_declared_support():
    support, inside = SUITE.judge.checked(Support(modes=["REQ8"], roundings=["RTZ"])), []

    @settings(max_examples=30, suppress_health_check=list(HealthCheck))
    @given(SUITE.search.fresh(support, Edition()))
    def check(its):
        inside.append(SUITE.judge.supports(its, support))

    check()
    assert sum(inside) > 0.8 * len(inside)


def shrunk(its, fails):
    while smaller := next(filter(fails, SUITE.search.simpler(its)), None):
        its = smaller
    return its


def test_a_whole_instruction_shrinks_to_one_element():
    def fails(its):
        return not its.faults and its.setup.fields.mode in (2, 3) and (its.outputs()["D"] == 7).any()

    whole = {"function": "TMATMUL_BIAS", "left": "S8", "shape": [40, 16, 8], "placement": "shared-ab"}
    entry = SUITE.entries.write(
        shrunk(case(mode="VREQ8", relu=3, row_max=True, group_width=8, **whole), fails)
    )
    assert (entry["mode"], len(entry["p"]), len(entry["p"][0])) == ("REQ8", 1, 1)
    assert not entry.keys() & {"row_max", "group_width", "function"}


@pytest.mark.parametrize("flaw", [{"defect": "quant-type"}, {"quant": ["0x3F800000"] * 7 + ["0x0"]}])
def test_a_rejection_shrinks_and_keeps_its_reason(flaw):
    its = case(mode=33, relu=3, row_max=True, function="TMATMUL_ACC", left="FP16", shape=[5, 8, 3], **flaw)
    smallest = shrunk(its, lambda _: True)
    assert (smallest.note, smallest.setup.form.m, smallest.setup.fields.relu) == (its.note, 1, 0)


def test_explain_says_how_the_other_revision_differs():
    assert SUITE.description.explain(case(mode="VDEQF16", p=[[1, 2]], scale=1, row_max=True)).endswith(
        "Under PTO 0.59:\n"
        "  the quantisation tile is stored in CUBE_N8, not in ROW_MAJOR\n"
        "  maxima are taken of D, not of P\n"
        "  their tiles hold FP16 in CUBE_M16, not S32 in ROW_MAJOR"
    )
    assert SUITE.description.explain(case("0.59", mode=3, p=1, scale=1, row_max=True)).endswith(
        "the fields are legal"
    )


def test_only_a_tile_that_cannot_be_loaded_needs_injection():
    wide = {"mode": "VREQ8", "function": "TMATMUL", "left": "S8", "shape": [1, 17, 1]}
    assert SUITE.judge.needs_injection(case(defect="quant-capacity", **wide))
    assert not SUITE.judge.needs_injection(case("0.59", defect="quant-layout", **wide))
    # In 0.58.4 the wrong layout is CUBE_N8, which holds no 64-bit element there.
    assert SUITE.judge.needs_injection(case("0.58.4", defect="quant-layout", **wide))
