"""`golden` against apytypes at 256×1024×256, on one thread: `python -m tests.benchmarks.golden`.

apytypes is given its inputs decoded and scaled, outside the timing. Exits 1 if neither arithmetic gives its
bits, or if `golden` is not as many times faster as its target.
"""

import statistics
import sys
import time
from functools import partial

import apytypes
import ml_dtypes
import numpy as np

from tilecert.conformance import golden

M, K, N = 256, 1024, 256
RUNS = 5


def timed(compute):
    seconds = []
    for _ in range(RUNS):
        start = time.perf_counter()
        result = compute()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds), result


def peer(a, b):
    left, right = (apytypes.APyFloatArray.from_array(side, 8, 23) for side in (a, b))
    with apytypes.APyFloatAccumulatorContext(exp_bits=8, man_bits=23):
        seconds, result = timed(lambda: left @ right)
    return seconds, result.to_numpy().astype(np.float32)


def workloads():
    rng = np.random.default_rng(0)
    a, b = rng.standard_normal((M, K), np.float32), rng.standard_normal((K, N), np.float32)
    yield "FP32", 4, (a, b), lambda arithmetic: golden("TMATMUL", "FP32", a=a, b=b, arithmetic=arithmetic)

    a8, b8 = ((side * 32).astype(ml_dtypes.float8_e4m3fn) for side in (a, b))
    sa, sb = (rng.integers(127 - 4, 127 + 5, shape, np.uint8) for shape in ((M, K // 32), (K // 32, N)))
    scaled = [
        side.astype(np.float64) * np.repeat(2.0 ** (scale - 127.0), 32, axis)
        for side, scale, axis in ((a8, sa, 1), (b8, sb, 0))
    ]
    operands = {"a": a8, "b": b8, "a_scale": sa, "b_scale": sb}
    yield "MX E4M3", 15, scaled, lambda name: golden("TMATMUL_MX", "E4M3", **operands, arithmetic=name)


def main():
    apytypes.reset_thread_pool(1)
    print(f"apytypes {apytypes.__version__}, numpy {np.__version__}")
    missed = False
    for name, target, values, compute in workloads():
        theirs, their_result = peer(*values)
        agreeing = 0
        for arithmetic in ("pto", "pto-unfused"):
            ours, result = timed(partial(compute, arithmetic))
            same = result.tobytes() == their_result.tobytes()
            times = f"golden {ours:.3f} s, apytypes {theirs:.2f} s, {theirs / ours:.1f} times"
            print(f"{name}, {arithmetic}: {times} (target {target}); {'the same' if same else 'other'} bits")
            agreeing += same
            missed |= theirs < target * ours
        missed |= not agreeing
    return missed


if __name__ == "__main__":
    sys.exit(main())
