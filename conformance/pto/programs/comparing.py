"""The code that compares a result area with its golden copy."""

import numpy as np

from ..spec import encoding as e
from .assembler import A0, A1, A2, A3, A4, A5, A6, Assembler, Label, load_and_step


def compare(asm: Assembler, area: Label, golden: bytes, mask: bytes) -> list[Label]:
    """Give the forward branches that are taken at a difference. The mask has at least one whole word."""
    whole = np.frombuffer(mask, "<u4") == 0xFFFFFFFF
    edges = np.flatnonzero(np.diff(whole, prepend=False, append=False))
    wanted = np.frombuffer(golden, "<u4")[whole].tobytes()
    branches = [_compare_runs(asm, [area.plus(4 * edge) for edge in edges.tolist()], wanted)]

    # Only a constant can mask, so the other words are compared a byte at a time, in a loop for each mask.
    partial: dict[tuple[int, int], list[Label | int]] = {}
    for at in np.flatnonzero(np.frombuffer(mask, np.uint8) * ~whole.repeat(4)).tolist():
        entries = partial.setdefault((at % 4, mask[at]), [])
        entries += area.plus(at - at % 4), golden[at] & mask[at]
    return branches + [_compare_bytes(asm, entries, *key) for key, entries in partial.items()]


def _walk(asm: Assembler, entries: list[Label] | list[Label | int]) -> Label:
    """Put the start of a list in a4 and its end in a5, and give the top of the loop over it."""
    asm.set(A4, asm.data.add_words(entries))
    asm.set(A5, asm.data.end())
    return asm.label()


def _compare_runs(asm: Assembler, starts_and_ends: list[Label], wanted: bytes) -> Label:
    asm.set(A1, asm.data.add(wanted))
    each_run = _walk(asm, starts_and_ends)
    asm.scalar(*load_and_step(A0, A4), *load_and_step(A6, A4))
    each_word = asm.branch_forward(A2, A3, *load_and_step(A2, A0), *load_and_step(A3, A1))
    asm.branch(each_word, A0, A6)
    asm.branch(each_run, A4, A5)
    return each_word


def _compare_bytes(asm: Assembler, addresses_and_values: list[Label | int], lane: int, bits: int) -> Label:
    each_byte = _walk(asm, addresses_and_values)
    asm.branch_forward(
        A2,
        A3,
        *load_and_step(A0, A4),
        *load_and_step(A3, A4),
        e.LWI.word(d=A2, a=A0),
        e.SRLI.word(d=A2, a=A2, constant=8 * lane),
        e.ANDI.word(d=A2, a=A2, constant=bits),
    )
    asm.branch(each_byte, A4, A5)
    return each_byte
