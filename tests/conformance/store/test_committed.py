"""The sets that come with tilecert."""

import pytest

from tests.command import tilecert
from tilecert.conformance.edition import Edition
from tilecert.conformance.registry import SUITES
from tilecert.conformance.rng import Stream
from tilecert.conformance.store.bundled import bundled_folder, bundled_manifest
from tilecert.conformance.store.vectorset import open_set
from tilecert.conformance.suite import Tier


@pytest.mark.parametrize("tier", Tier)
def test_no_coverage_bin_is_empty(tier):
    for name, record in bundled_manifest(tier).suites.items():
        required = {row: (len(bins), len(bins)) for row, bins in SUITES[name].bins(tier, Edition()).items()}
        assert {row: (its.bins, its.covered) for row, its in record.coverage.items()} == required
        assert list(record.groups) == SUITES[name].groups(tier, Edition())


def test_sizes():
    core, full = bundled_manifest("core"), bundled_manifest("full")
    sizes = {name: (bundled_folder() / name).stat().st_size for name in core.files}
    assert sum(sizes.values()) < 14.5e6
    assert sum(size for name, size in sizes.items() if name.startswith("tensix/")) < 3e6
    assert core.suites["tensix"].count >= 500
    assert full.suites["matmul"].count - core.suites["matmul"].count >= 190_000
    assert core.groups.items() <= full.groups.items()


def test_the_folder_holds_no_stray_vector_file():
    found = {
        str(path.relative_to(bundled_folder()))
        for path in bundled_folder().glob("*/**/*")
        if path.suffix in (".yaml", ".npz")
    }
    assert found == bundled_manifest("core").files


def test_a_group_of_full_is_generated_to_its_committed_digest():
    assert len(open_set(None, "full").load("matmul/mixed-07/TGEMV_MX_ACC")) == 1000


def test_the_random_stream_is_pinned():
    assert Stream("a/case", 0).integers(0, 999, (4,)).tolist() == [255, 958, 76, 795]


@pytest.mark.slow
def test_core_is_what_the_generator_gives():
    done = tilecert("generate", "--check", "-o", bundled_folder())
    assert done.returncode == 0, done.stdout + done.stderr
