"""How every program starts and ends.

A program ends with two stores, a mark into the result area and a word into the finisher. Four registers say
what they are, and the same code is the trap handler. So a program tells what a trap would mean, at any point,
by setting those registers. The handler starts no block, since that would run a faulting bundle again.
"""

from collections.abc import Sequence

from ..spec import encoding as e
from .assembler import (
    A0,
    A1,
    ENDING,
    ENDING_ADDRESS,
    MARK,
    MARK_ADDRESS,
    ONE,
    PE,
    ZERO,
    Assembler,
    Label,
    Value,
)
from .elf import ElfProgram, linked
from .machine import TargetMachine


class Frame:
    def __init__(self, machine: TargetMachine, revision: str, pes: int) -> None:
        self.asm = asm = Assembler()
        self.pes, self._machine, self._revision = pes, machine, revision
        first_word = asm.results.add(bytes(4))
        self._finisher: Value = first_word if machine.finisher == "none" else machine.finisher
        self._links: list[Label] = []

        if isinstance(machine.pe_number, int):
            asm.system(e.SSRGET.word(d=PE, register=machine.pe_number))
        else:
            asm.scalar(e.ADDI.word(d=PE, a=A0 if machine.pe_number == "a0" else ZERO))
        if pes == 1:
            self.park_other_pes()
        else:
            asm.find_table()
        asm.set(ONE, 1)
        asm.set(MARK_ADDRESS, asm.data.add(bytes(4)))
        asm.set(ENDING_ADDRESS, self._finisher)
        self.end_with(False)
        self._handler = asm.set_later(A0)
        asm.system(e.SSRSET.word(a=A0, register=e.TRAP_HANDLER))

    def park_other_pes(self) -> None:
        self.asm.branch(self.asm.label(), PE, ZERO)

    def barrier(self) -> None:
        """Each PE sets a word of its own, and waits for those of the others."""
        if self.pes == 1:
            return
        asm = self.asm
        words = [asm.data.add_words([0]) for _ in range(self.pes)]
        asm.set_each(A0, words)
        asm.scalar(e.SWI.word(a=ONE, b=A0))
        for word in words:
            asm.set(A0, word)
            asm.branch(asm.label(), A1, ONE, e.LWI.word(d=A1, a=A0))

    def end_with(self, passed: bool) -> None:
        """From here on, a PE that traps or reaches the end finishes the program thus."""
        self.asm.set(ENDING, self._machine.pass_word if passed else self._machine.fail_word)

    def end_together(self, passed: Sequence[bool]) -> None:
        """The same, but the program passes only once every PE has ended with a pass.

        A trap handler cannot branch, so it cannot wait. Instead each PE completes its own link in a chain of
        pointers, follows the chain and stores at its end, which is the finisher only when all links are made.
        """
        if self.pes == 1:
            self.end_with(passed[0])
            return
        if not self._links:
            dead_end = self.asm.data.add_words([0])
            for _ in range(self.pes):
                self._links.insert(0, self.asm.data.add_words([dead_end]))
                dead_end = self.asm.data.add_words([dead_end])
        made: list[tuple[Value, Value]] = list(
            zip(self._links, [*self._links[1:], self._finisher], strict=True)
        )
        failure = self._finisher, self._machine.fail_word
        addresses, words = zip(
            *(link if ok else failure for link, ok in zip(made, passed, strict=True)), strict=True
        )
        self.asm.set_each(ENDING_ADDRESS, addresses)
        self.asm.set_each(ENDING, words)

    def finish(self, offsets: Sequence[int] = ()) -> ElfProgram:
        asm = self.asm
        asm.scalar()
        self._handler(asm.code.end())
        asm.scalar(e.SWI.word(a=MARK, b=MARK_ADDRESS), e.SWI.word(a=ENDING, b=ENDING_ADDRESS))
        if self._links:
            self._follow_links()
        stop = asm.code.end()
        # After a trap the next stop traps too, and so repeats the handler. Either way the PE spins.
        spin = asm.label()
        if self._links:
            self._follow_links()
        asm.branch(spin, ONE, ZERO)
        return linked(asm, self._machine, self._revision, stop, self.pes, offsets)

    def _follow_links(self) -> None:
        self.asm.set(A0, self._links[0])
        self.asm.set(A1, self._machine.pass_word)
        self.asm.scalar(*[e.LWI.word(d=A0, a=A0)] * self.pes, e.SWI.word(a=A1, b=A0))
