"""How long a kernel author waits: `python -m tests.benchmarks.tensix [READER.c]`.

Certifies a reader with one worker, and `metalium:reuse` with two, on `core`: each with an empty build cache
and then with it filled. Last comes a reader that always loops. The default reader is Foundry's if
TILECERT_EXTERNAL is set, and else the bundled one. Exits 1 if a run takes longer than its limit.
"""

import os
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.command import tilecert
from tilecert.adapters.tensix.kernel import BUNDLED_KERNELS

RUNS = 3


def seconds(backend, jobs, cache, verdict):
    """On the wall, and of CPU."""
    start, cpu = time.perf_counter(), sum(os.times()[:4])
    done = tilecert("certify", backend, "-j", jobs, env={**os.environ, "XDG_CACHE_HOME": cache})
    if not done.stdout.strip().rpartition("\n")[2].startswith(verdict):
        sys.exit(f"{backend} was not {verdict}:\n{done.stdout}{done.stderr}")
    return time.perf_counter() - start, sum(os.times()[:4]) - cpu


def within(name, backend, jobs, limits):
    """`limits` are the seconds allowed with an empty cache and with a filled one."""
    runs = []
    for _ in range(RUNS):
        with TemporaryDirectory() as cache:
            runs.append([seconds(backend, jobs, cache, "certified") for _ in limits])
    met = True
    for cache, limit, timings in zip(("empty", "filled"), limits, zip(*runs, strict=True), strict=True):
        wall, cpu = map(statistics.median, zip(*timings, strict=True))
        print(f"{name}, {cache} cache: {wall:.1f} s, {cpu:.1f} s of CPU (limit {limit} s)")
        met &= wall <= limit
    return met


def main():
    external = os.environ.get("TILECERT_EXTERNAL")
    default = Path(external, "source", "matmul_reader.c") if external else BUNDLED_KERNELS / "reader.c"
    reader = Path(sys.argv[1]) if sys.argv[1:] else default
    met = within(reader.name, f"tensix:{reader}", 1, (15, 15))
    met &= within("metalium:reuse", "metalium:reuse", 2, (90, 20))
    with TemporaryDirectory() as folder:
        looping = Path(folder, "looping.c")
        looping.write_text('#include "ft_tensix_dataflow.h"\nvoid kernel_main(void) { for (;;) {} }\n')
        wall, _ = seconds(f"tensix:{looping}", 1, folder, "failed")
        print(f"a reader that always loops, empty cache: {wall:.1f} s")
    return not met


if __name__ == "__main__":
    sys.exit(main())
