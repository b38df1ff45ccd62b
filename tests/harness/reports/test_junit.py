from xml.etree import ElementTree

import pytest

from tests.harness.reports.runs import clustered, everything, ledger_of, many_failures, written
from tilecert.harness.reports import junit
from tilecert.harness.results.verdict import conclude

RESULTS = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def parsed(report, failures):
    """Read the file back, checking what must hold of any."""
    root = ElementTree.fromstring(written(junit.write_junit, report, failures))
    for element in (root, *root):
        assert int(element.get("tests")) == len(element.findall(".//testcase"))
        for total, tag in RESULTS.items():
            count = str(len(element.findall(f".//testcase/{tag}")))
            # junit-10.xsd allows no `skipped` on the outer element.
            assert element.get(total) == (None if (element, total) == (root, "skipped") else count)
    names = [case.get("name") for case in root.iter("testcase")]
    assert len(set(names)) == len(names)
    return root


def results(root):
    return {
        case.get("name"): next((child.tag for child in case if child.tag in RESULTS.values()), "passed")
        for case in root.iter("testcase")
    }


def test_every_status_and_every_trouble_has_its_result():
    assert results(parsed(*everything())) == {
        "verdict": "failure",
        "the run finished": "error",
        "backend error 1": "error",
        "known failure matmul/TMATMUL/c000000": "failure",
        "legality/TGEMV: passed cases": "passed",
        "legality/TGEMV: open cases": "skipped",
        "legality/TGEMV: filtered cases": "skipped",
        "legality/TGEMV/c000002": "failure",
        "legality/function3: passed cases": "passed",
        "matmul/TMATMUL: passed cases": "passed",
        "matmul/TMATMUL: unsupported cases": "skipped",
        "matmul/TMATMUL: known failure cases": "skipped",
        "matmul/TMATMUL: unjudged cases": "skipped",
        "matmul/TMATMUL: not run cases": "skipped",
        "matmul/TMATMUL/c000002": "failure",
        "matmul/TMATMUL/c000003": "failure",
        "matmul/TMATMUL/c000004": "error",
    }


def test_verdict_conditions_diagnosis_and_rerun_are_recorded():
    root = parsed(*everything())
    properties = {its.get("name"): its.get("value") for its in root[0].iter("property")}
    wanted = {
        "verdict": "failed",
        "run.level": "strict",
        "vectors.seed": "1234567",
        "declared_support.max_k": "4096",
        "filters.shard": "2/3",
        "cases.passed": "6",
        "diagnosis.some-fault": "It drops a bit",
    }
    assert wanted.items() <= properties.items()
    assert "some-fault: It drops a bit" in root.findtext(".//testcase[@name='verdict']/failure")
    assert "not exercised: D after a fault (4,321 cases)" in root.findtext(".//system-out")
    case = root.find("testsuite[@name='matmul']/testcase[@name='matmul/TMATMUL/c000004']")
    assert case.get("classname") == "matmul.TMATMUL"
    assert case[0].get("message") == "D[1,0]: expected 0x7FC00000 (nan), got 0xC4B1B200 (-1421.5625)"
    assert case[0].text.endswith("rerun: tilecert certify model -k matmul/TMATMUL/c000004")


@pytest.mark.parametrize("letter", "ukon-?")
def test_a_run_in_which_nothing_passed_has_no_pass_and_is_an_error(letter):
    root = parsed(conclude(ledger_of({"matmul/TGEMV": letter * 3})), [])
    assert set(results(root).values()) == {"skipped", "error"}


@pytest.mark.parametrize(("letters", "verdict"), [("pp", "passed"), ("pu", "skipped")])
def test_only_a_certified_verdict_passes(letters, verdict):
    root = parsed(conclude(ledger_of({"matmul/TGEMV": letters})), [])
    assert results(root)["verdict"] == verdict
    assert root.get("failures") == root.get("errors") == "0"


def test_failures_beyond_the_room_are_counted_in_their_group(monkeypatch):
    monkeypatch.setattr(junit, "FAILURE_BYTES", 200_000)
    run, example = many_failures(5000), "matmul/TMATMUL/g3/c000777"
    report = clustered(run, example)
    root = parsed(report, run.failures())
    assert len(ElementTree.tostring(root)) < 230_000
    assert results(root)[example] == "failure"
    for group in range(5):
        *listed, rest = root.findall(f".//testcase[@classname='matmul.TMATMUL.g{group}']/failure")
        assert len(listed) > 10
        assert rest.get("message").startswith(f"{1000 - len(listed)} more cases, left out")


def test_stale_entries_are_bounded_and_counted():
    results = ledger_of({"matmul/TGEMV": "p" * 500}, {f"matmul/TGEMV/c{n:06}": "old" for n in range(500)})
    *listed, rest = parsed(conclude(results), []).findall(".//failure[@type='stale known failure']")
    assert rest.get("message").startswith(f"{500 - len(listed)} more")


def test_a_backend_cannot_ask_the_ci_system_to_attach_a_file():
    root = parsed(conclude(ledger_of({"matmul/TGEMV": "p"}, text="[[ATTACHMENT|notes.txt]]")), [])
    output = root.findtext(".//system-out")
    assert "notes.txt" in output
    assert "[[ATTACHMENT|" not in output
