"""The sets that come with tilecert."""

import pytest

from tilecert.conformance.numerics.rng import Stream
from tilecert.conformance.registry import REVISIONS, SUITES
from tilecert.conformance.store.bundled import bundled_folder, bundled_manifest, earlier_manifests, large_name
from tilecert.conformance.store.vectorset import open_set
from tilecert.conformance.suite.edition import Edition
from tilecert.conformance.suite.record import Tier


@pytest.mark.parametrize("revision", REVISIONS)
@pytest.mark.parametrize("tier", Tier)
def test_no_coverage_bin_is_empty(tier, revision):
    suites, edition = bundled_manifest(tier, revision).suites, Edition(revision=revision)
    assert list(suites) == [name for name, suite in SUITES.items() if suite.generator.groups(tier)]
    for name, record in suites.items():
        required = {
            row: (len(bins), len(bins)) for row, bins in SUITES[name].generator.bins(tier, edition).items()
        }
        assert {row: (found.bins, found.covered) for row, found in record.coverage.items()} == required
        assert list(record.groups) == SUITES[name].generator.groups(tier)
        assert record.revision == SUITES[name].generator.specification(edition)


def shipped():
    return [path for path in bundled_folder().rglob("*") if path.suffix in (".yaml", ".npz")]


def test_sizes():
    core, full = bundled_manifest("core"), bundled_manifest("full")
    assert sum(path.stat().st_size for path in shipped()) < 20e6
    assert core.suites["tensix"].count >= 500
    assert full.suites["matmul"].count - core.suites["matmul"].count >= 190_000


@pytest.mark.parametrize("revision", REVISIONS)
def test_full_contains_core(revision):
    assert (
        bundled_manifest("core", revision).groups.items() <= bundled_manifest("full", revision).groups.items()
    )


def test_the_folder_holds_no_stray_vector_file():
    found = {str(path.relative_to(bundled_folder())) for path in shipped() if path.parent != bundled_folder()}
    found = {name for name in found if not name.startswith("releases/")}
    records = (
        record
        for tier in Tier
        for revision in REVISIONS
        for manifest in [bundled_manifest(tier, revision), *earlier_manifests(tier, revision)]
        for record in manifest.groups.values()
    )
    assert found - set(map(large_name, records)) == bundled_manifest("core").files


def test_a_group_of_full_is_generated_to_its_committed_digest():
    assert len(open_set(None, "full").load("matmul/mixed-07/TGEMV_MX_ACC")) == 1000


def test_the_random_stream_is_pinned():
    assert Stream("a/case", 0).integers(0, 999, (4,)).tolist() == [255, 958, 76, 795]
