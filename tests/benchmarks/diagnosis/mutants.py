"""Diagnosis of bugs that the catalogue lacks: mutants of the blocked GEMM and of the C kernels, half each.

Each subject's mutants are shuffled once, and taken from place `--first` until enough are caught. A mutant
gets the cases that its file serves, without the largest. Of `matmul` and `legality` it gets one in
`--stride`, or one in 5 if it passes those.
"""

import contextlib
import math
import random
import subprocess
import tempfile
import time
from collections import Counter
from itertools import islice
from pathlib import Path

from tests.benchmarks.diagnosis.statements import false_statements, is_actionable
from tests.harness.diagnosis.runs import added_groups, analysed, asking, groups_in, run
from tests.mutation.bench import REFUSED
from tests.mutation.mutants import equivalents
from tests.mutation.subjects import BLOCKED, BLOCKINGS, BUNDLED
from tilecert.adapters.c.files import AGENT, INCLUDE
from tilecert.adapters.hardware import Hardware
from tilecert.conformance.registry import suite_of
from tilecert.conformance.suite.outcome import Status
from tilecert.harness.diagnosis.budget import OutOfWork

SECONDS, MOST_CRASHES = 5, 60


class Builder:
    def __init__(self, subject, folder):
        self.folder, folders = folder, {INCLUDE, *(path.parent for path in subject.mutated)}
        self.cc = ["cc", "-O2", *(f"-I{path}" for path in folders), *(f"-Werror={name}" for name in REFUSED)]
        subprocess.run([*self.cc, "-c", AGENT, *subject.mutated, *subject.unmutated], cwd=folder, check=True)

    def program(self, mutant):
        (source := self.folder / mutant.file).write_text(mutant.text)
        objects = [path for path in self.folder.glob("*.o") if path.stem != source.stem]
        built = subprocess.run(
            [*self.cc, source, *objects, "-lm", "-o", self.folder / "mutant"], capture_output=True
        )
        return None if built.returncode else self.folder / "mutant"


@contextlib.contextmanager
def opened(command):
    adapter = Hardware(command, startup="60")
    adapter.timeout = SECONDS
    adapter.open(0)
    with contextlib.closing(adapter):
        yield adapter


def hung(outcome):
    return outcome.status is Status.ERROR and "no reply within" in outcome.message


def until_it_hangs(ask):
    """As the time limit on experiments does."""
    hangs = []

    def limited(case):
        if len(hangs) == 2:
            raise OutOfWork
        outcome = ask(case)
        hangs.extend([outcome] * hung(outcome))
        return outcome

    return limited


def choices(mutant, options):
    """Give choices among the cases, the cheapest first. Those that must be rejected are few, and all run."""
    is_quick = mutant.file == "gemm.c" or mutant.file in BUNDLED.only_suite
    for stride, most in [(1, 2**22)] if is_quick else [(options.stride, 2**17), (5, 2**17)]:
        start = random.Random(mutant.name).randrange(stride)

        def chosen(position, case, stride=stride, start=start, most=most):
            sizes = suite_of(case.id).extent(case)
            is_rejected = not sizes and not case.id.startswith("legality/")
            return is_rejected or (position % stride == start and math.prod(sizes or ()) <= most)

        yield chosen


def groups_for(mutant, adapter):
    if mutant.file == "gemm.c":
        return added_groups(adapter)
    legality = ["legality/"] if mutant.file in ("legality.c", "instruction.c") else []
    return groups_in(*(["postprocess/"] if mutant.file in BUNDLED.only_suite else [*legality, "matmul/"]))


def trial(mutant, program, options):
    """Give the clusters, their false statements and the time of diagnosis; None if no case fails."""
    command, errors = str(program), Counter()
    if mutant.file == "gemm.c":
        command += f" {random.Random(mutant.name).choice([*BLOCKINGS.values()])}"

    def gives_up(outcome):
        errors[outcome.status] += 1
        return hung(outcome) or errors[Status.ERROR] == MOST_CRASHES

    for chosen in choices(mutant, options):
        with opened(command) as adapter:
            results = run(adapter, groups_for(mutant, adapter), chosen, gives_up=gives_up)
        if results.failure_groups:
            start = time.process_time()
            with opened(command) as adapter:
                report, found = analysed(results, ask=until_it_hangs(asking(adapter)))
            seconds = time.process_time() - start
            with opened(command) as adapter:
                ask = asking(adapter)
                return (
                    report.clusters,
                    [text for each in found for text in false_statements(each, report, ask)],
                    seconds,
                )
    return None


def trials(subject, options, counts):
    order, listed = subject.mutants(), equivalents()
    random.Random(0).shuffle(order)
    with tempfile.TemporaryDirectory() as folder:
        builder = Builder(subject, Path(folder))
        for place, mutant in islice(enumerate(order), options.first, None):
            is_wanted = mutant.name not in listed and any(
                word in mutant.name for word in options.bugs or [""]
            )
            if is_wanted and (program := builder.program(mutant)):
                if result := trial(mutant, program, options):
                    yield f"{place} {mutant.name}", *result
                else:
                    counts["not caught by the cases run"] += 1


def mutants(options):
    for subject in (BLOCKED, BUNDLED):
        counts, slowest = Counter(), 0.0
        for name, clusters, false, seconds in islice(trials(subject, options, counts), options.count // 2):
            counts["caught"] += 1
            counts["with a name, a misread element or a boundary"] += any(map(is_actionable, clusters))
            counts["so in the largest cluster"] += is_actionable(clusters[0])
            counts["with a false statement"] += bool(false)
            slowest = max(slowest, seconds)
            print(f"{name} ({seconds:.1f} s)")
            for cluster in clusters:
                mark = "+" if is_actionable(cluster) else "-"
                print(f"  {mark} {cluster.count}: {cluster.headline} [{cluster.shared}] {cluster.note}")
            print("".join(f"  FALSE: {text}\n" for text in false), end="", flush=True)
        print(f"{subject.title}: {dict(counts)}; the slowest diagnosis took {slowest:.1f} s", flush=True)
