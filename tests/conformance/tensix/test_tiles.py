import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilecert.conformance import pack_tiles, unpack_tiles
from tilecert.conformance.errors import InputError
from tilecert.conformance.tensix.spec.messages import TileFormat
from tilecert.conformance.tensix.spec.tiles import split_tiles


def tile(*values):
    matrix = np.zeros((32, 32), np.float32)
    matrix[0, : len(values)] = values
    return matrix


@pytest.mark.external
@pytest.mark.parametrize("kind", TileFormat)
def test_matches_ttnn_both_ways(external, kind):
    recorded = np.load(external / "data" / "ttnn_tiles.npz")
    names = [key.removesuffix("__input") for key in recorded if key.endswith("__input")]
    assert len(names) == 8
    for name in names:
        matrix, key = recorded[f"{name}__input"], f"{name}__{kind.name.lower()}"
        packed = recorded[f"{key}__bytes"].tobytes()
        assert pack_tiles(matrix, kind) == packed, name
        assert (
            unpack_tiles(packed, kind, matrix.shape).tobytes() == recorded[f"{key}__roundtrip"].tobytes()
        ), name


def test_elements_lie_in_four_faces():
    r, c = np.indices((32, 32))
    index = 512 * (r // 16) + 256 * (c // 16) + 16 * (r % 16) + c % 16
    assert np.frombuffer(pack_tiles(index, "Float32"), "<f4").tolist() == list(range(1024))


def test_bfloat_rounds_to_even_and_has_one_nan():
    packed = pack_tiles(tile(1 + 2**-8, 1 + 3 * 2**-8, -0.0, -np.nan, 2.0**-133, 3.4e38), "float16_b")
    assert np.frombuffer(packed, "<u2")[:6].tolist() == [0x3F80, 0x3F82, 0x8000, 0x7FC0, 1, 0x7F80]


def test_block_formats_truncate_then_round_and_never_raise_the_exponent():
    # The third value is just over a tie, by a bit that alignment drops.
    packed = pack_tiles(tile(1.999, -1, 2.5 / 64 + 2**-28, -(2.0**-20)), "Bfp8_b")
    assert (len(packed), packed[0], packed[1], list(packed[64:68])) == (1088, 127, 0, [127, 192, 2, 0])
    packed = pack_tiles(tile(7, -2), "Bfp4_b")
    assert (len(packed), packed[0], packed[64]) == (576, 129, 0xA7)


@given(st.sampled_from(TileFormat), st.integers(0, 3), st.integers(0, 3), st.booleans(), st.integers(0, 99))
def test_small_integers_come_back(kind, rows, columns, n_major, seed):
    matrix = np.random.default_rng(seed).integers(-7, 8, (32 * rows, 32 * columns)).astype(np.float32)
    assert np.array_equal(
        unpack_tiles(pack_tiles(matrix, kind, n_major), kind, matrix.shape, n_major), matrix
    )


def test_n_major_moves_whole_tiles():
    matrix = np.random.default_rng(0).normal(size=(64, 96)).astype(np.float32)
    tiles = split_tiles(pack_tiles(matrix, "Bfp8_b"), TileFormat.Bfp8_b)
    assert pack_tiles(matrix, "Bfp8_b", n_major=True) == b"".join(tiles[i] for i in (0, 3, 1, 4, 2, 5))


def test_memory_order_and_byte_order_of_the_input_do_not_matter():
    matrix = np.random.default_rng(0).normal(size=(64, 32)).astype(np.float32)
    for other in (np.asfortranarray(matrix), matrix.astype(">f4"), matrix.tolist()):
        assert pack_tiles(other, "Bfp4_b") == pack_tiles(matrix, "Bfp4_b")


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: pack_tiles(np.zeros((32, 33)), "Bfp8_b"), "multiples of 32"),
        (lambda: pack_tiles(np.zeros(1024), "Bfp8_b"), "multiples of 32"),
        (lambda: pack_tiles(tile(), "Bfp8"), "did you mean Bfp8_b"),
        (lambda: pack_tiles(tile().astype(complex), "Bfp8_b"), "real numbers"),
        (lambda: unpack_tiles(bytes(1024), "Bfp8_b", (32, 32)), "takes 1088 bytes as Bfp8_b, not 1024"),
    ],
)
def test_bad_input(call, words):
    with pytest.raises(InputError, match=words):
        call()
