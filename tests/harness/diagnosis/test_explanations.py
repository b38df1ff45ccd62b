"""Bugs that no catalogue has are explained from the outputs alone, with no backend to ask."""

import numpy as np
import pytest

from tests.harness.diagnosis.backends import Altered, after, narrowed, reads_narrow_panels
from tests.harness.diagnosis.runs import diagnosed, groups_in, modest, run
from tilecert.adapters.catalogue import CATALOGUE
from tilecert.conformance.suite.outcome import Level
from tilecert.harness.diagnosis.traits import telling
from tilecert.harness.results.report import Cluster

EVERY_BUG = [bug.name for bug in CATALOGUE]
S8, FP16 = (groups_in(f"gemm/plain/{each}-{each}/edges/") for each in ("S8", "FP16"))


def clusters_of(product, dtype="S8"):
    results = run(Altered(product, dtype), S8 if dtype == "S8" else FP16, modest, Level.PORTABLE)
    report = diagnosed(results, without=EVERY_BUG)
    placed = [failure.cluster for failure in results.failures()]
    assert [placed.count(number) for number, _ in enumerate(report.clusters, 1)] == [
        each.count for each in report.clusters
    ]
    assert sum(each.count for each in report.clusters) == report.counts.failed > 0
    return report.clusters


def rotated(d):
    if min(d.shape) > 16:
        d[:] = np.roll(d, -16, axis=1)


def swapped(d):
    even = len(d) // 2 * 2
    d[:even] = d[np.arange(even) ^ 1]


@pytest.mark.parametrize(
    ("product", "dtype", "words"),
    [
        (after(lambda d: d[:, 96:].fill(0)), "S8", "lie in columns from 96 on, and hold zero"),
        (after(lambda d: d[15::16].fill(7)), "S8", "lie in row 15 of each 16, and hold 7"),
        (after(lambda d: d[1:].fill(7)), "S8", "lie in rows from 1 on"),
        (after(lambda d: d[-1].fill(np.nan)), "FP16", "lie in the last row, and hold NaN"),
        (
            after(lambda d: d[:, d.shape[1] // 8 * 8 :].fill(0)),
            "S8",
            "columns after the last whole block of 8",
        ),
        (after(rotated), "S8", "the right value of column c + 16, wrapping round"),
        (after(swapped), "S8", "the right value of row r xor 1"),
        (lambda a, b: a[:, :48] @ b[:48], "S8", "For k from 48 on, the products are left out"),
        (
            lambda a, b: a[:, : len(b) // 8 * 8] @ b[: len(b) // 8 * 8],
            "FP16",
            "the k after the last whole block of 8",
        ),
        (lambda a, b: narrowed(a @ b, 12), "FP16", "the right value rounded to 12 fraction bits"),
        (lambda a, b: a @ b + a[:, -1:] @ b[-1:], "S8", "For the last k, the products are counted twice"),
        (reads_narrow_panels, "S8", "B is read as if its panels were 4 wide, not 16"),
        (lambda a, b: -a @ b, "FP16", "the right value negated"),
        (lambda a, b: 4 * a @ b, "FP16", "the right value times 2^2"),
        (lambda a, b: np.clip(a @ b, -(2**15), 2**15 - 1), "S8", "saturated at 2^15"),
    ],
)
def test_one_bug_makes_one_cluster_that_says_what_it_does(product, dtype, words):
    (cluster,) = clusters_of(product, dtype)
    assert words in cluster.explanation


def test_two_bugs_that_write_the_same_value_are_told_apart_by_place():
    def spoil(d):
        (d[:, 96:] if d.shape[1] > 96 else d[15::16]).fill(0)

    explanations = " ".join(each.explanation for each in clusters_of(after(spoil)))
    assert "columns from 96 on, and hold zero" in explanations
    assert "row 15 of each 16, and hold zero" in explanations


def test_noise_is_called_unexplained():
    rng = np.random.default_rng(0)
    (cluster,) = clusters_of(lambda a, b: rng.integers(2**20, 2**30, (len(a), b.shape[1])) | 1)
    assert (cluster.explained, cluster.shared) == (False, "")


def test_a_trait_is_offered_only_if_passes_and_chance_allow():
    passes = [
        frozenset({"floats", b, k}) for b in ("a 4-bit B", "an 8-bit B") for k in ("odd K", "even K")
    ] * 20
    assert telling({"floats": 50, "a 4-bit B": 50, "odd K": 50}, passes) == ["a 4-bit B", "odd K"]
    assert telling({"floats": 50, "a 4-bit B": 50, "even K": 3}, passes) == ["a 4-bit B"]
    assert telling({"floats": 50, "odd K": 50}, []) == []


def test_a_logical_backend_is_not_said_to_depend_on_storage():
    """Only cooperative vectors have more than 32 rows, but the backend cannot know that they are."""
    backend = Altered(after(lambda d: d[32:].fill(1)), "S8 S16 U8 U16", ["TMATMUL"])
    (cluster,) = diagnosed(run(backend, groups_in("matmul/shapes/TMATMUL/")), without=EVERY_BUG).clusters
    assert "rows from 32 on" in cluster.explanation
    assert cluster.shared in ("only with M > 32", "")


def test_a_backend_that_asks_for_padding_is_told_of_the_sizes_that_it_saw():
    def skips_half_a_block(d):
        d[:, d.shape[1] // 32 * 32 :] = 0x5A5A5A5A

    results = run(Altered(after(skips_half_a_block), multiple_n=16), S8, modest, Level.PORTABLE)
    (cluster,) = diagnosed(results, without=EVERY_BUG).clusters
    assert "last whole block of 32, and hold 1515870810 (0x5A5A5A5A)" in cluster.explanation
    assert any("It was sent padded to" in each.message for each in results.failures())


def test_a_clue_is_claimed_only_of_the_cases_that_were_examined():
    cluster = Cluster(explanation="", example="", shared="only with odd K", count=42, examined=32)
    assert cluster.clue == "the 32 examined only with odd K"
