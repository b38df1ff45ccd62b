"""One pytest item for each group of cases, run wherever pytest or xdist puts it."""

import contextlib
import fcntl
import getpass
import hashlib
import itertools
import tempfile
import time
from collections.abc import Generator, Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec
import pytest

from ...adapters.contract import BackendUnavailable
from ...conformance.errors import InputError
from ...conformance.registry import suite_of
from ..reports.terminal import failure_lines
from ..reports.text import visible
from ..results.findings import Findings
from ..results.report import BackendRecord
from ..results.run_results import count_letters
from ..run.backend import Backend
from ..run.messages import RunGroup
from ..run.schedule import chosen_suites, new_results, remaining, unknown_backend
from ..run.settings import rerun_command
from .choices import Choices

ROOT = "tilecert"
ITEM_RESULT = "tilecert_result"
"""The attribute of a test report in which an item's findings travel."""
_FAILURES_SHOWN = 5


class ItemResult(msgspec.Struct):
    vector_digest: str
    record: BackendRecord | None = None
    findings: list[Findings] = []
    errors: list[str] = []


class Runner:
    """Adds the items, and holds this process's backend."""

    def __init__(self, config: pytest.Config, choices: Choices) -> None:
        self.choices, self.backend = choices, Backend(choices.settings)
        worker = getattr(config, "workerinput", {"workerid": "gw0", "workercount": 1})
        self._index, self._peers = int("0" + worker["workerid"].lstrip("gw")), worker["workercount"]
        self._held: contextlib.ExitStack | None = None
        self._record: BackendRecord | None = None
        self._gave_up: str | None = None

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session):
            report.result.append(Groups.from_parent(collector, name=ROOT, nodeid=ROOT, runner=self))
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

    def pytest_sessionfinish(self) -> None:
        self._release()

    def run(self, task: RunGroup) -> ItemResult:
        choices = self.choices
        result = ItemResult(choices.vectors.manifest.digest)
        try:
            if self._gave_up:
                raise BackendUnavailable(self._gave_up)
            result.record = self._record = self._record or self._open()
            if suite_of(task.group).name in chosen_suites(
                choices.settings, choices.vectors, result.record.methods
            ):
                self._open()
                result.findings.extend(self.backend.run(task))
        except (BackendUnavailable, InputError) as error:
            self._gave_up = str(error)
            result.errors.append(str(error))
        if self._gave_up or self._peers > (self.backend.load().workers or self._peers):
            self._release()  # others are waiting for the device
        result.errors += self.backend.errors
        self.backend.errors.clear()
        return result

    def _open(self) -> BackendRecord:
        if self._held is None:
            self._held = contextlib.ExitStack()
            limit = self.backend.load().workers
            return self.backend.open(self._held.enter_context(self._slot(limit)) if limit else self._index)
        return self.backend.open()

    def _release(self) -> None:
        self.backend.close()
        if self._held is not None:
            self._held.close()
        self._held = None

    @contextlib.contextmanager
    def _slot(self, limit: int) -> Iterator[int]:
        """Wait for one of the backend's devices. Workers on this machine share them through locks."""
        settings = self.choices.settings
        key = hashlib.sha256(
            repr((getpass.getuser(), settings.backend, settings.options)).encode()
        ).hexdigest()
        with Path(tempfile.gettempdir(), f"tilecert-{key[:16]}.lock").open("a") as file:
            for slot in itertools.cycle(range(limit)):
                try:
                    fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, slot)
                    break
                except (BlockingIOError, PermissionError):
                    time.sleep(0.02)
            yield slot


class Groups(pytest.Collector):
    def __init__(self, *, runner: Runner, **node: Any) -> None:
        super().__init__(**node)
        self.runner = runner

    def collect(self) -> Iterable[pytest.Item]:
        choices = self.runner.choices
        results = new_results(choices.settings, choices.vectors, unknown_backend(choices.settings))
        for group, text in choices.earlier.statuses.items() if choices.earlier else ():
            if group in results.groups:
                results.restore(group, text)
        negated = "not" in choices.settings.keywords.lower().replace("(", " ").split()
        for task in remaining(choices.settings, choices.vectors, results):
            item = Group.from_parent(self, name=task.group, runner=self.runner, task=task)
            # pytest's -k must let through the group of a case that it names; the cases are chosen later.
            words = (word for word in choices.case_words if choices.vectors.group_of(word) == task.group)
            item.extra_keyword_matches.update(() if negated else words)
            yield item


class Group(pytest.Item):
    def __init__(self, *, runner: Runner, task: RunGroup, **node: Any) -> None:
        super().__init__(**node)
        self.runner, self.task = runner, task
        self.result: ItemResult | None = None
        self.add_marker(ROOT)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.config.rootpath / ROOT, 0, self.name

    def runtest(self) -> None:
        result = self.result = self.runner.run(self.task)
        counts = count_letters(findings.letters for findings in result.findings)
        tally = ", ".join(
            f"{count:,} {name}" for name, count in msgspec.structs.asdict(counts).items() if count
        )
        self.user_properties.append(("cases", tally))
        failures = [failure for findings in result.findings for failure in findings.failures]
        if failures or result.errors:
            lines = [*result.errors, tally]
            for failure in failures[:_FAILURES_SHOWN]:
                rerun = rerun_command(self.runner.choices.settings.rerun, failure.id)
                lines += failure_lines(msgspec.structs.replace(failure, rerun=rerun))
            pytest.fail(visible("\n".join(lines)), pytrace=False)
        if counts.known_failure:
            pytest.xfail(tally)
        if not counts.passed:
            pytest.skip(tally or "the backend does not implement this suite")
