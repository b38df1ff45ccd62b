"""The sum of a run's findings. Failures wait in a temporary file, so memory does not grow with them."""

import os
import shlex
import tempfile
import weakref
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

import msgspec

from . import statuses
from .findings import Findings, add_reason, add_to
from .report import (
    BackendRecord,
    Behaviour,
    Conditions,
    Counts,
    Experiment,
    Failure,
    FailureGroup,
    KnownEntry,
    Report,
    Retry,
)
from .sizes import ProductSizes

_FAILURES = msgspec.json.Decoder(list[Failure])


def _add_nested(total: dict[str, Any], more: Mapping[str, Any]) -> None:
    for key, value in more.items():
        if isinstance(value, int):
            add_to(total, key, value)
        else:
            _add_nested(total.setdefault(key, {}), value)


def count_marks(texts: Iterable[str]) -> Counts:
    return Counts(**{statuses.NAMES[mark]: count for mark, count in Counter("".join(texts)).items()})


def rerun_command(rerun: str, case_id: str, repeat: int = 1) -> str:
    command = f"{rerun} {shlex.quote(case_id)}"
    return command if repeat == 1 else f"{command} --repeat {repeat}"


def rerun_of(case_id: str, rerun: str, repeat: int, retries: Sequence[Retry]) -> str:
    """Give the command for a failure. One that was not retried gets as many tries as any other needed."""
    for retry in retries:
        if retry.id == case_id and retry.behaviour is not Behaviour.STEADY:
            return retry.rerun
    return rerun_command(rerun, case_id, max([repeat, *(retry.repeat for retry in retries)]))


class RunResults:
    def __init__(
        self, conditions: Conditions, sizes: Mapping[str, int], known: Mapping[str, KnownEntry]
    ) -> None:
        """`sizes` has the number of cases of each group of the run's suites, in order."""
        self.conditions = conditions
        self._letters = {group: bytearray(statuses.NOT_RUN.encode() * size) for group, size in sizes.items()}
        self.generated = conditions.tier != "custom"
        self.pairs: dict[str, dict[str, dict[str, dict[str, int]]]] = {}
        self.tables: dict[str, dict[str, dict[str, int]]] = {}
        self.not_exercised: dict[str, int] = {}
        self.unsupported: dict[str, int] = {}
        self.sizes: dict[str, ProductSizes] = defaultdict(ProductSizes)
        self.fallbacks: dict[str, int] = {}
        self.unseen: dict[str, int] = {}
        self.errors: list[str] = []
        self.stops: list[str] = []
        """The errors that left cases unrun."""
        self.retries: list[Retry] = []
        self.experiments: list[Experiment] = []
        self.known = {
            name: KnownEntry(id=name, reason=entry.reason, fingerprint=entry.fingerprint)
            for name, entry in known.items()
        }
        self.cluster_of: Callable[[Failure], int] = lambda _: 0
        self.retried_examples: dict[int, Retry] = {}
        """By the number of its cluster."""
        self.failure_groups: dict[tuple[str, str], FailureGroup] = {}
        self._spool = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._spool.close)
        self._spooled: dict[str, list[tuple[int, int]]] = defaultdict(list)

    @property
    def groups(self) -> list[str]:
        return list(self._letters)

    def marks(self, group: str) -> str:
        return self._letters[group].decode()

    def mark(self, group: str, start: int, marks: str) -> None:
        self._letters[group][start : start + len(marks)] = marks.encode()

    def restore(self, group: str, compressed: str) -> None:
        self.mark(group, 0, statuses.expand(compressed))

    def add(self, findings: Findings) -> None:
        suite = findings.group.partition("/")[0]
        self.mark(findings.group, findings.start, findings.marks)
        self.generated &= findings.generated
        _add_nested(self.pairs, {suite: findings.pairs})
        self._add_totals(findings)
        self.sizes[suite].add(findings.sizes)
        for name, count in findings.known_failing.items():
            self.known[name].failing += count
        for name, count in findings.known_passing.items():
            self.known[name].passing += count
        for kind, count in Counter(failure.kind for failure in findings.failures).items():
            self._add_group(
                FailureGroup(suite=suite, kind=kind, count=count, traits=sorted(findings.traits[kind]))
            )
        self._keep(findings.group, findings.failures)

    def absorb(self, report: Report) -> None:
        """Add a report on other cases of the same run: a shard, or what an interrupted run finished."""
        for group, text in report.statuses.items():
            self.restore(group, text)
        self.generated &= report.generated
        _add_nested(self.pairs, report.counts_by_pair)
        self._add_totals(report)
        for suite, sizes in report.sizes.items():
            self.sizes[suite].add(sizes)
        self.retries += report.retries
        self.add_machines(report.backend)
        self.experiments += report.experiments
        for entry in report.known_failures:
            self.known[entry.id].failing += entry.failing
            self.known[entry.id].passing += entry.passing
        for failure_group in report.failure_groups:
            self._add_group(failure_group)
        by_group: dict[str, list[Failure]] = defaultdict(list)
        for failure in report.failures:
            by_group[self.group_of(failure.id)].append(failure)
        for group, failures in by_group.items():
            self._keep(group, failures)

    def add_machines(self, record: BackendRecord) -> None:
        ours = self.conditions.backend
        more = (machine for machine in record.machines if machine not in ours.machines)
        self.conditions.backend = msgspec.structs.replace(ours, machines=(*ours.machines, *more))

    def group_of(self, case_id: str) -> str:
        return statuses.group_of(case_id, self._letters)

    def failures(self, groups: Iterable[str] | None = None) -> Iterator[Failure]:
        """Give the failures in the set's order of groups, and by ID within each."""
        self._spool.flush()
        for group in self._letters if groups is None else groups:
            chunks = (os.pread(self._spool.fileno(), size, at) for at, size in self._spooled.get(group, ()))
            for failure in sorted(
                (one for chunk in chunks for one in _FAILURES.decode(chunk)), key=lambda f: f.id
            ):
                cluster = self.cluster_of(failure)
                yield msgspec.structs.replace(failure, rerun=self._rerun(failure, cluster), cluster=cluster)

    def _rerun(self, failure: Failure, cluster: int) -> str:
        """A failure that was not retried is taken to need what its cluster's example needed."""
        start, example = self.conditions.rerun, self.retried_examples.get(cluster)
        if all(retry.id != failure.id for retry in self.retries):
            if example and not example.failed:
                theirs, ours = (f"{self.group_of(name)}/" for name in (example.id, failure.id))
                return start + example.rerun.removeprefix(start).replace(theirs, ours, 1)
            if failure.rerun and failure.id not in failure.rerun:
                return failure.rerun  # a shard found that it needs other cases
        return rerun_of(failure.id, start, self.conditions.repeat, self.retries)

    def _add_totals(self, more: Findings | Report) -> None:
        _add_nested(self.tables, more.tables)
        _add_nested(self.not_exercised, more.not_exercised)
        _add_nested(self.fallbacks, more.fallbacks)
        _add_nested(self.unseen, more.unseen)
        for reason, count in more.unsupported.items():
            add_reason(self.unsupported, reason, count)

    def _add_group(self, more: FailureGroup) -> None:
        empty = FailureGroup(suite=more.suite, kind=more.kind, count=0, traits=more.traits)
        group = self.failure_groups.setdefault((more.suite, more.kind), empty)
        group.count += more.count
        group.traits = sorted(set(group.traits) & set(more.traits))

    def _keep(self, group: str, failures: list[Failure]) -> None:
        if failures:
            data = msgspec.json.encode(failures)
            self._spooled[group].append((self._spool.tell(), len(data)))
            self._spool.write(data)
