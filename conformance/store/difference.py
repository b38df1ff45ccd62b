"""Which cases two sets do not share, or a set and the generator."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from ..errors import InputError
from ..registry import SUITES, suite_of
from ..suite.record import Case, Tier
from .groups import encode_group, read_group
from .parallel import Progress, each_group
from .set_folder import SET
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
        if group not in old.groups or not old.groups[group].same_cases(new.groups.get(group)):
            yield from _changes(*(side.read(group) if group in side.groups else [] for side in (old, new)))


def _against(stored: VectorSet, group: str, fresh: Sequence[Case]) -> list[Change]:
    record = stored.groups.get(group)
    if record is None:
        return list(_changes([], fresh))
    same = bool(fresh) and record.same_cases(encode_group(group, fresh).record)
    if stored.folder is None:
        return [] if same else [("changed", group)]
    find, found = partial(SET.locate, stored.folder), []
    try:
        cases = read_group(group, find, record, stored.manifest.edition)
    except InputError as error:
        found = [("damaged", str(error))]
        try:
            cases = read_group(group, find, None, stored.manifest.edition)
        except InputError:
            return found
    return found + list(_changes(cases, fresh)) or ([] if same else [("changed", group)])


def _check_group(stored: VectorSet, seed: int, generated: frozenset[str], group: str) -> list[Change]:
    edition = replace(stored.manifest.edition, seed=seed)
    return _against(
        stored, group, suite_of(group).generator.build(group, edition) if group in generated else []
    )


def from_generator(
    stored: VectorSet, names: Sequence[str], seed: int, jobs: int, progress: Progress
) -> Iterator[Change]:
    """Say what generating these suites anew would change."""
    generated = [g for name in names for g in SUITES[name].generator.groups(Tier(stored.manifest.tier))]
    groups = dict.fromkeys([*generated, *(group for group in stored.groups if suite_of(group).name in names)])
    work = partial(_check_group, stored, seed, frozenset(generated))
    for _, changes in each_group(work, list(groups), jobs, progress):
        yield from changes


def from_cases(stored: VectorSet, cases: Mapping[str, Case]) -> Iterator[Change]:
    for group in dict.fromkeys([*cases, *stored.groups]):
        yield from _against(stored, group, [cases[group]] if group in cases else [])
