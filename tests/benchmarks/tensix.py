"""How long a kernel author waits: `python -m tests.benchmarks.tensix [READER.c]`.

Certifies the reader on `core` with one worker and an empty build cache, then with the cache filled, and then
a reader that always loops. The default is Foundry's reader if TILECERT_EXTERNAL is set, and else the bundled
one. Exits 1 if the run with an empty cache takes more than 15 s.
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
LIMIT_SECONDS = 15


def seconds(reader, cache, verdict):
    start = time.perf_counter()
    done = tilecert("certify", f"tensix:{reader}", "-j", 1, env={**os.environ, "XDG_CACHE_HOME": cache})
    if not done.stdout.strip().rpartition("\n")[2].startswith(verdict):
        sys.exit(f"{reader} was not {verdict}:\n{done.stdout}{done.stderr}")
    return time.perf_counter() - start


def main():
    external = os.environ.get("TILECERT_EXTERNAL")
    default = Path(external, "source", "matmul_reader.c") if external else BUNDLED_KERNELS / "reader.c"
    reader = Path(sys.argv[1]) if sys.argv[1:] else default
    cold, warm = [], []
    for _ in range(RUNS):
        with TemporaryDirectory() as cache:
            cold.append(seconds(reader, cache, "certified"))
            warm.append(seconds(reader, cache, "certified"))
    print(f"{reader.name}, empty cache: {statistics.median(cold):.1f} s (limit {LIMIT_SECONDS} s)")
    print(f"{reader.name}, filled cache: {statistics.median(warm):.1f} s")
    with TemporaryDirectory() as folder:
        looping = Path(folder, "looping.c")
        looping.write_text('#include "ft_tensix_dataflow.h"\nvoid kernel_main(void) { for (;;) {} }\n')
        print(f"a reader that always loops, empty cache: {seconds(looping, folder, 'failed'):.1f} s")
    return statistics.median(cold) > LIMIT_SECONDS


if __name__ == "__main__":
    sys.exit(main())
