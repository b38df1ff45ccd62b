"""What changed between two reports."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from ...conformance.errors import InputError
from ...conformance.suite.outcome import Status
from .report import Failure, Machine, Report, Verdict
from .statuses import MARKS, SPARED, expand, group_of

_RAN = {mark for status, mark in MARKS.items() if status is not Status.UNSUPPORTED}
_HIDES_NOTHING = (_RAN | {SPARED}) - {MARKS[Status.KNOWN_FAILURE]}


class Change(NamedTuple):
    text: str
    regression: bool = False


def changes(old: Report, new: Report) -> Iterator[Change]:
    if old.revision != new.revision and old.backend.methods and new.backend.methods:
        raise InputError(
            f"cannot compare runs of different revisions, {old.revision} and {new.revision}: "
            "one ID may name different cases"
        )
    yield from _conditions(old, new)
    if old.backend.machines and new.backend.machines:
        yield from _machines(old.backend.machines, new.backend.machines)
    yield from (
        Change(f"new backend error: {error}", True) for error in new.errors if error not in old.errors
    )
    yield from _no_longer_run(old, new)
    yield from _failures(old, new)


def _conditions(old: Report, new: Report) -> Iterator[Change]:
    before, after = (
        {
            "verdict": run.verdict,
            "tilecert": run.tool_version,
            "vectors": f"{run.tier} of release {run.release}, seed {run.seed}, {run.vector_digest[:12]}",
            "suites": ", ".join(run.suites),
            "level": run.level,
            "arithmetic": run.arithmetic,
            "backend": f"{run.backend.name} ({run.backend.identity})",
            "backend options": " ".join(map("=".join, run.backend.options.items())) or "none",
            **msgspec.structs.asdict(run.filters),
            **msgspec.structs.asdict(run.counts),
        }
        for run in (old, new)
    )
    for name, value in after.items():
        if value != before[name]:
            yield Change(f"{name}: {before[name]} -> {value}", value is Verdict.FAILED)


def _machines(old: Sequence[Machine], new: Sequence[Machine]) -> Iterator[Change]:
    before, after = (" and ".join(sorted({machine.processor for machine in run})) for run in (old, new))
    if before != after:
        yield Change(f"processor: {before} -> {after}")
    had, has = ({feature for machine in run for feature in machine.features} for run in (old, new))
    for what, features in (("gained", has - had), ("lost", had - has)):
        if features:
            yield Change(f"processor features {what}: {' '.join(sorted(features))}")
    for name in sorted({name for machine in (*old, *new) for name in machine.variables}):
        before, after = (
            " and ".join(sorted({machine.variables.get(name, "unset") for machine in run}))
            for run in (old, new)
        )
        if before != after:
            yield Change(f"{name}: {before} -> {after}")


def _differ(one: Failure, other: Failure) -> bool:
    if one.fingerprint and other.fingerprint:
        return one.fingerprint != other.fingerprint
    return (one.kind, one.output) != (other.kind, other.output)


def _no_longer_run(old: Report, new: Report) -> Iterator[Change]:
    for group, text in old.statuses.items():
        before, after = (
            [mark in _RAN for mark in expand(packed)] for packed in (text, new.statuses.get(group, ""))
        )
        if len(before) == len(after):
            lost = sum(then and not now for then, now in zip(before, after, strict=True))
        else:  # the group has changed, so positions say nothing
            lost = sum(before) - sum(after)
        if lost > 0:
            yield Change(f"no longer run: {lost:,} of the cases of {group}", True)


def _failures(old: Report, new: Report) -> Iterator[Change]:
    before, after = ({failure.id: failure for failure in run.failures} for run in (old, new))
    for name, failure in after.items():
        if name not in before:
            yield Change(f"newly failing: {name}", True)
        elif _differ(failure, before[name]):
            yield Change(f"failing differently: {name}")
    # Only where nothing was left out or excused does the lack of a failure mean a pass.
    judged = {group for group, text in new.statuses.items() if set(expand(text)) <= _HIDES_NOTHING}
    for name in before:
        if name in after:
            continue
        if group_of(name, new.statuses) in judged:
            yield Change(f"fixed: {name}")
        else:
            yield Change(f"no longer reported (it may be filtered, unsupported or known): {name}")
