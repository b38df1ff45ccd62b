"""`python -m tests.benchmarks.ttnn [FLAGS]`: certifies plain ttnn.matmul on `core` with two workers.

It runs once with an empty build cache and once with it filled, and takes ttnn from TILECERT_TTNN_PYTHON.
Exits 1 if a case fails, over a quarter are declined, or a run takes more CPU than its limit on two cores.
"""

import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.command import certify

JOBS = 2
LIMITS = {"empty": 600, "filled": 60}


def main():
    python, met = os.environ.get("TILECERT_TTNN_PYTHON", sys.executable), True
    flags = ["-O", f"python={python}", "--level", "portable", "-j", JOBS, *sys.argv[1:]]
    with TemporaryDirectory() as folder:
        for cache, limit in LIMITS.items():
            start, cpu = time.perf_counter(), sum(os.times()[:4])
            code, report = certify(Path(folder), "ttnn", *flags, env={**os.environ, "XDG_CACHE_HOME": folder})
            wall, cpu = time.perf_counter() - start, sum(os.times()[:4]) - cpu
            counts = {name: count for name, count in report["counts"].items() if count}
            print(f"{cache} cache: {wall:.0f} s, {cpu:.0f} s of CPU (limit {limit} s)")
            print(f"  {report['verdict']}: {counts}")
            met &= (
                code == 0 and cpu <= JOBS * limit and 4 * counts.get("unsupported", 0) <= sum(counts.values())
            )
    return not met


if __name__ == "__main__":
    sys.exit(main())
