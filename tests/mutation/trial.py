"""Runs vectors against a build of a subject, at the speed of C.

The unmutated build's replies are recorded once. A build that gives a case the same bytes has passed it. Any
other reply goes to the real judge, which alone can call it wrong: a difference in padding, on an open point
or within the bound is no failure.
"""

import contextlib
import math
import os
import select
import shlex
import subprocess
from pathlib import Path

import numpy as np

from tilecert.adapters.hardware import Hardware
from tilecert.adapters.wire.frames import ERROR, OK, take_reply
from tilecert.conformance.registry import METHODS, SUITES
from tilecert.conformance.suite.outcome import Criteria, Status
from tilecert.conformance.suite.payload import Fields, Malformed
from tilecert.harness.run.case_runner import CaseRunner

CASE_SECONDS = 20
LIKELY_KILLERS = 12
FAILING = (Status.FAILED, Status.ERROR)


class Broke(Exception):
    """A build has died, or has used many times the CPU time that a batch needs."""


def allowed_seconds(batch):
    return 0.25 + 1e-3 * sum(batch.questions) + 4e-8 * batch.products


def cpu_seconds(process):
    user, system = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@contextlib.contextmanager
def runner(program, run):
    adapter = Hardware(shlex.join([str(program), *run.arguments]), startup="60")
    adapter.timeout = CASE_SECONDS
    adapter.open(0)
    with contextlib.closing(adapter):
        yield CaseRunner(adapter, run.level, run.arithmetic, {})


class Replies:
    """Reads what a process answers, while its CPU time is under a limit."""

    def __init__(self, process):
        self.process, self.received, self.limit = process, bytearray(), math.inf

    def allow(self, seconds):
        self.limit = cpu_seconds(self.process) + seconds

    def take(self, count):
        return [self._next() for _ in range(count)]

    def _next(self):
        while not (reply := take_reply(self.received, 0, 1 << 30)):
            if select.select([self.process.stdout], [], [], 0.05)[0]:
                if not (piece := self.process.stdout.read(1 << 16)):
                    raise Broke("a crash")
                self.received += piece
            elif cpu_seconds(self.process) > self.limit:
                raise Broke("an endless loop")
        return reply


class Trial:
    """One run of a subject."""

    def __init__(self, run, questions: Path, batches, reference: Path, methods, support):
        self.run, self.questions, self.batches = run, questions, batches
        self.reference, self.methods, self.support = reference, methods, support
        self.killers = []
        """The cases that have killed a mutant, each as a batch, the latest first."""
        with self._replay(reference, batches[0]) as process:
            replies = Replies(process)
            self.recorded = {batch: list(map(replies.take, batch.questions)) for batch in batches}

    def likely_killer(self, program, is_wanted):
        """Neighbouring mutants tend to fail alike."""
        latest = list(filter(is_wanted, self.killers))[:LIKELY_KILLERS]
        return next(filter(None, (self.killer(program, [batch]) for batch in latest)), None)

    def killer(self, program, batches, slowness=1):
        """Name the first case that the program fails, if any. The batches are neighbours in the file."""
        with self._replay(program, batches[0]) as process:
            replies = Replies(process)
            for batch in batches:
                replies.allow(slowness * allowed_seconds(batch))
                for index, (case, recorded) in enumerate(zip(batch.cases, self.recorded[batch], strict=True)):
                    try:
                        given = replies.take(len(recorded))
                        if given == recorded or not self._fails(program, batch.suite, case, given):
                            continue
                        how = ""
                    except (Broke, Malformed) as error:
                        how = f" ({error})"
                    self._remember(batch, index)
                    return case.id + how
        return None

    def _fails(self, program, name, case, replies):
        suite, statuses = SUITES[name], {status for status, _ in replies}
        if ERROR in statuses:
            return True
        with np.errstate(all="ignore"):
            if statuses != {OK}:  # what a refusal means is for the harness to say
                with runner(program, self.run) as real:
                    return next(real.outcomes(suite, [case])).status in FAILING
            scope = suite.scope(case, self.support)
            asked = suite.questions(case, self.methods, scope)
            answers = [
                METHODS[question.method].wire.read(question, Fields(payload))
                for question, (_, payload) in zip(asked, replies, strict=True)
            ]
            by = Criteria.of(self.run.level, self.run.arithmetic, scope)
            return suite.outcome(case, asked, answers, by).status in FAILING

    def _remember(self, batch, index):
        case, recorded = batch.cases[index], self.recorded[batch][index]
        killer = next((other for other in self.killers if other.cases[0] is case), None)
        if killer is None:
            if self._fails(self.reference, batch.suite, case, recorded):
                raise SystemExit(f"the unmutated program fails {case.id}")
            killer = batch.one(index)
            self.recorded[killer] = [recorded]
        self.killers = [killer, *(other for other in self.killers if other is not killer)]

    @contextlib.contextmanager
    def _replay(self, program, first):
        with self.questions.open("rb", buffering=0) as questions:
            questions.seek(first.offsets[0])
            pipes = {"stdin": questions, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
            with subprocess.Popen([program, *self.run.arguments], bufsize=0, **pipes) as process:
                try:
                    yield process
                finally:
                    process.kill()
