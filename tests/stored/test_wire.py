"""Version 1 of the wire protocol, from both ends."""

import subprocess

import pytest

from tests.stored import wire
from tests.stored.workspace import DEVICES, compile_c, folder_of, frozen, slow_but

TRANSCRIPTS = ["kernels", *DEVICES, "four-state"]


def questions_on_cases(frames):
    """A failure is asked again, to see whether it is steady, so repeats do not count."""
    return {(frame.code, frame.payload) for frame in frames if frame.code not in (wire.HELLO, wire.PING)}


def test_the_transcripts_hold_every_kind_and_status():
    exchanges = [pair for device in TRANSCRIPTS for pair in wire.transcript(folder_of(1) / "wire" / device)]
    assert {question.code for question, _ in exchanges} == set(range(6))
    assert {reply.code for _, reply in exchanges} == set(range(3))


@pytest.mark.parametrize("device", slow_but({"kernels"}, TRANSCRIPTS))
def test_a_device_is_sent_the_same_bytes_and_judged_the_same(work, device):
    assert work.outcome(device) == frozen(1, "outcomes.json")[device]
    heard, sent = ((work.folder / f"wire/{device}.{side}").read_bytes() for side in ("heard", "questions"))
    # After a failure come the experiments of diagnosis, which are no cases.
    assert questions_on_cases(wire.frames_in(heard)) >= questions_on_cases(wire.frames_in(sent))


@pytest.fixture(scope="module")
def ask_agent(work, tmp_path_factory):
    """Put bytes to today's agent.c, linked with a backend that was compiled against the release's header."""
    folder = tmp_path_factory.mktemp("agent")
    assert work.tilecert("sources", folder).returncode == 0
    compile_c("-c", "agent.c", cwd=folder)

    def ask(device, questions):
        compile_c("agent.o", work.compiled(device), "-lm", "-o", "agent", cwd=folder)
        return subprocess.run([folder / "agent"], input=questions, stdout=subprocess.PIPE, check=True).stdout

    return ask


@pytest.mark.parametrize("device", DEVICES)
def test_the_agent_gives_the_same_replies(ask_agent, device):
    questions, replies = (
        (folder_of(1) / f"wire/{device}.{side}").read_bytes() for side in ("questions", "replies")
    )
    assert wire.frames_in(ask_agent(device, questions)) == wire.frames_in(replies)


def test_the_agent_goes_on_after_an_unknown_kind_and_a_wrong_crc(ask_agent):
    unknown, damaged, ping = (
        bytes(wire.Frame(wire.QUESTION, kind, number, b""))
        for number, kind in enumerate((1000, wire.PING, wire.PING))
    )
    replies = wire.frames_in(ask_agent("gemm", unknown + damaged[:-4] + bytes(4) + ping))
    assert [(reply.number, reply.code) for reply in replies] == [
        (0, wire.UNSUPPORTED),
        (1, wire.ERROR),
        (2, wire.OK),
    ]
