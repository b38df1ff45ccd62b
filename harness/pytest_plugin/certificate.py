"""Gathering the items' findings into the certificate, in the process that controls the run."""

from collections.abc import Iterable, Sequence
from typing import NoReturn

import msgspec
import pytest

from ...conformance.errors import InputError
from ...conformance.store.vectorset import open_set
from ..certificate import issue_certificate
from ..masking import scrubbed
from ..reports.run_notes import verdict_lines
from ..reports.terminal import summary_lines
from ..results.report import BackendRecord, Report
from ..results.run_results import RunResults
from ..results.statuses import FILTERED, NOT_RUN
from ..results.verdict import exit_code, why_nothing_passed
from ..run.retries import Retrier
from ..run.schedule import go_on_from, new_results, unknown_backend
from ..run.vectors import with_added
from ..text import visible
from . import ROOT
from .ending import SessionEnd, runs_locally, runs_tests
from .items import ITEM_RESULT, LAST_ERRORS
from .plan import Plan
from .runner import ItemResult, Runner


class Certificate(SessionEnd):
    def __init__(self, plan: Plan, runner: Runner) -> None:
        super().__init__(required=plan.settings.require_complete or plan.earlier is not None)
        self.plan, self.runner, self.vectors = plan, runner, plan.vectors
        self.selected: set[str] = set()
        self.errors: list[str] = []
        self.stops: list[str] = []
        self.results: RunResults | None = None
        self.report: Report | None = None
        self.seen: set[str] = set()

    def _select(self, node_ids: Iterable[str]) -> None:
        self.selected |= {name.partition("::")[2] for name in node_ids if name.startswith(f"{ROOT}::")}

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._select(item.nodeid for item in session.items)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._select(ids)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: object) -> None:
        self.errors += getattr(node, "workeroutput", {}).get(LAST_ERRORS, ())

    def _refuse(self, why: object) -> NoReturn:
        self.selected.clear()  # so that no report is written, and one that is being resumed stands
        pytest.exit(f"tilecert: {visible(scrubbed(str(why)))}", pytest.ExitCode.USAGE_ERROR)

    def _start(self, first: ItemResult, record: BackendRecord) -> RunResults:
        settings, earlier = self.plan.settings, self.plan.earlier
        try:
            if not settings.vectors and first.vector_digest != self.vectors.manifest.digest:
                self.vectors = open_set(None, settings.tier, first.revision)
            if first.vector_digest != self.vectors.manifest.digest:
                self.vectors = with_added(settings, self.vectors, record)
            results = new_results(settings, self.vectors, record)
            if earlier:
                go_on_from(earlier, results)
        except InputError as error:
            self._refuse(error)
        return results

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        # A worker that dies sends nothing, so its group stays unrun.
        if ITEM_RESULT not in vars(report):
            return
        result = msgspec.json.decode(vars(report).pop(ITEM_RESULT), type=ItemResult)
        if result.bad_input:
            self._refuse(result.bad_input)
        self.errors += result.errors
        self.stops += result.stops
        if result.record is None:
            return
        results = self.results = self.results or self._start(result, result.record)
        ours = results.conditions
        results.add_machines(result.record)
        if result.vector_digest != ours.vector_digest or not result.record.declares_as(ours.backend):
            self.errors.append(
                "the workers have different vectors, or backends that declare different things"
            )
        elif report.nodeid not in self.seen:
            results.retries += result.retries
            for findings in result.findings:
                results.add(findings)
        elif report.failed:
            self.errors.append(f"{report.nodeid} failed when it was run again")
        self.seen.add(report.nodeid)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        plan = self.plan
        if not (self.selected and runs_tests(session.config)) or (plan.earlier and not self.results):
            super().pytest_sessionfinish(session)
            return
        results = self.results or new_results(plan.settings, self.vectors, unknown_backend(plan.settings))
        results.errors += self.errors + self.runner.backend.errors
        results.stops += self.stops
        for group in set(results.groups) - self.selected:
            results.mark(group, 0, results.marks(group).replace(NOT_RUN, FILTERED))
        # A remote worker's backend need not exist on this machine.
        retrier = Retrier(plan.settings, self.vectors) if runs_locally(session.config) else None
        report = self.report = issue_certificate(results, plan.outputs, lambda: self.vectors, retrier)
        self.results = results
        if plan.outputs.problems:
            session.exitstatus = pytest.ExitCode.USAGE_ERROR
        if (code := exit_code(report, plan.settings.require_complete)) == 2:
            self.fail(session, why_nothing_passed(report))
        elif code and exit_code(report, require_complete=False):
            self.fail(session, "it has this verdict")
        elif code:
            self.fail(session, "it has this verdict and --tilecert-require-complete")

    def pytest_terminal_summary(self, terminalreporter: "pytest.TerminalReporter") -> None:
        if self.report and self.results:
            terminalreporter.section("tilecert")
            for line in summary_lines(self.report, self.results.failures()):
                terminalreporter.line(visible(line))
            verdict, *reasons = map(visible, verdict_lines(self.report))
            terminalreporter.line(verdict, bold=True, **{self.report.verdict.colour: True})
            for reason in reasons:
                terminalreporter.line(reason)
        for problem in self.plan.outputs.problems.values():
            terminalreporter.line(f"tilecert: {visible(problem)}", red=True)
        super().pytest_terminal_summary(terminalreporter)
