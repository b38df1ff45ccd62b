"""The compiled loops, in each instruction set that this processor has, against their twins in numpy."""

import ctypes
import subprocess
import sys
from dataclasses import replace
from unittest import mock

import numpy as np
import pytest

from tilecert.conformance import golden
from tilecert.conformance.numerics import compiled, native
from tilecert.conformance.numerics.sums import Arithmetic, accumulate, accumulate_integers
from tilecert.conformance.numerics.terms import Terms, gather

# Around the loops' blocks: 6 and 8 rows, 16 columns, and depths of 48 and 256.
SHAPES = [(1, 1, 1), (5, 15, 47), (6, 16, 48), (7, 17, 49), (19, 35, 257), (2, 3, 600), (40, 70, 60)]
HARD = [0.0, -0.0, np.inf, -np.inf, np.nan, 2.0**-149, 2.0**127]


def each_way(compute):
    """Give numpy's result, and then that of each instruction set."""
    best = compiled.loops()
    assert best is not None
    for loops in (None, *(replace(best, instructions=its) for its in range(best.instructions + 1))):
        with mock.patch.object(compiled, "loops", return_value=loops):
            yield compute()


def operands(shape, exponents, bits, hard):
    """A and B with `bits` significant bits and exponents in the two ranges, and C to match."""
    (m, n, k), rng = shape, np.random.default_rng(shape)
    a, b = (
        np.ldexp(rng.integers(-(2**bits), 2**bits, size).astype(float), rng.integers(*its, size) - bits)
        for size, its in zip(((m, k), (k, n)), exponents, strict=True)
    )
    with np.errstate(all="ignore"):
        c = (a[:, :1] * b[-1:]).astype(np.float32)
    for matrix in (a, b, c) if hard else ():
        matrix.flat[rng.integers(matrix.size, size=3)] = rng.choice(HARD, 3)
    return a, b, c


RANGES = {
    "ordinary": ((-3, 3), (-3, 3)),
    "subnormal sums": ((-72, -68), (-72, -68)),
    "overflowing sums": ((61, 65), (61, 65)),
    "inputs that FP32 cannot hold": ((-170, -150), (130, 160)),
}


@pytest.mark.parametrize("arithmetic", Arithmetic)
@pytest.mark.parametrize("exponents", RANGES.values(), ids=RANGES)
def test_float_sums_have_the_same_bits(exponents, arithmetic):
    for shape in SHAPES:
        for bits, hard in ((24, False), (13, True)):
            a, b, c = operands(shape, exponents, bits, hard)
            results = each_way(lambda: accumulate(c, a, b, arithmetic))  # noqa: B023
            assert len({np.where(np.isnan(its), np.nan, its).tobytes() for its in results}) == 1, shape


@pytest.mark.parametrize("sign", [1, -1])
def test_a_false_tie_in_float64_does_not_round_twice(sign):
    a, b, c = np.array([[1 + 2**-23]]), np.array([[sign * (1 - 2**-23)]]), np.float32([[sign * (2**24 + 2)]])
    for result in each_way(lambda: accumulate(c, a * 2.0**-200, b * 2.0**200, Arithmetic.PTO)):
        assert result == c


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("limits", [(-(2**15), 2**15), (0, 2**16)])
def test_integer_sums_wrap(shape, limits):
    (m, n, k), rng = shape, np.random.default_rng(shape)
    a, b, c = rng.integers(*limits, (m, k)), rng.integers(*limits, (k, n)), rng.integers(0, 2**32, (m, n))
    for result in each_way(
        lambda: accumulate_integers(c.astype(np.uint32), a.astype(float), b.astype(float))
    ):
        np.testing.assert_array_equal(result, (a @ b + c) % 2**32)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("addend_rows", [0, 1, None], ids=["no addend", "bias", "C"])
def test_terms_are_gathered_alike(shape, addend_rows):
    a, b, c = operands(shape, RANGES["inputs that FP32 cannot hold"], 2, hard=True)
    addend = None if addend_rows == 0 else c[:addend_rows].astype(float)
    twin, *others = (Terms(*facts) for facts in each_way(lambda: gather(a, b, addend)))
    for terms in others:
        np.testing.assert_allclose(terms[:2], twin[:2], rtol=2.0**-52 * shape[2])
        np.testing.assert_array_equal(terms[2:], twin[2:])


def test_the_loops_build_without_a_warning():
    strict = ("-Wall", "-Wextra", "-Werror", "-fsyntax-only")
    subprocess.run([*native.COMMAND, *strict, compiled.SOURCE], check=True)


def test_golden_needs_no_compiler(tmp_path):
    program = """if True:
        import numpy as np
        from tilecert.conformance import golden
        from tilecert.conformance.numerics.compiled import loops
        ones = np.ones((70, 70), np.float32)
        print(loops(), golden("TMATMUL", "FP32", a=ones, b=ones)[69, 69])
    """
    environment = {"PATH": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    assert (
        subprocess.check_output([sys.executable, "-c", program], env=environment, text=True) == "None 70.0\n"
    )


CARELESS_LIBRARY = """
#include <fenv.h>
#ifdef __x86_64__
#include <xmmintrin.h>
static void flush(void) { _mm_setcsr(_mm_getcsr() | 0x8040); }
#else
static void flush(void) { __builtin_aarch64_set_fpcr(__builtin_aarch64_get_fpcr() | 1 << 24); }
#endif
void spoil(void) { flush(); fesetround(FE_UPWARD); }
void mend(void) { fesetenv(FE_DFL_ENV); }
"""


def test_a_backends_floating_point_state_changes_no_result_and_is_kept(tmp_path):
    command = ["cc", "-shared", "-fPIC", "-x", "c", "-", "-o", tmp_path / "careless.so", "-lm"]
    subprocess.run(command, input=CARELESS_LIBRARY, text=True, check=True)
    library = ctypes.CDLL(str(tmp_path / "careless.so"))
    a, b = np.float32([[2.0**-140, 0], [1, 2.0**-30]]), np.float32([[1], [1]])
    library.spoil()
    try:
        results = list(each_way(lambda: golden("TMATMUL", "FP32", a=a, b=b)))
        afterwards = a[:, :1] + a[:, 1:]
    finally:
        library.mend()
    assert {tuple(result.flat) for result in results} == {(2.0**-140, 1)}
    assert tuple(afterwards.flat) == (0, 1 + 2.0**-23)


@pytest.mark.parametrize(("low", "high"), [(-128, -128), (254, 255), (-128, 255), (255, 257)])
def test_long_sums_of_the_largest_bytes_are_exact(low, high):
    rng = np.random.default_rng(high - low)
    a, b = (rng.integers(low, high + 1, shape) for shape in ((7, 1031), (1031, 19)))
    start = rng.integers(2**32 - 1000, 2**32, (7, 19)).astype(np.uint32)
    got = accumulate_integers(start, a.astype(float), b.astype(float))
    np.testing.assert_array_equal(got, (start + a @ b).astype(np.uint32))
