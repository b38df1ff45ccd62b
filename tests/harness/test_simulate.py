import pytest

from tests.adapters.simulator.decoder.assembler import RESULTS, Assembler
from tests.harness.driving import command

SYMBOLS = {"cross_model_result": RESULTS, "cross_model_result_size": 4}


def program(folder, passed=True, **rest):
    path = folder / "a program.elf"
    path.write_bytes(Assembler().poke(RESULTS, 0x04030201).finish(passed).file(**rest))
    return path


@pytest.mark.parametrize(("passed", "code", "word"), [(True, 0, "passed"), (False, 1, "failed")])
def test_the_exit_status_is_the_verdict_and_the_dump_is_written_either_way(tmp_path, passed, code, word):
    run = command("simulate", program(tmp_path, passed, symbols=SYMBOLS), "--dump", tmp_path / "out")
    assert (run.code, run.text.split(":")[0], (tmp_path / "out").read_bytes()) == (code, word, b"\1\2\3\4")


@pytest.mark.parametrize("address", ["0x20001", "0X20001", "131073"])
def test_a_range_is_dumped(tmp_path, address):
    command("simulate", program(tmp_path), "--dump", tmp_path / "out", "--address", address, "--size", 2)
    assert (tmp_path / "out").read_bytes() == b"\2\3"


def test_a_program_that_cannot_finish_exits_with_1(tmp_path):
    run = command("simulate", program(tmp_path), "--finisher", "0x20000000")
    assert (run.code, "0x10009000 are outside RAM" in run.text) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--dump", "a program.elf"], "is an input"),
        (["--dump", "out"], "needs --address and --size"),
        (["--dump", "out", "--address", 0, "--size", 1 << 40], "outside RAM"),
        (["--dump", "out", "--address", 0, "--size", -1], "outside RAM"),
        (["--size", 4], "need --dump"),
        (["--pes", 5], "1 to 4 PEs"),
        (["--limit", 0], "at least 1"),
        (["--ram-size", 4096], "outside RAM"),
        (["--ram-size", 1 << 62], "cannot have"),
        (["--revision", "0.60"], "0.59"),
    ],
)
def test_bad_options_exit_with_2_and_write_nothing(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    path = program(tmp_path)
    before, run = path.read_bytes(), command("simulate", path, *arguments)
    assert (run.code, message in run.text) == (2, True)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], before)


def test_a_file_that_is_no_program_exits_with_2(tmp_path):
    for path, message in (
        (__file__, "not an ELF"),
        (tmp_path, "not a regular"),
        (tmp_path / "no", "no such"),
    ):
        run = command("simulate", path)
        assert (run.code, message in run.text, str(path) in run.text) == (2, True, True)
