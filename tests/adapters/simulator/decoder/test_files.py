import random

import pytest

from tests.adapters.simulator.decoder.assembler import CODE, Assembler, elf
from tests.adapters.simulator.decoder.test_tiles import cooperative_product
from tilecert.adapters.simulator.programs.run import Board, End, run_elf
from tilecert.conformance.errors import InputError

PASSING = {CODE: bytes(Assembler().finish().code)}


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (b"", "not an ELF file"),
        (b"\x7fELF\1\1" + bytes(99), "not a 64-bit"),
        (elf(PASSING)[:150], "cut short"),
        (elf(PASSING, machine=62), "e_machine is 62"),
        (elf(PASSING, release=None), "no PTO note"),
        (elf(PASSING, release="0.58.5"), "names 0.58.5"),
        (elf(PASSING).replace(b'"release"', b'"version"'), "note cannot be read"),
        (elf(PASSING).replace(b"isa-0.58.4", b"isa-0.59.0"), "but the ABI"),
        (elf(PASSING, entry=CODE + 2), "is no BSTART"),
        (elf(PASSING | {1 << 40: b"x"}), "outside RAM"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_program_is_refused(file, message):
    with pytest.raises(InputError, match=message):
        run_elf(file)


def test_a_given_revision_needs_no_note():
    assert run_elf(elf(PASSING, release=None), Board(revision="0.59")).end is End.PASSED


@pytest.mark.parametrize("revision", ["0.58.4", "0.59"])
def test_a_damaged_file_is_refused_or_ends(revision):
    rng, file, ends = (
        random.Random(0),
        cooperative_product(revision, 19, shared_a=False)[0].finish().file(),
        set(),
    )
    for _ in range(300):
        damaged = bytearray(file)
        damaged[rng.randrange(len(file))] ^= 1 << rng.randrange(8)
        try:
            ends.add(run_elf(bytes(damaged), Board(limit=100_000)).end)
        except InputError:
            ends.add(None)
    assert ends >= {None, End.PASSED, End.HUNG, End.CRASHED}
