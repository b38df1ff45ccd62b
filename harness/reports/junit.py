"""The report as JUnit XML.

A failing case is a testcase of its own. A group's other cases make one testcase for each status, and all but
the passed ones are skipped. Totals count testcases, as readers expect; the counts of cases are properties.
"""

import shutil
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import BinaryIO
from xml.etree.ElementTree import Element, SubElement, tostring
from xml.sax.saxutils import quoteattr

import msgspec

from ..results import statuses
from ..results.report import Failure, Report, Verdict
from ..text import plural, visible
from .clusters import cluster_lines
from .facts import facts
from .run_notes import run_notes, verdict_lines

FAILURE_BYTES = 16_000_000
"""The room for failing cases. CI systems refuse files of some tens of megabytes."""
_MOST_STALE = 200
_TAGS = {"failed": "failure", "error": "error"}
_SKIPPED = {
    "unsupported": "unsupported by the backend",
    "known_failure": "known to fail",
    "open": "resting on a point that the specification leaves open",
    "unjudged": "not judged at this level",
    "filtered": "filtered out",
    "not_run": "not run",
    "not_loadable": "not sent, since no program can load their tiles",
}
_TOTALS = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def _testcase(group: str, name: str, tag: str = "", kind: str = "", text: str = "") -> Element:
    # A report holds no timings, and some readers show NaN for a time that is missing.
    case = Element("testcase", classname=visible(group).replace("/", "."), name=visible(name), time="0")
    if tag:
        text = visible(text)
        result = SubElement(case, tag, message=text.partition("\n")[0])
        if tag != "skipped":
            result.set("type", visible(kind))
            result.text = text
    return case


def _with_output(case: Element, text: str) -> Element:
    # In output, Jenkins and GitLab take this marker as an order to attach the file that follows it.
    SubElement(case, "system-out").text = visible(text).replace("[[ATTACHMENT|", r"[[ATTACHMENT\x7c")
    return case


def _properties(report: Report) -> dict[str, str]:
    listed = {"verdict": report.verdict.value, "reasons": "; ".join(report.reasons)}
    for heading, lines in facts(report).items():
        listed |= {f"{heading}.{label}".lower().replace(" ", "_"): value for label, value in lines.items()}
    listed |= {f"cases.{name}": str(count) for name, count in msgspec.structs.asdict(report.counts).items()}
    return listed | {f"diagnosis.{found.name}": found.summary for found in report.diagnoses}


def _run_cases(report: Report) -> Iterator[Element]:
    """The verdict, and all that is wrong with the run apart from its cases."""
    verdict = "\n".join([*verdict_lines(report), *run_notes(report), *cluster_lines(report)])
    tag = {Verdict.CERTIFIED: "", Verdict.PARTIAL: "skipped", Verdict.FAILED: "failure"}[report.verdict]
    output = [
        verdict,
        *(f"{name}: {value}" for name, value in _properties(report).items()),
        *(f"not exercised: {what} ({plural(n, 'case')})" for what, n in report.not_exercised.items()),
        *(f"unsupported: {why} ({plural(n, 'case')})" for why, n in report.unsupported.items()),
    ]
    yield _with_output(_testcase("certificate", "verdict", tag, "verdict", verdict), "\n".join(output))
    if not report.finished:
        text = f"the run is unfinished: {plural(report.counts.not_run, 'case')} not run"
        yield _testcase("certificate", "the run finished", "error", "unfinished", text)
    elif not report.counts.passed and report.verdict is not Verdict.FAILED:
        yield _testcase("certificate", "a case passed", "error", "nothing shown", "no case passed")
    for number, error in enumerate(report.errors, 1):
        yield _testcase("certificate", f"backend error {number}", "error", "backend error", error)
    stale = [entry for entry in report.known_failures if entry.stale]
    for entry in stale[:_MOST_STALE]:
        text = f"this known failure no longer fails\nits reason: {entry.reason}"
        yield _testcase("certificate", f"known failure {entry.id}", "failure", "stale known failure", text)
    if more := len(stale[_MOST_STALE:]):
        text = f"{more:,} more no longer fail; the JSON report lists them all"
        yield _testcase("certificate", "other known failures", "failure", "stale known failure", text)


class _Failures:
    """The stream of failures, handed out group by group as testcases."""

    def __init__(self, report: Report, failures: Iterable[Failure]) -> None:
        self._clusters = report.clusters
        self._stream = iter(failures)
        self._examples = {cluster.example for cluster in report.clusters}
        self._total = report.counts.failed + report.counts.error
        self._seen = self._spent = 0

    def _details(self, failure: Failure) -> str:
        cluster = f"cluster {failure.cluster}: {self._clusters[failure.cluster - 1].headline}"
        return f"{failure.message}\n{cluster}\nrerun: {failure.rerun}"

    def _has_room(self) -> bool:
        # Half of the room is released as the stream goes by, so that the last suite is heard too.
        return self._spent < FAILURE_BYTES * (self._total + self._seen) / (2 * self._total)

    def take(self, group: str, count: int) -> Iterator[Element]:
        left_out: Counter[str] = Counter()
        firsts: dict[str, Failure] = {}
        for _, failure in zip(range(count), self._stream, strict=False):
            self._seen += 1
            if self._has_room() or failure.id in self._examples:
                case = _testcase(
                    group, failure.id, _TAGS[failure.status], failure.kind, self._details(failure)
                )
                self._spent += len(_encoded(case))
                yield case
            else:
                left_out[failure.status] += 1
                firsts.setdefault(failure.status, failure)
        for status, first in firsts.items():
            text = (
                f"{plural(left_out[status], 'more case')}, left out for size; the JSON report has them all\n"
                f"the first is {first.id}: {self._details(first)}"
            )
            yield _testcase(group, f"{group}: other {status} cases", _TAGS[status], "left out", text)


def _group_cases(report: Report, group: str, failures: _Failures) -> Iterator[Element]:
    marks = statuses.expand(report.statuses[group])
    counts = {name: marks.count(mark) for mark, name in statuses.NAMES.items()}
    # Names hold no count, so that a CI system can follow a testcase from run to run.
    if counts["passed"]:
        passed = _testcase(group, f"{group}: passed cases")
        yield _with_output(passed, f"{counts['passed']:,} of {plural(len(marks), 'case')} passed")
    for status, words in _SKIPPED.items():
        if counts[status]:
            name = f"{group}: {status.replace('_', ' ')} cases"
            yield _testcase(group, name, "skipped", text=f"{plural(counts[status], 'case')} {words}")
    yield from failures.take(group, counts["failed"] + counts["error"])


def _encoded(element: Element) -> bytes:
    return tostring(element, encoding="unicode").encode() + b"\n"


def _start_tag(tag: str, name: str, totals: Counter[str]) -> bytes:
    # The schema that Jenkins checks allows no count of skipped tests on the outer element.
    shown = [total for total in ("tests", *_TOTALS) if (tag, total) != ("testsuites", "skipped")]
    numbers = " ".join(f'{total}="{totals[total]}"' for total in shown)
    return f'<{tag} name={quoteattr(visible(name))} {numbers} time="0">\n'.encode()


def _write_suite(
    file: BinaryIO, name: str, properties: dict[str, str], cases: Iterable[Element]
) -> Counter[str]:
    listed = Element("properties")
    for key, value in properties.items():
        SubElement(listed, "property", name=visible(key), value=visible(value))
    totals: Counter[str] = Counter()
    # The totals come before what they count, which therefore waits in a file.
    with tempfile.TemporaryFile() as body:
        for case in cases:
            totals.update(["tests", *(total for total, tag in _TOTALS.items() if case.find(tag) is not None)])
            body.write(_encoded(case))
        file.write(_start_tag("testsuite", name, totals) + _encoded(listed))
        body.seek(0)
        shutil.copyfileobj(body, file)
    file.write(b"</testsuite>\n")
    return totals


def write_junit(file: BinaryIO, report: Report, failures: Iterable[Failure]) -> None:
    stream = _Failures(report, failures)
    with tempfile.TemporaryFile() as body:
        totals = _write_suite(body, "certificate", _properties(report), _run_cases(report))
        for suite, groups in groupby(report.statuses, key=lambda group: group.partition("/")[0]):
            counts = msgspec.structs.asdict(report.counts_by_suite[suite])
            cases = (case for group in groups for case in _group_cases(report, group, stream))
            totals += _write_suite(
                body, suite, {f"cases.{name}": str(n) for name, n in counts.items()}, cases
            )
        file.write(b'<?xml version="1.0" encoding="UTF-8"?>\n' + _start_tag("testsuites", "tilecert", totals))
        body.seek(0)
        shutil.copyfileobj(body, file)
    file.write(b"</testsuites>\n")
