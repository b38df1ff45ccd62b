"""Programs that must pass or must fail on any machine, by which a runner shows that it can be believed."""

from ..spec import encoding as e
from .assembler import A0, A1
from .comparing import compare
from .elf import ElfProgram
from .frame import Frame
from .machine import TargetMachine

_STORED = 0x1234567
_UNASSIGNED_FUNCTION = 31


def comparing_control(machine: TargetMachine, revision: str, passes: bool) -> ElfProgram:
    """Store a word, and compare it with a golden copy that is right or wrong."""
    frame = Frame(machine, revision, 1)
    asm = frame.asm
    word = asm.results.add(bytes(4))
    asm.set(A0, _STORED)
    asm.set(A1, word)
    asm.scalar(e.SWI.word(a=A0, b=A1))
    (difference,) = compare(asm, word, (_STORED + (not passes)).to_bytes(4, "little"), b"\xff" * 4)
    frame.end_with(True)
    asm.land(difference)
    return frame.finish([word.offset])


def shows_control(program: ElfProgram, dump: bytes) -> bool:
    return dump[program.offsets[0] :] == _STORED.to_bytes(4, "little")


def trapping_control(machine: TargetMachine, revision: str) -> ElfProgram:
    """This fails whether or not it traps. It finds a runner that takes any trap for a clean end."""
    frame = Frame(machine, revision, 1)
    frame.asm.bundle([e.MATRIX.word(function=_UNASSIGNED_FUNCTION), e.BSTOP.match])
    return frame.finish()
