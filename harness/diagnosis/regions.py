"""Sets of rows, of columns or of k, and ways to get an index wrong, in words that hold at any size."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...conformance.suite.excerpt import Mask

Index = NDArray[np.intp]
BLOCKS = (2, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 256, 384, 512, 1024, 2048, 4096)


class Region(NamedTuple):
    words: str
    holds: Callable[[Index, int], Mask]
    """Takes indices, and the size of their axis."""


EVERYWHERE = Region("", lambda index, _: index >= 0)


def regions(line: str, spans: Iterable[tuple[int, int]], size: int) -> list[Region]:
    """Give the regions whose first run may be one of the spans. `line` is "row", "column" or "k"."""
    found = (region for first, stop in spans for region in _regions(line, first, stop, size))
    return list({region.words: region for region in found}.values())


def _regions(line: str, first: int, stop: int, size: int) -> Iterator[Region]:
    lines, one = (line, f"k = {first}") if line == "k" else (f"{line}s", f"{line} {first}")
    span = one if stop == first + 1 else f"{lines} from {first} to {stop - 1}"

    def of_blocks(block: int) -> Iterator[Region]:
        if 0 < first == size - size % block:
            yield Region(
                f"the {lines} after the last whole block of {block}", lambda at, n: at >= n - n % block
            )
        if first == 0 and stop == size - size % block:
            yield Region(f"the {lines} of whole blocks of {block}", lambda at, n: at < n - n % block)
        if first == 0 and stop == (size - 1) // block * block:
            yield Region(
                f"the {lines} before the last block of {block}", lambda at, n: at < (n - 1) // block * block
            )
        if stop <= block <= 4 * stop and stop - first < block:
            words = f"the {'odd' if first else 'even'} {lines}" if block == 2 else f"{span} of each {block}"
            yield Region(words, lambda at, _: (first <= at % block) & (at % block < stop))

    if first and stop >= size:
        yield Region(f"{lines} from {first} on", lambda at, _: at >= first)
    if first == size - 1:
        yield Region(f"the last {line}", lambda at, n: at == n - 1)
    yield Region(span, lambda at, _: (first <= at) & (at < stop))
    for block in BLOCKS:
        yield from of_blocks(block)


def spans_around(index: int) -> list[tuple[int, int]]:
    """Where a run may start and end, of which one index is known."""
    widths = (1, *BLOCKS)
    aligned = [(index - index % width, index - index % width + width) for width in widths if width <= index]
    return [(index, index + width) for width in (*widths, max(index, 1))] + aligned


def first_run(bits: int) -> tuple[int, int]:
    first = (bits & -bits).bit_length() - 1
    above = ~bits >> first
    return first, first + (above & -above).bit_length() - 1


class Move(NamedTuple):
    formula: str
    source: Callable[[Index, int], Index]
    step: int = 0
    """Of a plain shift."""


def moves(name: str, wanted: int, used: int, size: int) -> Iterator[Move]:
    """Give the rules that take index `used` in place of `wanted`. `name` is the index's letter."""
    step, flipped = used - wanted, used ^ wanted

    def shifted(by: int) -> str:
        return f"{name} {'+' if by > 0 else '−'} {abs(by)}"

    def turned(by: int) -> Move:
        return Move(f"{shifted(by)}, wrapping round", lambda at, n: (at + by) % n)

    def repeated(block: int) -> Move:
        return Move(f"{name} mod {block}", lambda at, _: at % block)

    yield Move(shifted(step), lambda at, _: at + step, step)
    yield from map(turned, (step % size, step % size - size))
    yield Move(str(used), lambda at, _: at * 0 + used)
    yield from (repeated(block) for block in (*BLOCKS, -step) if block > 1 and wanted % block == used)
    if flipped.bit_count() == 1:
        yield Move(f"{name} xor {flipped}", lambda at, _: at ^ flipped)
    if used == size - 1 - wanted:
        yield Move(f"{name} counted from the end", lambda at, n: n - 1 - at)
