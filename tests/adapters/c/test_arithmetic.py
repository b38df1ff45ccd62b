import random
from fractions import Fraction

import numpy as np
import pytest

from tests.adapters.c.dots import SANITIZERS, T, codes, kernels, request

ONE, NAN, INFINITY, MINUS_ZERO = 0x3F800000, 0x7FC00000, 0x7F800000, 0x80000000


def fp32(value):
    return int(np.float32(value).view(np.uint32))


KNOWN = {
    "the specification's vector": (
        request(T.E4M3, T.E5M2, [0x38] * 33, [0x3C] * 33, a_scale=[0x7F, 0x80], b_scale=[0x7F, 0x81]),
        fp32(40),
    ),
    "E4M3 7F": (request(T.E4M3, T.FP16, [0x7F], [0x3C00], a_scale=[0x7F]), NAN),
    "E5M2 7C": (request(T.E5M2, T.FP16, [0x7C], [0x3C00], a_scale=[0x7F]), INFINITY),
    "scales FF and 00": (request(T.E4M3, T.E4M3, [0x38], [0x38], a_scale=[0xFF], b_scale=[0]), NAN),
    "C comes first": (request(T.FP32, T.FP32, [ONE] * 2, [ONE] * 2, c=fp32(2**24)), fp32(2**24)),
    "bias comes last": (request(T.FP32, T.FP32, [ONE] * 2, [ONE] * 2, bias=fp32(2**24)), fp32(2**24 + 2)),
    "-0 + -0": (request(T.FP32, T.FP32, [MINUS_ZERO], [ONE], c=MINUS_ZERO), MINUS_ZERO),
    "+0 + -0": (request(T.FP32, T.FP32, [MINUS_ZERO], [ONE]), 0),
    "a NaN's payload": (request(T.FP32, T.FP32, [ONE], [ONE], c=0xFF812345), NAN),
    # The product is 2^-24 - 2^-70: a double would round the sum up to a tie, and then to even.
    "just below a tie": (request(T.FP32, T.FP32, [0x3F800001], [0x337FFFFE], c=ONE + 1), ONE + 1),
    "a product beyond FP32 that C cancels": (
        request(T.E4M3, T.E4M3, [0x38], [0x38], a_scale=[0xFE], b_scale=[0x80], c=fp32(-(2.0**127))),
        fp32(2.0**127),
    ),
    "a scaled input beyond FP32": (
        request(T.E4M3, T.E4M3, [0x7E], [0x38], a_scale=[0xFE], b_scale=[0]),
        fp32(448),
    ),
    "a product below FP32 breaks a subnormal tie": (
        request(T.E4M3, T.E4M3, [0x39], [0x38], a_scale=[0], b_scale=[0x7F - 23]),
        1,
    ),
    "HiF4 lanes": (request(T.HiF4X2, T.FP16, [4] * 9, [0x3C00] * 9, a_scale=[0x000101C0]), fp32(16 + 8 + 1)),
    "signed sums wrap": (request(T.S16, T.S4X2, [0x8000], [8], c=0x7FFFFFFF), 0x7FFFFFFF + 2**18),
    "unsigned sums wrap": (request(T.U16, T.U16, [0xFFFF] * 2, [0xFFFF] * 2, bias=1), 0xFFFC0003),
}


@pytest.mark.parametrize("cflags", ["", SANITIZERS], ids=["plain", "sanitized"])
def test_known_answers(cflags):
    with kernels(cflags=cflags) as adapter:
        got = codes(adapter, [question for question, _ in KNOWN.values()])
    assert dict(zip(KNOWN, got, strict=True)) == {name: code for name, (_, code) in KNOWN.items()}


def exact(code):
    return Fraction(float(np.uint32(code).view(np.float32)))


def rounded(value):
    size = abs(value)
    exponent = size.numerator.bit_length() - size.denominator.bit_length()
    unit = Fraction(2) ** max(exponent - (size < Fraction(2) ** exponent) - 23, -149)
    return round(value / unit) * unit


@pytest.mark.parametrize("arithmetic", ["pto", "pto-unfused"])
def test_a_step_is_rounded_as_rationals_say(arithmetic):
    rng, steps = random.Random(1), []
    for _ in range(3000):
        # (1 + x)(1 - x) is a hair below a power of two, which is put at about half of C's last place.
        x, exponent = rng.randrange(900), rng.choice([0, 1, 2, 127, 200])
        c = rng.getrandbits(1) << 31 | exponent << 23 | rng.choice([0, 1, 2, 3, rng.getrandbits(23)])
        power = max(exponent, 1) - 151 + rng.choice([-1, 0, 0, 0, 1, 24])
        a = fp32((1 + x * 2.0**-23) * 2.0 ** (power // 2))
        steps.append((a, fp32((1 - x * 2.0**-23) * 2.0 ** (power - power // 2) * rng.choice([1, -1])), c))
    with kernels(arithmetic=arithmetic) as adapter:
        got = codes(adapter, [request(T.FP32, T.FP32, [a], [b], c=c) for a, b, c in steps])
    product = rounded if arithmetic == "pto-unfused" else Fraction
    assert list(map(exact, got)) == [rounded(exact(c) + product(exact(a) * exact(b))) for a, b, c in steps]
