"""Which cases two sets do not share, or a set and the generator."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from ..errors import InputError
from ..registry import SUITES, suite_of
from ..suite import Case, Tier
from .generate import Progress, each_group
from .groups import encode_group, read_group
from .replace import locate
from .vectorset import VectorSet

Change = tuple[str, str]
"""What happened, such as "added", and to what."""


def _changes(old: Sequence[Case], new: Sequence[Case]) -> Iterator[Change]:
    before, after = {case.id: case for case in old}, {case.id: case for case in new}
    yield from (("removed", name) for name in before if name not in after)
    for name, case in after.items():
        if before.get(name) != case:
            yield "changed" if name in before else "added", name


def between(old: VectorSet, new: VectorSet) -> Iterator[Change]:
    for group in old.groups | new.groups:
        if old.groups.get(group) != new.groups.get(group):
            yield from _changes(*(its.load(group) if group in its.groups else [] for its in (old, new)))


def _against(stored: VectorSet, group: str, fresh: Sequence[Case]) -> list[Change]:
    record = stored.groups.get(group)
    if record is None:
        return list(_changes([], fresh))
    same = bool(fresh) and encode_group(group, fresh).record == record
    if stored.folder is None:
        return [] if same else [("changed", group)]
    find, found = partial(locate, stored.folder), []
    try:
        cases = read_group(group, find, record)
    except InputError as error:
        found = [("damaged", str(error))]
        try:
            cases = read_group(group, find, None)
        except InputError:
            return found
    return found + list(_changes(cases, fresh)) or ([] if same else [("changed", group)])


def _check_group(stored: VectorSet, tier: Tier, seed: int, group: str) -> list[Change]:
    suite = suite_of(group)
    return _against(stored, group, suite.build(group, seed) if group in suite.groups(tier) else [])


def from_generator(
    stored: VectorSet, names: Sequence[str], tier: Tier, seed: int, jobs: int, progress: Progress
) -> Iterator[Change]:
    """Say what generating these suites anew would change."""
    groups = dict.fromkeys(group for name in names for group in SUITES[name].groups(tier))
    groups |= {group: None for group in stored.groups if suite_of(group).name in names}
    for _, changes in each_group(partial(_check_group, stored, tier, seed), list(groups), jobs, progress):
        yield from changes


def from_cases(stored: VectorSet, cases: Mapping[str, Case]) -> Iterator[Change]:
    for group in dict.fromkeys([*cases, *stored.groups]):
        yield from _against(stored, group, [cases[group]] if group in cases else [])
