"""Gathering the items' findings into the certificate, in the process that controls the run."""

from collections.abc import Iterable, Sequence

import msgspec
import pytest

from ...conformance.errors import InputError
from ..reports.terminal import summary_lines, verdict_line
from ..reports.text import visible
from ..results.certificate import issue_certificate
from ..results.report import BackendRecord, Report, Verdict
from ..results.run_results import RunResults
from ..results.statuses import FILTERED, NOT_RUN
from ..results.verdict import exit_code
from ..run.schedule import go_on_from, new_results, unknown_backend
from .choices import Choices
from .items import ITEM_RESULT, ROOT, ItemResult


class Certificate:
    def __init__(self, choices: Choices) -> None:
        self.choices = choices
        self.selected: set[str] = set()
        self.errors: list[str] = []
        self.results: RunResults | None = None
        self.report: Report | None = None
        self.seen: set[str] = set()
        self.why_failed = ""

    def _select(self, node_ids: Iterable[str]) -> None:
        self.selected |= {name.partition("::")[2] for name in node_ids if name.startswith(f"{ROOT}::")}

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._select(item.nodeid for item in session.items)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._select(ids)

    def _results(self, record: BackendRecord) -> RunResults:
        choices = self.choices
        if self.results is None:
            self.results = new_results(choices.settings, choices.vectors, record)
            if choices.earlier:
                try:
                    go_on_from(choices.earlier, self.results)
                except InputError as error:
                    self.selected.clear()  # so that the earlier report stands
                    pytest.exit(f"tilecert: {error}", pytest.ExitCode.USAGE_ERROR)
        return self.results

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        # A worker that dies sends nothing, so its group stays unrun.
        if ITEM_RESULT not in vars(report):
            return
        result = msgspec.json.decode(vars(report).pop(ITEM_RESULT), type=ItemResult)
        self.errors += result.errors
        if result.record is None:
            return
        results = self._results(result.record)
        ours = results.conditions
        theirs = msgspec.structs.replace(result.record, identity=ours.backend.identity)
        if (result.vector_digest, theirs) != (ours.vector_digest, ours.backend):
            self.errors.append(
                "the workers have different vectors, or backends that declare different things"
            )
        elif report.nodeid not in self.seen:
            for findings in result.findings:
                results.add(findings)
        elif report.failed:
            self.errors.append(f"{report.nodeid} failed when it was run again")
        self.seen.add(report.nodeid)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        choices = self.choices
        if (
            not self.selected
            or session.config.getoption("collectonly")
            or (choices.earlier and not self.results)
        ):
            return
        results = self._results(unknown_backend(choices.settings))
        results.errors += self.errors
        for group in set(results.groups) - self.selected:
            results.mark(group, 0, results.letters(group).replace(NOT_RUN, FILTERED))
        report = self.report = issue_certificate(results, choices.outputs, lambda: choices.vectors)
        code = exit_code(report, choices.require_complete)
        # Narrowing a run down to known failures is no error; a backend that supports nothing of it is.
        if session.exitstatus == pytest.ExitCode.OK and (
            code == 1 or (code and not report.counts.known_failure)
        ):
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
            incomplete = code == 1 and not exit_code(report, require_complete=False)
            self.why_failed = "this verdict" + " and --tilecert-require-complete" * incomplete

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self.report:
            terminalreporter.section("tilecert")
            for line in summary_lines(self.report, ()):
                terminalreporter.line(visible(line))
            colour = {Verdict.CERTIFIED: "green", Verdict.PARTIAL: "yellow", Verdict.FAILED: "red"}[
                self.report.verdict
            ]
            terminalreporter.line(verdict_line(self.report), bold=True, **{colour: True})
            if self.why_failed:
                terminalreporter.line(f"No item failed, but the run fails by {self.why_failed}.", red=True)
