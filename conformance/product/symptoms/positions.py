"""Wrong elements that hold the right value of another position."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from .wrong import Wrong

Index = NDArray[np.intp]
_BLOCKS = (2, 4, 8, 16, 32, 64, 128)
_MOST_SOURCES = 4


def _moves(name: str, own: Index, source: int, size: int) -> Iterator[tuple[str, Index]]:
    """Give each rule that takes the first element from `source`, with what it does to the others."""
    first = int(own[0])
    step = source - first
    yield f"{name} {name[0]} {'+' if step > 0 else '−'} {abs(step)}", own + step
    for turn in (step % size, step % size - size):
        yield f"{name} {name[0]} {'+' if turn > 0 else '−'} {abs(turn)}, wrapping round", (own + turn) % size
    if (flipped := first ^ source) in (1, *_BLOCKS):
        yield f"{name} {name[0]} xor {flipped}", own ^ flipped
    yield f"{name} {source}", np.full_like(own, source)
    yield f"the {name}s in reverse order", size - 1 - own
    for block in _BLOCKS:
        yield f"{name} {name[0]} mod {block}", own % block


def misplaced(wrong: Wrong) -> Iterator[str]:
    got, result, rows, columns = wrong.got, wrong.result, wrong.rows, wrong.columns
    m, n = result.shape
    # Zeros and infinities lie all over a result, so they show nothing of where they came from.
    if not (np.isfinite(got[0]) and got[0]):
        return

    def holds(from_rows: Index, from_columns: Index) -> bool:
        inside = (from_rows >= 0) & (from_rows < m) & (from_columns >= 0) & (from_columns < n)
        return bool(inside.all()) and wrong.are(result[from_rows, from_columns])

    found = []
    if holds(columns, rows):
        found.append("the transposed position")
    sources = np.argwhere(np.abs(result - got[0]) <= wrong.slack * abs(got[0]))
    sources = sources[np.argsort((sources != (rows[0], columns[0])).sum(axis=1), kind="stable")]
    for row, column in sources[:_MOST_SOURCES].tolist():
        if row == rows[0] and column != columns[0]:
            found += [text for text, to in _moves("column", columns, column, n) if holds(rows, to)]
        elif column == columns[0] and row != rows[0]:
            found += [text for text, to in _moves("row", rows, row, m) if holds(to, columns)]
    if min(m, n) > 1 and holds(*np.divmod(rows * n + columns, m)[::-1]):
        found.append("a result stored column by column")
    yield from (f"the right value of {text}" for text in dict.fromkeys(found))
    if found or (len(np.unique(got)) > 3 and np.isin(got, result).all()):
        yield "the right value of another position"
