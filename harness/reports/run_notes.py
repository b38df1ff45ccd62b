"""The verdict's lines, and what a reader must know beside it: sizes, spared cases and unsteady failures."""

from collections.abc import Iterator

from ...conformance.suite.edition import DEFAULT_REVISION, RELEASE
from ..results.report import Behaviour, Report, Retry
from ..results.sizes import SMALL
from ..text import plural

_NAMED_SUITES = 3


def _only_small(report: Report) -> list[str]:
    """Name the suites that ran only small products, though the whole suite may have large ones."""
    whole = report.generated and report.release == RELEASE
    return [
        suite
        for suite, sizes in report.sizes.items()
        if sizes.products
        and not sizes.large
        and (not whole or (counts := report.counts_by_suite[suite]).filtered or counts.unsupported)
    ]


def verdict_lines(report: Report) -> list[str]:
    """The verdict with what it covers, and under it the reasons."""
    suites = (
        ", ".join(report.suites) if len(report.suites) <= _NAMED_SUITES else f"{len(report.suites)} suites"
    )
    scope = [suites, f"{report.tier} tier", report.level.value]
    if report.arithmetic != "pto":
        scope.append(report.arithmetic)
    if report.revision != DEFAULT_REVISION:
        scope.append(f"revision {report.revision}")
    if report.release != RELEASE:
        scope.append(f"release {report.release}")
    return [f"{report.verdict} ({'; '.join(scope)})", *(f"  {reason}" for reason in ordered_reasons(report))]


def ordered_reasons(report: Report) -> list[str]:
    """Cases that were never asked are the most by far, and tell the least."""
    return sorted(report.reasons, key=lambda reason: reason.endswith((" unsupported", " filtered out")))


def _retry_note(retry: Retry) -> str:
    if retry.behaviour is Behaviour.NOT_REPRODUCED:
        what = (
            f"passes alone, {plural(retry.tries, 'time')}, and in its group. Suspect a rare race, or state "
            "left by another group. This command repeats the run, and may not fail"
        )
    elif retry.behaviour is Behaviour.PASSES_ALONE:
        cause = "when it is run again" if retry.failed else "after other cases"
        what = f"passes alone in a fresh backend, but fails {cause}. Suspect state left by an earlier call"
    elif retry.failed == retry.tries:
        what = "varies: it always fails, but not in the same way. Suspect a race or uninitialised memory"
    else:
        what = f"varies: alone, it failed {retry.failed:,} of {retry.tries:,} times. Suspect a race"
    return f"{retry.id} {what}:\n  {retry.rerun}"


def _size_limits(report: Report) -> Iterator[str]:
    for suite, sizes in report.sizes.items():
        limits = [
            f"max_{name}: {answered}"
            for name, answered, refused in zip("mnk", sizes.highest, sizes.highest_refused, strict=True)
            if refused > answered > 0
        ]
        if limits:
            yield (
                f"In {suite}, the backend refused cases larger than any that it answered. If size is why, "
                f"declare max_m, max_n and max_k in its support; this run suggests {', '.join(limits)}"
            )


def run_notes(report: Report) -> list[str]:
    notes = [
        f"Warning: in {suite}, only small products ran: none has M, N and K all above {SMALL}, "
        "so blocking, packing and their edges are untested"
        for suite in _only_small(report)
    ]
    if spared := report.counts.not_loadable:
        notes.append(
            f"Not sent: {plural(spared, 'case')} with a tile that no program can load, "
            "since the backend declares loads_tiles"
        )
    notes += _size_limits(report)
    return notes + [_retry_note(retry) for retry in report.retries if retry.behaviour is not Behaviour.STEADY]
