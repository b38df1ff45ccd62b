"""Every field of every message, between the host and the C agent."""

import shlex
import subprocess

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.adapters.c.dots import T, opened
from tests.adapters.hardware.targets import EMULATED, HERE, agent_command
from tilecert.adapters import (
    Buffer,
    DecodeQuery,
    Fault,
    Fidelity,
    Function,
    GemmTraffic,
    Instruction,
    Layout,
    Operation,
    PeResult,
    PeTiles,
    Program,
    ProgramResult,
    Request,
    Spills,
    TensixGemm,
    TensixGemmResult,
    Tile,
    TileFormat,
    Traffic,
    Unsupported,
)
from tilecert.adapters.hardware import Hardware
from tilecert.adapters.wire.frames import ERROR, OK, frame, take_reply
from tilecert.conformance.registry import METHODS
from tilecert.conformance.suite.payload import Fields, Malformed, counted, words

TILE = Tile(9, T.U8, 70000, 5, Layout.CUBE_N8, 128, bytes(range(128)))
REQUEST = Request(Instruction(0, 1, 1, 1, 1, 1), (), (PeTiles((TILE,), TILE),))
QUERY = DecodeQuery(Function.TMATMUL, T.S8, T.S8, 0, 1)
BUFFERS = Buffer(1, 2, 3, b"aabAAB"), Buffer(17, 12, 0xFE000000, b"new"), Buffer(7, 8, 9, b"priors")
PROGRAM = Program(2, 3, 4, 5, True, False, TileFormat.Bfp4_b, *BUFFERS, 6, 7, 63)


def mirror_command(target):
    return agent_command(target, [HERE / "mirror.c"], "-DTILECERT_NO_MAIN")


@pytest.fixture(scope="module", params=["host", *EMULATED])
def ask(request):
    with opened(Hardware(mirror_command(request.param))) as adapter:
        yield lambda *questions: list(adapter.answer(questions))


def test_execute(ask):
    instruction = Instruction(31, 30, None, 65536, 0, 7, trans_b=True)
    four = Request(REQUEST.instruction, (TILE,), tuple(PeTiles((TILE,) * i, TILE) for i in range(4)))
    echo, results = ask(replace(REQUEST, instruction=instruction), four)
    assert str(echo) == "30 255 65536 0 7 010 / 9 27 70000 5 3 128 127"
    assert results == (
        PeResult(None, TILE.data),
        PeResult(Fault.IllegalInstruction, b"\1" + TILE.data[1:]),
        PeResult(Fault.TileLegality, None),
        PeResult(Fault.TileAllocation, b"\3" + TILE.data[1:]),
    )


def test_execute_in_a_later_revision(ask):
    pe = PeTiles((replace(TILE, pitch=24),), replace(TILE, pitch=8))
    later = Request(Instruction(30, 1, 1, 1, 1, 1, cctrl=2), (), (pe,), "0.59")
    first = replace(REQUEST, instruction=Instruction(30, 1, 1, 1, 1, 1))
    assert list(map(str, ask(later, first))) == ["0.59 2 24 128 8", "0.58.4 0 0 128 0"]


def test_matmul(ask):
    def array(dtype, start, *shape):
        return np.arange(start, start + np.prod(shape)).astype(dtype).reshape(shape)

    a, b, values = (
        array("u1", 0, 2, 3),
        array("u1", 10, 3, 4),
        (array("f8", -7.5, 2, 3), array("f8", 9, 3, 4)),
    )
    scales = array("u4", 0x10000, 2, 1), array("u1", 30, 1, 4)
    rest = None, array("f4", 0.25, 2, 4), array("u1", 50, 2)
    mx = Operation(Function.TMATMUL_MX_ACC, T.HiF4X2, T.E4M3, a, b, *scales, *rest, *values)
    rest = array("i4", -70000, 4), None, None
    whole = Operation(
        Function.TMATMUL_BIAS, T.S16, T.S8, array("u2", 0xFF00, 2, 3), b, None, None, *rest, *values
    )
    floats, integers = ask(mx, whole)
    assert floats.tolist() == [[3, 11, 0x10001, 31], [1.25, 51, -6.5, 10]]
    assert integers[0, :2].tolist() == [-255 - 69999, 0x5A5A5A5A]


def test_run_program(ask):
    ran, refused = ask(PROGRAM, replace(PROGRAM, mt=0))
    assert ran == ProgramResult(
        c=b"newors",
        stream=[(b"aa", b"b"), (b"AA", b"B")],
        traffic=Traffic(1, 2, 3 << 32),
        violation="2 3 4 5 1 0 3 6 7 63 / 17 12 4261412864",
    )
    assert refused == ProgramResult(refused=True, c=b"priors")


def test_run_gemm(ask):
    formats = {"a_format": TileFormat.Bfp8_b, "b_format": TileFormat.Bfp4_b, "c_format": TileFormat.Float16_b}
    tensors = {"a": b"aa", "b": b"b", "c": b"prior"}
    gemm = TensixGemm(
        mt=5, kt=6, nt=7, fidelity=Fidelity.HiFi4, dst_bits=16, grid=(8, 9), **formats, **tensors
    )
    ran, declined, broken = ask(gemm, replace(gemm, mt=1), replace(gemm, kt=1))
    assert (ran.c, list(ran.warnings)) == (b"aabor", ["5 6 7 2 3 1 4 16 8 9 5", "another"])
    assert ran.spills == Spills(3, TileFormat.Float16_b, l1_accumulate=True)
    assert ran.traffic == GemmTraffic(4, 5, 6 << 32)
    assert replace(declined, warnings=()) == TensixGemmResult(declined="Mt is 1")
    assert replace(broken, warnings=()) == TensixGemmResult(violation="deadlock")
    batched = replace(gemm, batch=3, shared_b=True, padding=(1, 2, 3), packer_l1_acc=False)
    answers = ask(batched, replace(gemm, bias=b"bias", relu=True, packer_l1_acc=True))
    assert [each.warnings[0] for each in answers] == ["3 1 159 190 221 0 1 none", "1 0 160 192 224 1 2 bias"]
    assert answers[0].spills == Spills(3, TileFormat.Float16_b, l1_accumulate=True, last_in_l1=True)


@pytest.mark.parametrize(("how", "whole"), [("short", False), ("unsized", True)])
def test_firmware_offers_the_functions_that_its_backend_has_room_for(how, whole):
    with opened(Hardware(f"{mirror_command('host')} {how}")) as adapter:
        assert [adapter.offers(method) for method in ("run_program", "run_gemm")] == [True, whole]
        assert list(adapter.answer([REQUEST])) == [(PeResult(None, b"\1" + TILE.data[1:]),)]


def test_a_missing_method_is_unsupported(ask):
    assert isinstance(ask(QUERY)[0], Unsupported)


def test_the_agent_survives_a_bad_line():
    kind, payload, _ = METHODS["execute"].wire.write(REQUEST)
    damaged = bytearray(frame(kind, 0, payload))
    damaged[40] ^= 1
    cut = [frame(kind, size, payload[:size]) for size in range(1, len(payload))]
    line = b"".join([b"noise\xa5T", damaged, *cut, b"\r\n", frame(kind, len(payload), payload), cut[9][:20]])
    done = subprocess.run(shlex.split(mirror_command("host")), input=line, capture_output=True, check=True)
    received = bytearray(done.stdout)
    assert [take_reply(received, n, 256)[0] for n in range(len(payload) + 1)] == [ERROR] * len(payload) + [OK]
    assert not received


def test_unknown_bits_are_carried():
    payload = words(0) + counted(TILE.data) + counted(b"\1" * 128)
    assert METHODS["execute"].wire.read(REQUEST, Fields(payload)) == (PeResult(None, TILE.data, b"\1" * 128),)


@pytest.mark.parametrize(
    "payload",
    [
        words(4) + counted(TILE.data) + counted(b""),
        words(0) + counted(TILE.data[:-1]) + counted(b""),
        words(0) + counted(TILE.data * 2) + counted(b""),
        words(0) + counted(TILE.data) + counted(b"\1"),
        words(2) + counted(b"") + counted(TILE.data),
    ],
)
def test_a_result_of_the_wrong_form_is_malformed(payload):
    with pytest.raises(Malformed):
        METHODS["execute"].wire.read(REQUEST, Fields(payload))


@given(
    st.sampled_from([REQUEST, QUERY, PROGRAM]),
    st.lists(st.sampled_from([0, 0, 0, 1, 4, 2**32 - 1]), min_size=9),
)
def test_any_payload_is_read_or_called_malformed(question, values):
    try:
        answer = METHODS[question.method].wire.read(question, Fields(words(*values)))
    except Malformed:
        return
    assert answer is not None
