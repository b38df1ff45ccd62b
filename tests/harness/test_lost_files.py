"""No command writes over its own input, and nothing that happens after a run loses its reports."""

import json
import os
import shutil
import signal
import sys
from pathlib import Path

import pytest

from tests.harness.driving import certify, command
from tests.harness.test_certificates import FEW, unit
from tilecert.conformance.suite.outcome import Outcome, Status, fingerprint
from tilecert.harness.cli import app, main
from tilecert.harness.diagnosis import diagnosis
from tilecert.harness.results.known import KnownFailures, failure_fingerprint, read_known
from tilecert.harness.results.report import KnownEntry

STORED = Path(__file__).parents[1] / "stored/release1"
CASE = "matmul/pairs/TMATMUL/S8-S8/exact/s0/m1n1k1"


@pytest.mark.parametrize(
    "line",
    [
        "merge a.json --json a.json",
        "merge a.json --html link.json",
        "merge a.json.stale --json a.json",
        "diagnose a.json --junit a.json",
        "diagnose a.json --json set/manifest.yaml",
        f"shrink simulator {CASE} --support s.yaml -o s.yaml",
        f"shrink mine.py:Mine {CASE} -o mine.py",
        f"shrink simulator {CASE} --vectors set -o set/manifest.yaml",
        "probe mine:Mine --json mine.py",
        "faults --vectors set --json set/manifest.yaml",
        "certify simulator --resume a.json --html a.json --json b.json",
        "certify simulator --support s.yaml --known-failures k.yaml --write-known-failures s.yaml",
        "certify simulator --write-known-failures k.yaml --junit k.yaml",
        "certify results:out --json out/results/legality.txt",
    ],
)
def test_no_command_writes_over_its_input(tmp_path, monkeypatch, line):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(STORED / "custom", "set")
    Path("out/results").mkdir(parents=True)
    for name in ("a.json", "a.json.stale"):
        shutil.copy(STORED / "reports/passing.json", name)
    Path("link.json").symlink_to("a.json")
    texts = {
        "s.yaml": "types: S8",
        "k.yaml": "tensix/*: slow",
        "mine.py": "#",
        "out/results/legality.txt": "0",
    }
    for name, text in texts.items():
        Path(name).write_text(text)
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    run = command(*line.split())
    assert (run.code, "is an input of this run" in run.text or "two different" in run.text) == (2, True)
    assert {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()} == before


def test_a_report_that_cannot_be_written_costs_neither_the_others_nor_the_verdict(tmp_path):
    (gone := tmp_path / "gone").mkdir()
    files = "--json", gone / "r.json", "--html", tmp_path / "r.html"
    run = command("certify", unit("Tidying"), "-O", f"folder={gone}", *FEW, "-j", 1, *files)
    assert (run.code, "partial" in run.text, "cannot write" in run.text) == (2, True, True)
    assert "Partial" in (tmp_path / "r.html").read_text()


def test_the_report_is_safe_before_diagnosis_and_a_signal_ends_that(tmp_path, monkeypatch):
    path, seen = tmp_path / "r.json", []

    def signalled(*_, **__):
        seen.append(json.loads(path.read_text()))
        os.kill(os.getpid(), signal.SIGTERM)
        seen.append("the diagnosis went on")

    monkeypatch.setattr(diagnosis, "diagnose", signalled)
    words = ["certify", unit("Breaking"), "-O", "words=stuck", *FEW, "-j", "1", "--json", str(path)]
    assert app(words, standalone_mode=False) == 128 + signal.SIGTERM
    (early,), last = seen, json.loads(path.read_text())
    assert (early["verdict"], early["finished"], early["counts"]) == ("failed", True, last["counts"])
    assert "tilecert diagnose" in last["diagnosis_note"]


def test_writing_known_failures_keeps_the_targets_own_and_those_that_the_scope_kept_from_running(tmp_path):
    read, written = tmp_path / "read.yaml", tmp_path / "written.yaml"
    read.write_text("tensix/*: slow\nmatmul/pairs/TMATMUL/FP16-FP16/*: no floats yet")
    written.write_text("# ours\ngemm/*: ticket 7")
    files = "--known-failures", read, "--write-known-failures", written
    run = certify(tmp_path, unit("Right"), "-k", "matmul/pairs/TMATMUL/", *files)
    assert (run.code, [entry for entry in run.report["known_failures"] if entry["stale"]]) == (0, [])
    reasons = {entry.reason for entry in read_known(written).values()}
    assert (reasons, written.read_text()[:6]) == ({"slow", "no floats yet", "ticket 7"}, "# ours")


@pytest.mark.slow
def test_a_known_error_that_becomes_another_is_new(tmp_path):
    known = tmp_path / "known.yaml"

    def errors(words, option):
        return certify(tmp_path, unit("Breaking"), "-O", f"words={words}", *FEW, option, known).report[
            "counts"
        ]["error"]

    count = errors("DMA timed out at 0x7f3a9c001000 after 1.2 s", "--write-known-failures")
    assert errors("DMA timed out at 0x7f0000aa2000 after 0.9 s", "--known-failures") == 0
    assert errors("it wrote 4 bytes past the end of D", "--known-failures") == count > 0


def error(words):
    return Outcome(Status.ERROR, "backend error", words)


def finding(words):
    return Outcome(
        Status.FAILED, "violation", words, fingerprint(b"violation", words.encode()), finding=words
    )


@pytest.mark.parametrize(
    ("one", "same", "other"),
    [
        (
            finding("r.c:15: CB 0, read at r.c:13"),
            finding("r.c:16: CB 0, read at r.c:14"),
            finding("r.c:15: CB 1"),
        ),
        (
            error("/tmp/a1/out/7.hex: short"),
            error("/home/me/out/7.hex: short"),
            error("/tmp/a1/out/7.hex: long"),
        ),
        (error("pid 71 gave code 3\n at a.py:1"), error("pid 9 gave code 3"), error("pid 71 gave code 4")),
        (error("no answer within 30 s"), error("no answer within 2.5 s"), error("died of signal 11")),
    ],
)
def test_a_fingerprint_follows_the_cause_and_not_the_circumstances(one, same, other):
    assert failure_fingerprint(one) == failure_fingerprint(same) != failure_fingerprint(other)


def test_fingerprints_of_the_second_release_mean_what_they_meant():
    def excuses(mark, outcome):
        return KnownFailures({CASE: KnownEntry(id=CASE, reason="", fingerprint=mark)}).excuses(
            [CASE], outcome
        )

    assert excuses("26b4e275", error("anything"))
    assert not excuses("26b4e275", Outcome(Status.ERROR, "crash", "anything"))
    assert excuses("70a2398c", finding("r.c:15: no barrier"))
    assert not excuses("70a2398c", finding("r.c:15: no push"))


def test_another_system_is_refused_at_start_up(monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(SystemExit, match="2"):
        main()
    assert "needs Linux" in capsys.readouterr().err
