"""Runs `core` against a build of the kernels, at the speed of C.

The questions and the certified kernels' replies are recorded once, in batches. A build that gives a batch the
same bytes has passed it. Any other batch goes to the real adapter and the real judge, which alone can kill: a
difference in padding or on an open point does not.
"""

import contextlib
import io
import random
import resource
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tilecert.adapters.hardware import Hardware
from tilecert.adapters.wire.frames import frame
from tilecert.conformance.outcome import Level, Status
from tilecert.conformance.registry import METHODS, suite_of
from tilecert.conformance.store.vectorset import open_set
from tilecert.harness.run.case_runner import CaseRunner

BATCH = 200
# The unmutated kernels need a second or two for all of core, so only an endless loop meets these.
REPLAY_CPU_SECONDS = 20
CASE_SECONDS = 10
RUNS = {"pto": ("legality", "matmul"), "pto-unfused": ("matmul",)}


@dataclass
class Batch:
    cases: list
    offset: int
    """Where its questions start in the recording."""
    count: int
    replies: bytes = b""


def command(program, arithmetic):
    return [str(program)] + [f"arithmetic={arithmetic}"] * (arithmetic != "pto")


def first_failure(program, arithmetic, cases):
    adapter = Hardware(shlex.join(command(program, arithmetic)), startup="60")
    adapter.timeout = CASE_SECONDS
    adapter.open(0)
    outcomes = CaseRunner(adapter, Level.STRICT, arithmetic, {}).outcomes(suite_of(cases[0].id), cases)
    with contextlib.closing(adapter), contextlib.closing(outcomes), np.errstate(all="ignore"):
        for case, outcome in zip(cases, outcomes, strict=True):
            if outcome.status in (Status.FAILED, Status.ERROR):
                return case.id
    return None


def shuffled_batches():
    """Mix the cases, so that a mutant which breaks many of them meets one early."""
    vectors, rng, batches = open_set(None, "core"), random.Random(0), []
    for suite in RUNS["pto"]:
        cases = [
            case for group in vectors.groups if suite_of(group).name == suite for case in vectors.load(group)
        ]
        rng.shuffle(cases)
        batches.append([cases[at : at + BATCH] for at in range(0, len(cases), BATCH)])
    placed = [(i / len(some), batch) for some in batches for i, batch in enumerate(some)]
    return [batch for _, batch in sorted(placed, key=lambda pair: pair[0])]


class Recording:
    def __init__(self, path: Path, reference: Path, arithmetic: str, batches):
        self.path, self.arithmetic, self.batches = path, arithmetic, []
        with path.open("wb") as file:
            for cases in batches:
                if (suite := suite_of(cases[0].id)).name not in RUNS[arithmetic]:
                    continue
                if failure := first_failure(reference, arithmetic, cases):
                    raise SystemExit(f"the unmutated kernels fail {failure}")
                asked = [q for case in cases for q in suite.questions(case, frozenset({"execute", "decode"}))]
                self.batches.append(Batch(cases, file.tell(), len(asked)))
                file.writelines(
                    frame(sent.kind, 0, sent.payload)
                    for sent in (METHODS[q.method].wire.write(q) for q in asked)
                )
        with self._replay(reference, 0) as output:
            replies = io.BytesIO(output.read())
        for batch in self.batches:
            headers = (replies.read(16) for _ in range(batch.count))
            batch.replies = b"".join(h + replies.read(int.from_bytes(h[12:], "little") + 4) for h in headers)

    def killer(self, program):
        """Return the ID of a case that the program fails, or None."""
        start = 0
        while (differing := self._first_difference(program, start)) is not None:
            if failure := first_failure(program, self.arithmetic, self.batches[differing].cases):
                return failure
            start = differing + 1
        return None

    def _first_difference(self, program, start):
        if start == len(self.batches):
            return None
        with self._replay(program, self.batches[start].offset) as output:
            for index, batch in enumerate(self.batches[start:], start):
                if output.read(len(batch.replies)) != batch.replies:
                    return index
        return None

    @contextlib.contextmanager
    def _replay(self, program, offset):
        with self.path.open("rb", buffering=0) as questions:
            questions.seek(offset)
            pipes = {"stdin": questions, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
            with subprocess.Popen(command(program, self.arithmetic), **pipes) as process:
                try:
                    resource.prlimit(process.pid, resource.RLIMIT_CPU, (REPLAY_CPU_SECONDS,) * 2)
                    yield process.stdout
                finally:
                    process.kill()
