"""The decoder against words from upstream's tests, and a program that passed on the specification's model."""

import re

import pytest

from tests.adapters.simulator.decoder.assembler import DATA, RESULTS, dumped, elf
from tests.adapters.simulator.test_reference_tables import table
from tilecert.adapters import Function
from tilecert.adapters.simulator.programs import words as w
from tilecert.adapters.simulator.programs.events import Trap
from tilecert.adapters.simulator.programs.revisions import PROGRAM_RULES
from tilecert.adapters.simulator.programs.run import End, run_elf

pytestmark = pytest.mark.external


def segments(external):
    lines = (external / "data" / "pto_program.txt").read_text().splitlines()
    return {int(address, 16): bytes.fromhex(data) for address, data in map(str.split, lines)}


@pytest.mark.parametrize("release", ["0.58.3", "0.58.4", "0.59.0", "0.59.1"])
def test_the_program_passes_and_fails_with_any_golden_word_changed(external, release):
    program = segments(external)
    run = run_elf(elf(program, release))
    assert run.end is End.PASSED
    assert dumped(run, "u1", 16, address=RESULTS).tobytes() == program[DATA][16:]
    for at in range(16, 32, 4):
        changed = bytearray(program[DATA])
        changed[at] ^= 1
        assert run_elf(elf(program | {DATA: bytes(changed)}, release)).end is End.FAILED


def meaning(text):
    """Read a row's assembly, without looking at its word."""
    mnemonic = text.split()[0]
    pes = w.ALL_PES if "mask=1111" in text else ()
    hand, capacity = re.search(r"->(\w+)<(\d+)B>|$", text).groups()
    if mnemonic == "B.IOT":
        names = re.findall(r"(\w)#(\d+)", text.upper())
        sources = tuple(w.LocalSource(16 * "TUMN".index(letter) + int(j) - 1) for letter, j in names)
        return w.BindLocal(
            sources, pes, "last" in text, int(capacity or 0), "TUMN".index((hand or "T").upper())
        )
    if mnemonic == "B.IOS":
        return w.BindShared(int(re.search(r"S(\d+)", text)[1]), pes, int(capacity or 0), "last use" in text)
    if mnemonic == "B.DATR":
        fields = dict(re.findall(r"(\w+)=(\d+)", text))
        return w.DataAttributes(*(int(fields.get(name, 0)) for name in ("type", "layout", "pad")))
    if mnemonic == "B.FPATR":
        return w.MatrixAttributes(w.PostFields(), "TransA" in text, "TransB" in text, False)
    if "DIM" in mnemonic:
        return w.SetDimension(int(re.search(r"LB(\d)", text)[1]), 0, 0)
    name = mnemonic.removeprefix("BSTART.").replace("MX", "_MX").replace(".", "_")
    if name in Function.__members__:
        return w.BundleStart(w.BundleKind.MATRIX, 0, Function[name])
    if name in w.BundleKind.__members__:
        return w.BundleStart(w.BundleKind[name])
    return {
        "B.IOR": w.BindScalars((0, 0, 0), 0),
        "BSTOP": w.BundleStop(),
        "C.BSTOP": w.BundleStop(),
        "C.BSTART": w.BundleStart(w.BundleKind.PLAIN),
        "C.MOVI": w.Compute(w.operator.add, 2, 0, 7),
        "ADDI": w.Compute(w.operator.add, 9, 0, 94),
        "LDI": w.LoadScalar(8, 3, 2),
        "ACRC": w.CallHost("ACRC", 1),
        "EBREAK": w.CallHost("EBREAK", 0),
    }[mnemonic]


def test_each_word_decodes_to_its_assembly(external):
    for row in table(external, "pto_words.csv"):
        text, word = row["assembly_or_fields"], int(row["hex_word"], 16)
        for revision, rules in PROGRAM_RULES.items():
            if text.startswith("reserved") or ("last use" in text and revision == "0.58.4"):
                with pytest.raises(Trap, match="IllegalInstruction"):
                    w.decode_word(rules, word)
            else:
                assert w.decode_word(rules, word) == meaning(text), text
