"""Rules of the bundled kernels that no vector asks about."""

import pytest
from msgspec.structs import replace

from tests.adapters.c.dots import T, kernels, line, post_request, request
from tests.adapters.simulator.requests import ones, with_shared
from tilecert.adapters import Fault, Instruction, Layout, PeTiles, Request, Tile, Unsupported
from tilecert.adapters.simulator import Simulator


@pytest.fixture(scope="module")
def ask():
    with kernels() as adapter:
        yield lambda question: next(adapter.answer([question]))


def largest(tile):
    return replace(tile, capacity=65536, data=tile.data.ljust(65536, b"\0"))


def test_a_pe_has_room_for_four_of_the_largest_tiles_and_no_more(ask):
    def fault(**addends):
        small = request(T.FP16, T.FP16, [0], [0], **addends)
        (pe,) = small.pes
        return ask(replace(small, pes=(PeTiles(tuple(map(largest, pe.sources)), largest(pe.destination)),)))[
            0
        ].fault

    assert (fault(c=0), fault(c=0, c_scale=0)) == (None, Fault.TileAllocation)


@pytest.mark.parametrize(("pitch", "fault"), [(4, None), (3, Fault.TileLegality), (0, Fault.TileLegality)])
def test_a_shared_tile_of_bytes_has_a_pitch_that_is_a_power_of_two(ask, pitch, fault):
    b = Tile(0, T.S8, 1, 3, Layout.ROW_MAJOR, 128, bytes(128), pitch)
    pe = PeTiles((line(1, T.S8, [0] * 3),), line(0, T.S32, [0]))
    assert ask(Request(Instruction(0, T.S8, T.S8, 1, 1, 3), (b,), (pe,) * 4, "0.59"))[0].fault == fault


@pytest.mark.parametrize(
    ("dtype", "pitch", "capacity", "is_legal"),
    [
        (T.E2M1X2, 6, 128, True),
        (T.E1M2X2, 6, 128, True),
        (T.S4X2, 6, 128, False),
        (T.U4X2, 6, 128, False),
        (T.U4X2, 8, 128, True),
        (T.S8, 32768, 32768, True),
        (T.S8, 65536, 65536, False),
        (T.FP16, 65535, 131072, True),
        (T.FP16, 65536, 131072, False),
        (T.S8, 2, 65536, True),
        (T.S8, 2, 131072, False),
        (T.E2M1X2, 2, 32768, True),
        (T.E2M1X2, 2, 65536, False),
    ],
)
def test_the_kernels_and_the_simulator_allow_the_same_pitches(ask, dtype, pitch, capacity, is_legal):
    legal = ones("TMATMUL", dtype.name, dtype.name, n=1, shared="b", revision="0.59")
    asked = with_shared(legal, 0, pitch=pitch, capacity=capacity)
    for answers in (ask(asked), Simulator().execute(asked)):
        assert {answer.fault for answer in answers} == {None if is_legal else Fault.TileLegality}


def test_an_unknown_revision_is_unsupported(ask):
    plain = request(T.S8, T.S8, [2], [3])
    for question in (plain, post_request(plain)):
        answer = ask(replace(question, revision="0.60"))
        assert isinstance(answer, Unsupported)
        assert "revision" in str(answer)
