"""A report as lines of text, for the terminal and for pytest."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

import msgspec

from ...conformance.suite.outcome import WARNINGS
from ..results.report import Failure, Report
from ..results.statuses import OUT_OF_SCOPE
from ..text import plural
from .clusters import cluster_lines
from .facts import contracts_text, product
from .run_notes import run_notes

_FAILURES_SHOWN, _ENTRIES_SHOWN = 8, 10
_RARER_STATUSES = ("error", "known_failure", "open", "unjudged", "not_run")


def table(rows: Sequence[Sequence[object]]) -> Iterator[str]:
    """Line up columns: numbers and their headings to the right, text to the left."""
    cells = [[f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    numeric = [any(isinstance(cell, int) for cell in column) for column in zip(*rows, strict=True)]
    for row in cells:
        padded = (
            cell.rjust(width) if right else cell.ljust(width)
            for cell, width, right in zip(row, widths, numeric, strict=True)
        )
        yield "  ".join(padded).rstrip()


def failure_lines(failure: Failure) -> Iterator[str]:
    yield f"{failure.status.upper()} {failure.id}"
    yield textwrap.indent(failure.message, "  ")
    yield f"  rerun: {failure.rerun}"


def _examples(report: Report, failures: Iterable[Failure]) -> list[Failure]:
    wanted = {cluster.example for cluster in report.clusters[:_FAILURES_SHOWN]}
    return sorted(
        (failure for failure in failures if failure.id in wanted), key=lambda failure: failure.cluster
    )


def _counts(report: Report) -> Iterator[str]:
    """What became of the cases that were asked. The others are one number among the verdict's reasons."""
    names = ["passed", "failed", *(name for name in _RARER_STATUSES if getattr(report.counts, name))]
    largest = {suite: product(sizes.largest) for suite, sizes in report.sizes.items() if sizes.products}
    suites = report.counts_by_suite.items()
    rows = {suite: counts for suite, counts in suites if any(getattr(counts, name) for name in names)}
    rows |= {"total": report.counts} if len(rows) != 1 else {}
    heading = ["suite", *(name.replace("_", " ") for name in names), "largest M×N×K" if largest else ""]
    body = (
        [suite, *(getattr(rows[suite], name) for name in names), largest.get(suite, "")] for suite in rows
    )
    return table([heading, *body])


def diagnosis_lines(report: Report, failures: Iterable[Failure], verbose: bool = False) -> Iterator[str]:
    """The clusters, and then the example of each or, if `verbose`, every failure."""
    if report.clusters:
        yield from cluster_lines(report, verbose)
        yield ""
    for failure in failures if verbose else _examples(report, failures):
        yield from failure_lines(failure)
        yield ""


def _notes(report: Report) -> Iterator[str]:
    for what, count in report.not_exercised.items():
        yield f"Not exercised: {what} ({plural(count, 'case')})"
    undeclared = {why: count for why, count in report.unsupported.items() if why != OUT_OF_SCOPE}
    for why, count in sorted(undeclared.items(), key=lambda item: -item[1])[:3]:
        yield f"Unsupported: {why} ({plural(count, 'case')})"
    stale = [entry.id for entry in report.known_failures if entry.stale]
    for name in stale[:_ENTRIES_SHOWN]:
        yield f"Known failure that no longer fails: {name}"
    if len(stale) > _ENTRIES_SHOWN:
        yield f"and {len(stale) - _ENTRIES_SHOWN:,} more; --write-known-failures drops them all"
    for what, counts in list(report.tables.get(WARNINGS, {}).items())[:_ENTRIES_SHOWN]:
        yield f"Warning: {what} ({plural(sum(counts.values()), 'case')})"
    for error in report.errors:
        yield f"Backend error: {error}"
    yield from run_notes(report)


def _tables(report: Report) -> Iterator[str]:
    for name, rows in report.tables.items():
        columns = list(dict.fromkeys(column for row in rows.values() for column in row))
        yield from table(
            [[name, *columns], *([row, *(cells.get(c, 0) for c in columns)] for row, cells in rows.items())]
        )
        yield ""


def summary_lines(report: Report, failures: Iterable[Failure], verbose: bool = False) -> Iterator[str]:
    """All but the verdict. Only `verbose` gives every failure and the tables."""
    backend = report.backend
    yield f"Backend: {backend.identity or backend.name}"
    if declared := msgspec.to_builtins(msgspec.structs.replace(backend.support, contracts=None)):
        yield f"Declares: {msgspec.json.encode(declared).decode()}"
    yield from (f"Contract {text}" for text in contracts_text(report))
    origin = f"{report.tier} of release {report.release}, seed {report.seed}"
    yield f"Vectors: {origin}, digest {report.vector_digest[:12]}"
    yield ""
    yield from diagnosis_lines(report, failures, verbose)
    yield from _tables(report) if verbose else ()
    if backend.methods:  # one that never started has no suites of its own
        yield from [*_counts(report), ""]
    if notes := list(_notes(report)):
        yield from [*notes, ""]
