"""One group in a worker: which of its cases are asked, in what order and how often, and what is sent back."""

import contextlib
import random
import time
from collections import defaultdict
from collections.abc import Generator, Iterator

from msgspec.structs import replace

from ...adapters.contract import BackendUnavailable
from ...conformance.numerics.environment import in_default_environment
from ...conformance.registry import suite_of
from ...conformance.suite.outcome import Outcome, Status
from ...conformance.suite.record import Case
from ..results.findings import Findings
from ..results.known import KnownFailures
from ..results.selection import Keywords
from ..results.statuses import FAILING, FILTERED, MARKS, NOT_RUN
from .case_runner import CaseRunner
from .messages import Progress, RunGroup
from .settings import Settings
from .trial import Trial

_SEND_SECONDS = 0.25
_ERROR = MARKS[Status.ERROR]


@in_default_environment
def _load(task: RunGroup) -> tuple[dict[int, Case], bool]:
    """Give the cases that are still to run, by position, and tell whether the group is a generated one."""
    cases, generated = task.vectors.load_checked(task.group)
    return {at: case for at, case in enumerate(cases) if task.marks[at] == NOT_RUN}, generated


def _worst(trials: list[Trial]) -> Trial:
    """Let one trial stand for a case's repeats: it passes only if they all did."""
    failing = [trial for trial in trials if trial.outcome.status in FAILING]
    if not failing:
        return min(trials, key=lambda trial: (trial.outcome.status is Status.PASSED, not trial.refused_by))
    worst = failing[-1] if failing[-1].restart else failing[0]
    if len(failing) < len(trials):
        message = f"{worst.outcome.message}\nIt failed {len(failing):,} of {len(trials):,} times."
        worst.outcome = replace(worst.outcome, message=message)
    return worst


class GroupRun:
    def __init__(
        self, task: RunGroup, settings: Settings, runner: CaseRunner, known: KnownFailures | None
    ) -> None:
        self._task, self._settings, self._runner, self._known = task, settings, runner, known
        self._suite, self._restarts = suite_of(task.group), task.restarts
        # A case is dropped once it is done, and with it the data that it built.
        self._cases, self._generated = _load(task)
        self._unsent: list[Findings] = []

    def progress(self) -> Iterator[Progress]:
        due = time.monotonic() + _SEND_SECONDS
        try:
            with contextlib.closing(self._trials()) as trials:
                for trial in trials:
                    findings = self._add(trial)
                    stop = self._settings.stop_at_first and bool(findings.failures)
                    # A failure must not be lost to a later crash, and then pass on a second try.
                    if trial.outcome.status in FAILING or trial.restart or time.monotonic() > due:
                        yield self._send()
                        due = time.monotonic() + _SEND_SECONDS
                    if stop or self._restarts.too_many:
                        return
        except BackendUnavailable:
            yield self._send()
            raise
        yield self._send()

    def _send(self) -> Progress:
        findings, self._unsent = self._unsent, []
        return Progress(findings, self._restarts)

    def _findings_at(self, position: int) -> Findings:
        if not self._unsent or self._unsent[-1].start + len(self._unsent[-1].marks) != position:
            self._unsent.append(Findings(self._task.group, position, generated=self._generated))
        del self._cases[position]
        return self._unsent[-1]

    @in_default_environment
    def _add(self, trial: Trial) -> Findings:
        if trial.restart == "crash" and (note := self._suite.description.crash_note(trial.case)):
            trial.outcome = replace(trial.outcome, message=f"{trial.outcome.message}\n{note}")
        findings = self._findings_at(trial.position)
        findings.add(self._suite, trial.case, trial.outcome, self._known)
        if trial.refused_by and trial.outcome.status is not Status.UNSUPPORTED:
            findings.add_fallback(self._suite, trial.refused_by, self._runner.methods)
        if trial.restart:
            if findings.marks[-1] == _ERROR:
                self._restarts = self._restarts.after(trial.restart)
        elif trial.outcome.status is not Status.UNSUPPORTED:
            self._restarts = self._restarts.answered()
        return findings

    def _order(self) -> list[int]:
        order, seed = list(range(len(self._task.marks))), self._settings.shuffle
        if seed is not None or self._restarts.scattered:
            random.Random(f"{seed} {self._task.group}").shuffle(order)
        return [position for position in order if position in self._cases]

    def _chosen(self) -> list[int]:
        """Mark the cases that are filtered out, and give the others in the order of asking."""
        task, shard, keywords = self._task, self._settings.shard, Keywords(self._task.keywords)
        for position in list(self._cases):
            if not shard.holds(task.offset + position) or (
                task.keywords and not keywords.selects(self._cases[position].id)
            ):
                self._findings_at(position).marks += FILTERED
        return self._order()

    def _trials(self) -> Generator[Trial, None, None]:
        """Give one trial for each chosen case."""
        order = self._chosen()
        while order:
            # Cases are asked up to the next one that killed a worker, which is not asked again.
            broken = next(
                (at for at, position in enumerate(order) if position in self._task.broken), len(order)
            )
            if broken:
                yield from self._until_restart(order[:broken])
            else:
                case, (kind, message) = self._cases[order[0]], self._task.broken[order[0]]
                yield Trial(order[0], case, Outcome(Status.ERROR, kind, message), restart=kind)
            order = self._order()

    def _until_restart(self, positions: list[int]) -> Iterator[Trial]:
        task, times, scattered = self._task, self._settings.repeat, self._restarts.scattered
        cases = ((position, self._cases[position]) for position in positions for _ in range(times))
        repeats: dict[int, list[Trial]] = defaultdict(list)
        with contextlib.closing(self._runner.trials(self._suite, cases, task.singly)) as trials:
            for trial in trials:
                so_far = repeats[trial.position]
                so_far.append(trial)
                if len(so_far) == times or trial.restart:
                    yield _worst(repeats.pop(trial.position)) if times > 1 else repeats.pop(trial.position)[0]
                else:
                    trial.questions, trial.answers = (), ()  # only its outcome is still needed
                if trial.restart and (times > 1 or self._restarts.scattered != scattered):
                    return
