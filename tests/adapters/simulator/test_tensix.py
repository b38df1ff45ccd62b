import numpy as np
import pytest
from msgspec.structs import replace

from tests.adapters.simulator.programs import program
from tilecert.adapters import ProgramResult, TileFormat, Traffic
from tilecert.adapters.simulator import Simulator
from tilecert.adapters.simulator.tensix.tiles import pack

B_BYTES = {TileFormat.Float16_b: 2048, TileFormat.Bfp8_b: 1088, TileFormat.Bfp4_b: 576}


@pytest.mark.parametrize("b_format", B_BYTES)
@pytest.mark.parametrize("n_major", [False, True])
@pytest.mark.parametrize(
    ("requested", "shrink", "depth"),
    [(0, True, 1), (0, False, 1), (3, False, 3), (5, True, 3), (5, False, 1), (48, True, 6), (48, False, 1)],
)
def test_stream_traffic_and_c(b_format, n_major, requested, shrink, depth):
    made, stream, c = program(2, 6, 3, requested, n_major=n_major, b_format=b_format, shrink_depth=shrink)
    blocks = 36 // depth
    traffic = Traffic(blocks * (2 if n_major else depth + 1), blocks, 36 * (2048 + B_BYTES[b_format]))
    assert Simulator().run_program(made) == ProgramResult(c=c, stream=stream, traffic=traffic)


def test_operands_may_share_a_bank_and_buffers_take_any_index():
    made, _, c = program(2, 2, 2, a_cb=1, b_cb=63, c_cb=0, base=0xFE000000)
    beside = replace(made.a, address=made.a.address + len(made.a.data), data=made.b.data)
    assert Simulator().run_program(replace(made, b=beside)).c == c


@pytest.mark.parametrize("shape", [(0, 1, 1), (1, 0, 1), (1, 1, 0)])
def test_a_zero_dimension_is_refused(shape):
    assert Simulator().run_program(program(*shape)[0]) == ProgramResult(refused=True)


@pytest.mark.parametrize(
    ("depth", "shrink", "refused"), [(164, False, False), (165, False, True), (165, True, False)]
)
def test_buffers_must_end_within_l1(depth, shrink, refused):
    assert Simulator().run_program(program(1, 2, 1, depth, shrink_depth=shrink)[0]).refused == refused


def test_c_rounds_ties_away_from_zero_and_has_no_negative_zero():
    sums = np.zeros((32, 32))
    sums[0, :3] = 257, -257, -0.0
    assert np.frombuffer(pack(sums), "<u2")[:3].tolist() == [0x4381, 0xC381, 0]


@pytest.mark.slow
def test_the_page_counters_wrap():
    made, stream, c = program(41, 40, 41, 4)
    answer = Simulator().run_program(made)
    assert (answer.violation, answer.c == c, answer.stream == stream) == (None, True, True)
