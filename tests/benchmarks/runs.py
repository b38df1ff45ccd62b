"""How long the commands take, and in how much memory: `python -m tests.benchmarks.runs [core|sizes|full]`.

Each line is a figure beside its target. Exits 1 if one is missed. Needs Linux and two idle cores.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from tilecert.conformance.registry import REVISIONS
from tilecert.conformance.store.vectorset import open_set

ROOT = Path(__file__).parents[2]
TILECERT = [Path(sys.executable).with_name("tilecert")]
PYTEST = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
FAULTY = ["tilecert.adapters.catalogue:Faulty", "-O", "fault=k-descending"]
LOAD_LEGALITY = """
from tilecert.conformance.store.vectorset import open_set
vectors = open_set()
assert sum(len(vectors.load(group)) for group in vectors.groups if group.startswith("legality/")) > 100_000
"""


@dataclass
class Cost:
    seconds: float
    megabytes: float
    """The peak resident size of the largest process."""


def cost(*command, runs=1, code=0):
    costs = []
    for _ in range(runs):
        start = time.perf_counter()
        child = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode != code:
            sys.exit(f"{child.args} exited with {child.returncode}")
        costs.append((time.perf_counter() - start, usage.ru_maxrss / 1000))
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


def certify(*arguments, **how):
    return cost(*TILECERT, "certify", *arguments, **how)


def core():
    """Yield each figure's name and value, and the most that it may be."""
    yield "--help, s", cost(*TILECERT, "--help", runs=9).seconds, 0.3
    yield "load the legality files, s", cost(sys.executable, "-c", LOAD_LEGALITY, runs=3).seconds, 3
    collect = cost(*PYTEST, "--tilecert-backend", "simulator", "--collect-only", runs=3)
    yield "pytest collection, s", collect.seconds, 3
    yield "generate core, s", cost(*TILECERT, "generate", "-j", 2).seconds, None
    for backend, revision in product(("simulator", "c"), REVISIONS):
        run = certify(backend, "--revision", revision, "--require-complete", "-j", 2, runs=3)
        yield f"certify {backend} on core of {revision}, s", run.seconds, None
        yield f"certify {backend} on core of {revision}, MB a process", run.megabytes, 1000
    yield (
        "certify simulator on postprocess, s",
        certify("simulator", "--suite", "postprocess", "-j", 2).seconds,
        15,
    )
    yield "faults, s", cost(*TILECERT, "faults", "-j", 2).seconds, 120

    count = open_set().manifest.suites["legality"].count
    Path("test_empty.py").write_text(
        f"import pytest\n@pytest.mark.parametrize('n', range({count}))\ndef test(n): pass\n"
    )
    empty = cost(*PYTEST, "test_empty.py").seconds
    yield f"pytest on {count:,} empty tests, s", empty, None
    legality = certify("simulator", "--suite", "legality", "-j", 1, runs=3)
    yield "certify the legality suite with -j 1, s", legality.seconds, empty / 10


def sizes():
    for level in ("strict", "portable"):
        run = certify("simulator", "--suite", "matmul", "--level", level, "-j", 2)
        yield f"certify simulator on matmul at {level}, s", run.seconds, None
    run = certify(f"c:{ROOT / 'examples/gemm_wrapper'}", "--level", "portable", "-j", 2, runs=3)
    yield "certify a C GEMM of one type pair on matmul and gemm, s", run.seconds, 30
    yield "certify a C GEMM of one type pair, MB a process", run.megabytes, 1000


def full():
    made = cost(*TILECERT, "generate", "--tier", "full", "-j", 2)
    yield "generate full, s", made.seconds, None
    yield "generate full, MB a process", made.megabytes, 1000
    yield "full on disk, MB", sum(path.stat().st_size for path in Path("vectors-full").rglob("*")) / 1e6, None

    stored = "--vectors", "vectors-full", "--require-complete"
    one, two = (certify("simulator", *stored, "-j", jobs) for jobs in (1, 2))
    yield "certify simulator on full with -j 1, s", one.seconds, None
    yield "certify simulator on full with -j 2, s", two.seconds, one.seconds / 1.6
    yield "certify simulator on full, MB a process", two.megabytes, 1000
    for backend in ("c", "tensix"):
        yield f"certify {backend} on full, s", certify(backend, *stored, "-j", 2).seconds, None

    # The mixed groups are alike, so ten of them should take ten times as long as one, in the same memory,
    # give or take the allocator's free blocks.
    for name, backend, code in (("right", ["simulator"], 0), ("wrong", FAULTY, 1)):
        few, many = (
            certify(*backend, "--vectors", "vectors-full", "-k", words, "--json", "report.json", code=code)
            for words in ("matmul/mixed-00/", "matmul/mixed-0*/")
        )
        yield f"a {name} backend on 12,000 cases, s", few.seconds, None
        yield f"a {name} backend on 120,000 cases, s", many.seconds, 11 * few.seconds
        yield f"a {name} backend on 12,000 cases, MB", few.megabytes, None
        yield f"a {name} backend on 120,000 cases, MB", many.megabytes, 1.5 * few.megabytes


def main():
    parts, missed = {"core": core, "sizes": sizes, "full": full}, False
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for part in sys.argv[1:] or parts:
            for name, value, most in parts[part]():
                over = most is not None and value > most
                target = "" if most is None else f" (at most {most:.2f}{': MISSED' if over else ''})"
                print(f"{name}: {value:.2f}{target}", flush=True)
                missed |= over
    return missed


if __name__ == "__main__":
    sys.exit(main())
