"""`export --format elf`, the judging of its dumps, and the words in the other exports."""

import pytest

from tests.harness.driving import certify, command
from tilecert.adapters.offline.hexfile import read_hex, write_hex
from tilecert.adapters.simulator.programs.run import End, run_elf

CASES = ("--suite", "matmul", "-k", "matmul/pairs/TGEMV/S8- or matmul/reject/TGEMV/")


def export(folder, *arguments):
    run = command("export", "--format", "elf", "-o", folder, *CASES, *arguments)
    assert run.code == 0, run.text
    lines = map(str.split, (folder / "index.txt").read_text().splitlines())
    return [(words[1], *map(int, words[2:])) for words in lines if words[:1] == ["program"]]


def test_programs_pass_and_their_images_hold_the_same_bytes(tmp_path):
    programs = export(tmp_path, "--image", "bin", "--image", "hex", "--word-bits", "256")
    assert {name for name, *_ in programs} == {path.stem for path in tmp_path.glob("*.elf")}
    for name, _, entry, start, results, size in programs:
        run = run_elf((tmp_path / f"{name}.elf").read_bytes())
        assert run.end is End.PASSED
        image = (tmp_path / f"{name}.bin").read_bytes()
        assert (entry, len(image)) == (start, results + size - start)
        assert image[:128] == run.dump(start, 128)
        assert read_hex((tmp_path / f"{name}.hex").read_text(), None, 256).data[: len(image)] == image


@pytest.mark.slow
def test_a_vendors_dumps_are_judged_afterwards(tmp_path):
    out = tmp_path / "out"
    programs, dumps = export(out, "--no-expected", "--pack"), []
    for name, *_, address, size in programs:
        dumps.append(run_elf((out / f"{name}.elf").read_bytes()).dump(address, size))
        (out / "results" / f"{name}.hex").write_bytes(write_hex(dumps[-1], 32))
    counts = certify(tmp_path, f"results:{out}", *CASES).report["counts"]
    assert (counts["failed"], counts["error"], counts["unsupported"]) == (0, 0, 0)
    assert counts["passed"] > len(programs)
    assert counts["not_loadable"]

    # The pack comes last. Spoil its first element, lose one dump, and leave another as it was before the run.
    wrong = bytearray(dumps[-1])
    wrong[64] ^= 1
    (out / "results" / f"{programs[-1][0]}.hex").write_bytes(write_hex(bytes(wrong), 32))
    (out / "results" / f"{programs[0][0]}.hex").unlink()
    (out / "results" / f"{programs[1][0]}.hex").write_bytes(write_hex(bytes(len(dumps[1])), 32))
    failures = certify(tmp_path, f"results:{out}", *CASES).report["failures"]
    assert {failure["kind"] for failure in failures} == {"wrong value", "backend error", "not executed"}


def test_a_new_export_replaces_its_own_programs_and_no_others(tmp_path):
    first = export(tmp_path)
    (tmp_path / "mine.elf").write_text("mine")
    second = export(tmp_path, "--no-expected")
    assert {path.stem for path in tmp_path.glob("*.elf")} == {"mine", *(name for name, *_ in second)}
    assert first[0][0] != second[0][0]
    (tmp_path / f"{second[0][0]}.elf").write_text("edited")
    assert "in the way" in command("export", "--format", "elf", "-o", tmp_path, *CASES).text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(("--format", "elf", "--suite", "tensix"), "become programs"), (("--pack",), "go with --format elf")],
)
def test_options_that_do_not_go_together_are_refused(tmp_path, arguments, message):
    assert message in command("export", "-o", tmp_path / "out", *arguments).text
    assert not (tmp_path / "out").exists()


def test_the_other_exports_list_each_instructions_words(tmp_path):
    command("export", "-o", tmp_path, "-k", "matmul/pairs/TGEMV/S8-S16/ or legality/TGEMV/S8-S16/s0")
    lines = map(str.split, (tmp_path / "index.txt").read_text().splitlines())
    in_index = next(words[1:] for words in lines if words[:1] == ["words"])
    row = (tmp_path / "legality-words.txt").read_text().splitlines()[1].split()
    assert row[:4] == ["16", "19", "18", "0"]
    for count, *words in (in_index, row[4:]):
        assert int(count) == len(words)
        assert [*words[:3], words[-1]] == ["99031181", "01201023", "00002023", "00000001"]
