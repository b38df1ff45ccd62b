"""A backend that declares one format, fidelity or Dst width gets the whole spread for it."""

import pytest

from tilecert.adapters import Fidelity, Support, TileFormat
from tilecert.conformance.registry import METHODS, SUITES
from tilecert.conformance.store.vectorset import find_case, open_set
from tilecert.conformance.tensix.reader import plan
from tilecert.conformance.tensix.reader.contract import B_FORMATS

GEMM = SUITES["tensix-gemm"]


def extended(name, support):
    return open_set().extended(support, METHODS, [name])


def added_cases(name, support):
    vectors = extended(name, support)
    cases = [case for group in sorted(vectors.added) for case in vectors.load(group)]
    assert len({case.id for case in cases}) == len(cases)
    assert all(SUITES[name].scope(case, support) for case in cases)
    return cases


def spread(cases):
    return {(case.setup.mt, case.setup.kt, case.setup.nt, case.setup.grid, case.setup.fill) for case in cases}


@pytest.mark.parametrize("name", ["tensix", "tensix-gemm"])
def test_a_backend_that_takes_everything_gets_nothing_more(name):
    assert not extended(name, Support(max_k=4096)).added


@pytest.mark.parametrize(
    "support",
    [
        *(Support(formats=[kind.name]) for kind in TileFormat),
        *(Support(fidelities=[fidelity.name]) for fidelity in Fidelity),
        Support(dst_bits=[16]),
        Support(dst_bits=[32]),
        Support(c_formats=["Float32"], formats=["Bfp4_b"], fidelities=["LoFi"], dst_bits=[32]),
        Support(any_of=[Support(formats=["Bfp8_b"], dst_bits=[16]), Support(formats=["Float32"], max_k=32)]),
    ],
)
def test_a_narrow_program_meets_every_shape_grid_and_fill(support):
    vectors = open_set()
    core = [case for group in vectors.manifest.suites[GEMM.name].groups for case in vectors.load(group)]
    inside, added = [case for case in core if GEMM.scope(case, support)], added_cases(GEMM.name, support)
    assert spread(inside) < spread(inside + added) == spread(core)
    assert not {case.setup for case in added} & {case.setup for case in core}
    assert find_case(added[-1].id, None, None).setup == added[-1].setup


@pytest.mark.slow
@pytest.mark.parametrize("kind", B_FORMATS)
def test_a_reader_of_one_format_meets_the_cases_that_core_has_in_others(kind):
    added = added_cases("tensix", Support(formats=[kind.name]))
    setups = [setup for group in plan.CORE.values() for _, setup in group() if setup.b_format is kind]
    setups += [case.setup for case in added]
    assert {setup.cbs for setup in setups} >= set(plan.CB_INDICES)
    assert min(max(getattr(setup, side) for setup in setups) for side in ("mt", "kt", "nt")) > 256
    assert max(setup.mt * setup.kt * setup.nt for setup in setups) > 2**16
    assert min(map(max, zip(*(setup.sizes for setup in setups), strict=True))) > 2**24
    assert find_case(added[0].id, None, None) == added[0]
