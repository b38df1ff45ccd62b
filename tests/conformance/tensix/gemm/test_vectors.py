"""The generated cases, checked by other means than made them."""

from functools import cache
from itertools import product

import numpy as np
import pytest

from tilecert.adapters import Spills, TensixGemmResult, TileFormat
from tilecert.conformance import pack_tiles, unpack_tiles
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.outcome import Level, Status
from tilecert.conformance.suite.record import Tier
from tilecert.conformance.tensix.bound import error_bound
from tilecert.conformance.tensix.gemm.case import GemmSetup, make_case
from tilecert.conformance.tensix.gemm.entries import problem
from tilecert.conformance.tensix.gemm.judge import judge
from tilecert.conformance.tensix.gemm.operands import EXACT_FILLS
from tilecert.conformance.tensix.gemm.suite import SUITE
from tilecert.conformance.tensix.oracle import golden_c
from tilecert.conformance.tensix.spec.tiles import split_tiles


@cache
def cases(tier=Tier.CORE):
    return [
        case for group in SUITE.generator.groups(tier) for case in SUITE.generator.build(group, Edition())
    ]


def matrices(gemm):
    m, k, n = 32 * gemm.mt, 32 * gemm.kt, 32 * gemm.nt
    a, b = unpack_tiles(gemm.a, gemm.a_format, (m, k)), unpack_tiles(gemm.b, gemm.b_format, (k, n))
    return a.astype(float), b.astype(float)


@pytest.mark.parametrize("tier", Tier)
def test_each_tier_fills_its_bins_with_sound_and_distinct_cases(tier):
    covered = {entry for case in cases(tier) for entry in SUITE.generator.covered(case)}
    assert {
        (row, name) for row, names in SUITE.generator.bins(tier, Edition()).items() for name in names
    } <= covered
    assert {problem(case.setup) for case in cases(tier)} == {None}
    ids = [case.id for case in cases(tier)]
    assert len(set(ids)) == len(ids)
    assert all(other[len(one) :].isdigit() for one in ids for other in ids if other != one and one in other)


def test_core_suits_a_program_that_multicasts_blocks_of_two_pairs():
    def splits(tiles, cores):
        return any(tiles % parts == 0 for parts in range(2, cores + 1))

    setups = [case.setup for case in cases()]
    taken = [s for s in setups if s.kt % 2 == 0 and splits(s.mt, s.grid[1]) and splits(s.nt, s.grid[0])]
    bf16 = TileFormat.Float16_b
    assert len([s for s in taken if set(s.formats) == {bf16}]) >= 50
    three_blocks = {(s.b_format, s.dst_bits) for s in taken if s.a_format is s.c_format is bf16 and s.kt >= 6}
    assert three_blocks >= set(product(list(TileFormat)[1:], (16, 32)))
    # Each of these is a build of the compute kernel.
    assert len({(s.mt, s.kt, s.nt, s.grid, s.dst_bits) for s in setups}) <= 40


def test_exact_data_stays_exact_under_spills_and_shows_every_tile():
    for case in cases():
        if case.setup.fill not in EXACT_FILLS:
            continue
        gemm = case.gemm
        a, b = matrices(gemm)
        assert np.array_equal(unpack_tiles(case.c, gemm.c_format, (len(a), b.shape[1])), a @ b), case.id
        for kind in {gemm.c_format, TileFormat.Float16_b}:
            assert not error_bound(gemm, Spills(1, kind)).radius.any(), case.id
        for data, kind in ((gemm.a, gemm.a_format), (gemm.b, gemm.b_format), (case.c, gemm.c_format)):
            tiles = split_tiles(data, kind)
            assert len(set(tiles)) == len(tiles), case.id
        pairs = a.reshape(gemm.mt, 1, 32, gemm.kt, 32).transpose(0, 1, 3, 2, 4)
        pairs = pairs @ b.reshape(gemm.kt, 32, gemm.nt, 32).transpose(2, 0, 1, 3)
        assert pairs.any(axis=(3, 4)).all(), case.id


@pytest.mark.parametrize(("fill", "c_format", "kt"), list(product(EXACT_FILLS, TileFormat, (7, 15))))
def test_the_matrix_unit_gives_the_exact_product_of_exact_data(fill, c_format, kt):
    case = make_case("x", GemmSetup(1, kt, 1, fill=fill, c_format=c_format, dst_bits=16))
    assert golden_c(case.gemm, Spills(2, c_format)) == case.c


@pytest.mark.slow
def test_a_blas_product_packed_by_the_host_passes_portable_and_zeros_never_do():
    statuses = []
    for case in cases():
        with np.errstate(all="ignore"):
            c = pack_tiles(np.matmul(*matrices(case.gemm)), case.setup.c_format)
        statuses.append(judge(case, TensixGemmResult(c=c), Level.PORTABLE).status)
        zeros = judge(case, TensixGemmResult(c=bytes(len(c))), Level.PORTABLE).status
        assert (statuses[-1], zeros) in [(Status.PASSED, Status.FAILED), (Status.UNJUDGED,) * 2], case.id
    assert statuses.count(Status.UNJUDGED) <= 2


def test_the_seed_changes_data_and_no_id():
    one, again, other = (SUITE.generator.build("tensix-gemm/values", Edition(seed))[:3] for seed in (0, 0, 1))
    assert one == again
    assert [case.id for case in one] == [case.id for case in other]
    assert all(a.gemm.a != b.gemm.a for a, b in zip(one, other, strict=True))
