import numpy as np
import pytest

from tests.conformance.tensix import scalar
from tilecert.conformance import pack_tiles, unpack_tiles
from tilecert.conformance.errors import InputError
from tilecert.conformance.tensix.oracle import tensix_golden

FORMATS = list(scalar.TILE_BYTES)
DATA_FORMATS = {0: "Float32", 5: "Float16_b", 6: "Bfp8_b", 7: "Bfp4_b"}


@pytest.mark.external
def test_every_tile_that_the_vendors_simulator_recorded(external):
    recorded = dict(np.load(external / "data" / "tensix_products.npz"))
    data = recorded.pop("bytes").tobytes()
    assert len(recorded["kt"]) == 100
    for number in range(100):
        case = {key: int(values[number]) for key, values in recorded.items()}
        kinds = {key: DATA_FORMATS[value] for key, value in case.items() if key.endswith("_format")}
        a, b, c = (
            data[case[f"{name}_at"] :][: tiles * scalar.TILE_BYTES[kinds[f"{name}_format"]]]
            for name, tiles in (("a", case["kt"]), ("b", case["kt"]), ("c", 1))
        )
        options = {key: case[key] for key in ("dst_bits", "block", "direct")}
        options |= {"fidelity": case["phases"], "l1_accumulate": case["l1_acc"]}
        assert tensix_golden(a, b, (1, case["kt"], 1), **kinds, **options) == c, case


def drawn_tiles(rng, kind, shape, family):
    if family == "any bytes":
        return rng.bytes(shape[0] * shape[1] // 1024 * scalar.TILE_BYTES[kind])
    values = rng.normal(size=shape)
    if family == "ties":
        values = np.ldexp(rng.integers(-3, 4, shape), rng.choice([0, 4, 5, 7, 12], shape))
    exponents = {"wide": rng.integers(-14, 15, shape), "tiny": -64, "huge": 63}.get(family, 0)
    return pack_tiles(np.ldexp(values, exponents), kind)


@pytest.mark.parametrize("seed", range(72))
def test_agrees_with_the_scalar_version(seed):
    rng = np.random.default_rng(seed)
    family = ("normal", "wide", "ties", "tiny", "huge", "any bytes")[seed % 6]
    phases, dst_bits, kt = int(rng.integers(1, 5)), (16, 32)[seed // 6 % 2], int(rng.integers(1, 5))
    a_format, b_format, c_format, partial = map(str, rng.choice(FORMATS, 4))
    block, direct, l1 = int(rng.integers(1, kt + 1)), False, False
    if seed % 24 >= 12 and seed % 6 < 4:
        partial, kt, block = FORMATS[seed // 24 % 2], 4, 1
        direct, l1 = partial == "Float32" and dst_bits == 32 and seed < 48, seed % 4 != 0
    a, b = (
        drawn_tiles(rng, a_format, (32, 32 * kt), family),
        drawn_tiles(rng, b_format, (32 * kt, 32), family),
    )
    spills = block, partial, direct, l1
    c = tensix_golden(a, b, (1, kt, 1), a_format, b_format, c_format, phases, dst_bits, *spills)
    row, first = int(rng.integers(32)), 16 * int(rng.integers(2))
    sums = scalar.face_row(a, b, (a_format, b_format), row, first, phases, dst_bits, *spills)
    assert scalar.stored_row(c, c_format, row, first) == scalar.packed(sums, c_format)


def product(a, b, kind="Float16_b", c_format="Float16_b", **options):
    shape = len(a) // 32, len(b) // 32, b.shape[1] // 32
    c = tensix_golden(pack_tiles(a, kind), pack_tiles(b, kind), shape, kind, kind, c_format, **options)
    return unpack_tiles(c, c_format, (len(a), b.shape[1]))


def test_tiles_are_in_row_major_order():
    rng = np.random.default_rng(0)
    a, b = rng.integers(-127, 128, (64, 96)), rng.integers(-31, 32, (96, 160))
    assert np.array_equal(product(a, b, c_format="Float32", fidelity="LoFi"), a @ b)


@pytest.mark.parametrize(("dst_bits", "reported"), [(16, 8192), (32, 6144)])
def test_silicon_report_8449_of_a_long_sum_of_ones(dst_bits, reported):
    assert (product(np.ones((32, 6144)), np.ones((6144, 32)), dst_bits=dst_bits) == reported).all()


def test_silicon_report_11954_of_ones_spilled_as_bfp4():
    c = product(np.ones((32, 4096)), np.ones((4096, 32)), "Bfp4_b", "Bfp4_b", dst_bits=16, block=2)
    assert (c == 512).all()


@pytest.mark.parametrize(("fidelity", "reported"), [("HiFi2", 10.4375), ("HiFi4", 10.5)])
def test_silicon_report_12923_of_one_product(fidelity, reported):
    c = product(7.96875 * np.eye(32), 1.3125 * np.eye(32), fidelity=fidelity, dst_bits=16)
    assert c[0, 0] == reported


def test_a_small_product_is_rounded_beside_a_large_one():
    a, b = np.zeros((32, 32)), np.ones((32, 32))
    a[0, :2] = 2048, 1
    assert product(a, b, c_format="Float32")[0, 0] == 2050


TILE = bytes(2048)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"shape": (32, 64, 32)}, "a has 4096 bytes, but 2048 tiles"),
        ({"shape": (1, 0, 1)}, "each at least 1"),
        ({"shape": 2}, "three numbers of tiles"),
        ({"b_format": "Bfp8_b"}, "b has 4096 bytes, but 2 tiles of Bfp8_b take 2176"),
        ({"a": [1.0]}, "a takes tile bytes"),
        ({"fidelity": "HiFi5"}, "unknown fidelity"),
        ({"c_format": "bfp8"}, "did you mean Bfp8_b"),
        ({"dst_bits": 24}, "16 or 32"),
        ({"block": 0}, "at least 1"),
        ({"block": 1, "direct": True}, "direct needs Float32"),
        ({"block": 1, "partial_format": "Bfp8_b", "l1_accumulate": True}, "not Bfp8_b"),
    ],
)
def test_bad_arguments_are_named(change, words):
    with pytest.raises(InputError, match=words):
        tensix_golden(**{"a": TILE * 2, "b": TILE * 2, "shape": (1, 2, 1), **change})
