"""Each catalogued bug of a whole program gets its own words, with file, line and core."""

import re
from dataclasses import replace
from functools import partial

import pytest

from tests import needs
from tests.adapters.tensix.products import computed, product
from tilecert.adapters.catalogue.tensix_launches import adding_in_l1
from tilecert.adapters.catalogue.tensix_programs import BUGS
from tilecert.conformance.store.vectorset import open_set
from tilecert.conformance.suite.outcome import Level
from tilecert.conformance.tensix.gemm.case import GemmSetup, make_case
from tilecert.conformance.tensix.gemm.judge import judge
from tilecert.harness.catalogue.program_bugs import catching_cases

BY_NAME = {bug.name: bug for bug in BUGS}
THREE_BY_THREE, MIXED = {"mt": 3, "nt": 3, "grid": (3, 3)}, {"b_format": "Bfp8_b"}
TALL = {"mt": 2, "nt": 1, "grid": (1, 1)}
NEEDS = {
    "multicast-corners-not-swapped": THREE_BY_THREE,
    "ready-count-stepped-past": THREE_BY_THREE,
    "subblock-overflows-fp32-dst": {"mt": 8, "nt": 4, "dst_bits": 32},
    "no-reconfiguration-for-partials": MIXED,
    "reconfiguration-from-the-wrong-cb": MIXED,
    "source-order-not-reversed": MIXED,
    "tall-block-after-a-plain-init": TALL,
    "init-without-the-row-stride": TALL,
    "multicast-over-idle-cores": {"mt": 1, "kt": 1, "nt": 3},
}
"""Bugs that the smallest product, in one format, must not show."""
EXPLANATIONS = {
    "multicast-count-includes-sender": "gives 2 as the number of destinations, but the rectangle",
    "multicast-corners-not-swapped": "the start must be the high corner",
    "subblock-overflows-fp32-dst": "uses Dst tile 4, but a half-sync section holds 4 tiles of 32 bits",
    "writer-takes-kt-for-nt": "was given 4 runtime arguments but read none after argument 2, which is 6",
    "sender-waits-for-itself": "for semaphore 0 to equal 2, and it is 1",
    "reconfiguration-from-the-wrong-cb": "did nothing, because its old and new CBs have one format",
    "receiver-announces-before-reserving": "announces itself with no page reserved",
    "sender-skips-the-wait": "the sender must wait for every receiver",
    "flag-before-its-data": "on core (0,0) sends an update that can arrive before its data",
    "partials-in-a-cb-of-two-blocks": "only if the CB holds exactly one block, here 1",
    "tall-block-after-a-plain-init": "a block of 2 rows and 1 column, which reuses B, but the init at",
    "init-without-the-row-stride": "gives 2 as kt_dim",
    "reconfiguration-on-the-wrong-thread": "runs on the unpack thread, inside MATH() or PACK()",
    "start-up-repeated": "calls compute_kernel_hw_startup again, after compute.cpp:",
    "start-up-after-an-init": "after the compute call at compute.cpp:",
    "link-never-ended": "which has other destinations",
    "reader-and-writer-on-one-noc": "uses NoC 1, and so does the reader at",
    "multicast-over-idle-cores": "the core at NoC (2,3), whose L1 the program does not own",
}
"""What the first line says, or for a hang the whole message."""
IN_FEATURES = {
    "shared-b-not-reset-between-batches": ({"batch": 2, "shared_b": True}, "reads past the end of B"),
    "first-b-for-the-whole-batch": ({"batch": 2}, "C[0][0] of matrix 1 was multiplied by the B of matrix 0"),
    "padding-of-k-summed": ({"padding": (0, 31, 0)}, "C[0][0] sums the padding of K's last tile"),
}


def test_names_and_summaries_differ():
    assert len(BY_NAME) == len({bug.summary for bug in BUGS}) == len(BUGS)
    assert {*NEEDS, *EXPLANATIONS} <= set(BY_NAME)


@pytest.mark.slow
@pytest.mark.tools
@pytest.mark.parametrize("name", [name for name in BY_NAME if name not in IN_FEATURES])
def test_the_bug_is_found_and_explained(name):
    needs.program("c++")
    bug = BY_NAME[name]
    with bug.opened() as host:
        if name in NEEDS or bug.permitted:
            assert bool(computed(host).warnings) == (name not in NEEDS)
        result = host.run_gemm(product(**NEEDS.get(name, {}))[0])
    message = result.warnings[0] if bug.permitted else result.violation
    assert message.startswith(f"{bug.finding}: "), message
    assert re.search(r"\.[ch]pp:\d+", message)
    assert re.search(r"on core \(\d,\d\)", message)
    explained = message if "Who waits for what" in message else message.splitlines()[0]
    assert EXPLANATIONS.get(name, "") in explained


@pytest.mark.slow
@pytest.mark.tools
@pytest.mark.parametrize("name", IN_FEATURES)
def test_a_bug_in_a_feature_shows_only_in_its_cases(name):
    needs.program("c++")
    bug, (keys, words) = BY_NAME[name], IN_FEATURES[name]
    case = make_case("tensix-gemm/custom/x", GemmSetup(1, 1, 1, **keys))
    with bug.opened() as host:
        computed(host)
        outcome = judge(case, host.run_gemm(case.gemm), Level.PORTABLE)
    assert outcome.kind == bug.finding
    assert words in outcome.message.splitlines()[0]
    assert f"/{bug.features[0]}/" in next(catching_cases(bug, open_set(), Level.PORTABLE))


@pytest.mark.slow
@pytest.mark.tools
def test_adding_in_l1_is_right_in_a_cb_of_one_block():
    needs.program("c++")
    right = replace(BY_NAME["partials-in-a-cb-of-two-blocks"], program=partial(adding_in_l1, blocks=1))
    with right.opened() as host:
        assert computed(host).spills.l1_accumulate
