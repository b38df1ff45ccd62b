"""What comes with tilecert: one stored set, and the digests of every set that it builds on demand.

The stored set is `core` in the default revision. Each other tier, revision and release has only a manifest.
A group with deferred cases that is not in the stored set has its YAML file in `large`, under its digest, so
that its cases can be chosen without being built.
"""

from functools import cache
from importlib.resources import files
from pathlib import Path

from ..errors import InputError
from ..suite.edition import DEFAULT_REVISION, RELEASE
from ..suite.record import Tier
from .manifest import MANIFEST, GroupRecord, Manifest, make_manifest, read_manifest

LARGE = "large"


def bundled_folder() -> Path:
    return Path(str(files("tilecert.vectors")))


def manifest_name(tier: str, revision: str = DEFAULT_REVISION, release: int = RELEASE) -> str:
    if (tier, revision, release) == (Tier.CORE, DEFAULT_REVISION, RELEASE):
        return MANIFEST
    parts = [] if release == RELEASE else [f"release-{release}"]
    if revision != DEFAULT_REVISION:
        parts.append(revision)
    return "-".join([*parts, tier, MANIFEST])


def large_name(record: GroupRecord) -> str:
    return f"{LARGE}/{record.digest}.yaml"


@cache
def bundled_manifest(tier: str, revision: str = DEFAULT_REVISION, release: int = RELEASE) -> Manifest:
    path = bundled_folder() / manifest_name(tier, revision, release)
    if not 1 <= release <= RELEASE:
        raise InputError(f"--release takes a number from 1 to {RELEASE}, not {release}")
    if release < RELEASE and not path.exists():
        raise InputError(f"release {release} has no vectors for revision {revision}")
    manifest = read_manifest(path)
    if revision == DEFAULT_REVISION:
        return manifest
    # Another revision's manifest lists only the suites to which the revision matters.
    suites = bundled_manifest(tier, DEFAULT_REVISION, release).suites | manifest.suites
    return make_manifest(manifest.tier, manifest.seed, revision, suites)
