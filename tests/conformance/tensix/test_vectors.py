"""The generated cases, checked by other means than made them."""

import io
from functools import cache

import msgspec
import numpy as np
import pytest

from tilecert.conformance import unpack_tiles
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.record import Tier
from tilecert.conformance.tensix.reader.cases import ReaderSetup, Refusal, Run, make_case
from tilecert.conformance.tensix.reader.entries import problem
from tilecert.conformance.tensix.reader.operands import ReaderFill
from tilecert.conformance.tensix.reader.suite import SUITE
from tilecert.conformance.tensix.spec.messages import TileFormat, Traffic
from tilecert.conformance.tensix.spec.tiles import split_tiles

CORE = SUITE.generator.groups(Tier.CORE)


@cache
def built(group):
    return SUITE.generator.build(group, Edition())


def core():
    return [case for group in CORE for case in built(group)]


def matrices(case):
    program = case.program
    m, k, n = 32 * program.mt, 32 * program.kt, 32 * program.nt
    return (
        unpack_tiles(program.a.data, "Float16_b", (m, k)),
        unpack_tiles(program.b.data, program.b_format, (k, n), program.n_major),
        unpack_tiles(case.expected.c, "Float16_b", (m, n)),
    )


def check_exact_and_distinct(case):
    a, b, c = matrices(case)
    assert np.array_equal(a @ b, c), case.id
    assert (abs(a) @ abs(b)).max() <= 256, case.id
    assert abs(a).max() <= 127
    assert abs(b).max() <= 31
    assert not np.signbit(c[c == 0]).any()
    if case.setup.fill is ReaderFill.REPEATING:
        return
    wide, program = TileFormat.Float16_b, case.program
    inputs = split_tiles(program.a.data, wide) + split_tiles(program.b.data, program.b_format)
    outputs = [*split_tiles(case.expected.c, wide), program.c.data[:2048]]
    assert (len(set(inputs)), len(set(outputs))) == (len(inputs), len(outputs)), case.id


def coverage(cases):
    return {entry for case in cases for entry in SUITE.generator.covered(case)}


def bins(tier):
    return {(row, name) for row, names in SUITE.generator.bins(tier, Edition()).items() for name in names}


def test_ids_are_distinct_and_select_one_case():
    ids = [case.id for case in core()]
    assert len(set(ids)) == len(ids) >= 500
    assert all(
        case.id.startswith(f"{group}/") and case.id[-1].isdigit() for group in CORE for case in built(group)
    )
    assert all(other[len(one) :].isdigit() for one in ids for other in ids if other != one and one in other)


def test_core_fills_every_bin_with_sound_setups():
    assert bins(Tier.CORE) <= coverage(core()) <= bins(Tier.FULL)
    assert {problem(case.setup) for case in core()} == {None}


@pytest.mark.parametrize("group", CORE)
def test_c_is_exact_on_the_device_and_tiles_are_distinct(group):
    runs = {case.program.b.data: case for case in built(group) if isinstance(case.expected, Run)}
    assert runs or all(isinstance(case.expected, Refusal) for case in built(group))
    for case in runs.values():
        check_exact_and_distinct(case)


@pytest.mark.parametrize(
    ("fill", "kt"), [("scattered", 33), ("scattered", 4096), ("diagonal", 4096), ("dense", 8)]
)
def test_each_fill_is_exact_up_to_its_limit(fill, kt):
    check_exact_and_distinct(make_case("x", ReaderSetup(1, kt, 1, fill=ReaderFill(fill), seed=5)))


@pytest.mark.parametrize("fill", ReaderFill)
def test_tiles_are_invertible_so_that_any_change_to_one_changes_c(fill):
    a, b, _ = matrices(make_case("x", ReaderSetup(2, 4, 3, fill=fill, b_format=TileFormat.Bfp4_b)))
    for matrix in (a, b):
        tiles = matrix.reshape(-1, 32, matrix.shape[1] // 32, 32).transpose(0, 2, 1, 3)
        assert (np.linalg.matrix_rank(tiles) == 32).all()


@pytest.mark.parametrize(
    ("depth", "shrink", "n_major", "handed", "reads", "barriers"),
    [
        (3, True, False, 3, 16, 4),
        (3, True, True, 3, 8, 4),
        (5, True, False, 3, 16, 4),
        (48, True, False, 6, 14, 2),
        (0, True, True, 1, 24, 12),
        (0, False, False, 0, 24, 12),
        (4, False, True, 4, 24, 12),
    ],
)
def test_arguments_and_counts(depth, shrink, n_major, handed, reads, barriers):
    run = make_case("x", ReaderSetup(1, 6, 2, depth, shrink, n_major, TileFormat.Bfp8_b)).expected
    assert run.compile_time_arguments == (0, 1, 2048, 1088)
    assert run.runtime_arguments == (1, 6, 2, 17, 12, 0x100000, 17, 15, 0x200000, handed, n_major)
    assert run.traffic == Traffic(reads, barriers, 12 * 3136)
    assert run.pairs[6:8].tolist() == ([[0, 6], [1, 7]] if n_major else [[0, 1], [1, 3]])


@pytest.mark.parametrize(("name", "deepest"), [("Float16_b", 164), ("Bfp8_b", 214), ("Bfp4_b", 256)])
def test_core_has_both_sides_of_the_l1_limit(name, deepest):
    expected = {case.id: type(case.expected) for case in built("tensix/l1-limit")}
    for depth, kind in ((deepest, Run), (deepest + 1, Refusal)):
        assert expected[f"tensix/l1-limit/{name}/k-major/1x{depth}x1/depth{depth}"] is kind


def test_core_overruns_a_reserve_that_forgets_the_counters_wrap():
    def overruns(case, pages_in_use):
        """ReaderFill a CB whose consumer pops only when it must."""
        depth, received, acknowledged = case.expected.runtime_arguments[9], 0, 0
        for _ in range(len(case.expected.pairs) // depth):
            while 2 * depth - pages_in_use(received % 2**16, acknowledged % 2**16) < depth:
                acknowledged += 1
            received += depth
            if received - acknowledged > 2 * depth:
                return True
        return False

    (case,) = built("tensix/counter-wrap")
    assert overruns(case, lambda received, acknowledged: received - acknowledged)
    assert not overruns(case, lambda received, acknowledged: (received - acknowledged) % 2**16)


def test_an_offset_that_keeps_24_bits_changes_c():
    def wrapped(data):
        return data[: 2**24] + data[: max(0, len(data) - 2**24)]

    changed = []
    for case in built("tensix/far-offsets"):
        program, (a, b, c) = case.program, matrices(case)
        if len(program.a.data) > 2**24:
            a = unpack_tiles(wrapped(program.a.data), "Float16_b", a.shape)
        elif len(program.b.data) > 2**24:
            b = unpack_tiles(wrapped(program.b.data), program.b_format, b.shape, program.n_major)
        else:
            c = unpack_tiles(wrapped(case.expected.c), "Float16_b", c.shape)
        changed.append(not np.array_equal(a @ b, c))
    assert changed == [True] * 4


def test_the_seed_changes_data_and_no_id():
    one, again, other = (SUITE.generator.build("tensix/primes", Edition(seed)) for seed in (0, 0, 1))
    assert one == again
    assert [case.id for case in one] == [case.id for case in other]
    assert all(a.program.a.data != b.program.a.data for a, b in zip(one, other, strict=True))


def test_files_give_the_cases_back_and_are_small():
    stored = 0
    for group in CORE:
        document, arrays = SUITE.codec.encode(group, built(group))
        text, file = msgspec.json.encode(document), io.BytesIO()
        np.savez_compressed(file, **arrays)
        stored += len(text) + file.tell()
        assert SUITE.codec.decode(
            group, msgspec.json.decode(text, type=SUITE.codec.documents[1]), arrays, Edition()
        ) == built(group)
    assert stored < 2 * 10**6


@pytest.mark.slow
def test_full_adds_exact_cases_and_fills_its_bins():
    covered = coverage(core())
    for group in SUITE.generator.groups(Tier.FULL)[len(CORE) :]:
        cases = SUITE.generator.build(group, Edition())
        covered |= coverage(cases)
        check_exact_and_distinct(cases[-1])
    assert covered == bins(Tier.FULL)
