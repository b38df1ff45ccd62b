import os
import tracemalloc

import pytest

from tests.harness.reports.runs import clustered, ledger_of
from tilecert.harness.reports.html import write_html
from tilecert.harness.reports.junit import write_junit


def peak_bytes(write, groups):
    results = ledger_of({f"matmul/TMATMUL/g{number}": "f" * 200 for number in range(groups)})
    report = clustered(results)
    with open(os.devnull, "wb") as file:
        tracemalloc.start()
        try:
            write(file, report, results.failures())
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()


@pytest.mark.parametrize("write", [write_html, write_junit])
@pytest.mark.slow
def test_memory_stays_flat_as_failures_grow_tenfold(write):
    # Holding the 5,400 further failures would take over 2 MB.
    assert peak_bytes(write, 30) < peak_bytes(write, 3) + 500_000
