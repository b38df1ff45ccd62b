"""The certificate as one page, with no script and nothing to fetch. Its size does not grow with failures."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import BinaryIO

import jinja2
import msgspec
from markupsafe import Markup

from ...conformance.registry import SUITES
from ..results import statuses
from ..results.report import Cluster, Failure, Report
from ..text import plural, visible
from .clusters import RUN_SHRUNK, details, heading
from .drawing import picture
from .facts import facts
from .heat_maps import GLYPHS, absent_types, heat_maps
from .run_notes import ordered_reasons, run_notes

_STYLES = {name: style for suite in SUITES.values() for name, style in suite.description.tables.items()}
MOST_FAILURES, MOST_IN_CLUSTER, MOST_ENTRIES = 120, 10, 50


@dataclass
class _ShownOnPage:
    """A cluster of failures, and those of them that the page draws."""

    cluster: Cluster
    failures: list[Failure] = field(default_factory=list)
    seen: int = 0


@dataclass(frozen=True)
class _Table:
    columns: list[str]
    rows: dict[str, list[tuple[int, bool]]]
    """Each number, and whether it is more than the contract allows."""


def _sample(report: Report, failures: Iterable[Failure]) -> list[_ShownOnPage]:
    """Keep each cluster's example, and failures at even steps through it."""
    drawn = [_ShownOnPage(cluster) for cluster in report.clusters[:MOST_FAILURES]]
    share = min(MOST_IN_CLUSTER, MOST_FAILURES // max(len(drawn), 1)) - 1
    for failure in failures:
        for shown in drawn[failure.cluster - 1 : failure.cluster]:
            if failure.id == shown.cluster.example:
                shown.failures.insert(0, failure)
                continue
            if shown.seen * share % (shown.cluster.count - 1) < share:
                shown.failures.append(failure)
            shown.seen += 1
    return drawn


def _natural(text: str) -> str:
    """A key that puts depth 2 before depth 16."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), text)


def _table(name: str, rows: Mapping[str, Mapping[str, int]]) -> _Table:
    columns = list(dict.fromkeys(column for row in rows.values() for column in row))
    if name not in _STYLES:
        columns.sort()

    def number(row: Mapping[str, int], column: str) -> tuple[int, bool]:
        value = row.get(column, 0)
        return value, value > row.get(f"contract {column}", value)

    labels = sorted(rows, key=_natural)
    return _Table(columns, {label: [number(rows[label], column) for column in columns] for label in labels})


def _as_text(value: object) -> object:
    """Every value that the page prints comes through here, and is then escaped."""
    if isinstance(value, Markup):
        return value
    return f"{value:,}" if isinstance(value, int) else visible(str(value))


def _prose(text: str) -> Markup:
    """Set what stands between backticks as code."""
    parts = enumerate(re.split(r"`([^`\n]+)`", visible(text)))
    return Markup().join(Markup("<code>{}</code>").format(part) if odd % 2 else part for odd, part in parts)


def write_html(file: BinaryIO, report: Report, failures: Iterable[Failure]) -> None:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        finalize=_as_text,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "plural": plural,
        "prose": _prose,
        "picture": picture,
        "fields": msgspec.structs.asdict,
    }
    environment.globals |= {
        "glyphs": GLYPHS,
        "marks": {name: mark for mark, name in statuses.NAMES.items() if mark.isalpha()},
    }
    shown = _sample(report, failures)
    page = environment.get_template("page.j2").generate(
        report=report,
        facts=facts(report),
        used=[
            name for name, count in msgspec.structs.asdict(report.counts).items() if count or name == "passed"
        ],
        reasons=ordered_reasons(report),
        run_notes=run_notes(report),
        run_shrunk=RUN_SHRUNK,
        maps={
            suite: maps
            for suite in report.suites
            if (maps := heat_maps(report.counts_by_pair.get(suite, {}), SUITES[suite].description.axes))
        },
        tables={name: _table(name, rows) for name, rows in report.tables.items()},
        styles=_STYLES,
        shown=shown,
        shown_count=sum(len(entry.failures) for entry in shown),
        clusters_heading=heading(report),
        details=partial(details, report),
        absent={suite: absent_types(pairs) for suite, pairs in report.counts_by_pair.items()},
        known=sorted(report.known_failures, key=lambda entry: (not entry.stale, -entry.failing)),
        known_reasons=Counter(entry.reason for entry in report.known_failures).most_common(),
        most_entries=MOST_ENTRIES,
    )
    file.writelines(text.encode() for text in page)
