"""Each catalogued bug of a whole program gets its own words, with file, line and core."""

import re

import pytest

from tests import needs
from tests.adapters.tensix.products import computed, product
from tilecert.adapters.catalogue.tensix_programs import BUGS

BY_NAME = {bug.name: bug for bug in BUGS}
THREE_BY_THREE, MIXED = {"mt": 3, "nt": 3, "grid": (3, 3)}, {"b_format": "Bfp8_b"}
NEEDS = {
    "multicast-corners-not-swapped": THREE_BY_THREE,
    "ready-count-stepped-past": THREE_BY_THREE,
    "subblock-overflows-fp32-dst": {"mt": 8, "nt": 4, "dst_bits": 32},
    "no-reconfiguration-for-partials": MIXED,
    "reconfiguration-from-the-wrong-cb": MIXED,
    "source-order-not-reversed": MIXED,
}
"""Bugs that the smallest product, in one format, must not show."""
EXPLANATIONS = {
    "multicast-count-includes-sender": "gives 2 as the number of destinations, but the rectangle",
    "multicast-corners-not-swapped": "the start must be the high corner",
    "subblock-overflows-fp32-dst": "uses Dst tile 4, but a half-sync section holds 4 tiles of 32 bits",
    "writer-takes-kt-for-nt": "was given 4 runtime arguments but read none after argument 2, which is 6",
    "sender-waits-for-itself": "for semaphore 0 to equal 2, and it is 1",
    "reconfiguration-from-the-wrong-cb": "did nothing, because its old and new CBs have one format",
}


def test_names_and_summaries_differ():
    assert len(BY_NAME) == len({bug.summary for bug in BUGS}) == len(BUGS)
    assert {*NEEDS, *EXPLANATIONS} <= set(BY_NAME)


@pytest.mark.slow
@pytest.mark.tools
@pytest.mark.parametrize("name", BY_NAME)
def test_the_bug_is_found_and_explained(name):
    needs.program("c++")
    bug = BY_NAME[name]
    with bug.opened() as host:
        if name in NEEDS or bug.permitted:
            assert bool(computed(host).warnings) == bug.permitted
        result = host.run_gemm(product(**NEEDS.get(name, {}))[0])
    message = result.warnings[0] if bug.permitted else result.violation
    assert message.startswith(f"{bug.finding}: "), message
    assert re.search(r"\.[ch]pp:\d+", message)
    assert re.search(r"on core \(\d,\d\)", message)
    assert EXPLANATIONS.get(name, "") in message
