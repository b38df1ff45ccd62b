"""A set of vectors to read, a group at a time."""

import difflib
from dataclasses import dataclass
from functools import cache, cached_property, partial
from importlib.resources import files
from pathlib import Path

from ..errors import InputError
from ..names import choose
from ..registry import SUITES, suite_of
from ..suite import Case, Tier
from .groups import encode_group, read_group
from .manifest import FULL_DIGESTS, MANIFEST, GroupRecord, Manifest, read_manifest
from .replace import locate

DEFAULT_SEED = 0


def bundled_folder() -> Path:
    return Path(str(files("tilecert.vectors")))


@cache
def bundled_manifest(tier: str) -> Manifest:
    return read_manifest(bundled_folder() / (MANIFEST if tier == Tier.CORE else FULL_DIGESTS))


@dataclass(frozen=True)
class VectorSet:
    manifest: Manifest
    folder: Path | None
    """None for a set whose groups are generated as they are needed."""

    @cached_property
    def groups(self) -> dict[str, GroupRecord]:
        return self.manifest.groups

    def load(self, group: str) -> list[Case]:
        if self.folder is not None:
            return read_group(group, partial(locate, self.folder), self.groups[group])
        cases: list[Case] = suite_of(group).build(group, self.manifest.seed)
        if encode_group(group, cases).record != self.groups[group]:
            raise InputError(f"the generator's {group} does not match its digest in {FULL_DIGESTS}")
        return cases

    def has_all_groups(self, suite: str) -> bool:
        """Tell whether the set has the suite's groups and revision, as this release generates them."""
        if self.manifest.tier == "custom":
            return False
        record, ours = self.manifest.suites[suite], SUITES[suite]
        return (
            list(record.groups) == ours.groups(Tier(self.manifest.tier)) and record.revision == ours.revision
        )

    def is_generated(self, group: str) -> bool:
        """Tell whether the group is what the generator gives. Digests alone could have been rewritten."""
        manifest, record = self.manifest, self.groups[group]
        if not self.has_all_groups(suite_of(group).name):
            return False
        if manifest.seed == DEFAULT_SEED and bundled_manifest(manifest.tier).groups.get(group) == record:
            return True
        return encode_group(group, suite_of(group).build(group, manifest.seed)).record == record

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


def open_set(folder: Path | str | None = None, tier: str | None = None) -> VectorSet:
    """Open the set in a folder or, with none, the tier that comes with tilecert."""
    tier = tier and choose(tier, Tier, "tier")
    if folder is None:
        return VectorSet(bundled_manifest(tier or Tier.CORE), None if tier == Tier.FULL else bundled_folder())
    folder = Path(folder).absolute()
    manifest = read_manifest(locate(folder, MANIFEST))
    if tier and tier != manifest.tier:
        raise InputError(f"{folder} holds a {manifest.tier} set, not the {tier} tier")
    return VectorSet(manifest, folder)


def find_case(case_id: str, folder: Path | None, tier: str | None) -> Case:
    """Look in the given set or, if none is named, in whichever bundled tier has the case's group."""
    chosen = open_set(folder, tier)
    if not (folder or tier or chosen.group_of(case_id)):
        chosen = open_set(None, Tier.FULL)
    return chosen.find(case_id)
