"""A grid of one-letter marks as SVG strokes: a failure's picture, or a heat map in small."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..text import plural

MOST_MARKS = 128
"""The longest side of a failure's picture."""


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    strokes: dict[str, str]
    """For each mark, the path that covers it when stroked one unit wide."""


@dataclass(frozen=True)
class Picture:
    drawing: Drawing
    scale: int
    """Pixels to a mark."""
    caption: str


def draw(rows: Sequence[str], marks: str) -> Drawing:
    strokes = dict.fromkeys(marks, "")
    for mark in marks:
        runs = re.compile(f"{re.escape(mark)}+")
        for y, row in enumerate(rows):
            end = None
            for run in runs.finditer(row):
                move = f"M{run.start()} {y}.5" if end is None else f"m{run.start() - end} 0"
                strokes[mark] += f"{move}h{len(run[0])}"
                end = run.end()
    return Drawing(max(map(len, rows)), len(rows), {mark: path for mark, path in strokes.items() if path})


def _worst(marks: Sequence[str]) -> str:
    return "x" if "x" in marks else "?" if "?" in marks else "."


def _span(what: str, places: Sequence[int]) -> str:
    low, high = min(places), max(places)
    return f"{what} {low}" if low == high else f"{what}s {low} to {high}"


def picture(rows: Sequence[str]) -> Picture | None:
    """Draw a failure. Where rows must share a mark, it shows the worst of them, so no wrong one is lost."""
    if not any(rows):
        return None
    caption = f"{len(rows):,} × {len(rows[0]):,} marks"
    if wrong := [(y, row) for y, row in enumerate(rows) if "x" in row]:
        columns = [x for _, row in wrong for x in (row.index("x"), row.rindex("x"))]
        caption += f": {sum(row.count('x') for row in rows):,} wrong"
        caption += f", in {_span('row', [y for y, _ in wrong])}, {_span('column', columns)}"
    if unjudged := sum(row.count("?") for row in rows):
        caption += f"; {unjudged:,} not judged"
    if (step := -(-len(rows) // MOST_MARKS)) > 1:
        caption += f"; drawn with {plural(step, 'row')} to a mark"
        bands = (rows[y : y + step] for y in range(0, len(rows), step))
        rows = ["".join(map(_worst, zip(*band, strict=False))) for band in bands]
    drawing = draw(rows, "?x")
    return Picture(drawing, max(3, min(18, 288 // max(drawing.width, drawing.height))), caption)
