"""The portable bound, attacked with data that is searched for and with steps in any order."""

from itertools import product
from unittest.mock import patch

import numpy as np
import pytest

from tilecert.conformance import pack_tiles, unpack_tiles
from tilecert.conformance.tensix import oracle
from tilecert.conformance.tensix.bound import DROPPED, error_bound
from tilecert.conformance.tensix.gemm.case import GemmSetup
from tilecert.conformance.tensix.gemm.messages import Fidelity, Spills
from tilecert.conformance.tensix.spec import matrix_unit
from tilecert.conformance.tensix.spec.messages import TileFormat
from tilecert.conformance.tensix.spec.unpacker import Unpacked

F32, BF16, BFP8, BFP4 = TileFormat
PHASES = matrix_unit.PHASES
SPILLS = [
    None,
    *(Spills(1, kind) for kind in TileFormat),
    Spills(1, F32, l1_accumulate=True),
    Spills(1, BF16, l1_accumulate=True),
    Spills(1, F32, direct=True),
    Spills(1, F32, direct=True, l1_accumulate=True),
]


def question(a, b, **options):
    setup = GemmSetup(len(a) // 32, len(b) // 32, b.shape[1] // 32, **options)
    return setup.question(pack_tiles(a, setup.a_format), pack_tiles(b, setup.b_format))


def in_any_order(rng):
    """Stand in for `accumulate`: deal k out to the steps anew for each phase, and shuffle the steps."""

    def accumulate(dst, a, b, phases, dst_bits):
        k = a.exponents.shape[1]
        steps = [(PHASES[p], ks) for p in range(phases) for ks in rng.permutation(k).reshape(-1, 16)]
        for number in rng.permutation(len(steps)):
            phase, ks = steps[number]
            # The second half of the tile is zero, and a step over zeros changes nothing.
            left = Unpacked(
                *(np.pad(part[:, ks], ((0, 0), (0, 16))) for part in (a.exponents, a.significands))
            )
            with patch.object(matrix_unit, "PHASES", (phase,)):
                dst = matrix_unit.accumulate(dst, left, b[np.tile(ks, 2)], 1, dst_bits)
        return dst

    return patch.object(oracle, "accumulate", accumulate)


def computed(gemm, spills):
    return unpack_tiles(oracle.golden_c(gemm, spills), gemm.c_format, (32 * gemm.mt, 32 * gemm.nt))


def near_the_limits(rng, shape, left):
    """Rows of A or columns of B whose width, density and range lie around where rounding begins."""
    lanes = (shape[0], 1) if left else (1, shape[1] // 16)

    def each(options):
        return rng.choice(options, lanes).repeat(1 if left else 16, axis=1)

    bits = each([0, 0, 1, 1, 2, 3, 5, 6, 7, 8, 11])
    values = rng.integers(2**bits // 2, 2**bits, shape, endpoint=True)
    values = np.ldexp(values, rng.integers(0, each([0, 0, 0, 1, 5, 12]), shape, endpoint=True))
    values *= rng.random(shape) < each([1 / 64, 1 / 8, 1, 1])
    values *= np.where(rng.random(shape) < each([0, 0, 0.5, 1]), -1, 1)
    return np.ldexp(values, each([0, 0, 0, 0, -3, -57, -64, 52]))


def drawn_options(rng, spills):
    a_format, b_format, c_format = (TileFormat(number) for number in rng.choice([0, 0, 1, 1, 2, 3], 3))
    dst_bits = 32 if spills and spills.direct else int(rng.choice([16, 32]))
    formats = {"a_format": a_format, "b_format": b_format, "c_format": c_format}
    return {**formats, "fidelity": Fidelity(rng.integers(1, 5)), "dst_bits": dst_bits}


def check_drawn(seeds):
    exact = bounded = 0
    for seed in seeds:
        rng, spills = np.random.default_rng(seed), SPILLS[seed % len(SPILLS)]
        k = 32 * int(rng.integers(1, 5))
        a, b = near_the_limits(rng, (32, k), True), near_the_limits(rng, (k, 64), False)
        gemm = question(a, b, **drawn_options(rng, spills))
        bound = error_bound(gemm, spills)
        assert bound.admits(computed(gemm, spills)).all(), seed
        with in_any_order(rng):
            assert bound.admits(computed(gemm, spills)).all(), seed
        exact += ((bound.radius == 0) & (bound.exact != 0)).sum()
        bounded += ((bound.radius > 0) & ~bound.too_wide).sum()
    assert min(exact, bounded) > 50 * len(seeds)


def test_holds_around_the_limits_of_exactness_and_range():
    check_drawn(range(45))


@pytest.mark.slow
def test_holds_on_many_more_draws():
    check_drawn(range(45, 600))


def worst_found(options, spills, kt, generations, seed):
    """Climb towards the largest error: mutate each row of A, or column of B, and keep what is worse."""
    rng = np.random.default_rng(seed)
    # The significands that lose most to a fidelity, and those just below a tie.
    significands = np.array([1024, 1032, 1039, 1080, 1087, 1025, 1536, 2040, 2047]) / 1024

    def drawn(shape):
        chosen = np.where(rng.random(shape) < 0.7, rng.choice(significands, shape), 1 + rng.random(shape))
        return np.ldexp(chosen, -rng.choice([0, 0, 4, 5, 6, 8, 9, 11, 12, 24, 30], shape))

    def used(a, b):
        gemm = question(a, b, **options)
        bound = error_bound(gemm, spills)
        error = np.abs(computed(gemm, spills) - bound.exact)
        assert (error <= bound.radius).all()
        return error / np.maximum(bound.radius, 1e-300)

    a, b = drawn((32, 32 * kt)), drawn((32 * kt, 32))
    ratios = used(a, b)
    for generation in range(generations):
        rate = rng.choice([0.03, 0.1, 0.4])
        if generation % 2:
            tried = np.where(rng.random(b.shape) < rate, drawn(b.shape), b[:, [ratios.max(axis=0).argmax()]])
            b = np.where(used(a, tried).max(axis=0) > ratios.max(axis=0), tried, b)
        else:
            tried = np.where(rng.random(a.shape) < rate, drawn(a.shape), a[ratios.max(axis=1).argmax()])
            a = np.where((used(tried, b).max(axis=1) > ratios.max(axis=1))[:, None], tried, a)
        ratios = used(a, b)
    return ratios.max()


@pytest.mark.slow
@pytest.mark.parametrize(("fidelity", "dst_bits", "kind"), list(product(Fidelity, (16, 32), (F32, BF16))))
def test_a_search_comes_near_the_bound_and_stays_inside(fidelity, dst_bits, kind):
    options = {
        "a_format": kind,
        "b_format": kind,
        "c_format": F32,
        "fidelity": fidelity,
        "dst_bits": dst_bits,
    }
    assert 0.3 < worst_found(options, None, 1, 120, fidelity) <= 1


@pytest.mark.slow
@pytest.mark.parametrize("spills", SPILLS[1:], ids=repr)
def test_a_search_with_spills_stays_inside(spills):
    assert 0.3 < worst_found({"c_format": F32}, spills, 4, 100, 0) <= 1


@pytest.mark.parametrize(("fidelity", "tf32"), list(product(Fidelity, (False, True))))
def test_no_pair_of_significands_loses_more_than_delta(fidelity, tf32):
    m = np.arange(1024, 2048, 1 if tf32 else 8)
    a_pieces, b_pieces = (m // 16 * 16, m % 16), (m // 64 * 64, m % 64 // 2 * 2)
    kept = sum(np.outer(a_pieces[p // 2], b_pieces[p % 2]) for p in range(fidelity))
    lost = (1 - kept / np.outer(m, m)).max()
    assert 0.8 * DROPPED[fidelity][tf32] <= lost <= DROPPED[fidelity][tf32]


def test_without_spills_it_is_the_published_formula():
    rng = np.random.default_rng(0)
    bound = error_bound(question(rng.random((32, 96)), rng.random((96, 32)), fidelity=Fidelity.HiFi2))
    factor = 2**-7 + (1 + 2**-8) * (1 + 2**-22) ** 12 * (1 + 2**-8) - 1
    np.testing.assert_allclose(bound.radius, factor * bound.magnitude, rtol=1e-9)


@pytest.mark.parametrize(("kt", "too_wide"), [(17, False), (18, True)])
def test_a_16_bit_dst_at_hifi4_is_bounded_up_to_17_tiles(kt, too_wide):
    bound = error_bound(question(np.ones((32, 32 * kt)), np.ones((32 * kt, 32)), dst_bits=16))
    assert (bound.too_wide == too_wide).all()


@pytest.mark.parametrize(
    ("total", "options", "spills", "exact"),
    [
        (256, {"dst_bits": 16}, None, True),
        (257, {"dst_bits": 16}, None, False),
        (257, {"c_format": F32}, None, True),
        (257, {}, None, False),
        (258, {}, None, True),
        (258, {}, Spills(1, BF16), False),
        (258, {}, Spills(2, BF16), True),
        (2048, {}, Spills(1, F32), True),
        (2064, {}, Spills(1, F32), False),
        (2064, {}, Spills(1, F32, direct=True), True),
        (127, {}, Spills(1, BFP8), True),
        (128, {}, Spills(1, BFP8), False),
        (7, {"c_format": BFP4}, Spills(1, BFP4), True),
        (9, {"c_format": BFP4}, None, False),
    ],
)
def test_it_is_exact_while_the_sum_fits(total, options, spills, exact):
    a = np.zeros((32, 64))
    a[:, 0], a[:, 1:] = 1, np.diff(np.linspace(1, total, 64).astype(int))
    bound = error_bound(question(a, np.ones((64, 32)), **options), spills)
    assert (bound.exact == total).all()
    assert ((bound.radius == 0) == exact).all()


def test_the_longest_sum_with_the_coarsest_spills_has_no_bound():
    gemm = question(np.ones((32, 32 * 4096)), np.ones((32 * 4096, 32)), dst_bits=16, b_format=BFP4)
    assert np.isinf(error_bound(gemm, Spills(1, BFP4)).radius).all()
