"""A set of vectors to read, a group at a time."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from importlib.metadata import version
from pathlib import Path

import msgspec

from ..errors import InputError
from ..registry import METHODS, REVISIONS, SUITES, suite_of
from ..suite.deferred import digest
from ..suite.edition import DEFAULT_REVISION, DEFAULT_SEED, RELEASE
from ..suite.record import Case, Tier
from ..suite.support import UNLIMITED, Support
from ..userfile.names import choose
from .bundled import bundled_folder, bundled_manifest, earlier_manifests
from .groups import read_group
from .manifest import MANIFEST, GroupRecord, Manifest, SuiteRecord, make_manifest, read_manifest
from .on_demand import listed_cases, load_on_demand
from .reconcile import reconciled
from .set_folder import SET


@dataclass(frozen=True)
class VectorSet:
    manifest: Manifest
    folder: Path | None
    """None for a set whose groups are generated as they are needed."""
    known_ids: frozenset[str] | None = None
    """For an earlier release's set with no folder: IDs that tell its cases from those added since."""
    support: Support = UNLIMITED
    added: frozenset[str] = frozenset()
    """The groups that this declaration adds. They are built as they are needed, and never stored."""

    @cached_property
    def groups(self) -> dict[str, GroupRecord]:
        return self.manifest.groups

    def extended(self, support: Support, methods: Iterable[str], suites: Iterable[str]) -> "VectorSet":
        """Add the groups that a declaration asks of these suites.

        A set whose groups are not today's was stored to pin its cases, and gets none.
        """
        manifest, records = self.manifest, dict(self.manifest.suites)
        if manifest.tier == "custom" or self.added:
            return self
        tier, edition = Tier(manifest.tier), replace(manifest.edition, support=support)
        if any(list(each.groups) != SUITES[name].generator.groups(tier) for name, each in records.items()):
            return self
        origin = msgspec.json.encode([version("tilecert"), manifest.seed, manifest.revision, support])
        for name in suites:
            generator = SUITES[name].generator
            if name not in records and generator.groups(tier):
                continue
            counts = generator.added(tier, edition, frozenset(methods))
            groups = {
                group: GroupRecord(count, digest(origin, group.encode()), False)
                for group, count in counts.items()
            }
            if groups:
                own = records.get(name) or SuiteRecord(generator.specification(edition), RELEASE, 0, {}, {})
                records[name] = msgspec.structs.replace(
                    own, count=own.count + sum(counts.values()), groups=own.groups | groups
                )
        whole = make_manifest(manifest.tier, manifest.seed, manifest.revision, records)
        return replace(
            self, manifest=whole, support=support, added=frozenset(whole.groups.keys() - self.groups.keys())
        )

    def read(self, group: str) -> list[Case]:
        """Give the cases as they were written."""
        if group in self.added:
            return suite_of(group).generator.build(
                group, replace(self.manifest.edition, support=self.support)
            )
        record, edition = self.groups[group], self.manifest.edition
        if self.folder is None:
            return load_on_demand(group, record, edition)
        return read_group(group, partial(SET.locate, self.folder), record, edition)

    def load(self, group: str) -> list[Case]:
        """Give the cases under today's rules."""
        written_today = self.manifest.suites[suite_of(group).name].release == RELEASE
        return self.read(group) if written_today else self.load_checked(group)[0]

    def load_checked(self, group: str) -> tuple[list[Case], bool]:
        """Load the cases, and tell whether they are the generator's. Digests alone can be rewritten."""
        manifest, record, suite = self.manifest, self.groups[group], suite_of(group)
        if manifest.tier == "custom" or group not in suite.generator.groups(Tier(manifest.tier)):
            return self.read(group), group in self.added
        bundled = bundled_manifest(manifest.tier, manifest.revision).groups.get(group)
        if manifest.seed != DEFAULT_SEED or bundled is None:
            fresh = suite.generator.build(group, manifest.edition)
        elif record.same_cases(bundled):
            return self.read(group), True
        else:
            fresh = load_on_demand(group, bundled, manifest.edition)
        earlier = [each.groups[group] for each in self._earlier if group in each.groups]
        released = {case.id for each in earlier for case in listed_cases(group, each, manifest.edition)}
        if self.folder is None and not listed_cases(group, record, manifest.edition):
            return self._without_additions(group, fresh), True
        cases, generated = reconciled(self.read(group), fresh, record.arrays, released)
        return cases, generated and (len(cases) == len(fresh) or self._was_shipped(suite.name))

    def _without_additions(self, group: str, fresh: list[Case]) -> list[Case]:
        surplus = len(fresh) - self.groups[group].count
        if surplus and self.known_ids is None:
            raise InputError(f"{group} has grown since that release; give the run's set with --vectors")
        added = [case.id for case in fresh if case.id not in (self.known_ids or ())][::-1][:surplus]
        return [case for case in fresh if case.id not in added]

    @property
    def _earlier(self) -> list[Manifest]:
        return earlier_manifests(self.manifest.tier, self.manifest.revision)

    def _was_shipped(self, suite: str) -> bool:
        """A set may not pass for a later release's than it is."""
        record = self.manifest.suites[suite]
        shipped = (manifest.suites[suite] for manifest in self._earlier if suite in manifest.suites)
        return any(record.release <= each.release and record.counts == each.counts for each in shipped)

    def has_all_groups(self, suite: str) -> bool:
        """Tell whether the set has the suite's groups of today, or of an earlier release."""
        record, generator, tier = self.manifest.suites[suite], SUITES[suite].generator, self.manifest.tier
        if tier == "custom" or record.revision != generator.specification(self.manifest.edition):
            return False
        own = [group for group in record.groups if group not in self.added]
        return own == generator.groups(Tier(tier)) or self._was_shipped(suite)

    def group_of(self, case_id: str) -> str | None:
        typed = f"{case_id.lower()}/"
        return max(
            (name for name in self.groups if typed.startswith(f"{name.lower()}/")), key=len, default=None
        )

    def find(self, case_id: str) -> Case:
        """The case with this ID, in any letter case."""
        group = self.group_of(case_id.strip())
        if group is None:
            nearest = difflib.get_close_matches(case_id, self.groups, n=1, cutoff=0)
            raise InputError(f"no case has the ID {case_id!r}; the nearest group is {nearest[0]}")
        cases = {case.id: case for case in self.load(group)}
        if case_id.strip() not in cases:
            nearest = difflib.get_close_matches(
                case_id.lower(), [name.lower() for name in cases], n=1, cutoff=0
            )
            case_id = choose(case_id, [name for name in cases if name.lower() in nearest], "case")
        return cases[case_id.strip()]


def revision_name(typed: str | None) -> str:
    return choose(typed, REVISIONS, "revision") if typed else DEFAULT_REVISION


def open_set(
    folder: Path | str | None = None, tier: str | None = None, revision: str | None = None
) -> VectorSet:
    """Open the set in a folder or, with none, one that comes with tilecert."""
    tier = tier and choose(tier, Tier, "tier")
    if folder is None:
        chosen = tier or Tier.CORE, revision_name(revision)
        stored = chosen == (Tier.CORE, DEFAULT_REVISION)
        return VectorSet(bundled_manifest(*chosen), bundled_folder() if stored else None)
    folder = Path(folder).absolute()
    if folder.is_file():
        raise InputError(
            f"{folder} is a file, and --vectors takes a folder; "
            "`tilecert generate --cases FILE -o DIR` makes one from a case file"
        )
    manifest = read_manifest(SET.locate(folder, MANIFEST))
    if tier and tier != manifest.tier:
        raise InputError(f"{folder} holds a {manifest.tier} set, not the {tier} tier")
    if revision and revision_name(revision) != manifest.revision:
        raise InputError(f"{folder} holds vectors of revision {manifest.revision}, not {revision}")
    return VectorSet(manifest, folder)


def shipped_set(tier: str, revision: str, digest: str, known_ids: frozenset[str] | None = None) -> VectorSet:
    """Open the set with this digest that came with some release; today's if there is none."""
    today = open_set(None, tier, revision)
    earlier = () if today.manifest.digest == digest else earlier_manifests(tier, revision)
    return next((VectorSet(each, None, known_ids) for each in earlier if each.digest == digest), today)


def find_case(
    case_id: str,
    folder: Path | None,
    tier: str | None,
    revision: str | None = None,
    support: Support | None = None,
) -> Case:
    """Look in the given set or, if none is named, in whichever bundled tier has the case's group.

    Failing that, look among the cases that the declaration adds, or one that the ID itself suggests.
    """
    chosen = open_set(folder, tier, revision)
    if not (folder or tier or chosen.group_of(case_id)):
        chosen = open_set(None, Tier.FULL, revision)
    name, slash, _ = case_id.strip().lower().partition("/")
    if slash and name in SUITES and not chosen.group_of(case_id):
        chosen = chosen.extended(
            support or SUITES[name].generator.declaration_for(case_id.strip()), METHODS, [name]
        )
    return chosen.find(case_id)
