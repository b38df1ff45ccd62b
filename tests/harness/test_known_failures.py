import re

import pytest
import yaml

from tests.command import certify, tilecert
from tilecert.conformance.errors import InputError
from tilecert.harness.results.known import KnownFailures, known_text, read_known
from tilecert.harness.results.report import KnownEntry

ROW = "legality/TGEMV/S8-U8/s0"
FAULTY = "tilecert.adapters.catalogue:Faulty"


def reasons_in(path):
    return {name: entry.reason for name, entry in read_known(path).items()}


def entries(reasons):
    return [KnownEntry(id=name, reason=reason) for name, reason in reasons.items()]


@pytest.mark.slow
def test_a_written_file_excuses_those_failures_until_they_are_fixed(tmp_path, backend):
    known, group = tmp_path / "known.yaml", ("-k", "legality/TGEMV/")
    assert certify(tmp_path, backend("WrongRow"), *group, "--write-known-failures", known)[0] == 1
    (tmp_path / "report.json").rename(tmp_path / "old.json")
    assert reasons_in(known)[ROW].startswith("illegal, but accepted: expected TileLegality, got no fault: S8")

    known.write_text(re.sub("reason: .*", "reason: erratum 12", known.read_text()))
    code, report = certify(tmp_path, backend("WrongRow"), *group, "--write-known-failures", known)
    assert (code, report["verdict"], report["counts"]["known_failure"]) == (0, "partial", 1)
    assert reasons_in(known) == {ROW: "erratum 12"}

    wider = "tilecert.adapters.catalogue:Faulty", "-O", "fault=skips-type-pair-check"
    code, report = certify(tmp_path, *wider, *group, "--known-failures", known)
    assert (code, report["counts"]["known_failure"]) == (1, 1)
    compared = tilecert("compare", tmp_path / "old.json", tmp_path / "report.json")
    assert (compared.returncode, "newly failing: legality/TGEMV/U8-S8/s0" in compared.stdout) == (1, True)

    code, report = certify(tmp_path, "simulator", *group, "--known-failures", known)
    assert (code, report["verdict"], report["known_failures"][0]["stale"]) == (1, "failed", True)
    compared = tilecert("compare", tmp_path / "old.json", tmp_path / "report.json")
    assert (compared.returncode, f"fixed: {ROW}\n" in compared.stdout) == (0, True)


def test_each_cluster_is_one_entry_and_a_case_that_fails_differently_is_new(tmp_path):
    known = tmp_path / "known.yaml"
    cases = "-j", 1, "-k", "matmul/codes/TMATMUL_MX/E4M3-E4M3", "--write-known-failures", known
    certify(tmp_path, FAULTY, "-O", "fault=e4m3-nan-is-480,e8m0-zero-code-is-zero", *cases)
    written = yaml.safe_load(known.read_text())["known_failures"]
    assert sorted(its["reason"].partition(":")[0] for its in written) == [
        "e4m3-nan-is-480",
        "e8m0-zero-code-is-zero",
    ]

    known.write_text(known.read_text().replace("e4m3-nan-is-480", "ticket 7") + "# ask RTL\n")
    code, report = certify(tmp_path, FAULTY, "-O", "fault=e4m3-has-infinity,e8m0-zero-code-is-zero", *cases)
    assert code == 1
    assert report["counts"]["known_failure"]
    changed = [its["id"] for its in report["failures"] if "now fails differently" in its["message"]]
    assert re.match("e4m3-has-infinity: .*; before, ticket 7", reasons_in(known)[changed[0]])
    assert "# ask RTL" in known.read_text()


def test_writing_again_loses_no_comment(tmp_path):
    known = tmp_path / "known.yaml"
    known.write_text(f"\ufeff# ours\r\n- id: {ROW}  # ask RTL\r\n  reason: 'erratum #12'\r\n# the end")
    assert known_text(entries({ROW: "erratum #12"}), known) is None
    for more in ("tensix/*", "matmul/*"):
        reasons = {ROW: "erratum #12", more: "new"}
        known.write_text(known_text(entries(reasons), known))
        assert reasons_in(known) == reasons
        assert known.read_text().startswith(f"# ours\n# - id: {ROW}  # ask RTL\n# the end\nknown_failures:")


@pytest.mark.slow
def test_a_pattern_or_a_vanished_id_is_stale_only_once_all_that_it_could_match_has_run(tmp_path):
    known = tmp_path / "known.yaml"
    known.write_text(
        "tensix/*: slow reader\ntensix/ones/gone1: old\nmatmul/*: another suite\ntensix/language*: full only"
    )
    arguments = "simulator", "--suite", "tensix", "--known-failures", known
    assert certify(tmp_path, *arguments, "--shard", "1/2")[0] == 0
    code, report = certify(tmp_path, *arguments)
    assert (code, [entry["id"] for entry in report["known_failures"] if entry["stale"]]) == (
        1,
        ["tensix/*", "tensix/ones/gone1"],
    )


@pytest.mark.parametrize(
    "text",
    [
        f"known_failures:\n  - id: {ROW}\n    reason: no\n",
        f"\ufeff- IDs: [{ROW}]\r\n  Reason: 'no'\r\n",
        f"- {{pattern: {ROW}, reason: no}}",
        f"{ROW}: no  # for now",
        f"- reason: no\n  Fingerprints:\n    {ROW}: 00123E45",
    ],
)
def test_files_as_people_type_them(tmp_path, text):
    (tmp_path / "known.yaml").write_text(text)
    assert reasons_in(tmp_path / "known.yaml") == {ROW: "no"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"- {ROW}", "has no reason"),
        (f"- id: {ROW}", "'reason' is missing"),
        ("- reason: x", "'id' is missing"),
        ("- {id: legalty/x, reason: x}", "did you mean legality"),
        (f"- {{reason: x, fingerprints: [{ROW}]}}", "IDs without one go under `ids`"),
        (f"- {{reason: x, fingerprints: {{{ROW}: 12}}}}", "'12', not a fingerprint of 8 hex digits"),
        ("known_failure: []", "did you mean known_failures"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, words):
    (tmp_path / "known.yaml").write_text(text)
    with pytest.raises(InputError, match=f"known.yaml: .*{words}"):
        read_known(tmp_path / "known.yaml")


def test_patterns_match_whole_ids_in_any_case():
    known = KnownFailures(dict.fromkeys([ROW.upper(), "*/s8-?8/*", "legality/TGEMV"]))
    assert known.matching(ROW) == [ROW.upper(), "*/s8-?8/*"]
    assert known.matching("legality/TGEMV/S8-S16/s0") == []
