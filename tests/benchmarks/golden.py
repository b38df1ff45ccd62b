"""`golden` against numpy's sgemm at 1024×1024×1024, on one thread: `python -m tests.benchmarks.golden`.

sgemm is given float32 matrices, while `golden` decodes, scales and checks its own. The two take turns, and
each figure is the median of the CPU time. Exits 1 if `golden` has less than a quarter of sgemm's speed.
"""

import os
import statistics
import sys
import time
from functools import partial

# numpy reads these when it loads. A forced core type would slow the peer.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.environ.pop("OPENBLAS_CORETYPE", None)
os.environ.pop("OPENBLAS_L2_SIZE", None)

import ml_dtypes
import numpy as np

from tilecert.conformance import golden

SIZE, RUNS, TARGET = 1024, 7, 0.25


def seconds(compute):
    start = time.process_time()
    compute()
    return time.process_time() - start


def workloads(rng, a, b):
    a8, b8 = ((side * 32).astype(ml_dtypes.float8_e4m3fn) for side in (a, b))
    sa, sb = (rng.integers(123, 132, shape, np.uint8) for shape in ((SIZE, SIZE // 32), (SIZE // 32, SIZE)))
    for arithmetic in ("pto", "pto-unfused"):
        compute = partial(golden, arithmetic=arithmetic)
        yield f"FP32, {arithmetic}", partial(compute, "TMATMUL", "FP32", a=a, b=b)
        yield (
            f"MX E4M3, {arithmetic}",
            partial(compute, "TMATMUL_MX", "E4M3", a=a8, b=b8, a_scale=sa, b_scale=sb),
        )
    left, right = rng.integers(-128, 128, (2, SIZE, SIZE), np.int8)
    yield "S8", partial(golden, "TMATMUL", "S8", a=left, b=right)


def main():
    rng = np.random.default_rng(0)
    a, b = rng.standard_normal((2, SIZE, SIZE), np.float32)
    print(f"numpy {np.__version__}")
    missed = False
    for name, compute in workloads(rng, a, b):
        turns = [(seconds(compute), seconds(lambda: a @ b)) for _ in range(RUNS)]
        ours, theirs = map(statistics.median, zip(*turns, strict=True))
        print(f"{name}: golden {ours:.3f} s, sgemm {theirs:.3f} s, {theirs / ours:.2f} of its speed")
        missed |= theirs < TARGET * ours
    return missed


if __name__ == "__main__":
    sys.exit(main())
