"""What comes with tilecert: one stored set, and the digests of every set that it builds on demand.

The stored set is `core` in the default revision. Each other tier and revision has only a manifest, and
`releases` has those of earlier releases.
A group with deferred cases that is not in the stored set has its YAML file in `large`, under its digest, so
that its cases can be chosen without being built.
"""

from functools import cache
from importlib.resources import files
from pathlib import Path

from ..suite.edition import DEFAULT_REVISION
from ..suite.record import Tier
from .manifest import MANIFEST, GroupRecord, Manifest, make_manifest, read_manifest

LARGE, RELEASES = "large", "releases"


def bundled_folder() -> Path:
    return Path(str(files("tilecert.vectors")))


def manifest_name(tier: str, revision: str = DEFAULT_REVISION) -> str:
    if revision != DEFAULT_REVISION:
        return f"{revision}-{tier}-{MANIFEST}"
    return MANIFEST if tier == Tier.CORE else f"{tier}-{MANIFEST}"


def large_name(record: GroupRecord) -> str:
    return f"{LARGE}/{record.digest}.yaml"


def _completed(path: Path, default: Path) -> Manifest:
    """Another revision's manifest lists only the suites to which the revision matters."""
    manifest = read_manifest(path)
    if path == default:
        return manifest
    suites = read_manifest(default).suites | manifest.suites
    return make_manifest(manifest.tier, manifest.seed, manifest.revision, suites)


@cache
def bundled_manifest(tier: str, revision: str = DEFAULT_REVISION) -> Manifest:
    folder = bundled_folder()
    return _completed(folder / manifest_name(tier, revision), folder / manifest_name(tier))


@cache
def earlier_manifests(tier: str, revision: str) -> list[Manifest]:
    """They are named RELEASE-TIER.yaml, or RELEASE-REVISION-TIER.yaml."""
    part = "" if revision == DEFAULT_REVISION else f"-{revision}"
    defaults = sorted((bundled_folder() / RELEASES).glob(f"?-{tier}.yaml"))
    pairs = ((path.with_name(path.name.replace("-", f"{part}-")), path) for path in defaults)
    return [_completed(path, default) for path, default in pairs if path.exists()]
