"""Skipping the rounds of a loop that only reads and compares, by running many of them at once in numpy.

Such a loop has counters, which it only adds constants to, and scratch registers, which each round writes
before it reads them. So any round's registers follow from its number. The first round that leaves the
straight path is found, and the counters move to the round before it. Running that one in the ordinary
way then restores the scratch registers.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from .events import ProgramEnded, Trap
from .ram import Ram
from .words import (
    ALL_ONES,
    BundleKind,
    BundleStart,
    BundleStop,
    Compute,
    DecodedWord,
    LoadScalar,
    SetIfUnequal,
)

Fetch = Callable[[int], tuple[DecodedWord, int]]
"""Gives the word at an address, and its length."""
_Step = Compute | LoadScalar | SetIfUnequal
_MOST_WORDS = 64
_FIRST_BATCH, _LARGEST_BATCH = 256, 16384


def skip_rounds(fetch: Fetch, ram: Ram, head: int, gprs: list[int], most_words: int) -> int:
    """Advance the counters of the loop at `head`, if it is of this kind. Return the words skipped."""
    try:
        steps, words = _read_loop(fetch, head)
    except (Trap, ProgramEnded):
        return 0
    strides = _strides(steps)
    if not strides:
        return 0
    rounds, batch = 0, _FIRST_BATCH
    while rounds * words <= most_words:
        straight = _straight_rounds(steps, strides, ram, gprs, rounds, batch)
        rounds += straight
        if straight < batch:
            break
        batch = min(4 * batch, _LARGEST_BATCH)
    rounds = max(0, rounds - 1)
    for number, stride in strides.items():
        gprs[number] = (gprs[number] + rounds * stride) & ALL_ONES
    return rounds * words


def _read_loop(fetch: Fetch, head: int) -> tuple[list[_Step], int]:
    """Return a round's steps, of which the last comparison decides the jump back, and its count of words."""
    steps: list[_Step] = []
    address, is_open, may_compare, jumps_back = head, False, False, False
    for count in range(_MOST_WORDS):
        word, length = fetch(address)
        if jumps_back and isinstance(word, BundleStart | BundleStop):
            return ([], 0) if may_compare else (steps, count + 1)
        if isinstance(word, BundleStart) and word.kind in (BundleKind.PLAIN, BundleKind.COND):
            is_open, may_compare = True, word.kind is BundleKind.COND
            jumps_back = may_compare and address + word.offset == head
        elif isinstance(word, BundleStop) and is_open:
            is_open = may_compare = False
        elif isinstance(word, SetIfUnequal) and may_compare:
            steps.append(word)
            may_compare = False
        elif isinstance(word, Compute | LoadScalar) and word.result:
            steps.append(word)
        else:
            break
        address += length
    return [], 0


def _strides(steps: list[_Step]) -> dict[int, int]:
    """Return what a round adds to each counter, or nothing if a round depends on more than the counters."""
    strides: dict[int, int] = {}
    scratch, inherited = set[int](), set[int]()
    for step in steps:
        if isinstance(step, SetIfUnequal):
            inherited |= {step.left, step.right} - scratch
            continue
        source = step.source if isinstance(step, Compute) else step.address
        inherited |= {source} - scratch
        if isinstance(step, Compute) and step.operation is operator.add and source == step.result:
            strides[source] = (strides.get(source, 0) + step.constant) & ALL_ONES
        else:
            scratch.add(step.result)
    return {} if scratch & inherited else {each: strides[each] for each in strides.keys() - scratch}


def _straight_rounds(
    steps: list[_Step], strides: dict[int, int], ram: Ram, gprs: list[int], first: int, count: int
) -> int:
    """Count how many rounds from `first` on take no other branch, touch only RAM, and jump back."""
    rounds = np.arange(first, first + count, dtype=np.uint64)
    values: dict[int, Any] = {
        number: rounds * np.uint64(stride) + np.uint64(gprs[number]) for number, stride in strides.items()
    }

    def read(number: int) -> Any:
        return values[number] if number in values else np.array([gprs[number]], np.uint64)

    leaves = np.zeros(count, bool)
    unequal: Any = False
    for step in steps:
        if isinstance(step, Compute):
            values[step.result] = step.operation(read(step.source), np.uint64(step.constant))
        elif isinstance(step, LoadScalar):
            offsets, cells = (
                read(step.address) - np.uint64(ram.start),
                np.frombuffer(ram.data, f"<i{step.size}"),
            )
            leaves |= (offsets >= ram.size) | (offsets & np.uint64(step.size - 1) != 0)
            loaded = cells.take((offsets // np.uint64(step.size)).astype(np.intp), mode="clip")
            values[step.result] = loaded.astype(np.uint64)
        else:
            leaves |= unequal
            unequal = read(step.left) != read(step.right)
    leaves |= ~unequal
    return int(leaves.argmax()) if leaves.any() else count
