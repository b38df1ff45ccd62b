"""Programs pass on a right machine, and fail if any bit that they must check is wrong."""

import random
import subprocess

import numpy as np
import pytest

from tests import needs
from tilecert.adapters.simulator import Simulator
from tilecert.adapters.simulator.programs.run import Board, End, run_elf
from tilecert.conformance.errors import InputError
from tilecert.conformance.pto.programs.builder import build_program
from tilecert.conformance.pto.programs.case import program_case
from tilecert.conformance.pto.programs.golden import golden_copy
from tilecert.conformance.pto.programs.machine import TargetMachine, read_machine
from tilecert.conformance.pto.programs.packing import packs
from tilecert.conformance.pto.spec import encoding as e
from tilecert.conformance.pto.spec.messages import Fault, PeResult
from tilecert.conformance.registry import suite_of
from tilecert.conformance.suite.outcome import Criteria, Status

from .samples import REVISIONS, backend, outcomes, sample

GROUPS = (
    "legality/TMATMUL_MX_ACC",
    "matmul/shapes/TMATMUL_ACC",
    "matmul/reject/TMATMUL_MX_ACC",
    "postprocess/whole/TMATMUL_MX_ACC",
    "postprocess/rules/operands",
    "postprocess/flags/register",
)
MACHINE = TargetMachine()


def checking(cases, machine=MACHINE, lenient=False):
    pack = list(map(program_case, cases))
    return build_program(pack, machine, [golden_copy(case, Criteria()) for case in pack], lenient)


def is_cooperative(case):
    return len(case.request.pes) > 1


@pytest.mark.parametrize("revision", REVISIONS)
@pytest.mark.parametrize("name", GROUPS)
def test_programs_give_the_simulators_own_outcomes(name, revision):
    cases = sample(name, 30, revision)
    direct = [outcome.status for outcome in outcomes(Simulator(), cases)]
    assert Status.PASSED in direct
    for dumps in (True, False):
        assert [outcome.status for outcome in outcomes(backend(dumps), cases)] == direct


@pytest.mark.parametrize("name", ["postprocess/elements/QF322FP8_PRE", "postprocess/elements/REQ4"])
def test_a_program_checks_just_the_bits_of_its_mask(name):
    """Open elements, odd widths and the flags leave words of which only a part is compared."""
    chance = random.Random(name)
    for case in map(program_case, sample(name, 3, where=lambda case: case.open_elements or "REQ4" in name)):
        golden = golden_copy(case, Criteria())
        bits = np.unpackbits(np.frombuffer(golden.mask, np.uint8), bitorder="little")
        edges = np.flatnonzero(np.diff(bits)).tolist()
        for edge in chance.sample(edges, 4):
            for bit in (edge, edge + 1):
                image = bytearray(golden.image)
                image[bit // 8] ^= 1 << bit % 8
                program = build_program([case], MACHINE, [golden._replace(image=bytes(image))])
                assert run_elf(program.file()).end is (End.FAILED if bits[bit] else End.PASSED)


@pytest.mark.parametrize("pe", range(4))
@pytest.mark.parametrize("dumps", [True, False])
def test_a_rejection_is_checked_on_each_pe(pe, dumps):
    class OnePeDiffers(Simulator):
        def execute(self, request):
            results = list(super().execute(request))
            blank = bytes(request.pes[pe].destination.capacity)
            results[pe] = PeResult(None, blank) if results[pe].fault else PeResult(Fault.TileLegality, None)
            return results

    name = "matmul/reject/TMATMUL"
    everywhere = sample(name, 1, where=lambda case: case.tag == "shared-b-type")
    idle_pes_pass = sample(name, 1, where=lambda case: is_cooperative(case) and not all(case.faults))
    found = outcomes(backend(dumps, OnePeDiffers()), everywhere + idle_pes_pass)
    assert [outcome.status for outcome in found] == [Status.FAILED] * 2


def test_the_sign_of_a_zero_is_compared_only_where_it_binds():
    (case,) = sample(
        "matmul/values/TMATMUL_ACC",
        1,
        where=lambda case: case.is_float and not case.open_elements and not case.words("pto-unfused").all(),
    )
    fused, unfused = (
        set(np.frombuffer(golden_copy(program_case(case), Criteria(arithmetic=name)).mask, "<u4").tolist())
        for name in ("pto", "pto-unfused")
    )
    assert unfused - fused == {0x7FFFFFFF}


def test_a_trap_in_a_load_is_no_rejection():
    (case,) = sample("matmul/reject/TMATMUL", 1, where=lambda case: case.tag == "b-type")
    file = checking([case]).file()
    load = e.DATR.word(type=e.NO_TYPE, layout=23).to_bytes(4, "little")
    reserved = e.DATR.word(type=e.NO_TYPE, layout=2).to_bytes(4, "little")
    assert run_elf(file).end is End.PASSED
    assert run_elf(file.replace(load, reserved)).end is End.FAILED


def test_an_exported_program_leaves_an_open_point_open():
    (case,) = sample("legality/TMATMUL", 1, where=lambda case: case.open_point and case.left == 1)

    class Accepting(Simulator):
        def execute(self, request):
            return [PeResult(None, bytes(pe.destination.capacity)) for pe in request.pes]

    for simulator in (Simulator(), Accepting()):
        assert run_elf(checking([case], lenient=True).file(), simulator=simulator).end is End.PASSED
    assert run_elf(checking([case]).file(), simulator=Accepting()).end is End.FAILED
    assert outcomes(backend(False, Accepting()), [case])[0].status is Status.OPEN


def test_packs_are_full_and_leave_each_rejection_alone():
    cases = [*sample("matmul/pairs/TGEMV", 32), *sample("matmul/reject/TGEMV", 3)]
    assert sorted(map(len, packs(map(program_case, cases)))) == [1, 1, 1, 16, 16]


def test_a_program_without_its_golden_copy_holds_no_result():
    (case,) = sample("matmul/shapes/TMATMUL_ACC", 1, where=lambda case: case.form.n >= 8 and case.form.k >= 8)
    row = case.words("pto")[0].astype("<u4").tobytes()
    assert row in checking([case]).file()
    assert row not in build_program([program_case(case)], MACHINE).file()


@pytest.mark.parametrize(
    ("text", "board", "end"),
    [
        ("code: 0x400000\nresults: 0x1000\nfinisher: 0x20000000", Board(finisher=0x20000000), End.PASSED),
        ("pe_number: 0x26", Board(pe_in_a0=False, pe_register=0x26), End.PASSED),
        ("finisher: none\nrelease: 0.58.3", Board(finisher=None), End.STOPPED),
    ],
)
def test_a_program_follows_its_machine(tmp_path, text, board, end):
    (tmp_path / "machine.yaml").write_text(text)
    cases = sample("matmul/shapes/TMATMUL_ACC", 1, where=is_cooperative)
    program = checking(cases, read_machine(tmp_path / "machine.yaml"))
    run = run_elf(program.file(), board)
    assert run.end is end
    assert run.dump(program.results.address, 4) == (b"\x55\x55\0\0" if end is End.STOPPED else bytes(4))
    assert run_elf(program.file()).end is not End.PASSED


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("code: 0x10002", "multiple of 128"),
        ("code: 0x80000000", "must be from 0"),
        ("finsher: 4", "finisher"),
        ("release: 0.60.0", "needs its encoding_sha256"),
        ("release: 0.59.0", "--revision 0.59"),
        ("data: 0x10080", "too little room"),
        ("finisher: 0x10010", "reach the finisher"),
    ],
)
def test_a_machine_that_cannot_work_is_refused(tmp_path, text, message):
    (tmp_path / "machine.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        checking(sample("matmul/pairs/TGEMV", 1), read_machine(tmp_path / "machine.yaml"))


@pytest.mark.tools
@pytest.mark.parametrize(("revision", "release"), [("0.58.4", "0.58.4"), ("0.59", "0.59.1")])
def test_readelf_accepts_a_program(tmp_path, revision, release):
    program = checking(sample("matmul/shapes/TMATMUL_ACC", 1, revision))
    (tmp_path / "p.elf").write_bytes(program.file())
    command = [
        needs.program("readelf"),
        "--all",
        "--wide",
        "--lint",
        "-p",
        ".note.pto.isa",
        tmp_path / "p.elf",
    ]
    done = subprocess.run(command, capture_output=True, text=True)
    assert not done.stderr
    assert f'"release":"{release}"' in done.stdout
    symbols = {line.split()[-1]: line.split()[1] for line in done.stdout.splitlines() if " GLOBAL " in line}
    assert int(symbols["cross_model_result"], 16) == program.results.address
    assert int(symbols["cross_model_result_size"], 16) == len(program.results.content)


def test_explain_shows_assembly_and_words():
    (case,) = sample("matmul/pairs/TGEMV", 1, "0.59", lambda case: case.form.left.name == "S8")
    text = suite_of(case.id).description.explain(case)
    assert "99031181  BSTART.TGEMV S8" in text
    assert "B.IOT U#1.reuse, M#1.reuse, mask=1000, last, ->T<" in text
