"""The groups of a set that comes with tilecert as digests alone."""

import contextlib
import shutil
import tempfile
from pathlib import Path

from ..cache import cache_folder
from ..errors import InputError
from ..registry import suite_of
from ..suite.edition import Edition
from ..suite.record import Case, Tier
from .bundled import bundled_folder, bundled_manifest, large_name
from .groups import EncodedGroup, encode_group, read_group
from .manifest import GroupRecord


def listed_cases(group: str, record: GroupRecord, edition: Edition) -> list[Case]:
    """Give the group's deferred cases if `large` lists them, and else none."""
    large = bundled_folder() / large_name(record)
    return read_group(group, lambda _: large, record, edition) if large.exists() else []


def load_on_demand(group: str, record: GroupRecord, edition: Edition) -> list[Case]:
    """Read the group if some file has it, and else build it. Either way it must match its digest."""
    if bundled_manifest(Tier.CORE).groups.get(group) == record:
        return read_group(group, bundled_folder().joinpath, record, edition)
    if listed := listed_cases(group, record, edition):
        return listed
    cached = cache_folder("vectors") / record.digest
    with contextlib.suppress(InputError):
        return read_group(group, cached.joinpath, record, edition)
    cases: list[Case] = suite_of(group).generator.build(group, edition)
    encoded = encode_group(group, cases)
    if not record.same_cases(encoded.record):
        raise InputError(f"the generator's {group} does not match its committed digest")
    if group in bundled_manifest(Tier.CORE, edition.revision).groups:
        _keep(encoded, cached)
    return cases


def _keep(encoded: EncodedGroup, place: Path) -> None:
    # A cache that cannot be written, or that another worker fills first, costs only time.
    with contextlib.suppress(OSError):
        shutil.rmtree(place, ignore_errors=True)
        place.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=place.parent) as scratch:
            encoded.write(Path(scratch, "group"))
            Path(scratch, "group").rename(place)
