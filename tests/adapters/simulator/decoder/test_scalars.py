"""Scalar words, branches, traps, four PEs, and the ways in which a program ends."""

import random

import numpy as np
import pytest

from tests.adapters.simulator.decoder.assembler import (
    A0,
    A1,
    A2,
    A3,
    A4,
    A5,
    A6,
    A7,
    CODE,
    DATA,
    FINISHER,
    RESULTS,
    Assembler,
    addi,
    dim,
    dumped,
    iot,
    lwi,
    ssrget,
    swi,
)
from tilecert.adapters.simulator.programs import pe
from tilecert.adapters.simulator.programs.run import Board, End, run_elf


def test_the_finisher_takes_two_values():
    ends = [Assembler().poke(FINISHER, value).run().end for value in (0x5555, 0x3333, 1)]
    assert ends == [End.PASSED, End.FAILED, End.CRASHED]


def test_a_machine_with_no_finisher_stops_at_the_symbol():
    code = Assembler().poke(RESULTS, 7).label("stop").finish()
    file = code.file(symbols={"cross_model_stop": code.labels["stop"]})
    run = run_elf(file, Board(finisher=None))
    assert (run.end, dumped(run, "<u4", 1)[0], run_elf(file).end) == (End.STOPPED, 7, End.PASSED)


@pytest.mark.parametrize(
    ("words", "value"),
    [
        ([addi(A1, 0, 0xFFF)], 0xFFF),
        ([addi(0, 0, 5), addi(A1, 0, 0)], 0),
        ([0x16 | A1 << 11 | 0x1E << 6], 0xFFFFFFFE),
        ([lwi(A1, A0), 0x5015 | A1 << 7 | A1 << 15 | 28 << 20], 0xFFFFFFF8),
        ([0x3019 | A1 << 7 | A0 << 15, 0x5015 | A1 << 7 | A1 << 15 | 32 << 20], 0x12345678),
        ([lwi(A1, A0), 0x2015 | A1 << 7 | A1 << 15 | 0x1F << 20], 0x0F),
    ],
)
def test_scalar_words(words, value):
    code = Assembler()
    code.set(a0=code.place(bytes.fromhex("efcdab8978563412")), a2=RESULTS)
    assert dumped(code.words(0x800, *words, swi(A1, A2), 0).finish().run(), "<u4", 1)[0] == value


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ([0x800, 0xFFFFFFFF], "IllegalInstruction"),
        ([0x800, 0x000E], "IllegalInstruction"),
        ([0x800, addi(24, 0, 0)], "IllegalInstruction"),
        ([0x800, lwi(A0, 0) | 1 << 20], "IllegalInstruction"),
        ([0x1081, 0x0010302B], "IllegalInstruction"),
        ([0x1081, ssrget(A0, 0x803)], "IllegalInstruction"),
        ([0x00331181], "IllegalInstruction"),
        ([0x00031181 | 15 << 27], "IllegalInstruction"),
        ([0x00011181 | 22 << 27], "IllegalInstruction"),
        ([0x00031181, 0x2023 | 6 << 26], "IllegalInstruction"),
        ([0x00031181, 0x2023, iot(0, size=11)], "IllegalInstruction"),
        ([0x00031181, 0x2023, iot(0, to=1)], "IllegalInstruction"),
        ([0x00031181, 0x2023, iot(0) | 1 << 26], "IllegalInstruction"),
        ([0x800, ssrget(A0, 0x20)], "BundleControl"),
        ([0x800, 0x1065], "BundleControl"),
        ([4, 0x1065, 0x1065], "BundleControl"),
        ([0x800, dim(0, 1)], "BundleControl"),
        ([0x800, 0, 0], "BundleControl"),
        ([0x00031181, iot(0, size=1), 1], "BundleControl"),
        ([0x00031181, 0x2023, 0x2023], "BundleControl"),
        ([0x00031181, iot(0), 0x2023], "BundleControl"),
        ([0x00031181, 0x2023, iot(0, size=1, last=False), 1], "BundleControl"),
        ([0x00031181, 0x2023, iot(0, last=False, mode=1), iot(0, size=1), 1], "TileLegality"),
    ],
)
def test_a_wrong_word_traps_and_with_no_handler_never_ends(words, fault):
    run = Assembler().set(a0=0).words(*words).finish().run()
    assert run.end is End.HUNG
    assert f"PE 0 raised {fault}" in run.reason


def trapping(*words):
    """A program whose handler is whatever is added next."""
    code = Assembler().handler(CODE + 0x100).words(*words).finish(passed=False)
    code.code += bytes(0x100 - len(code.code))
    return code


def test_a_handler_reads_the_trap_number():
    code = trapping(0x00331181).set(a1=RESULTS).words(0x1081, ssrget(A0, 0xF02), swi(A0, A1), 1)
    run = code.finish().run()
    assert (run.end, dumped(run, "<u4", 1)[0]) == (End.PASSED, 4)


def test_a_bundle_that_faults_at_its_stop_stays_open():
    rejected = 0x00031181, 0x2023, iot(0, 16, size=1), 1
    assert trapping(*rejected).finish().run().end is End.HUNG
    no_start = 0x17 | A0 << 7 | 0x5000, addi(A0, A0, 0x555), 0x17 | A1 << 7 | FINISHER, swi(A0, A1)
    assert trapping(*rejected).words(*no_start).run().end is End.PASSED


def test_a_handler_that_stores_one_value_for_ever_is_seen_to_wait():
    code = trapping(0x00031181, 0x2023, iot(0, 16, size=1), 1)
    run = code.words(0x17 | A1 << 7 | RESULTS, swi(A1, A1), 0).run(limit=100_000)
    assert (run.end, "raised TileLegality" in run.reason, "not ended" in run.reason) == (
        End.HUNG,
        True,
        False,
    )


def test_mode_0_does_nothing_and_raises_nothing():
    assert Assembler().matrix(0, "FP64", 0, 0, 0, iot(0, size=1, mode=0)).finish().run().end is End.PASSED


@pytest.mark.parametrize("address", [DATA + 2, 128 << 20])
def test_an_access_that_the_machine_lacks_is_no_trap(address):
    run = Assembler().handler(CODE).set(a0=address).words(0x800, lwi(A1, A0), 0).finish().run()
    assert run.end is End.CRASHED


@pytest.mark.parametrize("by_register", [False, True])
def test_pe_0_waits_for_the_last_of_four(by_register):
    code = Assembler().words(0x1081, *[ssrget(A0, 0x802)] * by_register, 1).branch("others", A0, 0)
    code.set(a1=RESULTS, a2=3).label("wait").branch("wait", A3, A2, lwi(A3, A1)).finish()
    code.label("others").set(a1=RESULTS).words(0x800, swi(A0, A1), 0).label("park").jump("park")
    assert code.run(pe_in_a0=not by_register).end is End.PASSED
    run = code.run(pes=3)
    assert (run.end, run.words < 1000, "waits for ever" in run.reason) == (End.HUNG, True, True)


@pytest.mark.parametrize("body", [[addi(A0, A0, 1)], [addi(A0, A0, 1), swi(A0, A1)]])
def test_the_limit_stops_an_endless_loop(body):
    run = Assembler().set(a1=RESULTS).label("again").branch("again", A0, 0, *body).run(limit=5000)
    assert (run.end, "after 5,000 words" in run.reason) == (End.HUNG, True)


def comparing(count, wrong):
    """Compare two arrays, and store where the loop left off and what it read last."""
    code, values = Assembler(), np.arange(count, dtype="<i4") - 9
    other = np.where(np.arange(count) == wrong, 1 << 30, values).astype("<i4")
    left, right = code.place(values.tobytes()), code.place(other.tobytes())
    code.set(a0=left, a1=right, a2=left + 4 * count, a5=RESULTS)
    code.label("loop").branch("out", A3, A4, lwi(A3, A0), lwi(A4, A1))
    code.branch("loop", A0, A2, addi(A0, A0, 4), addi(A1, A1, 4))
    return code.label("out").words(0x800, swi(A0, A5), addi(A5, A5, 4), swi(A4, A5), 0).finish()


@pytest.mark.parametrize("wrong", [0, 1, 2, 3, 4, 257, 258, 259, 1282, 99_999, None])
def test_a_long_comparison_leaves_at_the_first_difference(wrong):
    run = comparing(100_000, wrong).run()
    left_off = (DATA + 400_000, 99_990) if wrong is None else (DATA + 4 * wrong, 1 << 30)
    assert tuple(dumped(run, "<u4", 2)) == left_off


def test_skipping_rounds_changes_no_register_of_random_loops(monkeypatch):
    rng, skip_rounds, skipped = random.Random(0), pe.skip_rounds, []

    def counting(*arguments):
        skipped.append(skip_rounds(*arguments))
        return skipped[-1]

    def word():
        result, source = rng.choices((A2, A3, A4), k=2)
        source = rng.choice((source, result, A0))
        operation = rng.choice((0x15, 0x2015, 0x5015)) | result << 7 | source << 15 | rng.randrange(9) << 20
        return rng.choice((operation, operation, lwi(result, rng.choice((A0, A0, A0, source)))))

    for _ in range(300):
        code, count = Assembler(), rng.randrange(1, 40)
        start = code.place(bytes(rng.choices((0, 0x80), (60, 1), k=200)))
        code.set(a0=start, a1=start + 4 * count, a5=RESULTS).label("loop")
        code.branch("out", rng.choice((A2, A6, A6)), A7, *(word() for _ in range(rng.randrange(3))))
        code.branch("loop", A0, A1, word(), addi(A0, A0, 4)).label("out")
        for gpr in (A0, A2, A3, A4):
            code.words(0x800, swi(gpr, A5), addi(A5, A5, 4), 0)
        code.finish()
        runs = []
        for skipping in (counting, lambda *_: 0):
            monkeypatch.setattr(pe, "skip_rounds", skipping)
            runs.append(code.run())
        assert len({(run.end, run.reason, run.words, run.dump(RESULTS, 16)) for run in runs}) == 1
    assert sum(map(bool, skipped)) > 50
