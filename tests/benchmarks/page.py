"""Size and speed of the page and the JUnit file with many failures: `python -m tests.benchmarks.page`.

The runs are made up: a heat map for every function code, twelve kinds of failure, and for each failure a
32 × 32 picture of noise, which draws less compactly than real faults do. Needs Chromium.
"""

import statistics
import tempfile
import time
import tracemalloc
from pathlib import Path

from tests.harness.reports.browser import chromium, show
from tests.harness.reports.runs import clustered, many_failures, noise
from tilecert.harness.reports.html import write_html
from tilecert.harness.reports.junit import write_junit

LOADS = 5
# The second frame starts only when the first has been painted.
PAINTED = "requestAnimationFrame(() => requestAnimationFrame(() => arguments[0](performance.now())))"


def measure(write, results, path):
    report = clustered(results)

    def once():
        with path.open("wb") as file:
            write(file, report, results.failures())

    start = time.process_time()
    once()
    seconds = time.process_time() - start
    tracemalloc.start()
    once()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{path.stat().st_size / 1e6:.2f} MB, written in {seconds:.1f} s of CPU and {peak / 1e6:.1f} MB"


def load_milliseconds(driver, path):
    driver.get("about:blank")
    show(driver, path)
    return driver.execute_async_script(PAINTED)


def main():
    with tempfile.TemporaryDirectory() as folder, chromium() as driver:
        page = Path(folder, "page.html")
        for count in (10_000, 100_000):
            results = many_failures(count, kinds=12, pictures=[noise(32, 32, seed) for seed in range(7)])
            print(f"{count:,} failures")
            print(f"  JUnit: {measure(write_junit, results, Path(folder, 'junit.xml'))}")
            print(f"  page: {measure(write_html, results, page)}")
            loads = [load_milliseconds(driver, page) for _ in range(LOADS)]
            print(f"  loaded and painted in {statistics.median(loads):.0f} ms (slowest {max(loads):.0f} ms)")


if __name__ == "__main__":
    main()
