"""From what a run showed to its verdict, its report and its exit code."""

from typing import Any

import msgspec

from ...conformance.registry import SUITES
from . import statuses
from .giving_up import GIVING_UP
from .known import is_stale
from .report import FORMAT, Counts, Report, Verdict
from .run_results import RunResults, count_marks
from .sizes import ProductSizes


def _sorted(table: dict[str, Any]) -> dict[str, Any]:
    """Order keys at every depth, so that a report does not depend on which worker finished first."""
    return {key: _sorted(value) if isinstance(value, dict) else value for key, value in sorted(table.items())}


def _cases(count: int, what: str) -> list[str]:
    return [f"{count:,} {'case' if count == 1 else 'cases'} {what}"] if count else []


def conclude(results: RunResults) -> Report:
    """Give the report, as yet without its failures and diagnoses."""
    conditions = results.conditions
    marks = {group: results.marks(group) for group in results.groups}
    by_suite = {
        suite: count_marks(text for group, text in marks.items() if group.startswith(f"{suite}/"))
        for suite in conditions.suites
    }
    counts = Counts(*map(sum, zip(*map(msgspec.structs.astuple, by_suite.values()), strict=True)))
    unjudged = {group: not statuses.JUDGED.issuperset(text) for group, text in marks.items()}
    for entry in results.known.values():
        entry.stale = is_stale(entry, conditions, unjudged)
    stale = sum(entry.stale for entry in results.known.values())

    against = _cases(counts.failed, "failed") + _cases(counts.error, "broke the backend")
    given_up = [stop for stop in results.stops if stop.startswith(GIVING_UP)]
    if given_up:
        against.append("the backend broke so often that cases were given up")
    if results.errors or len(results.stops) > len(given_up):
        against.append("the backend broke outside any case")
    if stale:
        against.append(f"{stale:,} of the known-failure entries no longer fail")
    backend = conditions.backend
    short = [
        *_cases(counts.not_run, "not run: the run is unfinished"),
        *_cases(counts.unsupported, "unsupported"),
        *_cases(counts.filtered, "filtered out"),
        *_cases(counts.known_failure, "known to fail"),
    ]
    if not counts.passed:
        short.append("no case passed")
    if not results.generated:
        short.append("the vectors are not an unmodified generated set")
    methods = frozenset(backend.methods)
    short += filter(None, (SUITES[name].incomplete(methods) for name in conditions.suites))
    for what, count in sorted((results.fallbacks | results.unseen).items()):
        short += _cases(count, what)
    if not (against or counts.not_run or counts.filtered):
        for name in conditions.suites:
            short += SUITES[name].judge.unjudged(backend.support, results.tables)
    short += backend.support.departures()
    left_out = {
        what: count
        for name in conditions.suites
        for what, count in SUITES[name].generator.left_out(backend.support).items()
    }
    return Report(
        **msgspec.structs.asdict(conditions),
        format=FORMAT,
        verdict=Verdict.FAILED if against else Verdict.PARTIAL if short else Verdict.CERTIFIED,
        reasons=against + short,
        finished=not counts.not_run and bool(backend.methods),
        generated=results.generated,
        counts=counts,
        counts_by_suite=by_suite,
        counts_by_pair=_sorted(results.pairs),
        not_exercised=_sorted(results.not_exercised | left_out),
        unsupported=_sorted(results.unsupported),
        tables={name: dict(sorted(rows.items())) for name, rows in sorted(results.tables.items())},
        sizes={
            suite: results.sizes[suite]
            for suite in conditions.suites
            if results.sizes[suite] != ProductSizes()
        },
        fallbacks=_sorted(results.fallbacks),
        unseen=_sorted(results.unseen),
        errors=list(dict.fromkeys(results.stops + results.errors)),
        stops=list(dict.fromkeys(results.stops)),
        retries=results.retries,
        known_failures=list(results.known.values()),
        failure_groups=sorted(
            results.failure_groups.values(), key=lambda group: (-group.count, group.suite, group.kind)
        ),
        diagnoses=[],
        diagnosis_note="",
        statuses={group: statuses.compress(text) for group, text in marks.items()},
        failures=[],
    )


def exit_code(report: Report, require_complete: bool) -> int:
    if report.verdict is Verdict.FAILED or not report.finished:
        return 1
    if not report.counts.passed:
        return 2
    return int(require_complete and report.verdict is Verdict.PARTIAL)


def why_nothing_passed(report: Report) -> str:
    counts = report.counts
    if counts.known_failure or counts.open or counts.unjudged:
        return "no case passed"
    if counts.unsupported or counts.not_loadable:
        return "the backend supports no selected case"
    return "no case was selected"
