"""Runs vectors against a build of a subject, at the speed of C.

The unmutated build's replies are recorded once, in batches. A build that gives a batch the same bytes has
passed it. From the first case that differs, it goes to the real adapter and the real judge, which alone can
call an answer wrong: a difference in padding, on an open point or within the bound is no failure.
"""

import contextlib
import os
import select
import shlex
import subprocess
from bisect import bisect
from itertools import accumulate
from pathlib import Path

import numpy as np

from tilecert.adapters.hardware import Hardware
from tilecert.conformance.registry import SUITES
from tilecert.conformance.suite.outcome import Status
from tilecert.harness.run.case_runner import CaseRunner

CASE_SECONDS = 20
LIKELY_KILLERS = 12
HEADER_BYTES, CHECKSUM_BYTES = 16, 4


class Endless(Exception):
    """A build has used many times the CPU time that a batch needs."""


class Differs(Exception):
    """A build has not given the recorded reply to the case at this index of a batch."""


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


def first_failure(program, run, suite, cases):
    """Give the index of the first case that fails, or None."""
    with (
        runner(program, run) as its,
        np.errstate(all="ignore"),
        contextlib.closing(its.outcomes(SUITES[suite], cases)) as outcomes,
    ):
        for index, outcome in enumerate(outcomes):
            if outcome.status in (Status.FAILED, Status.ERROR):
                return index
    return None


def _read_replies(output, count):
    headers = (output.read(HEADER_BYTES) for _ in range(count))
    return b"".join(
        header + output.read(int.from_bytes(header[-4:], "little") + CHECKSUM_BYTES) for header in headers
    )


def _common_length(piece, recorded):
    return (
        int(np.argmax(np.frombuffer(piece, "u1") != np.frombuffer(recorded[: len(piece)], "u1")))
        if piece
        else 0
    )


class Trial:
    """One run of a subject."""

    def __init__(self, run, questions: Path, batches, reference: Path):
        self.run, self.questions, self.batches, self.reference = run, questions, batches, reference
        self.killers = []
        """The cases that have killed a mutant, each as a batch, the latest first."""
        self.replies = {}
        """For each batch, those to each of its cases."""
        with (
            self._replay(reference, batches[0]) as process,
            open(process.stdout.fileno(), "rb", closefd=False) as output,
        ):
            for batch in batches:
                self.replies[batch] = [_read_replies(output, count) for count in batch.questions]

    def likely_killer(self, program, is_wanted):
        """Neighbouring mutants tend to fail alike."""
        latest = list(filter(is_wanted, self.killers))[:LIKELY_KILLERS]
        return next(filter(None, (self.killer(program, [batch]) for batch in latest)), None)

    def killer(self, program, batches, slowness=1):
        """Return the ID of a case that the program fails, or None. The batches are neighbours in the file."""
        while batches:
            same = 0
            try:
                for _ in self._same_replies(program, batches, slowness):
                    same += 1
            except Endless:
                return f"an endless loop in the batch of {batches[same].cases[0].id}"
            except Differs as differs:
                if failure := self._judged(program, batches[same], *differs.args):
                    return failure
            batches = batches[same + 1 :]
        return None

    def _judged(self, program, batch, first):
        # The case that differs nearly always fails, so it is asked alone before the rest are sent.
        for start, cases in ((first, batch.cases[first : first + 1]), (first + 1, batch.cases[first + 1 :])):
            if cases and (index := first_failure(program, self.run, batch.suite, cases)) is not None:
                self._remember(batch, start + index)
                return cases[index].id
        return None

    def _remember(self, batch, index):
        case = batch.cases[index]
        killer = next((other for other in self.killers if other.cases[0] is case), None)
        if killer is None:
            if first_failure(self.reference, self.run, batch.suite, [case]) is not None:
                raise SystemExit(f"the unmutated program fails {case.id}")
            killer = batch.one(index)
            self.replies[killer] = [self.replies[batch][index]]
        self.killers = [killer, *(other for other in self.killers if other is not killer)]

    def _same_replies(self, program, batches, slowness):
        """Give each batch that gets the recorded replies, or raise Differs."""
        with self._replay(program, batches[0]) as process:
            for batch in batches:
                rest = memoryview(whole := b"".join(self.replies[batch]))
                limit = cpu_seconds(process) + slowness * allowed_seconds(batch)
                while rest:
                    if select.select([process.stdout], [], [], 0.05)[0]:
                        piece = process.stdout.read(min(len(rest), 1 << 16))
                        if not piece or piece != rest[: len(piece)].tobytes():
                            at = len(whole) - len(rest) + _common_length(piece, rest)
                            raise Differs(bisect(list(accumulate(map(len, self.replies[batch]))), at))
                        rest = rest[len(piece) :]
                    elif cpu_seconds(process) > limit:
                        raise Endless
                yield batch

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
