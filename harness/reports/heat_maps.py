"""Counts by type pair, laid out as one grid for each function."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ...conformance.suite.record import Axes
from ..results import statuses
from .drawing import Drawing, draw

_MARKS = {name: mark for mark, name in statuses.NAMES.items()}
# Cases that were not asked or not judged do not take a cell's pass away.
_WORST_FIRST = ("error", "failed", "known_failure", "passed", "unjudged", "open", "unsupported")
GLYPHS = {
    "passed": "✓",
    "failed": "✕",
    "error": "!",
    "unsupported": "∅",
    "known_failure": "K",
    "open": "○",
    "unjudged": "?",
    "filtered": "−",
    "not_run": "…",
    "not_loadable": "◌",
}


@dataclass(frozen=True)
class Cell:
    mark: str
    """The mark of the worst status: a capital if that is a failing one and holds for every case."""
    text: str
    title: str


@dataclass(frozen=True)
class HeatMap:
    function: str
    unassigned: bool
    counts: dict[str, int]
    """By status, the worst first."""
    columns: list[str]
    rows: dict[str, list[Cell | None]]
    thumbnail: Drawing

    @property
    def idle(self) -> bool:
        return list(self.counts) == ["unsupported"]


def _ordered(names: Iterable[str], order: Sequence[str]) -> list[str]:
    return sorted(set(names), key=lambda name: (order.index(name) if name in order else len(order), name))


def _worst_first(counts: Mapping[str, int]) -> dict[str, int]:
    return {status: counts[status] for status in _WORST_FIRST if counts.get(status)}


@lru_cache(maxsize=1024)
def _cell(counts: tuple[tuple[str, int], ...]) -> Cell | None:
    if not counts:
        return None
    (worst, count), total = counts[0], sum(count for _, count in counts)
    failing = sum(count for status, count in counts if status in statuses.FAILING)
    title = ", ".join(f"{count:,} {status.replace('_', ' ')}" for status, count in counts)
    mark = _MARKS[worst].upper() if failing == total else _MARKS[worst]
    whole = worst in ("passed", "unjudged", "open") or (count == total and not failing)
    return Cell(mark, GLYPHS[worst] + ("" if whole else str(failing or count)), title)


def absent_types(functions: Mapping[str, Mapping[str, Mapping[str, int]]]) -> list[str]:
    """Name the types of which the backend supports no case at all in a suite."""
    present: dict[str, bool] = {}
    for pairs in functions.values():
        for pair, counts in pairs.items():
            for name in pair.split("×"):
                present[name] = present.get(name, False) or counts.keys() != {"unsupported"}
    return sorted(name for name in present if not present[name])


def _heat_map(function: str, pairs: Mapping[str, Mapping[str, int]], axes: Axes) -> HeatMap:
    lefts = _ordered((pair.partition("×")[0] for pair in pairs), axes.types)
    rights = _ordered((pair.partition("×")[2] for pair in pairs), axes.types)
    rows = {
        left: [_cell(tuple(_worst_first(pairs.get(f"{left}×{right}", {})).items())) for right in rights]
        for left in lefts
    }
    totals: Counter[str] = Counter()
    for counts in pairs.values():
        totals.update(counts)
    marks = ["".join(cell.mark if cell else " " for cell in row) for row in rows.values()]
    thumbnail = draw(marks, "".join(sorted(set("".join(marks)) - {" "})))
    return HeatMap(function, function in axes.unassigned, _worst_first(totals), rights, rows, thumbnail)


def heat_maps(functions: Mapping[str, Mapping[str, Mapping[str, int]]], axes: Axes) -> list[HeatMap]:
    """Lay out one suite, with functions and types in the specification's order."""
    absent = set(absent_types(functions))
    kept = {
        name: {pair: counts for pair, counts in functions[name].items() if absent.isdisjoint(pair.split("×"))}
        for name in _ordered(functions, axes.functions)
    }
    return [_heat_map(name, pairs, axes) for name, pairs in kept.items() if pairs]
