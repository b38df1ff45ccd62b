"""Runs vectors against a build of a subject, at the speed of C.

The unmutated build's replies are recorded once, in batches. A build that gives a batch the same bytes has
passed it. Any other batch goes to the real adapter and the real judge, which alone can call an answer wrong:
a difference in padding, on an open point or within the bound is no failure.
"""

import contextlib
import os
import select
import shlex
import subprocess
from pathlib import Path

import numpy as np

from tilecert.adapters.hardware import Hardware
from tilecert.conformance.registry import SUITES
from tilecert.conformance.suite.outcome import Status
from tilecert.harness.run.case_runner import CaseRunner

CASE_SECONDS = 20
HEADER_BYTES, CHECKSUM_BYTES = 16, 4


class Endless(Exception):
    """A build has used many times the CPU time that a batch needs."""


def allowed_seconds(batch):
    return 0.25 + 1e-3 * batch.questions + 4e-8 * batch.products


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


def first_failure(program, run, batch):
    with (
        runner(program, run) as its,
        np.errstate(all="ignore"),
        contextlib.closing(its.outcomes(SUITES[batch.suite], batch.cases)) as outcomes,
    ):
        for case, outcome in zip(batch.cases, outcomes, strict=True):
            if outcome.status in (Status.FAILED, Status.ERROR):
                return case.id
    return None


class Trial:
    """One run of a subject."""

    def __init__(self, run, questions: Path, batches, reference: Path):
        self.run, self.questions, self.batches, self.reference = run, questions, batches, reference
        self.killers = []
        """The batches that have killed a mutant, the latest first."""
        self.replies = {}
        with (
            self._replay(reference, batches[0]) as process,
            open(process.stdout.fileno(), "rb", closefd=False) as output,
        ):
            for batch in batches:
                headers = (output.read(HEADER_BYTES) for _ in range(batch.questions))
                self.replies[batch] = b"".join(
                    header + output.read(int.from_bytes(header[-4:], "little") + CHECKSUM_BYTES)
                    for header in headers
                )

    def likely_killer(self, program, is_wanted):
        """Neighbouring mutants tend to fail alike."""
        latest = list(filter(is_wanted, self.killers))[:3]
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
            if same < len(batches) and (failure := first_failure(program, self.run, batches[same])):
                self._remember(batches[same])
                return failure
            batches = batches[same + 1 :]
        return None

    def _remember(self, batch):
        if batch not in self.killers and (failure := first_failure(self.reference, self.run, batch)):
            raise SystemExit(f"the unmutated program fails {failure}")
        self.killers = [batch, *(other for other in self.killers if other is not batch)]

    def _same_replies(self, program, batches, slowness):
        """Give the batches up to the first whose replies differ."""
        with self._replay(program, batches[0]) as process:
            for batch in batches:
                rest = memoryview(self.replies[batch])
                limit = cpu_seconds(process) + slowness * allowed_seconds(batch)
                while rest:
                    if select.select([process.stdout], [], [], 0.05)[0]:
                        piece = process.stdout.read(min(len(rest), 1 << 16))
                        if not piece or piece != rest[: len(piece)].tobytes():
                            return
                        rest = rest[len(piece) :]
                    elif cpu_seconds(process) > limit:
                        raise Endless
                yield batch

    @contextlib.contextmanager
    def _replay(self, program, first):
        with self.questions.open("rb", buffering=0) as questions:
            questions.seek(first.offset)
            pipes = {"stdin": questions, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
            with subprocess.Popen([program, *self.run.arguments], bufsize=0, **pipes) as process:
                try:
                    yield process
                finally:
                    process.kill()
