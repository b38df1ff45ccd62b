"""The manifest: what a set holds, where it came from, and the digests that pin it."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from ..errors import InputError
from ..registry import REVISIONS, SUITES
from ..suite.edition import DEFAULT_REVISION, Edition
from .documents import NewerFormat, damaged, document_text, read_document

MANIFEST = "manifest.yaml"
_VERSION = 2
TierName = Literal["core", "full", "custom"]


class GroupRecord(Struct, frozen=True, forbid_unknown_fields=True):
    count: int
    digest: str
    arrays: bool
    """The group has an npz file beside its YAML file."""

    def same_cases(self, other: "GroupRecord | None") -> bool:
        return other is not None and (self.count, self.digest) == (other.count, other.digest)


class Coverage(Struct, frozen=True, forbid_unknown_fields=True):
    bins: int
    covered: int


class SuiteRecord(Struct, frozen=True, forbid_unknown_fields=True):
    revision: str
    """The specification, in words."""
    release: int
    count: int
    coverage: dict[str, Coverage]
    groups: dict[str, GroupRecord]

    @property
    def counts(self) -> list[tuple[str, int]]:
        return [(name, group.count) for name, group in self.groups.items()]


class Manifest(Struct, frozen=True, forbid_unknown_fields=True):
    tier: TierName
    seed: int
    revision: str
    count: int
    digest: str
    suites: dict[str, SuiteRecord]

    @property
    def edition(self) -> Edition:
        return Edition(self.seed, self.revision)

    @property
    def groups(self) -> dict[str, GroupRecord]:
        return {name: record for suite in self.suites.values() for name, record in suite.groups.items()}

    @property
    def files(self) -> set[str]:
        groups = self.groups
        return {f"{name}.yaml" for name in groups} | {f"{name}.npz" for name in groups if groups[name].arrays}


def make_manifest(tier: TierName, seed: int, revision: str, suites: Mapping[str, SuiteRecord]) -> Manifest:
    ordered = {name: suites[name] for name in SUITES if name in suites}
    lines = [f"{tier} {seed}"]
    for suite in ordered.values():
        lines += [
            suite.revision,
            *(f"{name} {group.count} {group.digest}" for name, group in suite.groups.items()),
        ]
    digest = hashlib.sha256("\n".join(lines).encode()).hexdigest()
    count = sum(record.count for suite in ordered.values() for record in suite.groups.values())
    return Manifest(tier, seed, revision, count, digest, ordered)


def manifest_text(manifest: Manifest) -> str:
    return document_text("manifest", _VERSION, msgspec.to_builtins(manifest))


def _from_version_1(content: dict[str, Any]) -> dict[str, Any]:
    """Only the first release wrote version 1, and it had one revision."""
    suites = {name: record | {"release": 1} for name, record in content["suites"].items()}
    return content | {"revision": DEFAULT_REVISION, "suites": suites}


def read_manifest(path: Path) -> Manifest:
    version, content = read_document(path, "manifest", (1, _VERSION))
    try:
        manifest = msgspec.convert(_from_version_1(content) if version == 1 else content, Manifest)
    except (msgspec.ValidationError, LookupError, TypeError, AttributeError) as error:
        raise damaged(path, error) from None
    if manifest.revision not in REVISIONS:
        raise NewerFormat(f"{path} is of revision {manifest.revision!r}, which this release lacks")
    for name, suite in manifest.suites.items():
        if name not in SUITES:
            raise InputError(f"{path} holds the suite {name!r}, which this release lacks; upgrade tilecert")
        for group in suite.groups:
            # Names become paths, which must stay inside the set.
            if not re.fullmatch(rf"{name}(/\w[\w.-]*)+", group):
                raise damaged(path, f"{group!r} is no name for a group")
    if make_manifest(manifest.tier, manifest.seed, manifest.revision, manifest.suites) != manifest:
        raise damaged(path, "its digest or count does not match the groups that it lists")
    return manifest
