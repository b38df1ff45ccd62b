"""One pytest item for each group of cases, run wherever pytest or xdist puts it."""

from collections.abc import Generator, Iterable
from pathlib import Path
from typing import Any

import msgspec
import pytest

from ..reports.terminal import failure_lines
from ..results.run_results import count_marks, rerun_of
from ..run.messages import RunGroup
from ..run.schedule import new_results, remaining, unknown_backend
from ..text import visible
from . import ROOT
from .plan import Plan
from .runner import ItemResult, Runner

ITEM_RESULT = "tilecert_result"
"""The attribute of a test report in which an item's findings travel."""
LAST_ERRORS = "tilecert_errors"
"""The key under which an xdist worker hands over the errors that came after its last item."""
_FAILURES_SHOWN = 5


class Items:
    """Adds the items to the session."""

    def __init__(self, config: pytest.Config, plan: Plan) -> None:
        worker = getattr(config, "workerinput", {"workerid": "gw0", "workercount": 1})
        self.runner = Runner(plan, int("0" + worker["workerid"].lstrip("gw")), worker["workercount"])

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session):
            report.result.append(Groups.from_parent(collector, name=ROOT, nodeid=ROOT, runner=self.runner))
        return report

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if isinstance(item, Group) and call.when == "call" and item.result:
            setattr(report, ITEM_RESULT, msgspec.json.encode(item.result))
            item.result = None
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        self.runner.release()
        if hasattr(session.config, "workeroutput"):
            session.config.workeroutput[LAST_ERRORS] = self.runner.backend.errors


class Groups(pytest.Collector):
    def __init__(self, *, runner: Runner, **node: Any) -> None:
        super().__init__(**node)
        self.runner = runner

    def collect(self) -> Iterable[pytest.Item]:
        plan, vectors = self.runner.plan, self.runner.vectors
        results = new_results(plan.settings, vectors, unknown_backend(plan.settings))
        if plan.earlier and plan.earlier.vector_digest == vectors.manifest.digest:
            for group, text in plan.earlier.statuses.items():
                if group in results.groups:
                    results.restore(group, text)
        negated = "not" in plan.settings.keywords.lower().replace("(", " ").split()
        tasks = remaining(plan.settings, vectors, results)
        for task in tasks:
            item = Group.from_parent(self, name=task.group, runner=self.runner, task=task)
            # pytest's -k must let through the group of a case that it names; the cases are chosen later.
            words = (word for word in plan.case_words if vectors.group_of(word) == task.group)
            item.extra_keyword_matches.update(() if negated else words)
            yield item
        if not tasks:  # there is still a verdict to give
            yield Group.from_parent(self, name="nothing-to-run", runner=self.runner, task=None)


class Group(pytest.Item):
    def __init__(self, *, runner: Runner, task: RunGroup | None, **node: Any) -> None:
        super().__init__(**node)
        self.runner, self.task = runner, task
        self.result: ItemResult | None = None
        self.add_marker(ROOT)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.config.rootpath / ROOT, 0, self.name

    def runtest(self) -> None:
        result = self.result = self.runner.run(self.task)
        counts = count_marks(findings.marks for findings in result.findings)
        tally = ", ".join(
            f"{count:,} {name}" for name, count in msgspec.structs.asdict(counts).items() if count
        )
        self.user_properties.append(("cases", tally))
        failures = [failure for findings in result.findings for failure in findings.failures]
        errors = [*filter(None, [result.bad_input]), *result.stops, *result.errors]
        if failures or errors:
            lines, settings = [*errors, tally], self.runner.plan.settings
            for failure in failures[:_FAILURES_SHOWN]:
                rerun = rerun_of(failure.id, settings.rerun, settings.repeat, self.runner.retries)
                lines += failure_lines(msgspec.structs.replace(failure, rerun=rerun))
            pytest.fail(visible("\n".join(lines)), pytrace=False)
        if counts.known_failure:
            pytest.xfail(tally)
        if not self.task:
            pytest.skip("no case is left to run")
        if not counts.passed:
            pytest.skip(tally or "the backend does not implement this suite")
