"""A set of vectors to read, a group at a time."""

import difflib
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from ..errors import InputError
from ..registry import REVISIONS, SUITES, suite_of
from ..suite.edition import DEFAULT_REVISION, DEFAULT_SEED, RELEASE, Edition
from ..suite.record import Case, Tier
from ..userfile.names import choose
from .bundled import bundled_folder, bundled_manifest
from .groups import encode_group, read_group
from .manifest import MANIFEST, GroupRecord, Manifest, read_manifest
from .on_demand import load_on_demand
from .set_folder import SET


def generator_groups(suite: str, tier: str, edition: Edition) -> list[str]:
    """Name the suite's groups in that edition. An earlier release's are those of its manifest."""
    if edition.release == RELEASE:
        return SUITES[suite].generator.groups(Tier(tier))
    record = bundled_manifest(tier, edition.revision, edition.release).suites.get(suite)
    return list(record.groups) if record else []


@dataclass(frozen=True)
class VectorSet:
    manifest: Manifest
    folder: Path | None
    """None for a set whose groups are generated as they are needed."""

    @cached_property
    def groups(self) -> dict[str, GroupRecord]:
        return self.manifest.groups

    def edition(self, group: str) -> Edition:
        return self.manifest.edition(suite_of(group).name)

    def load(self, group: str) -> list[Case]:
        record, edition = self.groups[group], self.edition(group)
        if self.folder is None:
            return load_on_demand(group, record, edition)
        return read_group(group, partial(SET.locate, self.folder), record, edition)

    def has_all_groups(self, suite: str) -> bool:
        """Tell whether the set has the suite's groups, as the release that it names generated them."""
        record, edition = self.manifest.suites[suite], self.manifest.edition(suite)
        if self.manifest.tier == "custom" or record.revision != SUITES[suite].generator.specification(
            edition
        ):
            return False
        try:
            return list(record.groups) == generator_groups(suite, self.manifest.tier, edition)
        except InputError:  # a release that there never was, or one that is yet to come
            return False

    def is_generated(self, group: str) -> bool:
        """Tell whether the group is what the generator gives. Digests alone could have been rewritten."""
        record, edition = self.groups[group], self.edition(group)
        if not self.has_all_groups(suite_of(group).name):
            return False
        ours = bundled_manifest(self.manifest.tier, edition.revision, edition.release)
        if edition.seed == DEFAULT_SEED and record.same_cases(ours.groups.get(group)):
            return True
        return record.same_cases(encode_group(group, suite_of(group).generator.build(group, edition)).record)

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
    folder: Path | str | None = None,
    tier: str | None = None,
    revision: str | None = None,
    release: int | None = None,
) -> VectorSet:
    """Open the set in a folder or, with none, one that comes with tilecert."""
    tier = tier and choose(tier, Tier, "tier")
    if folder is None:
        chosen = tier or Tier.CORE, revision_name(revision), RELEASE if release is None else release
        stored = chosen == (Tier.CORE, DEFAULT_REVISION, RELEASE)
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
    for name, record in manifest.suites.items():
        if release is not None and record.release != release:
            raise InputError(f"{folder} holds the {name} suite of release {record.release}, not {release}")
    return VectorSet(manifest, folder)


def find_case(
    case_id: str,
    folder: Path | None,
    tier: str | None,
    revision: str | None = None,
    release: int | None = None,
) -> Case:
    """Look in the given set or, if none is named, in whichever bundled tier has the case's group."""
    chosen = open_set(folder, tier, revision, release)
    if not (folder or tier or chosen.group_of(case_id)):
        chosen = open_set(None, Tier.FULL, revision, release)
    return chosen.find(case_id)
