"""Code and data whose addresses are filled in at the end, and the few scalar idioms that programs need."""

import struct
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from ..spec import encoding as e

ZERO = 0
A0, A1, A2, A3, A4, A5, A6 = range(2, 9)
"""General registers. These hold nothing for longer than one step of a program."""
ONE, PE, _TABLE, MARK, MARK_ADDRESS, ENDING, ENDING_ADDRESS = range(11, 18)
"""These hold 1, the PE's number, its next entry in the table, and the two stores that end a program."""
ALIGNMENT = 32
_WORD = struct.Struct("<I")
_BRANCH_REACH = 2048


class Section:
    def __init__(self) -> None:
        self.content = bytearray()
        self.address = 0
        self._pointers: list[tuple[int, Label]] = []

    def end(self) -> "Label":
        return Label(self, len(self.content))

    def add(self, data: bytes) -> "Label":
        self.content += bytes(-len(self.content) % ALIGNMENT)
        start = self.end()
        self.content += data
        return start

    def add_words(self, values: Iterable["Value"]) -> "Label":
        """Append 32-bit words, with no gap before them if the section ends at a word's edge."""
        self.content += bytes(-len(self.content) % 4)
        start = self.end()
        for value in values:
            if isinstance(value, Label):
                self._pointers.append((len(self.content), value))
            self.content += _WORD.pack(0 if isinstance(value, Label) else value)
        return start

    def link(self) -> None:
        for offset, place in self._pointers:
            _WORD.pack_into(self.content, offset, place.address)


class Label(NamedTuple):
    section: Section
    offset: int

    def plus(self, size: int) -> "Label":
        return Label(self.section, self.offset + size)

    @property
    def address(self) -> int:
        return self.section.address + self.offset


Value = int | Label
"""Below 2^31, since `lui` and `lwi` extend the sign."""


def _constant(register: int, value: int) -> tuple[int, int]:
    return (
        e.LUI.word(d=register, constant=value >> 12),
        e.ADDI.word(d=register, a=register, constant=value & 0xFFF),
    )


class Assembler:
    """Scalar words go into plain blocks, which it starts and stops as needed."""

    def __init__(self) -> None:
        self.code, self.table, self.data, self.results = Section(), Section(), Section(), Section()
        self._in_block = False
        self._addresses: list[tuple[int, int, Label]] = []

    def _emit(self, *words: int) -> None:
        code = self.code.content
        for word in words:
            code += word.to_bytes(4 if word & 1 else 2, "little")

    def scalar(self, *words: int) -> None:
        if not self._in_block:
            self._in_block = True
            self._emit(e.START.match)
        self._emit(*words)

    def label(self) -> Label:
        """Give the place where the next block will start."""
        if self._in_block:
            self._in_block = False
            self._emit(e.STOP.match)
        return self.code.end()

    def bundle(self, words: Iterable[int]) -> None:
        self.label()
        self._emit(*words)

    def system(self, word: int) -> None:
        self.bundle((e.START_SYS.match, word, e.STOP.match))

    def set(self, register: int, value: Value) -> None:
        if isinstance(value, Label):
            self.set_later(register)(value)
        elif value >> 12:
            self.scalar(*_constant(register, value))
        else:
            self.scalar(e.ADDI.word(d=register, constant=value))

    def set_later(self, register: int) -> Callable[[Label], None]:
        """Set a register to a place that does not exist yet. Give the function that takes the place."""
        self.scalar(*_constant(register, 0))
        offset = len(self.code.content) - 8
        return lambda place: self._addresses.append((offset, register, place))

    def set_each(self, register: int, values: Sequence[Value]) -> None:
        """Give each PE its own value. Every PE must come this way, since all step through one table."""
        if len(set(values)) == 1:
            self.set(register, values[0])
        else:
            self.table.add_words(values)
            self.scalar(*load_and_step(register, _TABLE, 4 * len(values)))

    def find_table(self) -> None:
        """Step to the PE's own column, for want of a word that adds two registers."""
        self.set(_TABLE, self.table.end().plus(-4))
        self.scalar(e.ADDI.word(d=A0), e.ADDI.word(d=A1, a=PE, constant=1))
        self.branch(self.label(), A0, A1, step(_TABLE, 4), step(A0, 1))

    def branch(self, target: Label, a: int, b: int, *body: int) -> None:
        """Run the body, and then go to the target if the two registers differ."""
        start = _conditional(self.label(), target)
        self._emit(start, *body, e.SETC_NE.word(a=a, b=b), e.STOP.match)

    def branch_forward(self, a: int, b: int, *body: int) -> Label:
        """Give what `land` takes once the target is reached."""
        start = self.label()
        self.branch(start, a, b, *body)
        return start

    def land(self, branch: Label) -> None:
        struct.pack_into("<H", self.code.content, branch.offset, _conditional(branch, self.label()))

    @contextmanager
    def only_if_equal(self, a: int, b: int) -> Iterator[None]:
        branch = self.branch_forward(a, b)
        yield
        self.land(branch)

    def link(self) -> None:
        """Call this once each section has its address."""
        for offset, register, place in self._addresses:
            struct.pack_into("<II", self.code.content, offset, *_constant(register, place.address))
        self.table.link()
        self.data.link()


def step(register: int, size: int) -> int:
    return e.ADDI.word(d=register, a=register, constant=size)


def load_and_step(register: int, pointer: int, size: int = 4) -> tuple[int, int]:
    return e.LWI.word(d=register, a=pointer), step(pointer, size)


def _conditional(start: Label, target: Label) -> int:
    halfwords = (target.offset - start.offset) // 2
    assert -_BRANCH_REACH <= halfwords < _BRANCH_REACH
    return e.START_COND.word(halfwords=halfwords % (2 * _BRANCH_REACH))
