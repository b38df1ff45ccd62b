"""What changed between two reports."""

from collections.abc import Iterator

import msgspec

from .report import Report
from .statuses import FILTERED, NOT_RUN, expand


def _ran(report: Report, group: str) -> bool:
    return group in report.statuses and not {FILTERED, NOT_RUN} & set(report.statuses[group])


def _all_judged(report: Report, case_id: str) -> bool:
    """Tell whether the case's group ran with nothing left out or excused, so that no failure means a pass."""
    return any(
        case_id.startswith(f"{group}/") and _ran(report, group) and set(expand(text)) <= set("pfeon")
        for group, text in report.statuses.items()
    )


def conditions(old: Report, new: Report) -> Iterator[str]:
    """Say how the runs, their verdicts and their counts differ."""
    before, after = (
        {
            "verdict": its.verdict,
            "tilecert": its.tool_version,
            "vectors": f"{its.tier}, seed {its.seed}, {its.vector_digest[:12]}",
            "suites": ", ".join(its.suites),
            "level": its.level,
            "arithmetic": its.arithmetic,
            "backend": f"{its.backend.name} ({its.backend.identity})",
            **msgspec.structs.asdict(its.filters),
            **msgspec.structs.asdict(its.counts),
        }
        for its in (old, new)
    )
    return (f"{name}: {before[name]} -> {after[name]}" for name in before if before[name] != after[name])


def cases(old: Report, new: Report) -> Iterator[tuple[str, str]]:
    """Give what happened to each case that fails in either report."""
    before, after = ({failure.id: failure for failure in its.failures} for its in (old, new))
    for name, failure in after.items():
        if name not in before:
            yield "newly failing", name
        elif (failure.kind, failure.output) != (before[name].kind, before[name].output):
            yield "failing differently", name
    settled: dict[str, bool] = {}
    for name in before:
        if name not in after:
            key = "/".join(name.split("/")[:3])
            if key not in settled:
                settled[key] = _all_judged(new, name)
            yield (
                "fixed" if settled[key] else "no longer reported (it may be filtered, unsupported or known)",
                name,
            )
