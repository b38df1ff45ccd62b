"""How long `blas:` takes, beside the suites that release 2 had for an FP32 GEMM.

    python -m tests.benchmarks.blas LIBRARY EARLIER_TILECERT [JOBS]

EARLIER_TILECERT is the `tilecert` command of release 2, which runs `matmul` and `gemm` on numpy's sgemm.
Times are of the CPU, over all processes. Exits 1 if a target is missed.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.runs import TILECERT

MOST_RATIO, MOST_MEGABYTES = 3, 1000
ADAPTER = """
import numpy as np
from tilecert.adapters import MatmulAdapter, Support

class Sgemm(MatmulAdapter):
    support = Support(types=["FP32"], cscale=False)

    def matmul(self, op):
        d = op.a.view(np.float32) @ op.b.view(np.float32)
        return d + next((addend for addend in (op.c, op.bias) if addend is not None), np.float32(0))
"""


def measured(*command):
    """Give the CPU seconds, and the peak megabytes of the largest process."""
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        sys.exit(f"{child.args} exited with {child.returncode}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000


def main(library, earlier, jobs="2"):
    with tempfile.TemporaryDirectory() as folder:
        (adapter := Path(folder, "sgemm.py")).write_text(ADAPTER)
        suites = "--suite", "matmul,gemm", "--level", "portable"
        before, _ = measured(earlier, "certify", f"{adapter}:Sgemm", *suites, "-j", jobs)
    now, megabytes = measured(*TILECERT, "certify", f"blas:{library}", "--require-complete", "-j", jobs)
    print(f"release 2 on matmul and gemm: {before:.1f} s")
    print(f"blas: {now:.1f} s, which is {now / before:.2f} times that (at most {MOST_RATIO})")
    print(f"blas: {megabytes:.0f} MB a process (at most {MOST_MEGABYTES})")
    return now > MOST_RATIO * before or megabytes > MOST_MEGABYTES


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (3, 4) else __doc__)
