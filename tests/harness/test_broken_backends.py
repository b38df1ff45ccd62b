"""One case costs only itself, many cost their group, and no stop or text leaves a wrong report."""

import json
import os
import subprocess
import sys

import pytest

from tests.harness.driving import certify, command, field_backend
from tests.harness.reports.runs import ledger_of, written
from tilecert.adapters import Unsupported
from tilecert.adapters.simulator import Simulator
from tilecert.conformance.errors import InputError
from tilecert.conformance.registry import SUITES
from tilecert.conformance.store.vectorset import open_set
from tilecert.conformance.suite.outcome import Level, Status
from tilecert.harness.reports.json_file import read_report, write_json
from tilecert.harness.results import giving_up
from tilecert.harness.results.compare import changes
from tilecert.harness.results.verdict import conclude
from tilecert.harness.run.answers import described
from tilecert.harness.run.case_runner import CaseRunner

FEW = ("-k", "tensix/cb-indices/")


@pytest.mark.parametrize(
    ("act", "form", "kind"),
    [
        ("crashes", "array", "crash"),
        pytest.param("hangs", "array", "timeout", marks=pytest.mark.slow),
        pytest.param("hangs", "list", "timeout", marks=pytest.mark.slow),
    ],
)
def test_a_lazy_answer_that_breaks_when_it_is_read_costs_that_case(tmp_path, act, form, kind):
    options = "-O", f"act={act}", "-O", f"form={form}", "--timeout", 3
    run = certify(tmp_path, field_backend("Lazy"), *options, "-k", "matmul/pairs/TGEMV/")
    assert (run.report["finished"], run.report["errors"]) == (True, [])
    assert {(its["kind"], its["id"].split("/")[3]) for its in run.report["failures"]} == {(kind, "S8-S8")}
    assert run.report["counts"]["passed"] > 0


@pytest.mark.slow
def test_crashes_in_one_function_cost_its_group_and_no_other(tmp_path):
    groups = "matmul/reject/TMATMUL/ or matmul/reject/TGEMV/"
    run = certify(tmp_path, field_backend("FirstFunctionCrashes"), "-k", groups)
    assert (run.code, run.report["counts"]["error"], run.report["finished"]) == (1, 10, False)
    assert run.report["errors"] == ["giving up on matmul/reject/TMATMUL after 10 crashes or hangs in a row"]
    assert set(run.report["statuses"]["matmul/reject/TGEMV"]) <= set("0123456789po")


def tries_before_giving_up(restarts, kind):
    tries = 0
    while not restarts.too_many:
        restarts, tries = restarts.after(kind), tries + 1
    return restarts, tries


@pytest.mark.parametrize(("kind", "first"), [("crash", 10), ("timeout", 3)])
def test_a_silent_backend_gets_few_tries_until_it_answers(kind, first):
    restarts, tries = giving_up.Restarts(), []
    while (restarts := restarts.next_group(same_suite=True)).silent < giving_up.SILENT_GROUPS:
        restarts, count = tries_before_giving_up(restarts, kind)
        tries.append(count)
    assert tries == [first] + [2] * 23
    restarts = restarts.next_group(same_suite=False)
    assert tries_before_giving_up(restarts, kind)[1] == 2
    assert tries_before_giving_up(restarts.answered(), kind)[1] == first


class DecodesBadly(Simulator):
    def decode(self, query):
        if query.k == 1:
            raise Unsupported("K is too short")
        return super().decode(type(query)(query.function, query.left, query.right, query.shared_count, 1))


class DecodesSome(Simulator):
    def decode(self, query):
        if query.k == 1:
            raise Unsupported("K is too short")
        return super().decode(query)


def test_refusing_to_decode_one_k_hides_no_wrong_answer_for_another():
    case = open_set().find("legality/TGEMV_MX/E4M3-E4M3/s0")
    assert 1 in [counts.k for counts in case.group_counts]
    wrong, right = (
        next(CaseRunner(kind(), Level.STRICT, "pto", {}).outcomes(SUITES["legality"], [case]))
        for kind in (DecodesBadly, DecodesSome)
    )
    assert (wrong.kind, right.status) == ("wrong decoding", Status.PASSED)


def test_large_cases_are_built_only_as_they_are_asked_and_damage_is_not_the_backends():
    suite, cases = SUITES["gemm"], open_set().load("gemm/plain/S8-S8/blocks")
    outcomes = CaseRunner(Simulator(), Level.STRICT, "pto", {"max_k": 600}).outcomes(suite, cases)
    while next(outcomes).status is not Status.PASSED:
        pass
    built = ["arrays" in vars(suite.codec.deferred(case)) for case in cases]
    assert 0 < sum(built) < len(cases) / 2
    assert not any(its for its, case in zip(built, cases, strict=True) if suite.shape(case)[2] > 600)

    case = cases[built.index(False)]
    suite.codec.deferred(case).source = dict
    with pytest.raises(InputError, match="does not match its stored digest"):
        list(CaseRunner(Simulator(), Level.STRICT, "pto", {}).outcomes(suite, [case]))


def test_an_exception_shows_its_type_and_message_before_its_notes():
    error = ValueError("lane 3 is stuck")
    error.add_note("traceback filtered")
    assert described(error) == "ValueError: lane 3 is stuck\ntraceback filtered"
    assert described(SyntaxError("bad", ("k.py", 1, 1, "x y"))) == "SyntaxError: bad"


def test_a_run_that_stops_on_bad_input_leaves_no_earlier_pass(tmp_path):
    paths = [tmp_path / name for name in ("report.json", "r.xml", "r.html")]
    arguments = "simulator", *FEW, "--junit", paths[1], "--html", paths[2]
    assert certify(tmp_path, *arguments).code == 0
    passing = paths[0].read_bytes()
    assert certify(tmp_path, *arguments, "--level", "strikt", "--resume", paths[0]).code == 2
    assert [path.exists() for path in paths] == [True, False, False]
    assert certify(tmp_path, *arguments, "--support", "missing.yaml").code == 2
    assert (paths[0].exists(), (tmp_path / "report.json.stale").read_bytes()) == (False, passing)
    assert certify(tmp_path, *arguments).code == 0
    assert sorted(tmp_path.iterdir()) == sorted(paths)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("ppp", "ppp", None),
        ("pfu", "ppp", None),
        ("ppp", "ppppp", None),
        ("ppp", "pup", "no longer run: 1 of the cases of matmul/g"),
        ("ppu", "upp", "no longer run: 1 of"),
        ("pfp", "p-p", "no longer run: 1 of"),
        ("ppp", "???", "no longer run: 3 of"),
        ("pkp", "pep", "verdict: partial -> failed"),
    ],
)
def test_what_compare_takes_for_a_regression(old, new, words):
    before, after = (conclude(ledger_of({"matmul/g": letters})) for letters in (old, new))
    found = [change.text for change in changes(before, after) if change.regression]
    assert any(words in text for text in found) if words else not found


@pytest.mark.slow
def test_compare_fails_once_the_backend_no_longer_starts(tmp_path, backend):
    for name, act in (("old", "none"), ("new", "absent")):
        command("certify", backend("Unruly"), "-O", f"act={act}", *FEW, report=tmp_path / name)
    run = command("compare", tmp_path / "old", tmp_path / "new")
    assert (run.code, "no card in slot 3" in run.text) == (1, True)


def test_no_text_loses_a_report(tmp_path):
    report = conclude(ledger_of({"matmul/g": "pp"}, {"matmul/g/1": "\udc80\\"}, text="a\ud83d"))
    (tmp_path / "r.json").write_bytes(written(write_json, report, []))
    back = read_report(tmp_path / "r.json")
    assert (back.backend.name, back.known_failures[0].reason) == ("a?", "?\\")


def test_a_reason_in_json_reaches_the_report(tmp_path):
    (tmp_path / "known.json").write_text(json.dumps({"legality/*": "erratum \U0001f41b"}, ensure_ascii=False))
    run = certify(tmp_path, "simulator", *FEW, "--known-failures", tmp_path / "known.json")
    assert run.report["known_failures"][0]["reason"] == "erratum \U0001f41b"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("redirection", "code", "words"),
    [(">/dev/full", 2, "tilecert: cannot write the output: No space left on device\n"), (">&- <&-", 0, "")],
)
def test_standard_output_may_be_full_or_closed(tmp_path, redirection, code, words):
    line = f'"$0" -m tilecert.harness certify simulator -k {FEW[1]} --json r.json {redirection}'
    done = subprocess.run(["sh", "-c", line, sys.executable], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (code, words)
    assert read_report(tmp_path / "r.json").counts.passed == 16


@pytest.mark.slow
def test_a_reader_that_stops_early_changes_no_verdict():
    ours, theirs = os.pipe()
    os.close(ours)
    words = [sys.executable, "-m", "tilecert.harness", "certify", "simulator", *FEW]
    done = subprocess.run(words, stdout=theirs, stderr=subprocess.PIPE)
    os.close(theirs)
    assert (done.returncode, done.stderr) == (0, b"")
