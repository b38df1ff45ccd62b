"""Every ID of release 1 still exists, with the same stimulus."""

from itertools import count

import pytest
from msgspec.structs import replace

from tests.stored import stimuli
from tests.stored.workspace import EXHAUSTIVE, folder_of, slow_but

GROUPS = stimuli.read_groups(folder_of(1) / "stimuli")
QUICK = {
    "legality/TMATMUL_MX_ACC",
    "matmul/pairs/TGEMV_MX",
    "matmul/reject/TMATMUL_MX_ACC",
    "matmul/shapes/TMATMUL_ACC",
    "tensix/handed",
}
SAMPLE_OF_FULL = {
    "legality/function3",
    "matmul/codes16/TMATMUL_MX",
    "matmul/limits/TGEMV_MX_ACC",
    "matmul/mixed-00/TMATMUL_MX_ACC",
    "matmul/mixed-15/TGEMV_BIAS",
    "matmul/products/TMATMUL_MX",
    "matmul/shapes/TGEMV",
    "tensix/model-key-value-1536-Bfp4_b",
}


def of_tier(tier):
    return [name for name, group in GROUPS.items() if tier in ("full", group.tier)]


@pytest.mark.parametrize("tier", ["core", "full"])
def test_every_released_group_is_still_in_its_tier(tier):
    assert set(of_tier(tier)) <= set(stimuli.group_names(tier))


@pytest.mark.parametrize("group", slow_but(QUICK, of_tier("core")))
def test_core_holds_the_released_cases(group):
    assert stimuli.difference(GROUPS[group], stimuli.load(group, "core")) is None


@pytest.mark.slow
@pytest.mark.parametrize("group", of_tier("full") if EXHAUSTIVE else sorted(SAMPLE_OF_FULL))
def test_full_holds_the_released_cases(group):
    assert stimuli.difference(GROUPS[group], stimuli.load(group, "full")) is None


@pytest.fixture(scope="module")
def cases():
    return stimuli.load("matmul/pairs/TGEMV_MX", "core")[:4]


def with_the_mark_of(case):
    mark = stimuli.case_digest(*case)[: stimuli.MARK_BYTES]
    twins = ((f"new/{number}", case[1]) for number in count())
    return next(twin for twin in twins if stimuli.case_digest(*twin).startswith(mark))


def test_released_cases_are_found_among_new_ones(cases):
    first, second, third, new = cases
    released, twin = stimuli.summarise("core", [first, second, third]), with_the_mark_of(second)
    assert stimuli.difference(released, [new, first, twin, second, twin, new, third, new]) is None
    assert stimuli.difference(released, [first, twin, third]) == "a released case has another ID or stimulus"


def test_a_lost_renamed_or_changed_case_is_noticed(cases):
    first, (case_id, request), *rest = cases
    (pe,) = request.pes
    other_d = replace(pe.destination, data=bytes(pe.destination.capacity))
    for stand_in in (
        [],
        [(f"{case_id}0", request)],
        [(case_id, replace(request, instruction=replace(request.instruction, cscale=True)))],
        [(case_id, replace(request, pes=(replace(pe, destination=other_d),)))],
    ):
        assert f"after {first[0]} " in stimuli.difference(
            stimuli.summarise("core", cases), [first, *stand_in, *rest]
        )
