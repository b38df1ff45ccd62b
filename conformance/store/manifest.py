"""The manifest: what a set holds, where it came from, and the digests that pin it."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from ..errors import InputError
from ..registry import SUITES
from .documents import damaged, document_text, read_document

MANIFEST = "manifest.yaml"
FULL_DIGESTS = "full-manifest.yaml"
TierName = Literal["core", "full", "custom"]


class GroupRecord(Struct, frozen=True, forbid_unknown_fields=True):
    count: int
    digest: str
    arrays: bool
    """The group has an npz file beside its YAML file."""


class Coverage(Struct, frozen=True, forbid_unknown_fields=True):
    bins: int
    covered: int


class SuiteRecord(Struct, frozen=True, forbid_unknown_fields=True):
    revision: str
    count: int
    coverage: dict[str, Coverage]
    groups: dict[str, GroupRecord]


class Manifest(Struct, frozen=True, forbid_unknown_fields=True):
    tier: TierName
    seed: int
    count: int
    digest: str
    suites: dict[str, SuiteRecord]

    @property
    def groups(self) -> dict[str, GroupRecord]:
        return {name: record for suite in self.suites.values() for name, record in suite.groups.items()}

    @property
    def files(self) -> set[str]:
        groups = self.groups
        return {f"{name}.yaml" for name in groups} | {f"{name}.npz" for name in groups if groups[name].arrays}


def make_manifest(tier: TierName, seed: int, suites: Mapping[str, SuiteRecord]) -> Manifest:
    ordered = {name: suites[name] for name in SUITES if name in suites}
    lines = [f"{tier} {seed}"]
    for suite in ordered.values():
        lines += [suite.revision, *(f"{name} {its.count} {its.digest}" for name, its in suite.groups.items())]
    digest = hashlib.sha256("\n".join(lines).encode()).hexdigest()
    count = sum(record.count for suite in ordered.values() for record in suite.groups.values())
    return Manifest(tier, seed, count, digest, ordered)


def manifest_text(manifest: Manifest) -> str:
    return document_text("manifest", msgspec.to_builtins(manifest))


def read_manifest(path: Path) -> Manifest:
    try:
        manifest = msgspec.convert(read_document(path, "manifest"), Manifest)
    except msgspec.ValidationError as error:
        raise damaged(path, error) from None
    for name, suite in manifest.suites.items():
        if name not in SUITES:
            raise InputError(f"{path} holds the suite {name!r}, which this release lacks; upgrade tilecert")
        for group in suite.groups:
            # Names become paths, which must stay inside the set.
            if not re.fullmatch(rf"{name}(/\w[\w.-]*)+", group):
                raise damaged(path, f"{group!r} is no name for a group")
    if make_manifest(manifest.tier, manifest.seed, manifest.suites) != manifest:
        raise damaged(path, "its digest or count does not match the groups that it lists")
    return manifest
