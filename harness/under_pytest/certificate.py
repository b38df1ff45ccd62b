"""Gathering the items' findings into the certificate, in the process that controls the run."""

from collections.abc import Iterable, Sequence

import msgspec
import pytest

from ...conformance.errors import InputError
from ..ledger import Ledger
from ..report import BackendRecord, Report, Verdict
from ..reports.terminal import summary_lines, verdict_line
from ..reports.text import visible
from ..run import go_on_from, new_ledger, unknown_backend
from ..statuses import FILTERED, NOT_RUN
from ..verdict import conclude, exit_code
from .choices import Choices
from .items import PARCEL, ROOT, Parcel


class Certificate:
    def __init__(self, choices: Choices) -> None:
        self.choices = choices
        self.selected: set[str] = set()
        self.errors: list[str] = []
        self.ledger: Ledger | None = None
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

    def _ledger(self, record: BackendRecord) -> Ledger:
        choices = self.choices
        if self.ledger is None:
            self.ledger = new_ledger(choices.settings, choices.vectors, record)
            if choices.earlier:
                try:
                    go_on_from(choices.earlier, self.ledger)
                except InputError as error:
                    self.selected.clear()  # so that the earlier report stands
                    pytest.exit(f"tilecert: {error}", pytest.ExitCode.USAGE_ERROR)
        return self.ledger

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        # A worker that dies sends nothing, so its group stays unrun.
        if PARCEL not in vars(report):
            return
        parcel = msgspec.json.decode(vars(report).pop(PARCEL), type=Parcel)
        self.errors += parcel.errors
        if parcel.record is None:
            return
        ledger = self._ledger(parcel.record)
        ours = ledger.conditions
        theirs = msgspec.structs.replace(parcel.record, identity=ours.backend.identity)
        if (parcel.vector_digest, theirs) != (ours.vector_digest, ours.backend):
            self.errors.append(
                "the workers have different vectors, or backends that declare different things"
            )
        elif report.nodeid not in self.seen:
            for findings in parcel.findings:
                ledger.add(findings)
        elif report.failed:
            self.errors.append(f"{report.nodeid} failed when it was run again")
        self.seen.add(report.nodeid)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        choices = self.choices
        if (
            not self.selected
            or session.config.getoption("collectonly")
            or (choices.earlier and not self.ledger)
        ):
            return
        ledger = self._ledger(unknown_backend(choices.settings))
        ledger.errors += self.errors
        for group in set(ledger.groups) - self.selected:
            ledger.mark(group, 0, ledger.letters(group).replace(NOT_RUN, FILTERED))
        report = self.report = conclude(ledger)
        if report.failure_groups:
            from ..diagnosis import diagnose

            diagnose(report, ledger, choices.vectors)
        choices.outputs.write(report, ledger)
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
