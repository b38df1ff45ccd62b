"""Loads, stores and matrix bundles, and the catalogue's bugs in them."""

import numpy as np
import pytest

from tests.adapters.simulator.decoder.assembler import (
    A0,
    A1,
    A2,
    RELEASE,
    RESULTS,
    Assembler,
    M,
    N,
    T,
    U,
    addi,
    dumped,
    ios,
    iot,
    name,
    ssrget,
    ssrset,
    swi,
)
from tests.adapters.simulator.requests import bits
from tilecert.adapters import DataType, Function, Layout
from tilecert.adapters.catalogue import CATALOGUE, DECODER_BUGS
from tilecert.adapters.simulator.programs.run import End
from tilecert.adapters.simulator.pto.storage import BITS, packed

ROWS, M16, M32, N8 = Layout
both_revisions = pytest.mark.parametrize("revision", RELEASE)


def small(*shape):
    return np.random.default_rng(shape).integers(0, 8, shape)


def fault_of(code):
    run = code.finish().run()
    return None if run.end is End.PASSED else run.reason.split()[3]


@both_revisions
@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("dtype", ["S4X2", "U8", "BF16", "FP32"])
def test_a_store_gives_back_what_was_loaded(revision, layout, dtype):
    width = BITS[DataType[dtype]]
    codes = np.random.default_rng(0).integers(0, 1 << width, (5, 19))
    code = Assembler(revision).load(dtype, layout, codes, iot(to=M, size=7))
    run = code.store(dtype, layout, codes.shape, iot(name(M))).finish().run()
    rows = b"".join(packed(row, width) for row in codes)
    assert run.dump(RESULTS, len(rows) + 8) == rows + bytes(8)


@pytest.mark.parametrize(
    ("dtype", "layout", "shape", "size", "pitch", "old", "new"),
    [
        ("S8", M16, (16, 9), 1, 0, "TileAllocation", "TileAllocation"),
        ("S8", M16, (17, 1), 4, 0, "TileLegality", "TileLegality"),
        ("S8", M16, (0, 1), 1, 0, "TileLegality", "TileLegality"),
        ("S8", M32, (33, 1), 4, 0, None, "TileLegality"),
        ("HiF4X2", N8, (2, 2), 1, 0, None, "TileLegality"),
        ("U64", N8, (1, 2), 1, 0, "TileLegality", None),
        ("FP32", ROWS, (1, 3), 1, 3, "TileLegality", None),
        ("S32", ROWS, (1, 3), 1, 3, "TileLegality", "TileLegality"),
        ("S32", ROWS, (1, 3), 1, 2, "TileLegality", "TileLegality"),
        ("S32", ROWS, (1, 3), 1, 64, "TileAllocation", "TileAllocation"),
    ],
)
def test_a_load_checks_its_tile(dtype, layout, shape, size, pitch, old, new):
    loads = (Assembler(each).load(dtype, layout, np.zeros(shape), iot(size=size), pitch) for each in RELEASE)
    assert list(map(fault_of, loads)) == [old, new]


@pytest.mark.parametrize(
    ("dtype", "layout", "shape"), [("U8", M16, (2, 2)), ("S8", M32, (2, 2)), ("S8", M16, (2, 1))]
)
def test_a_store_must_describe_its_tile(dtype, layout, shape):
    code = Assembler().load("S8", M16, small(2, 2), iot(size=1))
    assert fault_of(code.store(dtype, layout, shape, iot(name(T)))) == "TileLegality"


def test_hands_and_the_pool_fill_up():
    def loads(revision, count, size):
        code = Assembler(revision)
        for _ in range(count):
            code.load("S8", M16, [[1]], iot(size=size))
        return fault_of(code)

    assert [loads("0.58.4", 16, 1), loads("0.58.4", 17, 1), loads("0.59", 17, 1)] == [
        None,
        "TileAllocation",
        None,
    ]
    assert [loads("0.59", 4, 10), loads("0.59", 5, 10)] == [None, "TileAllocation"]


def test_a_last_use_frees_a_tile():
    code = Assembler("0.59")
    for _ in range(5):
        code.load("S8", M16, [[1]], iot(size=10)).store("S8", M16, (1, 1), iot(name(T)) | 1 << 26)
    run = code.poke(RESULTS, 7).store("S8", M16, (1, 1), iot(name(T))).finish().run()
    assert (dumped(run, "<u4", 1)[0], "its source is no tile" in run.reason) == (7, True)


def local_product(revision, function=Function.TMATMUL_ACC, m=3, c_hand=M, d_size=4):
    """C + A·B, with A and B in one hand."""
    a, b, c = small(m, 20), small(20, 9), small(m, 9)
    code = Assembler(revision).load("S8", M16, a, iot(to=U, size=3)).load("S16", N8, b, iot(to=U, size=5))
    code.load("S32", M16, c, iot(to=c_hand, size=4))
    first, second = (name(U, j) for j in ((1, 2) if revision == "0.58.4" else (2, 1)))
    bindings = iot(name(c_hand), first, last=False), iot(second, to=T, size=d_size)
    code.matrix(function, "S8", m, 9, 20, *bindings, datr=DataType.S16 << 20)
    return code.store("S32", M16, (m, 9), iot(name(T))), c + a @ b


def cooperative_product(revision, m, shared_a=True):
    """Each PE that has rows stores them. A is stored transposed if it is Shared."""
    a, b, code = small(m, 16), small(16, 8), Assembler(revision)
    mode = 7 if revision == "0.58.4" else 3
    code.load("S8", ROWS, b if revision == "0.58.4" else b.T, ios(9, 1, mode))
    shares = [(pe, rows) for pe, rows in enumerate(np.split(a, [16, 32, 48])) if len(rows)]
    if shared_a:
        code.load("S8", ROWS, a.T, ios(63, 4, mode))
        code.matrix(0, "S8", m, 8, 16, ios(63), ios(9), iot(to=N, size=3), fpatr=1 << 7)
    else:
        for pe, rows in shares:
            code.load("S8", M16, rows, iot(size=2, mode=pe + 1))
        code.matrix(0, "S8", m, 8, 16, ios(9), iot(name(T), to=N, size=3))
    for pe, rows in shares:
        code.store("S32", M16, (len(rows), 8), iot(name(N), mode=pe + 1), RESULTS + 512 * pe)
    # A second cooperative bundle holds each PE until all have stored.
    code.load("S8", ROWS, [[1]], ios(0, 1, mode)).load("S8", ROWS, [[1]], ios(1, 1, mode))
    return code.matrix(0, "S8", 1, 1, 1, ios(0), ios(1), iot(size=1)), a @ b


def is_right(code, product, simulator=None):
    run = code.finish().run(simulator)
    return run.end is End.PASSED and (dumped(run, "<i4", *product.shape) == product).all()


@both_revisions
def test_products(revision):
    assert is_right(*local_product(revision))
    assert is_right(*local_product(revision, Function.TGEMV_ACC, m=1))
    assert is_right(*cooperative_product(revision, 64))
    assert is_right(*cooperative_product(revision, 16))
    assert is_right(*cooperative_product(revision, 35, shared_a=False))


@both_revisions
def test_aliasing_is_judged_on_fields(revision):
    assert fault_of(local_product(revision, c_hand=T)[0]) == "TileLegality"


def test_a_cooperative_bundle_needs_four_pes():
    assert cooperative_product("0.58.4", 16)[0].finish().run(pes=1).end is End.HUNG


@pytest.mark.parametrize(("revision", "mode"), [("0.58.4", 6), ("0.59", 7)])
def test_who_loads_a_shared_tile_differs_by_revision(revision, mode):
    code = Assembler(revision).load("S8", ROWS, [[1]], ios(0, 1, mode)).load("S8", M16, [[1]], iot(size=1))
    assert fault_of(code.matrix(0, "S8", 1, 1, 1, ios(0), iot(name(T), to=U, size=1))) == "TileLegality"


@both_revisions
def test_post_processing_with_a_scalar_word_maxima_and_flags(revision):
    code = Assembler(revision).load("FP32", M16, bits([[1]]), iot(size=1))
    code.load("FP32", N8, bits([[3, -5, 2049]]), iot(to=U, size=1)).set(a0=int(bits(0.5)))
    code.set(a1=0).words(0x1081, ssrset(A1, 0x20), 1)
    bindings = 0x13 | A0 << 15, iot(name(T), name(U), to=M, size=1, last=False), iot(to=N, size=1)
    code.matrix(0, "FP32", 1, 3, 1, *bindings, fpatr=32 << 26 | 1 << 23 | 1 << 18)
    code.store("FP16", M16, (1, 3), iot(name(M)))
    maximum = ("FP32", ROWS) if revision == "0.58.4" else ("FP16", M16)
    code.store(*maximum, (1, 1), iot(name(N)), RESULTS + 8).set(a2=RESULTS + 12)
    code.words(0x1081, ssrget(A1, 0x20), 0x5015 | A1 << 7 | A1 << 15 | 32 << 20, swi(A1, A2), 1)
    run = (
        code.words(0x1081, ssrset(0, 0x20), ssrget(A1, 0x20), addi(A2, A2, 4), swi(A1, A2), 1).finish().run()
    )
    assert list(dumped(run, "<f2", 3)) == [1.5, 0, 1024]
    kind, value = ("<f4", 2049) if revision == "0.58.4" else ("<f2", 1024)
    assert dumped(run, kind, 1, address=RESULTS + 8)[0] == value
    assert list(dumped(run, "<u4", 2, address=RESULTS + 12)) == [0x10, 0]


def behaviour(revision, simulator):
    """Whether each of some programs does what it should."""
    small_d = Assembler(revision).load("FP16", M16, [[0]], iot(size=1))
    small_d.load("FP16", N8, [[0] * 3], iot(to=U, size=1)).matrix(
        0, "FP16", 1, 3, 1, iot(0, 16, to=M, size=1)
    )
    tall_gemv, _ = local_product(revision, Function.TGEMV_ACC)
    return [
        is_right(*local_product(revision), simulator),
        is_right(*cooperative_product(revision, 64), simulator),
        *(code.finish().run(simulator).end is End.HUNG for code in (small_d, tall_gemv)),
    ]


@both_revisions
def test_each_decoder_bug_shows_in_its_revisions_and_no_other(revision):
    assert all(behaviour(revision, None))
    for bug in DECODER_BUGS:
        assert all(behaviour(revision, bug.build())) == (revision not in bug.revisions), bug.name
    assert not {bug.name for bug in DECODER_BUGS} & {bug.name for bug in CATALOGUE}
