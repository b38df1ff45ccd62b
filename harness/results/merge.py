"""Joining the reports of a run's shards."""

from collections.abc import Sequence
from operator import attrgetter

import msgspec

from ...conformance.errors import InputError
from . import statuses
from .report import Conditions, Report
from .run_results import RunResults
from .selection import Shard

_MUST_AGREE = {
    "tool_version": "tilecert versions",
    "revision": "revisions",
    "release": "releases",
    "vector_digest": "vectors",
    "level": "levels",
    "arithmetic": "arithmetic",
    "backend.name": "backends",
    "backend.options": "backend options",
    "backend.identity": "backend identities",
    "backend.methods": "backend methods",
    "backend.support": "declared support",
    "backend.variables": "environment variables",
    "suites": "suites",
    "filters.keywords": "-k expressions",
    "repeat": "--repeat counts",
}


def refuse_mixed(one: Conditions, other: Conditions, same_shard: bool = False) -> None:
    for path, what in (_MUST_AGREE | ({"filters.shard": "shards"} if same_shard else {})).items():
        first, second = (
            msgspec.json.encode(attrgetter(path)(run), order="sorted").decode() for run in (one, other)
        )
        if first != second:
            raise InputError(f"the runs have different {what}: {first} and {second}")


def merge(reports: Sequence[tuple[str, Report]]) -> RunResults:
    """Join reports, each with its file's name, that are exactly the shards of one run."""
    (first_name, first), shards = reports[0], dict[int, str]()
    count = Shard.parse(first.filters.shard).count
    known = {entry.id: entry for entry in first.known_failures}
    for name, report in reports:
        shard = Shard.parse(report.filters.shard)
        try:
            if not report.backend.methods:
                raise InputError(f"the backend never started in {name}")
            refuse_mixed(first, report)
            if shard.count != count:
                raise InputError(f"one is a shard of {count} and the other of {shard.count}")
            if {entry.id for entry in report.known_failures} != known.keys():
                raise InputError("the runs have different known failures")
        except InputError as error:
            raise InputError(f"cannot merge {first_name} and {name}: {error}") from None
        if shard.index in shards:
            raise InputError(f"shard {shard.index}/{count} is repeated: {shards[shard.index]} and {name}")
        shards[shard.index] = name
    if missing := [f"{index}/{count}" for index in range(1, count + 1) if index not in shards]:
        raise InputError(f"missing shard {', '.join(missing)}")

    conditions = Conditions(**{field: getattr(first, field) for field in Conditions.__struct_fields__})
    conditions.filters = msgspec.structs.replace(first.filters, shard=None)
    results = RunResults(
        conditions, {group: len(statuses.expand(text)) for group, text in first.statuses.items()}, known
    )
    for _, report in reports:
        results.absorb(report)
        results.errors += [error for error in report.errors if error not in report.stops]
        results.stops += report.stops
    for group in results.groups:
        columns = zip(*(statuses.expand(report.statuses[group]) for _, report in reports), strict=True)
        results.mark(group, 0, "".join(map(_joined, columns)))
    return results


def _joined(marks: tuple[str, ...]) -> str:
    """What its own shard says of a case. The others filtered it out, or stopped before it."""
    return min(marks, key=lambda mark: (mark == statuses.FILTERED, mark == statuses.NOT_RUN))
