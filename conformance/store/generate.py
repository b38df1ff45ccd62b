"""Generating sets."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ..errors import InputError
from ..registry import SUITES, suite_of
from ..suite.edition import DEFAULT_REVISION, RELEASE, Edition
from ..suite.record import Case, Tier
from .bundled import LARGE, RELEASES, large_name, manifest_name
from .documents import is_ours
from .groups import EncodedGroup, encode_group
from .manifest import (
    MANIFEST,
    Coverage,
    GroupRecord,
    Manifest,
    SuiteRecord,
    make_manifest,
    manifest_text,
)
from .parallel import Progress, each_group
from .set_folder import SET, commit, existing, refuse_foreign

_Keep = Callable[[EncodedGroup], GroupRecord]
"""Writes what is to be kept of a group."""


def _build(edition: Edition, keep: _Keep, group: str) -> tuple[GroupRecord, set[tuple[str, str]]]:
    suite = suite_of(group)
    cases = suite.generator.build(group, edition)
    return keep(encode_group(group, cases)), {
        pair for case in cases for pair in suite.generator.covered(case)
    }


def _suite_record(
    name: str, edition: Edition, groups: dict[str, GroupRecord], coverage: dict[str, Coverage]
) -> SuiteRecord:
    count = sum(record.count for record in groups.values())
    return SuiteRecord(SUITES[name].generator.specification(edition), RELEASE, count, coverage, groups)


@dataclass(frozen=True)
class Generation:
    """What to generate, and with how many processes."""

    suites: Sequence[str]
    """Empty: all."""
    tier: Tier
    edition: Edition
    jobs: int = 1
    progress: Progress = lambda _done, _total: None

    def groups(self) -> list[str]:
        """A suite that has no groups of its own, if it is named, gets those that the declaration adds."""
        groups: list[str] = []
        for name in self.suites or SUITES:
            suite = SUITES[name]
            own = suite.generator.groups(self.tier)
            groups += (
                own
                if own or not self.suites
                else suite.generator.added(self.tier, self.edition, suite.methods)
            )
        return groups

    def _manifest(self, groups: Sequence[str], keep: _Keep, old: Manifest | None) -> Manifest:
        """Suites of the old set that are not generated anew stay, if tier, seed and revision are the same."""
        records: dict[str, dict[str, GroupRecord]] = defaultdict(dict)
        covered: dict[tuple[str, str], set[str]] = defaultdict(set)
        work = partial(_build, self.edition, keep)
        for group, (record, pairs) in each_group(work, groups, self.jobs, self.progress):
            name = suite_of(group).name
            records[name][group] = record
            for row, bin_name in pairs:
                covered[name, row].add(bin_name)
        head = self.tier.value, self.edition.seed, self.edition.revision
        suites = (
            dict(old.suites) if old and self.suites and (old.tier, old.seed, old.revision) == head else {}
        )
        for name, built in records.items():
            rows = SUITES[name].generator.bins(self.tier, self.edition).items()
            coverage = {row: Coverage(len(bins), len(bins & covered[name, row])) for row, bins in rows}
            suites[name] = _suite_record(name, self.edition, built, coverage)
        return make_manifest(self.tier.value, self.edition.seed, self.edition.revision, suites)

    def write_set(self, folder: Path, with_deferred: bool = False) -> Manifest:
        groups = self.groups()
        with SET.staging(folder) as staged:
            refuse_foreign(folder, [MANIFEST, *(f"{group}.yaml" for group in groups)])
            keep = partial(EncodedGroup.write, folder=staged, with_deferred=with_deferred)
            manifest = self._manifest(groups, keep, existing(folder / MANIFEST))
            commit(staged, manifest)
        return manifest

    def write_digests(self, folder: Path) -> Manifest:
        """Write what tilecert ships of a set that it builds on demand. store/bundled.py describes that."""
        name = manifest_name(self.tier, self.edition.revision)
        if name == MANIFEST:
            raise InputError(
                "--digests-only goes with --tier full, or with another revision than the default"
            )
        default = self.edition.revision == DEFAULT_REVISION
        groups = [group for group in self.groups() if default or suite_of(group).generator.revisions]
        with SET.staging(folder) as staged:
            refuse_foreign(folder, [name])
            manifest = self._manifest(groups, partial(_keep_large, folder), existing(folder / name))
            (staged / name).write_bytes(manifest_text(manifest).encode())
            (staged / name).replace(folder / name)
            _drop_unused_large(folder)
        return manifest


def _keep_large(folder: Path, group: EncodedGroup) -> GroupRecord:
    if group.deferred and not group.arrays:
        (folder / LARGE).mkdir(exist_ok=True)
        (folder / large_name(group.record)).write_bytes(group.text.encode())
    return group.record


def _drop_unused_large(folder: Path) -> None:
    names = {
        path.name: {large_name(record) for record in manifest.groups.values()}
        for path in [*folder.glob(f"*{MANIFEST}"), *folder.glob(f"{RELEASES}/*.yaml")]
        if (manifest := existing(path))
    }
    stored = names.pop(MANIFEST, set())
    used = set().union(*names.values()) - stored
    for path in folder.glob(f"{LARGE}/*.yaml"):
        if f"{LARGE}/{path.name}" not in used and is_ours(path):
            path.unlink()


def generate_custom(folder: Path, cases: Mapping[str, Case], edition: Edition) -> Manifest:
    """Write a case file's cases, one to a group."""
    records: dict[str, dict[str, GroupRecord]] = defaultdict(dict)
    with SET.staging(folder) as staged:
        for group, case in cases.items():
            records[suite_of(group).name][group] = encode_group(group, [case]).write(
                staged, with_deferred=True
            )
        suites = {name: _suite_record(name, edition, groups, {}) for name, groups in records.items()}
        manifest = make_manifest("custom", edition.seed, edition.revision, suites)
        commit(staged, manifest)
    return manifest
