"""The releases' generated sets run whole under today's rules, and still count as generated."""

import dataclasses
import shutil
import subprocess
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.command import certify
from tests.stored import golden
from tests.stored.workspace import EXHAUSTIVE, RELEASES, recipe, slow_but
from tilecert.conformance.registry import REVISIONS
from tilecert.conformance.store.bundled import bundled_manifest, earlier_manifests
from tilecert.conformance.store.groups import encode_group
from tilecert.conformance.store.manifest import make_manifest, manifest_text
from tilecert.conformance.store.vectorset import open_set
from tilecert.conformance.suite.record import Tier

GROUPS = [
    (release, name, group)
    for release in RELEASES
    for name, how in recipe(release)["sets"].items()
    for group in how.get("groups", ())
    if "/" in group
]
REJECTS = "matmul/reject/TMATMUL_ACC"


@pytest.mark.parametrize(("release", "name", "group"), slow_but({"postprocess/rules/capacities"}, GROUPS))
def test_every_case_of_a_stored_group_runs_and_counts_as_generated(works, release, name, group):
    backend = f"{golden.__file__}:Golden" if group.startswith("tensix-gemm") else "simulator"
    code, report = works[release].certify(backend, "--vectors", name, "-k", f"{group}/")
    assert (code, report["generated"], report["release"]) == (0, True, release)
    count = open_set(works[release].folder / name).groups[group].count
    assert report["counts"]["passed"] + report["counts"]["open"] == count


@pytest.mark.slow
def test_a_whole_suite_of_another_seed_is_certified(work):
    assert work.certify("c", "--vectors", "seed-7", "--suite", "legality")[1]["verdict"] == "certified"


if EXHAUSTIVE:

    @pytest.mark.parametrize("release", RELEASES)
    def test_all_of_core_from_the_repositorys_history_is_certified(release, tmp_path):
        root = Path(__file__).parents[2]
        archive = subprocess.check_output(["git", "archive", RELEASES[release], "vectors"], cwd=root)
        subprocess.run(["tar", "-x"], input=archive, cwd=tmp_path, check=True)
        assert certify(tmp_path, "simulator", "--vectors", tmp_path / "vectors")[1]["verdict"] == "certified"


@pytest.mark.parametrize("revision", REVISIONS)
@pytest.mark.parametrize("tier", Tier)
def test_no_released_group_is_gone_or_has_shrunk(tier, revision):
    today, earlier = bundled_manifest(tier, revision).groups, earlier_manifests(tier, revision)
    assert len(earlier) == len(RELEASES) - (revision == "0.59")
    for manifest in earlier:
        assert [name for name, group in manifest.groups.items() if today[name].count < group.count] == []


def test_a_corrected_expectation_is_todays(work):
    stored, group = open_set(work.folder / "core"), "matmul/shapes/TMATMUL"
    assert not any(case.open_point for case in stored.read(group))
    assert sum("64 KiB" in (case.open_point or "") for case in stored.load(group)) == 2


def forged(work, folder, change=lambda cases: cases, release=1):
    """Copy release 1's core with a group or a label changed, and every digest made to fit."""
    stored = open_set(shutil.copytree(work.folder / "core", folder / "forged"))
    record = encode_group(REJECTS, change(stored.read(REJECTS))).write(stored.folder)
    suite = stored.manifest.suites["matmul"]
    suite = replace(suite, release=release, groups=suite.groups | {REJECTS: record})
    manifest = make_manifest("core", 0, stored.manifest.revision, {"matmul": suite})
    (stored.folder / "manifest.yaml").write_text(manifest_text(manifest))
    return open_set(stored.folder)


def first(**changes):
    return lambda cases: [dataclasses.replace(cases[0], **changes), *cases[1:]]


@pytest.mark.parametrize(
    "how",
    [
        {"change": lambda cases: cases[1:]},
        {"change": lambda cases: [cases[1], *cases[1:]]},
        {"change": lambda cases: first(stored=cases[1].content)(cases)},
        {"change": first(id=f"{REJECTS}/mine/1", open_point="mine")},
        {"release": 3},
    ],
    ids=["a case less", "a case twice", "another input", "another ID", "a later label"],
)
def test_a_forged_set_is_not_generated(work, tmp_path, how):
    assert not forged(work, tmp_path, **how).load_checked(REJECTS)[1]


def test_a_relabelled_seed_is_not_generated(work, tmp_path):
    stored = open_set(shutil.copytree(work.folder / "core", tmp_path / "forged"))
    manifest = make_manifest("core", 7, stored.manifest.revision, stored.manifest.suites)
    (stored.folder / "manifest.yaml").write_text(manifest_text(manifest))
    assert stored.load_checked("tensix/cb-indices")[1]
    assert not open_set(stored.folder).load_checked("tensix/cb-indices")[1]


def test_a_forged_expectation_gives_way_to_todays(work, tmp_path):
    cases, generated = forged(work, tmp_path, first(open_point="mine")).load_checked(REJECTS)
    assert (cases[0].open_point, generated) == (None, True)


@pytest.mark.slow
def test_a_stray_write_fails_on_a_set_of_release_1(work):
    stray = Path(__file__).parents[1] / "adapters/c/stray.c"
    code, report = work.certify(f"c:{stray}", "-O", "args=past-tile", "--vectors", "custom", "-k", "c-first")
    assert code == 1
    assert "a write past the end of" in report["failures"][0]["message"]
