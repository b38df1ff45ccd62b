"""Generating sets."""

import contextlib
import multiprocessing
import os
import signal
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import TypeVar

from ..registry import SUITES, suite_of
from ..suite import Case, Tier
from . import replace
from .groups import encode_group
from .manifest import (
    FULL_DIGESTS,
    MANIFEST,
    Coverage,
    GroupRecord,
    Manifest,
    SuiteRecord,
    make_manifest,
    manifest_text,
)

T = TypeVar("T")
Progress = Callable[[int, int], None]
"""Is told how many steps of how many are done."""


def _serve_parent() -> None:
    def die_with_it() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=die_with_it, daemon=True).start()


def each_group(
    work: Callable[[str], T], groups: Sequence[str], jobs: int, progress: Progress
) -> Iterator[tuple[str, T]]:
    """Do the work for each name, in as many processes, and give the results in order."""
    with contextlib.ExitStack() as stack:
        results: Iterator[T] = map(work, groups)
        if min(jobs, len(groups)) > 1:
            pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _serve_parent)
            stack.callback(pool.shutdown, cancel_futures=True)
            results = pool.map(work, groups)
        for done, pair in enumerate(zip(groups, results, strict=True), 1):
            progress(done, len(groups))
            yield pair


def _build(seed: int, folder: Path | None, group: str) -> tuple[GroupRecord, set[tuple[str, str]]]:
    suite = suite_of(group)
    cases = suite.build(group, seed)
    encoded = encode_group(group, cases)
    if folder is not None:
        encoded.write(folder)
    return encoded.record, {pair for case in cases for pair in suite.covered(case)}


def build_suites(
    names: Sequence[str], tier: Tier, seed: int, folder: Path | None, jobs: int, progress: Progress
) -> dict[str, SuiteRecord]:
    """Generate the suites and describe them. With no folder, nothing is written."""
    groups = [group for name in names for group in SUITES[name].groups(tier)]
    records: dict[str, dict[str, GroupRecord]] = defaultdict(dict)
    covered: dict[tuple[str, str], set[str]] = defaultdict(set)
    for group, (record, pairs) in each_group(partial(_build, seed, folder), groups, jobs, progress):
        name = suite_of(group).name
        records[name][group] = record
        for row, its_bin in pairs:
            covered[name, row].add(its_bin)
    return {
        name: _suite_record(
            name,
            records[name],
            {
                row: Coverage(len(bins), len(bins & covered[name, row]))
                for row, bins in SUITES[name].bins(tier).items()
            },
        )
        for name in names
    }


def _suite_record(name: str, groups: dict[str, GroupRecord], coverage: dict[str, Coverage]) -> SuiteRecord:
    return SuiteRecord(
        SUITES[name].revision, sum(record.count for record in groups.values()), coverage, groups
    )


def _kept(old: Manifest | None, tier: Tier, seed: int) -> dict[str, SuiteRecord]:
    """Suites that are not generated anew stay, if they are of the same tier and seed."""
    return dict(old.suites) if old and (old.tier, old.seed) == (tier, seed) else {}


def generate(
    folder: Path, names: Sequence[str], tier: Tier, seed: int, jobs: int, progress: Progress
) -> Manifest:
    with replace.staging(folder) as staged:
        replace.refuse_foreign(
            folder, [MANIFEST, *(f"{group}.yaml" for name in names for group in SUITES[name].groups(tier))]
        )
        suites = _kept(replace.existing(folder), tier, seed) | build_suites(
            names, tier, seed, staged, jobs, progress
        )
        manifest = make_manifest(tier.value, seed, suites)
        replace.commit(folder, manifest)
    return manifest


def write_full_digests(folder: Path, seed: int, jobs: int, progress: Progress) -> Manifest:
    with replace.staging(folder) as staged:
        replace.refuse_foreign(folder, [FULL_DIGESTS])
        manifest = make_manifest(
            "full", seed, build_suites(list(SUITES), Tier.FULL, seed, None, jobs, progress)
        )
        (staged / FULL_DIGESTS).write_bytes(manifest_text(manifest).encode())
        (staged / FULL_DIGESTS).replace(folder / FULL_DIGESTS)
    return manifest


def custom_manifest(cases: Mapping[str, Case], seed: int, folder: Path | None = None) -> Manifest:
    """Describe a case file's cases, one to a group, and write them if there is a folder."""
    records: dict[str, dict[str, GroupRecord]] = defaultdict(dict)
    for group, case in cases.items():
        encoded = encode_group(group, [case])
        if folder is not None:
            encoded.write(folder)
        records[suite_of(group).name][group] = encoded.record
    return make_manifest(
        "custom", seed, {name: _suite_record(name, groups, {}) for name, groups in records.items()}
    )


def generate_custom(folder: Path, cases: Mapping[str, Case], seed: int) -> Manifest:
    with replace.staging(folder) as staged:
        manifest = custom_manifest(cases, seed, staged)
        replace.commit(folder, manifest)
    return manifest
